code: gfx1010-920.s
kernel: program_920
grid: [1]
block: [80]
args:
  - {buffer: in, load: input.npy}
  - {buffer: out, zeros: [240], dtype: uint8, expect: gfx1010-920.npy}
