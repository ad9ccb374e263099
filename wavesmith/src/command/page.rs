//! Plain text in titled sections, with aligned tables.

use std::fmt::{Display, Write};

#[derive(Default)]
pub struct Page {
    text: String,
    /// It is written with the first line under it, so an empty section leaves nothing behind.
    heading: Option<String>,
}

impl Page {
    pub fn title(&mut self, title: impl Display) {
        self.heading = None;
        let gap = if self.text.is_empty() { "" } else { "\n" };
        _ = writeln!(self.text, "{gap}{title}");
    }

    pub fn section(&mut self, heading: impl Display) -> &mut Self {
        self.heading = Some(heading.to_string());
        self
    }

    /// Indents each line of `text`.
    pub fn lines(&mut self, text: impl AsRef<str>) {
        for line in text.as_ref().lines() {
            if let Some(heading) = self.heading.take() {
                self.title(heading);
            }
            _ = writeln!(self.text, "{}", format!("  {line}").trim_end());
        }
    }

    pub fn table<const N: usize>(&mut self, rows: impl IntoIterator<Item = [String; N]>) {
        let rows: Vec<_> = rows.into_iter().collect();
        let widths: [usize; N] =
            std::array::from_fn(|column| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0));
        for row in rows {
            let cells = row.iter().zip(widths).filter(|&(_, width)| width > 0);
            self.lines(cells.map(|(cell, width)| format!("{cell:width$}")).collect::<Vec<_>>().join("  "));
        }
    }

    pub fn finish(self) -> String {
        self.text
    }
}
