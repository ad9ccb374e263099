//! Statics that are written once however often they are used.

use std::collections::BTreeMap;

use super::constant;

/// Items are named by their contents and sorted, so that a small change to the spec makes a small diff.
#[derive(Default)]
pub(super) struct Pool {
    definitions: BTreeMap<String, String>,
}

impl Pool {
    /// Adds `static NAME: ty = value`, and gives its name, which starts with `label`.
    pub fn add(&mut self, label: &str, ty: &str, value: &str) -> String {
        let definition = format!("{ty} = {value}");
        let mut hash = fnv1a(&definition) >> 16;
        loop {
            let name = format!("{}_{hash:04X}", constant(label));
            if *self.definitions.entry(name.clone()).or_insert_with(|| definition.clone()) == definition {
                return name;
            }
            hash += 1;
        }
    }

    pub fn text(&self) -> String {
        self.definitions.iter().map(|(name, definition)| format!("pub static {name}: {definition};\n")).collect()
    }
}

/// The standard library's hash may change between releases, and the output must not.
fn fnv1a(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
