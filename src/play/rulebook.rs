//! The Clue tables, read for one rule set. The engine knows the rules only through this.

use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};

use super::Board;
use crate::error::{InputError, SetupFault, TableFault, fail};
use crate::game::{Edition, MAX_PLAYERS, Rules};
use crate::table::{Book, Lookup};

pub const BUILT_IN_TABLES: &str = include_str!("../../seeds/tables/clue.json");

static BUILT_IN: LazyLock<Book> =
    LazyLock::new(|| Book::read(BUILT_IN_TABLES.as_bytes()).expect("the seed is valid"));

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    Start,
    /// The start of a turn, after another's suggestion moved the player.
    Pulled,
    Choosing,
    Moved,
    Suggested,
}

const PHASES: [(&str, Phase); 5] = [
    ("start", Phase::Start),
    ("pulled", Phase::Pulled),
    ("choosing", Phase::Choosing),
    ("moved", Phase::Moved),
    ("suggested", Phase::Suggested),
];

/// The kind of place that a player is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Room,
    Hallway,
    /// A place without a card.
    Cellar,
}

/// What a player tries to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Roll,
    Go,
    Passage,
    Suggest,
    Accuse,
    End,
}

/// What the engine then does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Refuse,
    Nothing,
    Throw,
    Walk,
    ThrowAndWalk,
    TakePassage,
    Suggest,
    Accuse,
    EndTurn,
}

const EFFECTS: [(&str, Effect); 9] = [
    ("refuse", Effect::Refuse),
    ("nothing", Effect::Nothing),
    ("throw", Effect::Throw),
    ("walk", Effect::Walk),
    ("throw and walk", Effect::ThrowAndWalk),
    ("take passage", Effect::TakePassage),
    ("suggest", Effect::Suggest),
    ("accuse", Effect::Accuse),
    ("end turn", Effect::EndTurn),
];

pub struct Ruling<'a> {
    pub effect: Effect,
    pub next_phase: Phase,
    pub says: Option<&'a str>,
}

pub struct Rulebook {
    pub rules: Rules,
    pub edition: Arc<Edition>,
    pub board: Option<Board>,
    pub dice: usize,
    pub tries: usize,
    /// Only the first seat takes turns.
    pub solo: bool,
    pub feedback_by_card: bool,
    pub written_cards_match: bool,
    pub pulls_suspect: bool,
    /// By the number of players less one; `None` where that many cannot play.
    face_down: Vec<Option<usize>>,
    /// By whether the player is next to the suggester, then whether a card was shown.
    asked: [[bool; 2]; 2],
    turn: TurnTable,
}

struct TurnTable {
    rules: usize,
    phases: [usize; 5],
    grounds: [usize; 3],
    verbs: [usize; 6],
    does: Lookup<Effect>,
    next_phase: Lookup<Option<Phase>>,
    says: Lookup<Option<String>>,
}

impl Rulebook {
    pub fn built_in(rules: Rules, edition: Arc<Edition>) -> Result<Self, InputError> {
        Self::new(&BUILT_IN, rules, edition)
    }

    pub fn new(book: &Book, rules: Rules, edition: Arc<Edition>) -> Result<Self, InputError> {
        let game = book.table("game", &["rules"])?;
        let row = [game.key(0, rules.name())?];
        let flag = |name: &str| game.flag(name).map(|lookup| *lookup.get(&row));
        let number = |name: &str| game.number(name).map(|lookup| lookup.get(&row).unwrap_or(0));
        let board = game
            .text("board")?
            .get(&row)
            .as_ref()
            .map(|name| Board::new(book, name, &edition))
            .transpose()?;
        let (dice, tries) = (number("dice")?, number("tries")?);
        if tries == 0 || dice > 6 || (dice == 0 && board.is_some()) {
            return Err(game.fault(TableFault::NoTriesOrDice));
        }

        let deal = book.table("deal", &["rules", "players"])?;
        let (deal_rules, set_aside) = (deal.key(0, rules.name())?, deal.number("face down")?);
        let face_down = |players: usize| {
            *set_aside.get(&[deal_rules, deal.input(1).exactly(&players.to_string())?])
        };

        let answer =
            book.table("answer", &["rules", "next to the suggester", "a card was shown"])?;
        let (answer_rules, is_asked) = (answer.key(0, rules.name())?, answer.flag("asked")?);
        let (next_to, shown) = (answer.keys(1, ["no", "yes"])?, answer.keys(2, ["no", "yes"])?);

        Ok(Self {
            rules,
            board,
            dice,
            tries,
            solo: flag("solo")?,
            feedback_by_card: flag("feedback by card")?,
            written_cards_match: flag("written cards match")?,
            pulls_suspect: flag("pulls suspect")?,
            face_down: (1..=MAX_PLAYERS).map(face_down).collect(),
            asked: next_to
                .map(|next_to| shown.map(|shown| *is_asked.get(&[answer_rules, next_to, shown]))),
            turn: TurnTable::new(book, rules)?,
            edition,
        })
    }

    /// The numbers of players that may play: each needs a suspect of their own.
    pub fn table_sizes(&self) -> impl Iterator<Item = usize> {
        let suspects = self.edition.categories[0].cards.len();
        (1..=MAX_PLAYERS.min(suspects)).filter(|players| self.face_down[players - 1].is_some())
    }

    /// How many cards are set aside, if that many can play.
    pub fn face_down(&self, players: usize) -> Result<usize, InputError> {
        if !self.table_sizes().any(|size| size == players) {
            let sizes = self.table_sizes().collect();
            return fail(SetupFault::TableSize { rules: self.rules.to_string(), sizes, players });
        }
        Ok(self.face_down[players - 1].unwrap_or(0))
    }

    pub fn is_asked(&self, next_to_suggester: bool, card_was_shown: bool) -> bool {
        self.asked[usize::from(next_to_suggester)][usize::from(card_was_shown)]
    }

    /// Whether players are asked clockwise just until one shows a card.
    pub fn first_refuter_only(&self) -> bool {
        self.asked == [[true, false]; 2]
    }

    pub fn ruling(&self, phase: Phase, ground: Ground, verb: Verb) -> Ruling<'_> {
        let turn = &self.turn;
        let key = [
            turn.rules,
            turn.phases[phase as usize],
            turn.grounds[ground as usize],
            turn.verbs[verb as usize],
        ];
        Ruling {
            effect: *turn.does.get(&key),
            next_phase: turn.next_phase.get(&key).unwrap_or(phase),
            says: turn.says.get(&key).as_deref(),
        }
    }
}

impl TurnTable {
    fn new(book: &Book, rules: Rules) -> Result<Self, InputError> {
        let table = book.table("turn", &["rules", "phase", "place", "action"])?;
        let next_phases: Vec<_> = PHASES
            .map(|(name, phase)| (name, Some(phase)))
            .into_iter()
            .chain([("same", None)])
            .collect();
        Ok(Self {
            rules: table.key(0, rules.name())?,
            phases: table.keys(1, PHASES.map(|(name, _)| name))?,
            grounds: table.keys(2, ["room", "hallway", "cellar"])?,
            verbs: table.keys(3, ["roll", "go", "passage", "suggest", "accuse", "end"])?,
            does: table.choice("does", &EFFECTS)?,
            next_phase: table.choice("next phase", &next_phases)?,
            says: table.text("says")?,
        })
    }
}
