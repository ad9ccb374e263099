//! Tensor DMA. A tile is cut into pieces, which take the place of lanes in the groups that every other copy moves.

use std::ops::ControlFlow;

use super::{DONE, Emitted};
use crate::memory::{
    DESCRIPTOR_WORDS, Descriptor, Flaw, Group, LaneUpdate, MAX_ACCESS_WORDS, RegionId, Run, Segment, Shape, Space,
    Stray, Tile, land_anyhow, load_group,
};
use crate::multicast::Request;
use crate::{Data, Effect, Issuer, ROW_LANES, Row, Translator, Value, Wave, Word, World};

/// The sizes of pieces, from the largest.
const PIECE_SIZES: [u32; 4] = [16, 4, 2, 1];
/// Beyond this many pending groups the oldest land, so that no descriptor can use up the host's memory.
const MAX_PENDING_GROUPS: usize = 1 << 14;
const CELL_BYTES: u32 = 8;

/// What is known of a tensor instruction at translation.
#[derive(Clone, Copy)]
struct Transfer {
    issuer: Issuer,
    queue: usize,
    is_load: bool,
}

/// Pieces of one size that wait to be moved together.
struct Batch {
    size: u32,
    count: usize,
    /// The pieces that exist in global memory, all in `segment`.
    present: u32,
    segment: Option<Segment>,
    global: Row,
    lds: Row,
}

impl Batch {
    fn new(size: u32) -> Self {
        Self { size, count: 0, present: 0, segment: None, global: Row::splat(0), lds: Row::splat(0) }
    }

    fn group(&self, region: Option<RegionId>, lanes: u32) -> Group {
        let offsets = if region == Some(RegionId::Lds) { self.lds } else { self.global };
        Group { offsets, region, lanes, size: self.size, ..Group::EMPTY }
    }
}

/// Whether only part of a piece lies in its global memory. Smaller pieces then move those bytes.
fn lies_on_an_edge(run: Run, size: u64, world: &mut World) -> bool {
    let Some(address) = run.global else { return false };
    match world.spans.find(address) {
        Some(span) => !span.memory.holds((address - span.address) as usize, size as usize),
        None => world.spans.find(address.wrapping_add(size - 1)).is_some(),
    }
}

