code: gfx1250-481.s
kernel: program_481
grid: [1]
block: [80]
args:
  - {buffer: in, load: input.npy}
  - {buffer: out, zeros: [960], dtype: uint8, expect: gfx1250-481.npy}
