//! Cuts a listing into groups: runs of operations that can share one loop over the lanes.
//!
//! A group checks the addresses of its accesses, does some scalar operations, runs its loop, and does the other scalar
//! operations. Until the checks have passed it changes nothing, so the interpreter can take over at its start.

use std::ops::Range;
use std::rc::Rc;

use wavesmith_machine::host_code::Assumptions;
use wavesmith_machine::memory::{Address, Space};
use wavesmith_machine::{Branch, Computation, Issuer, Listed, Listing, Operation, RegisterFile, Word, slot};

use crate::formula::{Formula, Formulas};
use crate::graph::MAX_LANES;

/// How many of these a group can have. Each takes room in the scratch memory.
pub const MAX_PATTERNS: usize = 8;
pub const MAX_MASKS: usize = 32;
/// The accesses of a pattern lie within this many bytes.
const MAX_EXTENT: i64 = 1 << 16;

pub struct Step<'a> {
    pub work: Work<'a>,
    pub instruction: u32,
}

pub enum Work<'a> {
    Compute(&'a Computation, Rc<Formula>),
    /// Each vector of lanes is permuted alike. A negative source is none.
    Permute {
        from: u16,
        to: u16,
        sources: [i8; MAX_LANES],
    },
    /// By its number in the group.
    Load(usize, &'a [u16]),
    LogExec(usize),
}

/// Accesses that differ only in their constant offsets, and so share a check.
pub struct Pattern {
    /// With the lowest of the offsets.
    pub address: Address,
    /// Bytes for each lane.
    pub size: usize,
    /// From the lowest offset to the end of the highest access.
    pub extent: i32,
}

impl Pattern {
    fn serves(&self, address: &Address, size: usize) -> bool {
        let key = |at: &Address| (at.space, at.low, at.high, at.index.map(|index| (index.word, index.stride)));
        key(&self.address) == key(address) && self.size == size
    }
}

/// A last operation. Nothing is moved past it, so the interpreter can take over there too.
pub enum Ending {
    Branch(Branch),
    /// Of a word from a row. Lanes must not see the stores of other lanes early, so it has a loop of its own.
    Store(Access, u16),
}

pub struct Access {
    pub issuer: Issuer,
    /// The index of its pattern.
    pub pattern: usize,
    pub offset: i32,
}

#[derive(Default)]
pub struct Group<'a> {
    /// Their indices in the listing.
    pub operations: Range<usize>,
    /// That of the ending or else of the operation after them, which may read its temporaries.
    pub next_instruction: u32,
    pub patterns: Vec<Pattern>,
    pub loads: Vec<Access>,
    pub before: Vec<Step<'a>>,
    pub lanes: Vec<Step<'a>>,
    pub after: Vec<Step<'a>>,
    pub ending: Option<Ending>,
    /// Whether it leaves out work that matters once a wave has issued a copy.
    pub counts_copies: bool,
    /// Of `before`, of `lanes` and of `after`.
    pub uses: [Uses; 3],
}

/// The registers that some operations name. A mask counts with all its words.
#[derive(Default)]
pub struct Uses {
    pub reads: Vec<Word>,
    pub writes: Vec<Word>,
}

fn meet(words: &[Word], others: &[Word]) -> bool {
    words.iter().any(|word| others.contains(word))
}

impl Uses {
    /// Whether the order of the two matters.
    fn conflict(&self, other: &Self) -> bool {
        meet(&self.reads, &other.writes) || meet(&self.writes, &other.reads) || meet(&self.writes, &other.writes)
    }

    fn add(&mut self, other: Self) {
        for (words, new) in [(&mut self.reads, other.reads), (&mut self.writes, other.writes)] {
            for word in new {
                if word.constant().is_none() && !words.contains(&word) {
                    words.push(word);
                }
            }
        }
    }
}

fn mask_words(first: Word, file: RegisterFile) -> Vec<Word> {
    let Word::Scalar(first) = first else { return Vec::new() };
    (first..).take(file.halves()).map(Word::Scalar).collect()
}

