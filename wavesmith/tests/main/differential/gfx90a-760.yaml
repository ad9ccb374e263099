code: gfx90a-760.s
kernel: program_760
grid: [1]
block: [80]
args:
  - {buffer: in, load: input.npy}
  - {buffer: out, zeros: [3120], dtype: uint8, expect: gfx90a-760.npy}
