//! A wave or a few and a little memory, on which a few instructions run without a kernel around them.

use std::rc::Rc;

use wavesmith_encoding::{Inst, Isa, Operand, OperandValue};
use wavesmith_jit::Compiler;
use wavesmith_machine::memory::{Allocation, GlobalMemory, Purpose, Space, Storage};
use wavesmith_machine::{
    ActiveWaves, Event, ExecutionPath, Lds, Listed, NotModelled, Observer, Operation, Position, RegisterFile, Trace,
    Translator, Wave, WaveBatch, Word, Workgroup, World, lanes_of, slot,
};

/// Half of them are accumulation registers, where the target has those.
const VECTOR_REGISTERS: u16 = 256;
/// Of global memory, and of LDS.
pub const MEMORY_BYTES: usize = 8192;
pub const MEMORY_ADDRESS: u64 = 0x18_1000_0000;
const PRIVATE_BYTES_PER_LANE: usize = 256;
/// How the trace that holds the instructions ends, if they all ran.
const END: &str = "the end of the test";

#[derive(Clone)]
pub struct Bench {
    pub isa: Isa,
    pub mode: u32,
    batch: WaveBatch,
    /// The waves that run.
    members: u32,
    /// The wave that the other methods mean.
    pub member: usize,
    pub global: Vec<u8>,
    pub lds: Lds,
}

impl Bench {
    /// All lanes are active, MODE is as compilers set it, and all else is zero.
    pub fn new(isa: Isa) -> Self {
        Self::with_registers(isa, VECTOR_REGISTERS)
    }

    /// With several waves in step. Those of the batch that lie between them do not run.
    pub fn with_members(isa: Isa, members: u32) -> Self {
        Self::build(isa, VECTOR_REGISTERS, members)
    }

    pub fn with_registers(isa: Isa, vector_registers: u16) -> Self {
        Self::build(isa, vector_registers, 1)
    }

    fn build(isa: Isa, vector_registers: u16, members: u32) -> Self {
        let file =
            RegisterFile { wave_size: isa.wave_size.into(), vector_registers, first_accumulator: vector_registers / 2 };
        let mut batch = WaveBatch::new(file, 0..members.ilog2() as usize + 1, PRIVATE_BYTES_PER_LANE);
        for member in lanes_of(batch.members()) {
            batch.wave_mut(member).set_exec(u64::MAX);
            batch.wave_mut(member).set_scalar(slot::LDS_SIZE, MEMORY_BYTES as u32);
        }
        let mut bench = Self {
            isa,
            mode: 0,
            batch,
            members,
            member: 0,
            global: vec![0; MEMORY_BYTES],
            lds: Lds::zeroed(MEMORY_BYTES),
        };
        for field in ["float_denorm_mode_32", "float_denorm_mode_16_64"] {
            bench.set_mode(field, 3);
        }
        bench.set_mode("dx10_clamp", 1);
        bench.set_mode("ieee_mode", 1);
        bench
    }

    pub fn wave(&self) -> &Wave {
        self.batch.wave(self.member)
    }

    pub fn wave_mut(&mut self) -> &mut Wave {
        self.batch.wave_mut(self.member)
    }

    pub fn memories(&mut self) -> [&mut [u8]; 3] {
        [&mut self.global[..], &mut self.lds, &mut self.batch.wave_mut(self.member).private]
    }

    /// All waves, whether they run or not.
    pub fn waves(&self) -> impl Iterator<Item = &Wave> {
        lanes_of(self.batch.members()).map(|member| self.batch.wave(member))
    }

    /// Does nothing if the target's MODE lacks that field.
    pub fn set_mode(&mut self, field: &str, value: i64) {
        let mut bytes = self.mode.to_le_bytes();
        _ = self.isa.target.layout("mode").unwrap().set(&mut bytes, field, value);
        self.mode = u32::from_le_bytes(bytes);
    }

    pub fn lanes(&self) -> std::ops::Range<usize> {
        0..self.wave().file.wave_size
    }

    pub fn vector(&self, register: u16) -> Word {
        Word::Vector(self.wave().file.row(register))
    }

    /// Empty if the operand names no register.
    pub fn registers(&self, operand: &Operand) -> Vec<Word> {
        let word = |index| match operand.value {
            OperandValue::Vgpr(first) => Some(self.vector(first + index)),
            OperandValue::Agpr(first) => Some(self.vector(self.wave().file.first_accumulator + first + index)),
            OperandValue::Scalar(first) => Some(Word::Scalar(u16::from(first) + index)),
            _ => None,
        };
        (0..operand.registers.into()).filter_map(word).collect()
    }

    pub fn fill(&mut self, register: Word, mut value: impl FnMut(usize) -> u32) {
        for lane in if register.is_vector() { self.lanes() } else { 0..1 } {
            register.write(self.wave_mut(), lane, value(lane));
        }
    }

    /// Runs straight-line code and lands its copies. Returns the address at which the wave would go on, or why an
    /// instruction is not modelled.
    pub fn run(&mut self, code: &[Inst], path: ExecutionPath) -> Result<u64, String> {
        self.run_after(code, path, |_, _, _| ())
    }

