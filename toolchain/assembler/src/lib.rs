//! Assembler and disassembler for AMD GPUs.
