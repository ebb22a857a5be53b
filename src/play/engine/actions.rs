//! Carrying out what a player does.

use rand::RngExt;

use super::{Asking, Engine, Happening, Waiting};
use crate::error::{InputError, MoveFault, fail};
use crate::game::{Card, CardSet, Effect, Event, Holder, Phase, Place, Verb};

/// A purpose for the engine's randomness.
const DICE: u64 = 1;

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

/// What came of an action. All of it is public but for events, which go through `Engine::seen`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    /// From the rule table, to the player who acted.
    Said(String),
    Threw(Holder, usize),
    Walked(Holder, Place),
    TookPassage(Holder, Stop),
    Pulled(Holder, Stop),
    /// An index into the history.
    Event(usize),
}

impl Engine {
    /// Acts for whoever the game is waiting for. A refused action changes nothing.
    pub fn apply(&mut self, action: Action) -> Result<Vec<News>, InputError> {
        let mut news = Vec::new();
        match (self.waiting(), action) {
            (Waiting::Over(_), _) => return fail(MoveFault::GameIsOver),
            (Waiting::Show { matches, .. }, Action::Show(card)) if matches.contains(card) => {
                self.asking.iter_mut().for_each(|asking| asking.chosen |= card.alone());
            }
            (Waiting::Show { matches, .. }, _) => {
                return fail(MoveFault::MustShow(self.setup.edition().keys_of(matches)));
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
            (Effect::TakePassage, Effect::Refuse) => fail(MoveFault::NoPassage),
            (_, Effect::Refuse) => fail(MoveFault::Refused(ruling.says.map(str::to_owned))),
            _ => Ok(()),
        }
    }

    fn take_turn(&mut self, action: Action, news: &mut Vec<News>) -> Result<(), InputError> {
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
        let ruling = rules.ruling(self.phase, self.ground(), verb);
        news.extend(ruling.says.map(|text| News::Said(text.to_owned())));
        match (ruling.effect, action) {
            (Effect::Nothing | Effect::EndTurn, _) => {}
            (Effect::Throw, _) => self.throw(news),
            (Effect::Walk | Effect::ThrowAndWalk, _) => {
                let (to, steps) = self.route(action)?;
                if ruling.effect == Effect::ThrowAndWalk {
                    self.throw(news);
                }
                let place = match steps.saturating_sub(std::mem::take(&mut self.thrown)) {
                    0 => Place::At(to),
                    steps_left => Place::Hallway { to, steps_left },
                };
                self.pawns[player.index()].place = Some(place);
                news.push(News::Walked(player, place));
            }
            (Effect::TakePassage, _) => {
                let to = self.passage().expect("refused above where there is none");
                self.pawns[player.index()].place = Some(Place::At(to));
                news.push(News::TookPassage(player, Stop(to)));
            }
            (Effect::Suggest, Action::Suggest(cards)) => self.suggest(cards, news)?,
            (Effect::Accuse, Action::Accuse(cards)) => self.accuse(cards, news)?,
            _ => return fail(MoveFault::TableAsksTheImpossible),
        }
        self.phase = ruling.next_phase;
        if ruling.effect == Effect::EndTurn {
            self.status.pass_turn();
        }
        if ruling.effect == Effect::EndTurn || !self.status.may_act(player) {
            self.begin_turn();
        } else if rules.solo && self.phase == Phase::Start {
            self.turns += 1;
        }
        Ok(())
    }

    fn throw(&mut self, news: &mut Vec<News>) {
        let mut rng = self.rng(DICE);
        self.thrown = (0..self.rules().dice).map(|_| usize::from(rng.random_range(1..=6u8))).sum();
        news.push(News::Threw(self.in_turn(), self.thrown));
    }

    /// Where the player is bound, and the steps that are left to get there.
    fn route(&self, action: Action) -> Result<(usize, usize), InputError> {
        match (&self.rulebook.board, self.place(self.in_turn()), action) {
            (_, Some(Place::Hallway { to, steps_left }), _) => Ok((to, steps_left)),
            (Some(board), Some(Place::At(from)), Action::Go(Stop(to))) => {
                let exit = board.exits(from).find(|&(exit, _)| exit == to);
                exit.map_or_else(|| fail(MoveFault::NoWayFrom(board.name(from))), Ok)
            }
            _ => fail(MoveFault::NowhereToWalk),
        }
    }

    fn suggest(&mut self, cards: CardSet, news: &mut Vec<News>) -> Result<(), InputError> {
        self.setup.edition().check_one_of_each(cards)?;
        if !cards.meets(self.rooms_to_name()) {
            return fail(MoveFault::WrongRoom);
        }
        if let Some(Place::At(here)) =
            self.place(self.in_turn()).filter(|_| self.rules().pulls_suspect)
        {
            for (player, pawn) in self.setup.players().iter().zip(&mut self.pawns) {
                let is_named = pawn.character.is_some_and(|suspect| cards.contains(suspect));
                if is_named && pawn.place != Some(Place::At(here)) {
                    (pawn.place, pawn.pulled) = (Some(Place::At(here)), true);
                    news.push(News::Pulled(player, Stop(here)));
                }
            }
        }
        self.asking = Some(Asking { cards, chosen: CardSet::EMPTY });
        Ok(())
    }

    fn accuse(&mut self, cards: CardSet, news: &mut Vec<News>) -> Result<(), InputError> {
        self.setup.edition().check_one_of_each(cards)?;
        let right = cards & self.deal[self.setup.envelope()];
        let feedback = self.rules().feedback_by_card.then_some(right);
        self.record(
            Event::Accuse { by: self.in_turn(), cards, correct: right == cards, right: feedback },
            None,
            news,
        );
        Ok(())
    }

    pub(super) fn record(&mut self, event: Event, only: Option<Holder>, news: &mut Vec<News>) {
        news.push(News::Event(self.history.len()));
        self.status.note(&event);
        self.history.push(Happening { event, only });
    }

    fn begin_turn(&mut self) {
        let seat = self.in_turn().index();
        let pulled = std::mem::take(&mut self.pawns[seat].pulled);
        self.phase = if pulled { Phase::Pulled } else { Phase::Start };
        self.thrown = 0;
        self.turns += 1;
    }
}
