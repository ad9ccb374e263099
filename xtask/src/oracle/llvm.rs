//! Runs llvm-mc on many lines at a time.

use std::collections::HashMap;
use std::io::{Seek, Write};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use super::Machine;

/// Lines in one run.
const BATCH: usize = 2000;

/// llvm-mc crashes on some input. A batch that crashes is split until it is this small, and then given up.
const SMALLEST_BATCH: usize = 16;

pub(super) struct Llvm<'a> {
    program: &'a Path,
    pub machine: Machine<'a>,
}

/// What comes of disassembling some bytes and assembling the text again.
pub(super) enum Answer {
    /// The same bytes and the same text.
    Same(String),
    Refused {
        text: String,
        message: String,
    },
    Other,
}

#[derive(Default)]
struct Output {
    /// Each instruction's text and encoding.
    listed: Vec<(String, Vec<u8>)>,
    /// By the index of the line.
    errors: HashMap<usize, String>,
}

impl<'a> Llvm<'a> {
    pub fn new(program: &'a Path, machine: Machine<'a>) -> Self {
        Llvm { program, machine }
    }

    /// The texts of those that are instructions, each with the bytes that LLVM would encode it as.
    pub fn disassemble(&self, codes: &[Vec<u8>]) -> Result<Vec<(String, Vec<u8>)>> {
        let line = |code: &Vec<u8>| {
            format!("[{}]", code.iter().map(|byte| format!("{byte:#04x}")).collect::<Vec<_>>().join(","))
        };
        Ok(self.run(&codes.iter().map(line).collect::<Vec<_>>(), &["--disassemble"])?.listed)
    }

    /// The error on each line, if it has one.
    pub fn errors(&self, texts: &[String]) -> Result<Vec<Option<String>>> {
        let mut errors = self.run(texts, &[])?.errors;
        Ok((0..texts.len()).map(|index| errors.remove(&index)).collect())
    }

    pub fn round_trips(&self, codes: &[Vec<u8>]) -> Result<Vec<Answer>> {
        // A comment marks an operand that the disassembler finds invalid.
        let (texts, encodings): (Vec<_>, Vec<_>) =
            self.disassemble(codes)?.into_iter().filter(|(text, _)| !text.contains("/*")).unzip();
        let index_of: HashMap<&[u8], usize> = encodings.iter().map(Vec::as_slice).zip(0..).collect();
        let assembled = self.run(&texts, &[])?;
        let bytes_of: HashMap<&str, &Vec<u8>> =
            assembled.listed.iter().map(|(text, bytes)| (text.as_str(), bytes)).collect();
        let answer = |code: &Vec<u8>| {
            let Some(&index) = index_of.get(code.as_slice()) else { return Answer::Other };
            let text = texts[index].clone();
            match assembled.errors.get(&index) {
                Some(message) => Answer::Refused { text, message: message.clone() },
                None if bytes_of.get(text.as_str()) == Some(&code) => Answer::Same(text),
                None => Answer::Other,
            }
        };
        Ok(codes.iter().map(answer).collect())
    }

    fn run(&self, lines: &[String], flags: &[&str]) -> Result<Output> {
        let mut output = Output::default();
        for (index, batch) in lines.chunks(BATCH).enumerate() {
            self.run_batch(batch, index * BATCH, flags, &mut output)?;
        }
        Ok(output)
    }

    fn run_batch(&self, lines: &[String], first: usize, flags: &[&str], output: &mut Output) -> Result<()> {
        let mut input = tempfile::tempfile()?;
        writeln!(input, "{}", lines.join("\n"))?;
        input.rewind()?;
        let finished = Command::new(self.program)
            .args(["-triple=amdgcn", "--show-encoding", &format!("-mcpu={}", self.machine.target.name)])
            .args(self.machine.feature.map(|feature| format!("-mattr=+{feature}")))
            .args(flags)
            .env("LLVM_DISABLE_SYMBOLIZATION", "1")
            .stdin(input)
            .output()
            .with_context(|| format!("cannot run {}", self.program.display()))?;
        if matches!(finished.status.code(), Some(0 | 1)) {
            output.listed.extend(String::from_utf8_lossy(&finished.stdout).lines().filter_map(listed));
            let errors = String::from_utf8_lossy(&finished.stderr);
            output.errors.extend(errors.lines().filter_map(error).map(|(line, message)| (first + line - 1, message)));
        } else if lines.len() > SMALLEST_BATCH {
            let (front, back) = lines.split_at(lines.len() / 2);
            self.run_batch(front, first, flags, output)?;
            self.run_batch(back, first + front.len(), flags, output)?;
        }
        Ok(())
    }
}

/// Reads `text ; encoding: [0x01,0x02]`.
fn listed(line: &str) -> Option<(String, Vec<u8>)> {
    let (text, bytes) = line.strip_suffix(']')?.split_once("; encoding: [")?;
    let byte = |byte: &str| u8::from_str_radix(byte.strip_prefix("0x")?, 16).ok();
    Some((text.trim().to_owned(), bytes.split(',').map(byte).collect::<Option<_>>()?))
}

/// Reads `<stdin>:12:3: error: message`.
fn error(line: &str) -> Option<(usize, String)> {
    let (place, message) = line.strip_prefix("<stdin>:")?.split_once(": error: ")?;
    Some((place.split(':').next()?.parse().ok()?, message.to_owned()))
}
