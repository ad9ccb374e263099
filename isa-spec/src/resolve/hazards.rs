//! The section `hazards`, on one target.

use super::declarations::section;
use super::scope::{Scope, Word};
use crate::diagnostics::unknown;
use crate::outline::Place;
use crate::schema::{self, Document, Value};
use crate::{Hazard, HazardSide, Spec, Subject, Target};

const PAIRS: [&str; 4] = ["any_registers", "same_range", "other_range", "other_operation"];

/// A tracker keeps a bit of a `u128` for each of a target's hazards.
const MOST_HAZARDS: usize = 128;

pub(super) fn resolve(documents: &[Document], spec: &Spec, target: &Target, scope: &Scope) -> Vec<Hazard> {
    let diagnostics = scope.declared.diagnostics;
    let conditions = section(documents, "conditions", |sections| &sections.conditions, diagnostics);
    let resolver = Resolver { spec, target, scope, conditions: conditions.into_keys().collect() };
    let mut hazards = Vec::new();
    for (name, (written, place)) in section(documents, "hazards", |sections| &sections.hazards, diagnostics) {
        let hazard = resolver.hazard(name, written, place, &mut hazards);
        hazards.extend(hazard);
        if hazards.len() > MOST_HAZARDS {
            diagnostics.error(place.key_location(), format!("a target can have only {MOST_HAZARDS} hazards"));
        }
    }
    hazards
}

struct Resolver<'a> {
    spec: &'a Spec,
    target: &'a Target,
    scope: &'a Scope<'a>,
    conditions: Vec<&'a str>,
}

