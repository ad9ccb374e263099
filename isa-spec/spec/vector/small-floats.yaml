# Conversions to and from floats of 8, 6 and 4 bits, which are held as plain bits. `pk` converts two values, and `pk8`
# and the like that many. `sr` rounds stochastically, and `scale` divides or multiplies by a power of two as it goes.

instructions:
  # From 8 bits. Before gfx12, SDWA picks the byte or the word.
  - format: vop1
    ops:
      v_cvt_f32_$F:
        sig: "d: f32 <- a: u32"
        without: {gfx12: [omod, $unclamped]}
        with: {gfx9: source_select_only, gfx12: byte_of_source}
        each:
          - {F: fp8, op: {gfx942 or gfx950: 0x54, gfx12: 0x6c}, unclamped: ""}
          - {F: bf8, op: {gfx942 or gfx950: 0x55, gfx12: 0x6d}, unclamped: clamp}
      v_cvt_pk_f32_$F:
        sig: "d: f32x2 <- a: u32"
        with: {gfx12: [op_sel, a.b16], gfx9: source_select_only}
        without: {gfx12: [clamp, omod]}
        each:
          - {F: fp8, op: {gfx942 or gfx950: 0x56, gfx12: 0x6e}}
          - {F: bf8, op: {gfx942 or gfx950: 0x57, gfx12: 0x6f}}
      v_cvt_f16_$F:
        sig: "d: f16 <- a: u32"
        without: [clamp, omod]
        with: [op_sel, byte_of_source]
        each:
          - {F: fp8, op: {gfx12: 0x77}}
          - {F: bf8, op: {gfx12: 0x78}}
      v_cvt_pk_f16_$F:
        sig: "d: f16x2 <- a: u16"
        with: [op_sel]
        encoding: {silent: e32 or e64}
        without: [clamp, omod]
        each:
          - {F: fp8, op: {gfx12: 0x75}}
          - {F: bf8, op: {gfx12: 0x76}}

  # To 8 bits. The rest of the result's register is kept.
  - format: vop3
    ops:
      v_cvt_pk_$F_f32:
        sig: "d: u16 <- a: f32, b: f32"
        with: [op_sel]
        without: [$unclamped]
        each:
          - {F: fp8, op: {gfx942 or gfx950: 0x2a2, gfx12: 0x369}, unclamped: {gfx9: clamp}}
          - {F: bf8, op: {gfx942 or gfx950: 0x2a3, gfx12: 0x36a}, unclamped: clamp}
      v_cvt_pk_$F_f16:
        sig: "d: u16 <- a: f16x2"
        with: [op_sel]
        encoding: {operands: {a: {class: {e64: source_without_inline}}}}
        each:
          - {F: fp8, op: {gfx12: 0x372}}
          - {F: bf8, op: {gfx12: 0x373}}
      v_cvt_sr_$F_f32:
        sig: "d: u32 <- a: f32, b: u32, d"
        with: {gfx9: byte_in_op_sel, gfx12: byte_of_result}
        without: [$unclamped]
        each:
          - {F: fp8, op: {gfx942 or gfx950: 0x2a4, gfx12: 0x36b}, unclamped: {gfx9: clamp}}
          - {F: bf8, op: {gfx942 or gfx950: 0x2a5, gfx12: 0x36c}, unclamped: clamp}
      v_cvt_sr_$F_f16:
        sig: "d: u32 <- a: f16, b: u32, d"
        without: [clamp]
        with: [op_sel, byte_of_result]
        each:
          - {F: fp8, op: {gfx12: 0x374}}
          - {F: bf8, op: {gfx12: 0x375}}

  # Scaled, one or two values at a time. `op_sel` picks the byte or the word that holds the small floats.
  - format: vop3
    with: [op_sel]
    without: [clamp, omod]
    ops:
      v_cvt_scalef32_$T_$F:
        sig: "d: $T <- a: u32, b: f32"
        each:
          - {F: fp8, T: f32, op: {gfx950: 0x23b}}
          - {F: bf8, T: f32, op: {gfx950: 0x23c}}
          - {F: fp8, T: f16, op: {gfx950: 0x24a}}
          - {F: bf8, T: f16, op: {gfx950: 0x24b}}
      v_cvt_scalef32_pk_$T_$F:
        sig: "d: $Tx2 <- a: u32, b: f32"
        each:
          - {F: fp8, T: f32, op: {gfx950: 0x239}}
          - {F: bf8, T: f32, op: {gfx950: 0x23a}}
          - {F: fp4, T: f32, op: {gfx950: 0x23f}}
          - {F: fp8, T: f16, op: {gfx950: 0x248}}
          - {F: bf8, T: f16, op: {gfx950: 0x249}}
          - {F: fp4, T: f16, op: {gfx950: 0x250}}
          - {F: fp8, T: bf16, op: {gfx950: 0x269}}
          - {F: bf8, T: bf16, op: {gfx950: 0x26a}}
          - {F: fp4, T: bf16, op: {gfx950: 0x251}}
      v_cvt_scalef32_pk_$F_f32:
        sig: "d: u32 <- a: f32, b: f32, c: f32, d"
        each:
          - {F: fp8, op: {gfx950: 0x235}}
          - {F: bf8, op: {gfx950: 0x236}}
          - {F: fp4, op: {gfx950: 0x23d}}
      v_cvt_scalef32_pk_$F_$T:
        sig: "d: u32 <- a: $Tx2, b: f32, d"
        each:
          - {F: fp8, T: f16, op: {gfx950: 0x240}}
          - {F: bf8, T: f16, op: {gfx950: 0x241}}
          - {F: fp8, T: bf16, op: {gfx950: 0x244}}
          - {F: bf8, T: bf16, op: {gfx950: 0x245}}
      v_cvt_scalef32_pk_fp4_$T:
        sig: "d: u32 <- a: $Tx2, b: f32, d"
        with: [byte_in_op_sel]
        each:
          - {T: f16, op: {gfx950: 0x24c}}
          - {T: bf16, op: {gfx950: 0x24d}}
      v_cvt_scalef32_sr_$F_$T:
        sig: "d: u32 <- a: $T, b: u32, c: f32, d"
        each:
          - {F: fp8, T: f32, op: {gfx950: 0x237}}
          - {F: bf8, T: f32, op: {gfx950: 0x238}}
          - {F: fp8, T: f16, op: {gfx950: 0x242}}
          - {F: bf8, T: f16, op: {gfx950: 0x243}}
          - {F: fp8, T: bf16, op: {gfx950: 0x246}}
          - {F: bf8, T: bf16, op: {gfx950: 0x247}}
      v_cvt_scalef32_sr_pk_fp4_$T:
        sig: "d: u32 <- a: $Tx2, b: u32, c: f32, d"
        each:
          - {T: f32, op: {gfx950: 0x23e}}
          - {T: f16, op: {gfx950: 0x24e}}
          - {T: bf16, op: {gfx950: 0x24f}}

  # Scaled, many values at a time.
  - format: vop3
    with: [unmodified]
    without: [clamp, omod, e64_dpp]
    encoding: {operands: {a: {class: vgpr}}}
    ops:
      v_cvt_scalef32_pk32_$T_$F:
        sig: "d: $Tx32 <- a: u32x6, b: f32"
        each:
          - {F: fp6, T: f32, op: {gfx950: 0x256}}
          - {F: bf6, T: f32, op: {gfx950: 0x257}}
          - {F: fp6, T: f16, op: {gfx950: 0x260}}
          - {F: bf6, T: f16, op: {gfx950: 0x262}}
          - {F: fp6, T: bf16, op: {gfx950: 0x261}}
          - {F: bf6, T: bf16, op: {gfx950: 0x263}}
      v_cvt_scalef32_pk32_$F_$T:
        sig: "d: u32x6 <- a: $Tx32, b: f32"
        each:
          - {F: fp6, T: f16, op: {gfx950: 0x258}}
          - {F: bf6, T: f16, op: {gfx950: 0x25a}}
          - {F: fp6, T: bf16, op: {gfx950: 0x259}}
          - {F: bf6, T: bf16, op: {gfx950: 0x25b}}
      v_cvt_scalef32_2xpk16_$F_f32:
        sig: "d: u32x6 <- a: f32x16, b: f32x16, c: f32"
        encoding: {operands: {b: {class: vgpr}}}
        each:
          - {F: fp6, op: {gfx950: 0x252}}
          - {F: bf6, op: {gfx950: 0x253}}
      v_cvt_scalef32_sr_pk32_$F_$T:
        sig: "d: u32x6 <- a: $Tx32, b: u32, c: f32"
        each:
          - {F: fp6, T: f32, op: {gfx950: 0x254}}
          - {F: bf6, T: f32, op: {gfx950: 0x255}}
          - {F: fp6, T: f16, op: {gfx950: 0x25c}}
          - {F: bf6, T: f16, op: {gfx950: 0x25e}}
          - {F: fp6, T: bf16, op: {gfx950: 0x25d}}
          - {F: bf6, T: bf16, op: {gfx950: 0x25f}}
      v_cvt_scalef32_pk16_$F_$T:
        sig: "d: u32x3 <- a: $Tx16, b: f32"
        each:
          - {F: fp6, T: f32, op: {gfx12: 0x2cd}}
          - {F: bf6, T: f32, op: {gfx12: 0x2ce}}
          - {F: fp6, T: f16, op: {gfx12: 0x2cf}}
          - {F: bf6, T: f16, op: {gfx12: 0x2d0}}
          - {F: fp6, T: bf16, op: {gfx12: 0x2d1}}
          - {F: bf6, T: bf16, op: {gfx12: 0x2d2}}
      v_cvt_scalef32_sr_pk16_$F_$T:
        sig: "d: u32x3 <- a: $Tx16, b: u32, c: f32"
        each:
          - {F: fp6, T: f32, op: {gfx12: 0x2d3}}
          - {F: bf6, T: f32, op: {gfx12: 0x2d4}}
          - {F: fp6, T: f16, op: {gfx12: 0x2d5}}
          - {F: bf6, T: f16, op: {gfx12: 0x2d6}}
          - {F: fp6, T: bf16, op: {gfx12: 0x2d7}}
          - {F: bf6, T: bf16, op: {gfx12: 0x2d8}}
      v_cvt_scalef32_pk8_$F_$T:
        sig: "d: u32x2 <- a: $Tx8, b: f32"
        each:
          - {F: fp8, T: f32, op: {gfx12: 0x2c3}}
          - {F: bf8, T: f32, op: {gfx12: 0x2c5}}
          - {F: fp8, T: f16, op: {gfx12: 0x2c4}}
          - {F: bf8, T: f16, op: {gfx12: 0x2c6}}
          - {F: fp8, T: bf16, op: {gfx12: 0x2b4}}
          - {F: bf8, T: bf16, op: {gfx12: 0x2b5}}
      v_cvt_scalef32_sr_pk8_$F_$T:
        sig: "d: u32x2 <- a: $Tx8, b: u32, c: f32"
        each:
          - {F: fp8, T: f32, op: {gfx12: 0x298}}
          - {F: bf8, T: f32, op: {gfx12: 0x299}}
          - {F: fp8, T: f16, op: {gfx12: 0x2bf}}
          - {F: bf8, T: f16, op: {gfx12: 0x2c1}}
          - {F: fp8, T: bf16, op: {gfx12: 0x2c0}}
          - {F: bf8, T: bf16, op: {gfx12: 0x2c2}}
      v_cvt_scalef32_pk8_fp4_$T:
        sig: "d: u32 <- a: $Tx8, b: f32"
        each:
          - {T: f32, op: {gfx12: 0x2b0}}
          - {T: f16, op: {gfx12: 0x2b3}}
          - {T: bf16, op: {gfx12: 0x2b8}}
      v_cvt_scalef32_sr_pk8_fp4_$T:
        sig: "d: u32 <- a: $Tx8, b: u32, c: f32"
        each:
          - {T: f32, op: {gfx12: 0x297}}
          - {T: f16, op: {gfx12: 0x2b9}}
          - {T: bf16, op: {gfx12: 0x2bc}}

  # The scales are bytes of `b`, in lanes that `scale_sel` picks.
  - format: vop3
    with: [scale_sel]
    without: [clamp, omod]
    encoding: {operands: {a: {class: vgpr}}}
    ops:
      v_cvt_scale_pk8_$T_$F:
        sig: "d: $Tx8 <- a: u32x2, b: u32"
        each:
          - {F: fp8, T: f32, op: {gfx12: 0x2aa}}
          - {F: bf8, T: f32, op: {gfx12: 0x2ad}}
          - {F: fp8, T: f16, op: {gfx12: 0x2a8}}
          - {F: bf8, T: f16, op: {gfx12: 0x2ab}}
          - {F: fp8, T: bf16, op: {gfx12: 0x2a9}}
          - {F: bf8, T: bf16, op: {gfx12: 0x2ac}}
      v_cvt_scale_pk8_$T_fp4:
        sig: "d: $Tx8 <- a: u32, b: u32"
        each:
          - {T: f32, op: {gfx12: 0x2a1}}
          - {T: f16, op: {gfx12: 0x29f}}
          - {T: bf16, op: {gfx12: 0x2a0}}
      v_cvt_scale_pk16_$T_$F:
        sig: "d: $Tx16 <- a: u32x3, b: u32"
        each:
          - {F: fp6, T: f32, op: {gfx12: 0x2c9}}
          - {F: bf6, T: f32, op: {gfx12: 0x2cc}}
          - {F: fp6, T: f16, op: {gfx12: 0x2c7}}
          - {F: bf6, T: f16, op: {gfx12: 0x2ca}}
          - {F: fp6, T: bf16, op: {gfx12: 0x2c8}}
          - {F: bf6, T: bf16, op: {gfx12: 0x2cb}}
