//! Carrying out what a player does.

use super::{Forfeit, Host, OpenSuggestion, RecordedEvent, Waiting};
use crate::error::{InputError, MoveFault, fail};
use crate::game::{AccuseFrom, Card, CardSet, Event, Holder, Phase, TurnEffect, Verb, Walk};

/// A place on the board that can be walked to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stop(pub(crate) usize);

/// What a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Rolls the dice.
    Roll,
    /// Sets out for a stop of the board.
    Go(Stop),
    /// Takes the secret passage.
    Passage,
    /// Suggests one card of each category.
    Suggest(CardSet),
    /// Accuses with one card of each category.
    Accuse(CardSet),
    /// Ends the turn.
    End,
    /// Answers a suggestion.
    Show(Card),
}

/// What came of an action. All of it is public but for events, which go through `Host::seen`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Announcement {
    /// From the rule table, to the player who acted.
    Said(String),
    /// What each die shows.
    Threw(Holder, Vec<u8>),
    Walked(Holder, Walk),
    /// Other pawns leave no way out.
    BoxedIn(Holder),
    TookPassage(Holder, Stop),
    Pulled(Holder, Stop),
    /// A player who is out has moved into the room whose door they blocked.
    LeftDoorway(Holder, Stop),
    Forfeited(Holder, Forfeit),
    /// An index into the recorded events.
    Event(usize),
}

impl Host {
    /// Acts for whoever the game is waiting for. A refused action changes nothing.
    pub(super) fn apply(&mut self, action: Action) -> Result<Vec<Announcement>, InputError> {
        let mut announced = Vec::new();
        match (self.waiting(), action) {
            (Waiting::Over(_), _) => return fail(MoveFault::GameIsOver),
            (Waiting::Show { matches, .. }, Action::Show(card)) if matches.contains(card) => {
                self.asking.iter_mut().for_each(|asking| asking.chosen |= card.alone());
            }
            (Waiting::Show { matches, .. }, _) => {
                return fail(MoveFault::MustShow(self.setup.deck().keys_of(matches)));
            }
            (Waiting::Turn(_), action) => self.take_turn(action, &mut announced)?,
        }
        self.collect_answers(&mut announced);
        self.actions += 1;
        self.update_status();
        Ok(announced)
    }

    /// Fails with the table's reason if it refuses the verb now.
    pub fn check(&self, verb: Verb) -> Result<(), InputError> {
        let ruling = self.ruling(verb);
        match (ruling.effect, self.effect(verb)) {
            (TurnEffect::TakePassage, TurnEffect::Refuse) => fail(MoveFault::NoPassage),
            (TurnEffect::Accuse, TurnEffect::Refuse) => fail(self.accusing_elsewhere()),
            (_, TurnEffect::Refuse) => fail(MoveFault::Refused(ruling.says.map(str::to_owned))),
            _ => Ok(()),
        }
    }

    fn accusing_elsewhere(&self) -> MoveFault {
        let centre = self.rulebook.board.as_ref().and_then(|board| board.centre());
        match centre.filter(|_| self.rules().accuse_from() == AccuseFrom::Centre) {
            Some(stop) => MoveFault::AccuseInCentre(self.stop_name(Stop(stop))),
            None => MoveFault::AccuseInARoom,
        }
    }

