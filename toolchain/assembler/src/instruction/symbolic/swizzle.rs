//! `swizzle(MODE, ..)`: which lane each lane of ds_swizzle_b32 reads.

use wavesmith_encoding::Target;

use super::super::cursor::Cursor;
use super::super::number::push_decimal;
use super::Parsed;
use super::packed::{Packed, expected_one_of, names, number_in};
use crate::text::Text;

const FFT: &str = "swizzle_fft";
const ROTATE: &str = "swizzle_rotate";
const QUAD: &str = "swizzle_quad";
const BITMASK: &str = "swizzle_bitmask";

/// The modes whose arguments are just their layout's fields, in order.
const PLAIN_MODES: [(&str, &str); 3] = [("QUAD_PERM", QUAD), ("ROTATE", ROTATE), ("FFT", FFT)];
const BITMASK_MODES: [&str; 4] = ["BITMASK_PERM", "BROADCAST", "SWAP", "REVERSE"];

/// Bit masks work within groups of this many lanes.
const LANES: i64 = 32;
const ALL_BITS: i64 = LANES - 1;

/// What a character of a BITMASK_PERM does to its bit of the lane number, as that bit of each mask.
const BIT_RULES: [(char, Masks); 4] = [
    ('0', Masks { and: 0, or: 0, xor: 0 }),
    ('1', Masks { and: 0, or: 1, xor: 0 }),
    ('p', Masks { and: 1, or: 0, xor: 0 }),
    ('i', Masks { and: 1, or: 0, xor: 1 }),
];

/// A lane reads lane `((own & and) | or) ^ xor`.
#[derive(Clone, Copy, Default, PartialEq)]
struct Masks {
    and: i64,
    or: i64,
    xor: i64,
}

impl Masks {
    fn flipping(xor: i64) -> Masks {
        Masks { and: ALL_BITS, or: 0, xor }
    }

    /// The character for one bit, unless the masks say it in a roundabout way.
    fn rule(self, bit: u32) -> Option<char> {
        let own = Masks { and: self.and >> bit & 1, or: self.or >> bit & 1, xor: self.xor >> bit & 1 };
        BIT_RULES.iter().find(|(_, rule)| *rule == own).map(|&(character, _)| character)
    }
}

/// A layout with only its `mode` set.
fn blank(target: &Target, layout: &str) -> Packed {
    Packed::of(target, layout, 0).with("mode", names(target, "swizzle_mode").value_of(layout).unwrap_or(0))
}

fn arguments(pattern: Packed) -> impl Iterator<Item = (&'static str, i64)> {
    pattern.values().filter(|&(name, _)| name != "mode")
}

/// Reads what follows `swizzle(`.
pub(super) fn parse(target: &Target, cursor: &mut Cursor) -> Parsed {
    let mode = cursor.peek_word();
    let pattern = if let Some(&(_, layout)) = PLAIN_MODES.iter().find(|(name, _)| *name == mode) {
        cursor.word();
        let blank = blank(target, layout);
        arguments(blank).try_fold(blank, |pattern, (field, _)| {
            cursor.expect(b',')?;
            pattern.parse_number(field, "this argument", cursor)
        })?
    } else if BITMASK_MODES.contains(&mode) {
        cursor.word();
        cursor.expect(b',')?;
        let Masks { and, or, xor } = parse_masks(mode, cursor)?;
        blank(target, BITMASK).with("and", and).with("or", or).with("xor", xor)
    } else {
        return Err(expected_one_of(PLAIN_MODES.map(|(name, _)| name).into_iter().chain(BITMASK_MODES), cursor));
    };
    cursor.expect(b')').map(|()| pattern.value())
}

fn parse_masks(mode: &str, cursor: &mut Cursor) -> Parsed<Masks> {
    match mode {
        "SWAP" => parse_group_size(1, LANES / 2, cursor).map(Masks::flipping),
        "REVERSE" => parse_group_size(2, LANES, cursor).map(|size| Masks::flipping(size - 1)),
        "BROADCAST" => {
            let size = parse_group_size(2, LANES, cursor)?;
            cursor.expect(b',')?;
            Ok(Masks { and: LANES - size, or: number_in(0..=size - 1, "the lane", cursor)?, xor: 0 })
        }
        _ => parse_bit_rules(cursor),
    }
}

fn parse_group_size(least: i64, most: i64, cursor: &mut Cursor) -> Parsed {
    let (start, size) = (cursor.at, number_in(least..=most, "the size of a group", cursor)?);
    if size.count_ones() == 1 {
        Ok(size)
    } else {
        Err(cursor.error_from(start, "the size of a group must be a power of two"))
    }
}

/// Reads a string such as `"01pi0"`, whose first character is for the highest bit.
fn parse_bit_rules(cursor: &mut Cursor) -> Parsed<Masks> {
    cursor.expect(b'"')?;
    let text = cursor.peek_word();
    let masks = text.chars().try_fold(Masks::default(), |masks, character| {
        let (_, bit) = BIT_RULES.iter().find(|(known, _)| *known == character)?;
        Some(Masks { and: masks.and << 1 | bit.and, or: masks.or << 1 | bit.or, xor: masks.xor << 1 | bit.xor })
    });
    let Some(masks) = masks.filter(|_| text.len() == LANES.ilog2() as usize) else {
        return Err(cursor.error_here("expected five characters, each 0, 1, p (preserve) or i (invert)"));
    };
    cursor.word();
    cursor.expect(b'"').map(|()| masks)
}

pub(super) fn print(target: &Target, value: i64, out: &mut Text) {
    let read_as = |layout| {
        let pattern = Packed::of(target, layout, value);
        (pattern.get("mode") == blank(target, layout).get("mode") && !pattern.has_stray_bits()).then_some(pattern)
    };
    if let Some((mode, pattern)) = PLAIN_MODES.iter().find_map(|&(mode, layout)| Some((mode, read_as(layout)?))) {
        return print_call(mode, arguments(pattern).map(|(_, argument)| argument), out);
    }
    match read_as(BITMASK) {
        Some(pattern) => {
            print_masks(Masks { and: pattern.get("and"), or: pattern.get("or"), xor: pattern.get("xor") }, value, out)
        }
        None => push_decimal(out, value),
    }
}

fn print_masks(masks: Masks, value: i64, out: &mut Text) {
    let (only_flips, group) = (masks == Masks::flipping(masks.xor), LANES - masks.and);
    if only_flips && masks.xor.count_ones() == 1 {
        print_call("SWAP", [masks.xor], out);
    } else if only_flips && masks.xor > 0 && (masks.xor + 1).count_ones() == 1 {
        print_call("REVERSE", [masks.xor + 1], out);
    } else if group > 1 && group.count_ones() == 1 && masks.or < group && masks.xor == 0 {
        print_call("BROADCAST", [group, masks.or], out);
    } else if let Some(rules) = (0..LANES.ilog2()).rev().map(|bit| masks.rule(bit)).collect::<Option<String>>() {
        out.extend(["swizzle(BITMASK_PERM,\"", &rules, "\")"]);
    } else {
        push_decimal(out, value);
    }
}

fn print_call(mode: &str, arguments: impl IntoIterator<Item = i64>, out: &mut Text) {
    out.extend(["swizzle(", mode]);
    for argument in arguments {
        out.push(',');
        push_decimal(out, argument);
    }
    out.push(')');
}
