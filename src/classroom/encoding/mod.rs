//! Judging a student's own encoding of Clue against the engine's.
//!
//! Each block is judged by itself, in small games, where the solver can consider every deal. A
//! faulty block thus comes with a game of at most one event. The same is then tried with the full
//! deck, on a sample of deals. Whole games follow, for faults that only several events bring out.

mod blocks;
mod comparing;
mod games;
mod student;
mod watching;

use serde::Serialize;
#[cfg(test)]
pub use watching::Watched;
pub use watching::watch;

use self::blocks::{Block, Blocks};
use self::comparing::Comparer;
use super::asking::Asker;
use crate::error::InputError;
use crate::game::file::LogFile;
use crate::game::{Event, Log};

/// What a student starts from.
pub const OUTLINE: &str = include_str!("../../../seeds/classroom/encoding.txt");

pub const IS_RIGHT: &str =
    "The encoding is right: in every game that was tried, it allows just the deals that fit.";

#[derive(Serialize)]
pub struct EncodingVerdict {
    pub right: bool,
    pub faults: Vec<EncodingFault>,
}

#[derive(Serialize)]
pub struct EncodingFault {
    pub block: Block,
    pub kind: FaultKind,
    pub text: String,
    /// A small game that shows it.
    pub log: LogFile,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum FaultKind {
    /// It shuts out a deal that fits.
    Unsound,
    /// It lets in one that does not.
    Incomplete,
}

const BOTH: &[FaultKind] = &[FaultKind::Unsound, FaultKind::Incomplete];

impl EncodingFault {
    pub fn told(&self) -> String {
        let what = match self.kind {
            FaultKind::Unsound => "says too much (it is unsound)",
            FaultKind::Incomplete => "says too little (it is incomplete)",
        };
        format!("The block \"on {}\" {what}. {}", self.block.name(), self.text)
    }
}

/// Gives at most one fault of each kind for each block.
pub fn judge(text: &str) -> Result<EncodingVerdict, InputError> {
    let blocks = Blocks::read(text)?;
    let mut asker = Asker::default();
    let mut faults: Vec<EncodingFault> = Vec::new();
    let small = games::small_tables();
    for (table, seed) in small.iter().zip(0..) {
        let events = games::single_events(table, seed);
        Comparer::new(&blocks, table)?.try_singly(table, events, BOTH, &mut faults, &mut asker)?;
    }
    // Whether the full deck lets in a wrong deal can be too hard to decide.
    let unsound = &[FaultKind::Unsound][..];
    for table in games::large_tables() {
        if faults.is_empty() {
            let mut events = games::single_events(&table, 0);
            events.truncate(games::EVENTS_A_PLAYER);
            Comparer::new(&blocks, &table)?.try_singly(
                &table,
                events,
                unsound,
                &mut faults,
                &mut asker,
            )?;
        }
    }
    let classic = games::classic_table();
    let whole_games = small.iter().map(|table| (table, BOTH)).chain([(&classic, unsound)]);
    for ((table, kinds), seed) in whole_games.zip(0..) {
        if !faults.is_empty() {
            break;
        }
        let mut comparer = Comparer::new(&blocks, table)?;
        let log = games::whole_game(table, seed);
        for &kind in kinds {
            if faults.is_empty() {
                faults.extend(comparer.shrunk_fault(&log, kind, &mut asker)?);
            }
        }
    }
    faults.sort_by_key(|fault| fault.block as usize);
    Ok(EncodingVerdict { right: faults.is_empty(), faults })
}

impl Comparer<'_> {
    /// Adds the faults of the start and of each event by itself, but for those of a known block and kind.
    fn try_singly(
        &mut self,
        table: &Log,
        events: Vec<Event>,
        kinds: &[FaultKind],
        faults: &mut Vec<EncodingFault>,
        asker: &mut Asker,
    ) -> Result<(), InputError> {
        for events in [Vec::new()].into_iter().chain(events.into_iter().map(|it| vec![it])) {
            let log = games::with_events(table, events);
            let block = Block::of_last(&log);
            for &kind in kinds {
                if !faults.iter().any(|fault| (fault.block, fault.kind) == (block, kind)) {
                    faults.extend(self.fault(&log, kind, asker)?);
                }
            }
        }
        Ok(())
    }

    /// In a game without any event that the fault can do without.
    fn shrunk_fault(
        &mut self,
        log: &Log,
        kind: FaultKind,
        asker: &mut Asker,
    ) -> Result<Option<EncodingFault>, InputError> {
        let Some(mut fault) = self.fault(log, kind, asker)? else { return Ok(None) };
        // A single event is judged without the start, so dropping them one by one never gets here.
        if let Some(of_start) = self.fault(&games::with_events(log, Vec::new()), kind, asker)? {
            return Ok(Some(of_start));
        }
        let mut kept: Vec<_> = log.events().cloned().collect();
        for place in (0..kept.len()).rev() {
            let fewer = [&kept[..place], &kept[place + 1..]].concat();
            if let Some(smaller) =
                self.fault(&games::with_events(log, fewer.clone()), kind, asker)?
            {
                (fault, kept) = (smaller, fewer);
            }
        }
        Ok(Some(fault))
    }
}
