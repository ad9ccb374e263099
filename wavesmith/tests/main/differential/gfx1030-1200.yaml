code: gfx1030-1200.s
kernel: program_1200
grid: [1]
block: [80]
args:
  - {buffer: in, load: input.npy}
  - {buffer: out, zeros: [2240], dtype: uint8, expect: gfx1030-1200.npy}
