code: gfx1030-440.s
kernel: program_440
grid: [1]
block: [80]
args:
  - {buffer: in, load: input.npy}
  - {buffer: out, zeros: [1920], dtype: uint8, expect: gfx1030-440.npy}
