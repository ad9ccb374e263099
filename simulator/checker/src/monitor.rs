//! Where the machine and the scheduler call the checker.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::atomic::Ordering;

use wavesmith_machine::memory::{GlobalMemory, Group, RegionId};
use wavesmith_machine::{
    ActiveWaves, BarrierId, CacheOperation, Effect, Exit, Issuer, JoinedAccesses, Loads, Observed, Observer, Request,
    Scope, Stores, Wave,
};
use wavesmith_scheduler::address_space::is_constant;
use wavesmith_scheduler::{Launch, Monitor, TraceNotes, TraceNotesKind, Watcher};

use crate::Checker;
use crate::cluster::{ClusterChecker, Update};
use crate::counters::{KernelEffects, TraceEffects};
use crate::notes::KernelNotes;
use crate::script::{Event, Exec};
use crate::wave_set::WaveSet;

impl Watcher for Checker {
    fn monitor<'a>(
        &'a self,
        launch: &'a Launch,
        global: &'a GlobalMemory<'a>,
        notes: Option<&Rc<dyn TraceNotes>>,
    ) -> Rc<dyn Monitor + 'a> {
        let notes = KernelNotes::of(notes);
        let kernel = notes.effects.clone();
        Rc::new(CheckingMonitor { checker: RefCell::new(ClusterChecker::new(launch, global, self, notes)), kernel })
    }

    fn trace_notes(&self) -> Option<TraceNotesKind> {
        let name = if self.gives_advice { "effects, with advice" } else { "effects" };
        Some(KernelNotes::kind(name))
    }

    fn has_seen_interaction(&self) -> bool {
        self.has_seen_interaction.load(Ordering::Relaxed)
    }
}

struct CheckingMonitor<'a> {
    checker: RefCell<ClusterChecker<'a>>,
    kernel: Rc<KernelEffects>,
}

impl CheckingMonitor<'_> {
    /// Hands over the checker. Its loops are compiled for the run's level of vector instructions.
    #[inline(always)]
    fn with_checker<R>(&self, work: impl FnOnce(&mut ClusterChecker) -> R) -> R {
        let mut checker = self.checker.borrow_mut();
        checker.launch.semantics.path.run(
            #[inline(always)]
            || work(&mut checker),
        )
    }

    /// Has the checker do `work` for an event, unless that is the next one of its script.
    #[inline(always)]
    fn unless_scripted(&self, event: Event, work: impl FnOnce(&Self)) {
        let mut checker = self.checker.borrow_mut();
        if !checker.script.follows(event) {
            checker.take_unscripted(event);
            drop(checker);
            work(self);
        }
    }

    #[inline(never)]
    fn leave_unscripted(&self, active: &ActiveWaves, trace: u32, exit: u32) {
        let waves = WaveSet::of(active);
        self.with_effects(
            trace,
            #[inline(always)]
            |checker, effects| {
                checker.take_unscripted(Event::Leave { waves, trace, exit });
                checker.leave(
                    waves,
                    effects,
                    exit,
                    #[inline(always)]
                    |script, wave, write| {
                        let member = wave - waves.first_of_batch();
                        let lanes = Exec::of(active.wave(member), write);
                        script.write_exec(Exec { member: member as u8, write, lanes });
                        lanes
                    },
                );
            },
        );
    }

    /// Each kind of access gets code of its own, which is a fraction of the whole.
    #[inline(never)]
    fn access_of_kind<const IS_LDS: bool, const IS_LOAD: bool>(&self, wave: usize, access: &Observed) {
        self.with_effects(
            access.issuer.trace,
            #[inline(always)]
            |checker, effects| checker.access::<IS_LDS, IS_LOAD>(wave, effects, access, Update::default(), &mut None),
        )
    }

    #[inline(never)]
    fn streams_stores(&self, stores: &Stores) -> usize {
        self.with_effects(
            stores.issuer.trace,
            #[inline(always)]
            |checker, effects| checker.streams_stores(effects.marks[stores.issuer.index as usize].get(), stores),
        )
    }

    #[inline(never)]
    fn streams_loads(&self, loads: &Loads) -> bool {
        self.with_effects(
            loads.issuer.trace,
            #[inline(always)]
            |checker, effects| checker.streams_loads(effects.marks[loads.issuer.index as usize].get(), loads),
        )
    }

    #[inline(never)]
    fn update(&self, wave: &Wave, access: &Observed) {
        self.with_effects(access.issuer.trace, |checker, effects| checker.update(wave, effects, access))
    }

    #[inline(never)]
    fn loads_of_kind<const IS_LDS: bool>(&self, loads: &Loads) {
        self.with_effects(
            loads.issuer.trace,
            #[inline(always)]
            |checker, effects| {
                if !(IS_LDS && checker.record_plain_reads(effects, loads)) {
                    let (first, mut held) = (loads.waves.first_index(), None);
                    for (member, access) in loads.each() {
                        checker.access::<IS_LDS, true>(first + member, effects, &access, Update::default(), &mut held);
                    }
                }
            },
        );
    }

    /// Hands over the checker, and the effects of a trace.
    #[inline(always)]
    fn with_effects<R>(&self, trace: u32, work: impl FnOnce(&mut ClusterChecker, &TraceEffects) -> R) -> R {
        self.with_checker(
            #[inline(always)]
            |checker| work(checker, &self.kernel.list.borrow()[trace as usize]),
        )
    }
}

