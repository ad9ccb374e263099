//! Why a module was refused, and where.

use wavesmith_assembler::suggestion::foreign_character;
use wavesmith_assembler::{Diagnostic, Severity};

/// A range of bytes in the IR text.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Span {
    pub start: usize,
    pub end: usize,
}

/// IR that is malformed, or outside the subset that can be lowered.
#[derive(Debug, Clone)]
pub struct Error {
    pub span: Span,
    pub message: String,
    /// What to write instead.
    pub help: Option<String>,
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    pub fn new(span: Span, message: impl Into<String>) -> Self {
        Self { span, message: message.into(), help: None }
    }

    pub fn with_help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    /// With its line of `source`, the text of `file`.
    pub fn locate(self, file: &str, source: &str) -> Diagnostic {
        let before = &source[..self.span.start];
        let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
        let text = source[line_start..].lines().next().unwrap_or_default();
        let column = |offset: usize| (offset - line_start).min(text.len());
        Diagnostic {
            severity: Severity::Error,
            file: file.to_owned(),
            line: before.matches('\n').count() as u32 + 1,
            text: text.to_owned(),
            span: column(self.span.start)..column(self.span.end),
            message: self.message,
            hint: self.help.or_else(|| foreign_character(text.split(';').next()?)),
            notes: Vec::new(),
        }
    }
}
