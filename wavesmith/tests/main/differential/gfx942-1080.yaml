code: gfx942-1080.s
kernel: program_1080
grid: [1]
block: [80]
args:
  - {buffer: in, load: input.npy}
  - {buffer: out, zeros: [1280], dtype: uint8, expect: gfx942-1080.npy}
