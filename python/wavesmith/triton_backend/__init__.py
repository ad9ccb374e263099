"""The plug-in for Triton: its own AMD compiler compiles, and the simulator stands in for the GPU.

Any version of Triton imports `compiler` and `driver` while it is itself half imported. So they rely on nothing but the
two base classes until `WAVESMITH_TARGET` is set and the version is known.
"""
