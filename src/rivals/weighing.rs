//! How well a supposed hand explains one rival's record, under each style.

use super::record::Observation;
use super::{ByStyle, Knowledge, Occasion, Record, Styles};
use crate::game::{Card, CardSet, MAX_CATEGORIES};

/// The chance that a player does not accuse after an unrefuted suggestion with no card of their own.
const OVERLOOKS_A_PLAIN_WIN: f32 = 0.02;
/// A gambler accuses with up to so many envelopes left. With more, anybody seldom does.
const FEW_ENVELOPES: usize = 4;
const WAITS_AMONG_MANY: f32 = 0.98;
/// The shares of players who show any card, the same card again, and one category's only if they must.
const WAYS_TO_SHOW: [f64; 3] = [0.25, 0.4, 0.35];
/// The chance that one of the last two kinds shows a card that they would rather keep back.
const SHOWS_BY_MISTAKE: f64 = 0.03;

/// A rival as they would be now, had they a supposed hand and seen supposed cards.
#[derive(Clone, Copy)]
pub struct RivalState {
    /// Of all their choices, against choosing blindly.
    pub likelihood: f64,
    /// These add up to 1.
    pub styles: ByStyle,
    pub knows: Knowledge,
}

/// The weights of the ways to choose a card to show.
struct WaysToShow {
    any_card: f64,
    same_again: f64,
    /// For each category that they may keep back.
    keeping_back: [f64; MAX_CATEGORIES],
}

/// Goes through a record moment by moment.
struct Weigher<'a> {
    record: &'a Record,
    styles: &'a Styles,
    state: RivalState,
    showing: WaysToShow,
    unseen_shows: usize,
    /// Whether they have drawn their conclusions from all that they have heard.
    has_deduced: bool,
}

impl RivalState {
    /// `shown` has what they saw at each of the record's `shown_to_them`. After each choice of
    /// theirs, `watch` gets its event and the likelihood so far.
    pub fn weighed(
        record: &Record,
        styles: &Styles,
        hand: CardSet,
        shown: &[CardSet],
        mut watch: impl FnMut(usize, f64),
    ) -> Self {
        let mut weigher = Weigher::new(record, styles, hand);
        let mut shown = record.shown_to_them.iter().zip(shown);
        for (event, moment) in &record.moments {
            match *moment {
                Observation::Passed(player, cards) => weigher.hears().note_pass(player, cards),
                Observation::Showed => {
                    weigher.hears();
                    weigher.unseen_shows += 1;
                }
                Observation::ShowedRival => {
                    let (&(holder, _), &card) = shown.next().expect("each show has a card");
                    weigher.hears().note_seen(&record.places, holder, card);
                }
                _ => {
                    weigher.weigh_choice(moment);
                    watch(*event, weigher.likelihood());
                }
            }
        }
        weigher.deduce();
        Self { likelihood: weigher.likelihood(), ..weigher.state }
    }
}

impl<'a> Weigher<'a> {
    fn new(record: &'a Record, styles: &'a Styles, hand: CardSet) -> Self {
        let [any_card, same_again, keeping_back] = WAYS_TO_SHOW;
        let categories = record.places.categories.len();
        let each = |category| f64::from(category < categories) * keeping_back / categories as f64;
        let knows = Knowledge::new(&record.places, hand);
        Self {
            record,
            styles,
            state: RivalState { likelihood: 1.0, styles: record.styles, knows },
            showing: WaysToShow { any_card, same_again, keeping_back: std::array::from_fn(each) },
            unseen_shows: 0,
            has_deduced: false,
        }
    }

    fn likelihood(&self) -> f64 {
        let WaysToShow { any_card, same_again, keeping_back } = self.showing;
        let showing = any_card + same_again + keeping_back.iter().sum::<f64>();
        (self.state.likelihood * showing).max(f64::MIN_POSITIVE)
    }

    fn hears(&mut self) -> &mut Knowledge {
        self.has_deduced = false;
        &mut self.state.knows
    }

    fn deduce(&mut self) {
        if !std::mem::replace(&mut self.has_deduced, true) {
            let shows = self.record.shows_in_mind(self.unseen_shows);
            self.state.knows.deduce(&self.record.places, shows.iter());
        }
    }

    fn weigh_choice(&mut self, moment: &Observation) {
        if let Observation::RivalShowed { card, among, before } = *moment {
            return self.shows(card, among, before);
        }
        self.deduce();
        let chances = match *moment {
            Observation::Named(cards, ref occasion) => self.names(cards, occasion),
            Observation::Chose(room, ref choice) => {
                choice.picks(self.styles, &self.state.knows, room)
            }
            Observation::TurnEnded { unrefuted, has_accused: true } => {
                ByStyle::ONE - self.holds_back(unrefuted)
            }
            Observation::TurnEnded { unrefuted, .. } => self.holds_back(unrefuted),
            _ => return,
        };
        self.state.styles = self.state.styles * chances;
        self.state.likelihood *= f64::from(self.state.styles.normalise());
    }

    /// Each card is set against a blind choice, so that the product stays near 1.
    fn names(&self, cards: CardSet, occasion: &Occasion) -> ByStyle {
        let places = &self.record.places;
        let chance = |&category: &CardSet| {
            let card = (cards & category).first()?;
            let chance =
                self.styles.chance_of_naming(places, &self.state.knows, occasion, category, card);
            Some(chance * category.len() as f32)
        };
        places.categories.iter().filter_map(chance).fold(ByStyle::ONE, |all, chance| all * chance)
    }

    fn holds_back(&self, unrefuted: Option<CardSet>) -> ByStyle {
        let knows = &self.state.knows;
        if unrefuted.is_some_and(|cards| !cards.meets(knows.hand)) {
            return ByStyle::all(OVERLOOKS_A_PLAIN_WIN);
        }
        match knows.envelopes_left(&self.record.places) {
            1 => self.styles.leanings.overlooks,
            ..=FEW_ENVELOPES => self.styles.leanings.waits,
            _ => ByStyle::all(WAITS_AMONG_MANY),
        }
    }

    fn shows(&mut self, card: Card, among: CardSet, before: CardSet) {
        let matches = among & self.state.knows.hand;
        let at_random = 1.0 / matches.len().max(1) as f64;
        let preferring = |rather: CardSet| match rather.len() {
            0 => at_random,
            count if rather.contains(card) => 1.0 / count as f64,
            _ => SHOWS_BY_MISTAKE,
        };
        self.showing.any_card *= at_random;
        self.showing.same_again *= preferring(among & before);
        let categories = &self.record.places.categories;
        for (weight, &category) in self.showing.keeping_back.iter_mut().zip(categories) {
            *weight *= preferring(matches - category);
        }
    }
}
