# Float arithmetic. Nothing is fused unless the IR calls for it.

rules:
  - cases: |
      two_to_the(n) => 127 + n << 23;
      double_two_to_the(n) => long(1023 + n << 52);

      // These work on the bits, so they serve every format and leave a NaN's payload alone.
      sign_bit(a) => retype(1 << bits(a) - 1, integer(bits(a)));
      float_bits(a) => retype(a, integer(bits(a)));
      fneg(a) => retype(xor(float_bits(a), sign_bit(a)), a);
      fabs(a) => retype(and(float_bits(a), complement(sign_bit(a))), a);
      copysign(a, b) => or(float_bits(fabs(a)), and(float_bits(b), sign_bit(b)));

  - each: {type: [half, float, double], T: [f16, f32, f64]}
    cases: |
      fadd(a: $type, b) => v_add_$T(a, b);
      fmul(a: $type, b) => v_mul_$T(a, b);
      fma(a: $type, b, c) => v_fma_$T(a, b, c);
      floor(a: $type) => v_floor_$T(a);
      ceil(a: $type) => v_ceil_$T(a);
      round_to_zero(a: $type) => v_trunc_$T(a);
      round_to_even(a: $type) => v_rndne_$T(a);
      min_number(a: $type, b) => if has(v_min_num_$T) { v_min_num_$T(a, b) } else { v_min_$T(a, b) };
      max_number(a: $type, b) => if has(v_max_num_$T) { v_max_num_$T(a, b) } else { v_max_$T(a, b) };
      is_of_class(a: $type, classes) => v_cmp_class_$T(a, classes);

  - cases: |
      fsub(a: half, b) => v_sub_f16(a, b);
      fsub(a: float, b) => v_sub_f32(a, b);
      fsub(a: double, b) => v_add_f64(a, fneg(b));
      // Rounds twice, as in LLVM.
      fma(a: bfloat, b, c) => fptrunc(fma(single(a), single(b), single(c)), a);
      ldexp(a: float, n: i32) => v_ldexp_f32(a, n);
      ldexp(a: double, n: i32) => v_ldexp_f64(a, n);

  # A float has over twice the precision of the 16-bit formats, so rounding twice does these no harm.
  - each: {name: [fadd, fsub, fmul, fdiv, min_number, max_number]}
    cases: |
      $name(a: half | bfloat, b) => fptrunc($name(single(a), single(b)), a);
  - each: {name: [sqrt, floor, ceil, round_to_zero, round_to_even, round_away]}
    cases: |
      $name(a: half | bfloat) => fptrunc(as_float($name(single(a))), a);

  - each:
      name:     [oeq, ogt, oge, olt, ole, one, ord, ueq, ugt, uge, ult, ule, une, uno]
      relation: [eq,  gt,  ge,  lt,  le,  lg,  o,   nlg, nle, nlt, nge, ngt, neq, u]
    cases: |
      fcmp_$name(a: half, b) => v_cmp_$relation_f16(a, b);
      fcmp_$name(a: bfloat, b) => v_cmp_$relation_f32(single(a), single(b));
      fcmp_$name(a: float, b) => v_cmp_$relation_f32(a, b);
      fcmp_$name(a: double, b) => v_cmp_$relation_f64(a, b);

  # Correctly rounded. `v_div_scale` moves the operands away from the ends of the range, `v_div_fmas` undoes that, and
  # `v_div_fixup` handles zeros, infinities and NaNs.
  - cases: |
      fdiv(a: float, b) => {
        let a = vector(a);
        let b = vector(b);
        let divisor = v_div_scale_f32(b, b, a).d;
        let scaled = v_div_scale_f32(a, b, a);
        keep_denormals(3);
        let inverse = sharpen(v_rcp_f32(divisor), divisor, two_to_the(0));
        let rough = fmul(scaled.d, inverse);
        let quotient = fma(fma(fneg(divisor), rough, scaled.d), inverse, rough);
        let residue = fma(fneg(divisor), quotient, scaled.d);
        keep_denormals(0);
        mask_move({d: vcc(), a: scaled.cc});
        v_div_fixup_f32(v_div_fmas_f32(residue, inverse, quotient), b, a)
      }
      fdiv(a: double, b) => {
        let a = vector(a);
        let b = vector(b);
        let divisor = v_div_scale_f64(b, b, a).d;
        let scaled = v_div_scale_f64(a, b, a);
        let one = double_two_to_the(0);
        let inverse = sharpen(sharpen(v_rcp_f64(divisor), divisor, one), divisor, one);
        let quotient = fmul(scaled.d, inverse);
        let residue = fma(fneg(divisor), quotient, scaled.d);
        mask_move({d: vcc(), a: scaled.cc});
        v_div_fixup_f64(v_div_fmas_f64(residue, inverse, quotient), b, a)
      }
      // The residues may be denormal even where the operands and the result are not.
      keep_denormals(mode) => if setting("flushes_denormals") { set_mode(4, 2, mode) };
      sharpen(inverse, divisor, one) => fma(fma(fneg(divisor), inverse, one), inverse, inverse);

      // Correctly rounded. Small inputs are scaled up first. Class 0x260 is both zeros and positive infinity.
      sqrt(a: float) => {
        let is_small = fcmp_olt(a, two_to_the(-96));
        let scaled = ldexp(a, select(is_small, 32, 0));
        let near = v_sqrt_f32(scaled);
        let below = retype(add(float_bits(near), -1), a);
        let above = retype(add(float_bits(near), 1), a);
        let root = select(fcmp_ole(fma(fneg(below), near, scaled), 0), below, near);
        let root = select(fcmp_ogt(fma(fneg(above), near, scaled), 0), above, root);
        select(is_of_class(a, 0x260), a, ldexp(root, select(is_small, -16, 0)))
      }
      sqrt(a: double) => {
        let is_small = fcmp_olt(a, double_two_to_the(-767));
        let scaled = ldexp(a, select(is_small, 256, 0));
        let inverse = v_rsq_f64(scaled);
        let root = fmul(scaled, inverse);
        let half_inverse = fmul(inverse, double_two_to_the(-1));
        let error = fma(fneg(half_inverse), root, double_two_to_the(-1));
        let root = fma(root, error, root);
        let half_inverse = fma(half_inverse, error, half_inverse);
        let root = fma(fma(fneg(root), root, scaled), half_inverse, root);
        let root = fma(fma(fneg(root), root, scaled), half_inverse, root);
        select(is_of_class(a, 0x260), a, ldexp(root, select(is_small, -128, 0)))
      }

      // The instructions flush denormals, so those are scaled into the normal range. 0xc2fc0000 is -126.
      exp2(a: float) => {
        let is_small = fcmp_olt(a, 0xc2fc0000);
        ldexp(v_exp_f32(fadd(a, select(is_small, two_to_the(6), 0))), select(is_small, -64, 0))
      }
      log_base_2(a: float) => {
        let is_small = fcmp_olt(a, two_to_the(-126));
        fsub(v_log_f32(ldexp(a, select(is_small, 32, 0))), select(is_small, two_to_the(5), 0))
      }
      // log2(e) is 0x3fb8aa3b + 0x32a5705f. Beyond 128 either way, the result is infinite or zero.
      exp(a: float) => {
        let is_huge = fcmp_ogt(fabs(a), two_to_the(7));
        let a = select(is_huge, retype(copysign(two_to_the(7), a), a), a);
        let product = fmul(a, 0x3fb8aa3b);
        let lost = fma(a, 0x32a5705f, fma(a, 0x3fb8aa3b, fneg(product)));
        let whole = round_to_even(product);
        ldexp(v_exp_f32(fadd(fsub(product, whole), lost)), v_cvt_i32_f32(whole))
      }

      round_away(a: float) => away(a, two_to_the(-1), two_to_the(0));
      round_away(a: double) => away(a, double_two_to_the(-1), double_two_to_the(0));
      away(a, one_half, one) => {
        let whole = round_to_zero(a);
        let step = select(fcmp_oge(fabs(fsub(a, whole)), one_half), retype(one, a), retype(0, a));
        fadd(whole, copysign(step, a))
      }

  # A conversion takes a zero of the type to convert to.
  - cases: |
      single(a: half) => v_cvt_f32_f16(a);
      single(a: bfloat) => as_float(shl(low(a), 16));
      single(a: float) => a;

      fpext(a: half | bfloat, _: float) => single(a);
      fpext(a: half | bfloat | float, _: double) => v_cvt_f64_f32(single(a));
      fptrunc(a: double, _: float) => v_cvt_f32_f64(a);
      // Rounding to odd first keeps the second rounding right.
      fptrunc(a: double, to: half | bfloat) => {
        let near = v_cvt_f32_f64(a);
        let back = v_cvt_f64_f32(near);
        let step = select(fcmp_ogt(fabs(a), fabs(back)), 1, -1);
        let stays = or(fcmp_ueq(a, back), test_bit(near, 0));
        fptrunc(as_float(select(stays, near, add(low(near), step))), to)
      }
      fptrunc(a: float, _: half) => v_cvt_f16_f32(a);
      fptrunc(a: float, _: bfloat) => {
        let rounded = add(add(low(a), 0x7fff), and(lshr(low(a), 16), 1));
        lshr(select(fcmp_uno(a, a), or(low(a), 0x400000), rounded), 16)
      }

  - each: {S: [u, s], T: [u32, i32], extend: [unsigned, signed]}
    cases: |
      fpto$Si(a: half | bfloat | float, _: word) => v_cvt_$T_f32(single(a));
      fpto$Si(a: double, _: word) => v_cvt_$T_f64(a);
      fpto$Si(a: double, _: long) => {
        let whole = round_to_zero(a);
        let upper = floor(ldexp(whole, -32));
        join(v_cvt_u32_f64(fma(upper, fneg(double_two_to_the(32)), whole)), v_cvt_$T_f64(upper))
      }
      fpto$Si(a, to: long) => fpto$Si(v_cvt_f64_f32(single(a)), to);

      $Sitofp(a: i1 | word, _: float) => v_cvt_f32_$T($extend(a));
      $Sitofp(a: i1 | word, _: double) => v_cvt_f64_$T($extend(a));
      $Sitofp(a: i1 | word, to: bfloat) => fptrunc(v_cvt_f64_$T($extend(a)), to);
      $Sitofp(a, _: half) => v_cvt_f16_f32($Sitofp(a, as_float(0)));
      $Sitofp(a: long, _: double) => fadd(ldexp(v_cvt_f64_$T(high($extend(a))), 32), v_cvt_f64_u32(low(a)));

  # The top 32 significant bits, with the lowest of them set if any below is, round as the whole number does.
  - cases: |
      uitofp(a: long, _: float) => {
        let shift = leading_zeros(high(unsigned(a)));
        let normal = shl(unsigned(a), shift);
        ldexp(v_cvt_f32_u32(or(high(normal), umin(low(normal), 1))), sub(32, shift))
      }
      sitofp(a: long, to: float) => copysign(uitofp(abs(a), to), high(signed(a)));

