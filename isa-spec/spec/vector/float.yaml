# Floating-point arithmetic on one value per lane.

instructions:
  - format: vop2
    sig: "d: $T <- a: $T, b: $T"
    ops:
      v_add_$T:
        each:
          - {T: f16, op: {gfx9: 0x1f, gfx10+: 0x32}}
          - {T: f32, op: {gfx9: 0x01, gfx10+: 0x03}}
        does: d = a + b
        examples: ["a = 1.5, b = -2 -> d = -0.5"]
      v_sub_$T:
        each:
          - {T: f16, op: {gfx9: 0x20, gfx10+: 0x33}}
          - {T: f32, op: {gfx9: 0x02, gfx10+: 0x04}}
        does: d = a - b
        examples: ["a = 1.5, b = -2 -> d = 3.5"]
      v_subrev_$T:
        with: [reversed]
        each:
          - {T: f16, op: {gfx9: 0x21, gfx10+: 0x34}}
          - {T: f32, op: {gfx9: 0x03, gfx10+: 0x05}}
        does: d = b - a
        examples: ["a = 1.5, b = -2 -> d = -3.5"]
      v_mul_$T:
        each:
          - {T: f16, op: {gfx9: 0x22, gfx10+: 0x35}}
          - {T: f32, op: {gfx9: 0x05, gfx10+: 0x08}}
        does: d = a * b
        examples: ["a = 1.5, b = -2 -> d = -3"]
      v_min_$T:
        each:
          - {T: f16, op: {gfx9: 0x2e, gfx10: 0x3a}}
          - {T: f32, op: {gfx9: 0x0a, gfx10: 0x0f}}
        does: d = min(a, b)
        examples:
          - a = 1.5, b = -2 -> d = -2
          - a = nan, b = 3 -> d = 3
      v_max_$T:
        each:
          - {T: f16, op: {gfx9: 0x2d, gfx10: 0x39}}
          - {T: f32, op: {gfx9: 0x0b, gfx10: 0x10}}
        does: d = max(a, b)
        examples:
          - a = 1.5, b = -2 -> d = 1.5
          - a = nan, b = 3 -> d = 3
      v_min_num_$T:
        alias: v_min_$T
        each:
          - {T: f16, op: {gfx12: 0x30}}
          - {T: f32, op: {gfx12: 0x15}}
          - {T: f64, op: {gfx12: 0x0d}}
        does: d = min_number(a, b)
        examples:
          - a = 1.5, b = -2 -> d = -2
          - a = nan, b = 3 -> d = 3
      v_max_num_$T:
        alias: v_max_$T
        each:
          - {T: f16, op: {gfx12: 0x31}}
          - {T: f32, op: {gfx12: 0x16}}
          - {T: f64, op: {gfx12: 0x0e}}
        does: d = max_number(a, b)
        examples:
          - a = 1.5, b = -2 -> d = 1.5
          - a = nan, b = 3 -> d = 3

  - format: {gfx12: vop2, else: vop3}
    sig: "d: f64 <- a: f64, b: f64"
    ops:
      v_add_f64:
        op: {gfx9: 0x280, gfx10: 0x164, gfx12: 0x02}
        does: d = a + b
        examples: ["a = 1.5, b = -2 -> d = -0.5"]
      v_mul_f64:
        op: {gfx9: 0x281, gfx10: 0x165, gfx12: 0x06}
        does: d = a * b
        examples: ["a = 1.5, b = -2 -> d = -3"]
      v_min_f64: {op: {gfx9: 0x282, gfx10: 0x166}, does: "d = min(a, b)", examples: ["a = 1.5, b = -2 -> d = -2"]}
      v_max_f64: {op: {gfx9: 0x283, gfx10: 0x167}, does: "d = max(a, b)", examples: ["a = 1.5, b = -2 -> d = 1.5"]}

  - format: vop3
    sig: "d: $T <- a: $T, b: $T"
    with: [{d.f16: op_sel}]
    ops:
      v_minimum_$T:
        each:
          - {T: f16, op: {gfx12: 0x367}}
          - {T: f32, op: {gfx12: 0x365}}
          - {T: f64, op: {gfx12: 0x341}}
        does: d = minimum(a, b)
        examples:
          - a = 1.5, b = -2 -> d = -2
          - a = 3, b = nan -> d = nan
      v_maximum_$T:
        each:
          - {T: f16, op: {gfx12: 0x368}}
          - {T: f32, op: {gfx12: 0x366}}
          - {T: f64, op: {gfx12: 0x342}}
        does: d = maximum(a, b)
        examples:
          - a = 1.5, b = -2 -> d = 1.5
          - a = 3, b = nan -> d = nan

  - format: vop3
    sig: "d: $T <- a: $T, b: $T, c: $T"
    with: [{d.f16: op_sel}]
    ops:
      v_min3_$T:
        each:
          - {T: f16, op: {gfx9: 0x1f4, gfx10: 0x351}}
          - {T: f32, op: {gfx9: 0x1d0, gfx10: 0x151}}
        does: d = min(min(a, b), c)
        examples: ["a = 1.5, b = -2, c = 4 -> d = -2"]
      v_max3_$T:
        each:
          - {T: f16, op: {gfx9: 0x1f7, gfx10: 0x354}}
          - {T: f32, op: {gfx9: 0x1d3, gfx10: 0x154}}
        does: d = max(max(a, b), c)
        examples: ["a = 1.5, b = -2, c = 4 -> d = 4"]
      v_med3_$T:
        each:
          - {T: f16, op: {gfx9: 0x1fa, gfx10: 0x357}}
          - {T: f32, op: {gfx9: 0x1d6, gfx10: 0x157}}
        does: d = float_median(a, b, c, min(min(a, b), c))
        examples:
          - a = 1.5, b = -2, c = 4 -> d = 1.5
          - a = 5, b = nan, c = 3 -> d = 3
      v_min3_num_$T:
        alias: v_min3_$T
        each:
          - {T: f16, op: {gfx12: 0x22b}}
          - {T: f32, op: {gfx12: 0x229}}
        does: d = min_number(min_number(a, b), c)
        examples: ["a = 1.5, b = -2, c = 4 -> d = -2"]
      v_max3_num_$T:
        alias: v_max3_$T
        each:
          - {T: f16, op: {gfx12: 0x22c}}
          - {T: f32, op: {gfx12: 0x22a}}
        does: d = max_number(max_number(a, b), c)
        examples: ["a = 1.5, b = -2, c = 4 -> d = 4"]
      v_med3_num_$T:
        alias: v_med3_$T
        each:
          - {T: f16, op: {gfx12: 0x232}}
          - {T: f32, op: {gfx12: 0x231}}
        does: d = float_median(a, b, c, min_number(min_number(a, b), c))
        examples:
          - a = 1.5, b = -2, c = 4 -> d = 1.5
          - a = 5, b = nan, c = 3 -> d = 3
      v_minmax_num_$T:
        alias: v_minmax_$T
        each:
          - {T: f16, op: {gfx12: 0x26a}}
          - {T: f32, op: {gfx12: 0x268}}
        does: d = max_number(min_number(a, b), c)
        examples: ["a = 5, b = 2, c = 3 -> d = 3"]
      v_maxmin_num_$T:
        alias: v_maxmin_$T
        each:
          - {T: f16, op: {gfx12: 0x26b}}
          - {T: f32, op: {gfx12: 0x269}}
        does: d = min_number(max_number(a, b), c)
        examples: ["a = 5, b = 2, c = 3 -> d = 3"]
      v_minimum3_$T:
        each:
          - {T: f16, op: {gfx12: 0x22f}}
          - {T: f32, op: {gfx950: 0x2a8, gfx12: 0x22d}}
        does: d = minimum(minimum(a, b), c)
        examples:
          - a = 1.5, b = -2, c = 4 -> d = -2
          - a = 1, b = 2, c = nan -> d = nan
      v_maximum3_$T:
        each:
          - {T: f16, op: {gfx12: 0x230}}
          - {T: f32, op: {gfx950: 0x2a9, gfx12: 0x22e}}
        does: d = maximum(maximum(a, b), c)
        examples:
          - a = 1.5, b = -2, c = 4 -> d = 4
          - a = 1, b = 2, c = nan -> d = nan
      v_minimummaximum_$T:
        each:
          - {T: f16, op: {gfx12: 0x26e}}
          - {T: f32, op: {gfx12: 0x26c}}
        does: d = maximum(minimum(a, b), c)
        examples: ["a = 5, b = 2, c = 1 -> d = 2"]
      v_maximumminimum_$T:
        each:
          - {T: f16, op: {gfx12: 0x26f}}
          - {T: f32, op: {gfx12: 0x26d}}
        does: d = minimum(maximum(a, b), c)
        examples: ["a = 5, b = 2, c = 7 -> d = 5"]

  # Multiply and add. `fma` rounds once; `mad` and `mac` round the product too.
  - format: vop3
    sig: "d: $T <- a: $T, b: $T, c: $T"
    with: [{d.f16: op_sel}]
    ops:
      v_fma_$T:
        each:
          - {T: f16, op: {gfx9: 0x206, gfx10: 0x34b, gfx12: 0x248}}
          - {T: f32, op: {gfx9: 0x1cb, gfx10: 0x14b, gfx12: 0x213}}
          - {T: f64, op: {gfx9: 0x1cc, gfx10: 0x14c, gfx12: 0x214}}
        does: d = fma(a, b, c)
        examples: ["a = 1.5, b = -2, c = 4 -> d = 1"]
      v_mad_$T:
        each:
          - {T: f16, op: {gfx9: 0x203}}
          - {T: f32, op: {gfx90a: 0x1c1, gfx1010: 0x141}}
        does: d = mad(a, b, c)
        examples:
          - a = 1.5, b = -2, c = 4 -> d = 1
          - a = 0x1, b = 1, c = 0 -> d = 0

  - format: vop2
    sig: "d: $T <- a: $T, b: $T, d"
    without: [sdwa]
    ops:
      v_fmac_$T:
        each:
          - {T: f16, op: {gfx10+: 0x36}}
          - {T: f32, op: {gfx9: 0x3b, gfx10+: 0x2b}}
          - {T: f64, op: {gfx9: 0x04, gfx12: 0x17}}
        does: d = fma(a, b, d)
        examples: ["a = 1.5, b = -2, d = 4 -> d = 1"]
      v_mac_$T:
        each:
          - {T: f16, op: {gfx9: 0x23}}
          - {T: f32, op: {gfx90a: 0x16, gfx1010: 0x1f}}
        does: d = mad(a, b, d)
        examples: ["a = 1.5, b = -2, d = 4 -> d = 1"]

  # One of the three sources is the literal.
  - format: vop2
    sig: "d: $T <- a: $T, b: $T, c: $T"
    with: [single]
    encoding: {operands: {b: {is: literal}, c: {class: vgpr, field: vsrc1, halves: true16 and c.b16, op_sel: {true16 and c.b16: 16}}}}
    examples: ["a = 1.5, b = -2, c = 4 -> d = 1"]
    ops:
      v_fmamk_$T:
        each:
          - {T: f16, op: {gfx10+: 0x37}}
          - {T: f32, op: {gfx942 or gfx950: 0x17, gfx10+: 0x2c}}
          - {T: f64, op: {gfx12: 0x23}}
        does: d = fma(a, b, c)
      v_madmk_$T:
        each:
          - {T: f16, op: {gfx9: 0x24}}
          - {T: f32, op: {gfx90a: 0x17, gfx1010: 0x20}}
        does: d = mad(a, b, c)

  - format: vop2
    sig: "d: $T <- a: $T, b: $T, c: $T"
    with: [single]
    encoding: {operands: {c: {is: literal}}}
    examples: ["a = 1.5, b = -2, c = 4 -> d = 1"]
    ops:
      v_fmaak_$T:
        each:
          - {T: f16, op: {gfx10+: 0x38}}
          - {T: f32, op: {gfx942 or gfx950: 0x18, gfx10+: 0x2d}}
          - {T: f64, op: {gfx12: 0x24}}
        does: d = fma(a, b, c)
      v_madak_$T:
        each:
          - {T: f16, op: {gfx9: 0x25}}
          - {T: f32, op: {gfx90a: 0x18, gfx1010: 0x21}}
        does: d = mad(a, b, c)

  # DirectX 9's rule: zero times anything is zero.
  - format: vop3
    sig: "d: f32 <- a: f32, b: f32, c: f32"
    examples:
      - a = 1.5, b = -2, c = 4 -> d = 1
      - a = 0, b = inf, c = 4 -> d = 4
    ops:
      v_mul_dx9_zero_f32:
        op: {gfx9: 0x2a1, gfx10+: 0x07}
        formerly: {gfx12: v_mul_legacy_f32}
        format: {gfx9: vop3, else: vop2}
        sig: "d: f32 <- a: f32, b: f32"
        does: d = mul_legacy(a, b)
        examples:
          - a = 1.5, b = -2 -> d = -3
          - a = 0, b = inf -> d = 0
      v_fma_dx9_zero_f32:
        op: {gfx1030: 0x140, gfx12: 0x209}
        formerly: {gfx12: v_fma_legacy_f32}
        without: [e64_dpp]
        does: d = fma_legacy(a, b, c)
      v_mad_legacy_f32: {op: {gfx90a: 0x1c0, gfx1010: 0x140}, does: "d = mad_legacy(a, b, c)"}
      v_mullit_f32:
        op: {gfx10: 0x150, gfx12: 0x218}
        does: |
          let lowest = 0xff7fffff as f32;
          d = if b > lowest && c > 0.0 { mul_legacy(a, b) } else { lowest }
        examples:
          - a = 1.5, b = -2, c = 4 -> d = -3
          - a = 1, b = 2, c = 0 -> d = 0xff7fffff

  - format: vop2
    sig: "d: f32 <- a: f32, b: f32, d"
    without: [sdwa, dpp]
    examples:
      - a = 1.5, b = -2, d = 4 -> d = 1
      - a = 0, b = inf, d = 4 -> d = 4
    ops:
      v_mac_legacy_f32: {op: {gfx1010: 0x06}, does: "d = mad_legacy(a, b, d)"}
      v_fmac_legacy_f32: {op: {gfx1030: 0x06}, does: "d = fma_legacy(a, b, d)"}

  # These clear the high half of the result's register, where their namesakes keep it.
  - format: vop3
    sig: "d: f16 <- a: f16, b: f16, c: f16"
    examples: ["a = 1.5, b = -2, c = 4 -> d = 1"]
    ops:
      v_mad_legacy_f16: {op: {gfx9: 0x1ea}, does: "d = mad(a, b, c)"}
      v_fma_legacy_f16: {op: {gfx9: 0x1ee}, does: "d = fma(a, b, c)"}
      v_div_fixup_legacy_f16:
        op: {gfx9: 0x1ef}
        does: d = div_fixup(a, b, c)
        examples:
          - a = 2, b = -3, c = 6 -> d = -2
          - a = nan, b = 0, c = 6 -> d = inf

  # Rounding and taking apart.
  - format: vop1
    sig: "d: $T <- a: $T"
    ops:
      v_trunc_$T:
        each:
          - {T: f16, op: {gfx9: 0x46, gfx10+: 0x5d}}
          - {T: f32, op: {gfx9: 0x1c, gfx10+: 0x21}}
          - {T: f64, op: 0x17}
        does: d = trunc(a)
        examples: ["a = -2.75 -> d = -2"]
      v_ceil_$T:
        each:
          - {T: f16, op: {gfx9: 0x45, gfx10+: 0x5c}}
          - {T: f32, op: {gfx9: 0x1d, gfx10+: 0x22}}
          - {T: f64, op: 0x18}
        does: d = ceil(a)
        examples: ["a = 2.25 -> d = 3"]
      v_floor_$T:
        each:
          - {T: f16, op: {gfx9: 0x44, gfx10+: 0x5b}}
          - {T: f32, op: {gfx9: 0x1f, gfx10+: 0x24}}
          - {T: f64, op: 0x1a}
        does: d = floor(a)
        examples: ["a = -2.25 -> d = -3"]
      v_rndne_$T:
        each:
          - {T: f16, op: {gfx9: 0x47, gfx10+: 0x5e}}
          - {T: f32, op: {gfx9: 0x1e, gfx10+: 0x23}}
          - {T: f64, op: 0x19}
        does: d = round_even(a)
        examples:
          - a = 2.5 -> d = 2
          - a = 3.5 -> d = 4
      v_fract_$T:
        each:
          - {T: f16, op: {gfx9: 0x48, gfx10+: 0x5f}}
          - {T: f32, op: {gfx9: 0x1b, gfx10+: 0x20}}
          - {T: f64, op: {gfx9: 0x32, gfx10+: 0x3e}}
        does: d = fract(a)
        examples: ["a = -2.25 -> d = 0.75"]
      v_frexp_mant_$T:
        each:
          - {T: f16, op: {gfx9: 0x42, gfx10+: 0x59}}
          - {T: f32, op: {gfx9: 0x34, gfx10+: 0x40}}
          - {T: f64, op: {gfx9: 0x31, gfx10+: 0x3d}}
        does: d = frexp_mantissa(a)
        examples: ["a = -6 -> d = -0.75"]

  - format: vop1
    does: d = frexp_exponent(a)
    examples:
      - a = 0.1875 -> d = -2
      - a = inf -> d = 0
    ops:
      v_frexp_exp_i16_f16: {op: {gfx9: 0x43, gfx10+: 0x5a}, sig: "d: i16 <- a: f16", does: "d = i16(frexp_exponent(a))"}
      v_frexp_exp_i32_f32: {op: {gfx9: 0x33, gfx10+: 0x3f}, sig: "d: i32 <- a: f32", without: [omod]}
      v_frexp_exp_i32_f64: {op: {gfx9: 0x30, gfx10+: 0x3c}, sig: "d: i32 <- a: f64"}

  - format: vop3
    does: d = ldexp(a, b)
    examples: ["a = 1.5, b = -2 -> d = 0.375"]
    ops:
      v_ldexp_f16: {op: {gfx9: 0x33, gfx10+: 0x3b}, format: vop2, sig: "d: f16 <- a: f16, b: i16"}
      v_ldexp_f32: {op: {gfx9: 0x288, gfx10: 0x362, gfx12: 0x31c}, sig: "d: f32 <- a: f32, b: i32"}
      v_ldexp_f64: {op: {gfx9: 0x284, gfx10: 0x168, gfx12: 0x32b}, sig: "d: f64 <- a: f64, b: i32"}
      v_trig_preop_f64:
        op: {gfx9: 0x292, gfx10: 0x174, gfx12: 0x32f}
        sig: "d: f64 <- a: f64, b: u32"
        does: d = trig_preop(a, b)
        examples: ["a = 1, b = 0 -> d = 0x3fe45f306dc9c882"]

  # Transcendental functions. `exp` and `log` are to base 2, and `sin` and `cos` take turns.
  - format: vop1
    sig: "d: $T <- a: $T"
    without: {d.bf16: [clamp, omod]}
    ops:
      v_rcp_$T:
        each:
          - {T: bf16, op: {gfx12: 0x79}}
          - {T: f16, op: {gfx9: 0x3d, gfx10+: 0x54}}
          - {T: f32, op: {gfx9: 0x22, gfx10+: 0x2a}}
          - {T: f64, op: {gfx9: 0x25, gfx10+: 0x2f}}
        does: d = rcp(a)
        examples:
          - a = -4 -> d = -0.25
          - a = 0 -> d = inf
      v_rsq_$T:
        each:
          - {T: bf16, op: {gfx12: 0x7b}}
          - {T: f16, op: {gfx9: 0x3f, gfx10+: 0x56}}
          - {T: f32, op: {gfx9: 0x24, gfx10+: 0x2e}}
          - {T: f64, op: {gfx9: 0x26, gfx10+: 0x31}}
        does: d = rsq(a)
        examples:
          - a = 16 -> d = 0.25
          - a = -1 -> d = nan
      v_sqrt_$T:
        each:
          - {T: bf16, op: {gfx12: 0x7a}}
          - {T: f16, op: {gfx9: 0x3e, gfx10+: 0x55}}
          - {T: f32, op: {gfx9: 0x27, gfx10+: 0x33}}
          - {T: f64, op: {gfx9: 0x28, gfx10+: 0x34}}
        does: d = sqrt(a)
        examples: ["a = 2.25 -> d = 1.5"]
      v_exp_$T:
        each:
          - {T: bf16, op: {gfx12: 0x7d}}
          - {T: f16, op: {gfx9: 0x41, gfx10+: 0x58}}
          - {T: f32, op: {gfx9: 0x20, gfx10+: 0x25}}
        does: d = exp2(a)
        examples: ["a = -3 -> d = 0.125"]
      v_log_$T:
        each:
          - {T: bf16, op: {gfx12: 0x7c}}
          - {T: f16, op: {gfx9: 0x40, gfx10+: 0x57}}
          - {T: f32, op: {gfx9: 0x21, gfx10+: 0x27}}
        does: d = log2(a)
        examples:
          - a = 8 -> d = 3
          - a = 0 -> d = -inf
      v_sin_$T:
        each:
          - {T: bf16, op: {gfx12: 0x7e}}
          - {T: f16, op: {gfx9: 0x49, gfx10+: 0x60}}
          - {T: f32, op: {gfx9: 0x29, gfx10+: 0x35}}
        does: d = sin(a)
        examples: ["a = 0.75 -> d = -1"]
      v_cos_$T:
        each:
          - {T: bf16, op: {gfx12: 0x7f}}
          - {T: f16, op: {gfx9: 0x4a, gfx10+: 0x61}}
          - {T: f32, op: {gfx9: 0x2a, gfx10+: 0x36}}
        does: d = cos(a)
        examples: ["a = 0.5 -> d = -1"]
      v_tanh_$T:
        each:
          - {T: bf16, op: {gfx12: 0x4a}}
          - {T: f16, op: {gfx12: 0x1f}}
          - {T: f32, op: {gfx12: 0x1e}}
        does: d = tanh(a)
        examples:
          - a = -inf -> d = -1
          - a = 0 -> d = 0

  - format: vop1
    sig: "d: f32 <- a: f32"
    ops:
      v_rcp_iflag_f32: {op: {gfx9: 0x23, gfx10+: 0x2b}, does: "d = rcp(a)", examples: ["a = -4 -> d = -0.25"]}
      v_exp_legacy_f32: {op: {gfx9: 0x4b}, does: "d = exp2(a)", examples: ["a = -3 -> d = 0.125"]}
      v_log_legacy_f32: {op: {gfx9: 0x4c}, does: "d = log2(a)", examples: ["a = 8 -> d = 3"]}

  # The same, from one scalar value to another.
  - format: vop3
    sig: "d: $T <- a: $T"
    without: [e64_dpp, true16]
    encoding: {per_lane: false, operands: {d: {class: uniform_result}, a: {class: uniform_source}}}
    ops:
      v_s_exp_$T:
        each:
          - {T: f16, op: {gfx12: 0x281}}
          - {T: f32, op: {gfx12: 0x280}}
        does: d = exp2(a)
        examples: ["a = -3 -> d = 0.125"]
      v_s_log_$T:
        each:
          - {T: f16, op: {gfx12: 0x283}}
          - {T: f32, op: {gfx12: 0x282}}
        does: d = log2(a)
        examples: ["a = 8 -> d = 3"]
      v_s_rcp_$T:
        each:
          - {T: f16, op: {gfx12: 0x285}}
          - {T: f32, op: {gfx12: 0x284}}
        does: d = rcp(a)
        examples: ["a = -4 -> d = -0.25"]
      v_s_rsq_$T:
        each:
          - {T: f16, op: {gfx12: 0x287}}
          - {T: f32, op: {gfx12: 0x286}}
        does: d = rsq(a)
        examples: ["a = 16 -> d = 0.25"]
      v_s_sqrt_$T:
        each:
          - {T: f16, op: {gfx12: 0x289}}
          - {T: f32, op: {gfx12: 0x288}}
        does: d = sqrt(a)
        examples: ["a = 2.25 -> d = 1.5"]

  # The steps of a division.
  - format: vop3
    sig: "d: $T <- a: $T, b: $T, c: $T"
    without: [{not d.f16: e64_dpp}]
    ops:
      v_div_scale_$T:
        sig: "d: $T, cc: mask <- a: $T, b: $T, c: $T"
        each:
          - {T: f32, op: {gfx9: 0x1e0, gfx10: 0x16d, gfx12: 0x2fc}}
          - {T: f64, op: {gfx9: 0x1e1, gfx10: 0x16e, gfx12: 0x2fd}}
        does: |
          d = div_scale(a, b, c);
          cc = div_needs_rescale(a, b, c)
        examples:
          - a = 3, b = 3, c = 6 -> d = 3, cc = false
          - a = 0, b = 0, c = 6 -> d = nan
      v_div_fmas_$T:
        encoding: {checks: [reads_vcc]}
        each:
          - {T: f32, op: {gfx9: 0x1e2, gfx10: 0x16f, gfx12: 0x237}, rescaled: "0x1f000000"}
          - {T: f64, op: {gfx9: 0x1e3, gfx10: 0x170, gfx12: 0x238}, rescaled: "0x37e0000000000000"}
        does: d = div_fmas(a, b, c, vcc)
        examples:
          - a = 1.5, b = -2, c = 4 -> d = 1
          - a = 0, b = 0, c = 0.5, vcc = true -> d = $rescaled
      v_div_fixup_$T:
        with: [{d.f16: op_sel}]
        each:
          - {T: f16, op: {gfx9: 0x207, gfx10: 0x35f, gfx12: 0x254}}
          - {T: f32, op: {gfx9: 0x1de, gfx10: 0x15f, gfx12: 0x227}}
          - {T: f64, op: {gfx9: 0x1df, gfx10: 0x160, gfx12: 0x228}}
        does: d = div_fixup(a, b, c)
        examples:
          - a = 2, b = -3, c = 6 -> d = -2
          - a = nan, b = 0, c = 6 -> d = inf

  # Cube maps.
  - format: vop3
    sig: "d: f32 <- a: f32, b: f32, c: f32"
    ops:
      v_cubeid_f32:
        op: {gfx9: 0x1c4, gfx10: 0x144, gfx12: 0x20c}
        does: d = f32(cube_face(a, b, c))
        examples:
          - a = -4, b = 2, c = 1 -> d = 1
          - a = 1, b = -4, c = 2 -> d = 3
          - a = 1, b = 2, c = 4 -> d = 4
      v_cubesc_f32:
        op: {gfx9: 0x1c5, gfx10: 0x145, gfx12: 0x20d}
        does: d = [-c, c, a, a, a, -a][cube_face(a, b, c)]
        examples:
          - a = -4, b = 2, c = 1 -> d = 1
          - a = 1, b = -4, c = 2 -> d = 1
          - a = 1, b = 2, c = 4 -> d = 1
      v_cubetc_f32:
        op: {gfx9: 0x1c6, gfx10: 0x146, gfx12: 0x20e}
        does: d = [-b, -b, c, -c, -b, -b][cube_face(a, b, c)]
        examples:
          - a = -4, b = 2, c = 1 -> d = -2
          - a = 1, b = -4, c = 2 -> d = -2
          - a = 1, b = 2, c = 4 -> d = -2
      v_cubema_f32:
        op: {gfx9: 0x1c7, gfx10: 0x147, gfx12: 0x20f}
        does: d = [a, b, c][cube_face(a, b, c) / 2] * 2.0
        examples:
          - a = -4, b = 2, c = 1 -> d = -8
          - a = 1, b = -4, c = 2 -> d = -8
          - a = 1, b = 2, c = 4 -> d = 8
