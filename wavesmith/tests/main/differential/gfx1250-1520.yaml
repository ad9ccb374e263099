code: gfx1250-1520.s
kernel: program_1520
grid: [1]
block: [80]
args:
  - {buffer: in, load: input.npy}
  - {buffer: out, zeros: [1280], dtype: uint8, expect: gfx1250-1520.npy}
