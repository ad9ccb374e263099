//! What the tables say of a mnemonic.

use std::num::NonZeroUsize;

use anyhow::{Context, Result};
use wavesmith_encoding::{Class, ModifierSlot, OperandSlot, Place, Registers, Row, Shape, Syntax, Target};
use wavesmith_tables::{SUFFIXES, TARGETS};

use super::{Page, behaviour, encoding, intrinsic, policy};

const KINDS: [(Class, &str); 11] = [
    (Class::VGPR, "VGPR"),
    (Class::AGPR, "AGPR"),
    (Class::SGPR, "SGPR"),
    (Class::M0, "m0"),
    (Class::EXEC, "exec"),
    (Class::NULL, "null"),
    (Class::SPECIAL, "read-only source"),
    (Class::LDS_DIRECT, "lds_direct"),
    (Class::INLINE, "inline constant"),
    (Class::LITERAL, "literal"),
    (Class::LITERAL64, "64-bit literal"),
];

/// One way to write and encode a mnemonic.
#[derive(Clone, Copy)]
pub struct Form {
    pub row: &'static Row,
    pub shape: &'static Shape,
}

/// The forms of a mnemonic or an alias. A suffix such as `_e64` keeps only those that have it.
pub fn forms(target: &Target, name: &str) -> Vec<Form> {
    let of = |mnemonic| {
        target.rows_named(mnemonic).iter().flat_map(|row| row.shapes.iter().map(move |&shape| Form { row, shape }))
    };
    let with_suffix =
        |&suffix: &&'static str| Some(of(name.strip_suffix(suffix)?).filter(move |form| form.shape.suffix == suffix));
    of(name).chain(SUFFIXES.iter().filter_map(with_suffix).flatten()).collect()
}

pub fn describe(page: &mut Page, target: &'static Target, forms: &[Form], chosen: Option<NonZeroUsize>) -> Result<()> {
    let number = chosen.map_or(1, NonZeroUsize::get);
    let &Form { row, shape } =
        forms.get(number - 1).with_context(|| format!("the forms go from 1 to {}", forms.len()))?;
    page.title(format!("{} on {}", row.mnemonic, target.name));
    let aliases = target.rows.aliases().filter(|&(_, mnemonic)| mnemonic == row.mnemonic);
    aliases.for_each(|(alias, _)| page.lines(format!("also written {alias}")));

    let of_form = if forms.len() > 1 { format!(" of form {number}") } else { String::new() };
    page.section(if forms.len() > 1 { "Forms (--form picks one)" } else { "Form" })
        .table(forms.iter().zip(1..).map(|(form, number)| [number.to_string(), form.text(), form.shape.name.into()]));
    let operands = shape.operands.iter().filter(|slot| slot.place != Place::Off);
    page.section(format!("Operands{of_form}")).table(operands.map(|slot| operand(slot)));
    page.section(format!("Modifiers{of_form}")).table(shape.modifiers.iter().map(|slot| modifier(shape, slot)));
    encoding::diagram(page.section(format!("Encoding{of_form}")), Form { row, shape });
    counters(page.section("Counters"), target, shape);
    wait_states(page.section("Hazards"), target, row);
    behaviour::describe(page, row.op);
    policy::describe_modifiers(page.section("Cache policy"), target, shape);
    page.section("Intrinsics that lower to it").table(intrinsic::lowering_to(target, row.op));
    page.section("Other targets").table(TARGETS.into_iter().filter(|&other| other != target).map(|other| {
        let twin = other.rows.iter().find(|twin| twin.op == row.op);
        [other.name, twin.map_or("does not have it", |twin| twin.mnemonic)].map(str::to_owned)
    }));
    Ok(())
}

