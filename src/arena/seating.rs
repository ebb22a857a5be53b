//! Who sits where in each game of a tournament.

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
    fn each_entrant_takes_each_seat_once_in_a_round() {
        for entrants in 1..=12 {
            let seating = Seating::new(entrants, u64::MAX);
            let round = 7 * entrants as u64..8 * entrants as u64;
            let seats = round.flat_map(|game| seating.order(game).into_iter().enumerate());
            assert_eq!(seats.collect::<HashSet<_>>().len(), entrants * entrants);
        }
    }
}
