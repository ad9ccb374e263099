//! Holds each vector path and its host code to the reference path, on random forms, modifiers, operands, EXEC masks and
//! float modes.

use fastrand::Rng;
use wavesmith_encoding::{Class, Element, Inline, Inst, Literal, Operand, Place, Source};

use wavesmith_jit::Compiler;
use wavesmith_machine::{ExecutionPath, Operation, Wave, lanes_of, slot};

use crate::addresses;
use crate::bench::Bench;
use crate::forms::{Form, FreeRegisters, describe};
use crate::values::{float_bits, ones};

/// For each entry, unless the environment variable `WAVESMITH_CASES` asks for another number.
const CASES: usize = 6;
/// Random bits often make no instruction.
const ATTEMPTS_PER_CASE: usize = 50;
/// An entry with an operand of more registers than this takes a third of the cases, since each is a lot of work.
const WIDE: u32 = 4;

/// What the operands hold. A fast path hands a whole row back at one NaN, so only tame values test its arithmetic.
#[derive(Clone, Copy)]
pub enum Values {
    Tame,
    AnyBits,
    Edges,
}

pub fn cases() -> Result<usize, String> {
    let cases = std::env::var("WAVESMITH_CASES").map_or(Ok(CASES), |cases| cases.parse());
    cases.map_err(|error| format!("WAVESMITH_CASES is not a number: {error}"))
}

pub fn check(name: &str, per_lane: bool, forms: &[Form]) -> Result<(), String> {
    let cases = cases()?;
    let is_wide = forms[0].shape.operands.iter().any(|slot| slot.ty.bits() > 32 * WIDE);
    let cases = if is_wide { cases.div_ceil(3) } else { cases };
    // Seeded by the name, so that a new entry leaves the cases of the others as they are.
    let seed = name.bytes().fold(0, |seed: u64, byte| seed.wrapping_mul(31) ^ u64::from(byte));
    let mut random = Rng::with_seed(seed);
    let mut values = [Values::Tame, Values::Edges, Values::AnyBits].into_iter().cycle().take(cases).peekable();
    let mut refusal = "no random instance of it is valid".to_owned();
    for _ in 0..cases * ATTEMPTS_PER_CASE {
        let Some(&kind) = values.peek() else { break };
        let Some(inst) = instruction(&forms[random.usize(..forms.len())], &mut random) else { continue };
        // Scalar instructions take another route for several waves, and vector ones only loop over them.
        let members = if random.u8(..if per_lane { 6 } else { 2 }) == 0 { 0b101 } else { 1 };
        let before = bench(&[inst], members, kind, &mut random);
        let mut reference = before.clone();
        match reference.run(&[inst], ExecutionPath::Reference) {
            Ok(next) => compare_paths(&[inst], &before, &reference, next)?,
            Err(reason) => {
                refusal = reason;
                continue;
            }
        }
        values.next();
    }
    // A scalar instruction may be modelled for just a few of the values of its immediate.
    if per_lane && values.count() == cases { Err(format!("it never ran: {refusal}")) } else { Ok(()) }
}

/// `reference` is what the reference path has made of `before`, and `next` where it goes on.
pub fn compare_paths(code: &[Inst], before: &Bench, reference: &Bench, next: u64) -> Result<(), String> {
    let interpreted = ExecutionPath::available().filter(|&path| path != ExecutionPath::Reference);
    let has_formulas =
        before.operations(code).iter().any(|operation| !matches!(operation, Operation::Other | Operation::Leave(_)));
    let compiled = ExecutionPath::available().filter(|&path| has_formulas && Compiler::new(path).is_some());
    for (path, is_compiled) in interpreted.map(|path| (path, false)).chain(compiled.map(|path| (path, true))) {
        let mut bench = before.clone();
        let own_next = if is_compiled { bench.run_compiled(code, path) } else { bench.run(code, path) }?;
        let goes_on_alike = own_next == next && bench.mode == reference.mode;
        let failure = if goes_on_alike { difference(&bench, reference) } else { Some("where it goes on".to_owned()) };
        if let Some(place) = failure {
            let (path, part) = (path.name(), if is_compiled { "host code" } else { "interpreter" });
            let (code, mode) = (Vec::from_iter(code.iter().map(describe)).join(", then "), before.mode);
            return Err(format!(
                "the {path} path's {part} differs from the reference in {place}, for {code} with MODE {mode:#x}"
            ));
        }
    }
    Ok(())
}

pub fn difference(bench: &Bench, reference: &Bench) -> Option<String> {
    let in_waves = bench.waves().zip(reference.waves()).find_map(|(wave, wanted)| difference_of_waves(wave, wanted));
    in_waves.or_else(|| (bench.global != reference.global || *bench.lds != *reference.lds).then(|| "memory".to_owned()))
}

fn difference_of_waves(wave: &Wave, reference: &Wave) -> Option<String> {
    let ((scalars, rows), (wanted_scalars, wanted_rows)) = (wave.registers(), reference.registers());
    let place = if scalars != wanted_scalars {
        format!("scalar register {}", first_difference(&scalars, &wanted_scalars))
    } else if let Some(row) = rows.iter().zip(wanted_rows).position(|(row, wanted)| row != wanted) {
        let (register, half) = (row / wave.file.halves(), row % wave.file.halves());
        format!("v{register}, half {half}, lane {}", first_difference(&rows[row].0, &wanted_rows[row].0))
    } else {
        (wave.private != reference.private).then(|| "private memory".to_owned())?
    };
    Some(format!("{place} of wave {}", wave.index))
}

fn first_difference(found: &[u32], wanted: &[u32]) -> String {
    let index = found.iter().zip(wanted).position(|(found, wanted)| found != wanted).unwrap();
    format!("{index} ({:#x} instead of {:#x})", found[index], wanted[index])
}

