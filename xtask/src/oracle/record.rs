//! The recorded answers: a file for each file of the spec, and in it a section for each entry.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::fs;
use std::path::Path;

use anyhow::Result;
use wavesmith_isa_spec::Spec;

const HEADER: &str = "# What llvm-mc 22 answered to `cargo xtask oracle`. Do not edit.\n";

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fact {
    /// Each gives the other.
    Encodes {
        text: String,
        bytes: Vec<u8>,
    },
    Refuses {
        text: String,
    },
    /// No instruction of this shape came back from llvm-mc unchanged.
    Unconfirmed {
        shape: String,
    },
}

pub(super) struct Records<'a> {
    spec: &'a Spec,
    /// For each operation, its facts and the machines on which they hold.
    facts: Vec<BTreeMap<Fact, Vec<String>>>,
}

impl<'a> Records<'a> {
    pub fn new(spec: &'a Spec) -> Self {
        Records { spec, facts: spec.operations.iter().map(|_| BTreeMap::new()).collect() }
    }

    pub fn add(&mut self, operation: usize, fact: Fact, machine: String) {
        let machines = self.facts[operation].entry(fact).or_default();
        if !machines.contains(&machine) {
            machines.push(machine);
        }
    }

    /// The texts that were recorded for other targets only, each with its operation. The shortest come first.
    pub fn lines_foreign_to(&self, target: &str) -> impl Iterator<Item = (usize, String)> {
        self.facts.iter().enumerate().flat_map(move |(operation, facts)| {
            let is_foreign = |machine: &String| machine != target && !machine.contains('+');
            let mut texts = Vec::from_iter(facts.iter().filter_map(|(fact, machines)| match fact {
                Fact::Encodes { text, .. } if machines.iter().all(is_foreign) => Some(text.clone()),
                _ => None,
            }));
            texts.sort_by_key(String::len);
            texts.into_iter().map(move |text| (operation, text))
        })
    }

    /// Replaces the folder's contents.
    pub fn write(&self, folder: &Path) -> Result<()> {
        let mut files: BTreeMap<&str, String> = BTreeMap::new();
        for (operation, facts) in self.spec.operations.iter().zip(&self.facts) {
            let out = files.entry(&operation.file).or_insert_with(|| HEADER.to_owned());
            writeln!(out, "\n[{}]", operation.name)?;
            for (fact, machines) in facts {
                let (verdict, text) = match fact {
                    Fact::Encodes { text, bytes } => (bytes.iter().map(|byte| format!("{byte:02x}")).collect(), text),
                    Fact::Refuses { text } => ("refused".to_owned(), text),
                    Fact::Unconfirmed { shape } => ("unconfirmed".to_owned(), shape),
                };
                writeln!(out, "{} {verdict} {text}", machines.join(","))?;
            }
        }
        if folder.exists() {
            fs::remove_dir_all(folder)?;
        }
        fs::create_dir_all(folder)?;
        Ok(files.into_iter().try_for_each(|(name, text)| fs::write(folder.join(format!("{name}.txt")), text))?)
    }
}
