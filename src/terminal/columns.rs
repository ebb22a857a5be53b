//! Tables of figures.

use unicode_width::UnicodeWidthStr;

use super::style::heading;
use super::wrap::{pad_left, pad_right, paragraph};
use crate::chart::HeatMap;
use crate::text::say::tournament as words;

const GAP: usize = 3;

/// The first column is set to the left, and the others to the right.
pub fn columns(
    headings: impl IntoIterator<Item = impl Into<String>>,
    rows: impl IntoIterator<Item = Vec<String>>,
) -> String {
    let headings = headings.into_iter().map(Into::into).collect();
    let rows: Vec<Vec<String>> = [headings].into_iter().chain(rows).collect();
    let width = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
    let cell = |(column, text): (usize, &String)| match column {
        0 => pad_right(text, width(0)),
        _ => pad_left(text, GAP + width(column)),
    };
    let line = |row: &Vec<String>| {
        row.iter().enumerate().map(cell).collect::<String>().trim_end().to_owned()
    };
    heading(&line(&rows[0])) + &rows[1..].iter().map(|row| line(row) + "\n").collect::<String>()
}

/// Between its title and its key, with each row's mean at its end.
pub fn heat_table(map: &HeatMap) -> String {
    let share = |share: Option<f64>| share.map_or_else(|| words::NONE.to_owned(), words::percent);
    let row = |(name, shares): (&String, &Vec<Option<f64>>)| {
        let known: Vec<f64> = shares.iter().flatten().copied().collect();
        let mean = (!known.is_empty()).then(|| known.iter().sum::<f64>() / known.len() as f64);
        [name.clone()].into_iter().chain(shares.iter().copied().chain([mean]).map(share)).collect()
    };
    let names = map.names.iter().map(String::as_str);
    let headings = [""].into_iter().chain(names).chain([words::MEAN]);
    let table = columns(headings, map.names.iter().zip(&map.rows).map(row));
    format!("{}\n\n{table}\n{}", map.title, paragraph(&map.key))
}
