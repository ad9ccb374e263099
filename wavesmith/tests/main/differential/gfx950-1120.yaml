code: gfx950-1120.s
kernel: program_1120
grid: [1]
block: [80]
args:
  - {buffer: in, load: input.npy}
  - {buffer: out, zeros: [1920], dtype: uint8, expect: gfx950-1120.npy}