impl Form {
    fn text(&self) -> String {
        let Self { row, shape } = self;
        let written = shape.operands.iter().filter(|slot| !slot.hidden).map(|slot| match slot.place {
            Place::Off => "off",
            Place::Vcc => "vcc",
            Place::Exec => "exec",
            _ => slot.name,
        });
        let needed = shape.modifiers.iter().filter(|slot| is_needed(shape, slot));
        let needed: String = needed.map(|slot| format!(" {}", slot.name)).collect();
        let suffix = if shape.silent { "" } else { shape.suffix };
        format!("{}{suffix} {}{needed}", row.mnemonic, written.collect::<Vec<_>>().join(", "))
    }
}

fn is_needed(shape: &Shape, slot: &ModifierSlot) -> bool {
    slot.required || shape.fixed & shape.fixed_mask & slot.field.mask() != 0
}

fn operand(slot: &OperandSlot) -> [String; 4] {
    let access = match (slot.written, slot.read) {
        (true, true) => "read and written",
        (true, false) => "written",
        (false, _) => "read",
    };
    let accepts = match slot.place {
        Place::Coded(class) => {
            let kinds: Vec<_> = KINDS.iter().filter(|&&(kind, _)| class.accepts(kind)).map(|&(_, name)| name).collect();
            let count = match slot.registers {
                Registers::Count(0 | 1) => String::new(),
                Registers::Count(count) => format!(" ({count} registers)"),
                Registers::HalvedInWave64(count) => format!(" ({count} registers, or {} in wave64)", count / 2),
                Registers::Mask => " (a register for each 32 lanes)".to_owned(),
                Registers::By(..) => " (a modifier sets the number of registers)".to_owned(),
            };
            kinds.join(", ") + &count
        }
        Place::Immediate => format!("a number from {} to {}", slot.field.range().start(), slot.field.range().end()),
        place => format!("{place:?}").to_lowercase(),
    };
    [slot.name.to_owned(), slot.ty.to_string(), access.to_owned(), accepts]
}

fn modifier(shape: &Shape, slot: &ModifierSlot) -> [String; 2] {
    let values = match (slot.syntax, slot.names) {
        (Syntax::Flag, _) if is_needed(shape, slot) => "a flag that this form needs".to_owned(),
        (Syntax::Flag, _) if slot.field.mask() & shape.fixed_mask != 0 => "a flag that picks another form".to_owned(),
        (Syntax::Flag, _) => "a flag".to_owned(),
        (_, Some(names)) => {
            wavesmith_assembler::suggestion::list(names.values.iter().map(|&(name, _)| name)).replace('`', "")
        }
        _ => format!("{} to {}, by default {}", slot.field.range().start(), slot.field.range().end(), slot.default),
    };
    [slot.name.to_owned(), values]
}

pub fn counters(page: &mut Page, target: &Target, shape: &Shape) {
    for queue in target.queues.iter().filter(|queue| shape.raises.contains(&queue.name)) {
        let counter = &target.counters[queue.counter];
        page.lines(format!("raises {}, in the queue `{}`", counter.name, queue.name));
        page.lines(if queue.in_order {
            format!("  `{}` waits for all but the last N of that queue", counter.wait.replace('$', ""))
        } else {
            format!("  that queue completes out of order, so only `{}` is sure to wait for it", counter.wait_for(0))
        });
    }
    for counter in target.counters.iter().filter(|counter| shape.waits.iter().any(|&(name, _)| name == counter.name)) {
        page.lines(format!("waits for {}, which counts up to {}", counter.name, counter.max));
    }
}

/// The hazards that start with it, each with the distance that it needs.
fn wait_states(page: &mut Page, target: &Target, row: &Row) {
    let started = target.hazards.iter().filter(|hazard| hazard.first.groups.intersects(row.effects.groups));
    page.table(started.filter(|hazard| !hazard.is_prelude).filter_map(|hazard| {
        let amount = match (hazard.distance(row.effects.passes), hazard.counts, hazard.waits) {
            (0, ..) => return None,
            (_, Some(_), &[counter, ..]) => target.counters[counter].name.to_owned(),
            (distance, ..) => distance.to_string(),
        };
        Some([hazard.name.to_owned(), amount, hazard.reason.trim().to_owned()])
    }));
}
