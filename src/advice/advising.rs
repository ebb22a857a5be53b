//! From a position to its advice: the stage of the turn, the turns before it, and what it rests on.

use super::reach::{CheckedReach, PlacedPawn};
use super::{
    Advice, Advisor, Grounds, Itinerary, Reach, Recommendation, Route, Shortlist, Stage, Timing,
    TurnAction, TurnEnd, TurnPlan, askable, looks_left,
};
use crate::audit::{Audit, AuditBudget};
use crate::error::InputError;
use crate::game::{AccuseFrom, CardSet, Look, Looks, Place};
use crate::ranking::sort_by_merit;
use crate::replay::Position;

const SUGGESTIONS_GIVEN: usize = 5;
/// The chance of still winning after a question has shown a proof to be wrong.
const RECOVERY: f64 = 0.4;

impl Position {
    /// What the log's `me` should do, with their suggestion within `reach`.
    pub fn advice(&self, reach: Reach) -> Result<Advice, InputError> {
        let me = self.setup().viewer()?;
        let footing = reach.footing(&self.log, &self.status, me)?;
        let advisor = Advisor::of(&self.log, me, self.checklist);
        // Whoever has rolled is in turn, whatever the log says.
        let has_rolled = matches!(reach, Reach::Roll(..) | Reach::Turn(_, Some(_)));
        let timing = if has_rolled { Timing::Now } else { Timing::of(&self.status, me) };
        let advice = advisor.background(self, timing);
        if !self.status.may_act(me) {
            return Ok(advice);
        }
        let all_rooms = self.setup().deck().rooms();
        let advice = match footing {
            CheckedReach::Rooms(rooms) => {
                advice.for_stage(&advisor, &Stage::Suggesting(rooms), true)
            }
            CheckedReach::Placed(placed) => advice.on_the_board(&advisor, placed),
            CheckedReach::Lost(lost) => {
                let mut advice = advice.for_stage(&advisor, &Stage::Suggesting(all_rooms), true);
                if advice.only_looks.is_some_and(|looks| looks != Looks::By(Look::WhenUnrefuted)) {
                    let best = TurnPlan {
                        then: TurnAction::Look,
                        ..TurnPlan::nothing(advice.chance_of_winning())
                    };
                    advice.recommendation = Some(Recommendation { best, others: Vec::new() });
                }
                let route = advice.accusation_now().is_none().then_some(Route::Unknown(lost));
                Advice { reach: None, route, ..advice }
            }
        };
        Ok(advice.timed(&advisor).concluded(&advisor))
    }
}

impl Advice {
    fn for_stage(mut self, advisor: &Advisor, stage: &Stage, may_accuse: bool) -> Self {
        if let Stage::Moving(options) = stage {
            self.starts_in = options.ways.from.stop();
        }
        let recommendation = advisor.recommend(stage, may_accuse);
        let (mut proposals, reach) = match stage {
            Stage::Suggesting(rooms) => (advisor.suggestions(*rooms), *rooms),
            Stage::Moving(options) => {
                let ahead = advisor.suggestions_ahead(options);
                let named: CardSet = ahead.iter().map(|proposal| proposal.cards).collect();
                (ahead, named & self.position.setup().deck().rooms())
            }
            Stage::Ending(_) => (Vec::new(), CardSet::EMPTY),
        };
        if let Some(best) = recommendation.best.suggestion() {
            // A better one needs a passage that the roll has closed, or a stay that leads nowhere.
            proposals.retain(|other| other.wins <= best.wins && other.cards != best.cards);
            proposals.insert(0, best);
        }
        sort_by_merit(&mut proposals, |it| it.wins.unwrap_or(0.0));
        proposals.truncate(SUGGESTIONS_GIVEN);
        Self {
            suggestions: proposals.into_iter().map(|it| (it, advisor.reason(it.cards))).collect(),
            recommendation: Some(recommendation),
            reach: Some(reach),
            ..self
        }
    }

    fn on_the_board(self, advisor: &Advisor, placed: PlacedPawn) -> Self {
        let options = advisor.options_of(&placed);
        let advice = self.for_stage(advisor, &Stage::Moving(&options), placed.may_accuse());
        let Some(step) = advice.best().and_then(|best| best.way.clone()) else { return advice };
        let worth = |stop: usize| {
            let best = options.board.card(stop).map(|room| advisor.best_in(room));
            best.map_or(0.0, |best| best.wins.unwrap_or(best.tells))
        };
        let within =
            options.ways.within(options.dice.highest()).filter(|_| placed.thrown.is_none());
        let mut stops: Vec<usize> = within.collect();
        sort_by_merit(&mut stops, |&it| worth(it));
        let chance = |stop: usize| (stop, options.ways.chance_by_throw(stop, &options.dice));
        let is_better = |&to: &usize| {
            placed.thrown.is_some()
                && advice.chance_of_winning().is_some_and(|wins| worth(to) > wins)
        };
        let itinerary = Itinerary {
            better_passage: options.ways.passage.filter(is_better),
            chances: stops.into_iter().map(chance).collect(),
            may_look: advice.accusation_now().is_none()
                && step.stop().is_some_and(|stop| options.looks[stop] > 0.0),
            step,
            placed: placed.clone(),
        };
        Self { route: Some(Route::Planned(itinerary.into())), ..advice }
    }

