//! How well a supposed deal explains one rival's record, under each habit.

use rand::{Rng, RngExt};

use super::fitted::{
    ANSWERS_ON_A_BOARD, FORGETS_SHOWN, OVERLOOKS_WIN, WAYS_TO_SHOW, WINS_BY_ELIMINATION,
    WINS_BY_NAMING,
};
use super::habits::HabitWeights;
use super::knowledge::{Knowledge, Passes};
use super::naming::{NamedCard, share_outside_hand};
use super::record::{Observation, Record};
use super::style::{ByStyle, Style};
use crate::game::{Card, CardSet, Cells, MAX_CATEGORIES};

/// A card that the rival named again was seldom the one shown, so it is drawn this much less.
const NAMED_LATER: f32 = 0.15;

/// A rival's record under one supposed deal.
#[derive(Clone, Copy, Default)]
pub struct WeighedRecord {
    /// A record has too few moments for it to round to zero.
    pub likelihood: f64,
    /// Adds up to 1.
    pub habits: HabitWeights,
    /// The chance that they show the same card again when they can.
    pub shows_again: f64,
    pub outlook: RivalProgress,
}

#[derive(Clone, Copy, Default)]
pub struct RivalProgress {
    /// The logarithm of about how many envelopes they have left.
    pub log_envelopes: f64,
    /// Their chance to win on their next turn.
    pub hazard: f64,
    /// The chance that they name the envelope's other cards if they get to its room.
    pub names_the_rest: f64,
    /// The chance that an answer leaves them one envelope, if they get to any room.
    pub eliminates: f64,
    /// For each category, the chance that they pick the envelope's card. It is 1 past the last.
    pub finds: [f32; MAX_CATEGORIES],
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
    deal: &'a Cells,
    knows: Knowledge,
    habits: HabitWeights,
    showing: WaysToShow,
    /// What normalising has taken out of `habits`.
    scale: f64,
}

/// A supposed deal, with its envelope.
#[derive(Clone, Copy)]
pub struct SupposedDeal<'a> {
    pub deal: &'a Cells,
    pub envelope: CardSet,
}

impl WeighedRecord {
    /// Adds a share of another, toward a mean. It leaves the likelihood alone.
    pub fn add(&mut self, other: &Self, share: f64) {
        self.habits.add(&other.habits, share);
        self.shows_again += share * other.shows_again;
        self.outlook.log_envelopes += share * other.outlook.log_envelopes;
        self.outlook.hazard += share * other.outlook.hazard;
        self.outlook.names_the_rest += share * other.outlook.names_the_rest;
        self.outlook.eliminates += share * other.outlook.eliminates;
    }

    /// With one draw of which cards the rival was shown, where the deal leaves a choice.
    pub fn by_lot(record: &Record, supposed: SupposedDeal, rng: &mut impl Rng) -> Self {
        // It makes up for the uneven draw.
        let mut correction = 1.0;
        let mut weighed = weigh(record, supposed, |matches, named_later| {
            let lot = |card: Card| if named_later.contains(card) { NAMED_LATER } else { 1.0 };
            let total: f32 = matches.iter().map(lot).sum();
            let mut left = rng.random::<f32>() * total;
            let drawn = matches.iter().take_while(|&card| {
                let is_reached = left >= 0.0;
                left -= lot(card);
                is_reached
            });
            let card = drawn.last().expect("there are matches");
            correction *= f64::from(total / lot(card)) / matches.len() as f64;
            card
        });
        weighed.likelihood = (weighed.likelihood * correction).max(f64::MIN_POSITIVE);
        weighed
    }

    /// Summed over all ways that those shows may have gone; `None` if there are more than `ways_left`,
    /// which it counts down.
    pub fn in_full(record: &Record, supposed: SupposedDeal, ways_left: &mut usize) -> Option<Self> {
        let mut ways: Vec<(f64, Self)> = Vec::new();
        let mut waiting: Vec<Vec<usize>> = vec![Vec::new()];
        while let Some(mut taken) = waiting.pop() {
            *ways_left = ways_left.checked_sub(1)?;
            let mut chance = 1.0;
            let mut depth = 0;
            let weighed = weigh(record, supposed, |matches, _| {
                let options = matches.len();
                if depth == taken.len() {
                    waiting.extend((1..options).map(|other| [&taken[..], &[other]].concat()));
                    taken.push(0);
                }
                chance /= options as f64;
                depth += 1;
                matches.iter().nth(taken[depth - 1]).expect("it is one of the options")
            });
            ways.push((chance, weighed));
        }
        let likelihood = ways.iter().map(|(chance, way)| chance * way.likelihood).sum();
        let mut mean = Self { likelihood, ..Self::default() };
        ways.iter().for_each(|(chance, way)| mean.add(way, chance * way.likelihood / likelihood));
        Some(mean)
    }
}

