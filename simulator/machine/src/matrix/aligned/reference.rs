//! The same sums one result at a time, straight from their definition.

use wavesmith_numerics::{Product, saturated_sum};

use super::{Accumulators, Plan, Strips, TileSum};
use crate::Vector;

pub struct Reference(pub Plan);

impl TileSum for Reference {
    fn add<V: Vector>(&self, strips: Strips, accumulators: &mut Accumulators) {
        let Plan { rule, least_exponents, saturates } = self.0;
        let mut products = Vec::new();
        for (row, accumulators) in accumulators.iter_mut().enumerate() {
            for (column, sum) in accumulators.iter_mut().enumerate() {
                products.clear();
                products.extend(strips.factors(row, column).map(|factors| Product::of(factors, least_exponents)));
                for (index, products) in products.chunks(rule.step).enumerate() {
                    let [a, b] = strips.scales_at(index * rule.step);
                    let next = rule.add(*sum, products, f64::from(a[row]) * f64::from(b[column]));
                    *sum = if saturates { saturated_sum(next) } else { next };
                }
            }
        }
    }
}
