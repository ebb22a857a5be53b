//! Whom a person plays against.

use super::Entrant;
use crate::error::{FileFault, InputError, OrFail};

/// Players for the seats after the person's. If there are more seats, they repeat.
#[derive(Clone)]
pub struct Opponents {
    names: Vec<String>,
    /// Those of the names that are outside programs'.
    programs: Vec<String>,
}

impl Default for Opponents {
    fn default() -> Self {
        Self { names: vec!["expert".to_owned()], programs: Vec::new() }
    }
}

impl Opponents {
    /// Names with commas between, each of a built-in strategy or of one of the `programs`.
    pub fn named(list: &str, programs: &[String]) -> Result<Self, InputError> {
        let spelled = |name: &str| match programs.iter().find(|it| it.eq_ignore_ascii_case(name)) {
            Some(program) => Ok(program.clone()),
            None => Entrant::built_in(name).map(|bot| bot.name().to_owned()),
        };
        let names = list.split(',').map(str::trim).map(spelled);
        let mut names: Vec<String> = names.collect::<Result<_, _>>()?;
        if names.iter().all(|name| *name == names[0]) {
            names.truncate(1);
        }
        let programs = programs.iter().filter(|program| names.contains(program)).cloned().collect();
        Ok(Self { names, programs })
    }

    pub fn names(&self) -> String {
        self.names.join(",")
    }

    pub fn programs(&self) -> &[String] {
        &self.programs
    }

    /// `place` counts clockwise from the person's left, from 0.
    pub fn name_at(&self, place: usize) -> &str {
        &self.names[place % self.names.len()]
    }

    /// A program must be among the `entered` ones.
    pub(super) fn find(&self, name: &str, entered: &[Entrant]) -> Result<Entrant, InputError> {
        if !self.programs.iter().any(|program| program == name) {
            return Entrant::built_in(name);
        }
        let found = entered.iter().find(|program| program.name().eq_ignore_ascii_case(name));
        found.cloned().or_fail(FileFault::ProgramNotEntered(name.to_owned()))
    }
}
