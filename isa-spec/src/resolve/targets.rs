//! A target's features, parameters, registers, layouts and names.

use std::collections::HashSet;

use super::counters;
use super::declarations::Declarations;
use super::scope::{Scope, Word};
use crate::outline::Place;
use crate::schema::{self, ListOrMap};
use crate::{Field, Layout, Names, Register, Target};

/// The kinds of value that a class can list and a register can be.
pub(super) const KINDS: [&str; 13] = [
    "vgpr",
    "agpr",
    "sgpr",
    "m0",
    "exec",
    "null",
    "special",
    "lds_direct",
    "inline",
    "splat",
    "literal",
    "literal64",
    "unaligned",
];

const MOST_LAYOUT_BITS: u16 = 512;

/// The target without its rows, and the facts that hold for it.
pub(super) fn resolve(name: &str, declared: &Declarations) -> (Target, HashSet<String>) {
    let (written, place) = declared.targets[name];
    let mut facts = HashSet::from([name.to_owned(), written.generation.clone()]);
    match declared.generations.iter().position(|generation| *generation == written.generation) {
        Some(index) => facts.extend(declared.generations[..=index].iter().map(|earlier| format!("{earlier}+"))),
        None => declared.diagnostics.error(place.key("generation").location(), "`generations` does not list this"),
    }
    let mut features = Vec::new();
    for (&feature, &(declaration, place)) in &declared.features {
        if Scope::new(declared, &facts).allows(Some(&declaration.on), place) {
            facts.insert(feature.to_owned());
            features.push(feature.to_owned());
        }
    }
    let scope = Scope::new(declared, &facts);
    let parameter = |(name, (parameter, place)): (&&str, &(&schema::Parameter, Place))| {
        Some((name.to_string(), scope.number(scope.word(&parameter.value, place.key("value"))?)?))
    };
    let target = Target {
        name: name.to_owned(),
        generation: written.generation.clone(),
        description: written.means.clone(),
        features,
        parameters: declared.parameters.iter().filter_map(parameter).collect(),
        registers: declared
            .registers
            .iter()
            .filter_map(|(name, &(it, place))| register(name, it, place, &scope))
            .collect(),
        layouts: declared.layouts.iter().filter_map(|(name, &(it, place))| layout(name, it, place, &scope)).collect(),
        names: declared.names.iter().filter_map(|(name, &(it, place))| names(name, it, place, &scope)).collect(),
        counters: counters::counters(&scope),
        queues: counters::queues(&scope),
        ..Target::default()
    };
    (target, facts)
}

fn register(name: &str, register: &schema::Register, place: Place, scope: &Scope) -> Option<Register> {
    let code = scope.number(scope.word(&register.code, place.key("code"))?)?;
    Some(Register {
        name: name.to_owned(),
        aliases: register.alias.clone(),
        code,
        number: register.number.unwrap_or(code),
        registers: register.registers.unwrap_or(0),
        kind: scope.one_of("kind", &KINDS, scope.word(&register.kind, place.key("kind"))?)?.to_owned(),
    })
}

fn layout(name: &str, layout: &schema::Layout, place: Place, scope: &Scope) -> Option<Layout> {
    let field = |word: Word| {
        let field: Field = scope.parse(word)?;
        if field.positions().any(|position| position >= MOST_LAYOUT_BITS) {
            scope.error(word.place, format!("a layout has at most {MOST_LAYOUT_BITS} bits"));
        }
        Some(field)
    };
    let fields = place.key("fields").with(&layout.fields);
    let fields = fields.filter_map(|((name, value), place)| Some((name.clone(), field(scope.word(value, place)?)?)));
    scope.allows(layout.on.as_ref(), place).then(|| Layout { name: name.to_owned(), fields: fields.collect() })
}

pub(super) fn names(name: &str, names: &schema::Names, place: Place, scope: &Scope) -> Option<Names> {
    if !scope.allows(names.on.as_ref(), place) {
        return None;
    }
    let (place, prefixed) = (place.key("values"), |name: &str| format!("{}{name}", names.prefix));
    let values = match &names.values {
        ListOrMap::List(list) => (place.with(list).zip(0..))
            .filter_map(|((name, place), value)| Some((prefixed(scope.word(name, place)?.text), value)))
            .collect(),
        ListOrMap::Map(map) => (place.with(map))
            .filter_map(|((name, value), place)| Some((prefixed(name), scope.number(scope.word(value, place)?)?)))
            .collect(),
    };
    Some(Names { name: name.to_owned(), values })
}
