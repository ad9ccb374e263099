code: gfx90a-240.s
kernel: program_240
grid: [1]
block: [80]
args:
  - {buffer: in, load: input.npy}
  - {buffer: out, zeros: [480], dtype: uint8, expect: gfx90a-240.npy}
