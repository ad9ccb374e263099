code: gfx1250-200.s
kernel: program_200
grid: [1]
block: [80]
args:
  - {buffer: in, load: input.npy}
  - {buffer: out, zeros: [2240], dtype: uint8, expect: gfx1250-200.npy}
