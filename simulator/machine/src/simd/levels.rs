//! The copies of hot code for x86's levels of vector instructions. Each is handed out only if the host has its level.

use std::sync::LazyLock;

use wavesmith_numerics::FloatMode;

use super::run_halves;
use super::x86::{Avx2, Avx512};
use super::ymm::Ymm;
use crate::action::{BatchAction, HalfAction};
use crate::kernel::Lane;
use crate::kernel::careful::{Rows, run_lanes};
use crate::kernel::loops::{run_columns, run_rows, run_splat};
use crate::uop::{Cursor, Handler, Running, Uop, Work};
use crate::{ActiveWaves, Departure, World};

type HandlerWithFeatures = for<'a> unsafe extern "C-unwind" fn(Running<'a>, Cursor<'a>, &mut World) -> Departure;

/// Defines a function that gives a copy of `$run` for the level whose module it stands in.
macro_rules! handler {
    ([$($feature:tt),+] $name:ident<$($parameter:ident),*> [$($generics:tt)*] = $run:expr) => {
        pub fn $name<$($generics)*>() -> Handler {
            $(#[target_feature(enable = $feature)])+
            extern "C-unwind" fn run<'a, $($generics)*>(running: Running<'a>, cursor: Cursor<'a>, world: &mut World) -> Departure {
                $run(running, cursor, world)
            }
            assert!(is_available());
            // SAFETY: all that makes the function unsafe to call is its features, which this host has.
            unsafe { std::mem::transmute::<HandlerWithFeatures, Handler>(run::<$($parameter),*>) }
        }
    };
}

/// What both levels have.
macro_rules! level {
    ($masks:ident: $($feature:tt),+) => {
        #[inline(always)]
        pub fn is_available() -> bool {
            static IS_AVAILABLE: LazyLock<bool> = LazyLock::new(|| $(is_x86_feature_detected!($feature))&&+);
            *IS_AVAILABLE
        }

        handler!([$($feature),+] rows_handler<K, I, O>
            [K: Lane<I, O>, const I: usize, const O: usize] = run_rows::<$masks, K, I, O>);

        pub fn specialise(action: impl BatchAction) -> Uop {
            struct Specialised<A>(A);
            impl<A: BatchAction> Work for Specialised<A> {
                #[inline(always)]
                fn run(&self, active: ActiveWaves, world: &mut World) {
                    $(#[target_feature(enable = $feature)])+
                    fn run(action: &impl BatchAction, active: ActiveWaves, world: &mut World) {
                        action.run_batch::<Ymm<$masks>>(active, world);
                    }
                    // SAFETY: a `Specialised` is only made below, once the features are known to be there.
                    unsafe { run(&self.0, active, world) }
                }
            }
            assert!(is_available());
            Uop::of_work(Specialised(action))
        }
    };
}

/// The first level also has what is bound by loads and stores, where wider vectors gain little.
macro_rules! first_level {
    ($masks:ident: $($feature:tt),+) => {
        level!($masks: $($feature),+);
        handler!([$($feature),+] scalars_handler<K, I, O>
            [K: Lane<I, O>, const I: usize, const O: usize] = run_columns::<Ymm, K, I, O>);
        handler!([$($feature),+] halves_handler<A> [A: HalfAction] = run_halves::<Ymm, A>);
        handler!([$($feature),+] splat_handler<> [] = run_splat::<$masks>);

        $(#[target_feature(enable = $feature)])+
        pub fn careful_loop<K: Lane<I, O>, const I: usize, const O: usize>(mode: FloatMode, rows: &mut Rows) {
            run_lanes::<K, I, O>(mode, rows);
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
    };
}

pub mod avx2 {
    use super::*;

    first_level!(Avx2: "avx2", "fma", "f16c", "bmi1", "bmi2", "lzcnt", "popcnt");
}

pub mod avx512 {
    use super::*;

    level!(Avx512: "avx512f", "avx512vl", "avx512bw", "avx512dq", "avx512cd", "bmi1", "bmi2", "lzcnt", "popcnt");
}
