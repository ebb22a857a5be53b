//! One rule set, read from the tables. Host, status, advice and notation know rules only by it.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::{Arc, LazyLock};

use serde_json::Value;

use super::boxes::{self, BoxRules};
use super::fitting::Fitting;
use super::tables::{STEPS_BOARD, TableSources};
use super::turn::{TurnEffect, TurnTable};
use super::{
    Deck, House, Look, MAX_PLAYERS, Phase, PlaceKind, RuleTables, Rules, Ruling, Setting, Switch,
    Verb,
};
use crate::error::{InputError, TableFault};
use crate::input::{json, printable};
use crate::table::{Lookup, Table};

const MOST_DICE: usize = 6;

static BUILT_IN: LazyLock<[Arc<RuleSet>; 4]> = LazyLock::new(|| {
    let read = |rules: Rules| RuleSet::read(&RuleTables::default(), rules.name());
    Rules::ALL.map(|rules| Arc::new(read(rules).expect("the seed is valid")))
});

/// How the cards outside the envelope are dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hands {
    /// Round the table, but for those set aside.
    Even,
    /// One card of each category, and the rest stay undealt.
    OneOfEach,
}

const HANDS: [(&str, Hands); 2] = [("even", Hands::Even), ("one of each", Hands::OneOfEach)];

/// What the tables say before a box or a house changes it.
#[derive(Clone)]
pub(super) struct TableRules {
    /// The name of the board.
    pub board: Option<String>,
    pub dice: usize,
    pub pulls_suspect: bool,
    pub look: Look,
    /// By the number of players less one; `None` where that many cannot play.
    pub face_down: Vec<Option<usize>>,
}

/// Whether a player is asked, before and after somebody has shown a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct WhenAsked {
    before_a_show: bool,
    after_a_show: bool,
}

/// It is always fitted to some deck: at first the classic one, with no house rules.
#[derive(Clone)]
pub struct RuleSet {
    name: String,
    tables: RuleTables,
    pub(super) listed: TableRules,
    pub(super) boxes: Arc<BTreeMap<String, BoxRules>>,
    pub(super) fit: Fitting,
    pub tries: usize,
    /// Only one player takes turns.
    pub solo: bool,
    pub feedback_by_card: bool,
    /// A card that the suggester has written down may be shown again.
    pub written_cards_match: bool,
    pub hands: Hands,
    neighbour: WhenAsked,
    others: WhenAsked,
    turn: Arc<TurnTable>,
}

impl RuleTables {
    /// Reads a file of tables, and lays it over the built-in ones.
    pub fn read(bytes: impl AsRef<[u8]>) -> Result<Self, InputError> {
        RuleSet::read_tables(&json::parse_dense(bytes.as_ref())?.value)
    }
}

impl RuleSet {
    pub fn built_in(rules: Rules) -> Arc<Self> {
        BUILT_IN[rules as usize].clone()
    }

    /// The gate for a user's file of tables.
    pub fn read_tables(file: &Value) -> Result<RuleTables, InputError> {
        let tables = RuleTables::from_value(file)?;
        if !tables.may_have_extras() {
            for name in tables.names().all() {
                Self::read(&tables, name)?;
            }
        }
        Ok(tables)
    }

    pub fn named(tables: &RuleTables, name: &str) -> Result<Arc<Self>, InputError> {
        let index = tables.names().find(name)?;
        match tables.file() {
            None => Ok(BUILT_IN[index].clone()),
            Some(_) => Self::read(tables, &tables.names().all()[index]).map(Arc::new),
        }
    }

    /// Where none is asked for: the one that the tables name, else the edition's.
    pub fn usual(tables: &RuleTables, deck: &Deck) -> Result<Arc<Self>, InputError> {
        Self::named(tables, tables.preferred().unwrap_or(deck.rules.name()))
    }

    fn read(tables: &RuleTables, name: &str) -> Result<Self, InputError> {
        let sources = tables.sources(name);
        let flag = |output: &str| setting(&sources, "game", output, Table::flag);
        let number = |output: &str| setting(&sources, "game", output, Table::number);
        let look = |word: &str| Ok(Look::ALL[Switch::Look.values().find(word)?]);
        let listed = TableRules {
            board: board_name(tables, &sources)?,
            dice: number("dice")?.unwrap_or(0),
            pulls_suspect: flag("pulls suspect")?,
            look: setting(&sources, "cards", "look", |table, name| table.output(name, look))?,
            face_down: face_down(&sources)?,
        };
        let rules = Self {
            name: name.to_owned(),
            tables: tables.clone(),
            listed,
            boxes: Arc::new(boxes::read(&sources)?),
            fit: Fitting::new(Deck::classic(), House::default()),
            tries: number("tries")?.unwrap_or(0),
            solo: flag("solo")?,
            feedback_by_card: flag("feedback by card")?,
            written_cards_match: flag("written cards match")?,
            hands: setting(&sources, "cards", "hands", |table, name| table.choice(name, &HANDS))?,

            neighbour: asked(&sources, "yes")?,
            others: asked(&sources, "no")?,
            turn: Arc::new(TurnTable::read(&sources)?),
        };
        if let Some(fault) = rules.fault() {
            return Err(sources.find("game", "dice")?.table.fault(fault(name.to_owned())));
        }
        let steps = rules.listed.board.as_ref().filter(|name| !tables.is_squares(name));
        steps.map(|name| tables.board(name)).transpose()?;
        Ok(rules)
    }

