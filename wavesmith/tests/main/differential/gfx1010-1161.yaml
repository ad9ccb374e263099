code: gfx1010-1161.s
kernel: program_1161
grid: [1]
block: [80]
args:
  - {buffer: in, load: input.npy}
  - {buffer: out, zeros: [1440], dtype: uint8, expect: gfx1010-1161.npy}
