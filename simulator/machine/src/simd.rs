//! Compiles hot code once for each level of the host's vector instructions, and picks one at run time.
//!
//! The code itself is plain Rust that the compiler vectorises. Nothing outside this module names a host architecture.
#![allow(unsafe_code)]

use crate::kernel::{Lane, run_rows};
use crate::trace::{Action, ExitId, Handler, Uop};
use crate::{Wave, World};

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

    /// The copy of a kernel's loop for this path.
    pub(crate) fn rows_handler<K: Lane<I, O>, const I: usize, const O: usize>(self) -> Handler {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => avx2::rows_handler::<K, I, O>(),
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => avx512::rows_handler::<K, I, O>(),
            _ => |wave, world, uops| run_rows::<K, I, O>(wave, world, uops),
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
}

#[cfg(target_arch = "x86_64")]
macro_rules! level {
    ($level:ident: $($feature:tt),+) => {
        mod $level {
            use super::*;

            pub fn is_available() -> bool {
                $(is_x86_feature_detected!($feature))&&+
            }

            pub fn rows_handler<K: Lane<I, O>, const I: usize, const O: usize>() -> Handler {
                $(#[target_feature(enable = $feature)])+
                fn run<K: Lane<I, O>, const I: usize, const O: usize>(
                    wave: &mut Wave,
                    world: &mut World,
                    uops: &[Uop],
                ) -> ExitId {
                    run_rows::<K, I, O>(wave, world, uops)
                }
                assert!(is_available());
                let handler: unsafe fn(&mut Wave, &mut World, &[Uop]) -> ExitId = run::<K, I, O>;
                // SAFETY: all that makes the function unsafe to call is its features, which this host has.
                unsafe { std::mem::transmute::<unsafe fn(&mut Wave, &mut World, &[Uop]) -> ExitId, Handler>(handler) }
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
level!(avx2: "avx2", "fma", "f16c", "bmi1", "bmi2", "lzcnt", "popcnt");
#[cfg(target_arch = "x86_64")]
level!(avx512: "avx512f", "avx512vl", "avx512bw", "avx512dq", "avx512cd", "bmi1", "bmi2", "lzcnt", "popcnt");
