//! Inserts the weakest wait that is enough wherever an instruction needs a memory operation to be complete.
//! The counters and queues are the spec's, which the checker reads too.

use std::collections::BTreeMap;

use wavesmith_encoding::{Isa, Operand};

use super::{Statement, Step, rewrite_blocks};
use crate::error::Span;
use crate::ir::GlobalId;
use crate::machine::{Code, LdsUse, Order};

/// Something that is not ready until an operation is complete.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Subject {
    /// The operation itself.
    Any,
    Register(u16),
    /// The LDS variable that a tracked copy fills, if that is known.
    Lds(Option<GlobalId>),
    /// The asynchronous copies so far.
    Copies,
    /// Those before a mark, counted from the newest.
    Mark(usize),
}

/// For each subject and queue: how many operations have joined the queue, at least, since the youngest one that the
/// subject depends on.
#[derive(Clone, Default, PartialEq)]
struct Unfinished(BTreeMap<(Subject, usize), u32>);

impl Unfinished {
    fn add(&mut self, subject: Subject, queue: usize, age: u32) {
        self.0.entry((subject, queue)).and_modify(|known| *known = age.min(*known)).or_insert(age);
    }

    fn join(&mut self, other: &Self) {
        other.0.iter().for_each(|(&(subject, queue), &age)| self.add(subject, queue, age));
    }
}

struct Waiter<'a> {
    isa: &'a Isa,
    unfinished: &'a mut Unfinished,
    statements: Vec<Statement>,
    /// No wait tells apart the marks from this one on.
    oldest_mark: usize,
}

pub fn insert(isa: &Isa, code: &Code, blocks: &[Vec<Step>]) -> Vec<Vec<Statement>> {
    let awaited = blocks.iter().flatten().filter_map(|step| match step {
        Step::Order(Order::AwaitMark(newest), _) => Some(*newest),
        _ => None,
    });
    // Waiting for a newer mark than asked is safe, and bounds the work in a loop.
    let oldest_mark = awaited.max().unwrap_or(0).min(u8::MAX.into());
    rewrite_blocks(code, Unfinished::join, |label, unfinished| {
        let mut waiter = Waiter { isa, unfinished, statements: Vec::new(), oldest_mark };
        for step in &blocks[label] {
            match step {
                Step::Run(statement) => waiter.run(statement),
                Step::Order(order, span) => waiter.obey(*order, *span),
            }
        }
        waiter.statements
    })
}

impl Waiter<'_> {
    fn run(&mut self, statement: &Statement) {
        let operands: Vec<Operand> = statement.inst.operands().collect();
        let touches_memory = statement.inst.queues().next().is_some();
        self.wait(statement.span, |subject, _| match (subject, statement.lds) {
            (Subject::Register(number), _) => {
                operands.iter().any(|operand| operand.register_numbers().contains(&number))
            }
            (Subject::Lds(filled), LdsUse::Access(touched)) => {
                touches_memory && filled.zip(touched).is_none_or(|(filled, touched)| filled == touched)
            }
            _ => false,
        });
        statement.inst.waits().for_each(|(counter, count)| self.retire(counter, count));

        let results = operands.iter().filter(|operand| operand.written).flat_map(Operand::register_numbers);
        let mut subjects: Vec<Subject> = results.map(Subject::Register).chain([Subject::Any]).collect();
        match statement.lds {
            LdsUse::TrackedCopy(variable) => subjects.push(Subject::Lds(variable)),
            LdsUse::AsyncCopy => subjects.push(Subject::Copies),
            LdsUse::None | LdsUse::Access(_) => {}
        }
        for queue in statement.inst.queues() {
            let same_queue = self.unfinished.0.iter_mut().filter(|((_, other), _)| *other == queue);
            same_queue.for_each(|(_, age)| *age += 1);
            subjects
                .iter()
                .filter(|_| !statement.is_inline)
                .for_each(|subject| self.unfinished.add(*subject, queue, 0));
        }
        self.statements.push(statement.clone());
    }

    fn obey(&mut self, order: Order, span: Span) {
        let (queues, oldest_mark) = (self.isa.target.queues, self.oldest_mark);
        match order {
            Order::AwaitQueue(name) => {
                self.wait(span, |subject, queue| subject == Subject::Any && queues[queue].name == name)
            }
            Order::AwaitCopies => self.wait(span, |subject, _| matches!(subject, Subject::Lds(_))),
            Order::AwaitMark(newest) => {
                self.wait(span, |subject, _| matches!(subject, Subject::Mark(mark) if mark >= newest.min(oldest_mark)));
            }
            Order::Mark => {
                for ((subject, queue), age) in std::mem::take(&mut self.unfinished.0) {
                    match subject {
                        Subject::Mark(mark) => {
                            self.unfinished.add(Subject::Mark(oldest_mark.min(mark + 1)), queue, age)
                        }
                        _ => self.unfinished.add(subject, queue, age),
                    }
                    // A mark covers every earlier copy, even if none has come since the last mark.
                    if subject == Subject::Copies {
                        self.unfinished.add(Subject::Mark(0), queue, age);
                    }
                }
            }
        }
    }

    /// Waits until the subjects that are `needed` in a queue are ready.
    fn wait(&mut self, span: Span, needed: impl Fn(Subject, usize) -> bool) {
        let (queues, counters) = (self.isa.target.queues, self.isa.target.counters);
        let mut counts: BTreeMap<usize, u32> = BTreeMap::new();
        for (&(_, queue), &age) in self.unfinished.0.iter().filter(|((subject, queue), _)| needed(*subject, *queue)) {
            let counter = queues[queue].counter;
            let count = counts.entry(counter).or_insert(counters[counter].max - 1);
            *count = if queues[queue].in_order { age.min(*count) } else { 0 };
        }
        for (counter, count) in counts {
            self.statements.push(Statement::from_spec(self.isa, &counters[counter].wait_for(count), span));
            self.retire(counter, count);
        }
    }

    /// Forgets what a wait for `count` proves complete.
    fn retire(&mut self, counter: usize, count: u32) {
        let queues = self.isa.target.queues;
        self.unfinished.0.retain(|&(_, queue), age| {
            queues[queue].counter != counter || count > 0 && (!queues[queue].in_order || *age < count)
        });
    }
}
