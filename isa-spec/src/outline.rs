//! Where each key and value of a YAML file stands, which deserializing forgets.

use std::ops::Range;
use std::sync::Arc;

use saphyr_parser::{Event, Parser, ScalarStyle, ScanError, Span};

use crate::{Diagnostics, Location, SourceFile};

/// How deep lists and maps may nest, together with the brackets in a text. It bounds the recursion of every parser.
pub(crate) const MAX_NESTING: usize = 32;

/// A value. In a list, its key is its index.
#[derive(Default)]
struct Node {
    key: String,
    key_range: Range<usize>,
    range: Range<usize>,
    children: Vec<Node>,
}

pub(crate) struct Outline {
    file: Arc<SourceFile>,
    root: Node,
}

impl Outline {
    /// Also reports what a typed reader would let pass: repeated keys and anchors.
    pub fn new(file: &Arc<SourceFile>, diagnostics: &Diagnostics) -> Outline {
        let offsets = file.text.char_indices().map(|(offset, _)| offset).chain([file.text.len()]).collect();
        let mut reader = Reader { file, offsets, diagnostics };
        let events: Result<Vec<_>, ScanError> = Parser::new_from_str(&file.text).collect();
        let root = match events {
            Ok(events) => match events.iter().scan(0, nesting).find(|&(depth, _)| depth > MAX_NESTING) {
                Some((_, span)) => {
                    reader.error(reader.range(span), &format!("this nests deeper than the limit of {MAX_NESTING}"));
                    None
                }
                None => reader.node(&mut events.into_iter().skip(2)),
            },
            Err(error) => {
                reader.error(reader.range(Span::empty(*error.marker())), error.info());
                None
            }
        };
        Outline { file: file.clone(), root: root.unwrap_or_default() }
    }

    pub fn root(&self) -> Place<'_> {
        Place { file: &self.file, node: &self.root }
    }
}

/// Follows the number of `open` lists and maps, and gives the depth that an event reaches.
fn nesting(open: &mut usize, (event, span): &(Event, Span)) -> Option<(usize, Span)> {
    match event {
        Event::SequenceStart(..) | Event::MappingStart(..) => *open += 1,
        Event::SequenceEnd | Event::MappingEnd => *open -= 1,
        Event::Scalar(text, ..) => return Some((text.chars().scan(*open, bracket_depth).max().unwrap_or(0), *span)),
        _ => {}
    }
    Some((*open, *span))
}

pub(crate) fn bracket_depth(depth: &mut usize, letter: char) -> Option<usize> {
    *depth = (*depth + usize::from("([{".contains(letter))).saturating_sub(")]}".contains(letter).into());
    Some(*depth)
}

struct Reader<'a> {
    file: &'a Arc<SourceFile>,
    /// The parser counts characters.
    offsets: Vec<usize>,
    diagnostics: &'a Diagnostics,
}

impl Reader<'_> {
    fn range(&self, span: Span) -> Range<usize> {
        let offset = |index: usize| self.offsets[index.min(self.offsets.len() - 1)];
        offset(span.start.index())..offset(span.end.index().max(span.start.index()))
    }

    fn error(&self, range: Range<usize>, message: &str) {
        self.diagnostics.error(Location { file: self.file.clone(), range }, message);
    }

    /// The next value, or `None` at the end of its parent. A scalar's text is left in its `key`.
    fn node<'text>(&mut self, events: &mut impl Iterator<Item = (Event<'text>, Span)>) -> Option<Node> {
        let (event, span) = events.next()?;
        let mut node = Node { range: self.range(span), ..Node::default() };
        match event {
            Event::Scalar(text, style, ..) => {
                node.key = text.into_owned();
                // The text of a `|` block starts on the line after the bar.
                if style == ScalarStyle::Literal {
                    node.range.start += self.file.text[node.range.clone()].find('\n').map_or(0, |newline| newline + 1);
                }
            }
            Event::Alias(_) => self.error(node.range.clone(), "the spec uses families and `include`, not YAML aliases"),
            Event::SequenceStart(..) => {
                while let Some(item) = self.node(events) {
                    node.children.push(Node {
                        key: node.children.len().to_string(),
                        key_range: item.range.clone(),
                        ..item
                    });
                }
            }
            Event::MappingStart(..) => {
                while let Some(key) = self.node(events) {
                    if node.children.iter().any(|earlier| earlier.key == key.key) {
                        self.error(key.range.clone(), &format!("the key `{}` is repeated", key.key));
                    }
                    node.children.push(Node { key: key.key, key_range: key.range, ..self.node(events)? });
                }
            }
            _ => return None,
        }
        node.range.end = node.children.last().map_or(node.range.end, |last| last.range.end.max(node.range.start));
        Some(node)
    }
}

/// A value's place in a file.
#[derive(Clone, Copy)]
pub(crate) struct Place<'a> {
    file: &'a Arc<SourceFile>,
    node: &'a Node,
}

impl<'a> Place<'a> {
    /// The value under `key`, or this one if there is none.
    pub fn key(self, key: &str) -> Place<'a> {
        Place { node: self.node.children.iter().find(|child| child.key == key).unwrap_or(self.node), ..self }
    }

    /// The value at a position in a list or a map, or this one if there is none.
    pub fn item(self, index: usize) -> Place<'a> {
        Place { node: self.node.children.get(index).unwrap_or(self.node), ..self }
    }

    /// Pairs the members of the list or map that stands here with their places.
    pub fn with<I: IntoIterator>(self, members: I) -> impl Iterator<Item = (I::Item, Place<'a>)> {
        members.into_iter().enumerate().map(move |(index, member)| (member, self.item(index)))
    }

    pub fn location(self) -> Location {
        Location { file: self.file.clone(), range: self.node.range.clone() }
    }

    pub fn key_location(self) -> Location {
        Location { file: self.file.clone(), range: self.node.key_range.clone() }
    }
}
