//! The advice as a whole, with its reasons.

use super::reach::{Footing, Placed};
use super::{
    Accusation, Advisor, Course, Itinerary, Proposal, Reach, Rival, Route, Shortlist, askable,
    looks_left, may_peek,
};
use crate::audit::{Audit, Effort};
use crate::error::InputError;
use crate::game::{AccuseFrom, Card, CardSet, Log, Looks};
use crate::replay::Position;

const SUGGESTIONS_GIVEN: usize = 5;

#[derive(Clone, Debug)]
pub struct Advice {
    /// Best first. None if no room is in reach, or the player may no longer act.
    pub suggestions: Vec<Recommendation>,
    /// The best of each room come first, in the order that the way ahead gives the rooms.
    pub is_by_route: bool,
    /// The rooms that the suggestions keep to, unless that is all for want of knowing.
    pub reach: Option<CardSet>,
    /// On a board, unless the player has said which rooms are open.
    pub route: Option<Route>,
    pub decision: Decision,
    pub shortlist: Shortlist,
    /// Of a proof that the player may accuse on.
    pub audit: Option<Audit>,
    pub course: Course,
    pub rivals: Vec<Rival>,
    /// The likely chance that some rival wins before the next own turn.
    pub threat: f64,
    /// For each card that may be in the envelope, its likely chance to be.
    pub likely: Vec<(Card, f64)>,
}

#[derive(Clone, Copy, Debug)]
pub struct Recommendation {
    pub proposal: Proposal,
    pub reason: Reason,
}

/// Why a suggestion is worth making.
#[derive(Clone, Copy, Debug)]
pub enum Reason {
    /// Going unrefuted earns a look at a face-down card.
    EarnsALook,
    NothingToTest,
    Tests {
        /// Suspected cards that a rival might show.
        tested: CardSet,
        /// Cards that no rival can show.
        safe: CardSet,
        safe_are_own: bool,
        /// Cards that a rival might show, though they are ruled out.
        wasted: CardSet,
    },
}

/// Whether to accuse.
#[derive(Clone, Copy, Debug)]
pub enum Decision {
    /// The player is out, or the game is over.
    Barred,
    /// With the best guess and its likely chance, if one stands out.
    Wait(Option<(CardSet, f64)>),
    /// The turn's suggestion comes first, but without one this guess beats waiting.
    Unless { accusation: Accusation, exact: f64 },
    /// No answer can tell more, but the face-down cards can, which are seen in this way.
    LookFirst(Looks),
    /// `exact` is the share of the deals in which it is right.
    Accuse { accusation: Accusation, exact: f64 },
}

impl Advice {
    /// For the log's viewer. `position` is that of the whole log.
    pub fn of(log: &Log, position: &Position, reach: Reach) -> Result<Self, InputError> {
        let me = log.setup.viewer()?;
        let footing = reach.footing(log, &position.status, me)?;
        let advisor = Advisor::of(log, me, position.checklist);
        let all_rooms = log.setup.deck().rooms();
        let anywhere = || Self { reach: None, ..advisor.advice(position, all_rooms) };
        Ok(match footing {
            Footing::Rooms(rooms) => advisor.advice(position, rooms),
            _ if !position.status.may_act(me) => advisor.advice(position, CardSet::EMPTY),
            Footing::Placed(placed) => anywhere().routed(&advisor, placed),
            Footing::Lost(lost) => {
                let advice = anywhere();
                let route = advice
                    .accusation_now()
                    .is_none()
                    .then(|| Route::Unknown(lost, advisor.best_rooms()));
                Self { route, ..advice }
            }
        })
    }

    /// Kept to the rooms that the turn can end in.
    fn routed(self, advisor: &Advisor, placed: Placed) -> Self {
        let accusation = self.accusation_now().map(|accusation| accusation.cards);
        let itinerary = advisor.itinerary(placed, accusation);
        let best = advisor.suggestions_on(&itinerary).into_iter().take(SUGGESTIONS_GIVEN);
        let accuses_at_once =
            accusation.is_some() && itinerary.placed.thrown.is_none() && !itinerary.has_to_move();
        let is_wanted = !accuses_at_once
            || (!itinerary.is_errand && matches!(self.course, Course::SuggestFirst(_)));
        let is_wanted = is_wanted && itinerary.has_a_goal();
        let is_without_room = itinerary.placed.thrown.is_some() && itinerary.room().is_none();
        let may_accuse_there = itinerary.placed.rules.accuse_from() == AccuseFrom::Anywhere;
        Self {
            decision: match self.decision {
                Decision::Unless { accusation, exact } if is_without_room && may_accuse_there => {
                    Decision::Accuse { accusation, exact }
                }
                decision => decision,
            },
            suggestions: best.map(|proposal| advisor.recommend(proposal)).collect(),
            reach: Some(itinerary.placed.board().rooms(itinerary.reach.iter().copied())),
            is_by_route: true,
            route: is_wanted.then(|| Route::Planned(itinerary.into())),
            ..self
        }
    }

