//! Encoding tables generated from wavesmith's spec.
