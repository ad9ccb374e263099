code: gfx1030-680.s
kernel: program_680
grid: [1]
block: [80]
args:
  - {buffer: in, load: input.npy}
  - {buffer: out, zeros: [1200], dtype: uint8, expect: gfx1030-680.npy}