    /// So far it is for a turn that begins now. This allows for the rivals who go first.
    fn timed(mut self, advisor: &Advisor) -> Self {
        let Position { log, status, .. } = &self.position;
        if advisor.final_accusation().is_some() {
            if self.timing == Timing::Ending && self.best().is_some_and(|best| best.way.is_some()) {
                self.timing = Timing::Later;
            }
            return self;
        }
        let end = TurnEnd::of(log, advisor.me);
        let may_accuse = log.setup.rules().accuse_from() == AccuseFrom::Anywhere
            || !matches!(end.place, Some(Place::Square(_)));
        let ending = advisor.recommend(&Stage::Ending(end), may_accuse);
        let outlasts = match self.timing {
            Timing::Now => 1.0,
            Timing::Later => {
                let rivals = self.rivals.iter();
                let first = rivals.skip_while(|rival| rival.player != status.next_to_suggest());
                first.map(|rival| 1.0 - rival.hazard).product()
            }
            Timing::Ending => {
                let waiting = ending.plans().find(|plan| plan.accusation().is_none());
                let chances = waiting.and_then(|plan| plan.wins).zip(self.chance_of_winning());
                chances.map_or(1.0, |(waiting, then)| waiting / then.max(waiting).max(f64::EPSILON))
            }
        };
        let discount = |wins: &mut Option<f64>| *wins = wins.map(|wins| wins * outlasts);
        self.suggestions.iter_mut().for_each(|(proposal, _)| discount(&mut proposal.wins));
        if let Some(Recommendation { best, others }) = &mut self.recommendation {
            [best].into_iter().chain(others).for_each(|plan| discount(&mut plan.wins));
        }
        if self.timing == Timing::Ending {
            self.route.take_if(|_| ending.best.accusation().is_some());
            self.recommendation = Some(ending);
        } else if self.accusation_now().is_none() {
            self.fallback = ending.best.accusation();
        }
        self
    }

    /// Adds what an accusation rests on, and puts a question first if that is worth asking.
    fn concluded(mut self, advisor: &Advisor) -> Self {
        let accusation = self.accusation_now();
        self.shortlist = advisor.shortlist(&self.position, accusation.or(self.fallback).is_some());
        let Some((accusation, recommendation)) = accusation.zip(self.recommendation.as_mut())
        else {
            return self;
        };
        if accusation.grounds != Grounds::Proven {
            self.hunch = advisor.strongest_hunch(&self.position, accusation.cards);
            return self;
        }
        self.audit = Audit::of(&advisor.log, Some(accusation.cards), AuditBudget::Full);
        let risk = self.audit.as_ref().and_then(Audit::risk).unwrap_or(0.0);
        let best = &mut recommendation.best;
        best.wins = best.wins.map(|_| 1.0 - risk);
        if let Some(question) = self.audit.as_ref().and_then(Audit::hinge) {
            recommendation.others.push(best.clone());
            best.wins = best.wins.map(|wins| wins + RECOVERY * question.harm);
            best.then = TurnAction::Check(accusation);
        }
        self
    }
}

impl Advisor {
    /// For a game that is played here, where the host says what the player may do.
    pub fn advice(&self, position: &Position, stage: &Stage, may_accuse: bool) -> Advice {
        let timing = if let Stage::Ending(_) = stage { Timing::Ending } else { Timing::Now };
        self.background(position, timing).for_stage(self, stage, may_accuse).concluded(self)
    }

    /// All that holds whatever the player may do. `position` is that of the advisor's log.
    fn background(&self, position: &Position, timing: Timing) -> Advice {
        let setup = &self.log.setup;
        let suspected = self.checklist.possible[setup.envelope()].iter();
        let can_ask = !askable(setup, self.me, &self.checklist).is_empty();
        Advice {
            position: position.clone(),
            showing: None,
            has_details: false,
            recommendation: None,
            timing,
            suggestions: Vec::new(),
            reach: Some(CardSet::EMPTY),
            route: None,
            starts_in: None,
            fallback: None,
            hunch: None,
            only_looks: Some(looks_left(setup, &self.checklist))
                .filter(|&looks| !can_ask && looks != Looks::Never),
            shortlist: Shortlist::default(),
            audit: None,
            rivals: self.rivals(),
            threat: self.threat(),
            likely: suspected.map(|card| (card, self.likely_in(position, card))).collect(),
        }
    }
}
