instructions:
  - format: unary
    sig: "d: u32 <- a: u32"
    ops:
      add: {op: 3, sig: "d: u32 <- a: u32, b: u32"}