impl Resolver<'_> {
    /// `None` if the target does not have it. Marks the one of the `earlier` hazards that it comes after.
    fn hazard(&self, name: &str, written: &schema::Hazard, place: Place, earlier: &mut [Hazard]) -> Option<Hazard> {
        let scope = self.scope;
        let groups = |value: &Option<Value>, key| value.as_ref().map(|value| self.groups(value, place.key(key)));
        let distances = self.distances(&written.distance, place.key("distance"))?;
        let counters = || self.target.counters.iter().map(|counter| counter.name.as_str());
        let waits = place.key("waits").with(&written.waits).filter_map(|(value, place)| {
            let name = scope.word(value, place)?.text;
            let index = counters().position(|known| known == name);
            scope.report(place, index.ok_or_else(|| unknown("counter", name, counters())))
        });
        let switch = written.switch.as_ref().and_then(|switch| {
            let known = self.hardware_registers().map(|(name, _)| name);
            let number = self.hardware_register(&switch.register);
            let number = number.ok_or_else(|| unknown("hardware register", &switch.register, known));
            Some((scope.report(place.key("while"), number)?, switch.bit))
        });
        let after = written.after.as_ref().and_then(|prelude| {
            let names = || earlier.iter().map(|hazard| hazard.name.as_str());
            let index = names().position(|name| name == prelude);
            scope.report(place.key("after"), index.ok_or_else(|| unknown("earlier hazard", prelude, names())))
        });
        after.inspect(|&prelude| earlier[prelude].is_prelude = true);
        let pair = written.pair.as_deref().map(|text| Word { text, place: place.key("pair") });
        Some(Hazard {
            name: name.to_owned(),
            reason: written.means.clone(),
            first: self.side(&written.first, place.key("first")),
            second: self.side(&written.second, place.key("second")),
            pair: pair.and_then(|word| scope.one_of("pairing", &PAIRS, word)),
            distances,
            counts: groups(&written.counts, "counts"),
            waits: waits.collect(),
            or_complete: written.or_complete,
            after,
            is_prelude: false,
            across: groups(&written.across, "across").unwrap_or_default(),
            across_when: self.conditions(&written.across_when, place.key("across_when")),
            ended_by: groups(&written.ended_by, "ended_by").unwrap_or_default(),
            ended_when: self.conditions(&written.ended_when, place.key("ended_when")),
            ended_by_two: groups(&written.ended_by_two, "ended_by_two").unwrap_or_default(),
            once_read_by: groups(&written.once_read_by, "once_read_by").unwrap_or_default(),
            rewritten_by: groups(&written.rewritten_by, "rewritten_by").unwrap_or_default(),
            completed_by: groups(&written.completed_by, "completed_by").unwrap_or_default(),
            switch,
            replay: written.replay,
            note: written.note.clone(),
            fix: written.fix.clone(),
        })
    }

    fn distances(&self, value: &Value, place: Place) -> Option<[u8; 4]> {
        let numbers = self.scope.list(value, place).into_iter().map(|word| self.scope.number(word));
        match numbers.collect::<Option<Vec<u8>>>()?[..] {
            [] => None,
            [only] => Some([only; 4]),
            [two, four, eight, sixteen] => Some([two, four, eight, sixteen]),
            _ => self.scope.report(place, Err("give one distance, or those for 2, 4, 8 and 16 passes".into())),
        }
    }

    fn groups(&self, value: &Value, place: Place) -> Vec<String> {
        self.known_words("group", self.spec.groups.iter().map(String::as_str), value, place)
    }

    fn conditions(&self, value: &Option<Value>, place: Place) -> Vec<String> {
        let words = |value| self.known_words("condition", self.conditions.iter().copied(), value, place);
        value.as_ref().map(words).unwrap_or_default()
    }

    fn known_words<'k>(
        &self,
        kind: &str,
        known: impl Iterator<Item = &'k str> + Clone,
        value: &Value,
        place: Place,
    ) -> Vec<String> {
        let words = self.scope.all(value, place);
        for word in words.iter().filter(|word| !known.clone().any(|known| known == word.text)) {
            self.scope.error(word.place, unknown(kind, word.text, known.clone()));
        }
        words.into_iter().map(|word| word.text.to_owned()).collect()
    }

    fn side(&self, written: &schema::HazardSide, place: Place) -> HazardSide {
        let subjects = |names: &Vec<String>, key| {
            let each = place.key(key).with(names);
            each.filter_map(|(name, place)| self.scope.report(place, self.subject(name))).collect()
        };
        HazardSide {
            groups: self.groups(&written.group, place.key("group")),
            conditions: self.conditions(&written.when, place.key("when")),
            reads: subjects(&written.reads, "reads"),
            writes: subjects(&written.writes, "writes"),
        }
    }

    fn subject(&self, name: &str) -> Result<Subject, String> {
        let operands = || self.spec.operations.iter().flat_map(|it| &it.operands).map(|operand| operand.name.as_str());
        let named = self.target.registers.iter().find(|register| register.name == name);
        let numbered = name.strip_prefix('s').and_then(|number| number.parse().ok());
        Ok(match (name, named, numbered, self.hardware_register(name)) {
            ("scalar", ..) => Subject::Scalar,
            ("numbered", ..) => Subject::Scalars(0, self.target.processors[0].parameters["sgprs"] as u8),
            ("vector", ..) => Subject::Vector,
            ("hardware", ..) => Subject::Hardware,
            ("mask", ..) => Subject::Mask,
            (_, Some(register), ..) => Subject::Scalars(register.number, register.registers),
            (_, _, Some(number), _) => Subject::Scalars(number, 1),
            (.., Some(number)) => Subject::HardwareRegister(number),
            _ if operands().any(|known| known == name) => Subject::Operand(name.to_owned()),
            _ => {
                return Err(unknown(
                    "register or operand",
                    name,
                    ["scalar", "numbered", "vector", "hardware", "mask"].into_iter().chain(operands()),
                ));
            }
        })
    }

    fn hardware_registers(&self) -> impl Iterator<Item = (&str, u8)> + Clone {
        let lists = self.target.names.iter().filter(|names| names.name == "hardware_register");
        lists.flat_map(|names| &names.values).map(|(name, number)| (name.as_str(), *number as u8))
    }

    fn hardware_register(&self, name: &str) -> Option<u8> {
        self.hardware_registers().find(|(known, _)| *known == name).map(|(_, number)| number)
    }
}
