//! Generates tables and interpreter code from wavesmith's spec.
