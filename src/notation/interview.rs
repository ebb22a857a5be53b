//! The questions that start a new log.

use std::sync::Arc;

use super::{names, setup};
use crate::error::{InputError, LineFault, OrFail, fail};
use crate::game::{Deck, Event, Hands, Holder, Log, RuleSet, RuleTables, Setup, SetupSpec};
use crate::text::say::typed;

/// The open question, with what the earlier answers have settled.
#[derive(Clone, Debug)]
pub enum OpenQuestion {
    Deck,
    Players(Arc<Deck>),
    Viewer(Arc<Setup>),
    Rules(Arc<Setup>),
    SpareCards(Arc<Setup>),
    HandSizes(Arc<Setup>),
    Hand(Arc<Setup>, Holder),
    /// The log is whole without the answer.
    Pawns(Arc<Log>),
    Nothing(Arc<Log>),
}

pub enum InterviewInput {
    Answer,
    Back,
    Quit,
}

/// The questions that start a new log, answered line by line.
#[derive(Clone)]
pub struct Interview {
    tables: RuleTables,
    open: OpenQuestion,
    /// The questions that were answered, to go back to.
    earlier: Vec<OpenQuestion>,
}

impl Interview {
    pub(crate) fn under(tables: RuleTables) -> Self {
        Self { tables, open: OpenQuestion::Deck, earlier: Vec::new() }
    }

    pub(crate) fn open(&self) -> &OpenQuestion {
        &self.open
    }

    pub(crate) fn hear(&mut self, line: &str) -> Result<InterviewInput, InputError> {
        match typed::in_english(line).as_str() {
            "quit" | "exit" => Ok(InterviewInput::Quit),
            "back" | "undo" => {
                self.open = self.earlier.pop().unwrap_or(OpenQuestion::Deck);
                Ok(InterviewInput::Back)
            }
            _ => {
                let next = self.after(line)?;
                self.earlier.push(std::mem::replace(&mut self.open, next));
                Ok(InterviewInput::Answer)
            }
        }
    }

    /// Whether the line is a valid answer to the open question, or goes back.
    pub(crate) fn is_answer(&self, line: &str) -> bool {
        matches!(self.clone().hear(line), Ok(InterviewInput::Answer | InterviewInput::Back))
    }

    /// The names that the answer may have, for completion.
    pub(crate) fn names(&self) -> Vec<String> {
        match &self.open {
            OpenQuestion::Deck => Deck::built_in_names().all().to_vec(),
            OpenQuestion::Players(deck) => deck.names().all().to_vec(),
            OpenQuestion::Viewer(setup) => setup.names().all().to_vec(),
            OpenQuestion::Rules(_) => self.tables.names().all().to_vec(),
            OpenQuestion::SpareCards(setup) | OpenQuestion::Hand(setup, _) => {
                setup.deck().names().all().to_vec()
            }
            OpenQuestion::Pawns(log) => log.setup.deck().keys_of(log.setup.deck().suspects()),
            OpenQuestion::HandSizes(_) | OpenQuestion::Nothing(_) => Vec::new(),
        }
    }

    fn after(&self, line: &str) -> Result<OpenQuestion, InputError> {
        Ok(match &self.open {
            OpenQuestion::Deck => OpenQuestion::Players(deck(line)?),
            OpenQuestion::Players(deck) => OpenQuestion::Viewer(self.seated(deck, line)?),
            OpenQuestion::Viewer(old) => OpenQuestion::Rules(amended(old, line, setup::viewer)?),
            OpenQuestion::Rules(old) => {
                OpenQuestion::SpareCards(with_pile(amended(old, line, setup::rules)?))
            }
            OpenQuestion::SpareCards(old) => {
                after_spare_cards(amended(old, line, setup::spare_cards)?)
            }
            OpenQuestion::HandSizes(old) => after_sizes(amended(old, line, setup::hand_sizes)?),
            OpenQuestion::Hand(setup, me) => after_hand(with_hand(setup, *me, line)?),
            OpenQuestion::Pawns(log) => OpenQuestion::Nothing(Arc::new(with_pawns(log, line)?)),
            OpenQuestion::Nothing(_) => self.open.clone(),
        })
    }

