//! The code for the groups of a trace. It is written once over the width of the host's vectors.

mod assembler;
mod frame;
mod memory;
mod registers;

use std::any::Any;
use std::cell::Cell;
use std::rc::Rc;

use iced_x86::Code::*;
use iced_x86::Register::{AL, DL, EAX, EBP, EBX, ESI, R8D, R12D, RAX, RDX};
use indexmap::IndexSet;
use memmap2::MmapMut;
use rustc_hash::FxBuildHasher;
use wavesmith_machine::host_code::{Assumptions, HostCode, Site, WINDOWS, offsets};
use wavesmith_machine::memory::Space;
use wavesmith_machine::{BATCH_WAVES, Branch, JoinedAccess, JoinedSite, Operation, ROW_LANES, Row, Trace, slot};

pub use self::assembler::Width;
use self::assembler::{Assembler, Label, at, emit, indexed};
use self::frame::*;
use self::memory::{CACHE_LINE, Check, Located, Memory};
use self::registers::Schedule;
use crate::graph::{Binary, Graph, Source};
use crate::groups::{Access, Ending, Group, Pattern};
use crate::phases::{Phases, ScalarGraphs, column};

/// A loop with no more steps than this is repeated for each vector of a half.
const MAX_UNROLLED_STEPS: usize = 24;
/// A loop with no more nodes than this gets a copy for loads that all form lines.
const MAX_COPIED_NODES: usize = 64;
const PAGE_BYTES: usize = 4096;

pub struct Backend {
    pub width: Width,
    /// All code of a thread shares it. Only that code reaches it, and never across two calls.
    scratch: Option<Rc<[Cell<Row>]>>,
    windows: usize,
    /// Where in its first page the next trace starts. At one place, all would compete for the same sets of the host's caches.
    page_offset: usize,
}

impl Backend {
    pub fn new(width: Width) -> Self {
        Self { width, scratch: None, windows: 0, page_offset: 0 }
    }

    /// None if there is nothing to do, too much, or no memory to run it from.
    pub fn assemble(&mut self, groups: &[Group], trace: &Trace, assumptions: Assumptions) -> Option<HostCode> {
        let rows = SCRATCH_BYTES.div_ceil(size_of::<Row>());
        let scratch = self.scratch.get_or_insert_with(|| vec![Cell::new(Row::splat(0)); rows].into()).clone();
        let mut writer = Writer {
            assembler: Assembler::new(self.width),
            backend: self,
            trace,
            assumptions,
            scratch: scratch.as_ptr().expose_provenance() as u64,
            entries: Vec::new(),
            sites: Vec::new(),
            exits: Vec::new(),
            saves_registers: false,
        };
        for run in groups.chunk_by(|group, next| group.operations.end == next.operations.start) {
            writer.run(run)?;
        }
        let Writer { assembler, entries, sites, .. } = writer;
        let (operations, labels): (Vec<_>, Vec<_>) = entries.into_iter().unzip();
        let (bytes, places) = assembler.finish(&labels);
        let start = self.page_offset;
        let mut pages = MmapMut::map_anon(start + Some(bytes.len()).filter(|&length| length > 0)?).ok()?;
        pages[start..].copy_from_slice(&bytes);
        self.page_offset = pages.len().next_multiple_of(CACHE_LINE) % PAGE_BYTES;
        let code = pages.make_exec().ok()?;
        let entries =
            operations.into_iter().zip(places.into_iter().map(|place| code[start + place..].as_ptr())).collect();
        Some(HostCode { entries, owner: Box::new((code, scratch, sites)) })
    }
}

struct Writer<'a> {
    assembler: Assembler,
    backend: &'a mut Backend,
    trace: &'a Trace,
    assumptions: Assumptions,
    scratch: u64,
    entries: Vec<(usize, Label)>,
    /// Code holds their addresses.
    sites: Vec<Box<dyn Any>>,
    /// Those of the current run that lie out of line.
    exits: Vec<(Label, Exit)>,
    saves_registers: bool,
}

#[derive(Clone, Copy)]
enum Exit {
    /// The interpreter goes on at this operation.
    Resume(usize),
    /// It does so after the site at this address has moved its window.
    Miss(usize, usize),
    /// It does so after the trace has noted that its waves have idle lanes.
    IdleLanes(usize),
    /// All running waves leave the trace.
    Leave(u16),
}

