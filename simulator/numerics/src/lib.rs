//! Floating-point arithmetic and number formats as AMD GPUs have them.
