formats:
  other: {include: other}
instructions:
  - {format: other, sig: "d: u32 <-", ops: {clear: {op: 1}}}
