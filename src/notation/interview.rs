//! The questions that start a new log.

use std::sync::Arc;

use super::{names, setup};
use crate::error::{InputError, LineFault, OrFail, fail};
use crate::game::{Deck, Event, Hands, Holder, Log, Plan, RuleSet, RuleTables, Setup};

/// The open question, with what the earlier answers have settled.
#[derive(Clone, Debug)]
pub enum Asked {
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

pub enum Heard {
    Answer,
    Back,
    Quit,
}

/// The questions that start a new log, answered line by line.
#[derive(Clone)]
pub struct Interview {
    tables: RuleTables,
    open: Asked,
    /// The questions that were answered, to go back to.
    earlier: Vec<Asked>,
}

impl Interview {
    pub(crate) fn under(tables: RuleTables) -> Self {
        Self { tables, open: Asked::Deck, earlier: Vec::new() }
    }

    pub(crate) fn open(&self) -> &Asked {
        &self.open
    }

    pub(crate) fn hear(&mut self, line: &str) -> Result<Heard, InputError> {
        match line.to_lowercase().as_str() {
            "quit" | "exit" => Ok(Heard::Quit),
            "back" | "undo" => {
                self.open = self.earlier.pop().unwrap_or(Asked::Deck);
                Ok(Heard::Back)
            }
            _ => {
                let next = self.after(line)?;
                self.earlier.push(std::mem::replace(&mut self.open, next));
                Ok(Heard::Answer)
            }
        }
    }

    /// Whether the line is a valid answer to the open question, or goes back.
    pub(crate) fn is_answer(&self, line: &str) -> bool {
        matches!(self.clone().hear(line), Ok(Heard::Answer | Heard::Back))
    }

    /// The names that the answer may have, for completion.
    pub(crate) fn names(&self) -> Vec<String> {
        match &self.open {
            Asked::Deck => Deck::built_in_names().all().to_vec(),
            Asked::Players(deck) => deck.names().all().to_vec(),
            Asked::Viewer(setup) => setup.names().all().to_vec(),
            Asked::Rules(_) => self.tables.names().all().to_vec(),
            Asked::SpareCards(setup) | Asked::Hand(setup, _) => setup.deck().names().all().to_vec(),
            Asked::Pawns(log) => log.setup.deck().keys_of(log.setup.deck().suspects()),
            Asked::HandSizes(_) | Asked::Nothing(_) => Vec::new(),
        }
    }

    fn after(&self, line: &str) -> Result<Asked, InputError> {
        Ok(match &self.open {
            Asked::Deck => Asked::Players(deck(line)?),
            Asked::Players(deck) => Asked::Viewer(self.seated(deck, line)?),
            Asked::Viewer(old) => Asked::Rules(amended(old, line, setup::viewer)?),
            Asked::Rules(old) => Asked::SpareCards(with_pile(amended(old, line, setup::rules)?)),
            Asked::SpareCards(old) => after_spare_cards(amended(old, line, setup::spare_cards)?),
            Asked::HandSizes(old) => after_sizes(amended(old, line, setup::hand_sizes)?),
            Asked::Hand(setup, me) => after_hand(with_hand(setup, *me, line)?),
            Asked::Pawns(log) => Asked::Nothing(Arc::new(with_pawns(log, line)?)),
            Asked::Nothing(_) => self.open.clone(),
        })
    }

    fn seated(&self, deck: &Arc<Deck>, line: &str) -> Result<Arc<Setup>, InputError> {
        let rules = RuleSet::usual(&self.tables, deck)?;
        let mut plan = Plan::new(deck.clone(), rules, setup::player_names(line)?);
        plan.me = Some(plan.players[0].name.clone());
        Setup::new(plan).map(Arc::new)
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
    change: fn(&mut Plan, &str) -> Result<(), InputError>,
) -> Result<Arc<Setup>, InputError> {
    let mut plan = setup.plan().clone();
    if !line.is_empty() {
        change(&mut plan, line)?;
    }
    Setup::new(plan).map(Arc::new)
}

/// With as many cards face down as the rules lay aside.
fn with_pile(setup: Arc<Setup>) -> Arc<Setup> {
    let rules = setup.rules();
    let is_dealt_so = rules.hands == Hands::Even;
    let undealt = rules
        .aside(setup.players().len())
        .map(|aside| aside.face_down)
        .filter(|&count| is_dealt_so && count > 0);
    Setup::new(Plan { undealt, ..setup.plan().clone() }).map_or(setup, Arc::new)
}

fn after_spare_cards(setup: Arc<Setup>) -> Asked {
    let (fewest, most) = setup.hand_size(Holder::from_index(0));
    if fewest < most { Asked::HandSizes(setup) } else { after_sizes(setup) }
}

fn after_sizes(setup: Arc<Setup>) -> Asked {
    match setup.me().filter(|&me| setup.hand_size(me).1 > 0) {
        Some(me) => Asked::Hand(setup, me),
        None => after_hand(Log::empty(setup)),
    }
}

fn after_hand(log: Log) -> Asked {
    let setup = &log.setup;
    let has_pawns = setup.rules().pulls_suspect() && !setup.deck().suspects().is_empty();
    let are_known = setup.players().iter().all(|player| setup.pawn_of(player).is_some());
    if has_pawns && !are_known && setup.me().is_some() {
        Asked::Pawns(log.into())
    } else {
        Asked::Nothing(log.into())
    }
}

fn with_pawns(log: &Log, line: &str) -> Result<Log, InputError> {
    let mut plan = log.setup.plan().clone();
    if !["", "skip", "none"].contains(&line.to_lowercase().as_str()) {
        setup::pawns(&log.setup, &mut plan, line)?;
    }
    log.under(Arc::new(Setup::new(plan)?), &[])
}

fn with_hand(setup: &Arc<Setup>, me: Holder, line: &str) -> Result<Log, InputError> {
    let cards = names::cards(setup.deck(), line)?;
    let (fewest, most) = setup.hand_size(me);
    let fits = |setup: &Arc<Setup>| {
        let (fewest, most) = setup.hand_size(me);
        (fewest..=most).contains(&cards.len())
    };
    // A table that deals every card may have taken the offered pile without a look.
    let is_offered = setup.plan().undealt == with_pile(setup.clone()).plan().undealt;
    let all_dealt = Setup::new(Plan { undealt: None, ..setup.plan().clone() })
        .ok()
        .filter(|_| is_offered && cards.len() > most + 1);
    let setup = [setup.clone()].into_iter().chain(all_dealt.map(Arc::new)).find(fits);
    let mut log =
        Log::empty(setup.or_fail(LineFault::WrongHandSize { named: cards.len(), fewest, most })?);
    log.push(Event::hand(me, cards))?;
    if log.replay().is_ok() { Ok(log) } else { fail(LineFault::ImpossibleHand) }
}