/// `choose` picks one of two or more cards that the rival may have been shown. It also gets the
/// cards that they named later.
fn weigh(
    record: &Record,
    SupposedDeal { deal, envelope }: SupposedDeal,
    mut choose: impl FnMut(CardSet, CardSet) -> Card,
) -> WeighedRecord {
    let hand = deal[record.rival];
    let [any_card, same_again, keeping_back] = WAYS_TO_SHOW;
    let mut weigher = Weigher {
        record,
        deal,
        knows: Knowledge::new(hand, record.face_up),
        habits: record.habits,
        showing: WaysToShow {
            any_card,
            same_again,
            keeping_back: [keeping_back / record.categories.len() as f64; MAX_CATEGORIES],
        },
        scale: 1.0,
    };
    for moment in &record.moments {
        match *moment {
            Observation::Showed(player, cards) => weigher.knows.note_show(player, cards - hand),
            Observation::ShowedRival { player, among, named_later } => {
                weigher.is_shown(among & deal[player], |matches| choose(matches, named_later))
            }
            Observation::RivalShowed { card, among, before } => weigher.shows(card, among, before),
            Observation::Named(ref namings, ref passes) => weigher.names(namings, passes),
            Observation::Chose(room, ref choice) => {
                weigher.habits.scale(choice.picks(&weigher.knows, room))
            }
            Observation::HeldBack { unrefuted, unheld } => weigher.holds_back(unrefuted, unheld),
        }
    }
    weigher.finish(envelope)
}

impl Weigher<'_> {
    fn is_shown(&mut self, matches: CardSet, choose: impl FnOnce(CardSet) -> Card) {
        // A card that was seen before is taken to be shown again.
        if !matches.meets(self.knows.seen) {
            self.knows.seen |= if matches.len() > 1 { choose(matches).alone() } else { matches };
        }
    }

    fn shows(&mut self, card: Card, among: CardSet, before: CardSet) {
        let at_random = 1.0 / (among & self.knows.hand).len().max(1) as f64;
        let repeatable = among & before;
        self.showing.any_card *= at_random;
        self.showing.same_again *= if repeatable.is_empty() {
            at_random
        } else if repeatable.contains(card) {
            1.0 / repeatable.len() as f64
        } else {
            FORGETS_SHOWN
        };
        for (weight, &category) in self.showing.keeping_back.iter_mut().zip(&self.record.categories)
        {
            let rather = (among & self.knows.hand) - category;
            *weight *= match rather.len() {
                0 => at_random,
                count if rather.contains(card) => 1.0 / count as f64,
                _ => FORGETS_SHOWN,
            };
        }
    }

    fn names(&mut self, namings: &[NamedCard], passes: &Passes) {
        self.knows.deduce(self.deal, &passes.lacks);
        for &naming in namings {
            self.habits.note_naming(&self.knows, passes, naming);
        }
        // Each card is set against a blind choice, so that the product stays near 1.
        let blind: f64 = namings.iter().map(|naming| naming.category.len() as f64).product();
        self.scale *= f64::from(self.habits.normalise()) * blind;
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

    fn finish(mut self, envelope: CardSet) -> WeighedRecord {
        let keeping_back: f64 =
            self.showing.keeping_back[..self.record.categories.len()].iter().sum();
        let showing =
            (self.showing.any_card + self.showing.same_again + keeping_back).max(f64::MIN_POSITIVE);
        let likelihood = self.scale * f64::from(self.habits.normalise()) * showing;
        self.knows.deduce(self.deal, &self.record.passes.lacks);
        WeighedRecord {
            likelihood: likelihood.max(f64::MIN_POSITIVE),
            habits: self.habits,
            shows_again: self.showing.same_again / showing,
            outlook: self.outlook(envelope),
        }
    }

    fn outlook(&self, envelope: CardSet) -> RivalProgress {
        let Record { categories, passes, rooms, next_choice, .. } = self.record;
        let card_of = |category: CardSet| {
            (envelope & category).first().expect("the envelope has each category")
        };
        let shares = self.habits.by_style();
        let mut finds = [1.0; MAX_CATEGORIES];
        let mut names_the_rest = ByStyle::all(WINS_BY_NAMING);
        let mut names_any_room = ByStyle::default();
        for (&category, found) in categories.iter().zip(&mut finds) {
            let names = share_outside_hand(&self.knows, passes, category, card_of(category));
            *found = (shares * names).sum();
            if category == *rooms {
                names_any_room = names;
            } else {
                names_the_rest = names_the_rest * names;
            }
        }
        let (names_the_room, suggests) = match next_choice {
            Some(choice) => (
                choice.picks(&self.knows, card_of(*rooms)),
                ANSWERS_ON_A_BOARD * choice.reaches(*rooms),
            ),
            None => (names_any_room, 1.0),
        };
        let on_notepad = self.knows.envelopes_left(categories, passes.unheld, false).max(1) as f32;
        let by_deduction = self.knows.envelopes_left(categories, passes.unheld, true).max(1) as f32;
        let left =
            ByStyle::from_fn(|style| if style.deduces() { by_deduction } else { on_notepad });
        let tries =
            ByStyle::from_fn(
                |style| if style.deduces() { by_deduction } else { on_notepad.powi(2) },
            );
        let eliminates = ByStyle::all(WINS_BY_ELIMINATION as f32) / tries;
        let mean = |values: ByStyle| f64::from((shares * values).sum());
        let mean_chance = |values: ByStyle| mean(ByStyle::from_fn(|style| values[style].min(1.0)));
        RivalProgress {
            log_envelopes: mean(left).ln(),
            hazard: mean_chance(
                names_the_rest * names_the_room + eliminates * ByStyle::all(suggests as f32),
            ),
            names_the_rest: mean_chance(names_the_rest),
            eliminates: mean(eliminates),
            finds,
        }
    }
}
