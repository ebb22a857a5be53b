//! Every strategy of a file against every other, from every opening.

use super::{BigBang, Winner};
use crate::error::InputError;

/// Rounds over all openings, for one side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RoundTotals {
    pub won: u128,
    pub lost: u128,
    pub tied: u128,
}

pub struct BigBangLeague {
    pub names: Vec<String>,
    pub rounds: u64,
    pub openings: usize,
    /// For each strategy, against each.
    pub totals: Vec<Vec<RoundTotals>>,
}

/// Some rounds in a row, from one pair of shapes.
#[derive(Clone, Copy)]
struct Stretch {
    /// The number of the pair that comes next.
    to: usize,
    won: u64,
    lost: u64,
}

impl RoundTotals {
    /// Of the rounds, with a tie as half a win. `None` without any.
    pub fn share(self) -> Option<f64> {
        let rounds = (self.won + self.lost + self.tied) as f64;
        (rounds > 0.0).then(|| (self.won as f64 + self.tied as f64 / 2.0) / rounds)
    }
}

impl BigBangLeague {
    pub fn read(bytes: &[u8], rounds: u64) -> Result<Self, InputError> {
        let (mut game, strategies) = BigBang::with_every_strategy(bytes)?;
        let mut totals = vec![vec![RoundTotals::default(); strategies.len()]; strategies.len()];
        for (one, first) in strategies.iter().enumerate() {
            for (other, second) in strategies.iter().enumerate().take(one + 1) {
                game.seat([first, second]);
                let found = game.totals(rounds);
                totals[one][other] = found;
                totals[other][one] = RoundTotals { won: found.lost, lost: found.won, ..found };
            }
        }
        let names = strategies.into_iter().map(|strategy| strategy.name).collect();
        Ok(Self { names, rounds, openings: game.openings().count(), totals })
    }
}

impl BigBang {
    /// For the first player. Doubling stretches for all openings at once is far less work than
    /// following each opening's own cycle.
    fn totals(&self, rounds: u64) -> RoundTotals {
        let one_round = |pair| {
            let round = self.round(pair);
            let won = u64::from(round.winner == Winner::Sheldon);
            Stretch {
                to: round.next.index(),
                won,
                lost: u64::from(round.winner == Winner::Leonard),
            }
        };
        let joined = |firsts: &[Stretch], seconds: &[Stretch]| -> Vec<Stretch> {
            let join = |first: &Stretch| {
                let second = seconds[first.to];
                Stretch {
                    to: second.to,
                    won: first.won + second.won,
                    lost: first.lost + second.lost,
                }
            };
            firsts.iter().map(join).collect()
        };
        let single: Vec<Stretch> = self.openings().map(one_round).collect();
        let mut played: Vec<Stretch> =
            (0..single.len()).map(|to| Stretch { to, won: 0, lost: 0 }).collect();
        for bit in (0..u64::BITS - rounds.leading_zeros()).rev() {
            played = joined(&played, &played);
            if rounds >> bit & 1 == 1 {
                played = joined(&played, &single);
            }
        }
        let won: u128 = played.iter().map(|stretch| u128::from(stretch.won)).sum();
        let lost: u128 = played.iter().map(|stretch| u128::from(stretch.lost)).sum();
        RoundTotals { won, lost, tied: u128::from(rounds) * played.len() as u128 - won - lost }
    }
}
