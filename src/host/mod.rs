//! The referee of a game that is played here. It holds the true deal, does what the rule tables say,
//! and shows each seat only its share. It knows nothing of who sits in a seat.

mod action_names;
mod actions;
mod answers;
mod choices;
mod dealing;
mod forfeit;
mod layout;
mod looking;
mod moving;
#[cfg(any(test, feature = "research"))]
mod redealing;
mod rulebook;
mod seats;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use action_names::PlayAction;
pub use actions::{Action, Announcement, Stop};
pub use choices::Choice;
pub(crate) use dealing::seated;
pub use dealing::{Lineup, Opening};
pub use forfeit::Forfeit;
pub use layout::DealLayout;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
pub use rulebook::Rulebook;
pub use seats::Revision;

use crate::game::{
    Card, CardSet, Cells, Ending, Event, Holder, Log, Phase, Place, PlaceKind, RuleSet, Ruling,
    Setup, SlipRate, Status, Trust, TurnEffect, Verb,
};

/// A game with this many actions is a draw. It keeps every seat's log within the log's limit.
const MOST_ACTIONS: u64 = 8_000;

#[derive(Clone)]
pub struct Host {
    pub(crate) rulebook: Arc<Rulebook>,
    pub(crate) setup: Arc<Setup>,
    pub(crate) seed: u64,
    /// How often a player who could show a card passes.
    pub(crate) slip_rate: SlipRate,
    pub(crate) deal: Cells,
    pub(crate) pawns: Vec<Pawn>,
    /// The face-down cards, in the order that they were laid out.
    pub(crate) pile: Vec<Card>,
    /// With every shown card in it.
    pub(crate) recorded: Vec<RecordedEvent>,
    /// How many of those the whole table saw.
    pub(crate) public_events: usize,
    pub(crate) status: Status,
    pub(crate) phase: Phase,
    /// Steps thrown and not yet walked.
    pub(crate) thrown: usize,
    /// A suggestion that waits for somebody to choose a card.
    pub(crate) asking: Option<OpenSuggestion>,
    /// A player with one matching card shows it by a move too, so a pause tells nothing.
    pub(crate) shows_by_hand: bool,
    pub(crate) actions: u64,
    pub(crate) turns: u64,
    /// The turn in which some seat last saw anything new.
    pub(crate) last_news: u64,
}

#[derive(Clone, Copy)]
pub(crate) struct Pawn {
    /// `None` if the deck has no suspects.
    pub character: Option<Card>,
    /// `None` without a board.
    pub place: Option<Place>,
    /// A suggestion has called it to its room since its last turn.
    pub pulled: bool,
}

#[derive(Clone)]
pub(crate) struct RecordedEvent {
    pub event: Event,
    /// The only seat that sees it, if it is private.
    pub only: Option<Holder>,
}

#[derive(Clone)]
pub(crate) struct OpenSuggestion {
    pub cards: CardSet,
    /// The cards that those with a choice have chosen so far.
    pub chosen: CardSet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Waiting {
    Turn(Holder),
    /// `player` must choose which of the `matches` to show `to` the suggester.
    Show {
        player: Holder,
        to: Holder,
        matches: CardSet,
    },
    Over(Ending),
}

fn rng_at(seed: u64, moment: u64, purpose: u64) -> ChaCha8Rng {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    rng.set_stream(moment << 8 | purpose);
    rng
}

impl Host {
    pub fn rules(&self) -> &RuleSet {
        &self.rulebook.rules
    }

    pub fn status(&self) -> Status {
        self.status
    }

    fn in_turn(&self) -> Holder {
        self.status.in_turn()
    }
    pub fn rulebook(&self) -> &Rulebook {
        &self.rulebook
    }

