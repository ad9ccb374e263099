# The dense matrix intrinsics. Each accumulates in place, so that its result and `c` overlap wholly and never in part.

rules:
  - cases: |
      mfma_operands(a, b, c, cbsz, abid, blgp) => {..matrix_operands(a, b, c), cbsz: cbsz, abid: abid, blgp: blgp};
      matrix_operands(a, b, c) => { let sum = scratch(c); {d: sum, a: a, b: b, c: sum} }

      // `c_modifier` is 1 to negate, plus 2 to take absolute values first.
      wmma_modifiers(negates_a, negates_b, c_modifier, reuses_a, reuses_b) => {
        neg_lo: negates_a | negates_b << 1 | (c_modifier & 1) << 2,
        neg_hi: (c_modifier & 2) << 1,
        matrix_a_reuse: reuses_a,
        matrix_b_reuse: reuses_b,
      };
      // Operands of 16-bit elements have a sign bit for each half.
      packed_wmma_modifiers(negates_a, negates_b, c_modifier, reuses_a, reuses_b) => {
        let plain = wmma_modifiers(negates_a, negates_b, c_modifier, reuses_a, reuses_b);
        {..plain, neg_hi: plain.neg_hi | negates_a | negates_b << 1}
      }

      // Formats 0 and 1 have 8 bits, 2 and 3 have 6, and 4 has 4.
      small_floats(elements, format) if format >= 0 && format <= 4 => words(elements, 0, 8 - 2 * (format / 2));
      are_zero(0, 0) => 1;
      are_zero(_, _) => 0;

