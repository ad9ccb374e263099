code: gfx1010-1440.s
kernel: program_1440
grid: [1]
block: [80]
args:
  - {buffer: in, load: input.npy}
  - {buffer: out, zeros: [1600], dtype: uint8, expect: gfx1010-1440.npy}
