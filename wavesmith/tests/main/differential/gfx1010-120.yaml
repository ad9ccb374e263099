code: gfx1010-120.s
kernel: program_120
grid: [1]
block: [80]
args:
  - {buffer: in, load: input.npy}
  - {buffer: out, zeros: [560], dtype: uint8, expect: gfx1010-120.npy}
