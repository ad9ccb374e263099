instructions:
  - format: unary
    sig: "d: u32 <- a: u32"
    ops:
      invert: {op: 3, alias: copy_f32}
