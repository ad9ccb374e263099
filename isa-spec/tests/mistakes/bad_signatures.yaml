instructions:
  - format: unary
    sig: "d: u32 <- a: u32"
    ops:
      invert: {op: 3, sig: "d: u33 <- a: u32"}
      negate: {op: 4, sig: "d: u32"}
      square: {op: 5, sig: "d: u32 <- a"}
