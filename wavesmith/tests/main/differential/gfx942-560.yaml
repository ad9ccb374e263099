code: gfx942-560.s
kernel: program_560
grid: [1]
block: [80]
args:
  - {buffer: in, load: input.npy}
  - {buffer: out, zeros: [2240], dtype: uint8, expect: gfx942-560.npy}
