//! Compiles hot code once for each level of the host's vector instructions, and picks one at run time.
//!
//! The code itself is mostly plain Rust that the compiler vectorises. Nothing outside this module names a host architecture.
#![allow(unsafe_code)]

use wavesmith_numerics::{F16, Float};

#[cfg(target_arch = "x86_64")]
mod x86;

use crate::kernel::{Lane, run_rows};
use crate::row::quad_mask;
use crate::trace::{Action, ExitId, Handler, Uop};
use crate::{ROW_LANES, Row, Wave, World};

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
            Self::Avx512 => avx512::is_available(),
            #[cfg(not(target_arch = "x86_64"))]
            _ => false,
        }
    }

    /// Runs code that is compiled for this path, as far as it is inlined into `work`.
    #[inline(always)]
    pub fn run<R>(self, work: impl FnOnce() -> R) -> R {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => avx2::run(work),
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => avx512::run(work),
            _ => work(),
        }
    }

    /// The copy of a kernel's loop for this path.
    pub(crate) fn rows_handler<K: Lane<I, O>, const I: usize, const O: usize>(self) -> Handler {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => avx2::rows_handler::<K, I, O>(),
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => avx512::rows_handler::<K, I, O>(),
            _ => |wave, world, uops| run_rows::<Portable, K, I, O>(wave, world, uops),
        }
    }

    /// The copy of an action for this path. Only what is inlined into its `run` gains.
    pub(crate) fn specialise(self, action: impl Action + 'static) -> Box<dyn Action> {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => avx2::specialise(action),
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => avx512::specialise(action),
            _ => Box::new(action),
        }
    }

    pub(crate) fn half_widener(self) -> HalfWidener {
        HalfWidener { in_hardware: matches!(self, Self::Avx2 | Self::Avx512) && self.is_available() }
    }
}

/// Converts packed `f16`. The compiler does not find the host's instruction for that by itself.
#[derive(Clone, Copy)]
pub(crate) struct HalfWidener {
    in_hardware: bool,
}

impl HalfWidener {
    /// The values of the words' low halves, and of their high halves. A NaN's payload may differ between paths.
    #[inline(always)]
    pub fn widen(self, words: &[u32; 16]) -> [[f32; 16]; 2] {
        if self.in_hardware {
            #[cfg(target_arch = "x86_64")]
            // SAFETY: `in_hardware` is only set for an available path that includes AVX2 and F16C.
            return unsafe { x86::widen_halves_with_f16c(words) };
        }
        [0, 16].map(|shift| words.map(|word| F16::from_raw((word >> shift).into()).to_f32()))
    }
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
        *row = Row::from_quads(|quad| quad_mask(mask, quad));
    }

    #[inline(never)]
    fn gather(lanes: Lanes) -> u32 {
        Row(lanes).lanes_equal_to(1)
    }

    #[inline(never)]
    fn merge(row: &mut Row, new: Lanes, mask: u32) {
        row.merge(&Row(new), mask);
    }
}

#[cfg(target_arch = "x86_64")]
macro_rules! level {
    ($level:ident, $masks:ident: $($feature:tt),+) => {
        mod $level {
            use std::sync::LazyLock;

            use super::x86::$masks;
            use super::*;

            #[inline(always)]
            pub fn is_available() -> bool {
                static IS_AVAILABLE: LazyLock<bool> = LazyLock::new(|| $(is_x86_feature_detected!($feature))&&+);
                *IS_AVAILABLE
            }

            pub fn rows_handler<K: Lane<I, O>, const I: usize, const O: usize>() -> Handler {
                $(#[target_feature(enable = $feature)])+
                fn run<K: Lane<I, O>, const I: usize, const O: usize>(
                    wave: &mut Wave,
                    world: &mut World,
                    uops: &[Uop],
                ) -> ExitId {
                    run_rows::<$masks, K, I, O>(wave, world, uops)
                }
                assert!(is_available());
                let handler: unsafe fn(&mut Wave, &mut World, &[Uop]) -> ExitId = run::<K, I, O>;
                // SAFETY: all that makes the function unsafe to call is its features, which this host has.
                unsafe { std::mem::transmute::<unsafe fn(&mut Wave, &mut World, &[Uop]) -> ExitId, Handler>(handler) }
            }

            #[inline(always)]
            pub fn run<R>(work: impl FnOnce() -> R) -> R {
                $(#[target_feature(enable = $feature)])+
                fn run<R>(work: impl FnOnce() -> R) -> R {
                    work()
                }
                assert!(is_available());
                // SAFETY: the host has the features.
                unsafe { run(work) }
            }

            pub fn specialise(action: impl Action + 'static) -> Box<dyn Action> {
                struct Specialised<A>(A);
                impl<A: Action> Action for Specialised<A> {
                    fn run(&self, wave: &mut Wave, world: &mut World) {
                        $(#[target_feature(enable = $feature)])+
                        fn run(action: &impl Action, wave: &mut Wave, world: &mut World) {
                            action.run(wave, world);
                        }
                        // SAFETY: a `Specialised` is only made below, once the features are known to be there.
                        unsafe { run(&self.0, wave, world) }
                    }
                }
                assert!(is_available());
                Box::new(Specialised(action))
            }
        }
    };
}

#[cfg(target_arch = "x86_64")]
level!(avx2, Avx2: "avx2", "fma", "f16c", "bmi1", "bmi2", "lzcnt", "popcnt");
#[cfg(target_arch = "x86_64")]
level!(avx512, Avx512: "avx512f", "avx512vl", "avx512bw", "avx512dq", "avx512cd", "bmi1", "bmi2", "lzcnt", "popcnt");
