//! The paper checklist of a game that is played: is each card in the envelope?

use super::grid::grid;
use super::style::{BOLD, FAINT, paint};
use super::wrap::{cut, pad_right};
use crate::deduce::Mark;
use crate::error::InputError;
use crate::game::{Card, CardSet, Category, Deck};
use crate::replay::Position;
use crate::session::View;
use crate::text::say;
use crate::text::say::play as words;

const COLUMN_WIDTH: usize = 26;
const NAME_WIDTH: usize = 17;

/// With rivals and the solver's help, the whole grid takes its place.
pub fn checklist(view: &View, with_deductions: bool) -> Result<String, InputError> {
    let position = view.known()?;
    let setup = view.setup();
    if with_deductions && !setup.rules().solo {
        return Ok(grid(&position));
    }
    let deck = setup.deck();
    let me = setup.viewer()?;
    let written: CardSet = view.now.log.events().map(|event| event.written_by(me)).collect();
    let entry = |card: Card| {
        let is_written = written.contains(card);
        let mark = (is_written || with_deductions).then(|| mark(&position, card, is_written));
        let name = pad_right(&cut(deck.name_of(card), NAME_WIDTH), NAME_WIDTH);
        format!("{:>2} {name} {}", deck.number_of(card), mark.unwrap_or_default())
    };
    let titles =
        row(deck, |category| Some(format!("   {}", say::words::category_heading(&category.name))));
    let mut text = paint(BOLD, format!("{}\n{titles}", label!("play-checklist")));
    let longest = deck.categories.iter().map(|category| category.cards.len()).max().unwrap_or(0);
    for index in 0..longest {
        text += &row(deck, |category| category.cards.iter().nth(index).map(entry));
    }
    if with_deductions {
        text += &paint(FAINT, format!("{}\n", label!("play-checklist-key")));
    }
    Ok(text)
}

/// A card that `is_written` was told outright.
fn mark(position: &Position, card: Card, is_written: bool) -> String {
    let envelope = position.setup().envelope();
    match position.checklist.mark(envelope, card) {
        Mark::Maybe => say::position::chance(position, position.odds.cells[(envelope, card)]),
        proven => format!(
            "{}{}",
            words::yes_or_no(proven == Mark::Yes),
            if is_written { "" } else { "*" }
        ),
    }
}

fn row(deck: &Deck, cell: impl Fn(&Category) -> Option<String>) -> String {
    let cells = deck
        .categories
        .iter()
        .map(|category| pad_right(&cell(category).unwrap_or_default(), COLUMN_WIDTH));
    cells.collect::<String>().trim_end().to_owned() + "\n"
}
