//! Rock-Paper-Scissors-Lizard-Spock: a match of two players who follow rule tables.

mod league;
mod rounds;
mod rules;
#[cfg(test)]
mod tests;

pub use league::{BigBangLeague, RoundTotals};
pub use rounds::parse_rounds;
pub use rules::{BUILT_IN_TABLES, BigBang, Pair, Winner};

/// Rounds won by each player, and tied.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// Won by the first player.
    pub sheldon: u64,
    /// Won by the second.
    pub leonard: u64,
    /// Won by neither.
    pub ties: u64,
}

impl BigBang {
    /// The pair of shapes in each round, without end.
    pub(crate) fn rounds(&self, opening: Pair) -> impl Iterator<Item = Pair> {
        std::iter::successors(Some(opening), |&pair| Some(self.round(pair).next))
    }

    /// The score, by playing every round.
    pub fn play(&self, opening: Pair, rounds: u64) -> Score {
        self.play_on(opening, rounds).0
    }

    /// Also gives the pair that would be played next.
    fn play_on(&self, mut pair: Pair, rounds: u64) -> (Score, Pair) {
        let mut score = Score::default();
        for _ in 0..rounds {
            let round = self.round(pair);
            score.sheldon += u64::from(round.winner == Winner::Sheldon);
            score.leonard += u64::from(round.winner == Winner::Leonard);
            pair = round.next;
        }
        score.ties = rounds - score.sheldon - score.leonard;
        (score, pair)
    }

    /// The same score at once. Each round decides the next, so the match soon runs in a cycle.
    pub fn score(&self, opening: Pair, rounds: u64) -> Score {
        // Brent's method finds the cycle's length, and a round by which it has begun.
        let (mut anchor, mut lead_in, mut length) = (opening, 0, 0);
        for pair in self.rounds(opening).skip(1) {
            length += 1;
            if pair == anchor {
                break;
            } else if length > lead_in {
                (anchor, lead_in, length) = (pair, lead_in + length, 0);
            }
        }
        let cycling = rounds.saturating_sub(lead_in);
        let (score, pair) = self.play_on(opening, rounds - cycling + cycling % length);
        score.plus(self.play(pair, length), cycling / length)
    }
}

impl Score {
    fn plus(self, other: Self, times: u64) -> Self {
        Self {
            sheldon: self.sheldon + other.sheldon * times,
            leonard: self.leonard + other.leonard * times,
            ties: self.ties + other.ties * times,
        }
    }
}
