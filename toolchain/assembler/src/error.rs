//! What is wrong with one statement.

use std::fmt;
use std::ops::Range;

/// A fault in a piece of text. It is boxed, so that the results of the parser's small steps stay in registers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SyntaxError(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    span: Range<usize>,
    message: String,
    hint: Option<String>,
}

impl SyntaxError {
    /// `span` counts bytes from the start of the text that the failing function was given.
    #[cold]
    pub fn new(span: Range<usize>, message: impl Into<String>) -> Self {
        Self(Box::new(Details { span, message: message.into(), hint: None }))
    }

    /// Adds what the user might do about it.
    pub fn with_hint(mut self, hint: impl Into<String>) -> Self {
        self.0.hint = Some(hint.into());
        self
    }

    pub(crate) fn with_optional_hint(mut self, hint: Option<String>) -> Self {
        self.0.hint = hint;
        self
    }

    /// Moves the span, for a caller that passed on its own text from byte `by`.
    pub fn shifted(mut self, by: usize) -> Self {
        self.0.span = self.0.span.start + by..self.0.span.end + by;
        self
    }

    pub fn span(&self) -> Range<usize> {
        self.0.span.clone()
    }

    pub fn message(&self) -> &str {
        &self.0.message
    }

    pub fn hint(&self) -> Option<&str> {
        self.0.hint.as_deref()
    }
}

impl fmt::Display for SyntaxError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.message())?;
        self.hint().map_or(Ok(()), |hint| write!(formatter, " ({hint})"))
    }
}

impl std::error::Error for SyntaxError {}
