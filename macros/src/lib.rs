//! Procedural macros checked against wavesmith's spec.
