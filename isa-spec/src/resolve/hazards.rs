//! The sections `groups` and `hazards`.

use indexmap::IndexMap;

use super::declarations::section;
use super::scope::Scope;
use crate::diagnostics::unknown;
use crate::outline::Place;
use crate::schema::{self, Document};
use crate::{Diagnostics, Hazard, HazardSide, Spec, Target};

/// The operations of each group, in rising order.
pub(super) fn groups(documents: &[Document], spec: &Spec, diagnostics: &Diagnostics) -> IndexMap<String, Vec<usize>> {
    let members = |patterns: &Vec<String>, place: Place| {
        let mut members = std::collections::BTreeSet::new();
        for (pattern, place) in place.with(patterns) {
            let excluded = pattern.strip_prefix("not ");
            let named: Vec<_> = (0..spec.operations.len())
                .filter(|&index| fits(excluded.unwrap_or(pattern), &spec.operations[index].name))
                .collect();
            match excluded {
                _ if named.is_empty() => diagnostics.error(place.location(), "no operation has such a name"),
                Some(_) => members.retain(|member| !named.contains(member)),
                None => members.extend(named),
            }
        }
        members.into_iter().collect()
    };
    let groups = section(documents, "groups", |sections| &sections.groups, diagnostics);
    groups.into_iter().map(|(name, (patterns, place))| (name.to_owned(), members(patterns, place))).collect()
}

/// A `*` in the pattern stands for any text.
fn fits(pattern: &str, name: &str) -> bool {
    let Some((start, pattern)) = pattern.split_once('*') else { return pattern == name };
    name.strip_prefix(start).is_some_and(|rest| (0..=rest.len()).any(|skipped| fits(pattern, &rest[skipped..])))
}

pub(super) fn resolve(documents: &[Document], spec: &Spec, target: &Target, scope: &Scope) -> Vec<Hazard> {
    let group = |name: &String, place: Place| {
        if !spec.groups.contains_key(name) {
            scope.error(place, unknown("group", name, spec.groups.keys().map(String::as_str)));
        }
        name.clone()
    };
    let side = |written: &schema::HazardSide, place: Place| {
        let registers = place.key("implicitly").with(&written.implicitly).flat_map(|(name, place)| {
            let found = target.registers.iter().find(|register| register.name == *name);
            let known = target.registers.iter().map(|register| register.name.as_str());
            let register = scope.report(place, found.ok_or_else(|| unknown("register", name, known)));
            register.into_iter().flat_map(|register| register.number..register.number + register.registers)
        });
        let members = spec.groups.get(&written.group).into_iter().flatten();
        let operands =
            members.flat_map(|&member| &spec.operations[member].operands).map(|operand| operand.name.as_str());
        let known = || ["scalar", "vector"].into_iter().chain(operands.clone());
        for word in written.reads.iter().chain(&written.writes).filter(|word| !known().any(|known| known == *word)) {
            scope.error(place, unknown("bank or operand", word, known()));
        }
        HazardSide {
            group: group(&written.group, place.key("group")),
            with: written.with.clone(),
            reads: written.reads.clone(),
            writes: written.writes.clone(),
            implicitly: registers.collect(),
        }
    };
    let hazard = |(name, (written, place)): (&str, (&schema::Hazard, Place))| {
        Some(Hazard {
            name: name.to_owned(),
            distance: scope.number(scope.word(&written.distance, place.key("distance"))?)?,
            reason: written.means.clone(),
            first: side(&written.first, place.key("first")),
            across: written.across.as_ref().map(|name| group(name, place.key("across"))),
            second: side(&written.second, place.key("second")),
            separator: written.separator.as_ref().map(|it| (group(&it.group, place.key("separator")), it.text.clone())),
            exact: written.exact,
        })
    };
    section(documents, "hazards", |sections| &sections.hazards, scope.declared.diagnostics)
        .into_iter()
        .filter_map(hazard)
        .collect()
}
