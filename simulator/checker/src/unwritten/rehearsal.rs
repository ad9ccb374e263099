//! Runs single instructions on a wave of its own.

use std::cell::RefCell;
use std::hash::{Hash, Hasher};
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHasher};
use wavesmith_machine::memory::{GlobalMemory, Group, RegionId};
use wavesmith_machine::{
    ActiveWaves, Effect, Event, Issuer, Lds, Observed, Observer, Position, Trace, Translator, Wave, WaveBatch,
    Workgroup, World, lanes_of,
};
use wavesmith_scheduler::{Launch, behaviour};

use crate::counters::Line;

/// It is kept with a kernel's translations.
pub struct Rehearsal {
    translator: Translator,
    batch: WaveBatch,
    traces: FxHashMap<Position, Trace>,
}

/// All else that a rehearsed instruction can reach. Its LDS is its own, and its writes to global memory are undone.
pub struct Stage<'a> {
    pub world: World<'a>,
    log: Rc<Log>,
}

#[derive(Default)]
struct Log {
    addresses: RefCell<FxHasher>,
    /// Each with its allocation and offset, oldest first.
    old_bytes: RefCell<Vec<(usize, usize, u8)>>,
}

impl Rehearsal {
    pub fn new(launch: &Launch) -> Self {
        let mut translator = Translator::new(launch.isa, launch.file, launch.semantics.path, behaviour);
        (translator.matrix_sums, translator.sramecc) = (launch.semantics.matrix, launch.image.sramecc);
        Self { translator, batch: WaveBatch::new(launch.file, 0..1, 0), traces: FxHashMap::default() }
    }

    pub fn wave(&mut self) -> &mut Wave {
        self.batch.wave_mut(0)
    }

    /// Returns the address at which the wave would go on.
    pub fn run(&mut self, line: &Line, stage: &mut Stage) -> u64 {
        let position = Position { pc: line.step.address, mode: line.mode };
        let trace = self.traces.entry(position).or_insert_with(|| {
            let mut inst = Some(line.step.inst);
            self.translator.translate(position, |_| inst.take().ok_or(Event::Jump), |_, _, _| ())
        });
        self.translator.prepare(&mut self.batch);
        let exit = trace.run(ActiveWaves::new(&mut self.batch, 1), &mut stage.world).exit;
        self.batch.wave_mut(0).copies = Default::default();
        stage.world.multicast.close_all();
        trace.exits[exit as usize].destination(self.batch.wave(0)).pc
    }
}

impl<'a> Stage<'a> {
    pub fn new(launch: &Launch, global: &'a GlobalMemory<'a>, lds_bytes: usize) -> Self {
        let (mut world, log) =
            (World::new(global, Workgroup { rank: 0, lds: Lds::zeroed(lds_bytes) }), Rc::<Log>::default());
        world.barriers.reset(1, 1, 0, false);
        world.multicast = launch.multicast();
        world.observer = Some(log.clone());
        Self { world, log }
    }

    pub fn write(&mut self, wave: &mut Wave, region: RegionId, offset: usize, bytes: &[u8]) {
        match region {
            RegionId::Lds => self.world.workgroup.lds[offset..][..bytes.len()].copy_from_slice(bytes),
            RegionId::Private => wave.private[offset..][..bytes.len()].copy_from_slice(bytes),
            RegionId::Global(segment) => {
                let (allocation, memory) = (segment.allocation(), self.world.global.region(segment.allocation()));
                let old = (offset..offset + bytes.len()).map(|offset| (allocation, offset, memory.read(offset)));
                self.log.old_bytes.borrow_mut().extend(old);
                memory.write_bytes(offset, bytes);
            }
        }
    }

    pub fn read(&self, wave: &Wave, region: RegionId, offset: usize, bytes: &mut [u8]) {
        match region {
            RegionId::Lds => bytes.copy_from_slice(&self.world.workgroup.lds[offset..][..bytes.len()]),
            RegionId::Private => bytes.copy_from_slice(&wave.private[offset..][..bytes.len()]),
            RegionId::Global(segment) => self.world.global.region(segment.allocation()).read_bytes(offset, bytes),
        }
    }

    /// Puts global memory back. Returns a digest of where the accesses have gone since the last call.
    pub fn undo(&mut self) -> u64 {
        for (allocation, offset, byte) in self.log.old_bytes.borrow_mut().drain(..).rev() {
            self.world.global.region(allocation).write(offset, byte);
        }
        let mut addresses = self.log.addresses.take();
        for strays in self.world.strays.take().values() {
            (strays.first.address, strays.lanes).hash(&mut addresses);
        }
        addresses.finish()
    }
}

impl Log {
    fn note(&self, group: &Group) {
        let addresses = &mut *self.addresses.borrow_mut();
        (group.region, group.half, group.lanes, group.size).hash(addresses);
        lanes_of(group.lanes).for_each(|lane| group.offsets.0[lane].hash(addresses));
    }
}

impl Observer for Log {
    fn access(&self, _: &Wave, &Observed { effect, group, memory, .. }: &Observed) {
        self.note(group);
        if let (Some(RegionId::Global(segment)), Effect::Store(_) | Effect::StoreLater(_) | Effect::Update) =
            (group.region, effect)
        {
            let starts = lanes_of(group.lanes).map(|lane| group.origin() + group.offsets.0[lane] as usize);
            let offsets = starts.flat_map(|start| start..start + group.size as usize);
            self.old_bytes.borrow_mut().extend(offsets.map(|at| (segment.allocation(), at, memory.read(at))));
        }
    }

    fn private_access(&self, _: &Wave, _: Issuer, _: Effect, group: &Group) {
        self.note(group);
    }
}