intrinsics:
  llvm.$name:
    each: {name: [fabs, sqrt, floor, ceil, exp, exp2]}
    sig: "any <- a: half | bfloat | float | double"
    effect: elementwise
    lower: $name(a)
  llvm.$unary:
    each:
      unary: [trunc,         rint,          nearbyint,     roundeven,     round,      log2]
      rule:  [round_to_zero, round_to_even, round_to_even, round_to_even, round_away, log_base_2]
    sig: "any <- a: half | bfloat | float | double"
    effect: elementwise
    lower: $rule(a)
  llvm.$binary:
    each:
      binary: [copysign, ldexp, minnum,     maxnum,     minimumnum, maximumnum]
      rule:   [copysign, ldexp, min_number, max_number, min_number, max_number]
    sig: "any <- a: half | bfloat | float | double, b: any"
    effect: elementwise
    lower: $rule(a, b)
  llvm.$fused:
    each: {fused: [fma, fmuladd]}
    sig: "any <- a: any, b: any, c: any"
    effect: elementwise
    lower: fma(a, b, c)
  # A NaN in either operand gives a NaN. The instructions already order -0 below +0.
  llvm.$extreme:
    each: {extreme: [minimum, maximum], rule: [min_number, max_number]}
    sig: "any <- a: any, b: any"
    effect: elementwise
    lower: select(fcmp_uno(a, b), fadd(a, b), $rule(a, b))
  llvm.canonicalize: {sig: "any <- a: any", effect: elementwise, lower: "max_number(a, a)"}
  llvm.amdgcn.fmed3:
    builtin: __builtin_amdgcn_fmed3f
    sig: "float <- a: float, b: float, c: float"
    effect: pure
    lower: "if has(v_med3_num_f32) { v_med3_num_f32(a, b, c) } else { v_med3_f32(a, b, c) }"
    on: else
  llvm.amdgcn.cvt.pkrtz:
    builtin: true
    sig: "<2 x half> <- a: float, b: float"
    effect: pure
    lower: v_cvt_pk_rtz_f16_f32(a, b)
  llvm.amdgcn.fdot2:
    builtin: true
    sig: "float <- a: <2 x half>, b: <2 x half>, sum: float, saturate: const i1"
    effect: pure
    lower: "v_dot2_f32_f16(a, b, sum, clamp: saturate)"
  # 0x3f317218 is ln(2).
  llvm.log: {sig: "float <- a: float", effect: elementwise, lower: "fmul(log_base_2(a), 0x3f317218)"}
  llvm.is.fpclass: {sig: "i1 <- a: any, classes: const i32", effect: elementwise, lower: "is_of_class(a, classes)"}
  llvm.amdgcn.$name:
    each: {name: [rcp, rsq, sqrt, exp2, log, sin, cos, fract], op: [rcp, rsq, sqrt, exp, log, sin, cos, fract]}
    builtin: __builtin_amdgcn_$namef
    sig: "float <- a: float"
    effect: pure
    lower: v_$op_f32(a)
