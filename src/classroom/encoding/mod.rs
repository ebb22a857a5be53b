//! Judging a student's own encoding of Clue against the engine's.
//!
//! Each block is judged by itself, in small games, where the solver can consider every deal. A
//! faulty block thus comes with a game of at most one event. Whole games follow, for faults that only
//! several events bring out, and for the full deck.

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
use crate::game::Log;
use crate::game::file::LogFile;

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
    let mut whole_games = Vec::new();
    for (seed, table) in games::small_tables().into_iter().enumerate() {
        let mut comparer = Comparer::new(&blocks, &table)?;
        let single = games::single_events(&table, seed as u64).into_iter().map(|it| vec![it]);
        for events in [Vec::new()].into_iter().chain(single) {
            let log = games::with_events(&table, events);
            for kind in [FaultKind::Unsound, FaultKind::Incomplete] {
                let block = Block::of_last(&log);
                if !faults.iter().any(|fault| (fault.block, fault.kind) == (block, kind)) {
                    faults.extend(comparer.fault(&log, kind, &mut asker)?);
                }
            }
        }
        whole_games.push((comparer, games::whole_game(&table, seed as u64), true));
    }
    if faults.is_empty() {
        let table = games::classic_table();
        // Whether the full deck lets in a wrong deal can be too hard to decide.
        whole_games.push((Comparer::new(&blocks, &table)?, games::whole_game(&table, 0), false));
        for (mut comparer, log, is_small) in whole_games {
            faults.extend(comparer.shrunk_fault(&log, FaultKind::Unsound, &mut asker)?);
            if is_small && faults.is_empty() {
                faults.extend(comparer.shrunk_fault(&log, FaultKind::Incomplete, &mut asker)?);
            }
            if !faults.is_empty() {
                break;
            }
        }
    }
    faults.sort_by_key(|fault| fault.block as usize);
    Ok(EncodingVerdict { right: faults.is_empty(), faults })
}

impl Comparer<'_> {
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
