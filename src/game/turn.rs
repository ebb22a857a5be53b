//! The `turn` table: what each action does in each phase of a turn.

use serde::{Deserialize, Serialize};

use super::tables::TableSources;
use crate::error::InputError;
use crate::table::{Lookup, Table};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    Start,
    /// The start of a turn that may be a suggestion without a move, as after being called.
    Pulled,
    Choosing,
    Moved,
    Suggested,
}

/// The kind of place that a player is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlaceKind {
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

/// What the host then does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnEffect {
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

// The table's words for each of the three, in the order of the variants.
const PHASES: [&str; 5] = ["start", "pulled", "choosing", "moved", "suggested"];
const GROUNDS: [&str; 3] = ["room", "hallway", "cellar"];
const VERBS: [&str; 6] = ["roll", "go", "passage", "suggest", "accuse", "end"];

const EFFECTS: [(&str, TurnEffect); 9] = [
    ("refuse", TurnEffect::Refuse),
    ("nothing", TurnEffect::Nothing),
    ("throw", TurnEffect::Throw),
    ("walk", TurnEffect::Walk),
    ("throw and walk", TurnEffect::ThrowAndWalk),
    ("take passage", TurnEffect::TakePassage),
    ("suggest", TurnEffect::Suggest),
    ("accuse", TurnEffect::Accuse),
    ("end turn", TurnEffect::EndTurn),
];

const NEXT_PHASES: [(&str, Option<Phase>); 6] = [
    ("same", None),
    ("start", Some(Phase::Start)),
    ("pulled", Some(Phase::Pulled)),
    ("choosing", Some(Phase::Choosing)),
    ("moved", Some(Phase::Moved)),
    ("suggested", Some(Phase::Suggested)),
];

pub struct Ruling<'a> {
    pub effect: TurnEffect,
    pub next_phase: Phase,
    pub says: Option<&'a str>,
}

/// Each output by phase, then ground, then verb.
#[derive(Debug)]
pub(super) struct TurnTable {
    does: Vec<TurnEffect>,
    next_phase: Vec<Option<Phase>>,
    says: Vec<Option<String>>,
}

impl TurnTable {
    pub fn read(sources: &TableSources) -> Result<Self, InputError> {
        Ok(Self {
            does: output(sources, "does", |table, name| table.choice(name, &EFFECTS))?,
            next_phase: output(sources, "next phase", |table, name| {
                table.choice(name, &NEXT_PHASES)
            })?,
            says: output(sources, "says", Table::text)?,
        })
    }

    pub fn can_end(&self) -> bool {
        self.does.contains(&TurnEffect::EndTurn)
    }

    pub fn ruling(&self, phase: Phase, ground: PlaceKind, verb: Verb) -> Ruling<'_> {
        let index =
            (phase as usize * GROUNDS.len() + ground as usize) * VERBS.len() + verb as usize;
        Ruling {
            effect: self.does[index],
            next_phase: self.next_phase[index].unwrap_or(phase),
            says: self.says[index].as_deref(),
        }
    }
}

fn output<T: Clone>(
    sources: &TableSources,
    name: &str,
    read: impl Fn(&Table, &str) -> Result<Lookup<T>, InputError>,
) -> Result<Vec<T>, InputError> {
    let source = sources.find("turn", name)?;
    let lookup = read(source.table, name)?;
    let grounds = source.table.keys(2, GROUNDS)?;
    let verbs = source.table.keys(3, VERBS)?;
    let mut values = Vec::new();
    for phase in source.table.keys(1, PHASES)? {
        for ground in grounds {
            values
                .extend(verbs.map(|verb| lookup.get(&[source.rules, phase, ground, verb]).clone()));
        }
    }
    Ok(values)
}
