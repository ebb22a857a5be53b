//! The heading of a CSV file, which says how the rows below it are laid out.

use std::collections::HashMap;

use csv::StringRecord;

use crate::arena::report::Row;
use crate::export;

/// A spreadsheet saves with any of these. The right one is that under which the heading has our
/// columns, so nothing needs to be guessed.
pub const SEPARATORS: [char; 3] = [',', ';', '\t'];

pub struct Heading {
    separator: char,
    /// `None` for a column that the user has added.
    columns: Vec<Option<String>>,
}

impl Heading {
    /// As a new file gets it.
    pub fn new(seats: usize) -> Self {
        Self { separator: ',', columns: Row::columns(seats).into_iter().map(Some).collect() }
    }

    pub fn text(&self) -> String {
        self.joined(|column| Some(column.to_owned()))
    }

    /// `None` if the line is no heading.
    pub fn read(line: &str) -> Option<Self> {
        let parted_by = |separator: char| {
            let columns = cells(line, separator).iter().map(Row::column_named).collect();
            Self { separator, columns }
        };
        SEPARATORS.into_iter().map(parted_by).find(|heading| heading.has("seat1_strategy"))
    }

    fn has(&self, column: &str) -> bool {
        self.columns.iter().flatten().any(|own| own == column)
    }

    pub fn repeated_column(&self) -> Option<&String> {
        let known = || self.columns.iter().flatten();
        known().find(|column| known().filter(|other| other == column).count() > 1)
    }

    /// A column that a row with so many seats would lose here.
    pub fn missing_column(&self, seats: usize) -> Option<String> {
        Row::columns(seats).into_iter().find(|column| !self.has(column))
    }

    pub fn row(&self, line: &str) -> Result<Row, String> {
        let cells = cells(line, self.separator);
        let has_too_few = self.columns.iter().skip(cells.len()).any(Option::is_some);
        let has_too_many = cells.iter().skip(self.columns.len()).any(|cell| !cell.is_empty());
        if has_too_few || has_too_many {
            let columns = self.columns.len();
            return Err(format!("it has {} cells, and the heading {columns}", cells.len()));
        }
        Row::from_cells(self.known(&cells)).map_err(|error| error.to_string())
    }

    /// Whether the line could be the start of a row, and is not all of it.
    pub fn is_cut_short(&self, line: &str) -> bool {
        let cells = cells(line, self.separator);
        let known: HashMap<&str, &str> = self.known(&cells).collect();
        let is_ours = known.get("version").is_some_and(|cell| cell.chars().all(char::is_numeric));
        let has_whole_setup = known.get("setup").is_some_and(|cell| Row::is_setup(cell));
        is_ours && (cells.len() < self.columns.len() || !has_whole_setup)
    }

    fn known<'a>(&'a self, cells: &'a StringRecord) -> impl Iterator<Item = (&'a str, &'a str)> {
        let pairs = self.columns.iter().zip(cells);
        pairs.filter_map(|(column, cell)| Some((column.as_deref()?, cell)))
    }

    pub fn line(&self, row: &Row) -> String {
        let mut cells = row.cells();
        self.joined(|column| cells.remove(column))
    }

    fn joined(&self, mut cell: impl FnMut(&str) -> Option<String>) -> String {
        let cells =
            self.columns.iter().map(|it| it.as_deref().and_then(&mut cell).unwrap_or_default());
        export::csv::line(cells, self.separator as u8).trim_end_matches('\n').to_owned()
    }
}

fn cells(line: &str, separator: char) -> StringRecord {
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).delimiter(separator as u8).trim(csv::Trim::All);
    builder.from_reader(line.as_bytes()).records().flatten().next().unwrap_or_default()
}
