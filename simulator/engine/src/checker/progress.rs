//! Follows each wave along the [course](super::course) of its trace.

use std::collections::VecDeque;
use std::rc::Rc;

use super::Checker;
use super::clock::{BARRIERS, ISSUE_ORDER, Tracks};
use super::course::{Course, InFlight, Incident};
use super::script::Script;
use super::waits::Overtaken;

pub struct Progress {
    /// How many operations have entered each track.
    pub issued: Tracks,
    /// Whether nothing is in flight, and nothing has happened in its trace yet.
    is_quiet: bool,
    /// Both from when it entered that trace, but for barriers.
    issued_before: Tracks,
    in_flight: Rc<InFlight>,
    /// None until something happens in that trace.
    course: Option<Rc<Course>>,
    /// The index of the instruction that the checker has followed it to.
    followed: u32,
    /// Operations that were [`Overtaken`], oldest first: each one's queue, and its numbers there and in [`ISSUE_ORDER`].
    overtaken: VecDeque<(usize, u32, u32)>,
}

impl Progress {
    pub fn new(idle: Rc<InFlight>) -> Self {
        Self {
            issued: Tracks::ZERO,
            is_quiet: true,
            issued_before: Tracks::ZERO,
            in_flight: idle,
            course: None,
            followed: 0,
            overtaken: VecDeque::new(),
        }
    }

    #[inline(always)]
    pub fn restart(&mut self, idle: &Rc<InFlight>) {
        if !Rc::ptr_eq(&self.in_flight, idle) {
            self.in_flight = idle.clone();
        }
        (self.issued, self.issued_before, self.course, self.followed, self.is_quiet) =
            (Tracks::ZERO, Tracks::ZERO, None, 0, true);
        self.overtaken.clear();
    }

    /// How far a track has finished without a gap, or for [`ISSUE_ORDER`], how far any of it has finished.
    fn finished(&self, track: usize) -> u32 {
        let unfinished =
            self.course.as_ref().map_or(0, |course| course.steps[self.followed as usize].unfinished[track]);
        self.issued[track].wrapping_sub(unfinished)
    }

    /// How far [`ISSUE_ORDER`] has come for those who do not share the wave's cache.
    pub fn complete_in_issue_order(&self) -> u32 {
        let unfinished = self.overtaken.iter().filter(|&&(queue, sequence, _)| sequence >= self.finished(queue));
        unfinished.fold(self.finished(ISSUE_ORDER), |complete, &(.., number)| complete.min(number))
    }

    /// Counts a signal or a wait, and returns the new count.
    #[inline(always)]
    pub fn count_barrier(&mut self) -> u32 {
        self.issued_before = self.issued_before.combine(Tracks::only(BARRIERS, 1), u32::wrapping_add);
        self.issued = self.issued.combine(Tracks::only(BARRIERS, 1), u32::wrapping_add);
        self.issued[BARRIERS]
    }

    /// Moves to the instruction with index `to`, and adds what has finished by then to the wave's `own` part of its clock.
    #[inline(always)]
    fn advance(&mut self, to: u32, own: &mut Tracks) {
        let Some(course) = &self.course else { return };
        let step = &course.steps[to as usize];
        let issued = self.issued_before.combine(step.issued, u32::wrapping_add);
        own.join(issued.combine(step.unfinished, u32::wrapping_sub));
        (self.issued, self.followed) = (issued, to);
    }

    fn note_overtaken(&mut self, Overtaken { queue, younger, successors }: Overtaken) {
        while self.overtaken.front().is_some_and(|&(queue, sequence, _)| sequence < self.finished(queue)) {
            self.overtaken.pop_front();
        }
        let number = |track: usize, since: u32| self.issued[track].wrapping_sub(since + 1);
        self.overtaken.push_back((queue, number(queue, younger), number(ISSUE_ORDER, successors)));
    }
}

impl Checker<'_> {
    /// Follows a wave up to the instruction with index `end` of its trace.
    #[inline(always)]
    pub(super) fn follow(&mut self, wave: usize, script: &Script, end: u32) {
        let progress = &mut self.waves[wave].progress;
        let first_incident = match &progress.course {
            Some(course) => course.first_incident,
            None if progress.is_quiet && end <= script.first_event => return,
            None => {
                let add = || {
                    self.scripts.add_course(&progress.in_flight, script, self.launch.isa.target, self.advice.is_some())
                };
                progress.is_quiet = false;
                progress.course.insert(progress.in_flight.course(script.trace).unwrap_or_else(add)).first_incident
            }
        };
        if first_incident < end {
            self.follow_incidents(wave, end);
        }
        let state = &mut self.waves[wave];
        state.progress.advance(end, &mut state.clock.waves[wave]);
    }

    #[inline(never)]
    fn follow_incidents(&mut self, wave: usize, end: u32) {
        let Progress { course: Some(course), followed, .. } = &self.waves[wave].progress else { return };
        let (course, first) = (course.clone(), course.incidents.partition_point(|(index, _)| index < followed));
        for (index, incident) in course.incidents[first..].iter().take_while(|(index, _)| *index < end) {
            let state = &mut self.waves[wave];
            state.progress.advance(index + 1, &mut state.clock.waves[wave]);
            match incident {
                Incident::Clash(clash) => self.report_clash(wave, clash),
                Incident::Hazard(shortfall) => self.report_hazard(wave, shortfall),
                Incident::Overtaken(overtaken) => self.waves[wave].progress.note_overtaken(*overtaken),
                Incident::CopyWait(wait) => self.note_wait(wave, wait),
            }
        }
    }

    /// Follows waves out of their trace, by the exit with this index.
    #[inline(always)]
    pub(super) fn leave(&mut self, waves: impl Iterator<Item = usize>, script: &Script, exit: usize) {
        let end = script.exits[exit];
        for wave in waves {
            if self.waves[wave].progress.is_quiet && end <= script.first_event {
                continue;
            }
            self.follow(wave, script, end);
            let progress = &mut self.waves[wave].progress;
            if let Some(course) = progress.course.take() {
                let after = &course.exits[exit];
                if !Rc::ptr_eq(after, &progress.in_flight) {
                    progress.in_flight = after.clone();
                }
                (progress.is_quiet, progress.issued_before, progress.followed) = (after.is_idle, progress.issued, 0);
            }
        }
    }
}
