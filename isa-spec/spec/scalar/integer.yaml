# Scalar moves, integer arithmetic and comparisons.

features:
  tied_maximum_sets_scc:
    on: not (gfx90a or gfx10)
    means: "`s_max` of equal values counts as choosing the first. The older guides say that it does not."

instructions:
  # Moves

  - each: {B: [32, 64], wide: [0, 1]}
    ops:
      s_mov_b$B:
        format: sop1
        sig: "d: u$B <- a: u$B"
        op: {gfx10: 3 + $wide, else: 0 + $wide}
        does: d = a
      s_cmov_b$B:
        format: sop1
        sig: "d: u$B <- a: u$B, d"
        op: {gfx10: 5 + $wide, else: 2 + $wide}
        does: if scc { d = a }
      s_cselect_b$B:
        format: sop2
        sig: "d: u$B <- a: u$B, b: u$B"
        op: {gfx12: 48 + $wide, else: 10 + $wide}
        does: d = if scc { a } else { b }
      s_movrels_b$B:
        format: sop1
        sig: "d: u$B <- a: u$B"
        op: {gfx9: 42 + $wide, gfx10: 46 + $wide, gfx12: 64 + $wide}
        with: [register_source]
        does: d = from_relative(a, m0)
      s_movreld_b$B:
        format: sop1
        sig: "d: u$B <- a: u$B"
        op: {gfx9: 44 + $wide, gfx10: 48 + $wide, gfx12: 66 + $wide}
        does: d = to_relative(a, m0)

  - format: sop1
    ops:
      s_movrelsd_2_b32:
        op: {gfx10: 73, gfx12: 68}
        sig: "d: u32 <- a: u32"
        does: d = to_relative(from_relative(a, m0[9..0]), m0[25..16])

  - format: sopk
    ops:
      s_movk_i32:
        op: 0
        sig: "d: i32 <- simm: i16"
        does: d = simm
      s_cmovk_i32:
        op: {gfx9: 1, gfx10+: 2}
        sig: "d: i32 <- simm: i16, d"
        does: if scc { d = simm }

  # Arithmetic

  - format: sop2
    sig: "d: u32 <- a: u32, b: u32"
    ops:
      s_add_co_u32:
        op: 0
        formerly: {gfx12: s_add_u32}
        does: d = a + b; scc = add_overflows(a, b)
      s_sub_co_u32:
        op: 1
        formerly: {gfx12: s_sub_u32}
        does: d = a - b; scc = a < b
      s_add_co_ci_u32:
        op: 4
        formerly: {gfx12: s_addc_u32}
        does: d = a + b + u32(scc); scc = carries(a, b, scc)
      s_sub_co_ci_u32:
        op: 5
        formerly: {gfx12: s_subb_u32}
        does: d = a - b - u32(scc); scc = borrows(a, b, scc)
      s_mul_hi_u32:
        op: {gfx9: 44, gfx10: 53, gfx12: 45}
        does: d = mul_high(a, b)
      s_lshl$N_add_u32:
        each: {N: [1, 2, 3, 4]}
        op: {gfx12: 14 + $index, else: 46 + $index}
        does: let sum = (u64(a) << $N) + u64(b); d = u32(sum); scc = sum > 0xffffffff

  - format: sop2
    sig: "d: i32 <- a: i32, b: i32"
    ops:
      s_add_co_i32:
        op: 2
        formerly: {gfx12: s_add_i32}
        does: d = a + b; scc = add_overflows(a, b)
      s_sub_co_i32:
        op: 3
        formerly: {gfx12: s_sub_i32}
        does: d = a - b; scc = sub_overflows(a, b)
      s_mul_i32:
        op: {gfx9: 36, gfx10: 38, gfx12: 44}
        does: d = a * b
      s_mul_hi_i32:
        op: {gfx9: 45, gfx10: 54, gfx12: 46}
        does: d = mul_high(a, b)
      s_absdiff_i32:
        op: {gfx9: 42, gfx10: 44, gfx12: 6}
        does: d = larger(a - b, b - a); scc = d != 0

  - format: sop2
    sig: "d: $T <- a: $T, b: $T"
    each: {T: [i32, u32]}
    ops:
      s_min_$T:
        op: {gfx12: 18 + $index, else: 6 + $index}
        does: d = smaller(a, b); scc = a < b
      s_max_$T:
        op: {gfx12: 20 + $index, else: 8 + $index}
        does: d = larger(a, b); scc = if has(tied_maximum_sets_scc) { a >= b } else { a > b }

  - format: sop2
    on: gfx12
    sig: "d: u64 <- a: u64, b: u64"
    ops:
      s_add_nc_u64:
        op: 83
        does: d = a + b
      s_sub_nc_u64:
        op: 84
        does: d = a - b
      s_mul_u64:
        op: 85
        does: d = a * b

  - format: sop1
    sig: "d: i32 <- a: i32"
    ops:
      s_abs_i32:
        op: {gfx9: 48, gfx10: 52, gfx12: 21}
        does: d = larger(a, -a); scc = d != 0
      s_sext_i32_i8:
        op: {gfx9: 22, gfx10: 25, gfx12: 14}
        does: d = i8(a)
      s_sext_i32_i16:
        op: {gfx9: 23, gfx10: 26, gfx12: 15}
        does: d = i16(a)

  - format: sopk
    sig: "d: i32 <- simm: i16, d"
    ops:
      s_addk_co_i32:
        op: {gfx9: 14, gfx10+: 15}
        formerly: {gfx12: s_addk_i32}
        does: scc = add_overflows(d, i32(simm)); d = d + i32(simm)
      s_mulk_i32:
        op: {gfx9: 15, gfx10+: 16}
        does: d = d * i32(simm)

  # Comparisons, which set SCC

  - each: {relation: [eq, lg, gt, ge, lt, le], is: ["==", "!=", ">", ">=", "<", "<="]}
    ops:
      s_cmp_$relation_i32:
        format: sopc
        sig: "<- a: i32, b: i32"
        op: 0 + $index
        does: scc = a $is b
      s_cmp_$relation_u32:
        format: sopc
        sig: "<- a: u32, b: u32"
        op: 6 + $index
        does: scc = a $is b
      s_cmpk_$relation_i32:
        format: sopk
        sig: "<- a: i32, simm: i16"
        op: {gfx9: 2 + $index, gfx10: 3 + $index}
        does: scc = a $is i32(simm)
      s_cmpk_$relation_u32:
        format: sopk
        sig: "<- a: u32, simm: u16"
        op: {gfx9: 8 + $index, gfx10: 9 + $index}
        encoding: {operands: {simm: {syntax: hex}}}
        does: scc = a $is u32(simm)

  - format: sopc
    sig: "<- a: u64, b: u64"
    ops:
      s_cmp_eq_u64:
        op: {gfx12: 16, else: 18}
        does: scc = a == b
      s_cmp_lg_u64:
        op: {gfx12: 17, else: 19}
        does: scc = a != b
