//! A player's pencil notes, held against what can be proven.

use crate::deduce::{Checklist, Finding, Goal, Mark};
use crate::error::{CommandFault, InputError, OrFail};
use crate::game::{Cells, Event, Fact, Log};

pub struct NoteCheck {
    pub wrong: Vec<Goal>,
    /// They may be right, but nothing proves them.
    pub unproven: Vec<Goal>,
    pub missed: Vec<Finding>,
}

/// What the log tells outright, and is written down for the player: who has a card, and the answer
/// to a guess. A pass is theirs to note.
pub fn inked(log: &Log) -> Vec<Goal> {
    let setup = &log.setup;
    let mut ink = Vec::new();
    for fact in log.events().flat_map(|event| setup.facts_of(event)).chain(setup.facts()) {
        match fact {
            Fact::Has(owner, card) => {
                let row = setup.holders().iter();
                ink.extend(row.map(|holder| Goal { holder, card, held: holder == owner }));
            }
            Fact::Lacks(holder, cards)
                if holder == setup.envelope() || Some(holder) == setup.me() =>
            {
                ink.extend(cards.iter().map(|card| Goal { holder, card, held: false }));
            }
            _ => {}
        }
    }
    ink
}

impl NoteCheck {
    /// `truth` is the deal, once the game is over.
    pub fn of(log: &Log, notes: &[Goal], truth: Option<&Cells>) -> Result<Self, InputError> {
        // The accusation that ends a game gives the envelope away, too late to be of use.
        let is_solved =
            matches!(log.events().next_back(), Some(Event::Accuse { correct: true, .. }));
        let log = log.first(log.event_count() - usize::from(is_solved))?;
        let setup = &log.setup;
        let known = log.replay().ok().or_fail(CommandFault::WorkRanOut)?.checklist;
        let mut check = Self { wrong: Vec::new(), unproven: Vec::new(), missed: Vec::new() };
        let mut noted = Checklist {
            possible: Cells::everywhere(setup.holders(), setup.cards()),
            unsettled: Cells::default(),
        };
        for mark in notes.iter().copied().chain(inked(&log)) {
            let Goal { holder, card, held } = mark;
            let proven = known.mark(holder, card);
            let is_held = match proven {
                Mark::Maybe => truth.map(|deal| deal[holder].contains(card)),
                _ => Some(proven == Mark::Yes),
            };
            if is_held == Some(!held) {
                check.wrong.push(mark);
            } else if proven == Mark::Maybe {
                check.unproven.push(mark);
            }
            // The truth of a wrong mark is told with it, so it is not missed as well.
            let lacking = match proven {
                Mark::Yes => setup.holders().without(holder),
                Mark::No => holder.alone(),
                Mark::Maybe => continue,
            };
            noted.possible = noted.possible.minus(&Cells::everywhere(lacking, card.alone()));
        }
        check.missed = known.news(&noted, setup);
        Ok(check)
    }
}
