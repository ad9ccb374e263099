//! Splits text into lines without their comments.

use std::borrow::Cow;

use memchr::{memchr, memchr2, memchr3};

/// A statement's text, from the start of its line, so that columns count as in an editor.
pub(super) struct Line<'a> {
    pub number: u32,
    /// Where it starts in the whole text.
    pub start: usize,
    /// A `/* */` comment is replaced by blanks, and joins the lines that it spans.
    pub code: Cow<'a, str>,
    pub has_open_comment: bool,
}

pub(super) struct Lines<'a> {
    text: &'a str,
    position: usize,
    number: u32,
}

/// Removes a byte-order mark, and makes every line end with `\n` alone.
pub(super) fn normalize(text: &str) -> Cow<'_, str> {
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    match memchr(b'\r', text.as_bytes()) {
        Some(_) => text.replace("\r\n", "\n").replace('\r', "\n").into(),
        None => text.into(),
    }
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str, first_number: u32) -> Self {
        Self { text, position: 0, number: first_number }
    }

    /// Where the next line starts, and its number.
    pub fn mark(&self) -> (usize, u32) {
        (self.position.min(self.text.len()), self.number)
    }

    /// The text from a mark up to the start of `line`, comments included.
    pub fn between(&self, mark: usize, line: &Line) -> &'a str {
        &self.text[mark..line.start]
    }

    fn end_of_line(&self, from: usize) -> usize {
        memchr(b'\n', &self.text.as_bytes()[from..]).map_or(self.text.len(), |length| from + length)
    }

    /// Reads a line that may have quotes or block comments, and moves past it.
    fn careful_line(&mut self, start: usize) -> (Cow<'a, str>, bool) {
        let bytes = self.text.as_bytes();
        let (mut code, mut copied, mut at, mut is_open) = (String::new(), start, start, false);
        loop {
            at += match bytes[at..] {
                [] | [b'\n' | b';', ..] | [b'/', b'/', ..] => break,
                [b'"' | b'\'', ..] => quoted_length(&bytes[at..]),
                // After a quote that is never closed, each of these would start another search to the end of the line.
                [b'\\', b'"' | b'\'', ..] => 2,
                [b'/', b'*', ..] => {
                    let length = self.text[at + 2..].find("*/").map(|inside| inside + 4);
                    let comment = &self.text[at..length.map_or(bytes.len(), |length| at + length)];
                    is_open = length.is_none();
                    self.number += comment.matches('\n').count() as u32;
                    code.push_str(&self.text[copied..at]);
                    code.extend(comment.chars().take_while(|&letter| letter != '\n').map(|_| ' '));
                    copied = at + comment.len();
                    comment.len()
                }
                _ => 1,
            };
        }
        self.position = self.end_of_line(at) + 1;
        let rest = &self.text[copied..at];
        (if copied == start { rest.into() } else { (code + rest).into() }, is_open)
    }
}

/// The length of the quotation that `text` starts with, or 1 if it does not end on its line.
pub(super) fn quoted_length(text: &[u8]) -> usize {
    let mut at = 1;
    loop {
        at += match text.get(at..).unwrap_or_default() {
            [] | [b'\n', ..] | [b'\\', b'\n', ..] => return 1,
            [b'\\', ..] => 2,
            [byte, ..] if *byte == text[0] => return at + 1,
            _ => 1,
        };
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    #[inline]
    fn next(&mut self) -> Option<Line<'a>> {
        let (start, number) = (self.position, self.number);
        let rest = self.text.as_bytes().get(start..).filter(|rest| !rest.is_empty())?;
        self.number += 1;
        let length = memchr3(b'\n', b';', b'/', rest).unwrap_or(rest.len());
        let plain = &self.text[start..start + length];
        let (code, has_open_comment) = match rest.get(length) {
            None | Some(b'\n') => {
                self.position = start + length + 1;
                (plain.into(), false)
            }
            Some(&next)
                if plain.trim_ascii_start().starts_with('#')
                    || next == b';' && memchr2(b'"', b'\'', plain.as_bytes()).is_none() =>
            {
                self.position = self.end_of_line(start + length) + 1;
                (plain.into(), false)
            }
            Some(_) => self.careful_line(start),
        };
        Some(Line { number, start, code, has_open_comment })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_go_and_quotes_stay() {
        let text =
            "a ; one\nb // two\nc /* 3 */ d / 2\n.ascii \"x;\\\"//\" ; y\ne /* four\n five */ f\n.byte ';'\nlast";
        let lines: Vec<_> = Lines::new(text, 1).map(|line| (line.number, line.code.trim_end().to_owned())).collect();
        let expected = [
            (1, "a"),
            (2, "b"),
            (3, "c         d / 2"),
            (4, r#".ascii "x;\"//""#),
            (5, "e         f"),
            (7, ".byte ';'"),
            (8, "last"),
        ];
        assert_eq!(lines, expected.map(|(number, code)| (number, code.to_owned())));
    }
}
