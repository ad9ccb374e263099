//! Compiles hot code once for each level of the host's vector instructions, and picks one at run time.
//!
//! The code itself is mostly plain Rust that the compiler vectorises. Nothing outside this module names a host architecture.
#![allow(unsafe_code)]

use wavesmith_numerics::FloatMode;

#[cfg(target_arch = "x86_64")]
mod levels;
mod octet;
mod vector;
#[cfg(target_arch = "x86_64")]
mod x86;
#[cfg(target_arch = "x86_64")]
mod ymm;
#[cfg(target_arch = "x86_64")]
mod zmm;

#[cfg(target_arch = "x86_64")]
use self::levels::{avx2, avx512};
pub use self::octet::{Octet, PortableOctet};
pub use self::vector::Vector;
use crate::action::{BatchAction, HalfAction};
use crate::kernel::careful::Rows;
use crate::kernel::loops::{run_once, run_rows, run_splat};
use crate::kernel::{Careful, Lane};
use crate::uop::{Cursor, Handler, Running, Slot, Uop, Work};
use crate::{ActiveWaves, Departure, ROW_LANES, Row, Word, World};

/// How vector instructions are executed. All paths give the same results.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExecutionPath {
    /// Lane by lane, in exact arithmetic. The others are tested against it.
    Reference,
    Portable,
    Avx2,
    Avx512,
}

impl ExecutionPath {
    /// The paths that this host can run, slowest first.
    pub fn available() -> impl Iterator<Item = Self> {
        [Self::Reference, Self::Portable, Self::Avx2, Self::Avx512].into_iter().filter(|path| path.is_available())
    }

    pub fn fastest() -> Self {
        Self::available().last().unwrap_or(Self::Portable)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Reference => "reference",
            Self::Portable => "portable",
            Self::Avx2 => "avx2",
            Self::Avx512 => "avx512",
        }
    }

    pub fn is_available(self) -> bool {
        match self {
            Self::Reference | Self::Portable => true,
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => avx2::is_available(),
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => avx2::is_available() && avx512::is_available(),
            #[cfg(not(target_arch = "x86_64"))]
            _ => false,
        }
    }

    /// Runs code that is compiled for this path, as far as it is inlined into `work`.
    #[inline(always)]
    pub fn run<R>(self, work: impl FnOnce() -> R) -> R {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 | Self::Avx512 => avx2::run(work),
            _ => work(),
        }
    }

    /// The copy of a kernel's loop for this path.
    #[allow(clippy::collapsible_if, reason = "only a test of a constant alone keeps the compiler from making the loop")]
    pub(crate) fn rows_handler<K: Lane<I, O>, const I: usize, const O: usize>(self) -> Handler {
        // Where it is hot, host code stands in for a kernel with a formula. Another copy would only cost build time.
        #[cfg(target_arch = "x86_64")]
        if const { K::FORMULA.is_empty() } {
            if self == Self::Avx512 {
                return avx512::rows_handler::<K, I, O>();
            }
        }
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 | Self::Avx512 => avx2::rows_handler::<K, I, O>(),
            _ => portable_rows::<K, I, O>,
        }
    }

    /// The same for a kernel of scalars. A batch is eight lanes, so wider vectors would gain nothing.
    pub(crate) fn scalars_handler<K: Lane<I, O>, const I: usize, const O: usize>(self) -> Handler {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 | Self::Avx512 => avx2::scalars_handler::<K, I, O>(),
            _ => run_once::<K, I, O>,
        }
    }

    pub(crate) fn splat_handler(self) -> Handler {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 | Self::Avx512 => avx2::splat_handler(),
            _ => portable_splat,
        }
    }

    /// The copy of an action for this path. Only what is inlined into its `run` gains.
    pub(crate) fn specialise(self, action: impl BatchAction) -> Uop {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => avx2::specialise(action),
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => avx512::specialise(action),
            _ => for_any_host(action),
        }
    }

    /// These actions use no vectors wider than an [`Octet`].
    pub(crate) fn for_halves<A: HalfAction>(self, action: A, slots: impl IntoIterator<Item = Slot>) -> Uop {
        let handler: Handler = match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 | Self::Avx512 => avx2::halves_handler::<A>(),
            _ => portable_halves::<A>,
        };
        Uop::new(handler, slots).with_payload(action)
    }
}

extern "C-unwind" fn portable_rows<'a, K: Lane<I, O>, const I: usize, const O: usize>(
    running: Running<'a>,
    cursor: Cursor<'a>,
    world: &mut World,
) -> Departure {
    run_rows::<Portable, K, I, O>(running, cursor, world)
}

