//! The advice as a whole: the recommendation, and all that it rests on.

use super::{
    Accusation, Grounds, Hunch, Proposal, Reason, Recommendation, Rival, Route, Shortlist, Showing,
    TurnPlan,
};
use crate::audit::Audit;
use crate::error::InputError;
use crate::game::check::check_player;
use crate::game::{Board, Card, CardSet, Category, Holder, Looks, Status};
use crate::ranking::sort_by_merit;
use crate::replay::Position;

/// What to do now, and why. Unlike a mark, it rests on guesses about how people play.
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
    pub(crate) has_details: bool,
    /// `None` if the player is out, or the game is over.
    pub(crate) recommendation: Option<Recommendation>,
    pub(crate) timing: Timing,
    /// For the next suggestion that the player makes, best first.
    pub(crate) suggestions: Vec<(Proposal, Reason)>,
    /// The rooms that the suggestions keep to, unless that is all for want of knowing.
    pub(crate) reach: Option<CardSet>,
    /// On a board, unless the player has said which rooms are open.
    pub(crate) route: Option<Route>,
    /// The room that the pawn moves from.
    pub(crate) starts_in: Option<usize>,
    /// The guess to make if the turn turns out to have no suggestion.
    pub(crate) fallback: Option<Accusation>,
    /// The strongest reason for an advised guess.
    pub(crate) hunch: Option<Hunch>,
    /// How the face-down cards are seen, if nothing else can tell more.
    pub(crate) only_looks: Option<Looks>,
    pub(crate) shortlist: Shortlist,
    /// Of a proof that the player may accuse on.
    pub(crate) audit: Option<Audit>,
    pub(crate) rivals: Vec<Rival>,
    /// The likely chance that some rival wins within a round.
    pub(crate) threat: f64,
    /// For each card that may be in the envelope, its likely chance to be.
    pub(crate) likely: Vec<(Card, f64)>,
}

/// When the player's turn is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    Now,
    /// All that is left of it is to accuse or not.
    Ending,
    Later,
}

impl Timing {
    pub fn of(status: &Status, me: Holder) -> Self {
        let was_just_skipped =
            status.idle.contains(me) && status.player_after(me) == status.in_turn();
        if status.is_ending_turn(me) || was_just_skipped {
            Self::Ending
        } else if status.next_to_suggest() == me {
            Self::Now
        } else {
            Self::Later
        }
    }
}

impl Advice {
    /// Best first. None if no room is in reach, the player is out, or the game is over.
    pub fn suggestions(&self) -> impl Iterator<Item = CardSet> {
        self.suggestions.iter().map(|(proposal, _)| proposal.cards)
    }

    /// What to accuse, if now is the time. It may be a guess.
    pub fn accusation(&self) -> Option<CardSet> {
        self.accusation_now().map(|accusation| accusation.cards)
    }

    /// Whether there is an accusation, and it is proven.
    pub fn is_proven(&self) -> bool {
        self.accusation_now().is_some_and(|accusation| accusation.grounds == Grounds::Proven)
    }

    /// The likely chance of winning the game by following the advice. `None` without rivals.
    pub fn chance_of_winning(&self) -> Option<f64> {
        self.best()?.wins
    }

    /// Adds the other choices and the figures to the text.
    pub fn with_details(self) -> Self {
        Self { has_details: true, ..self }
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
}

impl Advice {
    pub(crate) fn best(&self) -> Option<&TurnPlan> {
        self.recommendation.as_ref().map(|recommendation| &recommendation.best)
    }

    pub(crate) fn accusation_now(&self) -> Option<Accusation> {
        self.best()?.accusation()
    }

    /// Those of `cards` that may be in the envelope, likeliest first, each with its likely chance.
    pub(crate) fn likeliest_of(&self, cards: CardSet) -> Vec<(Card, f64)> {
        let mut likely = self.likely.clone();
        likely.retain(|&(card, _)| cards.contains(card));
        sort_by_merit(&mut likely, |it| it.1);
        likely
    }

    /// The board that the pawn's moves are on.
    pub(crate) fn board(&self) -> Option<&Board> {
        let itinerary = self.route.as_ref().and_then(Route::itinerary);
        itinerary.map(|it| it.placed.board()).or(self.position.setup().rules().charted())
    }

    /// The share of the deals in which an advised accusation is right.
    pub(crate) fn exact_chance(&self, accusation: Accusation) -> f64 {
        let listed = self.shortlist.candidates.iter().find(|it| it.cards == accusation.cards);
        listed.map_or(accusation.likely, |candidate| candidate.exact)
    }

    /// The chance that the best guesses win, where each is answered card by card.
    pub(crate) fn chance_with_all_tries(&self) -> Option<f64> {
        let Position { status, checklist, .. } = &self.position;
        let setup = self.position.setup();
        let tries = status.tries_left(setup.me()?) as f64;
        // Each try tests one new card of every category, and the categories are independent.
        let finds = |category: &Category| {
            (tries / (category.cards & checklist.possible[setup.envelope()]).len() as f64).min(1.0)
        };
        setup.rules().feedback_by_card.then(|| setup.deck().categories.iter().map(finds).product())
    }

    /// Whether a suggestion of the proven cards is still to come, and worth making as a test.
    pub(crate) fn may_test_by_suggesting(&self) -> bool {
        self.timing != Timing::Ending && self.audit.as_ref().is_some_and(Audit::is_shaky)
    }
}