    fn take_turn(
        &mut self,
        action: Action,
        announced: &mut Vec<Announcement>,
    ) -> Result<(), InputError> {
        let verb = match action {
            Action::Roll => Verb::Roll,
            Action::Go(_) => Verb::Go,
            Action::Passage => Verb::Passage,
            Action::Suggest(_) => Verb::Suggest,
            Action::Accuse(_) => Verb::Accuse,
            Action::End => Verb::End,
            Action::Show(_) => return fail(MoveFault::NobodyAsked),
        };
        self.check(verb)?;
        let rules = self.rulebook.rules.clone();
        let player = self.in_turn();
        let ruling = rules.ruling(self.phase, self.ground_for(verb), verb);
        announced.extend(ruling.says.map(|text| Announcement::Said(text.to_owned())));
        match (ruling.effect, action) {
            (TurnEffect::Nothing | TurnEffect::EndTurn, _) => {}
            (TurnEffect::Throw, _) => self.throw(announced),
            (TurnEffect::Walk | TurnEffect::ThrowAndWalk, _) => {
                let leg = self.leg_of(action)?;
                if ruling.effect == TurnEffect::ThrowAndWalk {
                    self.throw(announced);
                }
                self.walk(leg, announced);
            }
            (TurnEffect::TakePassage, _) => self.take_passage(announced),
            (TurnEffect::Suggest, Action::Suggest(cards)) => self.suggest(cards, announced)?,
            (TurnEffect::Accuse, Action::Accuse(cards)) => self.accuse(cards, announced)?,
            _ => return fail(MoveFault::TableAsksTheImpossible),
        }
        self.phase = ruling.next_phase;
        if self.phase == Phase::Choosing && self.is_boxed_in() {
            // As after a suggestion, all that is left is to accuse or not.
            self.phase = Phase::Suggested;
            announced.push(Announcement::BoxedIn(player));
            self.record_place(announced);
        }
        if ruling.effect == TurnEffect::EndTurn {
            self.status.pass_turn();
        }
        if ruling.effect == TurnEffect::EndTurn || !self.status.may_act(player) {
            self.begin_turn();
        } else if rules.solo && self.phase == Phase::Start {
            self.turns += 1;
        }
        Ok(())
    }

    fn suggest(
        &mut self,
        cards: CardSet,
        announced: &mut Vec<Announcement>,
    ) -> Result<(), InputError> {
        self.setup.deck().check_one_of_each(cards)?;
        if !cards.meets(self.rooms_to_name()) {
            return fail(MoveFault::WrongRoom);
        }
        if self.rules().pulls_suspect() {
            self.call(cards, announced);
        }
        self.asking = Some(OpenSuggestion { cards, chosen: CardSet::EMPTY });
        Ok(())
    }

    fn accuse(
        &mut self,
        cards: CardSet,
        announced: &mut Vec<Announcement>,
    ) -> Result<(), InputError> {
        self.setup.deck().check_one_of_each(cards)?;
        if self.phase == Phase::Moved && self.room(self.in_turn()).is_some() {
            self.record_place(announced);
        }
        let right = cards & self.deal[self.setup.envelope()];
        let feedback = self.rules().feedback_by_card.then_some(right);
        self.record(
            Event::Accuse { by: self.in_turn(), cards, correct: right == cards, right: feedback },
            None,
            announced,
        );
        self.clear_doorways(announced);
        Ok(())
    }

    /// Takes a player out of the game between two actions. They still answer.
    pub(crate) fn put_out(&mut self, player: Holder) -> Vec<Announcement> {
        let mut announced = Vec::new();
        let was_in_turn = player == self.in_turn();
        self.record(Event::Out { player }, None, &mut announced);
        self.clear_doorways(&mut announced);
        if was_in_turn {
            self.begin_turn();
        }
        self.update_status();
        announced
    }

    pub(crate) fn record(
        &mut self,
        event: Event,
        only: Option<Holder>,
        announced: &mut Vec<Announcement>,
    ) {
        announced.push(Announcement::Event(self.recorded.len()));
        self.status.note(&event);
        self.public_events += usize::from(only.is_none());
        self.recorded.push(RecordedEvent { event, only });
    }

    fn begin_turn(&mut self) {
        let seat = self.in_turn().index();
        let pulled = std::mem::take(&mut self.pawns[seat].pulled);
        self.phase = if self.rules().may_stay(pulled) { Phase::Pulled } else { Phase::Start };
        self.thrown = 0;
        self.turns += 1;
    }
}
