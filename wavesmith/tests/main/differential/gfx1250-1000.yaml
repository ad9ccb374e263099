code: gfx1250-1000.s
kernel: program_1000
grid: [1]
block: [80]
args:
  - {buffer: in, load: input.npy}
  - {buffer: out, zeros: [1600], dtype: uint8, expect: gfx1250-1000.npy}