impl Transfer {
    fn copy(self, tile: &Tile, wave: &mut Wave, world: &mut World) {
        let mut batches = PIECE_SIZES.map(Batch::new);
        let _ = tile.for_each_run(|mut run| {
            // A store drops what lies outside the tensor. Triton skips the padding of LDS so, past its end too.
            if !self.is_load && run.global.is_none() {
                let is_past_the_end = run.lds > world.workgroup.lds.len() as u64;
                return if is_past_the_end { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
            }
            for batch in &mut batches {
                let size = u64::from(batch.size);
                while run.bytes >= size && !lies_on_an_edge(run, size, world) {
                    self.add_piece(batch, run, wave, world)?;
                    let global = run.global.map(|address| address.wrapping_add(size));
                    run = Run { global, lds: run.lds + size, bytes: run.bytes - size };
                }
            }
            ControlFlow::Continue(())
        });
        batches.iter_mut().for_each(|batch| self.flush(batch, wave, world));
    }

    /// Breaks at the end of LDS, since a descriptor can name far more elements than could ever be walked.
    fn add_piece(self, batch: &mut Batch, run: Run, wave: &mut Wave, world: &mut World) -> ControlFlow<()> {
        if run.lds + u64::from(batch.size) > world.workgroup.lds.len() as u64 {
            self.stray(Space::Lds, run.lds, batch.size, wave, world);
            return ControlFlow::Break(());
        }
        if let Some((segment, offset)) = run.global.and_then(|address| self.locate(address, batch.size, wave, world)) {
            if batch.present != 0 && batch.segment != Some(segment) {
                self.flush(batch, wave, world);
            }
            (batch.segment, batch.global.0[batch.count]) = (Some(segment), offset as u32);
            batch.present |= 1 << batch.count;
        }
        batch.lds.0[batch.count] = run.lds as u32;
        batch.count += 1;
        if batch.count == ROW_LANES {
            self.flush(batch, wave, world);
        }
        ControlFlow::Continue(())
    }

    fn locate(self, address: u64, size: u32, wave: &Wave, world: &mut World) -> Option<(Segment, usize)> {
        let found = world.spans.find(address).map(|span| (span, (address - span.address) as usize));
        let found = found.filter(|(span, offset)| span.memory.holds(*offset, size as usize));
        let found = found.map(|(span, offset)| (span.segment, offset));
        if found.is_none() {
            self.stray(Space::Global, address, size, wave, world);
        }
        found
    }

    fn stray(self, space: Space, address: u64, size: u32, wave: &Wave, world: &mut World) {
        let writes = self.is_load == (space == Space::Lds);
        world.strays.record(
            self.issuer.pc,
            [Stray { flaw: Flaw::Outside, space, address, size, writes, wave: wave.index, lane: None, meant: None }],
        );
    }

    /// Reads the batch's pieces now, and leaves them to land later.
    fn flush(self, batch: &mut Batch, wave: &mut Wave, world: &mut World) {
        let (global, lds) = (batch.segment.map(RegionId::Global), Some(RegionId::Lds));
        let (source, destination) = match self.is_load {
            true => (batch.group(global, batch.present), batch.group(lds, ((1_u64 << batch.count) - 1) as u32)),
            false => (batch.group(lds, batch.present), batch.group(global, batch.present)),
        };
        let (mut rows, sources) = ([Row::splat(0); MAX_ACCESS_WORDS], [0, 1, 2, 3]);
        if let Some(from) = source.region.filter(|_| source.lanes != 0) {
            load_group(from.region(&mut wave.private, world), &source, &mut rows, &sources);
            world.activity.global_reads += u64::from(self.is_load);
            world.observe(wave, self.issuer, Effect::Loaded, &source);
        }
        if destination.lanes != 0 {
            world.observe(wave, self.issuer, Effect::StoreLater(Data { rows: &rows, sources }), &destination);
            wave.copies.push(self.queue, &destination, rows.each_ref(), land_anyhow);
            wave.land_oldest_copies(world, wave.copies.len().saturating_sub(MAX_PENDING_GROUPS));
        }
        (batch.count, batch.present) = (0, 0);
    }

    fn share(self, descriptor: &Descriptor, wave: &Wave, world: &mut World) {
        let request = Request {
            rank: world.workgroup.rank,
            members: descriptor.get("multicast_members") as u16,
            early_timeout: descriptor.has("early_timeout"),
            source: descriptor.get("global_address"),
            destination: descriptor.get("lds_address"),
            lanes: u64::MAX,
            clock: wave.clock() + u64::from(self.issuer.index),
        };
        world.request_multicast(wave, self.issuer, request);
    }

    fn arrive(self, cell: u32, arrival: LaneUpdate, wave: &mut Wave, world: &mut World) {
        if (cell + CELL_BYTES) as usize > world.workgroup.lds.len() {
            return Self { is_load: true, ..self }.stray(Space::Lds, cell.into(), CELL_BYTES, wave, world);
        }
        let group = Group {
            offsets: Row::splat(cell),
            shape: Shape::Point,
            region: Some(RegionId::Lds),
            lanes: 1,
            size: CELL_BYTES,
            ..Group::EMPTY
        };
        world.observe(wave, self.issuer, Effect::Update, &group);
        wave.copies.push_update(self.queue, &group, arrival);
    }
}

pub fn load_tile(
    translator: &mut Translator,
    _cell: &Value,
    group0: &Value,
    group1: &Value,
    group2: &Value,
    group3: &Value,
    arrival: &Value,
) -> Emitted {
    copy_tile(translator, [group0, group1, group2, group3], true, arrival)
}

pub fn store_tile(
    translator: &mut Translator,
    _cell: &Value,
    group0: &Value,
    group1: &Value,
    group2: &Value,
    group3: &Value,
    arrival: &Value,
) -> Emitted {
    copy_tile(translator, [group0, group1, group2, group3], false, arrival)
}

fn copy_tile(translator: &mut Translator, groups: [&Value; 4], is_load: bool, arrival: &Value) -> Emitted {
    let queue = translator.begin_copy()?;
    let transfer = Transfer { issuer: translator.issuer(), queue, is_load };
    let words: [Word; DESCRIPTOR_WORDS] =
        groups.map(Value::words).concat().try_into().expect("the prelude declares these sizes");
    let (target, arrival) = (translator.isa.target, arrival.cell_update()?);
    translator.emit(move |wave, world| {
        let descriptor = Descriptor::new(target, words.map(|word| word.read(wave, 0)));
        if !descriptor.has("count") {
            return;
        }
        // A wave's tile copies stay in order, so each must read what the earlier ones write.
        if transfer.is_load {
            wave.land_copies_to_global(world);
        } else {
            wave.retire_copies(world, queue, 0);
        }
        if transfer.is_load && descriptor.has("multicast_members") {
            transfer.share(&descriptor, wave, world);
        }
        transfer.copy(&Tile::new(&descriptor, transfer.is_load), wave, world);
        if descriptor.has("arrive") {
            transfer.arrive(descriptor.get("barrier_cell") as u32, arrival, wave, world);
        }
    });
    DONE
}
