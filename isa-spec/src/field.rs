//! Bit fields and numbers, as the spec writes them.

use std::str::FromStr;

const MOST_PIECES: usize = 4;

/// Where a value lies in an instruction or a descriptor.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Field {
    /// The high and low bit of each piece, the least significant piece first.
    pub pieces: Vec<(u16, u16)>,
    pub signed: bool,
    pub shift: u8,
}

impl Field {
    pub fn width(&self) -> u32 {
        self.positions().count() as u32
    }

    /// The field's bits, from the least significant.
    pub fn positions(&self) -> impl Iterator<Item = u16> + '_ {
        self.pieces.iter().flat_map(|&(high, low)| low..=high)
    }

    /// The field's bits within an instruction.
    pub fn mask(&self) -> u128 {
        self.place(-1)
    }

    /// An instruction's bits with only this field set.
    pub fn place(&self, value: i64) -> u128 {
        let bit =
            |(position, index): (u16, u8)| u128::from(value >> index.min(63) & 1 != 0).unbounded_shl(position.into());
        self.positions().zip(self.shift..).map(bit).fold(0, |bits, bit| bits | bit)
    }

    pub(crate) fn fits(&self, value: i64) -> bool {
        let beyond = value >> (self.width() + u32::from(self.shift)).saturating_sub(self.signed.into()).min(63);
        beyond == 0 || self.signed && beyond == -1
    }
}

impl FromStr for Field {
    type Err = String;

    fn from_str(text: &str) -> Result<Field, String> {
        let malformed = || format!("`{text}` is not a field: write a bit, or a range from high to low such as 24..17");
        let (signed, rest) = text.strip_prefix("signed ").map_or((false, text), |rest| (true, rest));
        let (ranges, shift) = rest.split_once("<<").unwrap_or((rest, "0"));
        let piece = |range: &str| {
            let (high, low) = range.split_once("..").unwrap_or((range, range));
            Some((high.trim().parse().ok()?, low.trim().parse().ok()?)).filter(|(high, low)| high >= low)
        };
        let pieces = ranges.rsplit(',').map(piece).collect::<Option<Vec<_>>>().ok_or_else(malformed)?;
        let field = Field { pieces, signed, shift: shift.trim().parse().map_err(|_| malformed())? };
        if field.pieces.len() > MOST_PIECES || field.width() + u32::from(field.shift) > 64 {
            return Err(format!("a field has at most {MOST_PIECES} pieces and 64 bits"));
        }
        Ok(field)
    }
}

/// Lists the set bits as ranges, from high to low.
pub(crate) fn describe_bits(bits: u128) -> String {
    let positions: Vec<u32> = (0..128).rev().filter(|position| bits >> position & 1 != 0).collect();
    let describe = |run: &[u32]| match run {
        [high, .., low] => format!("{high}..{low}"),
        _ => run[0].to_string(),
    };
    positions.chunk_by(|high, low| *high == low + 1).map(describe).collect::<Vec<_>>().join(", ")
}

/// Reads a number, or a sum of them.
pub(crate) fn number(text: &str) -> Result<i64, String> {
    let term = |term: &str| match term.split_at_checked(2) {
        Some(("0x", digits)) => i64::from_str_radix(digits, 16).ok(),
        Some(("0b", digits)) => i64::from_str_radix(digits, 2).ok(),
        _ => term.parse().ok(),
    };
    let sum = text.split('+').try_fold(0i64, |sum, text| sum.checked_add(term(text.trim())?));
    sum.ok_or_else(|| format!("`{text}` is not a number"))
}
