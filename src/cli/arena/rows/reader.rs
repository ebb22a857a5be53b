//! Reading rows. It goes line by line, so that files which were joined read as well as each alone.

use std::io::{self, BufReader, Bytes, Read};
use std::iter::Peekable;
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::de::IgnoredAny;

use super::heading::{Heading, SEPARATORS};
use crate::InputError;
use crate::arena::report::Row;
use crate::cli::failure::{Failure, Outcome};
use crate::cli::files;
use crate::cli::files::label;
use crate::cli::remarks::remark;
use crate::game::MAX_PLAYERS;
use crate::input::decode;
use crate::text::say;

/// Far more than twelve seats need.
const LONGEST_ROW: usize = 1 << 20;
/// The shortest row has twice as many.
const MOST_CELLS_IN_A_TITLE: usize = 7;
const NOT_A_ROW: &str =
    "this is not a row of games as --rows writes them, or it has no heading above it";

/// How a file ends, and so how more rows must be added to it.
#[derive(Default)]
pub struct Tail {
    pub heading: Option<Heading>,
    pub has_json: bool,
    pub line_end: Option<&'static str>,
    pub lacks_line_end: bool,
    /// A last line that a crash has cut short, in UTF-8.
    pub torn: Vec<u8>,
}

struct RawLine {
    number: u64,
    bytes: Vec<u8>,
    /// `None` at the end of the file.
    end: Option<&'static str>,
}

enum RowsLine {
    Row(Box<Row>),
    Heading(Heading),
    /// Or the line `sep=;`. It is let pass if a heading follows.
    Title,
    Blank,
}

/// Hands over each row. A last one that a crash has cut short is left out, with a remark.
pub fn read(
    path: &Path,
    source: impl Read,
    mut take: impl FnMut(&Row) -> Result<(), InputError>,
) -> Outcome<Tail> {
    let refusal = |number: u64, cause: &str| {
        Failure::Input(format!("{}: line {number}: {cause}", label(path)))
    };
    let decoded = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source);
    let mut lines = Lines { bytes: BufReader::new(decoded).bytes().peekable(), count: 0 };
    let mut tail = Tail::default();
    let mut title = None;
    while let Some(line) =
        lines.next(tail.heading.is_some()).map_err(|error| files::unreadable(path, error))?
    {
        if line.bytes.len() >= LONGEST_ROW {
            return Err(refusal(line.number, "it is past the limit of 1 MiB"));
        } else if line.end.is_none() && tail.is_torn(&line.bytes) {
            let number = line.number;
            remark(format_args!("{}: line {number} is cut short, and is left out.", label(path)));
            tail.torn = line.bytes;
            break;
        }
        match tail.parse(&line.bytes).map_err(|cause| refusal(line.number, &cause))? {
            RowsLine::Row(_) if title.is_some() => break,
            RowsLine::Row(row) => take(&row).map_err(|it| refusal(line.number, &it.to_string()))?,
            RowsLine::Heading(heading) => (tail.heading, title) = (Some(heading), None),
            RowsLine::Title => title = title.or(Some(line.number)),
            RowsLine::Blank => {}
        }
        tail.line_end = line.end.or(tail.line_end);
        tail.lacks_line_end = line.end.is_none();
    }
    title.map_or(Ok(tail), |number| Err(refusal(number, NOT_A_ROW)))
}

fn is_json(line: &str) -> bool {
    line.trim_start().starts_with('{')
}

impl Tail {
    fn is_torn(&self, bytes: &[u8]) -> bool {
        let line = String::from_utf8_lossy(bytes);
        if line.contains(['\r', '\n']) {
            // A quote that is never closed has swallowed the later rows, which are whole.
            return false;
        } else if is_json(&line) {
            let is_ours = line.starts_with("{\"version\":") || "{\"version\":".starts_with(&*line);
            return is_ours
                && serde_json::from_str::<IgnoredAny>(&line).is_err_and(|it| it.is_eof());
        }
        let is_cut_row = |heading: &Heading| {
            filled_cells(&line) > 0 && heading.row(&line).is_err() && heading.is_cut_short(&line)
        };
        (1..=MAX_PLAYERS).any(|seats| Heading::new(seats).text().starts_with(&*line))
            || self.heading.as_ref().is_some_and(is_cut_row)
    }

    fn parse(&mut self, bytes: &[u8]) -> Result<RowsLine, String> {
        let line = decode(bytes).map_err(|error| say::errors::cause_of(&error))?;
        if is_json(&line) {
            self.has_json = true;
            let is_whole = || serde_json::from_str::<IgnoredAny>(&line).is_ok();
            let fault =
                |error: InputError| if is_whole() { error.to_string() } else { NOT_A_ROW.into() };
            let row = Row::from_json(line.as_bytes()).map_err(fault)?;
            return Ok(RowsLine::Row(row.into()));
        }
        let fault = match self.heading.as_ref().map(|heading| heading.row(&line)) {
            Some(Ok(row)) => return Ok(RowsLine::Row(row.into())),
            Some(Err(fault)) => fault,
            None => NOT_A_ROW.to_owned(),
        };
        match (Heading::read(&line), filled_cells(&line)) {
            (Some(heading), _) => match heading.repeated_column() {
                Some(column) => Err(format!("the heading has the column {column} twice")),
                None => Ok(RowsLine::Heading(heading)),
            },
            (None, 0) => Ok(RowsLine::Blank),
            (None, ..=MOST_CELLS_IN_A_TITLE) => Ok(RowsLine::Title),
            (None, _) => Err(fault),
        }
    }
}

fn filled_cells(line: &str) -> usize {
    line.split(SEPARATORS).filter(|cell| cell.contains(char::is_alphanumeric)).count()
}

struct Lines<R: Read> {
    bytes: Peekable<Bytes<BufReader<R>>>,
    count: u64,
}

impl<R: Read> Lines<R> {
    /// Under a heading, a line break within quotes is part of its cell.
    fn next(&mut self, is_under_heading: bool) -> io::Result<Option<RawLine>> {
        let mut line = RawLine { number: self.count + 1, bytes: Vec::new(), end: None };
        let mut is_quoted = false;
        while line.bytes.len() < LONGEST_ROW
            && let Some(byte) = self.bytes.next().transpose()?
        {
            let end = match byte {
                b'\r' if self.bytes.next_if(|next| matches!(next, Ok(b'\n'))).is_some() => "\r\n",
                b'\r' => "\r",
                b'\n' => "\n",
                _ => {
                    line.bytes.push(byte);
                    is_quoted ^= byte == b'"' && is_under_heading && line.bytes[0] != b'{';
                    continue;
                }
            };
            self.count += 1;
            if !is_quoted {
                return Ok(Some(RawLine { end: Some(end), ..line }));
            }
            line.bytes.extend(end.bytes());
        }
        Ok(Some(line).filter(|line| !line.bytes.is_empty()))
    }
}
