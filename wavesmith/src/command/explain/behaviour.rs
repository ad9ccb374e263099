//! What an operation does, quoted from the spec.

use wavesmith_encoding::Op;

use super::{DESCRIPTIONS, Page};

pub fn describe(page: &mut Page, Op(number): Op) {
    let operation = &DESCRIPTIONS.operations[usize::from(number)];
    page.section(format!("Behaviour ({:?})", operation.location));
    if let Some(reason) = &operation.unmodelled {
        page.lines(format!("not modelled: {reason}"));
    }
    if let Some(does) = &operation.does {
        page.lines(&does.value);
        page.section("Where");
        called(&does.value).into_iter().filter_map(definition).for_each(|text| page.lines(text));
    }
    page.section("Examples");
    operation.examples.iter().for_each(|example| page.lines(&example.value));
}

/// The names that a body calls, each once.
fn called(body: &str) -> Vec<&str> {
    let mut names = Vec::new();
    for before in body.split_inclusive('(').filter_map(|piece| piece.strip_suffix('(')) {
        let name = before.rsplit(|letter: char| !letter.is_alphanumeric() && letter != '_').next().unwrap_or_default();
        if !name.is_empty() && !names.contains(&name) {
            names.push(name);
        }
    }
    names
}

/// The prelude's item of that name, with the comment above it.
fn definition(name: &str) -> Option<String> {
    let heads = ["fn", "proc", "action"].map(|keyword| format!("{keyword} {name}("));
    DESCRIPTIONS.prelude.iter().find_map(|file| {
        let lines: Vec<_> = file.text.lines().collect();
        let head = lines.iter().position(|line| heads.iter().any(|head| line.starts_with(head)))?;
        let comment = lines[..head].iter().rev().take_while(|line| line.starts_with("//")).count();
        let rest = lines[head + 1..].iter().take_while(|line| line.starts_with([' ', '}', ')'])).count();
        Some(lines[head - comment..=head + rest].join("\n"))
    })
}