impl Writer<'_> {
    /// Groups that follow one another. Each can be entered, since the interpreter may have done the one before it.
    fn run(&mut self, groups: &[Group]) -> Option<()> {
        self.saves_registers = groups.iter().any(|group| !group.lanes.is_empty() || !group.patterns.is_empty());
        // The interpreter is as fast with a lone branch, or with nothing.
        if !self.saves_registers && groups.iter().all(|group| group.before.is_empty() && group.after.is_empty()) {
            return Some(());
        }
        let (mut starts, end) = (Vec::new(), groups[groups.len() - 1].operations.end);
        self.enter(groups[0].operations.start);
        for group in groups {
            starts.push((group.operations.start, self.assembler.here()));
            self.group(group)?;
        }
        self.leave(match self.trace.listing().operations[end].operation {
            Operation::Leave(exit) => Exit::Leave(exit),
            _ => Exit::Resume(end),
        });
        for (label, exit) in std::mem::take(&mut self.exits) {
            self.assembler.bind(label);
            self.leave(exit);
        }
        for &(operation, start) in &starts[1..] {
            self.enter(operation);
            self.assembler.jump(Jmp_rel32_64, start);
        }
        Some(())
    }

    fn enter(&mut self, operation: usize) {
        let assembler = &mut self.assembler;
        self.entries.push((operation, assembler.here()));
        SAVED.into_iter().filter(|_| self.saves_registers).for_each(|register| emit!(assembler, Push_r64, register));
        emit!(assembler, Mov_r32_rm32, RUNNING, ESI);
        emit!(assembler, Imul_r32_rm32, RUNNING, at(BATCH, offsets::SPREAD));
        emit!(assembler, Mov_r64_rm64, SCALARS, at(BATCH, offsets::SCALARS));
        emit!(assembler, Mov_r64_imm64, SCRATCH, self.scratch);
    }

    fn leave(&mut self, exit: Exit) {
        let assembler = &mut self.assembler;
        SAVED
            .into_iter()
            .rev()
            .filter(|_| self.saves_registers)
            .for_each(|register| emit!(assembler, Pop_r64, register));
        emit!(assembler, VEX_Vzeroupper);
        let (operation, handler) = match exit {
            Exit::Leave(exit) => {
                emit!(assembler, Movzx_r32_rm8, EAX, DL);
                emit!(assembler, Shl_rm64_imm8, RAX, 32);
                emit!(assembler, Or_rm64_imm32, RAX, i32::from(exit));
                return emit!(assembler, Retnq);
            }
            Exit::Resume(operation) => (operation, self.trace.resumption(operation).handler()),
            Exit::IdleLanes(operation) => {
                emit!(assembler, Mov_r64_imm64, RAX, self.trace.idle_lanes_flag() as u64);
                emit!(assembler, Mov_rm8_imm8, at(RAX, 0), 1);
                (operation, self.trace.resumption(operation).handler())
            }
            Exit::Miss(operation, site) => {
                emit!(assembler, Mov_r64_imm64, RAX, site as u64);
                emit!(assembler, Mov_rm64_r64, at(WORLD, offsets::MISSED_SITE), RAX);
                (operation, Site::handler())
            }
        };
        emit!(assembler, Movzx_r32_rm8, ESI, DL);
        emit!(assembler, Mov_r64_imm64, RDX, self.trace.resumption(operation).uop as u64);
        emit!(assembler, Mov_r64_imm64, RAX, handler as u64);
        emit!(assembler, Jmp_rm64, RAX);
    }

    fn exit(&mut self, exit: Exit) -> Label {
        let label = self.assembler.label();
        self.exits.push((label, exit));
        label
    }

    fn group(&mut self, group: &Group) -> Option<()> {
        let Phases { before, full, partial, after } =
            Phases::of(group, self.trace.listing(), self.backend.width.lanes(), self.assumptions);
        if group.counts_copies {
            let has_copies = self.exit(Exit::Resume(group.operations.start));
            emit!(self.assembler, Cmp_rm8_imm8, at(WORLD, offsets::HAS_COPIES), 0);
            self.assembler.jump(Jne_rel32_64, has_copies);
        }
        // With accesses, or with no loop for idle lanes, EXEC stays as it is now until the loop is over.
        let sorts_first = !group.patterns.is_empty() || partial.is_none();
        if sorts_first {
            self.sort_halves();
        }
        if partial.is_none() {
            let has_idle_lanes = self.exit(Exit::IdleLanes(group.operations.start));
            emit!(self.assembler, Mov_r32_rm32, EAX, at(SCRATCH, LIVE));
            emit!(self.assembler, Cmp_r32_rm32, EAX, at(SCRATCH, FULL));
            self.assembler.jump(Jne_rel32_64, has_idle_lanes);
        }
        let memories = self.check(group);
        let locate = |&Access { pattern: number, offset, .. }: &Access| {
            let (pattern, memory) = (&group.patterns[number], memories[number]);
            Located {
                pattern: number,
                memory,
                size: pattern.size,
                distance: (offset - pattern.address.offset) as usize,
                is_line: false,
            }
        };
        let loads: Vec<_> = group.loads.iter().map(locate).collect();
        if !self.assumptions.is_unobserved && !loads.is_empty() {
            self.announce(false, group.loads.iter().zip(&loads));
        }
        self.scalars(&before)?;
        self.count(&loads, offsets::GLOBAL_READS);
        if !full.outputs.is_empty() {
            if !sorts_first {
                self.sort_halves();
            }
            let done = self.assembler.label();
            // In a short loop, the choice of each load's shape costs as much as the rest.
            if full.len() <= MAX_COPIED_NODES && !loads.is_empty() && loads.iter().all(|load| load.size == 4) {
                let other_shapes = self.assembler.label();
                for load in loads.chunk_by(|load, next| load.pattern == next.pattern) {
                    load[0].require_lines(&mut self.assembler, other_shapes);
                }
                let lines: Vec<_> = loads.iter().map(|&load| Located { is_line: true, ..load }).collect();
                self.halves(&full, partial.as_ref(), &lines)?;
                self.assembler.jump(Jmp_rel32_64, done);
                self.assembler.bind(other_shapes);
            }
            self.halves(&full, partial.as_ref(), &loads)?;
            self.assembler.bind(done);
        }
        self.scalars(&after)?;
        match &group.ending {
            Some(Ending::Branch(branch)) => self.branch(branch, group.operations.end - 1),
            Some(Ending::Store(access, row)) => {
                let (store, otherwise) = (locate(access), self.exit(Exit::Resume(group.operations.end - 1)));
                store.require_storable(&mut self.assembler, otherwise);
                if !self.assumptions.is_unobserved {
                    self.announce(true, [(access, &store)]);
                    emit!(self.assembler, Test_rm8_r8, AL, AL);
                    self.assembler.jump(Je_rel32_64, otherwise);
                }
                self.count(&[store], offsets::GLOBAL_WRITES);
                store.emit_store(&mut self.assembler, *row);
            }
            None => {}
        }
        Some(())
    }

    /// Calls [`JoinedSite::announcer`], and leaves its answer in `al`.
    fn announce<'g>(&mut self, writes: bool, accesses: impl IntoIterator<Item = (&'g Access, &'g Located)>) {
        let mut patterns = IndexSet::<_, FxBuildHasher>::default();
        let join = |(&Access { issuer, .. }, &Located { pattern, size, distance, .. })| {
            let pattern = patterns.insert_full(pattern).0;
            JoinedAccess { issuer, size: size as u32, pattern, distance: distance as u32 }
        };
        let accesses = accesses.into_iter().map(join).collect();
        let offsets = |pattern| std::ptr::with_exposed_provenance(self.scratch as usize + offsets_of(pattern));
        let site = Box::new(JoinedSite::new(writes, accesses, patterns.into_iter().map(offsets).collect()));
        let assembler = &mut self.assembler;
        // With those of the entry and the return address, these pushes align the stack.
        let kept = [BATCH, SCALARS, RDX, WORLD, SCRATCH];
        kept.into_iter().for_each(|register| emit!(assembler, Push_r64, register));
        emit!(assembler, Movzx_r32_rm8, ESI, DL);
        emit!(assembler, Mov_r64_imm64, RDX, std::ptr::from_ref(&*site).expose_provenance() as u64);
        emit!(assembler, Mov_r32_rm32, R8D, at(SCRATCH, LIVE));
        emit!(assembler, Mov_r64_imm64, RAX, JoinedSite::announcer() as u64);
        emit!(assembler, VEX_Vzeroupper);
        emit!(assembler, Call_rm64, RAX);
        kept.into_iter().rev().for_each(|register| emit!(assembler, Pop_r64, register));
        self.sites.push(site);
    }

    /// The scheduler tells a cluster that waits by whether it reaches global memory.
    fn count(&mut self, accesses: &[Located], counter: usize) {
        if accesses.iter().any(|access| matches!(access.memory, Memory::Global(_))) {
            emit!(self.assembler, Popcnt_r32_rm32, EAX, at(SCRATCH, LIVE));
            emit!(self.assembler, Add_rm64_r64, at(WORLD, counter), RAX);
        }
    }

    /// [`REST`] has the waves for which its condition holds. To part waves is left to the interpreter.
    fn branch(&mut self, branch: &Branch, operation: usize) {
        let all_leave = self.exit(Exit::Leave(branch.exit));
        emit!(self.assembler, Movzx_r32_rm8, EAX, DL);
        emit!(self.assembler, And_r32_rm32, REST, EAX);
        emit!(self.assembler, Cmp_r32_rm32, REST, EAX);
        self.assembler.jump(Je_rel32_64, all_leave);
        if let Some(instructions) = branch.idle_instructions {
            emit!(self.assembler, Popcnt_r32_rm32, EAX, REST);
            emit!(self.assembler, Imul_r32_rm32_imm32, EAX, EAX, i32::from(instructions));
            emit!(self.assembler, Add_rm64_r64, at(WORLD, offsets::IDLE_INSTRUCTIONS), RAX);
        } else {
            let some_leave = self.exit(Exit::Resume(operation));
            emit!(self.assembler, Test_rm32_r32, REST, REST);
            self.assembler.jump(Jne_rel32_64, some_leave);
        }
    }

    /// Returns the memory of each pattern.
    fn check(&mut self, group: &Group) -> Vec<Memory> {
        let check = |(number, pattern): (usize, &Pattern)| {
            let (start, address) = (group.operations.start, pattern.address);
            let (memory, outside) = if address.space == Space::Lds {
                (Memory::Lds { is_announced: !self.assumptions.is_unobserved }, Exit::Resume(start))
            } else {
                self.backend.windows = (self.backend.windows + 2) % WINDOWS;
                let window = self.backend.windows + usize::from(address.index.is_some());
                let site = Box::new(Site { window, address, resumption: self.trace.resumption(start) });
                let miss = Exit::Miss(start, std::ptr::from_ref(&*site).expose_provenance());
                self.sites.push(site);
                (Memory::Global(window), miss)
            };
            let (outside, unless_line) =
                (self.exit(outside), group.loads.is_empty().then(|| self.exit(Exit::Resume(start))));
            Check { pattern, number, memory, outside, unless_line }.emit(&mut self.assembler);
            memory
        };
        group.patterns.iter().enumerate().map(check).collect()
    }

    /// Sets [`LIVE`] and [`FULL`].
    fn sort_halves(&mut self) {
        let (assembler, halves) = (&mut self.assembler, self.trace.listing().file.halves());
        assembler.width = Width::Ymm;
        for (value, result) in [(0, LIVE), (u32::MAX, FULL)] {
            let constant = assembler.constant(value);
            assembler.load(0, constant);
            for (half, bits) in [EAX, REST].into_iter().enumerate().take(halves) {
                assembler.binary(Binary::Equal, 1, 0, at(SCALARS, column(slot::EXEC + half as u16)));
                emit!(assembler, VEX_Vmovmskps_r32_ymm, bits, assembler.register(1));
            }
            if halves > 1 {
                emit!(assembler, Shl_rm32_imm8, REST, BATCH_WAVES as u32);
                emit!(assembler, Or_r32_rm32, EAX, REST);
            }
            match result {
                LIVE => emit!(assembler, VEX_Andn_r32_r32_rm32, EAX, EAX, RUNNING),
                _ => emit!(assembler, And_r32_rm32, EAX, RUNNING),
            }
            emit!(assembler, Mov_rm32_r32, at(SCRATCH, result), EAX);
        }
        assembler.width = self.backend.width;
    }

    /// A batch is eight lanes, whatever the host has.
    fn scalars(&mut self, ScalarGraphs { whole, part }: &ScalarGraphs) -> Option<()> {
        if part.outputs.is_empty() {
            return Some(());
        }
        let assembler = &mut self.assembler;
        let [is_whole, done] = [(); 2].map(|()| assembler.label());
        assembler.width = Width::Ymm;
        emit!(assembler, Cmp_r8_rm8, DL, at(BATCH, offsets::MEMBERS));
        assembler.jump(Je_rel32_64, is_whole);
        Schedule::new(part).emit(assembler, &[], 0)?;
        assembler.jump(Jmp_rel32_64, done);
        assembler.bind(is_whole);
        Schedule::new(whole).emit(assembler, &[], 0)?;
        assembler.bind(done);
        self.assembler.width = self.backend.width;
        Some(())
    }

    /// The loop for the halves whose lanes are all active, and that for the other live ones.
    fn halves(&mut self, full: &Graph, partial: Option<&Graph>, loads: &[Located]) -> Option<()> {
        emit!(self.assembler, Mov_r32_rm32, REST, at(SCRATCH, FULL));
        self.lanes(full, loads)?;
        let Some(partial) = partial else { return Some(()) };
        emit!(self.assembler, Mov_r32_rm32, REST, at(SCRATCH, FULL));
        emit!(self.assembler, Xor_r32_rm32, REST, at(SCRATCH, LIVE));
        self.lanes(partial, loads)
    }

    /// For the halves in [`REST`].
    fn lanes(&mut self, graph: &Graph, loads: &[Located]) -> Option<()> {
        let (schedule, width, mut fits) = (Schedule::new(graph), self.backend.width, Some(()));
        let needs_member = schedule.reads(|source| matches!(source, Source::Uniform(_)));
        self.assembler.for_each_half(needs_member, |assembler| {
            if schedule.len() + 4 * loads.len() <= MAX_UNROLLED_STEPS {
                fits = (0..ROW_LANES).step_by(width.lanes()).try_for_each(|lane| schedule.emit(assembler, loads, lane));
                return;
            }
            let next = assembler.here();
            fits = schedule.emit(assembler, loads, 0);
            emit!(assembler, Add_rm64_imm8, ROWS, width.bytes() as i32);
            emit!(assembler, Add_rm32_imm8, EBX, width.bytes() as i32);
            emit!(assembler, Add_rm32_imm8, EBP, width.lanes() as i32 / 8);
            emit!(assembler, Test_rm32_imm32, EBP, ROW_LANES as i32 / 8 - 1);
            assembler.jump(Jne_rel32_64, next);
        });
        fits
    }
}

impl Assembler {
    /// A loop over the halves in [`REST`], lowest first, with the registers of the frame at each one's first vector.
    fn for_each_half(&mut self, needs_member: bool, body: impl FnOnce(&mut Self)) {
        let done = self.label();
        emit!(self, Test_rm32_r32, REST, REST);
        self.jump(Je_rel32_64, done);
        let next = self.here();
        emit!(self, Tzcnt_r32_rm32, PLACE_WORD, REST);
        emit!(self, Mov_r64_rm64, ROWS, indexed(BATCH, PLACE, size_of::<usize>() as u32, offsets::HALVES));
        emit!(self, Imul_r32_rm32_imm32, EBX, PLACE_WORD, size_of::<Row>() as i32);
        emit!(self, Imul_r32_rm32_imm8, EBP, PLACE_WORD, ROW_LANES as i32 / 8);
        if needs_member {
            emit!(self, Mov_r32_rm32, R12D, PLACE_WORD);
            emit!(self, And_rm32_imm8, R12D, BATCH_WAVES as i32 - 1);
        }
        body(self);
        emit!(self, VEX_Blsr_r32_rm32, REST, REST);
        self.jump(Jne_rel32_64, next);
        self.bind(done);
    }
}
