//! The hazards of each target, and the groups of operations that they name.

use wavesmith_isa_spec::{Hazard, HazardSide, Spec};

use super::{constant, list};

pub(super) fn file(spec: &Spec) -> String {
    let tables = spec.targets.iter().map(|target| {
        let rows: String = target.hazards.iter().map(|each| format!("    {},\n", hazard(each))).collect();
        format!("static {}: Hazards = Hazards {{ idle: S_NOP, list: &[\n{rows}] }};\n", constant(&target.name))
    });
    format!(
        "//! The pairs of instructions that software must keep apart.

use wavesmith_encoding::{{Group, Hazard, HazardSide, Hazards, Target}};

use crate::op::*;

/// The hazards of one of `TARGETS`.
pub fn of(target: &Target) -> &'static Hazards {{
    if let Some((_, hazards)) = wavesmith_encoding::extension::of(target) {{
        return hazards;
    }}
    let index = crate::TARGETS.iter().position(|known| *known == target);
    index.map_or(&Hazards {{ idle: S_NOP, list: &[] }}, |index| [{}][index])
}}

{}
{}",
        list(&spec.targets, |target| format!("&{}", constant(&target.name))),
        tables.collect::<String>(),
        groups(spec, 0),
    )
}

/// A constant for each group, with its operations from number `first` on.
pub(super) fn groups(spec: &Spec, first: usize) -> String {
    let groups = spec.groups.iter().map(|(name, members)| {
        let members = &members[members.partition_point(|&op| op < first)..];
        let lines =
            members.chunks(8).map(|line| format!("    {},\n", list(line, |&op| constant(&spec.operations[op].name))));
        format!("const {}: Group = Group(&[\n{}]);\n", constant(name), lines.collect::<String>())
    });
    groups.collect()
}

pub(super) fn hazard(Hazard { name, reason, first, across, second, distance, separator, exact }: &Hazard) -> String {
    let across = across.as_ref().map_or("None".to_owned(), |group| format!("Some({})", constant(group)));
    let separator =
        separator.as_ref().map_or("None".to_owned(), |(group, text)| format!("Some(({}, {text:?}))", constant(group)));
    format!(
        "Hazard {{ name: {name:?}, distance: {distance}, exact: {exact}, first: {}, across: {across}, second: {}, \
         separator: {separator}, reason: {reason:?} }}",
        side(first),
        side(second),
    )
}

fn side(HazardSide { group, with, reads, writes, implicitly }: &HazardSide) -> String {
    let group = constant(group);
    format!(
        "HazardSide {{ group: {group}, with: {with:?}, reads: &{reads:?}, writes: &{writes:?}, implicitly: &{implicitly:?} }}"
    )
}