    fn seated(&self, deck: &Arc<Deck>, line: &str) -> Result<Arc<Setup>, InputError> {
        let rules = RuleSet::usual(&self.tables, deck)?;
        let mut spec = SetupSpec::new(deck.clone(), rules, setup::player_names(line)?);
        spec.me = Some(spec.players[0].name.clone());
        Setup::new(spec).map(Arc::new)
    }
}

fn deck(line: &str) -> Result<Arc<Deck>, InputError> {
    if line.is_empty() {
        return Ok(Deck::classic());
    }
    let names = Deck::built_in_names();
    let spelled = names.find(line);
    Deck::named(&names.all()[spelled.or_else(|_| names.only(line, &names.begun(line)))?])
}

/// An empty answer keeps the set-up as it is.
fn amended(
    setup: &Setup,
    line: &str,
    change: fn(&mut SetupSpec, &str) -> Result<(), InputError>,
) -> Result<Arc<Setup>, InputError> {
    let mut spec = setup.spec().clone();
    if !line.is_empty() {
        change(&mut spec, line)?;
    }
    Setup::new(spec).map(Arc::new)
}

/// With as many cards face down as the rules lay aside.
fn with_pile(setup: Arc<Setup>) -> Arc<Setup> {
    let rules = setup.rules();
    let is_dealt_so = rules.hands == Hands::Even;
    let undealt = rules
        .aside(setup.players().len())
        .map(|aside| aside.face_down)
        .filter(|&count| is_dealt_so && count > 0);
    Setup::new(SetupSpec { undealt, ..setup.spec().clone() }).map_or(setup, Arc::new)
}

fn after_spare_cards(setup: Arc<Setup>) -> OpenQuestion {
    let (fewest, most) = setup.hand_size(Holder::from_index(0));
    if fewest < most { OpenQuestion::HandSizes(setup) } else { after_sizes(setup) }
}

fn after_sizes(setup: Arc<Setup>) -> OpenQuestion {
    match setup.me().filter(|&me| setup.hand_size(me).1 > 0) {
        Some(me) => OpenQuestion::Hand(setup, me),
        None => after_hand(Log::empty(setup)),
    }
}

fn after_hand(log: Log) -> OpenQuestion {
    let setup = &log.setup;
    let has_pawns = setup.rules().pulls_suspect() && !setup.deck().suspects().is_empty();
    let are_known = setup.players().iter().all(|player| setup.pawn_of(player).is_some());
    if has_pawns && !are_known && setup.me().is_some() {
        OpenQuestion::Pawns(log.into())
    } else {
        OpenQuestion::Nothing(log.into())
    }
}

fn with_pawns(log: &Log, line: &str) -> Result<Log, InputError> {
    let mut spec = log.setup.spec().clone();
    if !["", "skip", "none", "next"].contains(&typed::in_english(line).as_str()) {
        setup::pawns(&log.setup, &mut spec, line)?;
    }
    log.with_setup(Arc::new(Setup::new(spec)?), &[])
}

fn with_hand(setup: &Arc<Setup>, me: Holder, line: &str) -> Result<Log, InputError> {
    let cards = names::cards(setup.deck(), line)?;
    let (fewest, most) = setup.hand_size(me);
    let fits = |setup: &Arc<Setup>| {
        let (fewest, most) = setup.hand_size(me);
        (fewest..=most).contains(&cards.len())
    };
    // A table that deals every card may have taken the offered pile without a look.
    let is_offered = setup.spec().undealt == with_pile(setup.clone()).spec().undealt;
    let all_dealt = Setup::new(SetupSpec { undealt: None, ..setup.spec().clone() })
        .ok()
        .filter(|_| is_offered && cards.len() > most + 1);
    let setup = [setup.clone()].into_iter().chain(all_dealt.map(Arc::new)).find(fits);
    let mut log =
        Log::empty(setup.or_fail(LineFault::WrongHandSize { named: cards.len(), fewest, most })?);
    log.push(Event::hand(me, cards))?;
    if log.replay().is_ok() { Ok(log) } else { fail(LineFault::ImpossibleHand) }
}
