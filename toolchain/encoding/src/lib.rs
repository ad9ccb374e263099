//! Table-driven encoder and decoder of AMD GPU instructions.
