//! The search for a suggestion: many are sifted, and the best few are followed through the rivals'
//! next turns.

use super::forecast::{Depth, Forecast};
use super::nearness::Nearness;
use super::trials::Branch;
use super::{Advisor, askable, may_peek};
use crate::game::{Card, CardSet};
use crate::ranking::sort_by_merit;

/// On a board each room has a search of its own, with one of so many parts of the effort.
const PARTS_FOR_A_ROOM: usize = 3;
/// Giving nothing away must not pass for a plan, or a game would never end. So a suggestion must
/// tell this share of the most that another would.
const LEAST_TELLING: f64 = 0.2;
/// Samples can miss a rare deal, so asking about an open card always counts for a little.
const CURIOSITY: f64 = 1e-3;
/// About what a look at one face-down card tells, in bits.
const PEEK_BITS: f64 = 0.5;
/// A proof is not called sure while some deal or some choice of card is untried.
const ALMOST_SURE: f64 = 0.99;

#[derive(Clone, Copy, Debug)]
pub struct Proposal {
    pub cards: CardSet,
    /// What the answer is expected to tell about the envelope.
    pub bits: f64,
    /// The likely chance that nobody shows a card.
    pub unrefuted: f64,
    /// The likely chance that the answer proves the envelope. It is 0 unless few deals fit.
    pub proves: f64,
    /// The likely chance of winning the game after it. `None` without rivals.
    pub wins: Option<f64>,
    /// All that it tells, in about bits. Without rivals, suggestions are ranked by this.
    pub tells: f64,
}

/// A first look at a suggestion.
#[derive(Clone, Copy)]
pub(super) struct Sifted {
    cards: CardSet,
    tells: f64,
    wins: f64,
}

impl Proposal {
    fn merit(&self) -> f64 {
        self.wins.unwrap_or(self.tells + self.proves)
    }

    /// Whether it tells too little to be advised, where `other` could be made.
    pub fn is_idle_beside(&self, other: &Self) -> bool {
        self.tells < LEAST_TELLING * other.tells
    }
}

fn mean<'a>(branches: impl Iterator<Item = &'a Branch>, value: impl Fn(&Branch) -> f32) -> f64 {
    branches.map(|branch| f64::from(branch.chance * value(branch))).sum()
}

fn chance_of_winning(forecasts: &[Forecast]) -> f64 {
    forecasts.iter().map(|it| f64::from(it.branch.chance * it.wins())).sum::<f64>().min(1.0)
}

impl Advisor {
    /// A few, best first. On a board there are some for each of the `rooms` that tells enough.
    pub fn suggestions(&self, rooms: CardSet) -> Vec<Proposal> {
        let searches: Vec<CardSet> = match self.log.setup.rules().has_board() {
            true => rooms.iter().map(Card::alone).collect(),
            false => Vec::from_iter((!rooms.is_empty()).then_some(rooms)),
        };
        let mut all: Vec<Proposal> =
            searches.into_iter().flat_map(|rooms| self.searched(rooms)).collect();
        if let Some(&most) = all.iter().max_by(|a, b| a.tells.total_cmp(&b.tells)) {
            all.retain(|proposal| !proposal.is_idle_beside(&most));
        }
        sort_by_merit(&mut all, |it| it.merit());
        all
    }

    pub fn best_in(&self, room: Card) -> Proposal {
        self.searched(room.alone())[0]
    }

    /// What any one suggestion promises.
    pub fn judge(&self, cards: CardSet) -> Proposal {
        let nearness = self.nearness_after(cards);
        self.propose(self.sift(cards, nearness.as_ref()), nearness.as_ref())
    }

    /// The most that a suggestion in `room` tells, as a share of the most anywhere.
    pub fn room_rating(&self, room: Card) -> f64 {
        let tells = |room: Card| self.best_in(room).tells.max(f64::EPSILON);
        let rooms = self.log.setup.deck().rooms().iter();
        let share = tells(room) / rooms.map(tells).fold(0.0, f64::max);
        share * share
    }

