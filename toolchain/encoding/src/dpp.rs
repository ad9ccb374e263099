//! The lane patterns that DPP's control field selects, as the spec lists them under `names`.

use std::ops::RangeInclusive;

use crate::Target;

/// A kind of lane pattern, such as `row_shl`, with its argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DppControl {
    pub name: &'static str,
    /// What follows the colon. For `quad_perm`, four lanes of two bits each.
    pub argument: Option<i64>,
}

/// The arguments of a kind of pattern, and the step between two of them.
fn arguments(name: &str) -> Option<(RangeInclusive<i64>, i64)> {
    match name {
        DppControl::QUAD_PERM => Some((0..=255, 1)),
        "row_shl" | "row_shr" | "row_ror" => Some((1..=15, 1)),
        "row_share" | "row_xmask" | "row_newbcast" => Some((0..=15, 1)),
        "wave_shl" | "wave_shr" | "wave_rol" | "wave_ror" => Some((1..=1, 1)),
        "row_bcast" => Some((15..=31, 16)),
        _ => None,
    }
}

impl DppControl {
    /// The pattern whose argument is a list of lanes.
    pub const QUAD_PERM: &str = "quad_perm";

    /// What may follow a pattern's name, in words.
    pub fn describe_argument(name: &str) -> String {
        match arguments(name).map(|(range, step)| (range.into_inner(), step)) {
            None => "no argument".to_owned(),
            Some(_) if name == DppControl::QUAD_PERM => "a list of four lanes".to_owned(),
            Some(((first, last), _)) if first == last => format!("the argument {first}"),
            Some(((first, last), 1)) => format!("an argument from {first} to {last}"),
            Some(((first, last), _)) => format!("the argument {first} or {last}"),
        }
    }

    /// The pattern that a control field's value selects on the target.
    pub fn decode(code: i64, target: &Target) -> Option<DppControl> {
        let &(name, first) = target.names("dpp_ctrl")?.values.iter().rfind(|&&(_, first)| first <= code)?;
        match arguments(name) {
            None => (code == first).then_some(DppControl { name, argument: None }),
            Some((range, step)) => {
                let argument = range.start() + (code - first) * step;
                range.contains(&argument).then_some(DppControl { name, argument: Some(argument) })
            }
        }
    }

    /// The control field's value for a pattern, if the target has it with that argument.
    pub fn encode(name: &str, argument: Option<i64>, target: &Target) -> Option<i64> {
        let first = target.names("dpp_ctrl")?.value_of(name)?;
        match (arguments(name), argument) {
            (None, None) => Some(first),
            (Some((range, step)), Some(argument)) if range.contains(&argument) => {
                let distance = argument - range.start();
                (distance % step == 0).then_some(first + distance / step)
            }
            _ => None,
        }
    }
}
