//! Every code of every small format, and every boundary between two codes.

use rustc_apfloat::{FloatConvert, ieee};

use super::up_to_nan;
use crate::*;

const fn format(signed: bool, exponent_bits: u32, mantissa_bits: u32, bias: i32, specials: Specials) -> SmallFloat {
    SmallFloat { signed, exponent_bits, mantissa_bits, bias, specials }
}

const FP8: SmallFloat = format(true, 4, 3, 7, Specials::AllOnesNan);
const BF8: SmallFloat = format(true, 5, 2, 15, Specials::Ieee);
const FP8_FNUZ: SmallFloat = format(true, 4, 3, 8, Specials::NegativeZeroNan);
const FP4: SmallFloat = format(true, 2, 1, 1, Specials::None);
const E8M0: SmallFloat = format(false, 8, 0, 127, Specials::AllOnesNan);

/// Each format with its smallest and largest positive values and its number of NaNs, as OCP and AMD publish them.
const PUBLISHED: [(SmallFloat, f32, f32, usize); 9] = [
    (FP8, 1.0 / 512.0, 448.0, 2),
    (BF8, 1.0 / 65536.0, 57344.0, 6),
    (FP8_FNUZ, 1.0 / 1024.0, 240.0, 1),
    (format(true, 5, 2, 16, Specials::NegativeZeroNan), 1.0 / 131072.0, 57344.0, 1),
    (format(true, 2, 3, 1, Specials::None), 0.125, 7.5, 0),
    (format(true, 3, 2, 3, Specials::None), 0.0625, 28.0, 0),
    (FP4, 0.5, 6.0, 0),
    (E8M0, f32::MIN_POSITIVE / 2.0, (1u128 << 127) as f32, 1),
    (format(false, 5, 3, 15, Specials::AllOnesNan), 1.0 / 131072.0, 114688.0, 1),
];

/// The values of the codes from 0 up to the largest finite one.
fn magnitudes(format: SmallFloat) -> Vec<f32> {
    let codes = 1 << (format.exponent_bits + format.mantissa_bits);
    (0..=u8::MAX).map(|code| format.decode(code)).take(codes).take_while(|value| value.is_finite()).collect()
}

#[test]
fn ranges_are_as_published() {
    for (format, smallest, largest, nans) in PUBLISHED {
        let values = magnitudes(format);
        assert_eq!((values.iter().find(|value| **value > 0.0), values.last()), (Some(&smallest), Some(&largest)));
        assert_eq!((0..1u32 << format.bits()).filter(|&code| format.decode(code as u8).is_nan()).count(), nans);
    }
    assert_eq!(magnitudes(FP4), [0.0, 0.5, 1.0, 1.5, 2.0, 3.0, 4.0, 6.0]);
}

#[test]
fn ocp_formats_match_soft_float() {
    fn check<Soft: FloatConvert<ieee::Single>>(format: SmallFloat)
    where
        ieee::Single: FloatConvert<Soft>,
    {
        use rustc_apfloat::Float as _;
        let widen = |soft: Soft| f32::from_bits(soft.convert(&mut false).value.to_bits() as u32);
        for code in 0..=u8::MAX {
            assert_eq!(up_to_nan(format.decode(code)), up_to_nan(widen(Soft::from_bits(code.into()))));
        }
        for value in (0..=u16::MAX).map(|bits| F16::from_bits(bits).to_f32()) {
            let expected = widen(ieee::Single::from_bits(value.to_bits().into()).convert(&mut false).value);
            let actual = format.decode(format.encode(value, Encoding::default()));
            assert_eq!(up_to_nan(actual), up_to_nan(expected), "{value}");
        }
    }
    check::<ieee::Float8E4M3FN>(FP8);
    check::<ieee::Float8E5M2>(BF8);
}

#[test]
fn every_boundary_rounds_to_the_right_side() {
    for (format, ..) in PUBLISHED {
        let nearest = |value| format.encode(value, Encoding::default());
        let stochastic = |value, random| format.encode(value, Encoding { random: Some(random), ..Encoding::default() });
        for (low, pair) in (0..=u8::MAX).zip(magnitudes(format).windows(2)) {
            let (high, middle) = (low + 1, pair[0].midpoint(pair[1]));
            assert_eq!([pair[0], middle.next_down(), middle.next_up(), pair[1]].map(nearest), [low, low, high, high]);
            // Without a mantissa the significand is 1, which is odd, so a tie goes up.
            assert_eq!(nearest(middle), if low % 2 == 0 && format != E8M0 { low } else { high });
            assert_eq!([stochastic(middle, (1 << 31) - 1), stochastic(middle, 1 << 31)], [low, high]);
            assert_eq!(stochastic(pair[0], u32::MAX), low);
            if format.signed {
                assert_eq!(format.decode(nearest(-pair[1])), -pair[1]);
            }
        }
    }
}

#[test]
fn overflow_follows_the_guides_table() {
    let codes = |format: SmallFloat, overflow| {
        [-1e9, f32::INFINITY, f32::NAN].map(|value| format.encode(value, Encoding { overflow, ..Encoding::default() }))
    };
    assert_eq!(codes(FP8, Overflow::NonFinite), [0xff, 0x7f, 0x7f]);
    assert_eq!(codes(FP8, Overflow::Saturate), [0xfe, 0x7e, 0x7f]);
    assert_eq!(codes(BF8, Overflow::NonFinite), [0xfc, 0x7c, 0x7e]);
    assert_eq!(codes(BF8, Overflow::SaturateFinite), [0xfb, 0x7e, 0x7e]);
    assert_eq!(codes(FP8_FNUZ, Overflow::NonFinite), [0x80, 0x80, 0x80]);
    assert_eq!(codes(FP8_FNUZ, Overflow::Saturate), [0xff, 0x7f, 0x80]);
    assert_eq!(codes(FP4, Overflow::NonFinite), [0xf, 0x7, 0x7]);
    assert_eq!(FP8_FNUZ.encode(-1e-9, Encoding::default()), 0);
}

#[test]
fn a_scale_divides_on_the_way_in_and_multiplies_on_the_way_out() {
    assert_eq!(FP4.encode(48.0, Encoding { scale: 4, ..Encoding::default() }), 5);
    assert_eq!(FP4.decode_scaled::<f32>(5, 4), 48.0);
    assert_eq!(FP4.decode_scaled::<F16>(5, -25).to_bits(), 2);
}
