# Another file of one extension, which states no version. It uses an instruction of version-1.yaml.

instructions:
  - format: global
    on: async_copies
    with: [asynchronous]
    ops:
      global_load_async_to_lds_b16: {op: 121, sig: "<- vlds: u32", does: "async_load_to_lds(u16, global_address(u16))"}

intrinsics:
  llvm.amdgcn.halve:
    sig: "float <- a: float"
    effect: pure
    lower: v_mean_f32(a, 0)
