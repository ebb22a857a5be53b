//! A FILE that may also be a formula.

use std::path::{Path, PathBuf};

use crate::InputError;
use crate::cli::failure::{Failure, Outcome};
use crate::cli::files;
use crate::cli::files::label;
use crate::cli::remarks::warn;
use crate::error::Location;
use crate::logic::{Formula, Theory};
use crate::text::say;

#[derive(clap::Args)]
pub struct Input {
    /// A file of formulas or DIMACS, - for standard input, or the formulas themselves in quotes
    #[arg(allow_hyphen_values = true)]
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
        check_is_no_option(text)?;
        let is_constant = ["true", "false"].contains(&text.to_lowercase().as_str());
        if text.chars().count() > 1 && is_one_word(text) && !is_constant {
            let name = label(&self.file);
            return Err(Failure::Input(format!(
                "{name}: there is no such file; if you mean a variable, write \"({name})\""
            )));
        }
        Ok(Loaded { name: "the formula".to_owned(), bytes: text.into() })
    }
}

fn is_one_word(text: &str) -> bool {
    text.chars().all(|c| c.is_alphanumeric() || c == '_')
}

/// A formula may start with a minus, but `--jsno` is no double negation.
fn check_is_no_option(text: &str) -> Outcome {
    let name = text.strip_prefix("--").and_then(|rest| rest.split('=').next()).unwrap_or_default();
    if name.len() > 1 && name.chars().all(|c| c.is_ascii_lowercase() || c == '-') {
        return Err(Failure::Input(format!("there is no option --{name}; --help lists them")));
    }
    Ok(())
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
        self.accept(theory)
    }

    /// Without a `query`, the file must have a conclusion.
    pub fn question(&self, query: Option<&str>) -> Outcome<(Theory, Formula)> {
        let Some(query) = query else {
            let (theory, conclusion) =
                Theory::read_argument(&self.bytes).map_err(|it| self.refusal(it))?;
            return Ok((self.accept(theory)?, conclusion.map_err(|error| self.refusal(error))?));
        };
        let mut theory = Theory::read(&self.bytes).map_err(|error| self.refusal(error))?;
        let query = formula(&mut theory, query, Location::Query)?;
        Ok((self.accept(theory)?, query))
    }

    fn refusal(&self, error: InputError) -> Failure {
        Failure::Input(format!("{}: {error}", self.name))
    }

    fn accept(&self, theory: Theory) -> Outcome<Theory> {
        theory.check_names().map_err(|error| self.refusal(error))?;
        for notice in &theory.notices {
            warn(format_args!("{}: {}", self.name, say::logic::notice(notice)));
        }
        Ok(theory)
    }
}

/// A file counts as all of its premises together.
pub fn formula_or_file(theory: &mut Theory, text: &str, place: Location) -> Outcome<Formula> {
    let is_variable = text.chars().count() == 1 || theory.symbols.find(text).is_some();
    // In Boolean algebra, "A.B" is a formula, but "answer.txt" is a file that may be missing.
    let ends_in_a_variable = text.rsplit('.').next().is_some_and(|end| end.len() == 1);
    let is_path = is_like_a_path(text) && !ends_in_a_variable && !text.contains([' ', '+']);
    if text == "-" || (!is_variable && (is_path || Path::new(text).is_file())) {
        return Ok(theory.import(&Input { file: text.into() }.load()?.theory()?));
    }
    formula(theory, text, place)
}

/// One that was typed as an argument.
fn formula(theory: &mut Theory, text: &str, place: Location) -> Outcome<Formula> {
    check_is_no_option(text)?;
    if text.chars().count() > 1 && theory.symbols.find(text).is_none() && Path::new(text).is_file()
    {
        let name = label(Path::new(text));
        return Err(Failure::Input(format!(
            "{name} is a file, but a formula is wanted here; if you mean a variable, write \"({name})\""
        )));
    }
    let known = theory.notices.len();
    let formula = theory.formula(text, place)?;
    theory.notices.drain(known..).for_each(|notice| warn(say::logic::notice(&notice)));
    Ok(formula)
}
