# Atomics on LDS. The `rtn` twin of each returns the old value.

checks:
  even_data: The data must be in an even register.

instructions:
  - format: ds
    each:
      - {kind: add,  N: u, E: u, op: 0}
      - {kind: sub,  N: u, E: u, op: 1}
      - {kind: rsub, N: u, E: u, op: 2}
      - {kind: inc,  N: u, E: u, op: 3}
      - {kind: dec,  N: u, E: u, op: 4}
      - {kind: min,  N: i, E: i, op: 5}
      - {kind: max,  N: i, E: i, op: 6}
      - {kind: min,  N: u, E: u, op: 7}
      - {kind: max,  N: u, E: u, op: 8}
      - {kind: and,  N: b, E: u, op: 9}
      - {kind: or,   N: b, E: u, op: 10}
      - {kind: xor,  N: b, E: u, op: 11}
    ops:
      ds_$kind_$N$B:
        each: {B: [32, 64], base: [0, 64]}
        sig: "<- addr: u32, data: $E$B"
        op: $base + $op
      ds_$kind_rtn_$N$B:
        each: {B: [32, 64], base: [32, 96]}
        sig: "d: $E$B <- addr: u32, data: $E$B"
        op: $base + $op
      # The second operand comes from another place in LDS.
      ds_$kind_src2_$N$B:
        on: gfx1010
        each: {B: [32, 64], base: [128, 192]}
        sig: "<- addr: u32"
        op: $base + $op

  - format: ds
    each:
      - {kind: add,       T: f32, N: f32, op: 21,                       rtn: {gfx9: 53, gfx10: 85, gfx12: 121}}
      - {kind: add,       T: f64, N: f64, op: {gfx9: 92, gfx12: 84},    rtn: {gfx9: 124, gfx12: 116}}
      - {kind: cond_sub,  T: u32, N: u32, op: {gfx12: 152},             rtn: {gfx12: 168}}
      - {kind: sub_clamp, T: u32, N: u32, op: {gfx12: 153},             rtn: {gfx12: 169}}
      - {kind: pk_add, T: f16x2,  N: f16,  op: {gfx942 or gfx950: 23, gfx12: 154}, rtn: {gfx942 or gfx950: 183, gfx12: 170}}
      - {kind: pk_add, T: bf16x2, N: bf16, op: {gfx942 or gfx950: 24, gfx12: 155}, rtn: {gfx942 or gfx950: 184, gfx12: 171}}
    ops:
      ds_$kind_$N:     {sig: "<- addr: u32, data: $T"}
      ds_$kind_rtn_$N: {op: $rtn, sig: "d: $T <- addr: u32, data: $T"}

  - format: ds
    each: {kind: [min, max, min, max], T: [f32, f32, f64, f64], op: [18, 19, 82, 83]}
    ops:
      ds_$kind_num_$T:     {sig: "<- addr: u32, data: $T", formerly: {gfx12: ds_$kind_$T}}
      ds_$kind_num_rtn_$T: {op: $op + 32, sig: "d: $T <- addr: u32, data: $T", formerly: {gfx12: ds_$kind_rtn_$T}}
      ds_$kind_src2_$T:    {op: {gfx1010: $op + 128}, sig: "<- addr: u32"}

  # Two data operands. `cmpst` compares with `data` and stores `data1`; `cmpstore` has them the other way round.

  - format: ds
    each:
      - {kind: mskor,    N: b32, T: u32, op: 12}
      - {kind: mskor,    N: b64, T: u64, op: 76}
      - {kind: cmpst,    N: b32, T: u32, op: {not gfx12: 16}}
      - {kind: cmpst,    N: b64, T: u64, op: {not gfx12: 80}}
      - {kind: cmpst,    N: f32, T: f32, op: {not gfx12: 17}}
      - {kind: cmpst,    N: f64, T: f64, op: {not gfx12: 81}}
      - {kind: cmpstore, N: b32, T: u32, op: {gfx12: 16}}
      - {kind: cmpstore, N: b64, T: u64, op: {gfx12: 80}}
    ops:
      ds_$kind_$N:     {sig: "<- addr: u32, data: $T, data1: $T"}
      ds_$kind_rtn_$N: {op: $op + 32, sig: "d: $T <- addr: u32, data: $T, data1: $T"}

  # Exchanges

  - format: ds
    each: {B: [32, 64], op: [45, 109]}
    ops:
      ds_storexchg_rtn_b$B:
        sig: "d: u$B <- addr: u32, data: u$B"
        formerly: {gfx12: ds_wrxchg_rtn_b$B}
      ds_storexchg_$pair_rtn_b$B:
        each: {pair: [2addr, 2addr_stride64], old: [wrxchg2, wrxchg2st64], stride: [1, 64], step: [1, 2]}
        sig: "d: u$Bx2 <- addr: u32, data: u$B, data1: u$B"
        op: $op + $step
        formerly: {gfx12: ds_$old_rtn_b$B}
        with: [two_addresses]

  - format: ds
    ops:
      ds_condxchg32_rtn_b64: {op: 126, sig: "d: u32x2 <- addr: u32, data: u32x2"}
      ds_wrap_rtn_b32:       {op: {not gfx12: 52}, sig: "d: u32 <- addr: u32, data: u32, data1: u32"}

  - format: ds
    on: gfx1010
    sig: "<- addr: u32"
    ops:
      ds_write_src2_b32: {op: 141}
      ds_write_src2_b64: {op: 205}
      ds_add_src2_f32:   {op: 149}

  # Counters that change by the number of active lanes

  - format: ds
    sig: "d: u32 <-"
    ops:
      ds_consume: {op: {gfx9: 189, gfx10+: 61}}
      ds_append:  {op: {gfx9: 190, gfx10+: 62}}

  # Arrivals at a barrier cell in LDS

  - format: ds
    on: async_copies
    ops:
      ds_atomic_barrier_arrive_rtn_b64:   {op: 117, sig: "d: u64 <- addr: u32, data: u64"}
      ds_atomic_async_barrier_arrive_b64: {op: 86, sig: "<- addr: u32", encoding: {raises: [async_load]}}

  # Ordering between waves of different workgroups, through the global data share

  - format: ds
    with: [gds_only]
    sig: "<-"
    ops:
      ds_gws_sema_release_all: {op: {gfx9: 152, gfx10: 24}}
      ds_gws_sema_v:           {op: {gfx9: 154, gfx10: 26}}
      ds_gws_sema_p:           {op: {gfx9: 156, gfx10: 28}}
      ds_ordered_count:        {op: {gfx10: 63}, sig: "d: u32 <- addr: u32"}

  - format: ds
    with: [gds_only]
    sig: "<- data: u32"
    encoding: {operands: {data: {field: 39..32}}, checks: {aligned_vgprs: [even_data]}}
    ops:
      ds_gws_init:    {op: {gfx9: 153, gfx10: 25}}
      ds_gws_sema_br: {op: {gfx9: 155, gfx10: 27}}
      ds_gws_barrier: {op: {gfx9: 157, gfx10: 29}}
