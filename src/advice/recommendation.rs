//! The one decision: all that a player can do now, ranked by the chance of winning the game.

use super::situation::Heard;
use super::{Advisor, Proposal};
use crate::game::{AccuseFrom, CardSet, MoveOptions, PawnMove, Place};
use crate::ranking::sort_by_merit;

/// A guess with less chance than this is not listed among the choices.
const WORTH_LISTING: f64 = 0.1;

/// Where a turn has got to.
pub enum Stage<'a> {
    Moving(&'a MoveOptions<'a>),
    /// In one of these rooms.
    Suggesting(CardSet),
    /// All that is left is to accuse or not.
    Ending(TurnEnd),
}

#[derive(Clone, Copy, Debug, Default)]
pub struct TurnEnd {
    pub heard: Heard,
    pub place: Option<Place>,
}

/// What to do now. Every front end shows this, and nothing else gives a verdict.
#[derive(Clone, Debug)]
pub struct Recommendation {
    pub best: TurnPlan,
    /// Best first.
    pub others: Vec<TurnPlan>,
}

/// One way to play the rest of a turn.
#[derive(Clone, Debug)]
pub struct TurnPlan {
    /// On a board, what to do with the pawn first.
    pub way: Option<PawnMove>,
    pub then: TurnAction,
    /// The likely chance of winning the game by it. `None` without rivals.
    pub wins: Option<f64>,
}

#[derive(Clone, Copy, Debug)]
pub enum TurnAction {
    Suggest(Proposal),
    Accuse(Accusation),
    /// Ask the audit's first question, and accuse if the answer stands.
    Check(Accusation),
    /// Go to wherever the face-down cards can be seen.
    Look,
    /// The turn ends, or the roll decides how it goes on.
    Nothing,
}

#[derive(Clone, Copy, Debug)]
pub struct Accusation {
    pub cards: CardSet,
    /// Its chance by the reading of the rivals.
    pub likely: f64,
    pub grounds: Grounds,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grounds {
    Proven,
    NothingToLearn,
    /// With the chance of winning by waiting instead.
    Gamble(f64),
}

impl Recommendation {
    /// Of equal plans, the earlier is taken.
    fn among(mut plans: Vec<TurnPlan>) -> Self {
        sort_by_merit(&mut plans, |it| it.wins.unwrap_or(0.0));
        let best = if plans.is_empty() { TurnPlan::nothing(None) } else { plans.remove(0) };
        Self { best, others: plans }
    }

    pub fn plans(&self) -> impl Iterator<Item = &TurnPlan> {
        [&self.best].into_iter().chain(&self.others)
    }
}

impl TurnPlan {
    pub(super) fn nothing(wins: Option<f64>) -> Self {
        Self { way: None, then: TurnAction::Nothing, wins }
    }

    pub(super) fn suggesting(proposal: Proposal) -> Self {
        Self { way: None, then: TurnAction::Suggest(proposal), wins: proposal.wins }
    }

    pub(super) fn by(self, way: PawnMove) -> Self {
        Self { way: Some(way), ..self }
    }

    pub fn suggestion(&self) -> Option<Proposal> {
        if let TurnAction::Suggest(proposal) = self.then { Some(proposal) } else { None }
    }

    pub fn accusation(&self) -> Option<Accusation> {
        match self.then {
            TurnAction::Accuse(accusation) | TurnAction::Check(accusation) => Some(accusation),
            TurnAction::Suggest(_) | TurnAction::Look | TurnAction::Nothing => None,
        }
    }
}

impl Advisor {
    /// `may_accuse` says whether the rules allow that here and now.
    pub fn recommend(&self, stage: &Stage, may_accuse: bool) -> Recommendation {
        Recommendation::among(match (self.final_accusation(), stage) {
            (Some(plan), _) if may_accuse => vec![plan],
            (Some(plan), Stage::Moving(options)) => {
                let goals = self.log.setup.rules().places_to_accuse(options.board);
                vec![plan.by(options.shortest_way(&goals))]
            }
            (_, Stage::Moving(options)) => self.moves(options),
            (_, Stage::Suggesting(rooms)) => {
                self.suggestions(*rooms).into_iter().map(TurnPlan::suggesting).collect()
            }
            (_, Stage::Ending(end)) => self.endings(*end, may_accuse),
        })
    }

    /// The accusation that no further turn could improve on.
    pub fn final_accusation(&self) -> Option<TurnPlan> {
        let accusation = match self.checklist.solution(&self.log.setup) {
            Some(cards) => Accusation { cards, likely: 1.0, grounds: Grounds::Proven },
            None if self.nothing_to_learn() => {
                let &(cards, likely) = self.posterior.envelopes.first()?;
                Accusation { cards, likely, grounds: Grounds::NothingToLearn }
            }
            None => return None,
        };
        let wins = self.has_rivals().then_some(accusation.likely);
        Some(TurnPlan { way: None, then: TurnAction::Accuse(accusation), wins })
    }

    fn endings(&self, end: TurnEnd, may_accuse: bool) -> Vec<TurnPlan> {
        let waiting = self.at_the_end(end).map(|forecast| f64::from(forecast.waiting));
        let gamble = waiting.filter(|_| may_accuse).and_then(|waiting| self.gamble(waiting));
        [TurnPlan::nothing(waiting)].into_iter().chain(gamble).collect()
    }

    /// The best guess, as a choice beside one that wins with the chance `waiting`.
    pub(super) fn gamble(&self, waiting: f64) -> Option<TurnPlan> {
        let &(cards, likely) = self.posterior.envelopes.first()?;
        // Among samples, the envelope that leads has had some luck.
        let error = self.posterior.effective.map_or(0.0, |size| likely * (1.0 - likely) / size);
        let wins = likely - error.max(0.0).sqrt();
        // The way to the centre takes turns, in which a guess may as well be tested.
        let is_allowed =
            self.config.gambles && self.log.setup.rules().accuse_from() != AccuseFrom::Centre;
        let accusation = Accusation { cards, likely, grounds: Grounds::Gamble(waiting) };
        (is_allowed && wins >= WORTH_LISTING.min(waiting)).then_some(TurnPlan {
            way: None,
            then: TurnAction::Accuse(accusation),
            wins: Some(wins),
        })
    }
}
