code: gfx90a-0.s
kernel: program_0
grid: [1]
block: [80]
args:
  - {buffer: in, load: input.npy}
  - {buffer: out, zeros: [1120], dtype: uint8, expect: gfx90a-0.npy}
