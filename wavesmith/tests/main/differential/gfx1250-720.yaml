code: gfx1250-720.s
kernel: program_720
grid: [1]
block: [80]
args:
  - {buffer: in, load: input.npy}
  - {buffer: out, zeros: [560], dtype: uint8, expect: gfx1250-720.npy}
