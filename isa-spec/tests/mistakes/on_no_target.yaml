instructions:
  - format: unary
    sig: "d: u32 <- a: u32"
    ops:
      invert: {op: {old: 3}, on: fast}
