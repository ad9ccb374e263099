//! The effects of rows, the groups that they are in, and the hazards between groups.

use std::collections::BTreeSet;

use wavesmith_isa_spec::{Effects, Hazard, HazardSide, Spec, Subject};

use super::shapes::{flag, updated};
use super::{Pools, constant, list, variant};

pub(super) fn groups(spec: &Spec) -> String {
    let each = spec.groups.iter().enumerate();
    let constants =
        each.map(|(index, name)| format!("pub const {}: Groups = Groups::numbered({index});\n", constant(name)));
    format!(
        "//! The spec's groups of instructions.\n\nuse wavesmith_encoding::Groups;\n\n{}",
        constants.collect::<String>()
    )
}

fn group_list(names: &[String]) -> String {
    list(names, |name| format!("group::{}", constant(name)))
}

fn condition_list(names: &[String]) -> String {
    format!("&[{}]", list(names, |name| format!("Condition::{}", variant(name))))
}

fn union(names: &[String]) -> String {
    match names {
        [_] => group_list(names),
        _ => format!("Groups::of(&[{}])", group_list(names)),
    }
}

/// Adds a row's effects to the pools, and gives their name.
pub(super) fn effects(effects: &Effects, pools: &mut Pools) -> String {
    let implicit = |names: &BTreeSet<&str>| {
        (!names.is_empty()).then(|| format!("&[{}]", list(names, |name| format!("Implicit::{}", variant(name)))))
    };
    let members = [
        ("passes", (effects.passes > 0).then(|| effects.passes.to_string())),
        ("reads", implicit(&effects.reads)),
        ("writes", implicit(&effects.writes)),
        ("indexes", flag(effects.indexes)),
        ("memory", effects.memory.map(|name| format!("Some(Memory::{})", variant(name)))),
        ("access", effects.access.map(|name| format!("Some(Access::{})", variant(name)))),
        ("addresses", (!effects.addresses.is_empty()).then(|| format!("&{:?}", Vec::from_iter(&effects.addresses)))),
        ("writes_back", flag(effects.writes_back)),
        ("invalidates", flag(effects.invalidates)),
        ("flow", (effects.flow != "next").then(|| format!("Flow::{}", variant(effects.flow)))),
    ];
    let base = format!("RowEffects::new(Unit::{}, {})", variant(effects.unit), union(&effects.groups));
    pools.effects.add("does", "RowEffects", &updated("RowEffects", members, base))
}

/// Adds a hazard to the pools, and gives its name.
pub(super) fn hazard(hazard: &Hazard, pools: &mut Pools) -> String {
    let groups = |names: &Vec<String>| (!names.is_empty()).then(|| union(names));
    let when = |names: &Vec<String>| (!names.is_empty()).then(|| condition_list(names));
    let text = |text: &Option<String>| text.as_ref().map(|text| format!("Some({text:?})"));
    let members = [
        ("pair", hazard.pair.map(|pair| format!("Pairing::{}", variant(pair)))),
        ("counts", hazard.counts.as_ref().map(|names| format!("Some(&[{}])", group_list(names)))),
        ("waits", (!hazard.waits.is_empty()).then(|| format!("&{:?}", hazard.waits))),
        ("or_complete", flag(hazard.or_complete)),
        ("after", hazard.after.map(|index| format!("Some({index})"))),
        ("is_prelude", flag(hazard.is_prelude)),
        ("across", groups(&hazard.across)),
        ("across_when", when(&hazard.across_when)),
        ("ended_by", groups(&hazard.ended_by)),
        ("ended_when", when(&hazard.ended_when)),
        ("ended_by_two", groups(&hazard.ended_by_two)),
        ("once_read_by", groups(&hazard.once_read_by)),
        ("rewritten_by", groups(&hazard.rewritten_by)),
        ("completed_by", groups(&hazard.completed_by)),
        ("switch", hazard.switch.map(|(register, bit)| format!("Some((Register::hardware({register}), {bit}))"))),
        ("replay", flag(hazard.replay)),
        ("note", text(&hazard.note)),
        ("fix", text(&hazard.fix)),
    ];
    let Hazard { name, reason, first, second, distances, .. } = hazard;
    let base = format!("Hazard::new({name:?}, {distances:?}, {}, {}, {reason:?})", side(first), side(second));
    pools.hazards.add(name, "Hazard", &updated("Hazard", members, base))
}

fn side(HazardSide { groups, conditions, reads, writes }: &HazardSide) -> String {
    let subjects = |subjects: &[Subject]| list(subjects, |subject| format!("Subject::{subject:?}"));
    format!(
        "HazardSide::new({}, {}, &[{}], &[{}])",
        union(groups),
        condition_list(conditions),
        subjects(reads),
        subjects(writes),
    )
}
