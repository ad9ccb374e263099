//! Follows each wave along the [course](super::course) of its trace.

use std::collections::VecDeque;
use std::rc::Rc;

use super::Checker;
use super::clock::{ISSUE_ORDER, TRACKS, Tracks};
use super::course::{Course, InFlight, Incident};
use super::script::Script;
use super::waits::Overtaken;

pub struct Progress {
    /// How many operations have entered each track.
    pub issued: Tracks,
    /// When the wave entered its trace.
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
        Self { issued: [0; _], in_flight: idle, course: None, followed: 0, overtaken: VecDeque::new() }
    }

    #[inline(always)]
    pub fn restart(&mut self, idle: &Rc<InFlight>) {
        if !Rc::ptr_eq(&self.in_flight, idle) {
            self.in_flight = idle.clone();
        }
        (self.issued, self.course, self.followed) = Default::default();
        self.overtaken.clear();
    }

    /// How far a track has finished without a gap, or for [`ISSUE_ORDER`], how far any of it has finished.
    fn finished(&self, track: usize) -> u32 {
        let unfinished =
            self.course.as_ref().map_or(0, |course| course.steps[self.followed as usize].unfinished[track]);
        self.issued[track].wrapping_sub(unfinished.into())
    }

    /// How far [`ISSUE_ORDER`] has come for those who do not share the wave's cache.
    pub fn complete_in_issue_order(&self) -> u32 {
        let unfinished = self.overtaken.iter().filter(|&&(queue, sequence, _)| sequence >= self.finished(queue));
        unfinished.fold(self.finished(ISSUE_ORDER), |complete, &(.., number)| complete.min(number))
    }

    #[inline(always)]
    fn advance(&mut self, course: &Course, to: u32) {
        let (before, after) = (&course.steps[self.followed as usize], &course.steps[to as usize]);
        for track in 0..TRACKS {
            self.issued[track] = self.issued[track].wrapping_add((after.issued[track] - before.issued[track]).into());
        }
        self.followed = to;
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
        if progress.course.is_none() {
            if progress.in_flight.is_idle && end <= script.first_event {
                return;
            }
            let add =
                || self.scripts.add_course(&progress.in_flight, script, self.launch.isa.target, self.advice.is_some());
            progress.course = Some(progress.in_flight.course(script.trace).unwrap_or_else(add));
        }
        if progress.course.as_ref().is_some_and(|course| course.incidents.first().is_some_and(|first| first.0 < end)) {
            self.follow_incidents(wave, end);
        }
        let state = &mut self.waves[wave];
        if let Some(course) = state.progress.course.take() {
            state.progress.advance(&course, end);
            let (own, step) = (&mut state.clock.waves[wave], &course.steps[end as usize]);
            for track in 0..TRACKS {
                own[track] = own[track].max(state.progress.issued[track].wrapping_sub(step.unfinished[track].into()));
            }
            state.progress.course = Some(course);
        }
    }

    #[inline(never)]
    fn follow_incidents(&mut self, wave: usize, end: u32) {
        let Progress { course: Some(course), followed, .. } = &self.waves[wave].progress else { return };
        let (course, first) = (course.clone(), course.incidents.partition_point(|(index, _)| index < followed));
        for (index, incident) in course.incidents[first..].iter().take_while(|(index, _)| *index < end) {
            self.waves[wave].progress.advance(&course, index + 1);
            match incident {
                Incident::Clash(clash) => self.report_clash(wave, clash),
                Incident::Hazard(shortfall) => self.report_hazard(wave, shortfall),
                Incident::Overtaken(overtaken) => self.waves[wave].progress.note_overtaken(*overtaken),
                Incident::CopyWait(wait) => self.note_wait(wave, wait),
            }
        }
    }

    /// Follows a wave out of its trace, by the exit with this index.
    #[inline(always)]
    pub(super) fn leave(&mut self, wave: usize, script: &Script, exit: usize) {
        self.follow(wave, script, script.exits[exit]);
        let progress = &mut self.waves[wave].progress;
        if let Some(course) = progress.course.take() {
            (progress.in_flight, progress.followed) = (course.exits[exit].clone(), 0);
        }
    }
}
