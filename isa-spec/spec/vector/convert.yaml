# Conversions between types, and between packed and plain values.

instructions:
  # Between floats, from integers to floats, from floats to integers, and between integers.
  - format: vop1
    ops:
      v_cvt_$D_$S:
        sig: "d: $D <- a: $S"
        each:
          - {D: f16, S: f32, op: 0x0a}
          - {D: f32, S: f16, op: 0x0b}
          - {D: f32, S: f64, op: 0x0f}
          - {D: f64, S: f32, op: 0x10}

  - format: vop1
    ops:
      v_cvt_$D_$S:
        sig: "d: $D <- a: $S"
        each:
          - {D: f16, S: u16, op: {gfx9: 0x39, gfx10+: 0x50}}
          - {D: f16, S: i16, op: {gfx9: 0x3a, gfx10+: 0x51}}
          - {D: f32, S: u32, op: 0x06}
          - {D: f32, S: i32, op: 0x05}
          - {D: f64, S: u32, op: 0x16}
          - {D: f64, S: i32, op: 0x04}

  - format: vop1
    ops:
      v_cvt_$D_$S:
        sig: "d: $D <- a: $S"
        each:
          - {D: u16, S: f16, op: {gfx9: 0x3b, gfx10+: 0x52}}
          - {D: i16, S: f16, op: {gfx9: 0x3c, gfx10+: 0x53}}
          - {D: u32, S: f32, op: 0x07}
          - {D: i32, S: f32, op: 0x08}
          - {D: u32, S: f64, op: 0x15}
          - {D: i32, S: f64, op: 0x03}

  - format: vop1
    ops:
      v_cvt_$D_$S:
        sig: "d: $D <- a: $S"
        each:
          - {D: u32, S: u16, op: {gfx12: 0x6b}}
          - {D: i32, S: i16, op: {gfx12: 0x6a}}

  - format: vop1
    ops:
      v_cvt_f32_bf16:
        op: {gfx950: 0x5b, gfx12: 0x72}
        sig: "d: f32 <- a: bf16"
        with: {gfx12: op_sel}
        without: {gfx12: [clamp, omod]}
      v_cvt_nearest_i32_f32: {op: 0x0c, formerly: {gfx12: v_cvt_rpi_i32_f32}, sig: "d: i32 <- a: f32", without: [omod]}
      v_cvt_floor_i32_f32: {op: 0x0d, formerly: {gfx12: v_cvt_flr_i32_f32}, sig: "d: i32 <- a: f32", without: [omod]}
      v_cvt_off_f32_i4: {op: 0x0e, sig: "d: f32 <- a: u32"}
      v_cvt_f32_ubyte$N: {op: 0x11 + $N, each: {N: [0, 1, 2, 3]}, sig: "d: f32 <- a: u32"}
      v_cvt_norm_i16_f16: {op: {gfx9: 0x4d, gfx10+: 0x63}, sig: "d: i16 <- a: f16"}
      v_cvt_norm_u16_f16: {op: {gfx9: 0x4e, gfx10+: 0x64}, sig: "d: u16 <- a: f16"}

  # Two values into one register.
  - format: vop3
    ops:
      v_cvt_pk_rtz_f16_f32:
        op: {gfx9: 0x296, gfx10+: 0x2f}
        formerly: {gfx12: v_cvt_pkrtz_f16_f32}
        format: {gfx9: vop3, else: vop2}
        sig: "d: f16x2 <- a: f32, b: f32"
      v_cvt_pk_$T_f32:
        sig: "d: $Tx2 <- a: f32, b: f32"
        each:
          - {T: f16, op: {gfx950: 0x267, gfx12: 0x36f}}
          - {T: bf16, op: {gfx950: 0x268, gfx12: 0x36d}}
          - {T: i16, op: {gfx12: 0x306}}
          - {T: u16, op: {gfx12: 0x307}}
      v_cvt_pk_norm_i16_f32:
        op: {gfx9: 0x294, gfx10: 0x368, gfx12: 0x321}
        formerly: {gfx12: v_cvt_pknorm_i16_f32}
        sig: "d: i16x2 <- a: f32, b: f32"
      v_cvt_pk_norm_u16_f32:
        op: {gfx9: 0x295, gfx10: 0x369, gfx12: 0x322}
        formerly: {gfx12: v_cvt_pknorm_u16_f32}
        sig: "d: u16x2 <- a: f32, b: f32"
      v_cvt_pk_norm_i16_f16:
        op: {gfx9: 0x299, gfx10+: 0x312}
        formerly: {gfx12: v_cvt_pknorm_i16_f16}
        sig: "d: i16x2 <- a: f16, b: f16"
        with: [op_sel]
      v_cvt_pk_norm_u16_f16:
        op: {gfx9: 0x29a, gfx10+: 0x313}
        formerly: {gfx12: v_cvt_pknorm_u16_f16}
        sig: "d: u16x2 <- a: f16, b: f16"
        with: [op_sel]
      v_cvt_pk_u16_u32: {op: {gfx9: 0x297, gfx10: 0x36a, gfx12: 0x323}, sig: "d: u16x2 <- a: u32, b: u32"}
      v_cvt_pk_i16_i32: {op: {gfx9: 0x298, gfx10: 0x36b, gfx12: 0x324}, sig: "d: i16x2 <- a: i32, b: i32"}
      v_pack_b32_f16:
        op: {gfx9: 0x2a0, gfx10+: 0x311}
        sig: "d: f16x2 <- a: f16, b: f16"
        with: [op_sel]
        without: [omod]

  # To bytes and half bytes, with saturation.
  - format: vop3
    ops:
      v_cvt_pk_u8_f32: {op: {gfx9: 0x1dd, gfx10: 0x15e, gfx12: 0x226}, sig: "d: u32 <- a: f32, b: u32, c: u32"}
      v_cvt_pkaccum_u8_f32: {op: {gfx9: 0x1f0}, sig: "d: u32 <- a: f32, b: u32, d"}
      v_ashr_pk_i8_i32: {op: {gfx950: 0x265, gfx12: 0x290}, sig: "d: u16 <- a: i32, b: i32, c: u32", with: [op_sel]}
      v_ashr_pk_u8_i32: {op: {gfx950: 0x266, gfx12: 0x291}, sig: "d: u16 <- a: i32, b: i32, c: u32", with: [op_sel]}

  - format: vop1
    sig: "d: u16 <- a: u32"
    ops:
      v_sat_pk_u8_i16: {op: {gfx9: 0x4f, gfx10+: 0x62}}
      v_sat_pk4_i4_i8: {op: {gfx12: 0x73}}
      v_sat_pk4_u4_u8: {op: {gfx12: 0x74}}

  # With stochastic rounding. The last source holds the random bits.
  - format: vop3
    ops:
      v_cvt_sr_$T_f32:
        sig: "d: $T <- a: f32, b: u32"
        with: [op_sel]
        without: [clamp, omod]
        each:
          - {T: f16, op: {gfx950: 0x2a6}}
          - {T: bf16, op: {gfx950: 0x2a7}}
      v_cvt_sr_pk_$T_f32:
        sig: "d: $Tx2 <- a: f32, b: f32, c: u32"
        each:
          - {T: f16, op: {gfx12: 0x370}}
          - {T: bf16, op: {gfx12: 0x36e}}
