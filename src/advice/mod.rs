//! What to suggest, show and accuse.
//!
//! Everything here that is called "likely" rests on guesses about how people play. None of it
//! ever feeds back into a mark or an exact chance.

mod choice;
pub mod fitted;
mod gains;
mod habits;
mod history;
mod knowledge;
mod naming;
mod posterior;
mod reach;
mod record;
mod route;
mod routing;
mod sampling;
mod shaky_proof;
mod shortlist;
mod showing;
mod style;
mod suggesting;
mod summary;
mod summons;
#[cfg(test)]
mod tests;
mod trials;
pub mod value;
mod weighing;
mod win_risk;

use std::cell::OnceCell;

use fitted::GUESS_MARGIN;
pub use habits::{HabitWeights, Trait};
pub use posterior::{Posterior, Rival};
pub use reach::{NoRoute, Origin, PlacedPawn, Reach, place_of};
pub use route::{Itinerary, Route};
pub use routing::{MoveOptions, PawnMove};
pub use sampling::SamplingEffort;
pub use shaky_proof::ProofAdvice;
pub use shortlist::{Candidate, Shortlist};
pub use showing::{SeenCards, Show, ShowReason, Showing, card_to_show, shown_by};
pub use suggesting::{Proposal, combinations};
pub use summary::{Advice, Decision, Reason, Recommendation};
use summons::SummonsTable;
use trials::{Branch, Trials};
use value::{Situation, WinFormulas};

use crate::deduce::Checklist;
use crate::game::{
    AccuseFrom, Card, CardSet, Constraints, Event, Fact, Holder, Log, Look, Looks, Reply, Setup,
    Status, Suggestion,
};

/// A guess must beat waiting even if its chance is too high by so many standard errors.
const ERRORS_ALLOWED: f64 = 2.0;

/// A guess that falls this far short of waiting is not worth a second reading.
const GUESS_OUT_OF_SIGHT: f64 = 0.1;
/// A rarer answer has too few samples to go by.
const FORESEEN_ANSWER: f64 = 0.03;

/// The parts of the advice, each of which can be switched off to measure what it adds.
#[derive(Clone, Copy, Debug)]
pub struct AdvisorConfig {
    /// Weigh deals by how well they explain what the rivals named and showed.
    pub read_rivals: bool,
    /// What kind of player a stranger is taken for.
    pub prior: HabitWeights,
    /// Accuse without proof when that beats waiting.
    pub gamble: bool,
    /// Rank suggestions by the chance of winning, and not by what they tell.
    pub look_ahead: bool,
    pub formulas: WinFormulas,
    /// Show the card that gives away least.
    pub chooses_show: bool,
    /// Put a proof to the test before accusing, if a slip may have spoilt it.
    pub audit: bool,
    /// On a board, plan the way by what each room is likely to tell.
    pub plan_route: bool,
    /// Read a rival's rooms as choices, and their threat by where they stand.
    pub read_rooms: bool,
    /// Name a rival's suspect to call them away.
    pub call_away: bool,
    pub effort: SamplingEffort,
}

impl Default for AdvisorConfig {
    fn default() -> Self {
        Self {
            read_rivals: true,
            prior: fitted::prior(),
            gamble: true,
            look_ahead: true,
            formulas: fitted::FORMULAS,
            chooses_show: true,
            audit: true,
            plan_route: true,
            read_rooms: true,
            call_away: true,
            effort: SamplingEffort::FULL,
        }
    }
}

/// The suspected cards that a rival of `me` might show.
pub fn askable(setup: &Setup, me: Holder, checklist: &Checklist) -> CardSet {
    let with_rivals: CardSet = setup.asked_by(me).map(|rival| checklist.possible[rival]).collect();
    with_rivals & checklist.possible[setup.envelope()]
}

/// Whether no suggestion of `me` can tell the envelope's cards from the others any further.
pub fn nothing_to_learn(setup: &Setup, me: Holder, checklist: &Checklist) -> bool {
    askable(setup, me, checklist).is_empty() && looks_left(setup, checklist) == Looks::Never
}

