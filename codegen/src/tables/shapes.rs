//! Shapes, with their operands and modifiers.

use wavesmith_isa_spec::{Modifier, Names, Operand, OperandPlace, Registers, Shape, Type};

use super::{Pools, class, field, list, variant};

/// Adds a shape to the pools, and gives its name.
pub(super) fn shape(shape: &Shape, pools: &mut Pools) -> String {
    let operands = list(&shape.operands, |slot| format!("&{}", operand(slot, pools)));
    let value = format!("{}.with(&[{operands}])", frame(shape, pools));
    pools.shapes.add(&shape.name.join("_"), "Shape", &value)
}

/// The shape without its operands, whose types are all that most shapes differ in.
fn frame(shape: &Shape, pools: &mut Pools) -> String {
    let bits = |bits: u128| (bits != 0).then(|| format!("{bits:#x}"));
    let slice = |items: String| (!items.is_empty()).then(|| format!("&[{items}]"));
    let members = [
        ("suffix", (!shape.suffix.is_empty()).then(|| format!("{:?}", shape.suffix))),
        ("silent", flag(shape.silent)),
        ("half", shape.half.as_ref().map(|half| format!("Some(Half::{})", variant(half)))),
        ("opcode_add", bits(shape.opcode_add.into())),
        ("fixed_mask", bits(shape.fixed_mask)),
        ("fixed", bits(shape.fixed)),
        ("excluded", slice(list(&shape.excluded, |(mask, bits)| format!("({mask:#x}, {bits:#x})")))),
        ("modifier_mask", bits(shape.modifier_mask)),
        ("blank", bits(shape.blank)),
        ("modifiers", slice(list(&shape.modifiers, |slot| format!("&{}", modifier(slot, pools))))),
        ("checks", slice(list(&shape.checks, |check| format!("Check::{}", variant(check))))),
        ("raises", slice(list(&shape.raises, |queue| format!("{queue:?}")))),
        ("waits", slice(list(&shape.waits, |(counter, count)| format!("({counter:?}, {})", field(count))))),
    ];
    let base = format!("Frame::new({:?}, {}, {})", shape.name.join(" "), shape.size / 8, field(&shape.opcode));
    let value = updated("Frame", members, base);
    pools.frames.add(&format!("{}_frame", shape.name[0]), "Frame", &value)
}

pub(super) fn names(names: &Names, pools: &mut Pools) -> String {
    let values = list(&names.values, |(name, value)| format!("({name:?}, {value})"));
    pools.named.add(
        &format!("names_{}", names.name),
        "Names",
        &format!("Names {{ name: {:?}, values: &[{values}] }}", names.name),
    )
}

/// A struct that differs from `base` in the members that are given.
pub(super) fn updated(
    ty: &str,
    members: impl IntoIterator<Item = (&'static str, Option<String>)>,
    base: String,
) -> String {
    let members = list(members.into_iter().filter_map(|(name, value)| Some((name, value?))), |(name, value)| {
        format!("{name}: {value}")
    });
    if members.is_empty() { base } else { format!("{ty} {{ {members}, ..{base} }}") }
}

fn type_of(ty: Type) -> String {
    format!("Type::new({}, {})", variant(ty.element), ty.count)
}

pub(super) fn flag(is_set: bool) -> Option<String> {
    is_set.then(|| "true".to_owned())
}

fn operand(operand: &Operand, pools: &mut Pools) -> String {
    let place = match &operand.place {
        OperandPlace::Coded(kinds) => format!("Coded({})", pools.named.add("class", "Class", &class(kinds))),
        other => format!("{other:?}"),
    };
    let registers = match &operand.registers {
        Registers::Count(count) if u32::from(*count) == operand.ty.bits().div_ceil(32) => None,
        Registers::By(by, counts) => Some(format!("Registers::By(&{}, &{counts:?})", field(by))),
        other => Some(format!("Registers::{other:?}")),
    };
    let members = [
        ("field", (operand.field.width() > 0).then(|| field(&operand.field))),
        ("written", flag(operand.written)),
        ("read", (!operand.read).then(|| "false".to_owned())),
        ("hidden", flag(operand.hidden)),
        ("optional", flag(operand.optional)),
        ("registers", registers),
        ("syntax", operand.syntax.as_ref().map(|syntax| format!("Some(Syntax::{})", variant(syntax)))),
        ("names", operand.names.as_ref().map(|list| format!("Some(&{})", names(list, pools)))),
        ("select", (operand.select.width() > 0).then(|| field(&operand.select))),
        ("constants_as", operand.constants_as.map(type_of)),
        ("halves", flag(operand.halves)),
        ("opposite_parity", flag(operand.opposite_parity)),
        ("takes_dpp", flag(operand.takes_dpp)),
        ("bank", operand.bank.as_ref().map(|bank| format!("Some({bank:?})"))),
    ];
    let bits = operand.bits.iter().map(|&(name, bit)| (name, Some(format!("Bit({bit})"))));
    let ty = type_of(operand.ty);
    let base = format!("OperandSlot::new({:?}, {ty}, Place::{place})", operand.name);
    let value = updated("OperandSlot", members.into_iter().chain(bits), base) + ".settled()";
    pools.slots.add(&format!("{}_{}", operand.name, operand.ty), "OperandSlot", &value)
}

fn modifier(modifier: &Modifier, pools: &mut Pools) -> String {
    let members = [
        ("spellings", (!modifier.spellings.is_empty()).then(|| format!("&{:?}", modifier.spellings))),
        ("names", modifier.names.as_ref().map(|list| format!("Some(&{})", names(list, pools)))),
        ("default", (modifier.default != 0).then(|| modifier.default.to_string())),
        ("always", flag(modifier.always)),
        ("required", flag(modifier.required)),
    ];
    let base = format!(
        "ModifierSlot::new({:?}, {}, Syntax::{})",
        modifier.name,
        field(&modifier.field),
        variant(&modifier.syntax)
    );
    pools.slots.add(&modifier.name, "ModifierSlot", &updated("ModifierSlot", members, base))
}