/// `lanes` is the width of the host's vectors.
pub fn cut<'a>(
    listing: &'a Listing,
    assumptions: Assumptions,
    lanes: usize,
    formulas: &mut Formulas,
) -> Vec<Group<'a>> {
    let mut groups = Vec::<Group>::new();
    for (index, Listed { operation, instruction, .. }) in listing.operations.iter().enumerate() {
        let mut joins = |group: &mut Group<'a>| {
            let has_joined = match operation {
                Operation::CountCopies => assumptions.has_no_copies,
                // An observer has more to do for each access to global memory than the interpreter has.
                Operation::Load { address, .. } | Operation::Store { address, .. }
                    if !assumptions.is_unobserved && address.space != Space::Lds =>
                {
                    false
                }
                _ => group.take(operation, listing, lanes, formulas).is_some(),
            };
            group.counts_copies |= has_joined && matches!(operation, Operation::CountCopies);
            if has_joined {
                (group.operations.end, group.next_instruction) =
                    (index + 1, listing.operations[index + usize::from(group.ending.is_none())].instruction);
            }
            has_joined
        };
        let open = groups.last_mut().filter(|group| group.operations.end == index && group.ending.is_none());
        let mut new = Group { operations: index..index, next_instruction: *instruction, ..Group::default() };
        if !open.is_some_and(&mut joins) && joins(&mut new) {
            groups.push(new);
        }
    }
    groups
}

impl<'a> Group<'a> {
    /// None, and nothing changed, if the operation cannot join.
    fn take(
        &mut self,
        operation: &'a Operation,
        listing: &Listing,
        lanes: usize,
        formulas: &mut Formulas,
    ) -> Option<()> {
        let (file, exec) = (listing.file, mask_words(Word::Scalar(slot::EXEC), listing.file));
        match *operation {
            Operation::Compute(ref computation @ Computation { ref inputs, ref outputs, .. }) => {
                let work = Work::Compute(computation, formulas.get(computation, lanes, listing.float_mode)?);
                if computation.per_lane {
                    self.take_lanewise(work, self.uses_of(computation, file)?)?;
                } else {
                    self.take_scalar(work, Uses { reads: inputs.clone(), writes: outputs.clone() });
                }
            }
            Operation::Permute { from, to, ref sources } => {
                let work = Work::Permute { from, to, sources: within_vectors(sources, lanes)? };
                self.take_lanewise(
                    work,
                    Uses { reads: [exec, vec![Word::Vector(from)]].concat(), writes: vec![Word::Vector(to)] },
                )?;
            }
            Operation::Load { issuer, address, size: 4 | 8 | 16, ref rows } => {
                let uses = Uses { reads: exec, writes: rows.iter().copied().map(Word::Vector).collect() };
                let access =
                    self.admits(&uses).then(|| self.take_access(issuer, address, 4 * rows.len(), &uses.reads))??;
                self.take_lanewise(Work::Load(self.loads.len(), rows), uses)?;
                self.loads.push(access);
            }
            // It may form no line, and then its check would be wasted unless a load shares that.
            Operation::Store { issuer, address, size: 4, ref rows }
                if self.lanes.is_empty() || self.patterns.iter().any(|it| it.serves(&address, 4)) =>
            {
                self.ending = Some(Ending::Store(self.take_access(issuer, address, 4, &exec)?, rows[0]));
            }
            Operation::LogExec(number) => {
                self.take_scalar(Work::LogExec(number), Uses { reads: exec, writes: Vec::new() })
            }
            Operation::Branch(branch) => self.ending = Some(Ending::Branch(branch)),
            _ => return None,
        }
        Some(())
    }

