code: gfx90a-1040.s
kernel: program_1040
grid: [1]
block: [80]
args:
  - {buffer: in, load: input.npy}
  - {buffer: out, zeros: [1440], dtype: uint8, expect: gfx90a-1040.npy}
