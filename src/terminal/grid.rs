//! The detective's grid: a row for each card, a column for each holder.

use std::collections::HashSet;

use unicode_width::UnicodeWidthStr;

use super::style::{BOLD, FAINT, LIKELY, PLAIN, PROVEN, heading, paint};
use super::wrap::{COLUMNS, cut, pad_left, pad_right, paragraph};
use crate::Mark;
use crate::game::{Card, Holder, HolderKind, Setup};
use crate::replay::Position;
use crate::text::say;

/// The narrowest column: a space, then ">99%".
const NARROWEST: usize = 5;
const NARROWEST_LABEL: usize = 14;
const WIDEST_LABEL: usize = 26;

struct GridColumn {
    holder: Holder,
    heading: String,
    width: usize,
}

struct GridLayout {
    label_width: usize,
    columns: Vec<GridColumn>,
    /// Who is who, if the players' columns had to be numbered.
    key: String,
}

impl GridLayout {
    fn of(position: &Position) -> Self {
        let setup = position.setup();
        let players = setup.players().len();
        let pile = |holder: Holder| {
            let heading = say::events::holder(setup, holder).to_owned();
            GridColumn { holder, width: heading.width() + 2, heading }
        };
        let piles: Vec<GridColumn> =
            setup.undealt().into_iter().chain([setup.envelope()]).map(pile).collect();
        let free = COLUMNS - 1 - piles.iter().map(|column| column.width).sum::<usize>();
        let narrowest = NARROWEST + usize::from(!position.is_exact());
        let names = setup.cards().iter().map(|card| setup.deck().name_of(card).width());
        let wanted = names.max().unwrap_or(0) + 2;
        let label_width = wanted
            .min(free.saturating_sub(narrowest * players))
            .clamp(NARROWEST_LABEL, WIDEST_LABEL);
        let room = ((free - label_width) / players).max(narrowest);
        let (mut columns, key) = player_columns(setup, narrowest, room);
        columns.extend(piles);
        Self { label_width, columns, key }
    }

    fn label(&self, text: &str) -> String {
        pad_right(&cut(text, self.label_width), self.label_width)
    }

    fn row(&self, label: String, cell: impl Fn(&GridColumn) -> String) -> String {
        label + &self.columns.iter().map(cell).collect::<String>() + "\n"
    }

    fn card_row(&self, position: &Position, card: Card) -> String {
        let setup = position.setup();
        let name = self.label(&format!("  {}", setup.deck().name_of(card)));
        let label = match position.checklist.holder_of(card).map(|holder| setup.kind_of(holder)) {
            Some(HolderKind::FaceUp) => {
                return paint(FAINT, format!("{name}  {}", label!("position-face-up"))) + "\n";
            }
            Some(HolderKind::Envelope) => paint(PROVEN, name),
            _ => name,
        };
        self.row(label, |column| cell(position, column, card))
    }
}

pub fn grid(position: &Position) -> String {
    let layout = GridLayout::of(position);
    let title = |column: &GridColumn| paint(BOLD, pad_left(&column.heading, column.width));
    let size = |column: &GridColumn| {
        pad_left(&say::words::range(position.hand_size(column.holder)), column.width)
    };
    let mut text = layout.row(layout.label(""), title);
    text += &paint(FAINT, layout.row(layout.label(label!("position-cards-held")), size));
    for category in &position.setup().deck().categories {
        text += &heading(&cut(&say::words::category_heading(&category.name), COLUMNS));
        text.extend(category.cards.iter().map(|card| layout.card_row(position, card)));
    }
    text + &paint(FAINT, format!("{}\n{}", say::position::grid_key(position), layout.key))
}

fn cell(position: &Position, column: &GridColumn, card: Card) -> String {
    let p = position.odds.cells[(column.holder, card)];
    let (style, text) = match position.checklist.mark(column.holder, card) {
        Mark::Yes => (PROVEN, msg!("position-yes")),
        Mark::No => (FAINT, "-".to_owned()),
        Mark::Maybe => (if p >= 0.5 { LIKELY } else { PLAIN }, say::position::chance(position, p)),
    };
    paint(style, pad_left(&text, column.width))
}

/// Columns no wider than `room` with distinct headings, and a key if they had to be numbered.
fn player_columns(setup: &Setup, narrowest: usize, room: usize) -> (Vec<GridColumn>, String) {
    let names: Vec<&str> = setup.players().iter().map(|player| setup.label(player)).collect();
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
    let column = |(holder, heading): (Holder, String)| GridColumn {
        holder,
        width: (heading.width() + 2).max(narrowest + 1).min(room),
        heading,
    };
    (setup.players().iter().zip(headings).map(column).collect(), key)
}
