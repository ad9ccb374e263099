# The targets, and the features and parameters that concern every kind of instruction.
# A feature that concerns one topic is declared in that topic's file.

generations: [gfx9, gfx10, gfx12]

targets:
  gfx90a:  {generation: gfx9,  means: "CDNA 2: Instinct MI200."}
  gfx942:  {generation: gfx9,  means: "CDNA 3: Instinct MI300."}
  gfx950:  {generation: gfx9,  means: "CDNA 4: Instinct MI350."}
  gfx1010: {generation: gfx10, means: "RDNA 1: Radeon RX 5700."}
  gfx1030: {generation: gfx10, means: "RDNA 2: Radeon RX 6800."}
  gfx1250: {generation: gfx12, means: "CDNA 5."}

features:
  wave32:        {on: gfx10+, means: Waves can have 32 lanes.}
  wave64:        {on: gfx9 or gfx10, means: Waves can have 64 lanes.}
  agprs:         {on: gfx9, means: There is a file of accumulation registers.}
  aligned_vgprs: {on: gfx9 or gfx1250, means: A group of vector registers starts at an even number.}
  true16:        {on: gfx12, means: A 16-bit operand can be either half of a vector register.}
  literal64:     {on: gfx1250, means: A 32-bit instruction can be followed by a 64-bit literal.}
  xnack:         {on: not gfx1030, means: Memory accesses can be replayed after a page fault.}
  sramecc:       {on: gfx9 or gfx1250, means: Error correction of on-chip memory can be turned on.}
  cumode:        {on: gfx10+, means: A workgroup can be kept on one compute unit.}
  tgsplit:       {on: gfx9, means: A workgroup can be split over compute units.}

parameters:
  sgprs: {value: {gfx9: 102, gfx10+: 106}, means: How many numbered scalar registers there are.}
  vgprs: {value: {gfx1250: 1024, else: 256}, means: How many VGPRs a wave can have.}
  constant_bus: {value: {gfx9: 1, gfx10+: 2}, means: How many scalar values a vector ALU instruction can read.}
  elf_machine:
    value: {gfx90a: 0x3f, gfx942: 0x4c, gfx950: 0x4f, gfx1010: 0x33, gfx1030: 0x36, gfx1250: 0x49}
    means: The low byte of a code object's `e_flags`.
