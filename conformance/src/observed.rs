//! Holds what host code shows an observer to what the interpreter shows it.

use std::cell::RefCell;
use std::rc::Rc;

use wavesmith_encoding::Inst;
use wavesmith_jit::Compiler;
use wavesmith_machine::memory::{Group, RegionId, Shape};
use wavesmith_machine::{Effect, ExecutionPath, Issuer, JoinedAccesses, Observed, Observer, Wave, lanes_of};

use crate::bench::Bench;
use crate::forms::describe;
use crate::paths;

#[derive(Debug, PartialEq)]
struct Access {
    pc: u64,
    wave: usize,
    writes: bool,
    region: Option<RegionId>,
    size: u32,
    /// Each active lane and its offset.
    lanes: Vec<(usize, u32)>,
    /// Whether the offsets are as the group's shape says.
    has_its_shape: bool,
}

struct Log {
    accesses: RefCell<Vec<Access>>,
    /// What it answers to joined accesses.
    recognises: bool,
}

impl Log {
    fn add(&self, issuer: Issuer, wave: usize, writes: bool, group: &Group) {
        let has_its_shape = lanes_of(group.lanes).all(|lane| match group.shape {
            Shape::Line { start } => group.offsets.0[lane] == start + 4 * lane as u32,
            Shape::Point => group.offsets.0[lane] == group.first_offset(),
            Shape::Unknown => true,
        });
        let lanes = lanes_of(group.lanes).map(|lane| (32 * group.half + lane, group.offsets.0[lane])).collect();
        let access =
            Access { pc: issuer.pc, wave, writes, region: group.region, size: group.size, lanes, has_its_shape };
        self.accesses.borrow_mut().push(access);
    }
}

impl Observer for Log {
    fn access(&self, wave: &Wave, access: &Observed) {
        self.add(access.issuer, wave.index, !matches!(access.effect, Effect::Loaded), access.group);
    }

    fn recognises(&self, accesses: &JoinedAccesses) -> bool {
        for &access in accesses.list().iter().filter(|_| self.recognises) {
            accesses.groups(access).for_each(|(wave, group)| self.add(access.issuer, wave, accesses.writes(), &group));
        }
        self.recognises
    }
}

/// `reference` is what the reference path has made of `before`.
pub fn compare_events(code: &[Inst], before: &Bench, reference: &Bench) -> Result<(), String> {
    let run = |way, recognises| {
        let (mut bench, log) = (before.clone(), Rc::new(Log { accesses: RefCell::default(), recognises }));
        bench.run_observed(code, way, log.clone(), || log.accesses.borrow_mut().clear())?;
        Ok::<_, String>((bench, log.accesses.take()))
    };
    for path in ExecutionPath::available().filter(|&path| Compiler::new(path).is_some()) {
        let (_, wanted) = run((path, false), false)?;
        for recognises in [false, true] {
            let (bench, shown) = run((path, true), recognises)?;
            let events = (shown != wanted).then(|| "the accesses that it shows".to_owned());
            if let Some(place) = events.or_else(|| paths::difference(&bench, reference)) {
                let code = Vec::from_iter(code.iter().map(describe)).join(", then ");
                return Err(format!(
                    "before an observer, the {} path's host code is wrong in {place}, for {code}",
                    path.name()
                ));
            }
        }
    }
    Ok(())
}