/// How to see the face-down cards, as long as one of them is unknown.
fn looks_left(setup: &Setup, checklist: &Checklist) -> Looks {
    let has_unknown_cards = |pile: Holder| checklist.possible[pile] != checklist.held(pile);
    if setup.undealt().is_some_and(has_unknown_cards) { setup.looks() } else { Looks::Never }
}

/// Whether going unrefuted earns a look at a face-down card that is still unknown.
fn may_peek(setup: &Setup, checklist: &Checklist) -> bool {
    looks_left(setup, checklist) == Looks::By(Look::WhenUnrefuted)
}

/// Why to accuse now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grounds {
    Proven,
    NothingToLearn,
    /// A guess, which is likelier to win than waiting, whose chance this is.
    BeatsWaiting(f64),
}

#[derive(Clone, Copy, Debug)]
pub struct Accusation {
    pub cards: CardSet,
    /// Its chance by the reading of the rivals.
    pub likely: f64,
    pub grounds: Grounds,
}

/// Advice for one player at one moment. The same log always gives the same advice.
pub struct Advisor {
    log: Log,
    me: Holder,
    checklist: Checklist,
    config: AdvisorConfig,
    posterior: Posterior,
    /// For each card, the one that stands for it in trying suggestions.
    twins: Vec<Card>,
    /// For every room, best first.
    ranked: OnceCell<Vec<Proposal>>,
    calls: OnceCell<SummonsTable>,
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
        let posterior = Posterior::new(log, Some(me), constraints, config);
        Self {
            log: log.clone(),
            me,
            checklist,
            config,
            posterior,
            twins: suggesting::twins(log, me, constraints),
            ranked: OnceCell::new(),
            calls: OnceCell::new(),
        }
    }

    pub fn of(log: &Log, me: Holder, checklist: Checklist) -> Self {
        Self::with(log, me, checklist, AdvisorConfig::default())
    }

    pub fn with(log: &Log, me: Holder, checklist: Checklist, config: AdvisorConfig) -> Self {
        let mut constraints = Constraints::from_events(&log.setup, log.events());
        let setup = &log.setup;
        constraints.extend(
            setup
                .holders()
                .iter()
                .map(|holder| Fact::Lacks(holder, setup.cards() - checklist.possible[holder])),
        );
        Self::new(log, me, &constraints, checklist, config)
    }

    pub fn posterior(&self) -> &Posterior {
        &self.posterior
    }

    fn calls(&self) -> &SummonsTable {
        self.calls.get_or_init(|| SummonsTable::of(self))
    }

    pub fn nothing_to_learn(&self) -> bool {
        nothing_to_learn(&self.log.setup, self.me, &self.checklist)
    }

    /// Best first. `rooms` must hold at least one room.
    pub fn suggestions(&self, rooms: CardSet) -> Vec<Proposal> {
        self.ranked_in(rooms).copied().collect()
    }

    fn ranked_in(&self, rooms: CardSet) -> impl Iterator<Item = &Proposal> {
        let ranked =
            self.ranked.get_or_init(|| suggesting::rank(self, suggesting::candidates(self)));
        ranked.iter().filter(move |proposal| proposal.cards.meets(rooms))
    }

    /// What any one suggestion promises.
    pub fn judge(&self, cards: CardSet) -> Proposal {
        suggesting::rank(self, vec![cards])[0]
    }

    /// The most that a suggestion in one of `rooms` tells.
    fn best_score(&self, rooms: CardSet) -> f64 {
        self.ranked_in(rooms).map(|proposal| proposal.score).fold(1e-9, f64::max)
    }

    /// The best suggestion in `room`, as a share of the best anywhere.
    pub fn room_rating(&self, room: Card) -> f64 {
        (self.best_score(room.alone()) / self.best_score(self.log.setup.deck().rooms())).powi(2)
    }

    pub fn trials(&self) -> Trials<'_> {
        Trials::new(&self.log, self.me, self.checklist.held(self.me), &self.posterior)
    }

    fn has_rivals(&self) -> bool {
        !self.posterior.rivals.is_empty()
    }

    /// The chance that some rival wins before the player's next turn.
    pub fn threat(&self) -> f64 {
        self.posterior.threat
    }

    /// What to accuse, if now is the time. A guess is never advised before the turn's suggestion.
    pub fn accusation(&self, status: &Status) -> Option<Accusation> {
        self.last_chance(status).filter(|found| {
            status.is_ending_turn(self.me) || !matches!(found.grounds, Grounds::BeatsWaiting(_))
        })
    }

    /// What to accuse, for a player whose turn has no suggestion to come.
    pub fn last_chance(&self, status: &Status) -> Option<Accusation> {
        if !status.may_act(self.me) {
            return None;
        } else if let Some(cards) = self.checklist.solution(&self.log.setup) {
            return Some(Accusation { cards, likely: 1.0, grounds: Grounds::Proven });
        }
        let &(cards, likely) = self.posterior.envelopes.first()?;
        if self.nothing_to_learn() {
            return Some(Accusation { cards, likely, grounds: Grounds::NothingToLearn });
        }
        let waiting = self.chance_by_waiting()?;
        // The way to the centre takes turns, in which a guess may as well be tested.
        let may_accuse_here = self.log.setup.rules().accuse_from() != AccuseFrom::Centre;
        let gamble = self.config.gamble
            && may_accuse_here
            && likely - ERRORS_ALLOWED * self.posterior.error(likely)
                > waiting + self.margin(waiting);
        gamble.then_some(Accusation { cards, likely, grounds: Grounds::BeatsWaiting(waiting) })
    }

    /// Whether a guess may be worth weighing, once the player has `made` their next suggestion.
    /// It goes by the deals at hand, and errs on the side of yes.
    pub fn foresees_a_guess(&self, made: &Suggestion) -> bool {
        let setup = &self.log.setup;
        let shown: CardSet = (made.responses(setup).into_iter())
            .filter_map(|response| match response.reply {
                Reply::Showed(card) => card,
                Reply::Passed => None,
            })
            .collect();
        let mut branches = self.trials().try_out(made.cards);
        branches.retain(|branch| branch.shown == shown);
        let is_far_off = |branch: &Branch| {
            let waiting = self.config.formulas.foreseen.by_waiting(&branch.situation, 0.0);
            branch.situation.top + GUESS_OUT_OF_SIGHT < waiting
        };
        let chance: f64 = branches.iter().map(|branch| branch.chance).sum();
        chance < FORESEEN_ANSWER || !branches.iter().all(is_far_off)
    }

    /// By how much a guess must beat waiting. The reading is surest of rivals who press on
    /// passes, and a calm table leaves time to find out whether it is right.
    fn margin(&self, waiting: f64) -> f64 {
        GUESS_MARGIN
            * (1.0 - self.posterior.rival_summary.presses)
            * (1.0 - self.threat())
            * (1.0 - waiting)
    }

    /// As if the player's turn ended here. `None` without rivals.
    pub fn situation(&self) -> Option<Situation> {
        if !self.has_rivals() {
            return None;
        }
        let setup = &self.log.setup;
        let last = self.log.last_action().and_then(Event::asked).filter(|last| last.by == self.me);
        let passes = last.map_or(0, |last| {
            last.responses(setup).iter().filter(|answer| answer.reply == Reply::Passed).count()
        });
        let share = passes as f64 / (setup.players().len() - 1) as f64;
        let cards = last.map(|last| last.cards).unwrap_or_default();
        Some(self.trials().as_it_stands(cards, share)?.situation)
    }

    /// The likely chance of winning without an accusation now. `None` without rivals.
    pub fn chance_by_waiting(&self) -> Option<f64> {
        Some(self.config.formulas.reached.by_waiting(&self.situation()?, 0.0))
    }
}
