code: gfx942-800.s
kernel: program_800
grid: [1]
block: [80]
args:
  - {buffer: in, load: input.npy}
  - {buffer: out, zeros: [1200], dtype: uint8, expect: gfx942-800.npy}
