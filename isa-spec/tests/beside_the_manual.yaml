# What the blocks of docs/internals/spec-language.md use and do not show.

targets:
  gfx950: {generation: gfx9, means: CDNA 4., features: [agprs, allocated_sgprs, lds_loads, wait_states, wave64]}
features:
  agprs: There are accumulation registers.
  allocated_sgprs: A kernel says how many scalar registers it needs.
  dual_issue: Two vector instructions can be issued as a pair.
  lds_loads: A load can go to LDS.
  split_counters: Loads, stores and LDS have a counter each.
  temporal_hints: A cache policy is a scope and a hint.
  wait_states: Software must put no-ops between dependent instructions.
  wave64: Waves can have 64 lanes.
parameters:
  compute_units: {value: 1, means: How many there are.}
  elf_machine: {value: 0, means: The target's number in a code object.}
classes:
  vgpr: [vgpr]
  scalar_register: [sgpr]
syntaxes:
  decimal: A number.
  flag: A name.
traits:
  atomic: It reads and writes memory in one step.
  clamp: An integer result can saturate.
groups:
  lane_memory: unit.vector_memory
  plain_vector_alu: vop2
  xdl: unit.matrix
formats:
  flat: {include: [global], fixed: {15..14: 0}}
  vop2:
    per_lane: true
    size: 32
    fixed: {31: 0}
    fields: {op: 30..25}
    ignored: [8]
    operands:
      d: {class: vgpr, field: 24..17}
      a: {class: vgpr, field: 7..0}
      b: {class: vgpr, field: 16..9}
instructions:
  - format: vop2
    sig: "d: u32 <- a: u32"
    ops:
      v_readlane_b32: {op: 0x3e}
      v_readfirstlane_b32: {op: 0x3f}