    /// The set-up that everyone knows.
    pub fn setup(&self) -> &Arc<Setup> {
        &self.setup
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The truth. Never for a strategy's eyes.
    pub fn deal(&self) -> &Cells {
        &self.deal
    }

    /// It has no seat, and so is shown only what the whole table sees.
    pub fn onlooker(&self) -> Holder {
        self.setup.envelope()
    }

    pub fn character(&self, player: Holder) -> Option<Card> {
        self.pawns.get(player.index())?.character
    }

    pub fn place(&self, player: Holder) -> Option<Place> {
        self.pawns[player.index()].place
    }

    pub fn thrown(&self) -> usize {
        self.thrown
    }

    /// The cards of the suggestion that is being answered.
    pub fn open_suggestion(&self) -> CardSet {
        self.asking.iter().map(|asking| asking.cards).collect()
    }

    pub fn turns(&self) -> u64 {
        self.turns
    }

    /// The room that the player is in.
    pub fn room(&self, player: Holder) -> Option<Card> {
        let Place::At(stop) = self.place(player)? else { return None };
        self.rulebook.board.as_ref()?.card(stop)
    }

    /// The rooms that the player in turn may name in a suggestion.
    pub fn rooms_to_name(&self) -> CardSet {
        match self.rulebook.board {
            Some(_) => self.room(self.in_turn()).into_iter().collect(),
            None => self.setup.deck().rooms(),
        }
    }

    pub fn tries_left(&self, player: Holder) -> usize {
        self.status.tries_left(player)
    }

    /// The other players who take turns at all.
    pub fn rivals(&self, player: Holder) -> impl Iterator<Item = Holder> {
        self.status.active().without(player).iter()
    }

    /// Who must act, in turn or to show a card. `None` once the game is over.
    pub fn awaited(&self) -> Option<Holder> {
        match self.waiting() {
            Waiting::Turn(player) | Waiting::Show { player, .. } => Some(player),
            Waiting::Over(_) => None,
        }
    }

    pub fn waiting(&self) -> Waiting {
        if let Some(ending) = self.status.ending() {
            return Waiting::Over(ending);
        }
        match self.asking.as_ref().and_then(|asking| self.go_round(asking).err()) {
            Some((player, matches)) => Waiting::Show { player, to: self.in_turn(), matches },
            None => Waiting::Turn(self.in_turn()),
        }
    }

    /// Ends in a draw a game that cannot go on, or leads nowhere.
    pub(crate) fn abandon(&mut self) {
        self.actions = MOST_ACTIONS;
        self.update_status();
    }

    /// Tells the status what no event does.
    pub(crate) fn update_status(&mut self) {
        let may_end = self.allows(Verb::End);
        self.status.set_turn_ending(may_end && self.asking.is_none());
        if self.actions >= MOST_ACTIONS {
            self.status.draw();
        }
    }

    fn ruling(&self, verb: Verb) -> Ruling<'_> {
        self.rules().ruling(self.phase, self.ground_for(verb), verb)
    }

    fn ground_for(&self, verb: Verb) -> PlaceKind {
        match self.place(self.in_turn()) {
            // On a square one chooses the way after the throw, as on leaving a room.
            Some(Place::Square(_)) if verb == Verb::Roll => PlaceKind::Room,
            Some(Place::Hallway { .. } | Place::Square(_)) => PlaceKind::Hallway,
            Some(Place::At(_)) if self.room(self.in_turn()).is_none() => PlaceKind::Cellar,
            _ => PlaceKind::Room,
        }
    }

    /// What the verb would do for the player in turn.
    pub fn effect(&self, verb: Verb) -> TurnEffect {
        match self.ruling(verb).effect {
            TurnEffect::TakePassage if self.passage().is_none() => TurnEffect::Refuse,
            TurnEffect::Accuse if !self.rules().may_accuse_on(self.ground_for(verb)) => {
                TurnEffect::Refuse
            }
            effect => effect,
        }
    }

    /// Randomness for one purpose at this action, so that a resumed game goes on the same.
    pub(crate) fn rng(&self, purpose: u64) -> ChaCha8Rng {
        rng_at(self.seed, self.actions, purpose)
    }

    pub fn recorded_count(&self) -> usize {
        self.recorded.len()
    }

    /// The event at `index` as `seat` saw it, if it did.
    pub fn seen(&self, index: usize, seat: Holder) -> Option<Event> {
        let recorded = self
            .recorded
            .get(index)
            .filter(|recorded| recorded.only.is_none_or(|only| only == seat))?;
        let mut event = recorded.event.clone();
        match &mut event {
            Event::Suggest(suggestion) if suggestion.by != seat => {
                let others = suggestion.answers.shown_cards().filter(|(shower, _)| *shower != seat);
                others.for_each(|(_, card)| *card = None);
            }
            Event::Accuse { by, right, .. } if *by != seat => *right = None,
            _ => {}
        }
        Some(event)
    }

    /// All that `seat` saw of the events from `start` on.
    pub fn seen_since(&self, start: usize, seat: Holder) -> impl Iterator<Item = Event> {
        (start..self.recorded.len()).filter_map(move |index| self.seen(index, seat))
    }

    /// The game with every card laid open. Never for a strategy's eyes.
    pub fn true_log(&self) -> Log {
        let mut log = Log::empty(self.setup.clone());
        log.trust = Trust::recorded(self.slip_rate);
        let piles = self.setup.undealt().into_iter().chain([self.setup.envelope()]);
        let laid_open =
            piles.flat_map(|pile| self.deal[pile].iter().map(move |it| Event::reveal(pile, it)));
        let happened = self.recorded.iter().map(|recorded| recorded.event.clone());
        for event in happened.chain(laid_open) {
            log.push(event).expect("the host makes only valid events, and not too many");
        }
        log
    }

    /// The game so far as `seat` saw it.
    pub fn log(&self, seat: Holder) -> Log {
        let is_seated = seat != self.onlooker();
        let setup = if is_seated { Arc::new(self.setup.seen_by(seat)) } else { self.setup.clone() };
        let mut log = Log::empty(setup);
        log.trust = Trust::recorded(self.slip_rate);
        for event in self.seen_since(0, seat) {
            log.push(event).expect("the host makes only valid events, and not too many");
        }
        log
    }
}
