code: gfx1010-360.s
kernel: program_360
grid: [1]
block: [80]
args:
  - {buffer: in, load: input.npy}
  - {buffer: out, zeros: [1760], dtype: uint8, expect: gfx1010-360.npy}