    fn searched(&self, rooms: CardSet) -> Vec<Proposal> {
        let known = self.searches.borrow().iter().find(|search| search.0 == rooms).cloned();
        known.map(|search| search.1).unwrap_or_else(|| {
            let found = self.search(rooms);
            self.searches.borrow_mut().push((rooms, found.clone()));
            found
        })
    }

    fn search(&self, rooms: CardSet) -> Vec<Proposal> {
        let parts = if self.log.setup.rules().has_board() { PARTS_FOR_A_ROOM } else { 1 };
        let effort = self.config.search;
        let nearness = self.nearness_after(rooms);
        let candidates = self.candidates(rooms, effort.sifted / parts).into_iter();
        let mut sifted: Vec<Sifted> =
            candidates.map(|cards| self.sift(cards, nearness.as_ref())).collect();
        let most = sifted.iter().map(|it| it.tells).fold(0.0, f64::max);
        sifted.retain(|it| it.tells >= LEAST_TELLING * most);
        sort_by_merit(&mut sifted, |it| it.tells);
        sort_by_merit(&mut sifted, |it| it.wins);
        let best = sifted.into_iter().take(effort.judged.div_ceil(parts));
        let mut proposals: Vec<Proposal> =
            best.map(|it| self.propose(it, nearness.as_ref())).collect();
        sort_by_merit(&mut proposals, |it| it.merit());
        proposals
    }

    fn sift(&self, cards: CardSet, nearness: Option<&Nearness>) -> Sifted {
        if self.has_rivals() {
            let forecasts = self.forecasts(cards, nearness, Depth::Sifting);
            let tells = self.tells(cards, forecasts.iter().map(|it| &it.branch));
            return Sifted { cards, tells, wins: chance_of_winning(&forecasts) };
        }
        let twin: CardSet = cards.iter().map(|card| self.twins[card.index()]).collect();
        let tell =
            || self.tells(twin, self.trials.branches(twin, &self.trials.answers(twin)).iter());
        let tells = *self.told_by_twins.borrow_mut().entry(twin).or_insert_with(tell);
        Sifted { cards, tells, wins: 0.0 }
    }

    fn tells<'a>(&self, cards: CardSet, after: impl Iterator<Item = &'a Branch> + Clone) -> f64 {
        let setup = &self.log.setup;
        let doubt = |branch: &Branch| libm::log2f(branch.doubt.plausible);
        let before = *self.doubt_now.get_or_init(|| mean(self.unanswered().iter(), doubt));
        let peek = if may_peek(setup, &self.checklist) { PEEK_BITS } else { 0.0 };
        let asked = *self.askable.get_or_init(|| askable(setup, self.me, &self.checklist));
        (before - mean(after.clone(), doubt)).max(0.0)
            + peek * mean(after, |branch| f32::from(branch.shown.is_empty()))
            + CURIOSITY * (cards & asked).len() as f64
    }

    fn propose(&self, sifted: Sifted, nearness: Option<&Nearness>) -> Proposal {
        let Sifted { cards, tells, .. } = sifted;
        let trials = &self.trials;
        let answers = trials.answers(cards);
        let after = trials.branches(cards, &answers);
        let settles = mean(after.iter(), |branch| f32::from(branch.doubt.envelopes == 1));
        let proves = match self.posterior.effective {
            None if self.posterior.envelopes.len() == 1 => 0.0,
            None if trials.are_complete => settles.min(1.0),
            None if trials.all.len() == self.posterior.deals.len() => settles.min(ALMOST_SURE),
            _ => 0.0,
        };
        let wins = || match self.config.plays_rivals {
            true => chance_of_winning(&self.forecasts(cards, nearness, Depth::Judging)),
            false => sifted.wins,
        };
        let bits_now = trials.bits_left(&trials.answers(CardSet::EMPTY));
        Proposal {
            cards,
            bits: (bits_now - trials.bits_left(&answers)).max(0.0),
            unrefuted: mean(after.iter(), |branch| f32::from(branch.shown.is_empty())).min(1.0),
            proves,
            wins: self.has_rivals().then(wins),
            tells,
        }
    }
}
