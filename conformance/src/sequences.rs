//! Holds host code to the reference path on random sequences of instructions that share a few registers. Those show
//! what one instruction cannot: values that stay in the host's registers, dead results, and scalar work that is moved.

use fastrand::Rng;
use wavesmith_encoding::{Class, Inst, Isa, Source, Target};
use wavesmith_jit::Compiler;
use wavesmith_machine::{ExecutionPath, Operation};

use crate::bench::Bench;
use crate::forms::{Form, isas};
use crate::observed::compare_events;
use crate::paths::{self, Values};

/// For each wave size, and each case that an entry gets.
const SEQUENCES_PER_CASE: usize = 6;
/// Enough to run out of the host's registers.
const MAX_LENGTH: usize = 40;

/// How often each kind of instruction is drawn: vector, scalar, permuted, load, store and branch.
const WEIGHTS: [usize; 6] = [20, 8, 3, 5, 2, 1];

pub fn check_sequences(target: &'static Target) -> Result<(), String> {
    let (count, random) = (SEQUENCES_PER_CASE * paths::cases()?, &mut Rng::with_seed(1));
    wavesmith_scheduler::with_stack(|| isas(target).try_for_each(|isa| check(isa, count, random)))
}

fn check(isa: Isa, count: usize, random: &mut Rng) -> Result<(), String> {
    let pools = pools(isa, random);
    if pools.iter().any(Vec::is_empty) {
        return Err(format!("host code lacks a whole kind of instruction: {:?}", pools.each_ref().map(Vec::len)));
    }
    // Otherwise the interpreter would be held to itself.
    let (path, vectors) = (ExecutionPath::fastest(), Vec::from_iter(pools[0].iter().take(8).map(|&(_, inst)| inst)));
    if Compiler::new(path).is_some_and(|compiler| !Bench::new(isa).gets_host_code(&vectors, compiler, path)) {
        return Err("no host code is made".to_owned());
    }
    let weighted = Vec::from_iter(pools.iter().zip(WEIGHTS).flat_map(|(pool, weight)| vec![pool; weight]));
    for values in [Values::Tame, Values::Edges, Values::AnyBits].into_iter().cycle().take(count) {
        let (length, registers) = (random.usize(2..=MAX_LENGTH), random.u16(4..=40));
        let draw = |_| {
            let pool = weighted[random.usize(..weighted.len())];
            let (form, inst) = pool[random.usize(..pool.len())];
            renamed(&form, inst, registers, random)
        };
        let code: Vec<_> = (0..length).map(draw).collect();
        let before = paths::bench(&code, random.u32(1..8), values, random);
        let mut reference = before.clone();
        if let (true, Ok(next)) = (before.ends_alike(&code), reference.run(&code, ExecutionPath::Reference)) {
            paths::compare_paths(&code, &before, &reference, next)?;
            compare_events(&code, &before, &reference)?;
        }
    }
    Ok(())
}

/// Random instances of the instructions that host code does, by their kind.
fn pools(isa: Isa, random: &mut Rng) -> [Vec<(Form, Inst)>; WEIGHTS.len()] {
    let (bench, mut pools) = (Bench::new(isa), WEIGHTS.map(|_| Vec::new()));
    let forms = isa.target.rows.iter().flat_map(|row| row.shapes.iter().map(move |&shape| Form { isa, row, shape }));
    for form in forms.filter(|form| form.shape.half.is_none()) {
        let Some(inst) = paths::instruction(&form, random) else { continue };
        let kind = |operation: &Operation| match operation {
            Operation::Compute(computation) if !computation.formula.is_empty() => {
                Some(usize::from(!computation.per_lane))
            }
            Operation::Permute { .. } => Some(2),
            Operation::Load { size: 4.., .. } => Some(3),
            Operation::Store { size: 4, .. } => Some(4),
            Operation::Branch(_) => Some(5),
            _ => None,
        };
        if let Some(kind) = bench.operations(&[inst]).iter().filter_map(kind).max() {
            pools[kind].push((form, inst));
        }
    }
    pools
}

/// With random registers among the first few. Addresses mostly get others, so that they stay inside the memory.
fn renamed(form: &Form, original: Inst, registers: u16, random: &mut Rng) -> Inst {
    let mut inst = original;
    for (slot, class) in form.register_slots() {
        let (count, is_address) = (inst.registers(slot), slot.name.contains("addr") && random.u8(..8) > 0);
        let first = if is_address { 64 + 2 * random.u16(..3) } else { random.u16(..registers) };
        let aligned = first.next_multiple_of(u16::from(count).next_power_of_two().min(4));
        let source = match inst.source(slot) {
            Source::Vgpr(_) if class.accepts(Class::VGPR) => Source::Vgpr(aligned),
            Source::Sgpr(_) => Source::Sgpr(aligned),
            _ => continue,
        };
        inst.set_operand(slot, source, count).ok();
    }
    form.isa.decode(&inst.encode()).ok().filter(|decoded| decoded.op() == inst.op()).unwrap_or(original)
}
