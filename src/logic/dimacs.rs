//! Reading DIMACS, the format of SAT solvers.

use std::collections::{BTreeSet, HashMap};

use super::notation::{is_in_word, is_plain_name};
use super::theory::MOST_VARIABLES;
use super::{Formula, Notice, Premise, PremiseSource, Theory, Var};
use crate::error::{InputError, Limit, Location, LogicFault, OrFail, fail};

struct Header {
    variables: usize,
    clauses: usize,
}

#[derive(Default)]
struct DimacsReader {
    header: Option<Header>,
    /// From comments such as `c var 17 Rain`, before the header.
    names: HashMap<usize, String>,
    /// The highest variable in a clause.
    highest: usize,
    /// Each with the line of its `c p show`.
    shown: Option<HashMap<usize, usize>>,
    has_weights: bool,
    clause: Vec<Formula>,
    /// Of the first and the latest literal of that clause.
    clause_lines: Option<[usize; 2]>,
}

fn is_number(word: &str) -> bool {
    let digits = word.strip_prefix('-').unwrap_or(word);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// By a header, or else by a first line of nothing but numbers.
pub fn is_dimacs(text: &str) -> bool {
    let is_header = |line: &str| {
        let mut words = line.split_whitespace();
        let is_format = |word: &str| word.to_lowercase().ends_with("cnf") || word == "dnf";
        matches!(words.next(), Some("p" | "P"))
            && words.next().is_some_and(is_format)
            && !line.contains(['#', '&', '|', '>', '~'])
    };
    let first = text.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with('c'));
    text.lines().any(is_header)
        || first.is_some_and(|line| {
            line.split_whitespace().all(is_number) && line != "1" && line != "0"
        })
}

pub fn read(theory: &mut Theory, text: &str) -> Result<(), InputError> {
    let mut reader = DimacsReader::default();
    // SATLIB's files end in a line of % and a stray 0.
    for (line, number) in text.lines().take_while(|line| line.trim() != "%").zip(1..) {
        reader.read(theory, line, number).map_err(|error| error.within(Location::Line(number)))?;
    }
    reader.finish(theory)
}

impl DimacsReader {
    fn read(&mut self, theory: &mut Theory, line: &str, number: usize) -> Result<(), InputError> {
        let words: Vec<&str> = line.split_whitespace().collect();
        match words[..] {
            ["c", "var", variable, ref name @ ..] if self.header.is_none() => {
                // `clue cnf` writes ["Bob","Lead Pipe"], which becomes Bob_Lead_Pipe.
                let parts = name.iter().flat_map(|word| word.split(|c| !is_in_word(c)));
                let name = parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join("_");
                self.names.extend(variable.parse().ok().map(|variable| (variable, name)));
            }
            ["c", "p", "show", ref variables @ ..] | ["c", "ind", ref variables @ ..]
                if variables.iter().all(|word| is_number(word)) && !variables.is_empty() =>
            {
                self.show(variables, number)?;
            }
            ["c", "p", "show", ..] => return fail(LogicFault::BadProjection),
            ["c", "p", "weight", ..] => self.has_weights = true,
            [first, ..] if first.starts_with('c') => {}
            ["p" | "P", ref rest @ ..] => self.read_header(theory, rest)?,
            _ => words.iter().try_for_each(|word| self.read_literal(theory, word, number))?,
        }
        Ok(())
    }

    fn show(&mut self, variables: &[&str], line: usize) -> Result<(), InputError> {
        let shown = self.shown.get_or_insert_default();
        for word in variables.iter().filter(|word| **word != "0") {
            shown.insert(word.parse().ok().or_fail(LogicFault::BadProjection)?, line);
        }
        Ok(())
    }

