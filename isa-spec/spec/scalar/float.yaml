# Floating-point arithmetic on the scalar unit.

features:
  scalar_floats: {on: gfx12, means: The scalar unit does floating-point arithmetic.}

instructions:
  - format: sop2
    on: scalar_floats
    sig: "d: $T <- a: $T, b: $T"
    each:
      - {T: f32, op: 64, fmac: 71, minimum: 79}
      - {T: f16, op: 73, fmac: 78, minimum: 81}
    ops:
      s_add_$T:     {op: $op}
      s_sub_$T:     {op: $op + 1}
      s_min_num_$T: {op: $op + 2, alias: s_min_$T}
      s_max_num_$T: {op: $op + 3, alias: s_max_$T}
      s_mul_$T:     {op: $op + 4}
      s_fmac_$T:    {op: $fmac, sig: "d: $T <- a: $T, b: $T, d"}
      s_minimum_$T: {op: $minimum}
      s_maximum_$T: {op: $minimum + 1}

  - format: sop2
    on: scalar_floats
    sig: "d: f32 <- a: f32, b: f32, c: f32"
    ops:
      s_fmaak_f32:
        op: 69
        encoding: {operands: {c: {is: literal, syntax: hex}}}
      s_fmamk_f32:
        op: 70
        encoding: {operands: {b: {is: literal, syntax: hex}, c: {class: scalar_source, field: 15..8}}}
      s_cvt_pk_rtz_f16_f32: {op: 72, sig: "d: f16x2 <- a: f32, b: f32"}

  - format: sop1
    on: scalar_floats
    each: {rounding: [ceil, floor, trunc, rndne]}
    ops:
      s_$rounding_f32: {op: 96 + $index, sig: "d: f32 <- a: f32"}
      s_$rounding_f16: {op: 107 + $index, sig: "d: f16 <- a: f16"}

  - format: sop1
    on: scalar_floats
    ops:
      s_cvt_f32_i32:    {op: 100, sig: "d: f32 <- a: i32"}
      s_cvt_f32_u32:    {op: 101, sig: "d: f32 <- a: u32"}
      s_cvt_i32_f32:    {op: 102, sig: "d: i32 <- a: f32"}
      s_cvt_u32_f32:    {op: 103, sig: "d: u32 <- a: f32"}
      s_cvt_f16_f32:    {op: 104, sig: "d: f16 <- a: f32"}
      s_cvt_f32_f16:    {op: 105, sig: "d: f32 <- a: f16"}
      s_cvt_hi_f32_f16: {op: 106, sig: "d: f32 <- a: f16x2"}

  - format: sopc
    on: scalar_floats
    each:
      - {relation: lt,  code: 1}
      - {relation: eq,  code: 2}
      - {relation: le,  code: 3}
      - {relation: gt,  code: 4}
      - {relation: lg,  code: 5}
      - {relation: ge,  code: 6}
      - {relation: o,   code: 7}
      - {relation: u,   code: 8}
      - {relation: nge, code: 9}
      - {relation: nlg, code: 10}
      - {relation: ngt, code: 11}
      - {relation: nle, code: 12}
      - {relation: neq, code: 13}
      - {relation: nlt, code: 14}
    ops:
      s_cmp_$relation_$T:
        each: {T: [f32, f16], base: [64, 80]}
        sig: "<- a: $T, b: $T"
        op: $base + $code
