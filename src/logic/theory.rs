//! A file of premises: formulas, or DIMACS.

use super::Var;
use super::formula::{Formula, Symbols};
use super::parse::{is_name, parse};
use crate::error::{InputError, Limit, Location, LogicFault, OrFail, fail};
use crate::input::decode;

const MOST_VARIABLES: usize = 20_000;
/// Of variables, constants and connectives together.
const MOST_SYMBOLS: usize = 1_000_000;

#[derive(Default)]
pub struct Theory {
    pub symbols: Symbols,
    /// Each with its line number.
    pub premises: Vec<(usize, Formula)>,
    size: usize,
}

impl Theory {
    pub fn read(bytes: &[u8]) -> Result<Self, InputError> {
        let text = decode(bytes)?;
        let is_header = |line: &str| line.split_whitespace().take(2).eq(["p", "cnf"]);
        let mut dimacs = text.lines().any(is_header).then(Dimacs::default);
        let mut theory = Self::default();
        // SATLIB's files end in a line of % and a stray 0.
        let is_dimacs = dimacs.is_some();
        for (line, number) in
            text.lines().take_while(|line| !is_dimacs || line.trim() != "%").zip(1..)
        {
            let formulas = match &mut dimacs {
                Some(dimacs) => dimacs.read(line, &mut theory.symbols),
                None => parse(line, &mut theory.symbols).map(Vec::from_iter),
            };
            let added = formulas.and_then(|formulas| {
                formulas.into_iter().try_for_each(|formula| theory.add(number, formula))
            });
            added.map_err(|error| error.within(Location::Line(number)))?;
        }
        match dimacs {
            Some(dimacs) if !dimacs.clause.is_empty() => fail(LogicFault::UnfinishedClause),
            Some(Dimacs { declared: Some(count), .. }) if count != theory.premises.len() => {
                fail(LogicFault::ClauseCount { declared: count, found: theory.premises.len() })
            }
            _ => Ok(theory),
        }
    }

    fn add(&mut self, line: usize, formula: Formula) -> Result<(), InputError> {
        self.count(&formula)?;
        self.premises.push((line, formula));
        Ok(())
    }

    fn count(&mut self, formula: &Formula) -> Result<(), InputError> {
        self.size += formula.size();
        check_variables(self.symbols.names.len())?;
        if self.size > MOST_SYMBOLS { fail(Limit::Symbols(MOST_SYMBOLS)) } else { Ok(()) }
    }

    /// A formula over the same variables, and perhaps new ones. `place` names it in errors.
    pub fn formula(&mut self, text: &str, place: Location) -> Result<Formula, InputError> {
        let parsed =
            parse(text, &mut self.symbols).and_then(|formula| formula.or_fail(LogicFault::Empty));
        parsed
            .and_then(|formula| self.count(&formula).map(|()| formula))
            .map_err(|error| error.within(place))
    }

    pub fn formulas(&self) -> impl Iterator<Item = &Formula> + Clone {
        self.premises.iter().map(|(_, formula)| formula)
    }

    pub fn var_count(&self) -> usize {
        self.symbols.names.len()
    }
}

fn check_variables(count: usize) -> Result<(), InputError> {
    if count > MOST_VARIABLES { fail(Limit::Variables(MOST_VARIABLES)) } else { Ok(()) }
}

#[derive(Default)]
struct Dimacs {
    /// From comments such as `c var 17 Rain`, before the header.
    names: std::collections::HashMap<usize, String>,
    /// The number of clauses, once the header is read.
    declared: Option<usize>,
    clause: Vec<Formula>,
}

impl Dimacs {
    /// The clauses that end on this line.
    fn read(&mut self, line: &str, symbols: &mut Symbols) -> Result<Vec<Formula>, InputError> {
        let words: Vec<&str> = line.split_whitespace().collect();
        let mut clauses = Vec::new();
        match words[..] {
            ["c", "var", number, ref name @ ..] => {
                // `clue cnf` writes ["Bob","Lead Pipe"], which becomes Bob_Lead_Pipe.
                let parts = name
                    .iter()
                    .flat_map(|word| word.split(|c: char| !c.is_alphanumeric() && c != '_'))
                    .filter(|part| !part.is_empty());
                self.names.extend(
                    number.parse().ok().map(|number| (number, parts.collect::<Vec<_>>().join("_"))),
                );
            }
            [first, ..] if first.starts_with('c') => {}
            ["p", "cnf", variables, count] if self.declared.is_none() => {
                let (Ok(variables), Ok(count)) = (variables.parse(), count.parse()) else {
                    return fail(LogicFault::BadHeader);
                };
                check_variables(variables)?;
                self.declared = Some(count);
                for number in 1..=variables {
                    let mut name = self
                        .names
                        .remove(&number)
                        .filter(|name| is_name(name))
                        .unwrap_or_else(|| format!("x{number}"));
                    while symbols.find(&name).is_some() {
                        name += &format!("_{number}");
                    }
                    symbols.var(&name);
                }
            }
            [_, ..] if self.declared.is_none() => {
                return fail(LogicFault::NoHeader);
            }
            _ => {
                for word in words {
                    let count = symbols.names.len();
                    match word.parse::<isize>().ok().filter(|number| number.unsigned_abs() <= count)
                    {
                        None => {
                            return fail(LogicFault::NotALiteral {
                                word: word.to_owned(),
                                variables: count,
                            });
                        }
                        Some(0) => {
                            clauses.push(Formula::join(false, std::mem::take(&mut self.clause)))
                        }
                        Some(number) => {
                            let variable = Formula::Variable(Var::from_dimacs(number.abs()));
                            self.clause.push(if number > 0 { variable } else { !variable });
                        }
                    }
                }
            }
        }
        Ok(clauses)
    }
}
