//! Development tasks of wavesmith.

fn main() {}
