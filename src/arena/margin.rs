//! 95% intervals for games that share their deals.
//!
//! The games of one deal are not independent, but deals are. So the spread is taken between deals.
//! One imagined deal of independent games is added, so that a few deals which happen to agree do
//! not pass for certainty.

/// The normal distribution's 97.5% point.
const Z: f64 = 1.959_964;

/// A mean over games, and how it varies from deal to deal.
pub struct Spread {
    pub games: f64,
    pub deals: f64,
    pub mean: f64,
    /// Over the deals: the square of the deal's total less what the mean would give.
    pub squares: f64,
}

impl Spread {
    /// The square of the margin. `of_one_game` is the variance of a single game's value.
    fn margin_squared(&self, of_one_game: f64) -> f64 {
        let imagined = of_one_game * self.games / self.deals;
        student(self.deals).powi(2) * (self.squares + imagined) / self.games.powi(2)
    }

    /// For a share of wins: Wilson's interval, for as many independent games as tell as much.
    pub fn of_rate(&self) -> [f64; 2] {
        let rate = self.mean;
        let of_one_game = rate * (1.0 - rate);
        let games = if of_one_game > 0.0 {
            Z * Z * of_one_game / self.margin_squared(of_one_game)
        } else {
            self.deals
        };
        let centre = (rate * games + Z * Z / 2.0) / (games + Z * Z);
        let margin = Z * (of_one_game * games + Z * Z / 4.0).sqrt() / (games + Z * Z);
        [(centre - margin).clamp(0.0, rate), (centre + margin).clamp(rate, 1.0)]
    }

    /// For the difference of two rates, which add up to `together`.
    pub fn of_difference(&self, together: f64) -> [f64; 2] {
        if self.games == 0.0 {
            return [-1.0, 1.0];
        }
        // A win for each, which keeps the variance of a clean sweep above zero.
        let eased = |share: f64, added: f64| (share * self.games + added) / (self.games + 2.0);
        let of_one_game = eased(together, 2.0) - eased(self.mean, 0.0).powi(2);
        let margin = self.margin_squared(of_one_game).sqrt();
        [(self.mean - margin).max(-1.0), (self.mean + margin).min(1.0)]
    }
}

/// Student's 97.5% point, by a series that is good to 1% from three degrees of freedom.
fn student(freedom: f64) -> f64 {
    const FEWEST: [f64; 2] = [12.706, 4.303];
    const SERIES: [f64; 4] = [Z, 2.372_27, 2.822_50, 2.555_85];
    let series = || SERIES.iter().rev().fold(0.0, |sum, term| term + sum / freedom);
    FEWEST.get(freedom as usize - 1).copied().unwrap_or_else(series)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn students_points_are_those_of_the_tables() {
        for (freedom, point) in [(1.0, 12.706), (3.0, 3.182), (10.0, 2.228), (120.0, 1.980)] {
            assert!((student(freedom) / point - 1.0).abs() < 0.01, "{freedom}");
        }
    }
}
