//! The YAML as it is written. No other module of this crate reads it.

use std::fmt;
use std::sync::Arc;

use indexmap::IndexMap;
use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::extension::VERSION;
use crate::outline::Outline;
use crate::selector::Selector;
use crate::{Diagnostics, Location, SourceFile};

pub(crate) type Map<T> = IndexMap<String, T>;

/// One file, read.
pub(crate) struct Document {
    pub sections: Sections,
    pub outline: Outline,
    /// Of the format. Only an extension's can be an older one.
    pub version: u32,
}

impl Document {
    pub fn read(file: &Arc<SourceFile>, diagnostics: &Diagnostics) -> Document {
        let earlier_mistakes = diagnostics.len();
        let outline = Outline::new(file, diagnostics);
        // The typed reader would follow the aliases and the nesting that the outline has refused.
        if diagnostics.len() > earlier_mistakes {
            return Document { sections: Sections::default(), outline, version: VERSION };
        }
        let sections = serde_yaml::from_str(&file.text).unwrap_or_else(|error| {
            let start = file.text.floor_char_boundary(error.location().map_or(0, |location| location.index()));
            let length = file.text[start..].find([':', ',', '}', '\n']).unwrap_or(0);
            let message = error.to_string();
            let message = message.split(" at line ").next().unwrap_or_default();
            diagnostics.error(Location { file: file.clone(), range: start..start + length }, message);
            Sections::default()
        });
        Document { sections, outline, version: VERSION }
    }
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Sections {
    /// Of an extension's format, which `Extension::load` reads before all else.
    pub version: Option<u32>,
    /// From the oldest.
    pub generations: Vec<String>,
    pub targets: Map<Target>,
    pub features: Map<String>,
    pub parameters: Map<Parameter>,
    pub registers: Map<Register>,
    pub classes: Map<Value>,
    pub syntaxes: Map<String>,
    pub checks: Map<String>,
    pub traits: Map<String>,
    pub terms: Map<String>,
    pub names: Map<Names>,
    pub layouts: Map<Layout>,
    pub counters: Map<Counter>,
    pub queues: Map<Queue>,
    pub formats: Map<Part>,
    pub instructions: Vec<Entry>,
    pub effects: Map<Vec<String>>,
    pub groups: Map<Selector>,
    pub conditions: Map<String>,
    pub hazards: Map<Hazard>,
    pub primitives: Map<String>,
    pub calls: Map<String>,
    pub records: Map<Map<String>>,
    pub rules: Vec<Rules>,
    pub intrinsics: Map<Intrinsic>,
    pub recordings: Map<Recording>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Recording {
    pub compared_on: String,
    pub means: String,
    pub instructions: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Target {
    pub means: String,
    /// It has one of these two.
    pub generation: Option<String>,
    pub like: Option<String>,
    #[serde(default)]
    pub features: Vec<String>,
    #[serde(default)]
    pub without: Vec<String>,
    #[serde(default)]
    pub parameters: Map<Value>,
    #[serde(default)]
    pub members: Vec<String>,
    #[serde(default)]
    pub in_version_1: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Parameter {
    /// For the targets that do not give their own.
    pub value: Option<Value>,
    pub means: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Register {
    pub code: Value,
    pub kind: Value,
    /// Its number on every target, if that is not its code.
    pub number: Option<u8>,
    pub registers: Option<u8>,
    #[serde(default)]
    pub alias: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Names {
    pub on: Option<Selector>,
    #[serde(default)]
    pub prefix: String,
    pub values: ListOrMap<Value, Value>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Layout {
    pub on: Option<Selector>,
    pub fields: Map<Value>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Counter {
    pub bits: Value,
    pub wait: Value,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Queue {
    pub counter: Value,
    #[serde(default)]
    pub in_order: bool,
    pub copies: Option<Selector>,
}

/// A format, or something that is laid over one.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Part {
    pub on: Option<Selector>,
    pub include: Option<Value>,
    pub size: Option<Value>,
    pub per_lane: Option<bool>,
    pub unit: Option<Value>,
    pub suffix: Option<Value>,
    pub silent: Option<Selector>,
    pub op_add: Option<Value>,
    pub half: Option<Value>,
    pub fields: Map<Value>,
    pub fixed: Map<Value>,
    pub excluded: Map<Value>,
    pub ignored: Option<Value>,
    pub fill: Map<Value>,
    pub order: Option<Value>,
    pub operands: Map<IndexMap<OperandKey, Value>>,
    pub modifiers: Map<IndexMap<ModifierKey, Value>>,
    pub checks: Option<Value>,
    pub raises: Option<Value>,
    pub waits: Map<Value>,
    pub waits_for_all: bool,
    #[serde(rename = "where")]
    pub cases: IndexMap<Selector, Part>,
    pub forms: Vec<Map<Part>>,
}

#[derive(Clone, Copy, Deserialize, PartialEq, Eq, Hash)]
#[serde(rename_all = "snake_case")]
pub(crate) enum OperandKey {
    Field,
    Class,
    Syntax,
    Names,
    Optional,
    Is,
    Hidden,
    Type,
    Written,
    Registers,
    ExtraRegisters,
    RegistersBy,
    Acc,
    Scalar,
    Neg,
    Abs,
    Sext,
    NegHi,
    OpSel,
    OpSelHi,
    Select,
    Halves,
    OppositeParity,
    TakesDpp,
    ConstantsAs,
    Bank,
    HalvedInWave64,
}

#[derive(Clone, Copy, Deserialize, PartialEq, Eq, Hash)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ModifierKey {
    Field,
    Collects,
    Syntax,
    Names,
    If,
    Default,
    Always,
    Required,
    Spellings,
}

/// An entry, or a family of them under `ops`.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Entry {
    pub ops: Map<Entry>,
    pub format: Option<Value>,
    pub sig: Option<String>,
    pub op: Option<Value>,
    pub on: Option<String>,
    pub name: Option<Value>,
    pub alias: Option<Value>,
    pub formerly: Option<Value>,
    pub with: Option<Value>,
    pub without: Option<Value>,
    pub each: Option<Each>,
    pub encoding: Option<Part>,
    pub unit: Option<Value>,
    pub passes: Option<Value>,
    pub same_as: Option<String>,
    pub does: Option<String>,
    pub unmodelled: Option<String>,
    pub not_in_llvm: Option<String>,
    pub examples: Option<Vec<String>>,
}

/// A list of rows, or a map of columns.
pub(crate) type Each = ListOrMap<Map<Value>, Vec<Value>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Hazard {
    pub means: String,
    pub first: HazardSide,
    pub second: HazardSide,
    pub pair: Option<String>,
    pub distance: Value,
    pub counts: Option<Value>,
    #[serde(default)]
    pub waits: Vec<Value>,
    #[serde(default)]
    pub or_complete: bool,
    pub after: Option<String>,
    pub across: Option<Value>,
    pub across_when: Option<Value>,
    pub ended_by: Option<Value>,
    pub ended_when: Option<Value>,
    pub ended_by_two: Option<Value>,
    pub once_read_by: Option<Value>,
    pub rewritten_by: Option<Value>,
    pub completed_by: Option<Value>,
    #[serde(rename = "while")]
    pub switch: Option<Switch>,
    #[serde(default)]
    pub replay: bool,
    pub note: Option<String>,
    pub fix: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct HazardSide {
    pub group: Value,
    pub when: Option<Value>,
    #[serde(default)]
    pub reads: Vec<String>,
    #[serde(default)]
    pub writes: Vec<String>,
}

/// A bit of a hardware register.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Switch {
    pub register: String,
    pub bit: u8,
}

/// Cases of lowering rules.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Rules {
    pub each: Option<Each>,
    pub cases: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Intrinsic {
    pub each: Option<Each>,
    pub builtin: Option<String>,
    pub sig: String,
    pub on: Option<Selector>,
    pub instead: Option<String>,
    pub sizes: Option<Value>,
    pub effect: Option<String>,
    pub varies: Option<bool>,
    pub lower: String,
}

/// A scalar, a list, or a selector map of either.
#[derive(Debug)]
pub(crate) enum Value {
    Text(String),
    List(Vec<Value>),
    Selected(IndexMap<Selector, Value>),
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Value, D::Error> {
        deserializer.deserialize_any(ValueVisitor)
    }
}

struct ValueVisitor;

impl<'de> Visitor<'de> for ValueVisitor {
    type Value = Value;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a value, a list or a selector map")
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(Value::Text(text.to_owned()))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Value, E> {
        Ok(Value::Text(number.to_string()))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Value, E> {
        Ok(Value::Text(number.to_string()))
    }

    fn visit_bool<E>(self, truth: bool) -> Result<Value, E> {
        Ok(Value::Text(truth.to_string()))
    }

    /// `null` is the name of a register.
    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Text("null".to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<Value, A::Error> {
        Deserialize::deserialize(SeqAccessDeserializer::new(items)).map(Value::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, cases: A) -> Result<Value, A::Error> {
        Deserialize::deserialize(MapAccessDeserializer::new(cases)).map(Value::Selected)
    }
}

/// Written by hand, since `untagged` would lose the line of an error inside it.
pub(crate) enum ListOrMap<Item, Member> {
    List(Vec<Item>),
    Map(Map<Member>),
}

impl<'de, Item: Deserialize<'de>, Member: Deserialize<'de>> Deserialize<'de> for ListOrMap<Item, Member> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ListOrMap::List(Vec::new()))
    }
}

impl<'de, Item: Deserialize<'de>, Member: Deserialize<'de>> Visitor<'de> for ListOrMap<Item, Member> {
    type Value = Self;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a list or a map")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<Self, A::Error> {
        Deserialize::deserialize(SeqAccessDeserializer::new(items)).map(ListOrMap::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, members: A) -> Result<Self, A::Error> {
        Deserialize::deserialize(MapAccessDeserializer::new(members)).map(ListOrMap::Map)
    }
}
