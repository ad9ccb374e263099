formats:
  other:
    size: 32
    fields: {op: 31..24}
    operands: {d: {class: vpgr, field: 7..0}}
    modifiers: {glc: {field: 8, syntax: flags}}
    checks: [bus]
instructions:
  - {format: other, sig: "d: u32 <-", ops: {clear: {op: 1}}}
