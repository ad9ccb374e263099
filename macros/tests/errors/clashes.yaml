instructions:
  - format: vop3
    on: gfx942
    sig: "d: f32 <- a: f32, b: f32"
    ops:
      v_rival_f32: {op: 0x2f0, does: d = a}
      v_huge_f32: {op: 0x1000, does: d = a}
