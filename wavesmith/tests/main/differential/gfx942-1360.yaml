code: gfx942-1360.s
kernel: program_1360
grid: [1]
block: [80]
args:
  - {buffer: in, load: input.npy}
  - {buffer: out, zeros: [1440], dtype: uint8, expect: gfx942-1360.npy}
