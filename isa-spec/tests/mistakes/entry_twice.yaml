instructions:
  - format: unary
    sig: "d: u32 <- a: u32"
    ops:
      copy_u32: {op: 3}
