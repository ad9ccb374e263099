//! Bit diagrams, of a form and of one instruction.

use wavesmith_assembler::instruction::print;
use wavesmith_encoding::{Field, Inst, OperandSlot, Place, Shape, Source};

use super::instruction::{Form, counters};
use super::{Page, policy};

const WORD_BITS: u32 = 32;

/// The part whose bits tell formats apart.
const FIXED: &str = "fixed";

/// The name of each part of a shape, with its bits. Where two overlap, the first counts.
fn parts(shape: &Shape) -> Vec<(String, u128)> {
    let mut parts = vec![("opcode".to_owned(), shape.opcode.mask())];
    parts.extend(shape.modifiers.iter().map(|slot| (slot.name.to_owned(), slot.field.mask())));
    for slot in shape.operands {
        let &&OperandSlot { name, field, acc, scalar, neg, abs, sext, select, .. } = slot;
        let bits = [("acc", acc), ("scalar", scalar), ("neg", neg), ("abs", abs), ("sext", sext)];
        parts.push((name.to_owned(), field.mask()));
        parts.extend(bits.map(|(role, bit)| (format!("{name}.{role}"), bit.mask())));
        parts.extend([(format!("{name}.select"), select.mask()), (format!("{name}.op_sel"), slot.op_sel.mask())]);
    }
    parts.push((FIXED.to_owned(), shape.fixed_mask));
    parts
}

/// The halves of a `::` pair have parts of the same names, which get `x.` or `y.` before them.
fn parts_of_half(shape: &Shape) -> impl Iterator<Item = (String, u128)> {
    let side = shape.half.map_or_else(String::new, |half| format!("{half:?}.").to_lowercase());
    parts(shape).into_iter().map(move |(name, mask)| (if name == FIXED { name } else { format!("{side}{name}") }, mask))
}

pub fn diagram(page: &mut Page, Form { row, shape }: Form) {
    let mut bits = shape.blank;
    shape.opcode.set(&mut bits, (row.opcode + shape.opcode_add).into());
    draw(page, &parts(shape), shape.size, bits, shape.fixed_mask | shape.opcode.mask());
}

/// Draws a row of boxes for each word. Bits outside `known` are dots.
fn draw(page: &mut Page, parts: &[(String, u128)], bytes: u8, bits: u128, known: u128) {
    let owner = |bit: u32| parts.iter().find(|(_, mask)| mask >> bit & 1 != 0).map_or("-", |(name, _)| name);
    let digit = |&bit: &u32| if known >> bit & 1 == 0 { '.' } else { char::from(b'0' + (bits >> bit & 1) as u8) };
    for word in 0..u32::from(bytes) * 8 / WORD_BITS {
        let positions: Vec<_> = (word * WORD_BITS..(word + 1) * WORD_BITS).rev().collect();
        let mut lines = [const { String::new() }; 3];
        for run in positions.chunk_by(|&higher, &lower| owner(higher) == owner(lower)) {
            let cells = [span(run[0], run[run.len() - 1]), owner(run[0]).to_owned(), run.iter().map(digit).collect()];
            let width = cells.iter().map(String::len).max().unwrap_or(0);
            lines.iter_mut().zip(cells).for_each(|(line, cell)| *line += &format!("| {cell:width$} "));
        }
        if word > 0 {
            page.lines("\n");
        }
        lines.into_iter().for_each(|line| page.lines(line + "|"));
    }
}

fn span(high: u32, low: u32) -> String {
    if high == low { high.to_string() } else { format!("{high}..{low}") }
}

/// As the spec writes a field: `53, 18..16`.
pub fn bit_ranges(field: &Field) -> String {
    let positions: Vec<_> = (0..u128::BITS).rev().filter(|bit| field.mask() >> bit & 1 != 0).collect();
    let runs = positions.chunk_by(|higher, lower| *higher == lower + 1);
    runs.map(|run| span(run[0], run[run.len() - 1])).collect::<Vec<_>>().join(", ")
}

/// Takes one instruction apart.
pub fn decode(page: &mut Page, inst: &Inst) {
    let (target, mut text) = (inst.isa().target, String::new());
    print(inst, None, &mut text);
    page.title(text);
    let bytes: Vec<_> = inst.encode().iter().map(|byte| format!("{byte:#04x}")).collect();
    page.lines(format!("on {}: [{}]", target.name, bytes.join(",")));
    let halves = inst.halves().map_or(vec![*inst], Vec::from);
    let all_parts: Vec<_> = halves.iter().flat_map(|half| parts_of_half(half.shape())).collect();
    draw(page.section("Encoding"), &all_parts, inst.shape().size, inst.bits(), u128::MAX);
    for half in &halves {
        page.section(format!("Fields of {} ({})", half.mnemonic(), half.shape().name)).table(fields(half));
    }
    counters(page.section("Counters"), target, inst.shape());
    for (counter, count) in inst.waits() {
        page.lines(format!("goes on when {} is at most {count}", target.counters[counter].name));
    }
}

fn fields(inst: &Inst) -> Vec<[String; 4]> {
    let (shape, bits) = (inst.shape(), inst.bits());
    let row =
        |name: &str, field: &Field, meaning| [name.into(), bit_ranges(field), field.get(bits).to_string(), meaning];
    let is_widest = inst.modifiers().any(|(slot, value)| policy::is_widest_scope(slot.name, &slot.field, value));
    let operands = shape.operands.iter().filter(|slot| slot.field.width() > 0 || slot.place == Place::Literal);
    let modifiers = inst
        .modifiers()
        .map(|(slot, value)| row(slot.name, &slot.field, policy::meaning(slot.name, slot.names, value, is_widest)));
    let opcode = row("opcode", &shape.opcode, inst.mnemonic().to_owned());
    [opcode]
        .into_iter()
        .chain(operands.map(|slot| row(slot.name, &slot.field, operand(inst, slot))))
        .chain(modifiers)
        .collect()
}

fn operand(inst: &Inst, slot: &OperandSlot) -> String {
    let registers = |prefix: &str, first: u16| match inst.registers(slot) {
        0 | 1 => format!("{prefix}{first}"),
        count => format!("{prefix}[{first}:{}]", first + u16::from(count) - 1),
    };
    match inst.source(slot) {
        Source::Vgpr(first) => registers("v", first),
        Source::Agpr(first) => registers("a", first),
        Source::Sgpr(first) => registers("s", first),
        Source::Ttmp(first) => registers("ttmp", first),
        Source::Named(register) => register.name.to_owned(),
        Source::Inline(constant) => format!("the inline constant {:#x}", constant.bits(slot.ty)),
        Source::Literal(literal) => format!("the literal {:#x}, which follows", literal.bits(slot.ty)),
        Source::Immediate(value) => format!("{value:#x}"),
        Source::Off => "off".to_owned(),
    }
}
