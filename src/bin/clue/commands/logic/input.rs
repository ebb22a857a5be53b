//! A FILE that may also be a formula.

use std::path::PathBuf;

use clue::InputError;
use clue::internal::error::Location;
use clue::internal::logic::{Formula, Theory};
use clue::internal::report::say;

use crate::failure::{Failure, Outcome};
use crate::files::{self, label, warn};

#[derive(clap::Args)]
pub struct Input {
    /// A file of formulas or DIMACS, - for standard input, or the formulas themselves in quotes
    file: PathBuf,
}

/// Its bytes, and how messages name it.
pub struct Loaded {
    name: String,
    bytes: Vec<u8>,
}

impl Input {
    pub fn load(&self) -> Outcome<Loaded> {
        let text = self.file.to_str().filter(|text| *text != "-" && !self.file.exists());
        let Some(text) = text.filter(|text| !is_like_a_path(text)) else {
            return Ok(Loaded { name: label(&self.file), bytes: files::read(&self.file)? });
        };
        if text.len() > 1 && text.chars().all(|c| c.is_alphanumeric() || c == '_') {
            warn(format_args!(
                "there is no file {}, so that is read as a formula",
                label(&self.file)
            ));
        }
        Ok(Loaded { name: "the formula".to_owned(), bytes: text.into() })
    }
}

/// So that a mistyped file name is not reported as a bad formula.
fn is_like_a_path(text: &str) -> bool {
    let is_extension =
        |end: &str| end.starts_with(char::is_alphabetic) && end.chars().all(char::is_alphanumeric);
    let has_extension = text
        .rsplit_once('.')
        .is_some_and(|(start, end)| !start.ends_with('.') && is_extension(end));
    let has_connective =
        text.contains(['&', '|', '>', '=', ';']) || text.contains("\\/") || text.contains("/\\");
    !has_connective && (has_extension || (text.contains('/') && !text.contains(['(', '['])))
}

impl Loaded {
    pub fn theory(&self) -> Outcome<Theory> {
        let theory = Theory::read(&self.bytes).map_err(|error| self.refusal(error))?;
        self.warn_of(&theory);
        Ok(theory)
    }

    /// Without a `query`, the file must have a conclusion.
    pub fn question(&self, query: Option<&str>) -> Outcome<(Theory, Formula)> {
        let Some(query) = query else {
            let (theory, conclusion) =
                Theory::read_argument(&self.bytes).map_err(|it| self.refusal(it))?;
            self.warn_of(&theory);
            return Ok((theory, conclusion.map_err(|error| self.refusal(error))?));
        };
        let mut theory = self.theory()?;
        let query = formula(&mut theory, query, Location::Query)?;
        Ok((theory, query))
    }

    fn refusal(&self, error: InputError) -> Failure {
        Failure::Input(format!("{}: {error}", self.name))
    }

    fn warn_of(&self, theory: &Theory) {
        for notice in &theory.notices {
            warn(format_args!("{}: {}", self.name, say::logic::notice(notice)));
        }
    }
}

/// One that was typed as an argument.
pub fn formula(theory: &mut Theory, text: &str, place: Location) -> Outcome<Formula> {
    let known = theory.notices.len();
    let formula = theory.formula(text, place)?;
    theory.notices[known..].iter().for_each(|notice| warn(say::logic::notice(notice)));
    Ok(formula)
}
