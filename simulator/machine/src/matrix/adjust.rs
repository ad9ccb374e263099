//! Changes to a panel in place, which modifiers and modes ask for.

use bytemuck::Pod;
use wavesmith_numerics::Float;

use super::multiply::Factors;
use super::panel::{Cell, Panel, STRIP_LINES, chunk_from, one_chunk_at_a_time};
use super::{Denormals, Element, Emitter, Signs};
use crate::{Action, Octet, Wave, World};

impl Emitter<'_> {
    pub(super) fn change_signs(&mut self, panel: Panel, signs: Signs) {
        if panel.is_double {
            self.change(panel, signs.changer::<f64>());
        } else {
            self.change(panel, signs.changer::<f32>());
        }
    }

    /// Zeroes the values that are denormal as an `element`.
    pub(super) fn flush(&mut self, panel: Panel, element: Element, to: Denormals) {
        let smallest = f32::from_bits(((element.least_exponent() + f32::BIAS) as u32) << f32::MANTISSA_BITS);
        let keeps_sign = to == Denormals::ZeroOfSameSign;
        self.change(panel, move |value: f32, _| {
            let zero = 0f32.with_sign(value.has_sign_bit() & keeps_sign);
            if value.abs() < smallest { zero } else { value }
        });
    }

    fn change<T: Pod>(&mut self, panel: Panel, new: impl Fn(T, usize) -> T + 'static) {
        self.translator.emit_vectorised(Change { panel, new, value: std::marker::PhantomData });
    }

    /// Makes the largest `f32` of each infinity that did not come from an infinite operand.
    pub(super) fn saturate(&mut self, factors: Factors, addend: Panel, sums: Panel) {
        let (rows, columns) = factors.block_size(sums);
        self.translator.emit(move |_, world| {
            let (cells, results) = world.panels.split::<f32>(sums);
            for (index, (chunk, addends)) in results.iter_mut().zip(addend.chunks::<f32>(cells)).enumerate() {
                for (offset, sum) in chunk.iter_mut().enumerate().filter(|(_, sum)| sum.is_infinite()) {
                    let column = index / rows * STRIP_LINES + offset;
                    let row = column / columns * rows + index % rows;
                    let factors_are_finite = is_finite(factors.a, cells, row) && is_finite(factors.b, cells, column);
                    if factors_are_finite && addends[offset].is_finite() {
                        *sum = f32::MAX.copysign(*sum);
                    }
                }
            }
        });
    }
}

fn is_finite(panel: Panel, cells: &[Cell], line: usize) -> bool {
    panel.strip::<f32>(cells, line).iter().all(|chunk| chunk[line % STRIP_LINES].is_finite())
}

impl Signs {
    /// Gives an element its sign. Of masks the compiler makes far shorter vector code than of flags.
    fn changer<T: Float>(self) -> impl Fn(T, usize) -> T {
        let mask = |is_set| if is_set { T::SIGN_MASK } else { 0 };
        let (cleared, [even, odd]) = (mask(self.absolute), self.negate.map(mask));
        move |value, k| T::from_raw(value.to_raw() & !cleared ^ if k % 2 == 0 { even } else { odd })
    }
}

struct Change<F, T> {
    panel: Panel,
    /// Takes a value and the index of its chunk, which is as odd as its place in its line.
    new: F,
    value: std::marker::PhantomData<T>,
}

impl<T: Pod, F: Fn(T, usize) -> T + 'static> Action for Change<F, T> {
    #[inline(always)]
    fn run<V: Octet>(&self, _: &mut Wave, world: &mut World) {
        for (index, chunk) in world.panels.get_mut::<T>(self.panel).iter_mut().enumerate() {
            one_chunk_at_a_time();
            *chunk = chunk_from(|line| (self.new)(chunk[line], index));
        }
    }
}
