//! Interpreter code generated from wavesmith's spec.
