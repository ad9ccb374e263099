# The formats of instructions that run once per wave on the scalar unit.

classes:
  scalar_register: [sgpr, m0, exec, null]
  scalar_source: [sgpr, m0, exec, null, special, inline, literal, {literal64: literal64}]
  scalar_source_without_literal: [sgpr, m0, exec, null, special, inline]

syntaxes:
  hex_bits: The field's bits in hexadecimal. The text may give them as a signed or an unsigned number.
  small_decimal: As `hex_bits`, but printed in decimal up to 64.
  constant: A literal that is printed like an inline constant where it equals one.

traits:
  register_source: The first source must be a register.

formats:
  sop1:
    size: 32
    fixed: {31..23: 0b101111101}
    fields: {op: 15..8}
    operands:
      d: {class: scalar_register, field: 22..16}
      a: {class: {register_source: scalar_register, else: scalar_source}, field: 7..0}
    where:
      a.f16 or a.f16x2: {operands: {a: {constants_as: u32}}}

  sop2:
    size: 32
    fixed: {31..30: 0b10}
    fields: {op: 29..23}
    operands:
      d: {class: scalar_register, field: 22..16}
      a: {class: scalar_source, field: 7..0}
      b: {class: scalar_source, field: 15..8}

  sopc:
    size: 32
    fixed: {31..23: 0b101111110}
    fields: {op: 22..16}
    operands:
      a: {class: scalar_source, field: 7..0}
      b: {class: scalar_source, field: 15..8}
    where:
      a.f16: {operands: {a: {constants_as: u16}, b: {constants_as: u16}}}

  sopk:
    size: 32
    fixed: {31..28: 0b1011}
    fields: {op: 27..23}
    operands:
      d: {class: scalar_register, field: 22..16}
      a: {class: scalar_register, field: 22..16}
      simm: {field: {simm.i16: signed 15..0, else: 15..0}, syntax: hex_bits}
      target: {field: signed 15..0, syntax: branch}

  sopp:
    size: 32
    fixed: {31..23: 0b101111111}
    fields: {op: 22..16}
    operands:
      simm: {field: {simm.i16: signed 15..0, else: 15..0}, syntax: small_decimal}
      target: {field: signed 15..0, syntax: branch}