    /// None if it reads, other than as the same mask, a mask that the loop is still making.
    fn uses_of(&self, computation: &Computation, file: RegisterFile) -> Option<Uses> {
        let Computation { inputs, outputs, mask_words: masks, .. } = computation;
        let (mut uses, made) =
            (Uses { reads: mask_words(Word::Scalar(slot::EXEC), file), writes: Vec::new() }, &self.uses[1].writes);
        for (index, &word) in inputs.iter().chain(outputs).enumerate() {
            let is_mask = masks >> index & 1 != 0;
            let words = if is_mask { mask_words(word, file) } else { vec![word] };
            // Masks that start at even slots are the same or apart.
            let is_usual = matches!(word, Word::Scalar(first) if usize::from(first) % file.halves() == 0);
            if is_mask && !is_usual && word != Word::Constant(0) || !is_mask && !word.is_vector() && meet(&words, made)
            {
                return None;
            }
            if index < inputs.len() { &mut uses.reads } else { &mut uses.writes }.extend(words);
        }
        Some(uses)
    }

    /// Whether the loop can take one more operation.
    fn admits(&self, uses: &Uses) -> bool {
        let [_, lanes, after] = &self.uses;
        let masks = lanes.writes.iter().chain(&uses.writes).filter(|word| !word.is_vector()).count();
        let changes_exec = lanes.writes.contains(&Word::Scalar(slot::EXEC));
        masks <= MAX_MASKS && !changes_exec && !uses.conflict(after)
    }

    fn take_lanewise(&mut self, work: Work<'a>, uses: Uses) -> Option<()> {
        self.admits(&uses).then(|| {
            self.uses[1].add(uses);
            self.lanes.push(Step { work, instruction: self.next_instruction });
        })
    }

    fn take_scalar(&mut self, work: Work<'a>, uses: Uses) {
        let is_early = !uses.conflict(&self.uses[1]) && !uses.conflict(&self.uses[2]);
        let (steps, phase) = if is_early { (&mut self.before, 0) } else { (&mut self.after, 2) };
        steps.push(Step { work, instruction: self.next_instruction });
        self.uses[phase].add(uses);
    }

    /// None unless the address can be checked at the group's start.
    fn take_access(&mut self, issuer: Issuer, address: Address, size: usize, exec: &[Word]) -> Option<Access> {
        let own = address.index.map_or(address.low, |index| index.word);
        let is_usual = match (address.space, address.index) {
            (Space::Lds, None) => true,
            (Space::Global | Space::Flat, None) => address.high.is_vector(),
            (Space::Global | Space::Flat, Some(index)) => {
                let is_in_register = |word| matches!(word, Word::Scalar(_));
                index.stride.is_power_of_two()
                    && index.stride <= 1 << 16
                    && [address.low, address.high].into_iter().all(is_in_register)
            }
            _ => false,
        };
        let named = [&[own, address.low, address.high], exec].concat();
        if !is_usual
            || !own.is_vector()
            || address.range.is_some()
            || self.uses.iter().any(|it| meet(&named, &it.writes))
        {
            return None;
        }
        for (number, pattern) in self.patterns.iter_mut().enumerate() {
            let (lowest, offset) = (i64::from(pattern.address.offset), i64::from(address.offset));
            let extent = (lowest + i64::from(pattern.extent)).max(offset + size as i64) - lowest.min(offset);
            if pattern.serves(&address, size) && extent <= MAX_EXTENT {
                (pattern.address.offset, pattern.extent) = (lowest.min(offset) as i32, extent as i32);
                return Some(Access { issuer, pattern: number, offset: address.offset });
            }
        }
        (self.patterns.len() < MAX_PATTERNS).then(|| {
            self.patterns.push(Pattern { address, size, extent: size as i32 });
            Access { issuer, pattern: self.patterns.len() - 1, offset: address.offset }
        })
    }
}

/// The sources within each vector, if none lies in another and all vectors have the same.
fn within_vectors(sources: &[Option<u8>], lanes: usize) -> Option<[i8; MAX_LANES]> {
    let first = &sources[..lanes];
    let is_local = first.iter().flatten().all(|&source| usize::from(source) < lanes);
    let repeats = |lane: usize| sources[lane] == first[lane % lanes].map(|it| it + (lane - lane % lanes) as u8);
    (is_local && (0..sources.len()).all(repeats))
        .then(|| std::array::from_fn(|lane| first[lane % lanes].map_or(-1, |source| source as i8)))
}
