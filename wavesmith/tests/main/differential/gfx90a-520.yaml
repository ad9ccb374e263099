code: gfx90a-520.s
kernel: program_520
grid: [1]
block: [80]
args:
  - {buffer: in, load: input.npy}
  - {buffer: out, zeros: [2240], dtype: uint8, expect: gfx90a-520.npy}
