//! Ranking suggestions by what their answers are likely to tell about the envelope.

use super::calling::Call;
use super::fitted::{OWN_CARD_COST, PEEK_BITS, ROOM_WEIGHT};
use super::trials::Trials;
use super::{Advisor, askable, may_peek};
use crate::game::{Card, CardSet, Holder};

/// Past this many suggestions, only each category's likeliest cards are combined.
const MOST_CANDIDATES: usize = 1_000;

/// Samples can miss a rare deal, so asking about an open card always counts for a little.
const CURIOSITY: f64 = 1e-3;

const SETBACK_WORTH_TELLING: f64 = 0.03;

#[derive(Clone, Copy, Debug)]
pub struct Proposal {
    pub cards: CardSet,
    /// What the answer is expected to tell about the envelope.
    pub bits: f64,
    /// The likely chance that nobody shows a card.
    pub unrefuted: f64,
    /// The likely chance that the answer proves the envelope. It is 0 unless few deals fit.
    pub proves: f64,
    /// If it sets a rival back by moving their pawn.
    pub call: Option<Call>,
    pub(super) score: f64,
}

impl Proposal {
    /// The rival whom it sets back by enough to mention.
    pub fn called_away(&self) -> Option<Holder> {
        self.call.filter(|call| call.setback >= SETBACK_WORTH_TELLING).map(|call| call.rival)
    }
}

/// Every way to take one card out of each set.
pub fn combinations(sets: impl IntoIterator<Item = CardSet>) -> Vec<CardSet> {
    sets.into_iter().fold(vec![CardSet::EMPTY], |starts, cards| {
        starts
            .into_iter()
            .flat_map(|start| cards.iter().map(move |card| start.with(card)))
            .collect()
    })
}

/// Best first.
pub(super) fn rank(advisor: &Advisor, candidates: Vec<CardSet>) -> Vec<Proposal> {
    let Advisor { log, me, checklist, reading, ideas, .. } = advisor;
    let trials = Trials::new(log, *me, reading);
    let hand = checklist.held(*me);
    let askable = askable(log.setup(), *me, checklist);
    let own_cost = if ideas.spare_own_cards { OWN_CARD_COST } else { 0.0 };
    let peek_bits = if may_peek(log.setup(), checklist) { PEEK_BITS } else { 0.0 };
    let rules = log.setup().rules();
    let room_weight = if rules.has_board() && !rules.solo { ROOM_WEIGHT } else { 0.0 };

    let now = trials.try_out(CardSet::EMPTY);
    let propose = |cards: CardSet| {
        let after = trials.try_out(cards);
        let bits = (now.doubt - after.doubt).max(0.0);
        let nearer = (after.sureness - now.sureness).max(0.0);
        let room_bits = (now.room_doubt - after.room_doubt).max(0.0);
        let worth = bits + nearer + room_weight * room_bits + peek_bits * after.unrefuted;
        let call = advisor.calls().by(cards);
        let setback = call.map_or(0.0, |call| call.setback);
        let kept = 1.0 - own_cost * (cards & hand).len() as f64;
        // A proof ends the game, so what it gives away is no matter.
        let proves =
            if reading.has_every_deal { (after.settles - now.settles).max(0.0) } else { 0.0 };
        let score = worth * (kept + (1.0 - kept) * proves)
            + proves
            + setback
            + CURIOSITY * (cards & askable).len() as f64;
        Proposal { cards, bits, unrefuted: after.unrefuted, proves, call, score }
    };
    let mut proposals: Vec<Proposal> = candidates.into_iter().map(propose).collect();
    proposals.sort_by(|a, b| b.score.total_cmp(&a.score));
    proposals
}

/// The suggestions worth trying. Every room stays, since the board may force it.
pub(super) fn candidates(advisor: &Advisor) -> Vec<CardSet> {
    let edition = advisor.log.setup().edition();
    let rooms = edition.rooms();
    let others = edition.categories.iter().filter(|category| category.cards != rooms);
    let mut options: Vec<Vec<Card>> =
        others.map(|category| worth_naming(advisor, category.cards)).collect();
    while rooms.len() * options.iter().map(Vec::len).product::<usize>() > MOST_CANDIDATES {
        options.iter_mut().max_by_key(|cards| cards.len()).and_then(Vec::pop);
    }
    combinations(options.into_iter().map(CardSet::from_iter).chain([rooms]))
}

/// A category's suspected cards, likeliest first, with an own card in second place.
fn worth_naming(advisor: &Advisor, category: CardSet) -> Vec<Card> {
    let envelope = advisor.log.setup().envelope();
    let likely = |card: Card| advisor.reading.cells[(envelope, card)];
    let mut cards: Vec<Card> = (category & advisor.checklist.possible[envelope]).iter().collect();
    cards.sort_by(|&a, &b| likely(b).total_cmp(&likely(a)));
    // Own cards all get the same answers, so one of them is enough.
    cards.splice(1..1, (category & advisor.checklist.held(advisor.me)).first());
    let callable: Vec<Card> =
        advisor.calls().suspects(category).filter(|card| !cards.contains(card)).collect();
    [cards, callable].concat()
}
