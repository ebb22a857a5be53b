//! How well a supposed deal explains one rival's record, under each habit.

use rand::{Rng, RngExt};

use super::choice::ANSWERS_ON_A_BOARD;
use super::habits::{Mixture, share_outside_hand};
use super::knowledge::{Knowledge, Passes};
use super::record::{Moment, Record};
use super::style::{ByStyle, Style};
use crate::game::{Card, CardSet, Cells};

/// The chance that a player who could accuse with certainty does not.
const OVERLOOKS_WIN: f64 = 0.02;
/// The chance that a player who tends to show the same card again shows a new one.
const FORGETS_SHOWN: f64 = 0.03;
/// Weights are rescaled below this, long before they would round to zero.
const NEAR_UNDERFLOW: f64 = 1e-100;
// A rival wins by naming the envelope, or by an answer that leaves only one. These scale the two
// chances, and are fitted to simulated games.
const WINS_BY_NAMING: f64 = 1.15;
const WINS_BY_ELIMINATION: f64 = 0.9;

/// A rival's record under one supposed deal.
pub struct Weighed {
    pub log_likelihood: f64,
    /// Adds up to 1.
    pub habits: Mixture,
    /// The chance that they show the same card again when they can.
    pub repeats: f64,
    pub outlook: Outlook,
}

#[derive(Default)]
pub struct Outlook {
    /// About how many envelopes they have left.
    pub envelopes: f64,
    /// Their chance to win on their next turn.
    pub hazard: f64,
    /// The chance that they name the envelope's other cards if they get to its room.
    pub names_the_rest: f64,
    /// The chance that an answer leaves them one envelope, if they get to any room.
    pub eliminates: f64,
}

/// The weights of the two ways to choose a card to show.
struct WaysToShow {
    any_card: f64,
    same_again: f64,
}

/// Goes through a record moment by moment.
struct Weigher<'a> {
    record: &'a Record,
    deal: &'a Cells,
    knows: Knowledge,
    habits: Mixture,
    showing: WaysToShow,
    /// What rescaling has taken out of `habits`.
    log_scale: f64,
}

/// `rng` decides which card was shown to the rival where the deal leaves a choice.
pub fn weigh(
    record: &Record,
    prior: Mixture,
    deal: &Cells,
    envelope: CardSet,
    rng: &mut impl Rng,
) -> Weighed {
    let hand = deal[record.rival];
    let mut weigher = Weigher {
        record,
        deal,
        knows: Knowledge::new(hand, record.face_up),
        habits: prior,
        showing: WaysToShow { any_card: 0.5, same_again: 0.5 },
        log_scale: 0.0,
    };
    for moment in &record.moments {
        match *moment {
            Moment::Showed(player, cards) => weigher.knows.note_show(player, cards - hand),
            Moment::ShowedRival(player, cards) => weigher.is_shown(cards & deal[player], rng),
            Moment::RivalShowed { card, among, before } => weigher.shows(card, among, before),
            Moment::Named { cards, ref passes } => weigher.names(cards, passes),
            Moment::Chose(room, ref choice) => {
                weigher.habits.scale(choice.picks(&weigher.knows, room))
            }
            Moment::HeldBack { unrefuted, unheld } => weigher.holds_back(unrefuted, unheld),
        }
    }
    weigher.finish(envelope)
}

impl Weigher<'_> {
    fn is_shown(&mut self, matches: CardSet, rng: &mut impl Rng) {
        let seen_before = matches & self.knows.seen;
        let options = if seen_before.is_empty() { matches } else { seen_before };
        let skipped = if options.len() > 1 { rng.random_range(0..options.len() as u32) } else { 0 };
        self.knows.seen |= options.iter().nth(skipped as usize).into_iter().collect();
    }

    fn shows(&mut self, card: Card, among: CardSet, before: CardSet) {
        let at_random = 1.0 / (among & self.knows.hand).len() as f64;
        let repeatable = among & before;
        self.showing.any_card *= at_random;
        self.showing.same_again *= if repeatable.is_empty() {
            at_random
        } else if repeatable.contains(card) {
            1.0 / repeatable.len() as f64
        } else {
            FORGETS_SHOWN
        };
    }

    fn names(&mut self, cards: CardSet, passes: &Passes) {
        self.knows.deduce(self.deal, &passes.lacks);
        for &category in &self.record.free_categories {
            let Some(card) = (cards & category).first() else { continue };
            self.habits.note_naming(&self.knows, passes, category, card);
        }
        if self.habits.total() < NEAR_UNDERFLOW {
            self.log_scale += self.habits.normalise().ln();
        }
    }

    fn holds_back(&mut self, unrefuted: Option<CardSet>, unheld: CardSet) {
        let is_plain_win = unrefuted.is_some_and(|cards| !cards.meets(self.knows.hand));
        if is_plain_win || self.knows.envelopes_left(&self.record.categories, unheld, true) == 1 {
            let would_see_it = |style: Style| is_plain_win || style.deduces();
            self.habits.scale(ByStyle::from_fn(|style| {
                if would_see_it(style) { OVERLOOKS_WIN } else { 1.0 }
            }));
        }
    }

    fn finish(mut self, envelope: CardSet) -> Weighed {
        let showing = self.showing.any_card + self.showing.same_again;
        let likelihood = self.habits.normalise() * showing;
        self.knows.deduce(self.deal, &self.record.passes.lacks);
        Weighed {
            log_likelihood: self.log_scale + likelihood.max(f64::MIN_POSITIVE).ln(),
            habits: self.habits,
            repeats: self.showing.same_again / showing.max(f64::MIN_POSITIVE),
            outlook: self.outlook(envelope),
        }
    }

    fn outlook(&self, envelope: CardSet) -> Outlook {
        let Record { categories, passes, rooms, next_choice, .. } = self.record;
        let card_of = |category: CardSet| {
            (envelope & category).first().expect("the envelope has each category")
        };
        let names = |category: CardSet| {
            share_outside_hand(&self.knows, passes, category, card_of(category))
        };
        let mut names_the_rest = ByStyle::from_fn(|_| WINS_BY_NAMING);
        for share in categories.iter().copied().filter(|category| category != rooms).map(names) {
            names_the_rest = ByStyle::from_fn(|style| names_the_rest[style] * share[style]);
        }
        let (names_the_room, suggests) = match next_choice {
            Some(choice) => (
                choice.picks(&self.knows, card_of(*rooms)),
                ANSWERS_ON_A_BOARD * choice.reaches(*rooms),
            ),
            None => (names(*rooms), 1.0),
        };
        let on_notepad = self.knows.envelopes_left(categories, passes.unheld, false) as f64;
        let by_deduction = self.knows.envelopes_left(categories, passes.unheld, true) as f64;
        let mut outlook = Outlook::default();
        for style in Style::ALL {
            let share = self.habits.share_of(style);
            let left = if style.deduces() { by_deduction } else { on_notepad };
            let eliminates =
                WINS_BY_ELIMINATION / if style.deduces() { left } else { left.powi(2) };
            outlook.envelopes += share * left;
            let names_it = names_the_rest[style] * names_the_room[style];
            outlook.hazard += share * (names_it + suggests * eliminates).min(1.0);
            outlook.names_the_rest += share * names_the_rest[style].min(1.0);
            outlook.eliminates += share * eliminates;
        }
        outlook
    }
}
