//! Up to eight neighbouring waves of a workgroup, stored so that they can run in step.

use std::cell::Cell;
use std::hash::{Hash, Hasher};
use std::ptr::NonNull;
use std::rc::Rc;

use bytemuck::cast;

use crate::{Octet, PortableOctet, RegisterFile, Row, Wave, World, Written, lanes_of, slot};

/// The most waves of a batch.
pub const BATCH_WAVES: usize = 8;

/// A trace that logs EXEC ends once it has written it so often.
pub(crate) const LOGGED_EXEC_WRITES: usize = 32;

/// One scalar of each wave of a batch.
pub type Column = [u32; BATCH_WAVES];

#[inline(always)]
pub(crate) fn word_of(column: &Cell<Column>, member: usize) -> &Cell<u32> {
    let column: &Cell<[u32]> = column;
    &column.as_slice_of_cells()[member % BATCH_WAVES]
}

/// The scalars of a batch, in which each of its waves has a share.
#[derive(Clone)]
#[repr(C, align(64))]
pub(crate) struct Scalars {
    pub columns: [Cell<Column>; slot::COUNT],
    /// The logical time at which the running waves entered their trace.
    pub clock: Cell<u64>,
    /// See [`Wave::earlier_exec`].
    pub earlier_exec: [[Cell<Column>; 2]; LOGGED_EXEC_WRITES],
}

impl Scalars {
    #[inline(always)]
    pub fn column(&self, slot: u16) -> &Cell<Column> {
        &self.columns[usize::from(slot) % slot::COUNT]
    }

    /// The value that all of `members` have in a slot, if they agree.
    #[inline(always)]
    pub fn shared<V: Octet>(&self, slot: u16, members: u32) -> Option<u32> {
        let column = self.column(slot);
        let first = word_of(column, members.trailing_zeros() as usize).get();
        (members & !V::splat(first).equals(cast(column.get())).bits() == 0).then_some(first)
    }

    /// Takes `new` for the waves in `members`.
    #[inline(always)]
    pub fn merge<V: Octet>(column: &Cell<Column>, new: V, members: u32) {
        column.set(cast(V::select(members, new, cast(column.get()))));
    }
}

pub struct WaveBatch {
    pub(crate) scalars: Rc<Scalars>,
    /// For host code, which cannot look into an `Rc`.
    pub(crate) scalars_address: usize,
    /// The first row of each wave's low half, and then of each wave's high half.
    pub(crate) halves: [NonNull<Row>; 2 * BATCH_WAVES],
    /// How many rows lie at each of those. Zero while they have to be found again.
    pub(crate) rows_per_half: usize,
    /// Turns a bit for each wave into a bit for each half.
    pub(crate) spread: u32,
    /// How many of the translator's constants its waves hold.
    pub(crate) constants: usize,
    pub(crate) members: u32,
    has_started: bool,
    first_index: usize,
    waves: Vec<Wave>,
}

/// What the waves of a batch start with.
pub struct InitialRegisters {
    pub scalars: Box<[Column; slot::STATE]>,
    /// For each wave, from v0 on.
    pub rows: Vec<Vec<Row>>,
}

impl WaveBatch {
    /// `indices` are its waves' numbers in the cluster.
    pub fn new(file: RegisterFile, indices: std::ops::Range<usize>, private_bytes_per_lane: usize) -> Self {
        assert!((1..=BATCH_WAVES).contains(&indices.len()));
        let scalars = Rc::new(Scalars {
            columns: [const { Cell::new([0; _]) }; _],
            clock: Cell::new(0),
            earlier_exec: Default::default(),
        });
        let wave = |(member, index)| Wave::new(file, index, private_bytes_per_lane, scalars.clone(), member);
        Self {
            halves: [NonNull::dangling(); _],
            scalars_address: Rc::as_ptr(&scalars).expose_provenance(),
            rows_per_half: 0,
            spread: if file.halves() > 1 { 1 | 1 << BATCH_WAVES } else { 1 },
            constants: 0,
            members: (1 << indices.len()) - 1,
            has_started: false,
            first_index: indices.start,
            waves: indices.enumerate().map(wave).collect(),
            scalars,
        }
    }

