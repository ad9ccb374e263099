//! Follows one wave: the values that it writes, and its state where it is stopped.

use std::rc::Rc;

use wavesmith_encoding::Isa;
use wavesmith_machine::{Step, Wave, Word, slot};

use super::{Inspection, Recording};
use crate::IMAGE_ADDRESS;

/// A register of a wave.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Register {
    /// See `wavesmith_encoding::scalar` for the numbers.
    Scalar(u8),
    Scc,
    Vector(u16),
    Accumulator(u16),
}

/// A register, and what it holds.
#[derive(Clone, Debug)]
pub struct RegisterValue {
    pub register: Register,
    /// One for a scalar register, and else one for each lane.
    pub words: Vec<u32>,
}

/// An instruction that the logged wave ran, with the registers that it wrote.
#[derive(Clone, Debug)]
pub struct LogEntry {
    pub address: u64,
    pub tick: u64,
    /// The lanes that were active as it began.
    pub exec: u64,
    pub written: Vec<RegisterValue>,
}

/// A wave and its workgroup's LDS, just before an instruction.
#[derive(Clone, Debug)]
pub struct Snapshot {
    pub address: u64,
    pub tick: u64,
    pub registers: Vec<RegisterValue>,
    pub lds: Vec<u8>,
    /// Whether the wave has issued copies that have not landed.
    pub has_pending_copies: bool,
}

pub(super) struct Follower<'a> {
    request: &'a Inspection,
    /// Its number in the cluster.
    wave: usize,
    /// The last instruction of the log, whose results the wave's next step shows.
    unfinished: Option<Rc<Step>>,
    is_at_stop: bool,
    found: Recording,
}

impl<'a> Follower<'a> {
    pub fn new(request: &'a Inspection, wave: usize) -> Self {
        Self { request, wave, unfinished: None, is_at_stop: false, found: Recording::default() }
    }

    /// Returns whether the wave has now come to its stop.
    pub fn step(&mut self, wave: &Wave, step: &Rc<Step>, lds: &[u8]) -> bool {
        if wave.index != self.wave || self.found.snapshot.is_some() {
            return false;
        }
        let isa = step.inst.isa();
        let (address, tick) = (step.issuer.pc - IMAGE_ADDRESS, wave.clock() + u64::from(step.issuer.index));
        if let Some((previous, entry)) = self.unfinished.take().zip(self.found.log.last_mut()) {
            entry.written = values(isa, wave, previous.footprint.writes.iter().copied());
        }
        if self.arrives_for_good(address) {
            let scalars = (0..slot::REGISTERS).map(Word::Scalar);
            let vectors = (0..wave.file.vector_registers).map(|register| Word::Vector(wave.file.row(register)));
            let (registers, has_pending_copies) = (values(isa, wave, scalars.chain(vectors)), !wave.copies.is_empty());
            self.found.snapshot = Some(Snapshot { address, tick, registers, lds: lds.to_vec(), has_pending_copies });
            return true;
        }
        self.found.wave_steps += 1;
        if self.found.log.len() < self.request.logged_instructions {
            self.found.log.push(LogEntry { address, tick, exec: wave.exec(), written: Vec::new() });
            self.unfinished = Some(step.clone());
        }
        false
    }

    fn arrives_for_good(&mut self, address: u64) -> bool {
        let Some(stop) = &self.request.stop else { return false };
        let was_there = std::mem::replace(&mut self.is_at_stop, stop.addresses.contains(&address));
        // An instruction that branches to itself arrives each time.
        self.found.arrivals += u64::from(self.is_at_stop && (!was_there || stop.addresses.len() == 1));
        self.found.arrivals == stop.arrival
    }

    pub fn add_to(self, recording: &mut Recording) {
        let Recording { timelines, statistics, .. } = std::mem::take(recording);
        *recording = Recording { timelines, statistics, ..self.found };
    }
}

/// Leaves out what is no register that instructions can name.
fn values(isa: &Isa, wave: &Wave, places: impl Iterator<Item = Word>) -> Vec<RegisterValue> {
    let value = |place| {
        let (register, words) = match place {
            Word::Scalar(slot::SCC) => (Register::Scc, vec![wave.scalar(slot::SCC)]),
            Word::Scalar(slot @ ..slot::SCC) => (Register::Scalar(slot as u8), vec![wave.scalar(slot)]),
            Word::Vector(row) => {
                let number = wave.file.register(row)?;
                let accumulator = number.checked_sub(wave.file.first_accumulator).filter(|_| isa.target.has("agprs"));
                (accumulator.map_or(Register::Vector(number), Register::Accumulator), wave.lanes(row).to_vec())
            }
            _ => return None,
        };
        Some(RegisterValue { register, words })
    };
    let mut values: Vec<_> = places.filter_map(value).collect();
    values.sort_by_key(|value| value.register);
    values.dedup_by_key(|value| value.register);
    values
}
