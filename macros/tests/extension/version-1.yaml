# Stands for the files that users have stored, so it is never edited. It uses each section that version 1 has.

version: 1

classes:
  low_scalars: [sgpr, m0]

traits:
  counts_down: It subtracts.

formats:
  counter:
    size: 32
    fixed: {31..26: 0b111111}
    fields: {op: 25..18}
    ignored: [9..7]
    operands:
      d: {class: low_scalars, field: 16..10}
      a: {class: low_scalars, field: 6..0}
    modifiers:
      twice: {field: 17, if: not counts_down}

instructions:
  - format: counter
    on: gfx942
    sig: "d: u32 <- a: u32"
    ops:
      s_next_u32: {op: 1, does: d = a + step(), examples: ["a = 4, twice = 1 -> d = 6"]}
      s_previous_u32: {op: 2, with: [counts_down], does: d = a - 1, examples: [a = 0 -> d = 0xffffffff]}
      s_secret_u32: {op: 3, unmodelled: Nobody knows what it does.}
      s_mirror_b32: {op: 4, same_as: s_brev_b32}

  - format: vop3
    on: gfx942
    each: [{T: f32, op: 0x2f0}, {T: f64, op: 0x2f1}]
    ops:
      v_mean_$T:
        alias: v_average_$T
        sig: "d: $T <- a: $T, b: $T"
        does: "d = mean(a, b)"
        examples: ["a = 1, b = 4 -> d = 2.5"]

intrinsics:
  llvm.amdgcn.mean:
    sig: "float <- a: float, b: float"
    effect: pure
    lower: v_mean_f32(a, b)
