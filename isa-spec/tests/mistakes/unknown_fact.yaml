instructions:
  - format: unary
    sig: "d: u32 <- a: u32"
    ops:
      invert: {op: {secnd: 3}}
      negate: {op: 4, without: [clmap]}
