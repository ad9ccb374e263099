//! Wave state and the primitives that generated instruction code runs on.
