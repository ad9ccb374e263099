//! Dispatches and schedules AMD GPU kernels on the CPU.
