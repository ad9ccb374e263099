code: gfx942-40.s
kernel: program_40
grid: [1]
block: [80]
args:
  - {buffer: in, load: input.npy}
  - {buffer: out, zeros: [1520], dtype: uint8, expect: gfx942-40.npy}
