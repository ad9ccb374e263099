code: gfx90a-1320.s
kernel: program_1320
grid: [1]
block: [80]
args:
  - {buffer: in, load: input.npy}
  - {buffer: out, zeros: [1920], dtype: uint8, expect: gfx90a-1320.npy}
