code: gfx950-600.s
kernel: program_600
grid: [1]
block: [80]
args:
  - {buffer: in, load: input.npy}
  - {buffer: out, zeros: [1600], dtype: uint8, expect: gfx950-600.npy}
