//! The advice as a whole, with its reasons.

use super::reach::{CheckedReach, PlacedPawn};
use super::{
    Accusation, Advisor, Grounds, Itinerary, ProofAdvice, Proposal, Reach, Rival, Route, Shortlist,
    Showing, askable, looks_left, may_peek,
};
use crate::audit::{Audit, AuditBudget};
use crate::error::InputError;
use crate::game::check::check_player;
use crate::game::{AccuseFrom, Card, CardSet, Holder, Looks};
use crate::replay::Position;

const SUGGESTIONS_GIVEN: usize = 5;

/// What to suggest, show and accuse. Unlike a mark, it rests on guesses about how people play.
///
/// ```
/// use clue::{Log, Reach};
///
/// let log = Log::read(r#"{"players": ["Ann", "Bob", "Cat"], "me": "Ann"}"#)?;
/// let advice = log.replay()?.advice(Reach::Rooms(log.typed_rooms("hall")?))?;
/// assert!(advice.suggestions().all(|cards| cards.contains(log.card("Hall").unwrap())));
/// assert_eq!(advice.accusation(), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Advice {
    pub(crate) position: Position,
    /// Only after `answering`.
    pub(crate) showing: Option<Showing>,
    /// Best first. None if no room is in reach, or the player may no longer act.
    pub(crate) suggestions: Vec<Recommendation>,
    /// The best of each room come first, in the order that the way ahead gives the rooms.
    pub(crate) is_by_route: bool,
    /// The rooms that the suggestions keep to, unless that is all for want of knowing.
    pub(crate) reach: Option<CardSet>,
    /// On a board, unless the player has said which rooms are open.
    pub(crate) route: Option<Route>,
    pub(crate) decision: Decision,
    pub(crate) shortlist: Shortlist,
    /// Of a proof that the player may accuse on.
    pub(crate) audit: Option<Audit>,
    pub(crate) course: ProofAdvice,
    pub(crate) rivals: Vec<Rival>,
    /// The likely chance that some rival wins before the next own turn.
    pub(crate) threat: f64,
    /// For each card that may be in the envelope, its likely chance to be.
    pub(crate) likely: Vec<(Card, f64)>,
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

impl Position {
    /// What the log's `me` should suggest within `reach`, and whether to accuse.
    pub fn advice(&self, reach: Reach) -> Result<Advice, InputError> {
        let log = &self.log;
        let me = log.setup.viewer()?;
        let footing = reach.footing(log, &self.status, me)?;
        let advisor = Advisor::of(log, me, self.checklist);
        let all_rooms = log.setup.deck().rooms();
        let anywhere = || Advice { reach: None, ..advisor.advice(self, all_rooms) };
        Ok(match footing {
            CheckedReach::Rooms(rooms) => advisor.advice(self, rooms),
            _ if !self.status.may_act(me) => advisor.advice(self, CardSet::EMPTY),
            CheckedReach::Placed(placed) => anywhere().routed(&advisor, placed),
            CheckedReach::Lost(lost) => {
                let advice = anywhere();
                let route = advice
                    .accusation_now()
                    .is_none()
                    .then(|| Route::Unknown(lost, advisor.best_rooms()));
                Advice { route, ..advice }
            }
        })
    }
}

impl Advice {
    /// Best first. None if no room is in reach, the player is out, or the game is over.
    pub fn suggestions(&self) -> impl Iterator<Item = CardSet> {
        self.suggestions.iter().map(|advised| advised.proposal.cards)
    }

    /// What to accuse, if now is the time. It may be a guess.
    pub fn accusation(&self) -> Option<CardSet> {
        self.accusation_now().map(|accusation| accusation.cards)
    }

    /// Whether there is an accusation, and it is proven.
    pub fn is_proven(&self) -> bool {
        self.accusation_now().is_some_and(|accusation| accusation.grounds == Grounds::Proven)
    }

    /// Adds which card to show `to` a player who has suggested `cards`.
    pub fn answering(self, to: Holder, cards: CardSet) -> Result<Self, InputError> {
        let Position { log, checklist, .. } = &self.position;
        check_player(&log.setup, to)?;
        Ok(Self { showing: Some(Showing::for_viewer(log, checklist, to, cards)?), ..self })
    }

    /// After [`Self::answering`]: the card, unless the player is not known to hold any of them.
    pub fn card_to_show(&self) -> Option<Card> {
        Some(self.showing?.show()?.card)
    }

    /// Kept to the rooms that the turn can end in.
    fn routed(self, advisor: &Advisor, placed: PlacedPawn) -> Self {
        let accusation = self.accusation_now().map(|accusation| accusation.cards);
        let itinerary = advisor.itinerary(placed, accusation);
        let best = advisor.suggestions_on(&itinerary).into_iter().take(SUGGESTIONS_GIVEN);
        let accuses_at_once =
            accusation.is_some() && itinerary.placed.thrown.is_none() && !itinerary.has_to_move();
        let is_wanted = !accuses_at_once
            || (!itinerary.is_errand && matches!(self.course, ProofAdvice::SuggestFirst(_)));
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
    pub(crate) fn likeliest_of(&self, cards: CardSet) -> Vec<(Card, f64)> {
        let mut likely = self.likely.clone();
        likely.retain(|&(card, _)| cards.contains(card));
        likely.sort_by(|a, b| b.1.total_cmp(&a.1));
        likely
    }

    /// The best suggestion, unless it is still open which room the turn ends in.
    pub(crate) fn suggestion_now(&self) -> Option<&Recommendation> {
        let is_settled = self
            .route
            .as_ref()
            .is_none_or(|route| route.itinerary().and_then(Itinerary::room).is_some());
        self.suggestions.first().filter(|_| is_settled)
    }

    pub(crate) fn accusation_now(&self) -> Option<Accusation> {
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
        let is_blank = self.posterior.rivals.is_empty() || self.log.suggestions().next().is_none();
        let likely = if is_blank { &position.odds.cells } else { &self.posterior.cells };
        let suspected = self.checklist.possible[envelope].iter();
        let proven = position.solution().filter(|_| position.status.may_act(self.me));
        let audit = proven.and_then(|_| Audit::of(&self.log, proven, AuditBudget::Full));
        let last_chance = self.last_chance(&position.status);
        let shortlist = self.shortlist(position, last_chance.is_some());
        Advice {
            position: position.clone(),
            showing: None,
            course: audit
                .as_ref()
                .map_or(ProofAdvice::Accuse, |audit| self.course(&position.status, audit)),
            audit,
            suggestions: best.map(|proposal| self.recommend(proposal)).collect(),
            reach: Some(rooms),
            route: None,
            is_by_route: false,
            decision: self.decision(position, &shortlist),
            shortlist,
            rivals: self.posterior.rivals.clone(),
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