intrinsics:
  llvm.amdgcn.mfma.$name:
    each:
      - {name: f32.32x32x1f32,        op: f32_32x32x1_2b_f32,    A: float,        C: <32 x float>}
      - {name: f32.16x16x1f32,        op: f32_16x16x1_4b_f32,    A: float,        C: <16 x float>}
      - {name: f32.4x4x1f32,          op: f32_4x4x1_16b_f32,     A: float,        C: <4 x float>}
      - {name: f32.32x32x2f32,        op: f32_32x32x2_f32,       A: float,        C: <16 x float>}
      - {name: f32.16x16x4f32,        op: f32_16x16x4_f32,       A: float,        C: <4 x float>}
      - {name: f32.16x16x8.xf32,      op: f32_16x16x8_xf32,      A: <2 x float>,  C: <4 x float>}
      - {name: f32.32x32x4.xf32,      op: f32_32x32x4_xf32,      A: <2 x float>,  C: <16 x float>}
      - {name: f32.32x32x4f16,        op: f32_32x32x4_2b_f16,    A: <4 x half>,   C: <32 x float>}
      - {name: f32.16x16x4f16,        op: f32_16x16x4_4b_f16,    A: <4 x half>,   C: <16 x float>}
      - {name: f32.4x4x4f16,          op: f32_4x4x4_16b_f16,     A: <4 x half>,   C: <4 x float>}
      - {name: f32.32x32x8f16,        op: f32_32x32x8_f16,       A: <4 x half>,   C: <16 x float>}
      - {name: f32.16x16x16f16,       op: f32_16x16x16_f16,      A: <4 x half>,   C: <4 x float>}
      - {name: f32.32x32x4bf16.1k,    op: f32_32x32x4_2b_bf16,   A: <4 x i16>,    C: <32 x float>}
      - {name: f32.16x16x4bf16.1k,    op: f32_16x16x4_4b_bf16,   A: <4 x i16>,    C: <16 x float>}
      - {name: f32.4x4x4bf16.1k,      op: f32_4x4x4_16b_bf16,    A: <4 x i16>,    C: <4 x float>}
      - {name: f32.32x32x8bf16.1k,    op: f32_32x32x8_bf16,      A: <4 x i16>,    C: <16 x float>}
      - {name: f32.16x16x16bf16.1k,   op: f32_16x16x16_bf16,     A: <4 x i16>,    C: <4 x float>}
      - {name: f32.32x32x2bf16,       op: f32_32x32x2bf16,       A: <2 x i16>,    C: <32 x float>}
      - {name: f32.16x16x2bf16,       op: f32_16x16x2bf16,       A: <2 x i16>,    C: <16 x float>}
      - {name: f32.4x4x2bf16,         op: f32_4x4x2bf16,         A: <2 x i16>,    C: <4 x float>}
      - {name: f32.32x32x4bf16,       op: f32_32x32x4bf16,       A: <2 x i16>,    C: <16 x float>}
      - {name: f32.16x16x8bf16,       op: f32_16x16x8bf16,       A: <2 x i16>,    C: <4 x float>}
      - {name: f32.16x16x32.f16,      op: f32_16x16x32_f16,      A: <8 x half>,   C: <4 x float>}
      - {name: f32.32x32x16.f16,      op: f32_32x32x16_f16,      A: <8 x half>,   C: <16 x float>}
      - {name: f32.16x16x32.bf16,     op: f32_16x16x32_bf16,     A: <8 x bfloat>, C: <4 x float>}
      - {name: f32.32x32x16.bf16,     op: f32_32x32x16_bf16,     A: <8 x bfloat>, C: <16 x float>}
      - {name: i32.32x32x4i8,         op: i32_32x32x4_2b_i8,     A: i32,          C: <32 x i32>}
      - {name: i32.16x16x4i8,         op: i32_16x16x4_4b_i8,     A: i32,          C: <16 x i32>}
      - {name: i32.4x4x4i8,           op: i32_4x4x4_16b_i8,      A: i32,          C: <4 x i32>}
      - {name: i32.32x32x8i8,         op: i32_32x32x8_i8,        A: i32,          C: <16 x i32>}
      - {name: i32.16x16x16i8,        op: i32_16x16x16_i8,       A: i32,          C: <4 x i32>}
      - {name: i32.32x32x16.i8,       op: i32_32x32x16_i8,       A: i64,          C: <16 x i32>}
      - {name: i32.16x16x32.i8,       op: i32_16x16x32_i8,       A: i64,          C: <4 x i32>}
      - {name: i32.32x32x32.i8,       op: i32_32x32x32_i8,       A: <4 x i32>,    C: <16 x i32>}
      - {name: i32.16x16x64.i8,       op: i32_16x16x64_i8,       A: <4 x i32>,    C: <4 x i32>}
      - {name: f32.16x16x32.bf8.bf8,  op: f32_16x16x32_bf8_bf8,  A: i64,          C: <4 x float>}
      - {name: f32.16x16x32.bf8.fp8,  op: f32_16x16x32_bf8_fp8,  A: i64,          C: <4 x float>}
      - {name: f32.16x16x32.fp8.bf8,  op: f32_16x16x32_fp8_bf8,  A: i64,          C: <4 x float>}
      - {name: f32.16x16x32.fp8.fp8,  op: f32_16x16x32_fp8_fp8,  A: i64,          C: <4 x float>}
      - {name: f32.32x32x16.bf8.bf8,  op: f32_32x32x16_bf8_bf8,  A: i64,          C: <16 x float>}
      - {name: f32.32x32x16.bf8.fp8,  op: f32_32x32x16_bf8_fp8,  A: i64,          C: <16 x float>}
      - {name: f32.32x32x16.fp8.bf8,  op: f32_32x32x16_fp8_bf8,  A: i64,          C: <16 x float>}
      - {name: f32.32x32x16.fp8.fp8,  op: f32_32x32x16_fp8_fp8,  A: i64,          C: <16 x float>}
    builtin: true
    sig: "$C <- a: $A, b: $A, c: $C, cbsz: const i32, abid: const i32, blgp: const i32"
    effect: pure
    varies: true
    lower: v_mfma_$op(..mfma_operands(a, b, c, cbsz, abid, blgp))

  llvm.amdgcn.mfma.f64.$shapef64:
    each: {shape: [16x16x4, 4x4x4], op: [16x16x4, 4x4x4_4b], C: [<4 x double>, double]}
    builtin: true
    sig: "$C <- a: double, b: double, c: $C, cbsz: const i32, abid: const i32, blgp: const i32"
    effect: pure
    varies: true
    lower: |
      let last = if has(matrix_negation) { {negations: blgp} } else { {blgp: blgp} };
      v_mfma_f64_$op_f64(..mfma_operands(a, b, c, cbsz, abid, 0), ..last)

  llvm.amdgcn.mfma.scale.f32.$shape.f8f6f4:
    each: {shape: [16x16x128, 32x32x64], C: [<4 x float>, <16 x float>]}
    builtin: true
    sig: >-
      $C <- a: any, b: any, c: $C, a_format: const i32, b_format: const i32, a_byte: const i32, a_scales: i32,
      b_byte: const i32, b_scales: i32
    effect: pure
    varies: true
    lower: |
      // As in LLVM, two constant scales of 0 stand for no scaling at all.
      let operands = mfma_operands(small_floats(a, a_format), small_floats(b, b_format), c, a_format, 0, b_format);
      if are_zero(a_scales, b_scales) { v_mfma_f32_$shape_f8f6f4(..operands) } else {
        let bytes = {op_sel: a_byte & 1 | (b_byte & 1) << 1, op_sel_hi: a_byte >> 1 & 1 | b_byte & 2};
        v_mfma_scale_f32_$shape_f8f6f4(..operands, a_scales: a_scales, b_scales: b_scales, ..bytes)
      }

  llvm.amdgcn.wmma.$D.16x16x$K.$T:
    each:
      - {D: f32,  K: 4,  T: f32,  A: <2 x float>,   C: <8 x float>,  modifiers: wmma_modifiers}
      - {D: f32,  K: 32, T: f16,  A: <16 x half>,   C: <8 x float>,  modifiers: packed_wmma_modifiers}
      - {D: f32,  K: 32, T: bf16, A: <16 x bfloat>, C: <8 x float>,  modifiers: packed_wmma_modifiers}
      - {D: f16,  K: 32, T: f16,  A: <16 x half>,   C: <8 x half>,   modifiers: packed_wmma_modifiers}
      - {D: bf16, K: 32, T: bf16, A: <16 x bfloat>, C: <8 x bfloat>, modifiers: packed_wmma_modifiers}
    builtin: true
    sig: >-
      $C <- negates_a: const i1, a: $A, negates_b: const i1, b: $A, c_modifier: const i16, c: $C, reuses_a: const i1,
      reuses_b: const i1
    effect: pure
    varies: true
    lower: v_wmma_$D_16x16x$K_$T(..matrix_operands(a, b, c), ..$modifiers(negates_a, negates_b, c_modifier, reuses_a, reuses_b))

  llvm.amdgcn.wmma.$D.16x16x$K.$A.$B:
    each:
      - {D: f32, K: 64,  A: bf8, B: bf8, words: 8,  C: float}
      - {D: f32, K: 64,  A: bf8, B: fp8, words: 8,  C: float}
      - {D: f32, K: 64,  A: fp8, B: bf8, words: 8,  C: float}
      - {D: f32, K: 64,  A: fp8, B: fp8, words: 8,  C: float}
      - {D: f32, K: 128, A: bf8, B: bf8, words: 16, C: float}
      - {D: f32, K: 128, A: bf8, B: fp8, words: 16, C: float}
      - {D: f32, K: 128, A: fp8, B: bf8, words: 16, C: float}
      - {D: f32, K: 128, A: fp8, B: fp8, words: 16, C: float}
      - {D: f16, K: 64,  A: bf8, B: bf8, words: 8,  C: half}
      - {D: f16, K: 64,  A: bf8, B: fp8, words: 8,  C: half}
      - {D: f16, K: 64,  A: fp8, B: bf8, words: 8,  C: half}
      - {D: f16, K: 64,  A: fp8, B: fp8, words: 8,  C: half}
      - {D: f16, K: 128, A: bf8, B: bf8, words: 16, C: half}
      - {D: f16, K: 128, A: bf8, B: fp8, words: 16, C: half}
      - {D: f16, K: 128, A: fp8, B: bf8, words: 16, C: half}
      - {D: f16, K: 128, A: fp8, B: fp8, words: 16, C: half}
    builtin: true
    sig: >-
      <8 x $C> <- a: <$words x i32>, b: <$words x i32>, c_modifier: const i16, c: <8 x $C>, reuses_a: const i1,
      reuses_b: const i1
    effect: pure
    varies: true
    lower: v_wmma_$D_16x16x$K_$A_$B(..matrix_operands(a, b, c), ..wmma_modifiers(0, 0, c_modifier, reuses_a, reuses_b))

  llvm.amdgcn.wmma.i32.16x16x64.iu8:
    builtin: true
    sig: >-
      <8 x i32> <- a_is_signed: const i1, a: <8 x i32>, b_is_signed: const i1, b: <8 x i32>, c: <8 x i32>,
      reuses_a: const i1, reuses_b: const i1, saturate: const i1
    effect: pure
    varies: true
    lower: |
      let modifiers = wmma_modifiers(a_is_signed, b_is_signed, 0, reuses_a, reuses_b);
      v_wmma_i32_16x16x64_iu8(..matrix_operands(a, b, c), ..modifiers, clamp: saturate)