    fn read_header(&mut self, theory: &Theory, words: &[&str]) -> Result<(), InputError> {
        if self.header.is_some() || !theory.premises.is_empty() || !self.clause.is_empty() {
            return fail(LogicFault::LateHeader);
        }
        let header = match words {
            [format, ..] if !format.eq_ignore_ascii_case("cnf") => {
                return fail(LogicFault::OtherFormat((*format).to_owned()));
            }
            [_, variables, clauses] => variables.parse().ok().zip(clauses.parse().ok()),
            _ => None,
        };
        let (variables, clauses) = header.or_fail(LogicFault::BadHeader)?;
        if variables > MOST_VARIABLES {
            return fail(Limit::Variables(MOST_VARIABLES));
        }
        self.header = Some(Header { variables, clauses });
        Ok(())
    }

    fn read_literal(
        &mut self,
        theory: &mut Theory,
        word: &str,
        line: usize,
    ) -> Result<(), InputError> {
        let variables = self.header.as_ref().map_or(MOST_VARIABLES, |header| header.variables);
        let number = word.parse::<isize>().ok().filter(|it| it.unsigned_abs() <= variables);
        let number =
            number.or_fail(LogicFault::NotALiteral { word: word.to_owned(), variables })?;
        if number == 0 {
            return self.end_clause(theory, line);
        }
        theory.grow(if number > 0 { 1 } else { 2 }).or_else(fail)?;
        self.highest = self.highest.max(number.unsigned_abs());
        self.clause_lines = Some([self.clause_lines.map_or(line, |[first, _]| first), line]);
        let variable = Formula::Variable(Var::from_dimacs(number.abs()));
        self.clause.push(if number > 0 { variable } else { !variable });
        Ok(())
    }

    fn end_clause(&mut self, theory: &mut Theory, line: usize) -> Result<(), InputError> {
        theory.grow(usize::from(self.clause.len() != 1)).or_else(fail)?;
        self.clause_lines = None;
        let formula = Formula::join(false, std::mem::take(&mut self.clause));
        theory
            .premises
            .push(Premise { source: PremiseSource { line, ..PremiseSource::default() }, formula });
        Ok(())
    }

    fn finish(mut self, theory: &mut Theory) -> Result<(), InputError> {
        match self.clause_lines {
            // Whether those lines are one clause or several cannot be told.
            Some([first, last]) if first < last => {
                return fail(LogicFault::UnendedClauses)
                    .map_err(|it| it.within(Location::Line(first)));
            }
            Some([_, last]) => {
                self.end_clause(theory, last)?;
                theory.notices.push(Notice::UnfinishedClause);
            }
            None => {}
        }
        let found = theory.premises.len();
        theory.notices.extend(match self.header {
            None => Some(Notice::NoHeader),
            Some(Header { clauses: declared, .. }) if declared != found => {
                Some(Notice::ClauseCount { declared, found })
            }
            Some(_) => None,
        });
        theory.notices.extend(self.has_weights.then_some(Notice::WeightsIgnored));
        let variables = self.header.as_ref().map_or(self.highest, |header| header.variables);
        self.name_variables(theory, variables);
        theory.projection = self.shown.map(|shown| projection(&shown, variables)).transpose()?;
        Ok(())
    }

    fn name_variables(&mut self, theory: &mut Theory, variables: usize) {
        for number in 1..=variables {
            let given = self.names.remove(&number).filter(|name| is_plain_name(name));
            let mut name = given.unwrap_or_else(|| format!("x{number}"));
            while theory.symbols.find(&name).is_some() {
                name += &format!("_{number}");
            }
            theory.symbols.var(&name);
        }
    }
}

fn projection(shown: &HashMap<usize, usize>, variables: usize) -> Result<Vec<Var>, InputError> {
    let var = |number: &usize| match number {
        1.. if *number <= variables => Ok(Var::from_index(number - 1)),
        _ => fail(LogicFault::NotALiteral { word: number.to_string(), variables })
            .map_err(|error| error.within(Location::Line(shown[number]))),
    };
    shown.keys().collect::<BTreeSet<_>>().into_iter().map(var).collect()
}
