//! The detective's grid: a row for each card, a column for each holder.

use std::collections::HashSet;

use crate::Mark;
use crate::game::{Card, Holder, Setup};
use crate::replay::Position;
use crate::report::english::words::capitalised;
use unicode_width::UnicodeWidthStr;

use super::style::{BOLD, FAINT, LIKELY, PLAIN, PROVEN, paint};
use super::wrap::{COLUMNS, cut, pad_left, pad_right, paragraph};

/// The narrowest column: a space, then ">99%".
const NARROWEST: usize = 5;
const WIDEST_LABEL: usize = 26;

struct Column {
    holder: Holder,
    heading: String,
    width: usize,
}

pub fn grid(position: &Position) -> String {
    let (setup, edition) = (&*position.setup, position.setup.edition());
    let longest = setup.cards().iter().map(|card| edition.name_of(card).width()).max().unwrap_or(0);
    let narrowest = NARROWEST + usize::from(!position.is_exact());
    let piles = setup
        .undealt()
        .map(|pile| (pile, "Undealt"))
        .into_iter()
        .chain([(setup.envelope(), "Envelope")]);
    let piles: Vec<Column> = piles
        .map(|(holder, name)| Column { holder, heading: name.to_owned(), width: name.len() + 2 })
        .collect();
    let free = COLUMNS - 1 - piles.iter().map(|column| column.width).sum::<usize>();
    let label_width = (longest + 2)
        .min(free.saturating_sub(narrowest * setup.players().len()))
        .clamp(14, WIDEST_LABEL);
    let room = ((free - label_width) / setup.players().len()).max(narrowest);
    let (mut columns, key) = player_columns(setup, narrowest, room);
    columns.extend(piles);

    let row = |label: String, cell: &dyn Fn(&Column) -> String| {
        label + &columns.iter().map(cell).collect::<String>() + "\n"
    };
    let label = |text: &str| pad_right(&cut(text, label_width), label_width);
    let mut text = row(label(""), &|column| paint(BOLD, pad_left(&column.heading, column.width)));
    text += &paint(
        FAINT,
        row(label("Cards held"), &|column| {
            pad_left(&position.hand_size(column.holder), column.width)
        }),
    );
    for category in &edition.categories {
        text += &(paint(BOLD, cut(&capitalised(&category.name), COLUMNS)) + "\n");
        for card in category.cards.iter() {
            let name = label(&format!("  {}", edition.name_of(card)));
            text += &match position.checklist.holder_of(card) {
                Some(holder) if Some(holder) == setup.face_up() => {
                    paint(FAINT, name + "  face up") + "\n"
                }
                Some(holder) if holder == setup.envelope() => {
                    row(paint(PROVEN, name), &|column| cell(position, column, card))
                }
                _ => row(name, &|column| cell(position, column, card)),
            };
        }
    }
    let open = if position.is_exact() {
        "% exact share of the deals that fit"
    } else {
        "~% estimated share of the deals"
    };
    text + &paint(FAINT, format!("YES proven held   - proven not held   {open}\n{key}"))
}

fn cell(position: &Position, column: &Column, card: Card) -> String {
    let p = position.odds.cells[(column.holder, card)];
    let (style, text) = match position.checklist.mark(column.holder, card) {
        Mark::Yes => (PROVEN, "YES".to_owned()),
        Mark::No => (FAINT, "-".to_owned()),
        Mark::Maybe => (if p >= 0.5 { LIKELY } else { PLAIN }, position.chance(p)),
    };
    paint(style, pad_left(&text, column.width))
}

/// Columns no wider than `room` with distinct headings, and a key if they had to be numbered.
fn player_columns(setup: &Setup, narrowest: usize, room: usize) -> (Vec<Column>, String) {
    let names: Vec<&str> = setup.players().iter().map(|player| setup.name_of(player)).collect();
    let shorten = |name: &str| match name.rsplit_once(' ') {
        // "Miss Scarlett" is better known as "Scarlett".
        Some((_, last)) if name.width() >= room && last.width() > 2 => cut(last, room - 1),
        _ => cut(name, room - 1),
    };
    let mut headings: Vec<String> = names.iter().map(|name| shorten(name)).collect();
    let mut key = String::new();
    if headings.iter().collect::<HashSet<_>>().len() < names.len() {
        headings = (1..=names.len()).map(|seat| format!("#{seat}")).collect();
        let entries = headings
            .iter()
            .zip(&names)
            .map(|(heading, name)| format!("{heading} {}", cut(name, 40)));
        key = paragraph(&entries.collect::<Vec<_>>().join(", "));
    }
    let column = |(holder, heading): (Holder, String)| Column {
        holder,
        width: (heading.width() + 2).max(narrowest + 1).min(room),
        heading,
    };
    (setup.players().iter().zip(headings).map(column).collect(), key)
}
