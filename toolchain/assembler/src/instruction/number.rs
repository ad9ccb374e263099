//! Writes numbers without the cost of `fmt`, which would be most of a disassembly's time.

use crate::text::{Run, Text};

pub(crate) const HEX_DIGITS: &[u8; 16] = b"0123456789abcdef";

/// The digits of each number below 512, padded to three bytes and followed by their count.
static SMALL_DECIMALS: [[u8; 4]; 512] = {
    let (mut texts, mut value) = ([[b'0', 0, 0, 1]; 512], 1usize);
    while value < 512 {
        let place = value.ilog10() as usize;
        texts[value] = texts[value / 10];
        (texts[value][place], texts[value][3]) = (HEX_DIGITS[value % 10], place as u8 + 1);
        value += 1;
    }
    texts
};

/// Register numbers have one, two or three digits in no pattern, so this does without a branch on their count.
#[inline(always)]
pub(super) fn push_register_number(run: &mut Run, number: u16) {
    let digits @ &[.., count] = &SMALL_DECIMALS[usize::from(number)];
    run.push_first(digits, count);
}

#[inline(always)]
pub(super) fn push_decimal(out: &mut Text, value: i64) {
    match usize::try_from(value).ok().and_then(|index| SMALL_DECIMALS.get(index)) {
        Some(digits @ &[.., count]) => out.run(|run| run.push_first(digits, count)),
        None => push_long_decimal(out, value),
    }
}

fn push_long_decimal(out: &mut Text, value: i64) {
    if value < 0 {
        out.push('-');
    }
    push_digits::<10>(out, value.unsigned_abs());
}

/// With `0x`.
#[inline]
pub(super) fn push_hex(out: &mut Text, value: u64) {
    out.push_str("0x");
    push_digits::<16>(out, value);
}

/// With `0x`, after a minus sign if it is negative.
#[inline]
pub(super) fn push_signed_hex(out: &mut Text, value: i64) {
    if value < 0 {
        out.push('-');
    }
    push_hex(out, value.unsigned_abs());
}

fn push_digits<const BASE: u64>(out: &mut Text, mut value: u64) {
    let count = value.checked_ilog(BASE).map_or(1, |highest| highest as usize + 1);
    let mut digits = [0; u64::MAX.ilog10() as usize + 1];
    for digit in digits[..count].iter_mut().rev() {
        *digit = HEX_DIGITS[(value % BASE) as usize];
        value /= BASE;
    }
    out.run(|run| run.push_first(&digits, count as u8));
}