/// None if the decoder does not take it.
pub fn instruction(form: &Form, random: &mut Rng) -> Option<Inst> {
    let mut inst = form.blank();
    for modifier in form.shape.modifiers {
        // Offsets stay small, so that they stay inside the memory.
        let range = if modifier.name.starts_with("offset") { 0..=15 } else { modifier.field.range() };
        if modifier.required || random.u8(..3) == 0 {
            inst.set_field(&modifier.field, random.i64(range)).ok()?;
        }
    }
    for slot in form.shape.operands {
        for bit in [slot.neg, slot.abs, slot.sext, slot.op_sel] {
            inst.set_bits(if random.u8(..6) == 0 { bit.mask() } else { 0 });
        }
        let source = match slot.place {
            Place::Immediate => Source::Immediate(random.i64(slot.field.range()) >> random.u8(..16)),
            Place::Literal if slot.ty.bits() == 64 => Source::Literal(Literal::Bits64(random.u64(..))),
            Place::Literal => Source::Literal(Literal::Bits32(random.u32(..))),
            _ => continue,
        };
        inst.set_operand(slot, source, 1).ok()?;
    }
    let mut free = FreeRegisters::default();
    for (slot, class) in form.register_slots() {
        let count = inst.registers(slot);
        let unusual = match random.u8(..8) {
            0 => Some(Source::Inline(Inline::Integer(random.i8(-16..=64)))),
            1 => Some(free.take(Class::SGPR, count)),
            // Shared with the first operand, which is usually the result.
            2 => Some(FreeRegisters::default().take(class, count)),
            _ => None,
        };
        if unusual.is_none_or(|source| inst.set_operand(slot, source, count).is_err()) {
            inst.set_operand(slot, free.take(class, count), count).ok();
        }
    }
    if form.shape.half.is_some() {
        return Some(inst);
    }
    form.isa.decode(&inst.encode()).ok().filter(|decoded| decoded.op() == inst.op())
}

pub fn fill_wave(bench: &mut Bench, code: &[Inst], values: Values, random: &mut Rng) {
    for register in [slot::VCC, slot::VCC + 1] {
        bench.wave_mut().set_scalar(register, random.u32(..));
    }
    bench.wave_mut().set_scalar(slot::SCC, random.u32(..2));
    bench.wave_mut().set_scalar(slot::M0, 4 * random.u32(..8));
    for operand in code.iter().flat_map(Inst::operands) {
        fill(bench, &operand, values, random);
    }
    for inst in code.iter().filter(|inst| inst.queues().next().is_some()) {
        random.fill(&mut bench.global);
        random.fill(&mut bench.lds);
        // Lanes that are adjacent, far apart or all at one address take different routes through memory.
        let (stride, scatter) = (random.choice([0, 4, 8, 16, 64]).unwrap(), random.choice([1, 1, 13]).unwrap());
        addresses::aim(bench, inst, |lane| (lane * scatter % 64 * stride) as u32);
    }
    let some_lanes = random.u64(..);
    let masks = [u64::MAX, u64::MAX, some_lanes, some_lanes, some_lanes << 32, 1 << (some_lanes % 64)];
    bench.wave_mut().set_exec(random.choice(masks).unwrap());
}

pub fn bench(code: &[Inst], members: u32, values: Values, random: &mut Rng) -> Bench {
    let mut bench = Bench::with_members(*code[0].isa(), members);
    for member in lanes_of(members) {
        bench.member = member;
        fill_wave(&mut bench, code, values, random);
    }
    if random.u8(..4) == 0 {
        for field in
            ["float_round_mode_32", "float_round_mode_16_64", "float_denorm_mode_32", "float_denorm_mode_16_64"]
        {
            bench.set_mode(field, if random.bool() { 0 } else { random.i64(0..4) });
        }
        for field in ["ieee_mode", "dx10_clamp", "fp16_overflow"] {
            bench.set_mode(field, random.i64(0..2));
        }
    }
    bench
}

fn fill(bench: &mut Bench, operand: &Operand, values: Values, random: &mut Rng) {
    let (element, registers) = (operand.ty.element, bench.registers(operand));
    let lanes = if registers.first().is_some_and(|first| first.is_vector()) { bench.lanes() } else { 0..1 };
    for (pair, lane) in registers.chunks(2).flat_map(|pair| lanes.clone().map(move |lane| (pair, lane))) {
        let positions = (0..64).step_by(element.bits() as usize).take_while(|&position| position < 32 * pair.len());
        let bits: u64 =
            positions.map(|position| (values.draw(element, random) & ones(element.bits())) << position).sum();
        for (index, register) in pair.iter().enumerate() {
            register.write(bench.wave_mut(), lane, (bits >> (32 * index)) as u32);
        }
    }
}

impl Values {
    fn draw(self, element: Element, random: &mut Rng) -> u64 {
        let sign = 1 << (element.bits() - 1);
        match self {
            Self::AnyBits => random.u64(..),
            Self::Tame if element.is_float() => float_bits((random.f64() - 0.3) * 10.0, element),
            Self::Tame => random.u64(..) >> random.u8(..64),
            Self::Edges => {
                let [one, infinity] = [1.0, f64::INFINITY].map(|value| float_bits(value, element));
                let smallest_normal = infinity & infinity.wrapping_neg();
                let landmarks =
                    if element.is_float() { [0, one, infinity, smallest_normal] } else { [0, 32, 1 << 23, 0] };
                let near = random.choice(landmarks).unwrap().wrapping_add_signed(random.i64(-1..=1));
                if random.bool() { near ^ sign } else { near }
            }
        }
    }
}
