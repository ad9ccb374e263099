instructions:
  - format: unary
    sig: "d: u32 <- a: u32"
    ops:
      invert: &shared {op: 3}
      negate: *shared
