//! The checklist for spreadsheets and for Markdown, and the odds over a game as a chart.

use super::chart::{self, Panel, Series};
use super::say;
use crate::Mark;
use crate::game::{Card, Category, Holder};
use crate::input::printable;
use crate::replay::Position;
use crate::review::Review;

/// A heading row, then a row for each card. `open` writes the odds of an open cell.
fn rows(
    position: &Position,
    open: impl Fn(f64) -> String,
    escape: fn(&str) -> String,
) -> Vec<Vec<String>> {
    let (setup, deck) = (&position.setup, position.setup.deck());
    let cell = |holder: Holder, card: Card| match position.checklist.mark(holder, card) {
        Mark::Yes => "yes".to_owned(),
        Mark::No => "no".to_owned(),
        Mark::Maybe => open(position.odds.cells[(holder, card)]),
    };
    let row = |card: Card| {
        let names = [escape(&deck.category_of(card).name), escape(deck.name_of(card))];
        names.into_iter().chain(setup.holders().iter().map(|holder| cell(holder, card))).collect()
    };
    let holders = setup.holders().iter().map(|holder| escape(&printable(setup.key_of(holder))));
    let heading = ["category", "card"].map(String::from).into_iter().chain(holders).collect();
    [heading].into_iter().chain(setup.cards().iter().map(row)).collect()
}

/// A user's text as a cell of a CSV file.
pub(super) fn field(text: &str) -> String {
    // A spreadsheet would run a cell that starts like a formula, and may first trim it.
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let mark = if is_formula { "'" } else { "" };
    let text = format!("{mark}{text}");
    if text.contains([',', ';', '"']) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}

pub fn csv(position: &Position) -> String {
    let open = |p: f64| {
        format!("{}{:.6}", if position.is_exact() { "" } else { "~" }, p.clamp(1e-6, 1.0 - 1e-6))
    };
    rows(position, open, field).iter().map(|row| row.join(",") + "\n").collect()
}

pub fn markdown(position: &Position) -> String {
    let text = |text: &str| {
        let escaped = |c: char| match c {
            '<' => "&lt;".to_owned(),
            '>' => "&gt;".to_owned(),
            '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '&' | '~' | '$' | ':' => format!("\\{c}"),
            _ => c.to_string(),
        };
        text.chars().map(escaped).collect()
    };
    let mut rows = rows(position, |p| text(&say::position::chance(position, p)), text);
    rows.insert(1, vec!["---".to_owned(); rows[0].len()]);
    rows.iter().map(|row| format!("| {} |\n", row.join(" | "))).collect()
}

pub fn odds_chart(review: &Review) -> String {
    const PANEL_HEIGHT: f64 = 120.0;
    let deck = review.last.setup.deck();
    let odds = |card: Card| review.envelope_odds.iter().map(move |odds| odds[card.index()]);
    // The card that is likeliest at the end leads, then those that were likely for longest.
    let rank = |card: Card| odds(card).next_back().unwrap_or(0.0) * 1e6 + odds(card).sum::<f64>();
    let series = |card: Card| Series {
        label: deck.name_of(card).to_owned(),
        points: (0..).map(f64::from).zip(odds(card)).collect(),
    };
    let panel = |category: &Category| {
        let mut cards: Vec<Card> = category.cards.iter().collect();
        cards.sort_by(|&a, &b| rank(b).total_cmp(&rank(a)));
        Panel {
            title: say::words::capitalised(&category.name),
            series: cards.into_iter().map(series).collect(),
        }
    };
    let panels: Vec<Panel> = deck.categories.iter().map(panel).chain(winning(review)).collect();
    let events = review.last.events;
    chart::lines(say::review::CHART_TITLE, say::review::CHART_AXIS, events, PANEL_HEIGHT, &panels)
}

/// `None` if no turn against rivals was judged.
fn winning(review: &Review) -> Option<Panel> {
    let first = review.lessons.first()?;
    let start = ((first.event - 1) as f64, first.made.wins?);
    let turns = review
        .lessons
        .iter()
        .filter_map(|lesson| Some((lesson.event as f64, lesson.chance_after?)));
    let end = review.has_won().map(|won| (review.last.events as f64, f64::from(won)));
    let points = [start].into_iter().chain(turns).chain(end).collect();
    Some(Panel {
        title: say::review::CHART_OF_WINNING.to_owned(),
        series: vec![Series { label: say::review::CHART_YOU.to_owned(), points }],
    })
}

impl Position {
    /// The checklist for a spreadsheet.
    pub fn to_csv(&self) -> String {
        csv(self)
    }

    /// The checklist as a Markdown table.
    pub fn to_markdown(&self) -> String {
        markdown(self)
    }
}

impl Review {
    /// A chart of the envelope's odds, and of the chance to win, over the game.
    pub fn to_svg(&self) -> String {
        odds_chart(self)
    }
}
