instructions:
  - format: vop3
    on: gfx942
    ops:
      v_mean_f32: {op: 0x2f0, alias: v_average_f32, sig: "d: f32 <- a: f32, b: f32", does: d = (a + b) * 0.5}
