//! Waves that stand at the same instruction and run it together, so that they share the cost of finding its handler and
//! its operands, and a scalar instruction takes one vector operation of the host for all of them.

use crate::{Crew, Wave, lanes_of};

/// Some of the waves of a crew. It is two words, so that handlers pass it on in registers.
pub struct Gang<'a> {
    pub(crate) crew: &'a mut Crew,
    members: u32,
}

impl<'a> Gang<'a> {
    /// Those waves of the crew whose bit is set in `members`.
    #[inline(always)]
    pub fn new(crew: &'a mut Crew, members: u32) -> Self {
        Self { members: members & crew.members(), crew }
    }

    #[inline(always)]
    pub fn members(&self) -> u32 {
        self.members
    }

    /// The number in the cluster of the first wave of its crew.
    #[inline(always)]
    pub fn first_index(&self) -> usize {
        self.crew.first_index()
    }

    /// Its waves' numbers in the cluster.
    #[inline(always)]
    pub fn indices(&self) -> impl Iterator<Item = usize> + use<> {
        let first = self.crew.first_index();
        lanes_of(self.members).map(move |member| first + member)
    }

    #[inline(always)]
    pub fn set_clock(&self, clock: u64) {
        self.crew.set_clock(clock);
    }

    pub fn waves(&self) -> impl Iterator<Item = &Wave> {
        lanes_of(self.members).map(|member| self.crew.wave(member))
    }

    /// Lends those of its members that are in `chosen`.
    #[inline(always)]
    pub fn part(&mut self, chosen: u32) -> Gang<'_> {
        Gang { crew: self.crew, members: self.members & chosen }
    }

    #[inline(always)]
    pub(crate) fn without(self, dropped: u32) -> Self {
        Self { members: self.members & !dropped, ..self }
    }

    #[inline(always)]
    pub(crate) fn for_each(&mut self, mut visit: impl FnMut(&mut Wave)) {
        for member in lanes_of(self.members) {
            visit(self.crew.running_wave(member));
        }
    }

    /// Hands over each member as a gang of its own.
    #[inline(always)]
    pub fn one_by_one(&mut self, mut visit: impl FnMut(Gang, usize)) {
        for member in lanes_of(self.members) {
            visit(self.part(1 << member), member);
        }
    }
}
