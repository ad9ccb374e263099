//! A toolchain and a fast, checking CPU simulator for AMD GPU kernels.
