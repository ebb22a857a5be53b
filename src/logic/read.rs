//! From a file or a formula, in either notation, to a theory.

use super::{Formula, Given, Notice, Premise, Theory, Var, dimacs, notation};
use crate::error::{InputError, Location, LogicFault, OrFail};
use crate::input::decode;

impl Theory {
    /// A conclusion in the file is left out.
    pub fn read(bytes: impl AsRef<[u8]>) -> Result<Self, InputError> {
        Self::read_as(bytes.as_ref(), false).map(|(theory, _)| theory)
    }

    /// With the file's conclusion, if it has one.
    pub(crate) fn read_argument(
        bytes: &[u8],
    ) -> Result<(Self, Result<Formula, InputError>), InputError> {
        let (theory, conclusion) = Self::read_as(bytes, true)?;
        Ok((theory, conclusion.or_fail(LogicFault::NoConclusion)))
    }

    fn read_as(
        bytes: &[u8],
        wants_conclusion: bool,
    ) -> Result<(Self, Option<Formula>), InputError> {
        let text = decode(bytes)?;
        let mut theory = Self::default();
        let conclusion = if dimacs::is_dimacs(&text) {
            dimacs::read(&mut theory, &text).map(|()| None)?
        } else {
            notation::read_file(&mut theory, &text, wants_conclusion)?
        };
        if theory.premises.is_empty() && conclusion.is_none() && theory.notices.is_empty() {
            theory.notices.push(Notice::Empty);
        }
        Ok((theory, conclusion))
    }

    /// The premises of `text`, over these variables and perhaps new ones. They are not kept.
    pub(crate) fn part(&mut self, text: &str, given: &Given) -> Result<Vec<Premise>, InputError> {
        self.scope = self.scope.restarted(given);
        notation::read_file(self, text, false)?;
        self.notices.clear();
        Ok(std::mem::take(&mut self.premises))
    }

    /// All that another theory says, as one formula over these variables and its own.
    pub(crate) fn import(&mut self, other: &Self) -> Formula {
        let vars: Vec<Var> = other.symbols.names.iter().map(|it| self.symbols.var(it)).collect();
        let imported = other.formulas().map(|formula| formula.renamed(&|var| vars[var.index()]));
        Formula::join(true, imported.collect())
    }

    /// A formula over the same variables, and perhaps new ones. `place` names it in errors.
    pub(crate) fn formula(&mut self, text: &str, place: Location) -> Result<Formula, InputError> {
        notation::read_formula(self, text, place.clone()).map_err(|error| error.within(place))
    }
}
