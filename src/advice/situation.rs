//! How a game stands at the end of the player's turn, in the numbers that the networks take.

use super::hearing::RivalProgress;
use super::nearness::Nearness;
use super::trials::Doubt;
use crate::game::{CardSet, Log};
use crate::rivals::{ByStyle, STYLES};

pub const INPUTS: usize = 38 + STYLES;
/// The networks learned from the classic deck. They have seen no more envelopes, rivals or rounds.
const MOST_ENVELOPES: f32 = 330.0;
const MOST_RIVALS: usize = 5;
const MOST_ROUNDS: f32 = 20.0;

/// Each number is scaled to lie roughly between -1 and 1.
#[derive(Clone, Copy, Debug)]
pub struct Situation(pub [f32; INPUTS]);

/// The turn's suggestion, as the table heard it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Heard {
    /// None if the turn had no suggestion.
    pub cards: CardSet,
    /// Those of them that nobody had named before.
    pub fresh: CardSet,
    /// The share of the others who passed.
    pub passes: f32,
}

/// What no move of this turn changes.
pub struct Backdrop {
    categories: Vec<CardSet>,
    hand: CardSet,
    rivals: usize,
    numbers: [f32; 5],
    styles: ByStyle,
}

/// Of a count of envelopes, on a scale from -1 to about 1.
fn scaled(log_count: f32) -> f32 {
    log_count.min(libm::logf(MOST_ENVELOPES)) / 2.5 - 1.0
}

/// Of a chance, so that the networks can tell small ones apart.
fn magnified(chance: f32) -> f32 {
    libm::logf(chance.max(0.0) + 0.01) / 2.0 + 1.0
}

impl Backdrop {
    /// `styles` are those of the rivals who still play.
    pub fn new(log: &Log, hand: CardSet, styles: &[ByStyle]) -> Self {
        let setup = &log.setup;
        let players = setup.players().len();
        let rounds = log.suggestions().count() as f32 / players as f32;
        let mean = styles.iter().fold(ByStyle::default(), |sum, &shares| sum + shares)
            * (styles.len().max(1) as f32).recip();
        Self {
            categories: setup.deck().categories.iter().map(|category| category.cards).collect(),
            hand,
            rivals: styles.len(),
            numbers: [
                libm::logf(styles.len().clamp(1, MOST_RIVALS) as f32) - 0.7,
                libm::logf(players.min(MOST_RIVALS + 1) as f32) - 1.1,
                libm::logf(1.0 + rounds.min(MOST_ROUNDS)) - 1.0,
                f32::from(setup.rules().everyone_answers()),
                f32::from(setup.undealt().is_some()),
            ],
            styles: mean.map(f32::sqrt),
        }
    }

    /// `nearness` is `None` without a board.
    pub fn situation(
        &self,
        doubt: &Doubt,
        rivals: &RivalProgress,
        heard: Heard,
        nearness: Option<&Nearness>,
    ) -> Situation {
        let parts: [&[f32]; 6] = [
            &self.of_doubt(doubt),
            &self.of_rivals(rivals),
            &self.of_suggestion(doubt, heard),
            &nearness.map(|nearness| self.of_board(doubt, nearness)).unwrap_or_default(),
            &self.numbers,
            &self.styles.0,
        ];
        let mut inputs = [0.0; INPUTS];
        let mut filled = 0;
        for part in parts {
            inputs[filled..][..part.len()].copy_from_slice(part);
            filled += part.len();
        }
        debug_assert_eq!(filled, INPUTS);
        Situation(inputs)
    }

    fn of_doubt(&self, doubt: &Doubt) -> [f32; 12] {
        // The chance of the likeliest card in each of the three most open categories, lowest first.
        let mut leads = [1f32; 3];
        for cards in &self.categories {
            let mut lead = cards.iter().map(|card| doubt.by_card[card.index()]).fold(0.0, f32::max);
            for kept in &mut leads {
                (*kept, lead) = (kept.min(lead), kept.max(lead));
            }
        }
        [
            2.0 * doubt.top - 0.5,
            magnified(doubt.top),
            scaled(libm::logf(doubt.envelopes as f32)),
            scaled(libm::logf(doubt.plausible)),
            scaled(libm::logf(doubt.leading)),
            2.0 / doubt.plausible - 0.5,
            3.0 * doubt.noise.sqrt(),
            3.0 * leads[0] - 1.0,
            3.0 * leads[1] - 1.5,
            3.0 * leads[2] - 2.0,
            f32::from(leads[1] > 0.99),
            f32::from(leads[2] > 0.99),
        ]
    }

    fn of_rivals(&self, rivals: &RivalProgress) -> [f32; 6] {
        let mean = rivals.log_envelopes.iter().sum::<f32>() / self.rivals.max(1) as f32;
        [
            3.0 * rivals.threat - 0.5,
            magnified(rivals.threat),
            1.0 - magnified(1.0 - rivals.threat),
            rivals.log_threat / 2.0 + 1.0,
            scaled(rivals.nearest),
            scaled(mean),
        ]
    }

    fn of_suggestion(&self, doubt: &Doubt, Heard { cards, fresh, passes }: Heard) -> [f32; 8] {
        let share = |part: f32| part / self.categories.len() as f32;
        let chances = cards.iter().map(|card| doubt.by_card[card.index()]);
        let right = share(chances.clone().sum());
        let own = share((cards & self.hand).len() as f32);
        [
            f32::from(cards.is_empty()),
            passes,
            f32::from(passes == 1.0),
            2.0 * right,
            2.0 * right * passes,
            2.0 * own,
            2.0 * own * passes,
            2.0 * share((fresh & self.hand).len() as f32),
        ]
    }

    fn of_board(&self, doubt: &Doubt, nearness: &Nearness) -> [f32; 7] {
        let [mut lead, mut to_the_crime, mut telling, mut all_telling, mut safe] = [0f32; 5];
        for &(room, near) in &nearness.rooms {
            let chance = doubt.by_card[room.index()];
            let tells = 4.0 * chance * (1.0 - chance);
            lead = lead.max(chance);
            to_the_crime += near * chance;
            telling = telling.max(near * tells);
            all_telling += near * tells;
            // No rival can answer with such a room, so it lets the other cards be tested.
            safe = safe.max(near * if self.hand.contains(room) { 1.0 } else { chance });
        }
        [
            1.0,
            2.0 * lead - 1.0,
            3.0 * to_the_crime - 1.5,
            3.0 * telling - 1.0,
            all_telling - 1.0,
            2.0 * safe - 1.0,
            2.0 * nearness.any_room - 2.0,
        ]
    }
}
