code: gfx1250-1241.s
kernel: program_1241
grid: [1]
block: [80]
args:
  - {buffer: in, load: input.npy}
  - {buffer: out, zeros: [3200], dtype: uint8, expect: gfx1250-1241.npy}
