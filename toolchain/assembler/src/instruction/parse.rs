//! Finds the first of a mnemonic's shapes that a text fits.

use wavesmith_encoding::{Feature, Half, Inst, Isa, Row, Shape};

use super::cursor::Cursor;
use super::exact::Additions;
use super::matcher::Matcher;
use super::mismatch::{Cause, Effort, Mismatch, join, unknown_mnemonic};
use crate::SyntaxError;
use crate::expression::{Fixup, Symbols};
use crate::suggestion::targets_where;

/// An instruction that has been read.
#[derive(Debug)]
pub struct Parsed {
    pub inst: Inst,
    /// The part that depends on a label or on a later symbol. It is encoded as 0.
    pub fixup: Option<Fixup>,
    /// The instruction is right, but perhaps not what was meant.
    pub warning: Option<SyntaxError>,
    /// The instruction is wrong, and must not go into an object. Like LLVM, a listing still shows its encoding.
    pub error: Option<SyntaxError>,
}

/// Parses one statement, which has no label and no comment. Spans count from the start of `text`.
#[inline]
pub fn parse(isa: &Isa, text: &str, symbols: &mut Symbols) -> Result<Parsed, SyntaxError> {
    parse_without_hints(isa, text, symbols).map_err(|error| explain(error, isa, text, symbols))
}

/// For a caller that would not show them: looking for hints takes far longer than parsing.
#[inline]
pub(crate) fn parse_without_hints(isa: &Isa, text: &str, symbols: &mut Symbols) -> Result<Parsed, SyntaxError> {
    parse_for(isa, text, symbols, Effort::Quick)
}

fn parse_for(isa: &Isa, text: &str, symbols: &mut Symbols, effort: Effort) -> Result<Parsed, SyntaxError> {
    let (text, additions) = Additions::split_off(text, symbols)?;
    parse_with(isa, text, &additions, symbols, effort).and_then(|parsed| additions.apply(parsed))
}

/// The first shape that fits `text` and has the size that `additions` imply. Their bits are left to the caller.
#[inline]
pub(super) fn parse_with(
    isa: &Isa,
    text: &str,
    additions: &Additions,
    symbols: &mut Symbols,
    effort: Effort,
) -> Result<Parsed, SyntaxError> {
    let mut matcher = Matcher::new(Cursor::new(text, symbols), effort);
    let mut closest = Closest::default();
    let candidates = Candidates::read(&mut matcher, isa)?;
    let start = matcher.cursor.at;
    for (row, shape) in candidates.iter().filter(|(_, shape)| shape.half != Some(Half::Y)) {
        let mut inst = Inst::blank(isa, row, shape);
        matcher.restart(start);
        let filled = matcher.fill(&mut inst).and_then(|()| add_second_half(&mut inst, &mut matcher));
        match filled.and_then(|()| matcher.finish(&inst, additions)) {
            Ok(parsed) => return Ok(parsed),
            Err(mismatch) => closest.offer(mismatch, inst),
        }
    }
    Err(match closest.0 {
        Some((mismatch, inst)) => mismatch.explain(text, &inst),
        None => matcher.cursor.error_from(0, "this operation can only be the second of a pair"),
    })
}

/// If `inst` is the first half of a pair, makes it the pair.
#[inline]
fn add_second_half(inst: &mut Inst, matcher: &mut Matcher) -> Result<(), Mismatch> {
    if inst.shape().half.is_none() {
        return Ok(());
    }
    if !matcher.cursor.rest().starts_with("::") {
        return Err(matcher.cursor.error_here("expected `::` and the second operation of the pair").into());
    }
    matcher.cursor.advance(2);
    let (isa, name_start) = (*inst.isa(), matcher.cursor.at);
    let candidates = Candidates::read(matcher, &isa)?;
    let is_partner = |(_, shape): &(&Row, &Shape)| shape.half == Some(Half::Y) && shape.size == inst.shape().size;
    let Some((row, shape)) = candidates.iter().find(is_partner) else {
        return Err(matcher.mismatch(name_start, Cause::Said("this operation cannot be the second of this pair")));
    };
    let mut second = Inst::blank(&isa, row, shape);
    matcher.fill(&mut second).inspect_err(|_| *inst = second)?;
    *inst = Inst::pair(inst, &second)
        .map_err(|refusal| matcher.mismatch(name_start, Cause::Refused(shape.operands[0], refusal)))?;
    Ok(())
}

