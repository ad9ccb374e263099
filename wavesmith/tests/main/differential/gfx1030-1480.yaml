code: gfx1030-1480.s
kernel: program_1480
grid: [1]
block: [80]
args:
  - {buffer: in, load: input.npy}
  - {buffer: out, zeros: [4000], dtype: uint8, expect: gfx1030-1480.npy}
