code: gfx950-880.s
kernel: program_880
grid: [1]
block: [80]
args:
  - {buffer: in, load: input.npy}
  - {buffer: out, zeros: [880], dtype: uint8, expect: gfx950-880.npy}