/// The failure of the shape that got furthest, or of the first of several.
#[derive(Default)]
struct Closest(Option<(Mismatch, Inst)>);

impl Closest {
    #[inline]
    fn offer(&mut self, mismatch: Mismatch, inst: Inst) {
        if self.0.as_ref().is_none_or(|(closest, _)| mismatch.progress > closest.progress) {
            self.0 = Some((mismatch, inst));
        }
    }
}

/// The shapes that a mnemonic may mean.
struct Candidates {
    rows: &'static [Row],
    /// Empty if the text gives none.
    suffix: &'static str,
}

impl Candidates {
    #[inline]
    fn read(Matcher { cursor, effort, .. }: &mut Matcher, isa: &Isa) -> Result<Candidates, SyntaxError> {
        let (start, written) = (cursor.at, cursor.word());
        Candidates::find(written, isa).map_or_else(
            || Candidates::find_in_any_case(written, isa, *effort).map_err(|error| error.shifted(start)),
            Ok,
        )
    }

    #[inline]
    fn find(mnemonic: &str, isa: &Isa) -> Option<Candidates> {
        let (stem, suffix) = split_suffix(mnemonic);
        let candidates = Candidates { rows: isa.target.rows_named(stem), suffix };
        let exists = candidates.iter().next().is_some();
        exists.then_some(candidates)
    }

    #[cold]
    fn find_in_any_case(written: &str, isa: &Isa, effort: Effort) -> Result<Candidates, SyntaxError> {
        if written.is_empty() {
            return Err(SyntaxError::new(0..0, "expected an instruction"));
        }
        let mnemonic = written.to_ascii_lowercase();
        Candidates::find(&mnemonic, isa)
            .ok_or_else(|| unknown_mnemonic(&mnemonic, split_suffix(&mnemonic).0, isa, effort))
    }

    #[inline]
    fn iter(&self) -> impl Iterator<Item = (&'static Row, &'static Shape)> {
        let shapes = self.rows.iter().flat_map(|row| row.shapes.iter().map(move |&shape| (row, shape)));
        shapes.filter(|(_, shape)| self.suffix.is_empty() || shape.suffix == self.suffix)
    }
}

#[inline]
fn split_suffix(mnemonic: &str) -> (&str, &'static str) {
    let split = |&suffix: &&'static str| Some((mnemonic.strip_suffix(suffix)?, suffix));
    wavesmith_tables::SUFFIXES.iter().find_map(split).unwrap_or((mnemonic, ""))
}

/// Reads a wrong text again, more slowly, to say more of it.
#[cold]
fn explain(error: SyntaxError, isa: &Isa, text: &str, symbols: &mut Symbols) -> SyntaxError {
    let error = suggest_elsewhere(error, isa, text, symbols);
    if error.hint().is_some() {
        return error;
    }
    match parse_for(isa, text, symbols, Effort::Thorough) {
        // The size of one operand can decide the form of a later one, as that of an address does whether a base may
        // follow. The first reading blames the later operand, and the second the size.
        Err(size) if size.span().start < error.span().start => {
            size.with_hint(format!("or keep it and change `{}`: {}", text[error.span()].trim(), error.message()))
        }
        Err(same) if same.message() == error.message() => same,
        _ => error,
    }
}

/// Adds to an error where the same text would be right.
#[cold]
fn suggest_elsewhere(error: SyntaxError, isa: &Isa, text: &str, symbols: &mut Symbols) -> SyntaxError {
    if error.hint().is_some() {
        return error;
    }
    let mut accepts = |isa: &Isa| parse_without_hints(isa, text, symbols).is_ok();
    let (other_wave, feature) = if isa.wave_size == 32 { (64, Feature::Wave64) } else { (32, Feature::Wave32) };
    if isa.target.has(feature) && accepts(&isa.with_wave_size(other_wave)) {
        return error
            .with_hint(format!("this is right for waves of {other_wave}: use --mattr=+wavefrontsize{other_wave}"));
    }
    let mnemonic = Cursor::new(text, &mut Symbols::default()).word();
    let mut is_right_for = |isa: Isa| Candidates::find(mnemonic, &isa).is_some() && accepts(&isa);
    match targets_where(|other| is_right_for(Isa::new(other)))[..] {
        [] => error,
        ref names => error.with_hint(format!("this is right for {}", join(names, "and"))),
    }
}
