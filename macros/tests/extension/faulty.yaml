# It is free of mistakes that a compiler can see, and each entry fails its conformance test.

instructions:
  - format: vop3
    on: gfx942
    sig: "d: u32 <- a: u32, b: u32"
    ops:
      v_wrong_sum: {op: 0x2f0, does: d = a - b, examples: ["a = 3, b = 1 -> d = 4"]}
      v_silent: {op: 0x2f1}
  - format: global
    on: gfx942
    ops:
      global_load_too_much: {op: 0x7f, sig: "d: u32x8 <-", does: "d = load(u32x8, global_address(u32x8))"}

intrinsics:
  llvm.amdgcn.misnamed:
    sig: "i32 <- a: i32"
    lower: 'refuse("not yet", "wait for a later release")'
