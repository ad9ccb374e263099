//! Reads and writes AMD GPU code objects.
