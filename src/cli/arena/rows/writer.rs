//! Adding rows, one whole line at a time, so that a run that is cut short keeps those that it has.

use std::fs::{File, TryLockError};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use encoding_rs::{Encoding, UTF_8, UTF_16BE};

use super::heading::Heading;
use super::reader::{Tail, read};
use crate::arena::report::{Results, Row};
use crate::cli::failure::{Failure, Outcome};
use crate::cli::files::label;
use crate::cli::interrupt;
use crate::cli::output::print;
use crate::cli::remarks::remark;
use crate::view;

const BETWEEN_TRIES: Duration = Duration::from_millis(50);

/// It stays locked while it is open, so no other run reads or writes it meanwhile.
pub struct RowFile {
    path: PathBuf,
    /// `None` for standard output.
    file: Option<File>,
    encoding: &'static Encoding,
    /// `None` for JSON lines.
    heading: Option<Heading>,
    needs_heading: bool,
    line_end: &'static str,
}

impl RowFile {
    /// With `resumes`, the rows that it already has go into the results.
    pub fn open(path: &Path, resumes: bool, results: &mut Results) -> Outcome<Self> {
        let mut rows = Self {
            path: path.to_owned(),
            file: None,
            encoding: UTF_8,
            heading: None,
            needs_heading: false,
            line_end: "\n",
        };
        let tail = if path == "-" {
            Tail::default()
        } else if path.metadata().is_ok_and(|found| !found.is_file()) {
            // A device or a named pipe has no earlier rows, and cannot be locked.
            rows.file = Some(File::create(path).map_err(|error| unwritable(path, error))?);
            Tail::default()
        } else {
            rows.take_over(resumes, results)?
        };
        rows.follow(tail, results.seats())?;
        Ok(rows)
    }

    fn take_over(&mut self, resumes: bool, results: &mut Results) -> Outcome<Tail> {
        let path = &self.path;
        let failed = |error| unwritable(path, error);
        let refusal = |cause: &str| Err(Failure::Input(format!("{} {cause}", label(path))));
        // Windows does not let a file be shortened that was opened for appending.
        let mut options = File::options();
        options.read(true).write(true).create(true).truncate(false);
        let mut file = options.open(path).map_err(failed)?;
        if is_in_use(&file) {
            if !resumes {
                return refusal("is being written by another run; name another file");
            }
            wait_for(&file, path)?;
        }
        let length = file.metadata().map_err(failed)?.len();
        if length > 0 && !resumes {
            return refusal("is not empty; --resume goes on from its rows, or name another file");
        }
        let mut mark = Vec::new();
        (&file).take(2).read_to_end(&mut mark).map_err(failed)?;
        self.encoding = Encoding::for_bom(&mark).map_or(UTF_8, |(encoding, _)| encoding);
        let tail = read(path, mark.chain(&file), |row| results.add_row(row, false))?;
        if let Some(column) =
            tail.heading.as_ref().and_then(|it| it.missing_column(results.seats()))
        {
            return refusal(&format!("has no column {column}, so no rows can be added to it"));
        }
        let whole = match self.encoding == UTF_8 {
            true => length - tail.torn.len() as u64,
            false => {
                let torn = self.encoded(&String::from_utf8_lossy(&tail.torn));
                length.next_multiple_of(2) - torn.len() as u64
            }
        };
        file.set_len(whole).and_then(|()| file.seek(SeekFrom::End(0))).map_err(failed)?;
        self.file = Some(file);
        Ok(tail)
    }

    /// New rows are laid out like those above them.
    fn follow(&mut self, tail: Tail, seats: usize) -> Outcome {
        self.line_end = tail.line_end.unwrap_or(self.line_end);
        if tail.lacks_line_end {
            self.write_line("")?;
        }
        self.heading = tail.heading;
        let has_csv_name = self.path.extension().is_some_and(|end| end.eq_ignore_ascii_case("csv"));
        if has_csv_name && self.heading.is_none() && !tail.has_json {
            self.needs_heading = true;
            self.heading = Some(Heading::new(seats));
        }
        Ok(())
    }

    pub fn add(&mut self, row: &Row) -> Outcome {
        let Some(heading) = &self.heading else { return self.write_line(&view::to_string(row)) };
        if std::mem::take(&mut self.needs_heading) {
            self.write_line(&heading.text())?;
        }
        self.write_line(&heading.line(row))
    }

    fn write_line(&self, line: &str) -> Outcome {
        let text = format!("{line}{}", self.line_end);
        let Some(mut file) = self.file.as_ref() else { return print(text) };
        file.write_all(&self.encoded(&text)).map_err(|error| unwritable(&self.path, error))
    }

    /// encoding_rs reads UTF-16, but does not write it.
    fn encoded(&self, text: &str) -> Vec<u8> {
        match self.encoding {
            own if own == UTF_8 => text.into(),
            own if own == UTF_16BE => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            _ => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        }
    }
}

/// If it is not, it is now locked, wherever the file system has locks.
fn is_in_use(file: &File) -> bool {
    matches!(file.try_lock(), Err(TryLockError::WouldBlock))
}

fn wait_for(file: &File, path: &Path) -> Outcome {
    remark(format_args!("Waiting for another run to finish with {}.", label(path)));
    while is_in_use(file) {
        if interrupt::has_come() {
            return Err(Failure::Interrupted("interrupted before any game".to_owned()));
        }
        std::thread::sleep(BETWEEN_TRIES);
    }
    Ok(())
}

fn unwritable(path: &Path, error: io::Error) -> Failure {
    Failure::system(format_args!("write {}", label(path)), error)
}
