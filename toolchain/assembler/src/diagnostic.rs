//! Faults with their place in a file, and how they are shown.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

/// Nobody reads more than these, and drawing one takes as long as assembling 200 lines.
pub(crate) const MOST_SHOWN_IN_FULL: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Error,
    Warning,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub severity: Severity,
    pub file: String,
    /// Counted from 1. It is 0 for a fault of the whole file.
    pub line: u32,
    /// That line, with macro arguments filled in.
    pub text: String,
    /// The bytes of `text` that are at fault.
    pub span: Range<usize>,
    pub message: String,
    pub hint: Option<String>,
    /// The macro calls and `.include`s that led to the line, innermost first.
    pub notes: Vec<String>,
}

/// Everything that is wrong with a file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Diagnostics(pub Vec<Diagnostic>);

impl Diagnostic {
    /// An error that belongs to no line.
    pub(crate) fn of_file(file: &str, message: impl ToString) -> Self {
        Self {
            severity: Severity::Error,
            file: file.to_owned(),
            line: 0,
            text: String::new(),
            span: 0..0,
            message: message.to_string(),
            hint: None,
            notes: Vec::new(),
        }
    }

    fn brief(&self) -> String {
        let severity = if self.severity == Severity::Error { "error" } else { "warning" };
        let line = if self.line == 0 { String::new() } else { format!(":{}", self.line) };
        format!("{severity}: {}{line}: {}", self.file, self.message).replace(char::is_control, "\u{fffd}")
    }

    /// Shows it as rustc would.
    pub fn render(&self, renderer: &Renderer) -> String {
        let level = if self.severity == Severity::Error { Level::ERROR } else { Level::WARNING };
        let group = if self.line == 0 {
            Group::with_title(level.primary_title(format!("{}: {}", self.file, self.message)))
        } else {
            let span = self.text.floor_char_boundary(self.span.start)..self.text.ceil_char_boundary(self.span.end);
            let snippet = Snippet::source(&self.text).path(&self.file).line_start(self.line as usize);
            level.primary_title(&self.message).element(snippet.annotation(AnnotationKind::Primary.span(span)))
        };
        let notes = self.notes.iter().map(|note| Level::NOTE.message(note));
        renderer.render(&[group.elements(notes).elements(self.hint.iter().map(|hint| Level::HELP.message(hint)))])
    }
}

impl Diagnostics {
    pub fn has_errors(&self) -> bool {
        self.0.iter().any(|diagnostic| diagnostic.severity == Severity::Error)
    }

    /// Shows the first ones with their lines, and the rest in a line each.
    pub fn render(&self, renderer: &Renderer) -> String {
        let (shown, named) = self.0.split_at(self.0.len().min(MOST_SHOWN_IN_FULL));
        let mut parts: Vec<String> = shown.iter().map(|diagnostic| diagnostic.render(renderer)).collect();
        if !named.is_empty() {
            parts.push(named.iter().map(Diagnostic::brief).collect::<Vec<_>>().join("\n"));
        }
        parts.join("\n\n")
    }
}

impl From<Diagnostic> for Diagnostics {
    fn from(diagnostic: Diagnostic) -> Self {
        Self(vec![diagnostic])
    }
}

impl fmt::Display for Diagnostics {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.render(&Renderer::plain()))
    }
}

impl std::error::Error for Diagnostics {}