    /// What would keep a game from being played.
    fn fault(&self) -> Option<fn(String) -> TableFault> {
        let opening = self.ruling(Phase::Start, PlaceKind::Room, Verb::Suggest).effect;
        if self.tries == 0 {
            Some(TableFault::NoTries)
        } else if self.listed.dice > MOST_DICE || (self.listed.dice == 0 && self.moves_pawns()) {
            Some(TableFault::WrongDice)
        } else if self.tables.may_have_extras() {
            // Version 1 played such tables to a draw.
            None
        } else if !self.moves_pawns() && opening != TurnEffect::Suggest {
            Some(TableFault::NeedsABoard)
        } else if !self.solo && !self.turn.can_end() {
            Some(TableFault::TurnNeverEnds)
        } else {
            None
        }
    }

    /// Exactly as written, for JSON.
    pub fn key(&self) -> &str {
        &self.name
    }

    /// The tables that it was read from.
    pub fn tables(&self) -> &RuleTables {
        &self.tables
    }

    /// Whether its `turn` table is one for a board.
    pub fn moves_pawns(&self) -> bool {
        self.listed.board.is_some()
    }

    /// Whether the tables let any number of players play.
    pub fn seats_anybody(&self) -> bool {
        self.listed.face_down.iter().any(Option::is_some)
    }

    pub fn is_asked(&self, is_next_to_suggester: bool, card_was_shown: bool) -> bool {
        let asked = if is_next_to_suggester { self.neighbour } else { self.others };
        if card_was_shown { asked.after_a_show } else { asked.before_a_show }
    }

    /// Whether players are asked clockwise just until one shows a card.
    pub fn first_refuter_only(&self) -> bool {
        [self.neighbour, self.others] == [WhenAsked { before_a_show: true, after_a_show: false }; 2]
    }

    pub fn everyone_answers(&self) -> bool {
        [self.neighbour, self.others] == [WhenAsked { before_a_show: true, after_a_show: true }; 2]
    }

    /// Whether the advice and the strategies know this way of answering.
    pub fn is_answered_as_usual(&self) -> bool {
        self.first_refuter_only() || self.everyone_answers()
    }

    pub fn ruling(&self, phase: Phase, ground: PlaceKind, verb: Verb) -> Ruling<'_> {
        self.turn.ruling(phase, ground, verb)
    }
}

/// An output of a table whose only input is the rule set.
fn setting<T: Clone>(
    sources: &TableSources,
    table: &str,
    output: &str,
    read: impl Fn(&Table, &str) -> Result<Lookup<T>, InputError>,
) -> Result<T, InputError> {
    let source = sources.find(table, output)?;
    Ok(read(source.table, output)?.get(&[source.rules]).clone())
}

/// A file that gives the classic board's steps anew, and names no board, means to play on them.
fn board_name(tables: &RuleTables, sources: &TableSources) -> Result<Option<String>, InputError> {
    let keeps_steps = tables.has_own(STEPS_BOARD) && !sources.find("game", "board")?.is_own;
    Ok(match setting(sources, "game", "board", Table::text)? {
        Some(name) if keeps_steps && tables.is_squares(&name) => Some(STEPS_BOARD.to_owned()),
        name => name,
    })
}

/// A number of players that a user's table does not list stays as it was.
fn face_down(sources: &TableSources) -> Result<Vec<Option<usize>>, InputError> {
    let mut counts = vec![None; MAX_PLAYERS];
    for source in sources.all("deal", "face down")?.iter().rev() {
        let lookup = source.table.number("face down")?;
        for (count, players) in counts.iter_mut().zip(1..) {
            if let Some(listed) = source.table.input(1).exactly(&usize::to_string(&players)) {
                *count = *lookup.get(&[source.rules, listed]);
            }
        }
    }
    Ok(counts)
}

fn asked(sources: &TableSources, next_to_suggester: &str) -> Result<WhenAsked, InputError> {
    let source = sources.find("answer", "asked")?;
    let lookup = source.table.flag("asked")?;
    let seat = source.table.key(1, next_to_suggester)?;
    let shown = source.table.keys(2, ["no", "yes"])?;
    let [before_a_show, after_a_show] =
        shown.map(|shown| *lookup.get(&[source.rules, seat, shown]));
    Ok(WhenAsked { before_a_show, after_a_show })
}

/// The name for people to read.
impl fmt::Display for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&printable(&self.name))
    }
}

impl fmt::Debug for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("RuleSet").field(&self.name).finish()
    }
}
