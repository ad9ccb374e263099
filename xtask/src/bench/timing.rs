//! Times commands, and turns many tries into one figure.

use std::num::NonZeroUsize;
use std::process::Command;
use std::time::Instant;

use anyhow::Result;

use crate::process::output_of;

/// From the start of the process to its end.
pub fn seconds_of(command: &mut Command) -> Result<f64> {
    let start = Instant::now();
    output_of(command)?;
    Ok(start.elapsed().as_secs_f64())
}

/// The least of each figure over several rounds. A round tries each rival once, so a busy spell slows them all.
pub fn least_of<const N: usize>(rounds: NonZeroUsize, mut round: impl FnMut() -> Result<[f64; N]>) -> Result<[f64; N]> {
    (0..rounds.get()).try_fold([f64::INFINITY; N], |least, _| {
        let figures = round()?;
        Ok(std::array::from_fn(|index| least[index].min(figures[index])))
    })
}

pub fn geometric_mean(ratios: &[f64]) -> f64 {
    (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp()
}

#[cfg(test)]
mod tests {
    use anyhow::Context;

    use super::*;

    const THREE: NonZeroUsize = NonZeroUsize::new(3).unwrap();

    #[test]
    fn each_rival_keeps_its_own_best_round() {
        let mut rounds = [[3.0, 5.0], [2.0, 9.0], [4.0, 6.0], [0.0, 0.0]].into_iter();
        assert_eq!(least_of(THREE, || rounds.next().context("no more")).unwrap(), [2.0, 5.0]);
    }

    #[test]
    fn one_failed_round_voids_the_figure() {
        let mut rounds = [[3.0], [2.0]].into_iter();
        assert!(least_of(THREE, || rounds.next().context("wrong result")).is_err());
    }

    #[test]
    fn the_mean_is_geometric() {
        assert!((geometric_mean(&[1.0, 4.0, 16.0]) - 4.0).abs() < 1e-12);
    }
}
