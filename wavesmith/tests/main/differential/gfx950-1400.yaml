code: gfx950-1400.s
kernel: program_1400
grid: [1]
block: [80]
args:
  - {buffer: in, load: input.npy}
  - {buffer: out, zeros: [1440], dtype: uint8, expect: gfx950-1400.npy}
