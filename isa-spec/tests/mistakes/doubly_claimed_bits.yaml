formats:
  other:
    size: 32
    fields: {op: 31..24}
    operands: {d: {class: vgpr, field: 7..0}}
    modifiers: {glc: {field: 7}}
instructions:
  - {format: other, sig: "d: u32 <-", ops: {clear: {op: 1}}}
