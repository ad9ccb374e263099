//! The graphs of a group: of its scalar operations before and after the loop, and of the loop's body.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use wavesmith_machine::host_code::{Assumptions, offsets};
use wavesmith_machine::{BATCH_WAVES, Column, Listing, RegisterFile, Word, slot};

use crate::graph::{ALL, Binary::*, Destination, Graph, Id, Source};
use crate::groups::{Ending, Group, Step, Work};

/// To compile a graph of so many nodes for idle lanes too costs less than to start over if there turn out to be some.
const CHEAP_NODES: usize = 64;

pub struct Phases {
    pub before: ScalarGraphs,
    /// For halves of waves in which all lanes are active, and for the others unless those are left to the interpreter.
    pub full: Graph,
    pub partial: Option<Graph>,
    pub after: ScalarGraphs,
}

pub struct ScalarGraphs {
    /// For when all waves of the batch run, so that none has to keep its scalars.
    pub whole: Graph,
    pub part: Graph,
}

pub fn column(slot: u16) -> usize {
    usize::from(slot) * size_of::<Column>()
}

impl Phases {
    /// `width` is the number of lanes in a vector of the host.
    pub fn of(group: &Group, listing: &Listing, width: usize, assumptions: Assumptions) -> Self {
        let (file, mode) = (listing.file, listing.float_mode);
        // Without a loop between them, all scalar operations share one graph.
        let has_loop = !group.lanes.is_empty();
        let (early, late) = group.before.split_at(if has_loop { group.before.len() } else { 0 });
        let mut masks = IndexMap::<u16, u32, FxBuildHasher>::default();
        for step in &group.lanes {
            masks.extend(step.outputs().into_iter().filter_map(|word| Some((slot_of(word)?, step.instruction))));
        }

        let after = ScalarGraphs::of(group, listing, true, |after| {
            for (number, (&first, &instruction)) in masks.iter().enumerate() {
                for half in 0..file.halves() {
                    let exec = after.graph.source(Source::Column(column(slot::EXEC + half as u16)));
                    let made = after.graph.source(Source::NewMask(number, half));
                    let mask = after.graph.binary(And, made, exec);
                    after.set(first + half as u16, mask, instruction);
                }
            }
            late.iter().chain(&group.after).for_each(|step| after.run(step));
        });

        let live = after.part.live();
        let is_used = |number| {
            (0..file.halves()).filter_map(|half| after.part.find(Source::NewMask(number, half))).any(|id| live[id])
        };
        let masks: Vec<_> = masks.keys().enumerate().map(|(number, &first)| is_used(number).then_some(first)).collect();
        let before = ScalarGraphs::of(group, listing, false, |before| early.iter().for_each(|step| before.run(step)));
        let full = lanes(Graph::new(width, mode), group, file, &masks, true);
        let sets_exec = (slot::EXEC..slot::EXEC + 2).any(|slot| group.uses[0].writes.contains(&Word::Scalar(slot)));
        let needs_partial = !assumptions.has_no_idle_lanes || sets_exec || full.len() <= CHEAP_NODES;
        let partial = needs_partial.then(|| lanes(Graph::new(width, mode), group, file, &masks, false));
        Self { before, full, partial, after }
    }
}

impl ScalarGraphs {
    fn of(group: &Group, listing: &Listing, is_last: bool, run: impl Fn(&mut Scalars)) -> Self {
        let [whole, part] = [true, false].map(|is_whole| {
            let graph = Graph::new(BATCH_WAVES, listing.float_mode);
            let mut scalars = Scalars { group, file: listing.file, is_whole, graph, values: IndexMap::default() };
            run(&mut scalars);
            scalars.finish(is_last)
        });
        Self { whole, part }
    }
}

fn slot_of(word: Word) -> Option<u16> {
    if let Word::Scalar(slot) = word { Some(slot) } else { None }
}

impl Step<'_> {
    fn outputs(&self) -> Vec<Word> {
        match self.work {
            Work::Compute(computation, _) => computation.outputs.clone(),
            Work::Permute { to, .. } => vec![Word::Vector(to)],
            Work::Load(_, rows) => rows.iter().copied().map(Word::Vector).collect(),
            Work::LogExec(_) => Vec::new(),
        }
    }
}

impl Group<'_> {
    /// Whether the interpreter or a later group may read the temporaries of an instruction.
    fn keeps_temporaries(&self, instruction: u32) -> bool {
        instruction == self.next_instruction
    }
}

struct Scalars<'a> {
    group: &'a Group<'a>,
    file: RegisterFile,
    is_whole: bool,
    graph: Graph,
    /// What each slot now holds, and which instruction wrote that.
    values: IndexMap<u16, (Id, u32), FxBuildHasher>,
}

