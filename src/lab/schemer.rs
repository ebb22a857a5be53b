//! A family of players who deduce and try to mislead, and the breeding of one that exploits the expert.

use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

use super::league::League;
use super::{Args, strength};
use crate::bots::Person;
use crate::{Card, CardSet, Entrant, Rules, Seat, Strategy};

const GENERATIONS: u64 = 24;
const MUTATION: f64 = 0.35;

/// The chances, in each category, of naming: an own card while the category is open, and once it is
/// solved; the last own card again; a card that is ruled out; one from the table's last suggestion;
/// and the suspected card with the fewest possible holders. The last is its nerve for a guess.
pub type Genes = [f64; 7];

/// Without genes, a different one in every game.
pub struct Schemer(pub Option<Genes>);

impl Schemer {
    /// What `breed` found.
    pub const BRED: Genes = [0.15, 0.75, 0.29, 0.0, 0.06, 0.58, 0.2];

    fn genes(&self, seat: &Seat) -> Genes {
        self.0.unwrap_or_else(|| {
            let mut rng = ChaCha8Rng::seed_from_u64(Person::seed_of(seat));
            [0.6, 1.0, 1.0, 0.2, 0.7, 1.0, 0.7].map(|most| most * rng.random::<f64>())
        })
    }
}

impl Strategy for Schemer {
    fn suggest(&mut self, seat: &Seat, rooms: CardSet) -> CardSet {
        let [bluffs, fills_in, insists, lies, copies, presses, _] = self.genes(seat);
        let if_so = |chance: f64, cards: CardSet| {
            if seat.rng().random_bool(chance) { cards } else { CardSet::EMPTY }
        };
        let last_by = |is_me: bool| {
            let made = seat.view().suggestions().filter(|made| (made.by == seat.me()) == is_me);
            made.last().map(|made| made.cards).unwrap_or_default()
        };
        let possible = seat.suspects().possible;
        let choose = |options: CardSet| {
            let suspected = options & seat.suspected();
            let holders = |card: Card| possible.holders_of(card).len();
            let fewest = suspected.iter().map(holders).min();
            let own = if_so(if suspected.len() > 1 { bluffs } else { fills_in }, seat.hand());
            let preferred = [
                if_so(insists, own & last_by(true)),
                own,
                if_so(lies, options - suspected),
                if_so(copies, suspected & last_by(false)),
                if_so(presses, suspected.filter(|card| Some(holders(card)) == fewest)),
                suspected,
            ];
            seat.pick_preferring(options, &preferred)
        };
        let cards: CardSet = seat.options(rooms).map(choose).collect();
        match seat.pick(seat.askable() & seat.options(rooms).collect()) {
            // A suggestion that asks nothing would be a turn lost.
            Some(open) if !cards.meets(seat.askable()) => {
                (cards - seat.setup().deck().category_of(open).cards).with(open)
            }
            _ => cards,
        }
    }

    fn accuse(&mut self, seat: &Seat) -> Option<CardSet> {
        let left: usize = seat.categories().map(|cards| (cards & seat.suspected()).len()).product();
        let nerve = 1 + (5.0 * self.genes(seat)[6]) as usize;
        let possible = seat.suspects().possible;
        let likeliest = |cards: CardSet| {
            (cards & seat.suspected()).iter().min_by_key(|&card| possible.holders_of(card).len())
        };
        (left <= nerve || seat.has_nothing_to_learn())
            .then(|| seat.categories().filter_map(likeliest).collect())
    }
}

/// A child replaces its parent if two of it leave the expert fewer wins, on the same deals.
pub fn breed(league: &League, args: &Args) {
    let rng = &mut ChaCha8Rng::seed_from_u64(args.seed);
    let experts_rate = |genes: Genes| {
        let rival = Entrant::new("schemer", move || Schemer(Some(genes)));
        let entrants = vec![league.entrant("expert"), rival.clone(), rival];
        strength::first_rate(Rules::Speed, entrants, args)
    };
    let mut best = (experts_rate(Schemer::BRED), Schemer::BRED);
    for _ in 0..GENERATIONS {
        println!("The expert wins {:.1}% against {:.2?}.", 100.0 * best.0, best.1);
        let change = |gene: f64| {
            gene + f64::from(rng.random_bool(0.5)) * rng.random_range(-MUTATION..MUTATION)
        };
        let child = best.1.map(change).map(|gene| gene.clamp(0.0, 1.0));
        let rate = experts_rate(child);
        if rate < best.0 {
            best = (rate, child);
        }
    }
}
