code: gfx1010-640.s
kernel: program_640
grid: [1]
block: [80]
args:
  - {buffer: in, load: input.npy}
  - {buffer: out, zeros: [1200], dtype: uint8, expect: gfx1010-640.npy}
