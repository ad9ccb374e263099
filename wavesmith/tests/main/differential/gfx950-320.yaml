code: gfx950-320.s
kernel: program_320
grid: [1]
block: [80]
args:
  - {buffer: in, load: input.npy}
  - {buffer: out, zeros: [1280], dtype: uint8, expect: gfx950-320.npy}