    /// Those of `cards` that may be in the envelope, likeliest first, each with its likely chance.
    pub fn likeliest_of(&self, cards: CardSet) -> Vec<(Card, f64)> {
        let mut likely = self.likely.clone();
        likely.retain(|&(card, _)| cards.contains(card));
        likely.sort_by(|a, b| b.1.total_cmp(&a.1));
        likely
    }

    /// The best suggestion, unless it is still open which room the turn ends in.
    pub fn suggestion_now(&self) -> Option<&Recommendation> {
        let is_settled = self
            .route
            .as_ref()
            .is_none_or(|route| route.itinerary().and_then(Itinerary::room).is_some());
        self.suggestions.first().filter(|_| is_settled)
    }

    pub fn accusation_now(&self) -> Option<Accusation> {
        match self.decision {
            Decision::Accuse { accusation, .. } => Some(accusation),
            Decision::Barred
            | Decision::Wait(_)
            | Decision::Unless { .. }
            | Decision::LookFirst(_) => None,
        }
    }
}

impl Advisor {
    /// `position` is that of the advisor's log.
    pub fn advice(&self, position: &Position, rooms: CardSet) -> Advice {
        let envelope = self.log.setup.envelope();
        let proposals = match position.status.may_act(self.me) {
            true => self.suggestions(rooms),
            false => Vec::new(),
        };
        let best = proposals.into_iter().take(SUGGESTIONS_GIVEN);
        // With no behaviour to read, the samples would only add noise to the exact odds.
        let is_blank = self.reading.rivals.is_empty() || self.log.suggestions().next().is_none();
        let likely = if is_blank { &position.odds.cells } else { &self.reading.cells };
        let suspected = self.checklist.possible[envelope].iter();
        let proven = position.solution().filter(|_| position.status.may_act(self.me));
        let audit = proven.and_then(|_| Audit::of(&self.log, proven, Effort::Full));
        let last_chance = self.last_chance(&position.status);
        let shortlist = self.shortlist(position, last_chance.is_some());
        Advice {
            course: audit
                .as_ref()
                .map_or(Course::Accuse, |audit| self.course(&position.status, audit)),
            audit,
            suggestions: best.map(|proposal| self.recommend(proposal)).collect(),
            reach: Some(rooms),
            route: None,
            is_by_route: false,
            decision: self.decision(position, &shortlist),
            shortlist,
            rivals: self.reading.rivals.clone(),
            threat: self.threat(),
            likely: suspected.map(|card| (card, likely[(envelope, card)])).collect(),
        }
    }

    pub fn recommend(&self, proposal: Proposal) -> Recommendation {
        let setup = &self.log.setup;
        let checklist = &self.checklist;
        let tested = proposal.cards & askable(setup, self.me, checklist);
        let with_rivals: CardSet =
            setup.after(self.me).map(|rival| checklist.possible[rival]).collect();
        let safe = proposal.cards - with_rivals;
        let reason = match tested.is_empty() {
            true if may_peek(setup, checklist) => Reason::EarnsALook,
            true => Reason::NothingToTest,
            false => Reason::Tests {
                tested,
                safe,
                safe_are_own: safe.is_within(checklist.held(self.me)),
                wasted: match setup.rules().written_cards_match {
                    true => proposal.cards - safe - tested,
                    false => CardSet::EMPTY,
                },
            },
        };
        Recommendation { proposal, reason }
    }

    fn decision(&self, position: &Position, shortlist: &Shortlist) -> Decision {
        let setup = &self.log.setup;
        let status = &position.status;
        let best = shortlist.candidates.first();
        match self.last_chance(status) {
            _ if !status.may_act(self.me) => Decision::Barred,
            Some(accusation) => {
                let exact = best.map_or(accusation.likely, |best| best.exact);
                match self.accusation(status) {
                    Some(_) => Decision::Accuse { accusation, exact },
                    None => Decision::Unless { accusation, exact },
                }
            }
            None if askable(setup, self.me, &self.checklist).is_empty() => {
                Decision::LookFirst(looks_left(setup, &self.checklist))
            }
            None => Decision::Wait(best.map(|best| (best.cards, best.likely))),
        }
    }
}
