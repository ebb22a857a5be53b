//! Matches of Big Bang.

use unicode_width::UnicodeWidthStr;

use super::wrap::{pad_left, pad_right};
use crate::bigbang::{BigBang, BigBangLeague, Pair, Score};
use crate::chart::HeatMap;
use crate::ranking::sort_by_merit;
use crate::text::say;

fn shapes(game: &BigBang) -> Vec<String> {
    (0..game.shape_count()).map(|shape| game.name(shape)).collect()
}

/// Tells the first `traced` rounds.
pub fn one_match(game: &BigBang, opening: Pair, traced: usize, score: Score) -> String {
    let mut text =
        format!("{}\n\n{}\n\n", shapes(game).join("-"), say::bigbang::opening(game, opening));
    for (pair, number) in game.rounds(opening).take(traced).zip(1..) {
        text += &format!("{number}. {}\n", say::bigbang::round(game, pair));
    }
    if traced > 0 {
        text += "\n";
    }
    text + &say::bigbang::result(game, score) + "\n"
}

/// The result of every opening.
pub fn grid(game: &BigBang, rounds: u64) -> String {
    let scores = game.openings().map(|opening| game.score(opening, rounds));
    let cells: Vec<String> = scores.map(|score| say::bigbang::brief_result(game, score)).collect();
    let shapes = shapes(game);
    let widest = |texts: &[String]| texts.iter().map(|text| text.width()).max().unwrap_or(0);
    let label_width = widest(&shapes);
    let width = widest(&cells).max(label_width) + 2;
    let line = |label: &str, cells: &[String]| {
        let cells: String = cells.iter().map(|cell| pad_left(cell, width)).collect();
        format!("{}{cells}\n", pad_right(label, label_width))
    };
    let mut text = format!("{}\n\n{}", say::bigbang::grid_key(game), line("", &shapes));
    text.extend(shapes.iter().zip(cells.chunks(shapes.len())).map(|(shape, row)| line(shape, row)));
    text
}

/// With the best strategy first.
pub fn heat_map(league: &BigBangLeague) -> HeatMap {
    let share =
        |one: usize, other: usize| league.totals[one][other].share().filter(|_| one != other);
    let mut order: Vec<usize> = (0..league.names.len()).collect();
    let sum = |one: usize| (0..league.names.len()).filter_map(|it| share(one, it)).sum::<f64>();
    sort_by_merit(&mut order, |&it| sum(it));
    HeatMap {
        title: say::bigbang::league_title(league),
        key: say::bigbang::LEAGUE_KEY.to_owned(),
        names: order.iter().map(|&one| league.names[one].clone()).collect(),
        rows: order.iter().map(|&one| order.iter().map(|&it| share(one, it)).collect()).collect(),
        par: 0.5,
    }
}
