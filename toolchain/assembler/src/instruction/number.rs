//! Writes numbers without the cost of `fmt`, which would be most of a disassembly's time.

#[inline]
pub(super) fn push_decimal(out: &mut String, value: i64) {
    if let Ok(small @ ..1000) = u16::try_from(value) {
        return push_small_decimal(out, small);
    }
    if value < 0 {
        out.push('-');
    }
    push_digits::<10>(out, value.unsigned_abs());
}

/// Register numbers have one, two or three digits in no pattern, so this does without a branch on their count.
#[inline]
fn push_small_decimal(out: &mut String, value: u16) {
    let length = 1 + usize::from(value >= 10) + usize::from(value >= 100);
    let digits = u32::from(value / 100) | u32::from(value / 10 % 10) << 8 | u32::from(value % 10) << 16;
    let end = out.len() + length;
    for digit in &(digits >> (8 * (3 - length))).to_le_bytes()[..3] {
        out.push(char::from(b'0' | digit & 0xf));
    }
    out.truncate(end);
}

/// With `0x`.
#[inline]
pub(super) fn push_hex(out: &mut String, value: u64) {
    out.push_str("0x");
    push_digits::<16>(out, value);
}

/// With `0x`, after a minus sign if it is negative.
#[inline]
pub(super) fn push_signed_hex(out: &mut String, value: i64) {
    if value < 0 {
        out.push('-');
    }
    push_hex(out, value.unsigned_abs());
}

#[inline]
fn push_digits<const BASE: u64>(out: &mut String, value: u64) {
    if value >= BASE {
        push_digits::<BASE>(out, value / BASE);
    }
    out.push(char::from(b"0123456789abcdef"[(value % BASE) as usize] & 0x7f));
}
