//! A student's own clauses filling the grid of a game with the full deck, beside the engine.

use serde::Serialize;

use super::blocks::{Blocks, calls_of};
use super::games;
use super::student::StudentsRules;
use crate::classroom::asking::solver_with;
use crate::deduce::{Mark, Reasoner};
use crate::error::InputError;
use crate::logic::{Budget, Lit, Solver, SolverAnswer};
use crate::text::say::events;
use crate::text::say::words::capitalised;

const ROUNDS: usize = 5;
const WORK_A_CELL: Budget = Budget::kib(256);
const ENGINES_WORK: Budget = Budget::kib(8 << 10);

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Watched {
    holders: Vec<String>,
    cards: Vec<String>,
    frames: Vec<WatchedEvent>,
}

/// The grids after one event, each with a row for each card.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct WatchedEvent {
    text: String,
    /// Null if the student's clauses contradict each other.
    own: Option<Vec<Vec<Mark>>>,
    engine: Vec<Vec<Mark>>,
}

/// A cell that is too hard to decide stays open.
fn marks(solver: &mut Solver, cells: &[Lit]) -> Option<Vec<Mark>> {
    let mut is_possible = vec![[false; 2]; cells.len()];
    let mut ask = |assumed: &[Lit], is_possible: &mut Vec<[bool; 2]>| match solver
        .solve(assumed, &mut { WORK_A_CELL })
    {
        SolverAnswer::Model(model) => {
            cells
                .iter()
                .zip(is_possible)
                .for_each(|(lit, it)| it[usize::from(model[lit.index()])] = true);
            true
        }
        answer => answer == SolverAnswer::OutOfBudget,
    };
    ask(&[], &mut is_possible).then_some(())?;
    let mark = |(place, &lit): (usize, &Lit)| {
        let mut may_be = |value: bool| {
            is_possible[place][usize::from(value)] || ask(&[lit.var().lit(value)], &mut is_possible)
        };
        match (may_be(true), may_be(false)) {
            (false, _) => Mark::No,
            (_, false) => Mark::Yes,
            _ => Mark::Maybe,
        }
    };
    Some(cells.iter().enumerate().map(mark).collect())
}

pub fn watch(text: &str, seed: u64) -> Result<Watched, InputError> {
    let blocks = Blocks::read(text)?;
    let log = games::game_of(&games::classic_table(), ROUNDS, seed);
    let setup = &log.setup;
    let mut rules = StudentsRules::new(&blocks, setup)?;
    let holders = setup.holders();
    let by_card =
        || setup.cards().iter().flat_map(|card| holders.iter().map(move |holder| (holder, card)));
    let cells: Vec<Lit> =
        by_card().map(|(holder, card)| rules.encoding.has(holder, card)).collect();
    let rows = |marks: Vec<Mark>| marks.chunks(holders.len()).map(<[Mark]>::to_vec).collect();
    let (mut engine, mut calls, mut frames) = (Reasoner::new(setup), Vec::new(), Vec::new());
    for event in log.events() {
        calls.extend(calls_of(setup, event));
        let filled = rules.fill(&calls)?;
        let formulas = rules.start.iter().chain(&filled.premises).map(|premise| &premise.formula);
        setup.facts_of(event).into_iter().for_each(|fact| _ = engine.add(fact));
        let checklist = engine.checklist(&mut { ENGINES_WORK }, ENGINES_WORK);
        frames.push(WatchedEvent {
            text: events::event(setup, event),
            own: marks(&mut solver_with(filled.variables, formulas), &cells).map(rows),
            engine: rows(by_card().map(|(holder, card)| checklist.mark(holder, card)).collect()),
        });
    }
    Ok(Watched {
        holders: holders.iter().map(|holder| capitalised(setup.key_of(holder))).collect(),
        cards: setup.deck().keys_of(setup.cards()),
        frames,
    })
}
