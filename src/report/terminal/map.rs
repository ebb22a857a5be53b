//! Where everybody stands on a board of steps.

use super::style::{PROVEN, paint};
use super::wrap::paragraph;
use crate::game::{Board, Holder, Place};
use crate::play::Engine;
use crate::report::say::play as words;

const CELLAR: &str = "Cellar";
/// Both built-in boards have their stops in this arrangement. Each name has a space on both sides,
/// for the brackets that mark it.
const PLAN: [&str; 7] = [
    " Kitchen ------- Ballroom ------- Conservatory ",
    "    |                                  |",
    " Dining Room      Cellar          Billiard Room ",
    "    |                                  |",
    "    |                               Library ",
    "    |                                  |",
    " Lounge ---------- Hall ------------ Study ",
];

/// Empty without a board.
pub fn map(engine: &Engine, me: Holder) -> String {
    let (Some(board), Some(place)) = (&engine.rulebook().board, engine.place(me)) else {
        return String::new();
    };
    let (stop, marked) = match place {
        Place::At(stop) => (stop, format!("[{}]", board.name(stop))),
        Place::Hallway { to, .. } => (to, format!("({})", board.name(to))),
        Place::Square(_) => return String::new(),
    };
    let mut notes = vec![words::you_are_here(&marked, place)];
    notes.extend(board.names().exactly(CELLAR).map(|_| words::CELLAR_ADJOINS.to_owned()));
    for from in board.stops() {
        let onward = board.passage(from).filter(|&to| to > from);
        notes.extend(onward.map(|to| words::passage(&board.name(from), &board.name(to))));
    }
    for rival in engine.rivals(me) {
        notes.extend(engine.place(rival).map(|place| words::rival_is(engine, rival, place)));
    }
    drawing(board, stop, &marked) + &paragraph(&notes.join(" "))
}

/// Empty for a user's board with other stops.
fn drawing(board: &Board, stop: usize, marked: &str) -> String {
    let spaced = |stop: usize| format!(" {} ", board.name(stop));
    let mut plan = PLAN.join("\n");
    if !board.stops().all(|stop| plan.contains(&spaced(stop))) {
        return String::new();
    }
    if board.names().exactly(CELLAR).is_none() {
        plan = plan.replace(CELLAR, &" ".repeat(CELLAR.len()));
    }
    let plan = plan.replace(&spaced(stop), &paint(PROVEN, marked));
    plan.lines().map(|line| format!("  {}\n", line.trim_end())).collect()
}
