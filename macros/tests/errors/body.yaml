instructions:
  - format: vop3
    on: gfx942
    ops:
      v_mean_f32:
        op: 0x2f0
        sig: "d: f32 <- a: f32, b: f32"
        does: |
          let sum = a + b;
          d = summ * 0.5
