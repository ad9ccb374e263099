formats:
  other:
    size: 32
    fields: {op: 31..24}
    operands: {d: {class: vgpr, field: 0..7}}
    modifiers: {glc: {field: 32}, slc: {field: opp}}
    fixed: {9..8: 4}
instructions:
  - {format: other, sig: "d: u32 <-", ops: {clear: {op: 1}}}
