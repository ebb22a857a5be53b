//! Logistic regression by Newton's method.

use crate::advice::value::{TERMS, logistic};

const STEPS: usize = 8;
/// It holds a weight near 0 where the games say little about its term.
const RIDGE: f64 = 1.0;

/// Each case has its terms, and a chance to fit.
pub fn fit(cases: &[([f64; TERMS], f64)]) -> [f64; TERMS] {
    let mut weights = [0.0; TERMS];
    for _ in 0..STEPS {
        let mut slope = weights.map(|weight| -RIDGE * weight);
        let mut curvature = [[0.0; TERMS]; TERMS];
        (0..TERMS).for_each(|term| curvature[term][term] = RIDGE);
        for (terms, target) in cases {
            let chance = logistic(&weights, terms);
            for (row, term) in terms.iter().enumerate() {
                slope[row] += (target - chance) * term;
                let factor = chance * (1.0 - chance) * term;
                curvature[row]
                    .iter_mut()
                    .zip(terms)
                    .for_each(|(sum, other)| *sum += factor * other);
            }
        }
        weights.iter_mut().zip(solve(curvature, slope)).for_each(|(weight, step)| *weight += step);
    }
    weights
}

/// The matrix is positive definite, so it needs no pivoting.
fn solve(mut matrix: [[f64; TERMS]; TERMS], mut values: [f64; TERMS]) -> [f64; TERMS] {
    for pivot in 0..TERMS {
        let pivot_row = matrix[pivot];
        for row in (0..TERMS).filter(|&row| row != pivot) {
            let factor = matrix[row][pivot] / pivot_row[pivot];
            matrix[row].iter_mut().zip(pivot_row).for_each(|(cell, above)| *cell -= factor * above);
            values[row] -= factor * values[pivot];
        }
    }
    std::array::from_fn(|row| values[row] / matrix[row][row])
}
