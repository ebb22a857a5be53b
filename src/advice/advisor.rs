//! One player at one moment, with all that the search for their move keeps at hand.

use std::cell::{OnceCell, RefCell};
use std::collections::BTreeMap;

use super::hearing::{Listeners, RivalProgress};
use super::nearness::Distances;
use super::situation::{Backdrop, Heard};
use super::trials::Trials;
use super::{AdvisorConfig, Proposal, TurnEnd, candidates, nothing_to_learn};
use crate::deduce::Checklist;
use crate::game::{
    Card, CardSet, Constraints, Dice, Event, Fact, Holder, Log, Pawns, Reply, Suggestion,
};
use crate::rivals::Posterior;

/// The same log always gives the same advice.
pub struct Advisor {
    pub(super) log: Log,
    pub(super) me: Holder,
    pub(super) checklist: Checklist,
    pub(super) config: AdvisorConfig,
    pub posterior: Posterior,
    pub trials: Trials,
    pub(super) listeners: Listeners,
    pub(super) backdrop: Backdrop,
    /// Every card that anybody has named.
    pub(super) named: CardSet,
    /// For each card, the one that stands for it in trying suggestions.
    pub(super) twins: Vec<Card>,
    // The rest is worked out when first needed.
    pub(super) told_by_twins: RefCell<BTreeMap<CardSet, f64>>,
    /// By the rooms that were allowed.
    pub(super) searches: RefCell<Vec<(CardSet, Vec<Proposal>)>>,
    pub(super) rivals_now: OnceCell<RivalProgress>,
    pub(super) doubt_now: OnceCell<f64>,
    pub(super) askable: OnceCell<CardSet>,
    distances: OnceCell<Distances>,
}

impl Advisor {
    /// `constraints` and `checklist` are those of the whole log, which must be possible.
    pub fn new(
        log: &Log,
        me: Holder,
        constraints: &Constraints,
        checklist: Checklist,
        config: AdvisorConfig,
    ) -> Self {
        let posterior = Posterior::new(log, Some(me), constraints, config.reading);
        let listeners = Listeners::new(log, me, &posterior);
        let styles: Vec<_> =
            listeners.playing.iter().map(|rival| posterior.styles[rival.reader]).collect();
        Self {
            log: log.clone(),
            me,
            checklist,
            config,
            trials: Trials::new(log, me, &posterior, config.search.trials),
            posterior,
            listeners,
            backdrop: Backdrop::new(log, checklist.held(me), &styles),
            named: log.suggestions().map(|made| made.cards).collect(),
            twins: candidates::twins(log, me, constraints),
            told_by_twins: RefCell::default(),
            searches: RefCell::default(),
            rivals_now: OnceCell::new(),
            doubt_now: OnceCell::new(),
            askable: OnceCell::new(),
            distances: OnceCell::new(),
        }
    }

    pub fn of(log: &Log, me: Holder, checklist: Checklist) -> Self {
        Self::with(log, me, checklist, AdvisorConfig::careful())
    }

    pub fn with(log: &Log, me: Holder, checklist: Checklist, config: AdvisorConfig) -> Self {
        Self::new(log, me, &constraints_of(log, &checklist), checklist, config)
    }

    pub fn nothing_to_learn(&self) -> bool {
        nothing_to_learn(&self.log.setup, self.me, &self.checklist)
    }

    /// The likely chance that the card is in the envelope.
    pub fn likely(&self, card: Card) -> f64 {
        let setup = &self.log.setup;
        let category = setup.deck().category_of(card).cards;
        self.posterior.likely(card, category & self.checklist.possible[setup.envelope()])
    }

    pub(super) fn has_rivals(&self) -> bool {
        !self.listeners.playing.is_empty() && !self.posterior.deals.is_empty()
    }

    /// The cards that a rival may hold.
    pub(super) fn with_rivals(&self) -> CardSet {
        self.log.setup.after(self.me).map(|rival| self.checklist.possible[rival]).collect()
    }

    pub(super) fn distances(&self) -> &Distances {
        let rules = self.log.setup.rules();
        self.distances
            .get_or_init(|| Distances::new(Dice::new(rules.dice()), rules.may_stay(false)))
    }
}

/// The log's facts, with every proven mark among them.
pub(super) fn constraints_of(log: &Log, checklist: &Checklist) -> Constraints {
    let setup = &log.setup;
    let lacks = |holder| Fact::Lacks(holder, setup.cards() - checklist.possible[holder]);
    let mut constraints = Constraints::from_events(setup, log.events());
    constraints.extend(setup.holders().iter().map(lacks));
    constraints
}

impl TurnEnd {
    /// As if the turn of `me` ended with the log.
    pub fn of(log: &Log, me: Holder) -> Self {
        let setup = &log.setup;
        let heard = |made: &Suggestion| {
            let responses = made.responses(setup);
            let passes = responses.iter().filter(|answer| answer.reply == Reply::Passed).count();
            let earlier = log.suggestions().take(log.suggestions().count() - 1);
            Heard {
                cards: made.cards,
                fresh: made.cards - earlier.map(|earlier| earlier.cards).collect(),
                passes: passes as f32 / (setup.players().len() - 1).max(1) as f32,
            }
        };
        let is_turn =
            |event: &&Event| event.actor().is_some() || matches!(event, Event::Move { .. });
        let own = log.events().rfind(is_turn).and_then(Event::asked).filter(|made| made.by == me);
        let board = setup.rules().charted();
        Self {
            heard: own.map(heard).unwrap_or_default(),
            place: board.and_then(|_| Pawns::of(log, board).place(me)),
        }
    }
}
