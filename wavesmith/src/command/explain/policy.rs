//! Cache policies: the choices, and what one value means.

use wavesmith_encoding::{Field, Layout, Names, Shape, Target};

use super::encoding::bit_ranges;
use super::{DESCRIPTIONS, Page};

fn layout(target: &Target) -> &'static Layout {
    target.layout("cache_policy").expect("the spec gives every target a cache policy")
}

/// What the spec says of a field, or of the last words of a value's name.
fn term(name: &str) -> &'static str {
    let endings = [name].into_iter().chain(name.match_indices('_').map(|(index, _)| &name[index + 1..]));
    endings.into_iter().find_map(exact_term).unwrap_or_default()
}

fn exact_term(name: &str) -> Option<&'static str> {
    DESCRIPTIONS.terms.get(name).map(String::as_str)
}

/// The tables of names that a modifier has in any instruction.
fn tables(target: &Target, modifier: &str) -> Vec<&'static Names> {
    let slots = target.rows.iter().flat_map(|row| row.shapes).flat_map(|shape| shape.modifiers);
    let used: Vec<_> = slots.filter(|slot| slot.name == modifier).filter_map(|slot| Some(slot.names?.name)).collect();
    target.names.iter().copied().filter(|table| used.contains(&table.name)).collect()
}

fn choices(table: &'static Names) -> impl Iterator<Item = [String; 3]> {
    table.values.iter().map(|&(name, value)| [format!("  {name}"), format!("= {value}"), term(name).to_owned()])
}

/// The choices of an intrinsic's argument.
pub fn describe_argument(page: &mut Page, target: &Target) {
    page.table(layout(target).fields.iter().flat_map(|(name, field)| {
        let unit = if field.width() > 1 { "bits" } else { "bit" };
        let row = [name.to_string(), format!("{unit} {}", bit_ranges(field)), term(name).to_owned()];
        [row].into_iter().chain(tables(target, name).into_iter().flat_map(choices))
    }));
}

/// The choices of an instruction.
pub fn describe_modifiers(page: &mut Page, target: &Target, shape: &Shape) {
    page.table(shape.modifiers.iter().filter(|slot| layout(target).field(slot.name).is_some()).flat_map(|slot| {
        let row = [slot.name.to_owned(), String::new(), term(slot.name).to_owned()];
        [row].into_iter().chain(slot.names.into_iter().flat_map(choices))
    }));
}

pub fn is_widest_scope(name: &str, field: &Field, value: i64) -> bool {
    name == "scope" && value == *field.range().end()
}

/// What a field's value means. Where it has two names, the second holds at the widest scope.
pub fn meaning(field: &str, names: Option<&Names>, value: i64, is_widest: bool) -> String {
    let Some(names) = names else {
        return exact_term(field).filter(|_| value != 0).unwrap_or_default().to_owned();
    };
    let mut synonyms = names.values.iter().filter(|&&(_, known)| known == value).map(|&(name, _)| name);
    match if is_widest { synonyms.next_back() } else { synonyms.next() } {
        Some(name) => format!("{name}  {}", term(name)),
        None => format!("has no name as a {}", names.name.replace('_', " ")),
    }
}

pub fn decode(page: &mut Page, target: &Target, policy: u32) {
    let (fields, bits) = (layout(target).fields, u128::from(policy));
    let is_widest = fields.iter().any(|(name, field)| is_widest_scope(name, field, field.get(bits)));
    page.title(format!("The cache policy {policy:#x} on {}", target.name));
    page.table(fields.iter().flat_map(|(name, field)| {
        let (value, tables) = (field.get(bits), tables(target, name));
        let tables = if tables.is_empty() { vec![None] } else { tables.into_iter().map(Some).collect() };
        tables.into_iter().map(move |table| {
            [name.to_string(), bit_ranges(field), format!("= {value}"), meaning(name, table, value, is_widest)]
        })
    }));
    let unclaimed = fields.iter().fold(bits, |rest, (_, field)| rest & !field.mask());
    if unclaimed != 0 {
        page.lines(format!("the bits {unclaimed:#x} mean nothing on {}", target.name));
    }
}
