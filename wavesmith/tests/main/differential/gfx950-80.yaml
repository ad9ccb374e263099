code: gfx950-80.s
kernel: program_80
grid: [1]
block: [80]
args:
  - {buffer: in, load: input.npy}
  - {buffer: out, zeros: [800], dtype: uint8, expect: gfx950-80.npy}
