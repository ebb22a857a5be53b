//! Which deal each game of a tournament has, and who sits where.

/// Up to so many entrants, a deal is played in every order. Five would need 120 games for a deal,
/// which leaves a run too few deals to stand for all.
const MOST_IN_EVERY_ORDER: usize = 4;
/// Steps of this share of a circle spread evenly over it, however few are taken.
const GOLDEN_SHARE: f64 = 0.618;

/// A ring says who sits next to whom. It takes each seat in turn, and then the next ring does, so
/// every order comes once before any comes twice.
#[derive(Clone, Copy, Debug)]
pub struct Seating {
    entrants: usize,
    rings: u64,
    /// From one ring's number to the next.
    stride: u64,
    first_ring: u64,
}

impl Seating {
    pub fn new(entrants: usize, seed: u64) -> Self {
        let rings = orders(entrants - 1);
        let is_coprime =
            |stride: &u64| (2..entrants as u64).all(|factor| !stride.is_multiple_of(factor));
        let stride = ((rings as f64 * GOLDEN_SHARE) as u64..).find(is_coprime).unwrap_or(1);
        Self { entrants, rings, stride, first_ring: seed % rings }
    }

    /// How many games in a row have the same deal. In them, each entrant gets each hand.
    pub fn games_per_deal(entrants: usize) -> u64 {
        if entrants <= MOST_IN_EVERY_ORDER { orders(entrants) } else { entrants as u64 }
    }

    pub fn deal(self, game: u64) -> u64 {
        game / Self::games_per_deal(self.entrants)
    }

    /// The entrant in each seat.
    pub fn order(self, game: u64) -> Vec<usize> {
        let count = self.entrants as u64;
        let mut number = (self.first_ring + game / count % self.rings * self.stride) % self.rings;
        let mut standing: Vec<usize> = (1..self.entrants).collect();
        let mut ring = vec![0];
        while !standing.is_empty() {
            let choices = standing.len() as u64;
            ring.push(standing.remove((number % choices) as usize));
            number /= choices;
        }
        ring.rotate_right((game % count) as usize);
        ring
    }
}

fn orders(entrants: usize) -> u64 {
    (1..=entrants as u64).product()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_order_comes_once_before_any_comes_twice() {
        for entrants in 1..=7 {
            let seating = Seating::new(entrants, 12_345);
            let seen: HashSet<_> = (0..orders(entrants)).map(|game| seating.order(game)).collect();
            assert_eq!(seen.len() as u64, orders(entrants));
        }
    }

    #[test]
    fn each_entrant_gets_each_hand_of_a_deal_equally_often() {
        for entrants in 1..=12 {
            let seating = Seating::new(entrants, u64::MAX);
            let games = Seating::games_per_deal(entrants);
            let mut counts = vec![0; entrants * entrants];
            for game in 7 * games..8 * games {
                assert_eq!(seating.deal(game), 7);
                for (seat, entrant) in seating.order(game).into_iter().enumerate() {
                    counts[seat * entrants + entrant] += 1;
                }
            }
            assert!(counts.iter().all(|&count| count == games / entrants as u64));
        }
    }
}
