//! Writes numbers without the cost of `fmt`, which would be most of a disassembly's time.

/// The numbers below 1000, each padded to four bytes.
const SMALL_DECIMALS: &str = {
    const TEXTS: [[u8; 4]; 1000] = {
        let (mut texts, mut value) = ([*b"0   "; 1000], 1);
        while value < 1000 {
            texts[value] = texts[value / 10];
            texts[value][value.ilog10() as usize] = b'0' + (value % 10) as u8;
            value += 1;
        }
        texts
    };
    ascii(TEXTS.as_flattened())
};

/// Makes a table of texts a string at compile time, so that appending a part of it needs no check of its bytes.
pub(crate) const fn ascii(bytes: &[u8]) -> &str {
    match str::from_utf8(bytes) {
        Ok(text) => text,
        Err(_) => panic!("the table is not text"),
    }
}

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
    let end = out.len() + 1 + usize::from(value >= 10) + usize::from(value >= 100);
    out.push_str(&SMALL_DECIMALS[4 * usize::from(value)..][..4]);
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
