//! Ranking suggestions by the chance of winning after each answer that they may get.

use std::collections::BTreeMap;

use super::fitted::{CHANCE_PER_BIT, LEAST_TELLING, OWN_CARD_COST, PEEK_BITS, ROOM_WEIGHT};
use super::summons::Summons;
use super::trials::{Branch, Trials};
use super::{Advisor, askable, may_peek};
use crate::game::{Card, CardSet, Constraints, Holder, Log};
use crate::odds;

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
    pub call: Option<Summons>,
    /// The likely chance of winning the game after it. `None` without rivals.
    pub wins: Option<f64>,
    /// What it tells, all in all, in about bits. Routes are planned by this.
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

/// For each card, the first one that would get the same answers. Rivals' choices tell all apart.
pub(super) fn twins(log: &Log, me: Holder, constraints: &Constraints) -> Vec<Card> {
    let cards = log.setup.cards().iter();
    if !log.setup.rules().solo {
        return cards.collect();
    }
    let written: CardSet = log.events().map(|event| event.written_by(me)).collect();
    let first_twin = |card: Card| {
        let alike = odds::cards_like(constraints, card);
        let alike = if written.contains(card) { alike & written } else { alike - written };
        alike.first().unwrap_or(card)
    };
    cards.map(first_twin).collect()
}

/// Best first.
pub(super) fn rank(advisor: &Advisor, candidates: Vec<CardSet>) -> Vec<Proposal> {
    let trials = advisor.trials();
    let now = trials.try_out(CardSet::EMPTY);
    let mut tried = BTreeMap::new();
    let proposal = |cards: CardSet| {
        let twin: CardSet = cards.iter().map(|card| advisor.twins[card.index()]).collect();
        let tried = tried.entry(twin).or_insert_with(|| propose(advisor, &trials, &now, twin));
        Proposal { cards, ..*tried }
    };
    let mut proposals: Vec<Proposal> = candidates.into_iter().map(proposal).collect();
    proposals.sort_by(|a, b| b.score.total_cmp(&a.score));
    if advisor.config.look_ahead && advisor.has_rivals() {
        by_chance_of_winning(advisor.log.setup.deck().rooms(), &mut proposals);
    }
    proposals
}

/// `proposals` come with the most telling first. Giving nothing away must not pass for a plan, or
/// a game would never end. So those that tell far less than another in their room go last.
fn by_chance_of_winning(rooms: CardSet, proposals: &mut [Proposal]) {
    let mut most = BTreeMap::new();
    for proposal in proposals.iter() {
        most.entry(proposal.cards & rooms).or_insert(proposal.score);
    }
    let merit = |proposal: &Proposal| {
        let is_telling = proposal.score >= LEAST_TELLING * most[&(proposal.cards & rooms)];
        f64::from(is_telling && proposal.score > 0.0)
            + proposal.wins.unwrap_or_default()
            + CHANCE_PER_BIT * proposal.score
    };
    proposals.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
}

fn mean(branches: &[Branch], value: impl Fn(&Branch) -> f64) -> f64 {
    branches.iter().fold(0.0, |sum, branch| sum + branch.chance * value(branch))
}

/// `now` is what naming nothing would lead to.
fn propose(advisor: &Advisor, trials: &Trials, now: &[Branch], cards: CardSet) -> Proposal {
    let Advisor { log, me, checklist, posterior, .. } = advisor;
    let rules = log.setup.rules();
    let after = trials.try_out(cards);
    let rise = |value: fn(&Branch) -> f64| (mean(&after, value) - mean(now, value)).max(0.0);
    let bits = rise(|branch| -branch.situation.doubt);
    let unrefuted = mean(&after, |branch| f64::from(branch.shown.is_empty()));
    let proves =
        if posterior.has_every_deal { rise(|branch| f64::from(branch.settles)) } else { 0.0 };
    let call = advisor.calls().by(cards);
    let setback = call.map_or(0.0, |call| call.setback);

    let peek_bits = if may_peek(&log.setup, checklist) { PEEK_BITS } else { 0.0 };
    let room_weight = if rules.solo { 0.0 } else { ROOM_WEIGHT };
    let worth = bits
        + rise(|branch| branch.situation.top.powi(2))
        + room_weight * rise(|branch| -branch.situation.room_doubt)
        + peek_bits * unrefuted;
    // A proof ends the game, so what it gives away is no matter.
    let given_away = OWN_CARD_COST * (cards & checklist.held(*me)).len() as f64 * (1.0 - proves);
    let curiosity = CURIOSITY * (cards & askable(&log.setup, *me, checklist)).len() as f64;
    let score = worth * (1.0 - given_away) + proves + curiosity;

    let wins_after = |branch: &Branch| {
        let mut situation = branch.situation;
        if branch.shown.is_empty() {
            situation.doubt = (situation.doubt - peek_bits).max(0.0);
        }
        let waiting = advisor.config.formulas.foreseen.by_waiting(&situation, setback);
        waiting.max(situation.top)
    };
    let wins = advisor.has_rivals().then(|| mean(&after, wins_after).min(1.0));
    Proposal { cards, bits, unrefuted, proves, call, wins, score }
}

/// The suggestions worth trying. Every room stays, since the board may force it.
pub(super) fn candidates(advisor: &Advisor) -> Vec<CardSet> {
    let deck = advisor.log.setup.deck();
    let rooms = deck.rooms();
    let others = deck.categories.iter().filter(|category| category.cards != rooms);
    let mut options: Vec<Vec<Card>> =
        others.map(|category| worth_naming(advisor, category.cards)).collect();
    while rooms.len() * options.iter().map(Vec::len).product::<usize>() > MOST_CANDIDATES {
        options.iter_mut().max_by_key(|cards| cards.len()).and_then(Vec::pop);
    }
    combinations(options.into_iter().map(CardSet::from_iter).chain([rooms]))
}

/// A category's suspected cards, likeliest first, with an own card in second place.
fn worth_naming(advisor: &Advisor, category: CardSet) -> Vec<Card> {
    let envelope = advisor.log.setup.envelope();
    let likely = |card: Card| advisor.posterior.cells[(envelope, card)];
    let mut cards: Vec<Card> = (category & advisor.checklist.possible[envelope]).iter().collect();
    cards.sort_by(|&a, &b| likely(b).total_cmp(&likely(a)));
    // Own cards all get the same answers, so one of them is enough.
    cards.splice(1..1, (category & advisor.checklist.held(advisor.me)).first());
    let callable: Vec<Card> =
        advisor.calls().suspects(category).filter(|card| !cards.contains(card)).collect();
    [cards, callable].concat()
}
