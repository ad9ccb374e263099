//! Places in the spec's files, and the mistakes found at them.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

/// One file of the spec.
#[derive(Debug, PartialEq, Eq)]
pub struct SourceFile {
    pub name: String,
    pub text: String,
}

impl SourceFile {
    pub fn new(name: impl Into<String>, text: &str) -> Arc<SourceFile> {
        Arc::new(SourceFile { name: name.into(), text: text.trim_start_matches('\u{feff}').replace("\r\n", "\n") })
    }

    /// Whether it holds declarations of the DSL, and not YAML.
    pub(crate) fn is_prelude(&self) -> bool {
        self.name.ends_with(".dsl")
    }
}

/// A range of bytes in a file.
#[derive(Clone)]
pub struct Location {
    pub file: Arc<SourceFile>,
    pub range: Range<usize>,
}

impl Location {
    /// The first line, counted from 1.
    pub fn line(&self) -> usize {
        self.file.text[..self.range.start].matches('\n').count() + 1
    }

    fn text(&self) -> &str {
        &self.file.text[self.range.clone()]
    }
}

impl fmt::Debug for Location {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}:{}", self.file.name, self.line())
    }
}

/// A value, and where the spec gives it.
#[derive(Clone, Debug)]
pub struct Located<T> {
    pub value: T,
    pub location: Location,
}

impl Located<String> {
    /// Where a range of the text is in its file. In a line that a `$NAME` changed, that is the whole line.
    pub fn locate(&self, range: Range<usize>) -> Location {
        let start = self.value.floor_char_boundary(range.start.min(self.value.trim_end().len()));
        let before = &self.value[..start];
        let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
        let line = self.value[line_start..].lines().next().unwrap_or_default();
        let mut written = self.location.text().split_inclusive('\n');
        let skipped: usize = written.by_ref().take(before.matches('\n').count()).map(str::len).sum();
        let Some(written) = written.next() else { return self.location.clone() };
        let base = self.location.range.start + skipped;
        let indent = line.len() - line.trim_start().len();
        let range = match written.find(line.trim_start()) {
            Some(column) => {
                let place = |offset: usize| base + column + (offset - line_start).clamp(indent, line.len()) - indent;
                place(start)..place(self.value.floor_char_boundary(range.end).max(start))
            }
            None => base + written.len() - written.trim_start().len()..base + written.trim_end().len(),
        };
        Location { file: self.location.file.clone(), range }
    }
}

/// The mistakes of one run, in the order of the files. Only the first at each place is kept, since one mistake
/// shows on every target.
#[derive(Default)]
pub struct Diagnostics {
    found: RefCell<BTreeMap<(String, usize), Located<String>>>,
}

impl Diagnostics {
    pub fn error(&self, location: Location, message: impl Into<String>) {
        let key = (location.file.name.clone(), location.range.start);
        self.found.borrow_mut().entry(key).or_insert_with(|| Located { value: message.into(), location });
    }

    pub(crate) fn len(&self) -> usize {
        self.found.borrow().len()
    }

    pub fn is_empty(&self) -> bool {
        self.found.borrow().is_empty()
    }

    /// `value`, unless there were mistakes.
    pub fn finish<T>(self, value: T) -> Result<T, Diagnostics> {
        if self.is_empty() { Ok(value) } else { Err(self) }
    }

    /// Each mistake's place, and its message with the line that it is about.
    pub fn rendered(&self) -> Vec<(Location, String)> {
        let render = |Located { value: message, location }: &Located<String>| {
            let first_line = location.text().lines().next().unwrap_or_default();
            let span = location.range.start..location.range.start + first_line.len();
            let snippet = Snippet::source(&location.file.text)
                .path(&location.file.name)
                .annotation(AnnotationKind::Primary.span(span));
            (location.clone(), Renderer::plain().render(&[Level::ERROR.primary_title(message).element(snippet)]))
        };
        self.found.borrow().values().map(render).collect()
    }
}

impl fmt::Display for Diagnostics {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rendered().iter().try_for_each(|(_, text)| writeln!(out, "{text}"))
    }
}

impl fmt::Debug for Diagnostics {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

impl std::error::Error for Diagnostics {}

/// Says that `name` is not a known `kind`, and names the likeliest one meant.
pub(crate) fn unknown<'a>(kind: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let near = known.into_iter().map(|known| (strsim::damerau_levenshtein(name, known), known)).min();
    match near {
        Some((..=2, meant)) => format!("unknown {kind} `{name}`; did you mean `{meant}`?"),
        _ => format!("unknown {kind} `{name}`"),
    }
}