    /// A bit for each of its waves.
    #[inline(always)]
    pub fn members(&self) -> u32 {
        self.members
    }

    #[inline(always)]
    pub fn first_index(&self) -> usize {
        self.first_index
    }

    #[inline(always)]
    pub fn wave(&self, member: usize) -> &Wave {
        &self.waves[member]
    }

    pub fn wave_mut(&mut self, member: usize) -> &mut Wave {
        self.rows_per_half = 0;
        &mut self.waves[member]
    }

    /// For code that leaves the wave's rows where they are.
    #[inline(always)]
    pub(crate) fn running_wave(&mut self, member: usize) -> &mut Wave {
        &mut self.waves[member]
    }

    #[cold]
    pub(crate) fn find_rows(&mut self) {
        let halves = self.spread.count_ones() as usize;
        self.rows_per_half = self.waves.iter().map(|wave| wave.rows.len() + 1 - halves).min().unwrap_or(0);
        for (member, wave) in self.waves.iter_mut().enumerate() {
            for half in 0..halves {
                self.halves[half * BATCH_WAVES + member] =
                    NonNull::new(wave.rows.as_mut_ptr().wrapping_add(half)).expect("a row has an address");
            }
        }
    }

    #[inline(always)]
    pub fn set_clock(&self, clock: u64) {
        self.scalars.clock.set(clock);
    }

    /// Makes its waves new ones. Whatever the earlier waves have `written` is reset, so that no result depends on
    /// which thread ran which workgroup. A batch must always be given the same registers.
    #[inline(always)]
    pub fn restart(&mut self, initial: &InitialRegisters, written: &Written) {
        let columns = &self.scalars.columns;
        let has_started = std::mem::replace(&mut self.has_started, true);
        if has_started {
            for slot in written.scalars.iter().map(|&slot| usize::from(slot)) {
                columns[slot % slot::COUNT].set(initial.scalars[slot]);
            }
        } else {
            columns.iter().zip(&*initial.scalars).for_each(|(column, values)| column.set(*values));
        }
        for (wave, rows) in self.waves.iter_mut().zip(&initial.rows) {
            wave.restart(rows, if has_started { written.vector_registers } else { wave.file.vector_registers });
        }
    }

    /// Gives a scalar of all its waves its initial value with more bits set.
    #[inline(always)]
    pub fn start_with(&mut self, initial: &InitialRegisters, slot: u16, bits: u32) {
        let mut values = initial.scalars[usize::from(slot)];
        values.iter_mut().for_each(|value| *value |= bits);
        self.scalars.column(slot).set(values);
    }

    /// Feeds `hasher` a weak digest of the scalar registers of some of its waves.
    #[inline]
    pub fn hash_scalars(&self, members: u32, hasher: &mut impl Hasher) {
        let (kept, mut digests) = (PortableOctet::of_bits(members), PortableOctet::splat(0));
        for column in &self.scalars.columns[..slot::REGISTERS.into()] {
            digests = (digests << 5) + digests + (digests >> 27) + PortableOctet::from(column.get());
        }
        (digests & kept).to_array().hash(hasher);
    }

    /// Lands as many of each member's copies as `choose` says, given how many it has. Returns whether any landed.
    #[inline]
    pub fn land_copies(&mut self, members: u32, world: &mut World, mut choose: impl FnMut(usize) -> usize) -> bool {
        let mut has_landed = false;
        for member in lanes_of(members) {
            let wave = &mut self.waves[member];
            let count = choose(wave.copies.len());
            if count > 0 {
                wave.land_oldest_copies(world, count);
                has_landed = true;
            }
        }
        has_landed
    }
}

impl Clone for WaveBatch {
    fn clone(&self) -> Self {
        let scalars = Rc::new(Scalars::clone(&self.scalars));
        let waves = self.waves.iter().map(|wave| wave.with_scalars(scalars.clone())).collect();
        Self { scalars_address: Rc::as_ptr(&scalars).expose_provenance(), scalars, waves, rows_per_half: 0, ..*self }
    }
}