impl Scalars<'_> {
    fn get(&mut self, word: Word) -> Id {
        match word {
            Word::Scalar(slot) => {
                self.values.get(&slot).map_or_else(|| self.graph.source(Source::Column(column(slot))), |it| it.0)
            }
            _ => self.graph.constant(word.constant().expect("a scalar operation names no row")),
        }
    }

    fn set(&mut self, slot: u16, value: Id, instruction: u32) {
        self.values.insert(slot, (value, instruction));
    }

    fn run(&mut self, step: &Step) {
        match &step.work {
            Work::Compute(computation, formula) => {
                let inputs: Vec<_> = computation.inputs.iter().map(|&word| self.get(word)).collect();
                let values =
                    formula.apply(&mut self.graph, &inputs, computation.outputs.len()).expect("it has been tried");
                for (&word, value) in computation.outputs.iter().zip(values) {
                    self.set(slot_of(word).expect("a scalar operation writes scalars"), value, step.instruction);
                }
            }
            Work::LogExec(number) => {
                for half in 0..self.file.halves() as u16 {
                    let exec = self.get(Word::Scalar(slot::EXEC + half));
                    self.write(offsets::EARLIER_EXEC + column(2 * *number as u16 + half), exec);
                }
            }
            Work::Permute { .. } | Work::Load(..) => unreachable!("those work on lanes"),
        }
    }

    /// Waves that do not run keep their scalars.
    fn write(&mut self, offset: usize, value: Id) {
        let [members, old] = [Source::Members, Source::Column(offset)].map(|source| self.graph.source(source));
        let merged = if self.is_whole { value } else { self.graph.select(members, value, old) };
        self.graph.write(Destination::Replacing(Source::Column(offset)), merged);
    }

    fn finish(mut self, is_last: bool) -> Graph {
        let group = self.group;
        if let (Some(Ending::Branch(branch)), true) = (&group.ending, is_last) {
            let [low, high] = branch.value.map(|word| self.get(word));
            let any = self.graph.binary(Or, low, high);
            let is_zero = self.graph.with(Equal, any, 0);
            let leaves = if branch.if_zero { is_zero } else { self.graph.not(is_zero) };
            self.graph.write(Destination::Leaving, leaves);
        }
        for (slot, (value, instruction)) in std::mem::take(&mut self.values) {
            let is_read_later = !is_last && group.uses[1..].iter().any(|uses| uses.reads.contains(&Word::Scalar(slot)));
            if !slot::TEMPORARIES.contains(&slot) || is_read_later || group.keeps_temporaries(instruction) {
                self.write(column(slot), value);
            }
        }
        self.graph
    }
}

/// `masks` has the first slot of each new mask that is used.
fn lanes(mut graph: Graph, group: &Group, file: RegisterFile, masks: &[Option<u16>], is_full: bool) -> Graph {
    let exec = if is_full { graph.constant(ALL) } else { graph.source(Source::Mask(slot::EXEC)) };
    let source_of = |word| match word {
        Word::Vector(row) => Source::Row(row),
        _ => Source::Mask(slot_of(word).expect("a result goes to a register")),
    };
    let mut last_writers = IndexMap::<Source, usize, FxBuildHasher>::default();
    for (index, step) in group.lanes.iter().enumerate() {
        last_writers.extend(step.outputs().into_iter().map(|word| (source_of(word), index)));
    }
    let mut values = IndexMap::<Source, Id, FxBuildHasher>::default();
    for (index, step) in group.lanes.iter().enumerate() {
        let get = |graph: &mut Graph, source| values.get(&source).copied().unwrap_or_else(|| graph.source(source));
        let results = match &step.work {
            Work::Compute(computation, formula) => {
                let input = |(place, &word): (usize, &Word)| match word {
                    Word::Constant(value) => graph.constant(value),
                    Word::Scalar(slot) if computation.mask_words >> place & 1 == 0 => {
                        graph.source(Source::Uniform(slot))
                    }
                    Word::Scalar(_) => {
                        let mask = get(&mut graph, source_of(word));
                        graph.with(And, mask, 1)
                    }
                    Word::Vector(row) => get(&mut graph, Source::Row(row)),
                };
                let inputs: Vec<_> = computation.inputs.iter().enumerate().map(input).collect();
                formula.apply(&mut graph, &inputs, computation.outputs.len()).expect("it has been tried")
            }
            Work::Permute { from, sources, .. } => {
                let value = get(&mut graph, Source::Row(*from));
                let (readable, lanes) = (graph.binary(And, value, exec), graph.by_lane(|lane| sources[lane] as u32));
                let present = match sources.contains(&-1) {
                    true => graph.by_lane(|lane| if sources[lane] < 0 { 0 } else { ALL }),
                    false => graph.constant(ALL),
                };
                let moved = graph.binary(Permute, lanes, readable);
                if graph.is_quiet(value) {
                    graph.note_quiet(moved);
                }
                vec![graph.binary(And, moved, present)]
            }
            Work::Load(number, rows) => {
                (0..rows.len()).map(|word| graph.source(Source::Loaded(*number, word))).collect()
            }
            Work::LogExec(_) => unreachable!("that works on scalars"),
        };
        for (word, result) in step.outputs().into_iter().zip(results) {
            let (source, value) =
                (source_of(word), if word.is_vector() { result } else { graph.lowest_bit_as_mask(result) });
            values.insert(source, value);
            match source {
                _ if last_writers[&source] != index => {}
                Source::Mask(first) => {
                    let number = masks.iter().position(|&mask| mask == Some(first));
                    number.into_iter().for_each(|number| graph.write(Destination::NewMask(number), value));
                }
                Source::Row(row) if file.is_temporary(row) && !group.keeps_temporaries(step.instruction) => {}
                _ => {
                    let old = graph.source(source);
                    let merged = graph.select(exec, value, old);
                    graph.write(Destination::Replacing(source), merged);
                }
            }
        }
    }
    graph
}