impl Observer for CheckingMonitor<'_> {
    fn access(&self, wave: &Wave, access: &Observed) {
        let reads = matches!(access.effect, Effect::Loaded);
        match access.group.region {
            _ if matches!(access.effect, Effect::Update) => self.update(wave, access),
            Some(RegionId::Lds) if reads => self.access_of_kind::<true, true>(wave.index, access),
            Some(RegionId::Lds)
                if self.checker.borrow_mut().follows_script_with_store(wave.index, access.issuer, access.group) => {}
            Some(RegionId::Lds) => self.access_of_kind::<true, false>(wave.index, access),
            _ if reads => self.access_of_kind::<false, true>(wave.index, access),
            _ if Stores::of(wave, access).is_some_and(|store| self.streams_stores(&store) == 1) => {}
            _ => self.access_of_kind::<false, false>(wave.index, access),
        }
    }

    fn loads(&self, loads: &Loads) {
        if !loads.are_from_lds() {
            if !self.streams_loads(loads) {
                self.loads_of_kind::<false>(loads)
            }
        } else if !self.with_checker(
            #[inline(always)]
            |checker| checker.follows_script_with_reads(loads),
        ) {
            self.loads_of_kind::<true>(loads)
        }
    }

    fn takes_stores(&self, stores: &Stores) -> usize {
        if stores.groups().any(|(_, group)| group.region != Some(RegionId::Lds)) {
            return self.streams_stores(stores);
        }
        self.with_checker(
            #[inline(always)]
            |checker| {
                let mut taken = 0;
                for (wave, group) in stores.groups() {
                    if !checker.follows_script_with_store(wave, stores.issuer, group) {
                        break;
                    }
                    taken += 1;
                }
                taken
            },
        )
    }

    fn recognises(&self, accesses: &JoinedAccesses) -> bool {
        self.with_checker(
            #[inline(always)]
            |checker| checker.follows_script_with_joined(accesses),
        )
    }

    fn private_access(&self, wave: &Wave, issuer: Issuer, effect: Effect, group: &Group) {
        self.checker.borrow_mut().private_access(wave.index, issuer.pc, effect, group);
    }

    fn watches_loads_from(&self, allocation: usize) -> bool {
        !is_constant(allocation)
    }

    fn signal(&self, waves: ActiveWaves, issuer: Issuer, barrier: BarrierId, round: u32) {
        let waves = WaveSet::of(&waves);
        self.checker.borrow_mut().count_signals(waves);
        self.unless_scripted(Event::Signal { waves, at: issuer.into(), barrier, round }, move |monitor| {
            monitor.with_effects(
                issuer.trace,
                #[inline(always)]
                |checker, effects| checker.signal(waves, effects, issuer.index, barrier, round),
            )
        });
    }

    fn cache(&self, wave: &Wave, issuer: Issuer, operation: CacheOperation, scope: Scope) {
        let event = Event::Cache { wave: wave.index as u16, at: issuer.into(), operation, scope };
        self.unless_scripted(event, |monitor| {
            monitor.with_effects(issuer.trace, |checker, effects| {
                checker.cache(wave.index, effects, issuer.index, operation, scope)
            })
        });
    }

    fn multicast(&self, wave: &Wave, issuer: Issuer, request: &Request) {
        self.checker.borrow_mut().multicast(wave.index, issuer.pc, request);
    }
}

impl Monitor for CheckingMonitor<'_> {
    fn start(&self, cluster: u64) {
        self.with_checker(
            #[inline(always)]
            |checker| checker.start(cluster),
        );
    }

    fn leave(&self, waves: ActiveWaves, trace: u32, index: u32, _: &Exit) {
        let mut checker = self.checker.borrow_mut();
        if !checker.script.follows_leave(&waves, trace, index)
            && !checker.repeats_idle_loop(WaveSet::of(&waves), trace, index)
        {
            drop(checker);
            self.leave_unscripted(&waves, trace, index);
        }
    }

    fn pass(&self, waves: ActiveWaves, pc: u64, barrier: BarrierId, round: u32) {
        let waves = WaveSet::of(&waves);
        self.unless_scripted(Event::Pass { waves, pc, barrier, round }, move |monitor| {
            monitor.with_checker(
                #[inline(always)]
                |checker| checker.pass(waves, pc, barrier, round),
            )
        });
    }

    fn end_waves(&self, waves: ActiveWaves, rounds: [(BarrierId, u32); 2]) {
        let (waves, barriers, rounds) = (WaveSet::of(&waves), rounds.map(|it| it.0), rounds.map(|it| it.1));
        self.unless_scripted(Event::End { waves, barriers, rounds }, move |monitor| {
            monitor.with_checker(
                #[inline(always)]
                |checker| checker.end(waves, barriers, rounds),
            )
        });
    }

    fn finish(&self, has_ended: bool) {
        self.checker.borrow_mut().finish(has_ended);
    }
}
