//! Which multicast requests share an L2 fetch.
//!
//! Sharing changes no data: each request loads into its own workgroup alone. So this only counts.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

/// How many fetches of one address may wait for partners. The scheduler runs one wave far ahead of the others, so
/// a fetch is kept until its partners have come, and dropped only to bound memory when they never do.
const MAX_OPEN_PER_ADDRESS: usize = 256;
const MAX_OPEN_ADDRESSES: usize = 1 << 16;

#[derive(Clone, Copy, Debug)]
pub struct Request {
    /// The workgroup that asks.
    pub rank: usize,
    /// A bit for each workgroup that is to share the fetch.
    pub members: u16,
    /// Whether the window closes as soon as the data is back.
    pub early_timeout: bool,
    /// Digests of the addresses that it reads, and of the LDS addresses that it writes.
    pub source: u64,
    pub destination: u64,
    pub lanes: u64,
    pub clock: u64,
}

#[derive(Debug)]
struct Fetch {
    number: u64,
    joined: u16,
    first_request: u64,
    last_request: u64,
    window: u64,
}

#[derive(Debug, Default)]
pub struct Multicast {
    /// How long, in ticks, a fetch waits for partners.
    pub window: u64,
    /// How long L2 takes to answer.
    pub latency: u64,
    /// With more members than this, nothing is shared.
    pub max_members: u32,
    pub requests: u64,
    pub fetches: u64,
    open: FxHashMap<(u16, u64), VecDeque<Fetch>>,
}

impl Multicast {
    pub fn new(window: u64, latency: u64, max_members: u32) -> Self {
        Self { window, latency, max_members, ..Self::default() }
    }

    /// Forgets the fetches of the cluster that has ended.
    pub fn close_all(&mut self) {
        self.open.clear();
    }

    /// Returns the number of the fetch that serves it.
    pub fn request(&mut self, request: Request) -> u64 {
        self.requests += 1;
        let own = 1 << request.rank;
        let shares = request.members & own != 0 && (2..=self.max_members).contains(&request.members.count_ones());
        let joined = if shares { self.join(request, own) } else { None };
        self.fetches += u64::from(joined.is_none());
        joined.unwrap_or(self.fetches - 1)
    }

    /// Joins an open fetch if the request is in time for one, and opens a fetch if not.
    fn join(&mut self, request: Request, own: u16) -> Option<u64> {
        if self.open.len() >= MAX_OPEN_ADDRESSES {
            self.close_all();
        }
        let key = (request.members, request.source);
        let open = self.open.entry(key).or_default();
        let span = |fetch: &Fetch| fetch.last_request.max(request.clock) - fetch.first_request.min(request.clock);
        let Some(index) = open.iter().position(|fetch| fetch.joined & own == 0 && span(fetch) <= fetch.window) else {
            let window = if request.early_timeout { self.latency.min(self.window) } else { self.window };
            let (number, clock) = (self.fetches, request.clock);
            open.push_back(Fetch { number, joined: own, first_request: clock, last_request: clock, window });
            if open.len() > MAX_OPEN_PER_ADDRESS {
                open.pop_front();
            }
            return None;
        };
        let fetch = &mut open[index];
        let number = fetch.number;
        fetch.joined |= own;
        fetch.first_request = fetch.first_request.min(request.clock);
        fetch.last_request = fetch.last_request.max(request.clock);
        if fetch.joined == request.members {
            open.remove(index);
        }
        if open.is_empty() {
            self.open.remove(&key);
        }
        Some(number)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The fetches that serve one request from each workgroup in turn, at these clocks.
    fn fetches(members: u16, early_timeout: bool, clocks: &[u64]) -> u64 {
        let mut multicast = Multicast::new(100, 10, 5);
        for (rank, &clock) in clocks.iter().enumerate() {
            multicast.request(Request { rank, members, early_timeout, source: 7, destination: 0, lanes: 1, clock });
        }
        assert_eq!(multicast.requests, clocks.len() as u64);
        multicast.fetches
    }

    #[test]
    fn requests_within_the_window_share_one_fetch() {
        assert_eq!(fetches(0b1111, false, &[50, 0, 100, 20]), 1);
    }

    #[test]
    fn latecomers_share_a_second_fetch() {
        assert_eq!(fetches(0b1111, false, &[0, 10, 101, 150]), 2);
    }

    #[test]
    fn early_timeout_closes_the_window_when_the_data_is_back() {
        assert_eq!(fetches(0b111, true, &[0, 10, 11]), 2);
    }

    #[test]
    fn nothing_is_shared_with_no_members_or_too_many() {
        assert_eq!(fetches(0, false, &[0, 0]), 2);
        assert_eq!(fetches(0b11_1111, false, &[0; 6]), 6);
    }
}
