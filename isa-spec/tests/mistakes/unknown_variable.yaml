instructions:
  - format: unary
    sig: "d: u32 <- a: u32"
    ops:
      invert_$N: {op: 3, each: {M: [1]}}
