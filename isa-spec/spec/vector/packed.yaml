# Operations on two values per lane, on values of mixed precision, and dot products.

instructions:
  - format: vop3p
    sig: "d: $Tx2 <- a: $Tx2, b: $Tx2"
    ops:
      v_pk_add_$T:
        each:
          - {T: i16, op: 0x02}
          - {T: u16, op: 0x0a}
          - {T: bf16, op: {gfx12: 0x23}}
          - {T: f16, op: 0x0f}
          - {T: f32, op: {gfx9: 0x32, gfx12: 0x29}}
      v_pk_sub_$T:
        each:
          - {T: i16, op: 0x03}
          - {T: u16, op: 0x0b}
      v_pk_mul_$T:
        each:
          - {T: bf16, op: {gfx12: 0x2a}}
          - {T: f16, op: 0x10}
          - {T: f32, op: {gfx9: 0x31, gfx12: 0x28}}
      v_pk_min_$T:
        each:
          - {T: i16, op: 0x08}
          - {T: u16, op: 0x0d}
          - {T: f16, op: {not gfx12: 0x11}}
      v_pk_max_$T:
        each:
          - {T: i16, op: 0x07}
          - {T: u16, op: 0x0c}
          - {T: f16, op: {not gfx12: 0x12}}
      v_pk_min_num_$T:
        alias: {d.f16x2: v_pk_min_f16}
        each:
          - {T: f16, op: {gfx12: 0x1b}}
          - {T: bf16, op: {gfx12: 0x2b}}
      v_pk_max_num_$T:
        alias: {d.f16x2: v_pk_max_f16}
        each:
          - {T: f16, op: {gfx12: 0x1c}}
          - {T: bf16, op: {gfx12: 0x2c}}

  - format: vop3p
    sig: "d: f16x2 <- a: f16x2, b: f16x2"
    ops:
      v_pk_minimum_f16: {op: {gfx12: 0x1d}}
      v_pk_maximum_f16: {op: {gfx12: 0x1e}}
      v_pk_mov_b32: {op: {gfx9: 0x33}, sig: "d: u32x2 <- a: u32x2, b: u32x2"}

  - format: vop3p
    sig: "d: u16x2 <- a: u16x2, b: u16x2"
    ops:
      v_pk_mul_lo_u16: {op: 0x01}
      v_pk_lshlrev_b16: {op: 0x04, with: [reversed]}
      v_pk_lshrrev_b16: {op: 0x05, with: [reversed]}
      v_pk_ashrrev_i16: {op: 0x06, sig: "d: i16x2 <- a: u16x2, b: i16x2", with: [reversed]}

  - format: vop3p
    sig: "d: $Tx2 <- a: $Tx2, b: $Tx2, c: $Tx2"
    ops:
      v_pk_fma_$T:
        each:
          - {T: bf16, op: {gfx12: 0x11}}
          - {T: f16, op: 0x0e}
          - {T: f32, op: {gfx9: 0x30, gfx12: 0x1f}}
      v_pk_mad_$T:
        each:
          - {T: i16, op: 0x00}
          - {T: u16, op: 0x09}
      v_pk_min3_$T:
        with: [unmodified]
        each:
          - {T: i16, op: {gfx12: 0x31}}
          - {T: u16, op: {gfx12: 0x32}}
      v_pk_max3_$T:
        with: [unmodified]
        each:
          - {T: i16, op: {gfx12: 0x2f}}
          - {T: u16, op: {gfx12: 0x30}}
      v_pk_add_min_$T:
        with: [unmodified]
        each:
          - {T: i16, op: {gfx12: 0x2d}}
          - {T: u16, op: {gfx12: 0x2e}}
      v_pk_add_max_$T:
        with: [unmodified]
        each:
          - {T: i16, op: {gfx12: 0x14}}
          - {T: u16, op: {gfx12: 0x15}}

  - format: vop3p
    sig: "d: f16x2 <- a: f16x2, b: f16x2, c: f16x2"
    ops:
      v_pk_min3_num_f16: {op: {gfx12: 0x38}}
      v_pk_max3_num_f16: {op: {gfx12: 0x39}}
      v_pk_minimum3_f16: {op: {gfx950: 0x1b, gfx12: 0x36}}
      v_pk_maximum3_f16: {op: {gfx950: 0x1c, gfx12: 0x37}}

  - format: vop2
    ops:
      v_pk_fmac_f16:
        op: 0x3c
        sig: "d: f16x2 <- a: f16x2, b: f16x2, d"
        with: {gfx10+: single, gfx10: single_with_dpp, gfx12: splat}

  # Each source is an f32, or with `op_sel_hi` the 16-bit float that `op_sel` picks. The result is an f32 or a half.
  - format: vop3p
    with: [mixed]
    ops:
      v_fma_mix_f32: {op: 0x20, sig: "d: f32 <- a: f32, b: f32, c: f32"}
      v_fma_mix_f32_bf16: {op: {gfx12: 0x3d}, sig: "d: f32 <- a: f32, b: f32, c: f32", with: [mixed_bf16]}
      v_fma_mixlo_$T:
        with: {d.bf16x2: mixed_bf16}
        sig: "d: $Tx2 <- a: f32, b: f32, c: f32, d"
        each:
          - {T: f16, op: 0x21}
          - {T: bf16, op: {gfx12: 0x3e}}
      v_fma_mixhi_$T:
        with: {d.bf16x2: mixed_bf16}
        sig: "d: $Tx2 <- a: f32, b: f32, c: f32, d"
        each:
          - {T: f16, op: 0x22}
          - {T: bf16, op: {gfx12: 0x3f}}

  # Dot products, added to `c`. Elements of 8 and 4 bits are held as plain bits; in `iu`, `neg_lo` makes them signed.
  - format: vop3p
    with: {gfx942 or gfx950: in_order}
    ops:
      v_dot2_f32_$T:
        sig: "d: f32 <- a: $Tx2, b: $Tx2, c: f32"
        each:
          - {T: f16, op: {gfx9: 0x23, gfx1030: 0x13}}
          - {T: bf16, op: {gfx950: 0x1a}}
      v_dot2_i32_i16: {op: {gfx9: 0x26, gfx1030: 0x14}, sig: "d: i32 <- a: i16x2, b: i16x2, c: i32"}
      v_dot2_u32_u16: {op: {gfx9: 0x27, gfx1030: 0x15}, sig: "d: u32 <- a: u16x2, b: u16x2, c: u32"}

  - format: vop3p
    sig: "d: i32 <- a: u32, b: u32, c: i32"
    with: [in_order]
    ops:
      v_dot4_i32_i8: {op: {gfx9: 0x28, gfx1030: 0x16}}
      v_dot4_i32_iu8: {op: {gfx12: 0x16}, alias: v_dot4_i32_i8}
      v_dot4_u32_u8: {op: {gfx9: 0x29, gfx1030 or gfx12: 0x17}, sig: "d: u32 <- a: u32, b: u32, c: u32"}
      v_dot8_i32_i4: {op: {gfx9: 0x2a, gfx1030: 0x18}}
      v_dot8_i32_iu4: {op: {gfx12: 0x18}, alias: v_dot8_i32_i4}
      v_dot8_u32_u4: {op: {gfx9: 0x2b, gfx1030 or gfx12: 0x19}, sig: "d: u32 <- a: u32, b: u32, c: u32"}

  # Dot products, added to the result.
  - format: vop2
    sig: "d: i32 <- a: u32, b: u32, d"
    with: [clamp, {gfx10+: [single, single_with_dpp]}]
    without: [sdwa]
    ops:
      v_dot2c_f32_$T:
        sig: "d: f32 <- a: $Tx2, b: $Tx2, d"
        each:
          - {T: f16, op: {gfx9: 0x37, gfx1030: 0x02}}
          - {T: bf16, op: {gfx950: 0x16}}
      v_dot2c_i32_i16: {op: {gfx9: 0x38}, sig: "d: i32 <- a: i16x2, b: i16x2, d"}
      v_dot4c_i32_i8: {op: {gfx9: 0x39, gfx1030: 0x0d}}
      v_dot8c_i32_i4: {op: {gfx9: 0x3a}}
