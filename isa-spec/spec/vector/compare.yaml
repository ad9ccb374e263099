# Compares. Each sets a bit of `cc` for every active lane and clears the others. `v_cmpx` also writes that mask to EXEC.
# The opcodes of one type are consecutive: `$base` is that of the compare that is always false.

instructions:
  - format: vopc
    sig: "cc: mask <- a: $T, b: $T"
    with: [$exec]
    each:
      - {X: "", exec: "", then: nothing, T: f16, base: {gfx9: 0x20, gfx10: 0xc8, gfx12: 0x00}}
      - {X: "", exec: "", then: nothing, T: f32, base: {gfx9: 0x40, gfx10: 0x00, gfx12: 0x10}}
      - {X: "", exec: "", then: nothing, T: f64, base: {gfx9: 0x60, gfx10+: 0x20}}
      - {X: x, exec: writes_exec, then: enable_cc(), T: f16, base: {gfx9: 0x30, gfx10: 0xd8, gfx12: 0x80}}
      - {X: x, exec: writes_exec, then: enable_cc(), T: f32, base: {gfx9: 0x50, gfx10: 0x10, gfx12: 0x90}}
      - {X: x, exec: writes_exec, then: enable_cc(), T: f64, base: {gfx9: 0x70, gfx10: 0x30, gfx12: 0xa0}}
    ops:
      v_cmp$X_f_$T:
        op: $base
        on: not gfx12
        does: cc = false; $then
      v_cmp$X_lt_$T:
        op: $base + 1
        does: cc = a < b; $then
      v_cmp$X_eq_$T:
        op: $base + 2
        does: cc = a == b; $then
      v_cmp$X_le_$T:
        op: $base + 3
        does: cc = a <= b; $then
      v_cmp$X_gt_$T:
        op: $base + 4
        does: cc = a > b; $then
      v_cmp$X_lg_$T:
        op: $base + 5
        does: cc = (a < b) | (a > b); $then
      v_cmp$X_ge_$T:
        op: $base + 6
        does: cc = a >= b; $then
      v_cmp$X_o_$T:
        op: $base + 7
        does: cc = (a == a) & (b == b); $then

  # The negations of those above, in reverse order. `$base` is the opcode of `u`.
  - format: vopc
    sig: "cc: mask <- a: $T, b: $T"
    with: [$exec]
    each:
      - {X: "", exec: "", then: nothing, T: f16, base: {gfx9: 0x28, gfx10: 0xe8, gfx12: 0x08}}
      - {X: "", exec: "", then: nothing, T: f32, base: {gfx9: 0x48, gfx10: 0x08, gfx12: 0x18}}
      - {X: "", exec: "", then: nothing, T: f64, base: {gfx9: 0x68, gfx10: 0x28, gfx12: 0x28}}
      - {X: x, exec: writes_exec, then: enable_cc(), T: f16, base: {gfx9: 0x38, gfx10: 0xf8, gfx12: 0x88}}
      - {X: x, exec: writes_exec, then: enable_cc(), T: f32, base: {gfx9: 0x58, gfx10: 0x18, gfx12: 0x98}}
      - {X: x, exec: writes_exec, then: enable_cc(), T: f64, base: {gfx9: 0x78, gfx10: 0x38, gfx12: 0xa8}}
    ops:
      v_cmp$X_u_$T:
        op: $base
        does: cc = (a != a) | (b != b); $then
      v_cmp$X_nge_$T:
        op: $base + 1
        does: cc = !(a >= b); $then
      v_cmp$X_nlg_$T:
        op: $base + 2
        does: cc = !((a < b) | (a > b)); $then
      v_cmp$X_ngt_$T:
        op: $base + 3
        does: cc = !(a > b); $then
      v_cmp$X_nle_$T:
        op: $base + 4
        does: cc = !(a <= b); $then
      v_cmp$X_neq_$T:
        op: $base + 5
        does: cc = a != b; $then
      v_cmp$X_nlt_$T:
        op: $base + 6
        does: cc = !(a < b); $then
      v_cmp$X_tru_$T:
        op: $base + 7
        on: not gfx12
        does: cc = true; $then

  - format: vopc
    sig: "cc: mask <- a: $T, b: $T"
    with: [$exec]
    each:
      - {X: "", exec: "", then: nothing, T: i16, base: {gfx9: 0xa0, gfx10: 0x88, gfx12: 0x30}}
      - {X: "", exec: "", then: nothing, T: u16, base: {not gfx12: 0xa8, gfx12: 0x38}}
      - {X: "", exec: "", then: nothing, T: i32, base: {gfx9: 0xc0, gfx10: 0x80, gfx12: 0x40}}
      - {X: "", exec: "", then: nothing, T: u32, base: {gfx9: 0xc8, gfx10: 0xc0, gfx12: 0x48}}
      - {X: "", exec: "", then: nothing, T: i64, base: {gfx9: 0xe0, gfx10: 0xa0, gfx12: 0x50}}
      - {X: "", exec: "", then: nothing, T: u64, base: {gfx9: 0xe8, gfx10: 0xe0, gfx12: 0x58}}
      - {X: x, exec: writes_exec, then: enable_cc(), T: i16, base: {gfx9 or gfx12: 0xb0, gfx10: 0x98}}
      - {X: x, exec: writes_exec, then: enable_cc(), T: u16, base: 0xb8}
      - {X: x, exec: writes_exec, then: enable_cc(), T: i32, base: {gfx9: 0xd0, gfx10: 0x90, gfx12: 0xc0}}
      - {X: x, exec: writes_exec, then: enable_cc(), T: u32, base: {gfx9: 0xd8, gfx10: 0xd0, gfx12: 0xc8}}
      - {X: x, exec: writes_exec, then: enable_cc(), T: i64, base: {gfx9: 0xf0, gfx10: 0xb0, gfx12: 0xd0}}
      - {X: x, exec: writes_exec, then: enable_cc(), T: u64, base: {gfx9: 0xf8, gfx10: 0xf0, gfx12: 0xd8}}
    ops:
      v_cmp$X_f_$T:
        op: $base
        on: gfx9 or (gfx10 and not a.b16)
        does: cc = false; $then
      v_cmp$X_lt_$T:
        op: $base + 1
        does: cc = a < b; $then
      v_cmp$X_eq_$T:
        op: $base + 2
        does: cc = a == b; $then
      v_cmp$X_le_$T:
        op: $base + 3
        does: cc = a <= b; $then
      v_cmp$X_gt_$T:
        op: $base + 4
        does: cc = b < a; $then
      v_cmp$X_ne_$T:
        op: $base + 5
        does: cc = a != b; $then
      v_cmp$X_ge_$T:
        op: $base + 6
        does: cc = b <= a; $then
      v_cmp$X_t_$T:
        op: $base + 7
        on: gfx9 or (gfx10 and not a.b16)
        does: cc = true; $then

  - format: vopc
    sig: "cc: mask <- a: $T, b: $B"
    with: [$exec, {gfx12 and a.f16: b.float}]
    without: [clamp]
    each:
      - {X: "", exec: "", then: nothing, T: f16, B: u16, base: {gfx9: 0x14, gfx10: 0x8f, gfx12: 0x7d}}
      - {X: "", exec: "", then: nothing, T: f32, B: u32, base: {gfx9: 0x10, gfx10: 0x88, gfx12: 0x7e}}
      - {X: "", exec: "", then: nothing, T: f64, B: u32, base: {gfx9: 0x12, gfx10: 0xa8, gfx12: 0x7f}}
      - {X: x, exec: writes_exec, then: enable_cc(), T: f16, B: u16, base: {gfx9: 0x15, gfx10: 0x9f, gfx12: 0xfd}}
      - {X: x, exec: writes_exec, then: enable_cc(), T: f32, B: u32, base: {gfx9: 0x11, gfx10: 0x98, gfx12: 0xfe}}
      - {X: x, exec: writes_exec, then: enable_cc(), T: f64, B: u32, base: {gfx9: 0x13, gfx10: 0xb8, gfx12: 0xff}}
    ops:
      v_cmp$X_class_$T:
        op: $base
        does: cc = (class_bit(a) & u32(b)) != 0; $then
