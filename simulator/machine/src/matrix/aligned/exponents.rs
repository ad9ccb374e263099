//! The largest exponent among each result's products.
//!
//! Exponents are short, so each word holds two: in its low half that of one of the first eight rows, and in its high half
//! that of the row eight further on.

use bytemuck::{Zeroable, cast};
use wide::u32x8;

use super::{BIAS, Chunk, Columns, Group, MAGNITUDE, STRIP_LINES, Tile, fields, integer, select, sides};
use crate::Vector;

/// Between these exponents of products, neither a sum nor its last place leaves the range of normal `f32`s.
const ORDINARY: std::ops::RangeInclusive<i32> = -62..=100;

const PAIRS: usize = STRIP_LINES / 2;

/// What occurs anywhere in a tile.
pub struct Extremes {
    /// A group's scaled exponent is below the [ordinary](ORDINARY) ones.
    pub tiny: bool,
    pub huge: bool,
    /// Among the factors or the scales.
    pub not_finite: bool,
}

impl<const TERMS: usize, const CHOICES: usize> Group<'_, TERMS, CHOICES> {
    /// Gives each result its `largest` sum of two exponent fields, which is negative where all products are zero.
    #[inline(always)]
    pub fn find_exponents<V: Vector>(
        &self,
        least_exponents: [i32; 2],
        [a_scales, b_scales]: [&Chunk<f32>; 2],
        largest: &mut Tile<V>,
    ) -> Extremes {
        let mut reader = FieldReader { highest: V::zeroed() };
        let (mut a, mut b) = ([[0; PAIRS]; TERMS], [[Columns::<V>::zeroed(); CHOICES]; TERMS]);
        for term in 0..TERMS {
            a[term] = in_pairs::<V>(reader.of_factors(self.a[term], least_exponents[0]));
            for (found, factors) in b[term].iter_mut().zip(self.b[term]) {
                *found = in_both_halves::<V>(reader.of_factors(factors, least_exponents[1]));
            }
        }
        let (a_scales, b_scales) =
            (in_pairs::<V>(reader.of_scales(a_scales)), in_both_halves::<V>(reader.of_scales(b_scales)));

        // Broadcasts from memory leave the vector units free. The compiler would keep these in registers, and shuffle.
        let (a, a_scales) = std::hint::black_box((&a, &a_scales));

        // As unsigned numbers, the negative ones are too large to be the lowest.
        let (mut lowest, mut highest) = (integer::<V>(-1), V::zeroed());
        for pair in 0..PAIRS {
            for side in sides::<V>() {
                let mut found = V::splat(0x8000_8000);
                for term in 0..TERMS {
                    let (low, high) =
                        (b[term][self.choice(term, pair)][side], b[term][self.choice(term, pair + PAIRS)][side]);
                    let b = select(V::splat(0xffff), low, high);
                    found = found.larger_halves(V::splat(a[term][pair]).plus_halves(b));
                }
                largest[pair][side] = found.shift_left::<16>().shift_right::<16>();
                largest[pair + PAIRS][side] = found.shift_right::<16>();
                let scaled = found.plus_halves(V::splat(a_scales[pair]).plus_halves(b_scales[side]));
                (lowest, highest) = (lowest.smaller_unsigned_halves(scaled), highest.larger_halves(scaled));
            }
        }
        let [least, most] = [ORDINARY.start(), ORDINARY.end()].map(|exponent| (exponent + 4 * BIAS) * 0x1_0001);
        let (least, most) = (integer::<V>(least), integer::<V>(most));
        Extremes {
            tiny: !lowest.smaller_unsigned_halves(least).equals(least).all(),
            huge: !highest.larger_halves(most).equals(most).all(),
            not_finite: reader.highest.exceeds(integer(2 * BIAS)).any(),
        }
    }
}

/// Reads exponent fields, and remembers the highest.
struct FieldReader<V> {
    highest: V,
}

impl<V: Vector> FieldReader<V> {
    #[inline(always)]
    fn of_scales(&mut self, scales: &Chunk<f32>) -> Columns<V> {
        let mut found: Columns<V> = cast(*scales);
        for field in found.as_mut() {
            *field = fields(*field);
            self.highest = self.highest.larger(*field);
        }
        found
    }

    /// A zero gets so negative a number of 16 bits that three more fields leave it negative.
    #[inline(always)]
    fn of_factors(&mut self, factors: &Chunk<f32>, least_exponent: i32) -> Columns<V> {
        const OF_ZERO: u32 = -2048i16 as u16 as u32;
        let (values, mut found): (Columns<V>, _) = (cast(*factors), self.of_scales(factors));
        for (field, value) in found.as_mut().iter_mut().zip(values) {
            let is_zero = value.and(V::splat(MAGNITUDE)).equals(V::zeroed());
            *field = field.larger(integer(least_exponent + BIAS)).or(is_zero.and(V::splat(OF_ZERO)));
        }
        found
    }
}

#[inline(always)]
fn in_pairs<V: Vector>(rows: Columns<V>) -> [u32; PAIRS] {
    let [low, high]: [u32x8; 2] = cast(rows);
    (low | high << 16u32).to_array()
}

/// For columns, each of which meets all rows.
#[inline(always)]
fn in_both_halves<V: Vector>(mut columns: Columns<V>) -> Columns<V> {
    for fields in columns.as_mut() {
        *fields = fields.or(fields.shift_left::<16>());
    }
    columns
}
