code: gfx1030-160.s
kernel: program_160
grid: [1]
block: [80]
args:
  - {buffer: in, load: input.npy}
  - {buffer: out, zeros: [1440], dtype: uint8, expect: gfx1030-160.npy}
