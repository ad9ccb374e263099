//! What the listing calls symbols and places.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fmt::Write;

use wavesmith_code_object::{Home, Object, Place, elf};

use crate::expression::{continues_name, starts_name};

pub(super) struct Names {
    /// Of each symbol, as it is written.
    spellings: Vec<String>,
    symbols: BTreeMap<Place, Vec<usize>>,
    /// For places that have no symbol.
    labels: BTreeMap<Place, String>,
    taken: HashSet<String>,
}

impl Names {
    pub fn new(object: &Object) -> Self {
        let mut names = Self {
            spellings: vec![String::new(); object.symbols.len()],
            symbols: BTreeMap::new(),
            labels: BTreeMap::new(),
            taken: object.sections.iter().map(|section| section.name.clone()).collect(),
        };
        // Local symbols of different files may share a name. An exported one keeps it.
        let mut order: Vec<usize> = (0..object.symbols.len()).collect();
        order.sort_by_key(|&index| object.symbols[index].binding == elf::STB_LOCAL);
        let mut repeats = HashMap::<&str, usize>::new();
        for index in order {
            let symbol = &object.symbols[index];
            let repeat = *repeats.entry(&symbol.name).and_modify(|count| *count += 1).or_default();
            let wanted = if repeat == 0 { symbol.name.clone() } else { format!("{}.{repeat}", symbol.name) };
            names.spellings[index] = spelling(&names.claim(plain(&wanted)));
            match symbol.home {
                Home::At(place) if place.offset <= object.sections[place.section].size() => {
                    names.symbols.entry(place).or_default().push(index);
                }
                _ => {}
            }
        }
        names
    }

    fn claim(&mut self, mut name: String) -> String {
        while !self.taken.insert(name.clone()) {
            name.push('_');
        }
        name
    }

    pub fn symbol(&self, index: usize) -> &str {
        &self.spellings[index]
    }

    pub fn label(&self, place: Place) -> Option<&str> {
        self.labels.get(&place).map(String::as_str)
    }

    /// The first label after `place` in its section.
    pub fn next_label(&self, place: Place) -> Option<u64> {
        let (next, _) = self.labels.range(Place { offset: place.offset + 1, ..place }..).next()?;
        (next.section == place.section).then_some(next.offset)
    }

    pub fn symbols_in(&self, section: usize) -> impl Iterator<Item = (u64, &[usize])> {
        let places = Place { section, offset: 0 }..=Place { section, offset: u64::MAX };
        self.symbols.range(places).map(|(place, symbols)| (place.offset, &symbols[..]))
    }

    /// A name for exactly `place`, where a line of the listing starts. A new label is called after its address.
    pub fn name_place(&mut self, object: &Object, place: Place) -> String {
        if let Some(symbols) = self.symbols.get(&place) {
            return self.spellings[symbols[0]].clone();
        }
        if !self.labels.contains_key(&place) {
            let address = if object.linked { object.address_of(place) } else { place.offset };
            let label = self.claim(if object.linked {
                format!(".L{address:x}")
            } else {
                format!(".L{}_{address:x}", place.section)
            });
            self.labels.insert(place, label);
        }
        self.labels[&place].clone()
    }

    /// The name of the last symbol at or before `place`, or of its section's start, and the distance from there.
    pub fn name_before(&mut self, object: &Object, place: Place) -> (String, i64) {
        let start = Place { offset: 0, ..place };
        let anchor = self.symbols.range(start..=place).next_back().map_or(start, |(&anchor, _)| anchor);
        (self.name_place(object, anchor), (place.offset - anchor.offset) as i64)
    }
}

/// Without the letters that even quotes cannot protect, and unlike a numbered label.
fn plain(name: &str) -> String {
    let name = name.replace(|letter: char| letter.is_control() || matches!(letter, '"' | '\\'), "_");
    if name.bytes().all(|byte| byte.is_ascii_digit()) || name == "." { format!("_{name}") } else { name }
}

/// A name in quotes, if it needs them.
pub(super) fn spelling(name: &str) -> String {
    let name = plain(name);
    if starts_name(name.as_bytes()[0]) && name.bytes().all(continues_name) { name } else { format!("\"{name}\"") }
}

/// A string in quotes, with escapes.
pub(super) fn quoted(bytes: &[u8]) -> String {
    let mut text = String::from('"');
    for &byte in bytes {
        match byte {
            b'"' | b'\\' => text.extend(['\\', byte.into()]),
            b'\n' => text.push_str("\\n"),
            b' '..=b'~' => text.push(byte.into()),
            _ => write!(text, "\\{byte:03o}").expect("a string takes any text"),
        }
    }
    text + "\""
}