    /// The same with the host code that a hot trace has.
    pub fn run_compiled(&mut self, code: &[Inst], path: ExecutionPath) -> Result<u64, String> {
        let members = self.members;
        self.run_after(code, path, |trace, batch, world| warm_up(trace, batch, members, world, path))
    }

    /// Does [`Self::run`] or [`Self::run_compiled`] before an observer, and has `begin` called after any rehearsals.
    pub(crate) fn run_observed(
        &mut self,
        code: &[Inst],
        (path, is_compiled): (ExecutionPath, bool),
        observer: Rc<dyn Observer>,
        begin: impl FnOnce(),
    ) -> Result<u64, String> {
        let members = self.members;
        self.run_after(code, path, |trace, batch, world| {
            world.observer = Some(observer);
            if is_compiled {
                warm_up(trace, batch, members, world, path);
            }
            begin();
        })
    }

    /// Whether a compiler for the path makes any host code for it.
    pub(crate) fn gets_host_code(&mut self, code: &[Inst], mut compiler: Compiler, path: ExecutionPath) -> bool {
        let handlers = |trace: &Trace| {
            Vec::from_iter((0..trace.listing().operations.len()).map(|operation| trace.resumption(operation).handler()))
        };
        let mut has_changed = false;
        _ = self.run_after(code, path, |trace, _, world| {
            let before = handlers(trace);
            compiler.compile(trace, world);
            has_changed = handlers(trace) != before;
        });
        has_changed
    }

    /// What the code is made of, as far as it is modelled.
    pub fn operations(&self, code: &[Inst]) -> Vec<Operation> {
        let (_, trace) = self.translate(code, ExecutionPath::Portable);
        trace.listing().operations.iter().map(|listed| listed.operation.clone()).collect()
    }

    /// A trace has room for only so many micro-ops, and the reference path takes fewer than the others.
    pub(crate) fn ends_alike(&self, code: &[Inst]) -> bool {
        let length = |path| self.translate(code, path).1.exits.last().map(|exit| exit.instructions);
        length(ExecutionPath::Reference) == length(ExecutionPath::Portable)
    }

    fn translate(&self, code: &[Inst], path: ExecutionPath) -> (Translator, Trace) {
        let mut translator = Translator::new(self.isa, self.wave().file, path, wavesmith_scheduler::behaviour);
        let mut rest = code.iter().copied();
        let decode = |_| rest.next().ok_or_else(|| NotModelled::new(END).into());
        let trace = translator.translate(Position { pc: 0, mode: self.mode }, decode, |_, _, _| ());
        (translator, trace)
    }

    /// Does [`Self::run`], after `prepare` has had the trace.
    pub(crate) fn run_after(
        &mut self,
        code: &[Inst],
        path: ExecutionPath,
        prepare: impl FnOnce(&mut Trace, &mut WaveBatch, &mut World),
    ) -> Result<u64, String> {
        let (translator, mut trace) = self.translate(code, path);
        let memory = Allocation::new(
            Purpose::Buffer("memory".to_owned()),
            MEMORY_ADDRESS,
            4,
            Storage::borrowed(&mut self.global),
        );
        let global = GlobalMemory::new([(memory, None)], Default::default());
        let mut world = World::new(&global, Workgroup { rank: 0, lds: std::mem::take(&mut self.lds) });
        world.barriers.reset(1, self.batch.members().count_ones() as usize, 0, false);
        translator.install_constants(&mut self.batch);
        prepare(&mut trace, &mut self.batch, &mut world);
        let last = trace.run(ActiveWaves::new(&mut self.batch, self.members), &mut world);
        let own = world.departures.iter().find(|departure| departure.members >> self.member & 1 != 0).unwrap_or(&last);
        let exit = &trace.exits[own.exit as usize];
        self.batch.land_copies(self.members, &mut world, |count| count);
        self.lds = std::mem::take(&mut world.workgroup.lds);

        let next = exit.destination(self.batch.wave(self.member));
        self.mode = next.mode;
        match &exit.event {
            Event::NotModelled(reason) if reason != END => Err(reason.clone()),
            _ => Ok(next.pc),
        }
    }
}

/// Gives a trace the host code that it would have after many runs from this state.
fn warm_up(trace: &mut Trace, batch: &WaveBatch, members: u32, world: &mut World, path: ExecutionPath) {
    let Some(mut compiler) = Compiler::new(path) else { return };
    let is_global = |listed: &&Listed| match listed.operation {
        Operation::Load { address, .. } | Operation::Store { address, .. } => address.space != Space::Lds,
        _ => false,
    };
    // Host code leaves idle lanes to the interpreter until it has met some, and an access until it has seen which
    // allocation that reaches.
    for rehearsals in [1, trace.listing().operations.iter().filter(is_global).count()] {
        compiler.compile(trace, world);
        for _ in 0..rehearsals {
            let (mut global, lds, mut rehearsing) = ([0; MEMORY_BYTES], world.workgroup.lds.clone(), batch.clone());
            world.global.region(0).read_bytes(0, &mut global);
            trace.run(ActiveWaves::new(&mut rehearsing, members), world);
            rehearsing.land_copies(members, world, |count| count);
            world.global.region(0).write_bytes(0, &global);
            world.workgroup.lds = lds;
            world.departures.clear();
        }
    }
}
