//! Links the command at a fixed address on Linux.
//!
//! The generated tables hold tens of thousands of pointers. In a position-independent executable the loader rewrites
//! them all at each start, which takes as long as running a small kernel. Libraries, the heap and the stacks still get
//! random addresses, and programs that use this crate as a library are linked as they choose.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let setting = |name: &str| env::var(format!("CARGO_CFG_TARGET_{name}")).unwrap_or_default();
    if setting("OS") == "linux" && setting("ENV") == "gnu" && !setting("FEATURE").contains("crt-static") {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
}
