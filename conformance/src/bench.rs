//! A wave or a few and a little memory, on which a few instructions run without a kernel around them.

use wavesmith_encoding::{Inst, Isa, Operand, OperandValue};
use wavesmith_machine::memory::{Allocation, GlobalMemory, Region};
use wavesmith_machine::{
    Crew, Event, ExecutionPath, Gang, NotModelled, Position, RegisterFile, Translator, Wave, Word, Workgroup, World,
    lanes_of, slot,
};

/// Half of them are accumulation registers, where the target has those.
const VECTOR_REGISTERS: u16 = 256;
/// Of global memory, and of LDS.
pub const MEMORY_BYTES: usize = 8192;
const PRIVATE_BYTES_PER_LANE: usize = 256;
/// How the trace that holds the instructions ends, if they all ran.
const END: &str = "the end of the test";

#[derive(Clone)]
pub struct Bench {
    pub isa: Isa,
    pub mode: u32,
    crew: Crew,
    /// The waves that run.
    members: u32,
    /// The wave that the other methods mean.
    pub member: usize,
    pub global: Vec<u8>,
    pub lds: Vec<u8>,
}

impl Bench {
    /// All lanes are active, MODE is as compilers set it, and all else is zero.
    pub fn new(isa: Isa) -> Self {
        Self::with_registers(isa, VECTOR_REGISTERS)
    }

    /// With several waves in step. Those of the crew that lie between them do not run.
    pub fn with_members(isa: Isa, members: u32) -> Self {
        Self::build(isa, VECTOR_REGISTERS, members)
    }

    pub fn with_registers(isa: Isa, vector_registers: u16) -> Self {
        Self::build(isa, vector_registers, 1)
    }

    fn build(isa: Isa, vector_registers: u16, members: u32) -> Self {
        let file =
            RegisterFile { wave_size: isa.wave_size.into(), vector_registers, first_accumulator: vector_registers / 2 };
        let mut crew = Crew::new(file, 0..members.ilog2() as usize + 1, PRIVATE_BYTES_PER_LANE);
        for member in lanes_of(crew.members()) {
            crew.wave_mut(member).set_exec(u64::MAX);
            crew.wave_mut(member).set_scalar(slot::LDS_SIZE, MEMORY_BYTES as u32);
        }
        let mut bench =
            Self { isa, mode: 0, crew, members, member: 0, global: vec![0; MEMORY_BYTES], lds: vec![0; MEMORY_BYTES] };
        for field in ["float_denorm_mode_32", "float_denorm_mode_16_64"] {
            bench.set_mode(field, 3);
        }
        bench.set_mode("dx10_clamp", 1);
        bench.set_mode("ieee_mode", 1);
        bench
    }

    pub fn wave(&self) -> &Wave {
        self.crew.wave(self.member)
    }

    pub fn wave_mut(&mut self) -> &mut Wave {
        self.crew.wave_mut(self.member)
    }

    pub fn memories(&mut self) -> [&mut [u8]; 3] {
        [&mut self.global, &mut self.lds, &mut self.crew.wave_mut(self.member).private]
    }

    /// All waves, whether they run or not.
    pub fn waves(&self) -> impl Iterator<Item = &Wave> {
        lanes_of(self.crew.members()).map(|member| self.crew.wave(member))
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
        let mut translator = Translator::new(self.isa, self.wave().file, path, wavesmith_engine::behaviour);
        let mut rest = code.iter().copied();
        let decode = |_| rest.next().ok_or_else(|| NotModelled::new(END));
        let trace = translator.translate(Position { pc: 0, mode: self.mode }, decode, |_, _, _| ());

        let region = Region::new(&mut self.global);
        let global = GlobalMemory::new(vec![Allocation { name: "memory".to_owned(), element_size: 4, region }]);
        let mut world = World::new(&global, Workgroup { rank: 0, lds: std::mem::take(&mut self.lds) });
        world.barriers.reset(1, self.crew.members().count_ones() as usize, 0, false);
        translator.install_constants(&mut self.crew);
        let last = trace.run(Gang::new(&mut self.crew, self.members), &mut world);
        let own = world.departures.iter().find(|departure| departure.members >> self.member & 1 != 0).unwrap_or(&last);
        let exit = &trace.exits[own.exit as usize];
        self.crew.land_copies(self.members, &mut world, |count| count);
        self.lds = std::mem::take(&mut world.workgroup.lds);

        let next = exit.destination(self.crew.wave(self.member));
        self.mode = next.mode;
        match &exit.event {
            Event::NotModelled(reason) if reason != END => Err(reason.clone()),
            _ => Ok(next.pc),
        }
    }
}
