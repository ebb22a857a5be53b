//! Where a report goes.

use std::path::{Path, PathBuf};

use crate::arena::report::Report;
use crate::cli::failure::Outcome;
use crate::cli::output::{print_json, say};
use crate::cli::store;
use crate::view;

#[derive(clap::Args)]
pub struct Output {
    /// Write the table as CSV; - prints it instead of the report
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Write a chart of the win rates
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Output {
    pub fn paths(&self) -> impl Iterator<Item = &Path> + Clone {
        [&self.csv, &self.svg].into_iter().flatten().map(PathBuf::as_path)
    }

    /// `has_printed` says that something else has taken standard output.
    pub fn write(&self, report: &Report, has_printed: bool) -> Outcome {
        // The report comes first, so that a disk that has filled up does not lose a long run.
        if !has_printed && self.paths().all(|path| path != "-") {
            if self.json { print_json(view::to_string(&report.json))? } else { say(&report.text)? }
        }
        for (path, text) in [(&self.csv, &report.csv), (&self.svg, &report.svg)] {
            path.iter().try_for_each(|path| store::export(path, text))?;
        }
        Ok(())
    }
}
