instructions:
  - format: unary
    sig: "d: u32 <- a: u32"
    ops:
      invert_$N: {each: {N: [1, 2], op: [3]}}
