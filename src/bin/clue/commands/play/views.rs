//! The map and the paper checklist.

use clue::Mark;
use clue::internal::game::Place;
use clue::internal::game::{Card, CardSet, Category, Holder, Log};
use clue::internal::play::Engine;
use clue::internal::replay::Position;
use clue::internal::report::english::words::capitalised;
use clue::internal::report::say::{self, TableProse};

use super::menu::card_number;
use super::narration::{tries, whereabouts};
use clue::internal::report::terminal::style::{BOLD, FAINT, PROVEN, paint};
use clue::internal::report::terminal::wrap::{cut, pad_right, paragraph};

/// Both built-in boards have their rooms in this arrangement.
const PLAN: &str = "\
 Kitchen ------- Ballroom ------- Conservatory 
    |                                  |
 Dining Room      Cellar          Billiard Room 
    |                                  |
    |                               Library 
    |                                  |
 Lounge ---------- Hall ------------ Study 
";

pub fn map(engine: &Engine, me: Holder) -> String {
    let (Some(board), Some(place)) = (&engine.rulebook().board, engine.place(me)) else {
        return String::new();
    };
    let (stop, [open, close]) = match place {
        Place::At(stop) => (stop, ['[', ']']),
        Place::Hallway { to, .. } => (to, ['(', ')']),
    };
    let has_cellar = board.names().exactly("Cellar").is_some();
    let name = board.name(stop);
    let plan = format!(" {PLAN}")
        .replace(&format!(" {name} "), &paint(PROVEN, format!("{open}{name}{close}")));
    let plan = if has_cellar { plan } else { plan.replace("Cellar", "      ") };
    let mut notes = vec![format!(
        "{open}{name}{close} is where you are{}.",
        if open == '(' { " bound" } else { "" }
    )];
    notes.extend(has_cellar.then(|| "The Cellar adjoins every room.".to_owned()));
    let passages =
        board.stops().filter_map(|from| Some((from, board.passage(from).filter(|&to| to > from)?)));
    notes.extend(
        passages.map(|(from, to)| {
            format!("A passage joins {} and {}.", board.name(from), board.name(to))
        }),
    );
    for other in engine.rivals(me) {
        notes.extend(engine.place(other).map(|place| {
            format!("{} is {}.", engine.setup().name_of(other), whereabouts(engine, place))
        }));
    }
    plan.lines().map(|line| format!("  {}\n", line.trim_end())).collect::<String>()
        + &paragraph(&notes.join(" "))
}

pub fn status(engine: &Engine, me: Holder) -> String {
    let place = engine.place(me).map_or("It is your turn.".to_owned(), |place| {
        format!("You are {}.", whereabouts(engine, place))
    });
    let left = engine.tries_left(me);
    let tries =
        if engine.rules().tries > 1 { format!(" {} left.", tries(left)) } else { String::new() };
    paint(BOLD, place + &tries) + "\n"
}

/// Is each card in the envelope? `written` are the cards that the player was told about outright.
pub fn checklist(
    log: &Log,
    position: &Position,
    written: CardSet,
    with_deductions: bool,
) -> String {
    const WIDTH: usize = 26;
    let (edition, envelope) = (log.setup().edition(), log.setup().envelope());
    let entry = |card: Card| {
        let mark = match (position.checklist.mark(envelope, card), written.contains(card)) {
            (Mark::Yes, true) => "Yes".to_owned(),
            (_, true) => "No".to_owned(),
            _ if !with_deductions => String::new(),
            (Mark::Yes, false) => "Yes*".to_owned(),
            (Mark::No, false) => "No*".to_owned(),
            (Mark::Maybe, false) => {
                say::position::chance(position, position.odds.cells[(envelope, card)])
            }
        };
        format!(
            "{:>2} {} {mark}",
            card_number(edition, card),
            pad_right(&cut(edition.name_of(card), WIDTH - 9), WIDTH - 9)
        )
    };
    let row = |cell: &dyn Fn(&Category) -> Option<String>| {
        let cells = edition
            .categories
            .iter()
            .map(|category| pad_right(&cell(category).unwrap_or_default(), WIDTH));
        cells.collect::<String>().trim_end().to_owned() + "\n"
    };
    let mut text = paint(
        BOLD,
        "Checklist: is it in the envelope?\n".to_owned()
            + &row(&|category| Some(format!("   {}", capitalised(&category.name)))),
    );
    let longest = edition.categories.iter().map(|category| category.cards.len()).max().unwrap_or(0);
    text.extend(
        (0..longest).map(|index| row(&|category| category.cards.iter().nth(index).map(entry))),
    );
    if with_deductions {
        text += &paint(FAINT, "* deduced by the solver   % exact chance\n");
    }
    text
}
