# Eight workgroups, in two clusters of four, filter 512 samples.
#
# The data are small whole numbers, so the sums are exact in any order. NumPy made them:
#   taps = (np.arange(64) % 7 - 3).astype("f4")
#   signal = (np.arange(575) ** 2 % 101).astype("f4")
#   expected = np.correlate(signal, taps)
code: filter.s
grid: [8]
block: [64]
cluster: [4]
args:
  - {buffer: taps, load: taps.npy}
  - {buffer: signal, load: signal.npy}
  - {buffer: out, zeros: [512], dtype: float32, expect: expected.npy}
