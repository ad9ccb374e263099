//! Standard output and standard error: colour, and readers that go away.

use std::io::{self, Write};

use annotate_snippets::{Group, Level, Renderer};
use anstream::stream::RawStream;
use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, Result};

/// Writes to standard output, in one system call where it can, so hand it large pieces.
///
/// A reader that has gone away, as `head` does, is no error, and leaves the exit status alone.
pub fn print(bytes: impl AsRef<[u8]>) -> Result<()> {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(bytes.as_ref()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result.context("cannot write to standard output"),
    }
}

/// Writes lines to standard error.
pub fn print_diagnostic(text: &str) {
    // There is nowhere left to report a failure to.
    let _ = io::stderr().write_all(format!("{text}\n").as_bytes());
}

pub fn print_error(error: &anyhow::Error) {
    let report = [Group::with_title(Level::ERROR.primary_title(format!("{error:#}")))];
    print_diagnostic(&renderer(&io::stderr()).render(&report));
}

/// Renders in colour if `stream` is a terminal and `NO_COLOR` is not set.
pub fn renderer(stream: &impl RawStream) -> Renderer {
    match AutoStream::choice(stream) {
        ColorChoice::Never => Renderer::plain(),
        _ => Renderer::styled(),
    }
}
