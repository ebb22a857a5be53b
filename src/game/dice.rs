//! The chances of a throw.

const FACES: usize = 6;

/// What some dice can add up to.
#[derive(Clone, Debug)]
pub struct Dice {
    /// The chance of each total from 0.
    chances: Vec<f64>,
}

impl Dice {
    pub fn new(count: usize) -> Self {
        let add_die = |totals: Vec<f64>, _| {
            let before = |total: usize| {
                (1..=FACES).filter_map(|pips| totals.get(total.checked_sub(pips)?)).sum::<f64>()
            };
            (0..totals.len() + FACES).map(|total| before(total) / FACES as f64).collect()
        };
        Self { chances: (0..count).fold(vec![1.0], add_die) }
    }

    /// Each total that can come up, with its chance, lowest first.
    pub fn throws(&self) -> impl Iterator<Item = (usize, f64)> {
        self.chances.iter().copied().enumerate().filter(|&(_, chance)| chance > 0.0)
    }

    pub fn highest(&self) -> usize {
        self.chances.len() - 1
    }

    /// The mean of `value` over all throws.
    pub fn mean(&self, value: impl Fn(usize) -> f64) -> f64 {
        self.throws().map(|(total, chance)| chance * value(total)).sum()
    }

    /// The chance of a throw that `is_good`; exactly 1 if all are.
    pub fn chance(&self, is_good: impl Fn(usize) -> bool) -> f64 {
        match self.throws().all(|(total, _)| is_good(total)) {
            true => 1.0,
            false => self.mean(|total| f64::from(is_good(total))),
        }
    }
}
