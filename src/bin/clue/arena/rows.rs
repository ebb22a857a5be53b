//! Files with a row for each game: CSV, or JSON lines.
//!
//! Rows are added one whole line at a time, so a run that is cut short keeps those that it has.

use std::fs::{File, OpenOptions};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};

use clue::InputError;
use clue::internal::report::arena::Row;
use clue::internal::report::json;
use csv::StringRecord;

use crate::failure::{Failure, Outcome};
use crate::files::{self, label, remark};

/// Far more than twelve seats need.
const LONGEST_ROW: u64 = 1 << 20;
const BYTE_ORDER_MARK: char = '\u{FEFF}';

pub struct RowFile {
    path: PathBuf,
    /// `None` for standard output.
    file: Option<File>,
    is_csv: bool,
    needs_heading: bool,
}

/// What a file turned out to hold.
#[derive(Default)]
pub struct Contents {
    /// Up to the end of the last whole line.
    bytes: u64,
    is_csv: bool,
    lacks_line_end: bool,
}

impl RowFile {
    /// For rows that go after the file's `contents`, as `read` found them.
    pub fn open(path: &Path, contents: &Contents) -> Outcome<Self> {
        let opened = || {
            let mut file = OpenOptions::new().create(true).append(true).open(path)?;
            if file.metadata()?.is_file() {
                file.set_len(contents.bytes)?;
            }
            if contents.lacks_line_end {
                writeln!(file)?;
            }
            Ok(file)
        };
        let file = (path != "-").then(opened).transpose().map_err(|it| unwritable(path, it))?;
        let is_new = contents.bytes == 0;
        let has_csv_name = path.extension().is_some_and(|end| end.eq_ignore_ascii_case("csv"));
        let is_csv = if is_new { has_csv_name } else { contents.is_csv };
        Ok(Self { path: path.to_owned(), file, is_csv, needs_heading: is_new })
    }

    pub fn add(&mut self, row: &Row) -> Outcome {
        let mut text = String::new();
        if self.is_csv {
            let (headings, cells): (Vec<String>, Vec<String>) = row.cells().into_iter().unzip();
            if std::mem::take(&mut self.needs_heading) {
                text += &(headings.join(",") + "\n");
            }
            text += &cells.join(",");
        } else {
            text += &json::to_string(row);
        }
        text += "\n";
        match &mut self.file {
            Some(file) => file.write_all(text.as_bytes()).map_err(|it| unwritable(&self.path, it)),
            None => files::print(text),
        }
    }
}

fn unwritable(path: &Path, error: io::Error) -> Failure {
    Failure::system(format_args!("write {}", label(path)), error)
}

/// Hands over each row. A last one that a crash has cut short is left out, with a remark.
pub fn read(
    path: &Path,
    mut take: impl FnMut(&Row) -> Result<(), InputError>,
) -> Outcome<Contents> {
    let unreadable = |error| files::unreadable(path, error);
    let source: Box<dyn Read> = if path == "-" {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path).map_err(unreadable)?)
    };
    let mut source = BufReader::new(source);
    let mut parser = Parser::default();
    let mut contents = Contents::default();
    for number in 1u64.. {
        let refusal =
            |cause: String| Failure::Input(format!("{}: line {number}: {cause}", label(path)));
        let mut line = Vec::new();
        let length = source.by_ref().take(LONGEST_ROW).read_until(b'\n', &mut line);
        let length = length.map_err(unreadable)? as u64;
        let is_ended = line.ends_with(b"\n");
        match parser.row(&line) {
            _ if length == 0 => break,
            _ if length == LONGEST_ROW => {
                return Err(refusal("it is past the limit of 1 MiB".into()));
            }
            Ok(row) => row.iter().try_for_each(&mut take).map_err(|it| refusal(it.to_string()))?,
            Err(_) if !is_ended && number > 1 => {
                remark(format_args!(
                    "{}: line {number} is cut short, and is left out.",
                    label(path)
                ));
                break;
            }
            Err(cause) => return Err(refusal(cause)),
        }
        contents.bytes += length;
        contents.lacks_line_end = !is_ended;
    }
    Ok(Contents { is_csv: parser.headings.is_some(), ..contents })
}

/// It goes line by line, so that files which were joined read as well as each alone.
#[derive(Default)]
struct Parser {
    headings: Option<StringRecord>,
}

impl Parser {
    /// `None` for a blank line or a heading.
    fn row(&mut self, line: &[u8]) -> Result<Option<Row>, String> {
        let text = String::from_utf8_lossy(line);
        let text = text.trim_start_matches(BYTE_ORDER_MARK).trim();
        if text.is_empty() {
            return Ok(None);
        } else if text.starts_with('{') {
            return Row::from_json(text.as_bytes()).map(Some).map_err(|error| error.to_string());
        }
        let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(text.as_bytes());
        let cells = reader.records().flatten().next().unwrap_or_default();
        if Row::is_heading(&cells) {
            self.headings = Some(cells);
            return Ok(None);
        }
        let headings = self.headings.as_ref().ok_or("this is not what --rows writes, in UTF-8")?;
        if cells.len() != headings.len() {
            return Err(format!(
                "it has {} cells, and the heading {}",
                cells.len(),
                headings.len()
            ));
        }
        Row::from_cells(headings.iter().zip(&cells)).map(Some).map_err(|error| error.to_string())
    }
}
