code: gfx942-281.s
kernel: program_281
grid: [1]
block: [80]
args:
  - {buffer: in, load: input.npy}
  - {buffer: out, zeros: [1600], dtype: uint8, expect: gfx942-281.npy}