extern "C-unwind" fn portable_splat<'a>(running: Running<'a>, cursor: Cursor<'a>, world: &mut World) -> Departure {
    run_splat::<Portable>(running, cursor, world)
}

extern "C-unwind" fn portable_halves<'a, A: HalfAction>(
    running: Running<'a>,
    cursor: Cursor<'a>,
    world: &mut World,
) -> Departure {
    run_halves::<PortableOctet, A>(running, cursor, world)
}

#[inline(always)]
fn run_halves<'a, V: Octet, A: HalfAction>(
    mut running: Running<'a>,
    cursor: Cursor<'a>,
    world: &mut World,
) -> Departure {
    // SAFETY: only `for_halves` hands out this handler, and with an `A`.
    let action = unsafe { cursor.payload::<A>() };
    running.try_each_half(
        cursor,
        #[inline(always)]
        |mut half| {
            action.run::<V>(&mut half, world);
            true
        },
    );
    action.finish::<V>(running.active(), world);
    cursor.run_next(running, world)
}

/// The one copy of a kernel's careful loop. On x86-64 it is for AVX2.
pub(crate) struct RowLoop(unsafe fn(FloatMode, &mut Rows));

impl RowLoop {
    pub const fn of<K: Lane<I, O>, const I: usize, const O: usize>() -> Self {
        #[cfg(target_arch = "x86_64")]
        return Self(avx2::careful_loop::<K, I, O>);
        #[cfg(not(target_arch = "x86_64"))]
        return Self(crate::kernel::careful::run_lanes::<K, I, O>);
    }

    #[inline(always)]
    pub fn run<V: Octet>(&self, mode: FloatMode, rows: &mut Rows) {
        assert!(V::HAS_AVX || cfg!(not(target_arch = "x86_64")));
        // SAFETY: all that makes the function unsafe to call is its features, which a host that runs such a `V` has.
        unsafe { self.0(mode, rows) }
    }
}

/// Does [`Careful::run`], or on a host that cannot run its loop, the same lane by lane.
#[inline(never)]
pub(crate) fn run_carefully(kernel: &Careful, words: &[Word], places: u32, active: ActiveWaves, world: &mut World) {
    #[cfg(not(target_arch = "x86_64"))]
    kernel.run::<PortableOctet>(words, places, active, world);
    #[cfg(target_arch = "x86_64")]
    if avx2::is_available() {
        avx2::run(
            #[inline(always)]
            || kernel.run::<ymm::Ymm>(words, places, active, world),
        );
    } else {
        for (member, half) in
            crate::lanes_of(places).map(|place| (place % crate::BATCH_WAVES, place / crate::BATCH_WAVES))
        {
            kernel.exact.run_rows(active.batch.running_wave(member), world.float_mode, words, half..half + 1);
        }
    }
}

pub(crate) fn for_any_host(action: impl BatchAction) -> Uop {
    struct Unspecialised<A>(A);
    impl<A: BatchAction> Work for Unspecialised<A> {
        // A handler whose frame holds a row cannot jump to the next.
        #[inline(never)]
        fn run(&self, active: ActiveWaves, world: &mut World) {
            self.0.run_batch::<PortableOctet>(active, world);
        }
    }
    Uop::of_work(Unspecialised(action))
}

/// A row without its alignment.
type Lanes = [u32; ROW_LANES];

/// The steps around a kernel's loop that the compiler does not vectorise well by itself.
pub(crate) trait Masks {
    fn splat(row: &mut Row, value: u32);
    /// Makes each lane odd if its bit is set, and even if not.
    fn spread(row: &mut Row, mask: u32);
    /// The reverse, for lanes that hold 0 or 1.
    fn gather(lanes: Lanes) -> u32;
    /// Of lanes that hold all ones or zero.
    fn any(lanes: Lanes) -> bool;
    fn merge(row: &mut Row, new: Lanes, mask: u32);
}

/// Its steps stay out of line, to keep the build short for a path that few hosts take.
struct Portable;

impl Masks for Portable {
    fn splat(row: &mut Row, value: u32) {
        *row = Row::splat(value);
    }

    #[inline(never)]
    fn spread(row: &mut Row, mask: u32) {
        *row = Row::from_octets(|index| PortableOctet::of_bits(mask >> (8 * index)));
    }

    #[inline(never)]
    fn gather(lanes: Lanes) -> u32 {
        Row(lanes).lanes_equal_to(1)
    }

    #[inline(never)]
    fn any(lanes: Lanes) -> bool {
        Row(lanes).bits_of_any(u32::MAX) != 0
    }

    #[inline(never)]
    fn merge(row: &mut Row, new: Lanes, mask: u32) {
        row.merge::<PortableOctet>(&Row(new), mask);
    }
}
