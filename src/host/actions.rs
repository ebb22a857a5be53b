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
    /// An index into the history.
    Event(usize),
}

impl Host {
    /// Acts for whoever the game is waiting for. A refused action changes nothing.
    pub(super) fn apply(&mut self, action: Action) -> Result<Vec<Announcement>, InputError> {
        let mut news = Vec::new();
        match (self.waiting(), action) {
            (Waiting::Over(_), _) => return fail(MoveFault::GameIsOver),
            (Waiting::Show { matches, .. }, Action::Show(card)) if matches.contains(card) => {
                self.asking.iter_mut().for_each(|asking| asking.chosen |= card.alone());
            }
            (Waiting::Show { matches, .. }, _) => {
                return fail(MoveFault::MustShow(self.setup.deck().keys_of(matches)));
            }
            (Waiting::Turn(_), action) => self.take_turn(action, &mut news)?,
        }
        self.collect_answers(&mut news);
        self.actions += 1;
        self.update_status();
        Ok(news)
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
        news: &mut Vec<Announcement>,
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
        news.extend(ruling.says.map(|text| Announcement::Said(text.to_owned())));
        match (ruling.effect, action) {
            (TurnEffect::Nothing | TurnEffect::EndTurn, _) => {}
            (TurnEffect::Throw, _) => self.throw(news),
            (TurnEffect::Walk | TurnEffect::ThrowAndWalk, _) => {
                let leg = self.leg_of(action)?;
                if ruling.effect == TurnEffect::ThrowAndWalk {
                    self.throw(news);
                }
                self.walk(leg, news);
            }
            (TurnEffect::TakePassage, _) => self.take_passage(news),
            (TurnEffect::Suggest, Action::Suggest(cards)) => self.suggest(cards, news)?,
            (TurnEffect::Accuse, Action::Accuse(cards)) => self.accuse(cards, news)?,
            _ => return fail(MoveFault::TableAsksTheImpossible),
        }
        self.phase = ruling.next_phase;
        if self.phase == Phase::Choosing && self.is_boxed_in() {
            // As after a suggestion, all that is left is to accuse or not.
            self.phase = Phase::Suggested;
            news.push(Announcement::BoxedIn(player));
            self.record_place(news);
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

    fn suggest(&mut self, cards: CardSet, news: &mut Vec<Announcement>) -> Result<(), InputError> {
        self.setup.deck().check_one_of_each(cards)?;
        if !cards.meets(self.rooms_to_name()) {
            return fail(MoveFault::WrongRoom);
        }
        if self.rules().pulls_suspect() {
            self.call(cards, news);
        }
        self.asking = Some(OpenSuggestion { cards, chosen: CardSet::EMPTY });
        Ok(())
    }

    fn accuse(&mut self, cards: CardSet, news: &mut Vec<Announcement>) -> Result<(), InputError> {
        self.setup.deck().check_one_of_each(cards)?;
        if self.phase == Phase::Moved && self.room(self.in_turn()).is_some() {
            self.record_place(news);
        }
        let right = cards & self.deal[self.setup.envelope()];
        let feedback = self.rules().feedback_by_card.then_some(right);
        self.record(
            Event::Accuse { by: self.in_turn(), cards, correct: right == cards, right: feedback },
            None,
            news,
        );
        self.clear_doorways(news);
        Ok(())
    }

    /// Takes a player out of the game between two actions. They still answer.
    pub(crate) fn put_out(&mut self, player: Holder) -> Vec<Announcement> {
        let mut news = Vec::new();
        let was_in_turn = player == self.in_turn();
        self.record(Event::Out { player }, None, &mut news);
        self.clear_doorways(&mut news);
        if was_in_turn {
            self.begin_turn();
        }
        self.update_status();
        news
    }

    pub(crate) fn record(
        &mut self,
        event: Event,
        only: Option<Holder>,
        news: &mut Vec<Announcement>,
    ) {
        news.push(Announcement::Event(self.history.len()));
        self.status.note(&event);
        self.public_events += usize::from(only.is_none());
        self.history.push(RecordedEvent { event, only });
    }

    fn begin_turn(&mut self) {
        let seat = self.in_turn().index();
        let pulled = std::mem::take(&mut self.pawns[seat].pulled);
        self.phase = if self.rules().may_stay(pulled) { Phase::Pulled } else { Phase::Start };
        self.thrown = 0;
        self.turns += 1;
    }
}
