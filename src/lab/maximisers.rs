//! Players who make the most telling suggestion, by the exact odds.

use rand::seq::IndexedRandom;

use crate::advice::{Advisor, AdvisorConfig};
use crate::{CardSet, Seat, Strategy};

/// Suggestions this close to the best are taken for equal, in bits.
const TIE: f64 = 0.01;

/// What the answer should tell most about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    Envelope,
    EnvelopeWithoutOwnCards,
    WholeDeal,
}

pub struct Maximiser(pub Aim);

impl Strategy for Maximiser {
    fn suggest(&mut self, seat: &Seat, rooms: CardSet) -> CardSet {
        let mut config = AdvisorConfig::light();
        config.reading.reads_rivals = false;
        let advisor =
            Advisor::new(seat.view(), seat.me(), &seat.constraints(), seat.checklist(), config);
        let trials = &advisor.trials;
        let bits = |cards: CardSet| {
            let answers = trials.answers(cards);
            let surprise = |chance: f32| -f64::from(chance * chance.log2());
            match self.0 {
                Aim::WholeDeal => {
                    let of_answer: f64 =
                        trials.branches(cards, &answers).iter().map(|it| surprise(it.chance)).sum();
                    // With the hands all known, only the envelope is left to ask about.
                    of_answer - 0.1 * trials.bits_left(&answers)
                }
                _ => -trials.bits_left(&answers),
            }
        };
        let mut candidates = advisor.candidates(rooms, usize::MAX);
        if self.0 == Aim::EnvelopeWithoutOwnCards {
            candidates
                .retain(|&cards| !(cards - rooms.filter(|_| rooms.len() == 1)).meets(seat.hand()));
        }
        let mut scored: Vec<_> = candidates.into_iter().map(|it| (bits(it), it)).collect();
        let most = scored.iter().map(|it| it.0).fold(f64::MIN, f64::max);
        scored.retain(|it| it.0 > most - TIE);
        // Samples can miss a rare deal, so among equals it asks about something that is open.
        if scored.iter().any(|it| it.1.meets(seat.askable())) {
            scored.retain(|it| it.1.meets(seat.askable()));
        }
        scored.choose(&mut *seat.rng()).expect("a suspected card of each category is one").1
    }
}
