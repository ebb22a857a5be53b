//! Formulas as people write them.

mod chain;
pub(super) mod doubts;
mod expand;
mod expressions;
mod infix;
mod labels;
mod parser;
mod rewrite;
mod scan;
mod statements;
mod syntax;
mod terms;
#[cfg(test)]
mod tests;
pub(super) mod values;

use std::rc::Rc;

use doubts::Doubts;
use expand::Expander;
use parser::Parser;
pub use scan::{GREEK, is_in_word, is_plain_name};
use scan::{Token, is_among};
use syntax::{Fault, Parsed, Statement, StatementKind, Term, fault};
use unicode_normalization::UnicodeNormalization;
use values::Scope;

use super::{Formula, Notice, Premise, PremiseSource, Theory};
use crate::error::{Ambiguity, Cause, InputError, Location, LogicFault, fail};
use crate::input::printable;

const LABELS_OF_CONCLUSIONS: [&str; 4] = ["conclusion", "query", "prove", "hence"];
/// A premise may have such a label too, as the goal of a plan has.
const LABELS_OF_QUERIES: [&str; 2] = ["goal", "show"];
/// So many characters are shown before a fault, and from it on.
const SHOWN_BEFORE: usize = 40;
const SHOWN_AFTER: usize = 30;

struct NotationReader<'a, 't> {
    text: &'a str,
    line_starts: Vec<usize>,
    expander: Expander<'t>,
    premises: Vec<Premise>,
    conclusion: Option<(usize, Term<'a>)>,
    /// A line of dashes that no conclusion has followed yet.
    rule: Option<usize>,
    /// How errors name a formula that was given alone. A file's go by their lines.
    place: Option<Location>,
}

/// Adds a file's premises, and gives its conclusion if that is wanted.
pub fn read_file(
    theory: &mut Theory,
    text: &str,
    wants_conclusion: bool,
) -> Result<Option<Formula>, InputError> {
    let text: String = text.nfc().collect();
    let mut parser = Parser::new(&text, false);
    parser.headings = if has_headings(&text) { &["tell", "ask"] } else { &["therefore"] };
    let mut reader = NotationReader::new(theory, &text, None);
    let read = reader.read(parser, wants_conclusion);
    let conclusion = read.map_err(|fault| {
        let line = reader.line_of(fault.at);
        reader.error(fault).within(Location::Line(line))
    })?;
    theory.premises = reader.premises;
    theory.notices.extend(doubts::of_names(&theory.symbols));
    Ok(conclusion)
}

/// All that the text says, as one formula.
pub fn read_formula(
    theory: &mut Theory,
    text: &str,
    place: Location,
) -> Result<Formula, InputError> {
    let text: String = text.nfc().collect();
    let mut reader = NotationReader::new(theory, &text, Some(place));
    let conclusion = reader.read(Parser::new(&text, true), true).map_err(|it| reader.error(it))?;
    let premises: Vec<Formula> = reader.premises.into_iter().map(|it| it.formula).collect();
    match conclusion {
        Some(conclusion) if premises.is_empty() => Ok(conclusion),
        Some(_) => fail(LogicFault::ArgumentAsFormula),
        None if Parser::new(&text, true).token() == Token::End => fail(LogicFault::Empty),
        None => Ok(Formula::join(true, premises)),
    }
}

/// Whether it opens with TELL, and has a `;` or an ASK to show that this is no variable.
fn has_headings(text: &str) -> bool {
    let lines = text.lines().map(|line| line.split('#').next().unwrap_or_default());
    let mut lines = lines.map(|line| line.split("//").next().unwrap_or_default().trim());
    lines.find(|line| !line.is_empty()).is_some_and(|line| is_among(line, &["tell"]))
        && lines.any(|line| {
            line.contains(';')
                || is_among(line.split([' ', ':']).next().unwrap_or_default(), &["ask"])
        })
}

impl<'a, 't> NotationReader<'a, 't> {
    fn new(theory: &'t mut Theory, text: &'a str, place: Option<Location>) -> Self {
        let later_starts = text.match_indices('\n').map(|(end, _)| end + 1);
        Self {
            text,
            line_starts: [0].into_iter().chain(later_starts).collect(),
            expander: Expander { theory, at: 0, new_variables: Vec::new() },
            premises: Vec::new(),
            conclusion: None,
            rule: None,
            place,
        }
    }

    fn line_of(&self, at: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= at)
    }

    fn place_of(&self, at: usize) -> Location {
        self.place.clone().unwrap_or_else(|| Location::Line(self.line_of(at)))
    }

    fn doubts(&mut self) -> &mut Doubts {
        &mut self.expander.theory.doubts
    }

    fn notice(&mut self, notice: Notice) {
        self.expander.theory.notices.push(notice);
    }

    fn read(&mut self, parser: Parser<'a>, wants_conclusion: bool) -> Parsed<Option<Formula>> {
        let mut scope = std::mem::take(&mut self.expander.theory.scope);
        self.read_lines(&mut scope, parser)?;
        // It comes last, so that the variables which only it has do too.
        let conclusion = match self.conclusion.take() {
            Some((_, term)) if wants_conclusion => Some(self.expander.formula(&mut scope, &term)?),
            Some((at, _)) => {
                self.notice(Notice::ConclusionUnused { line: self.line_of(at) });
                None
            }
            None => None,
        };
        if let Some((at, name)) = scope.unused.take() {
            self.notice(Notice::UnusedInLoop { line: self.line_of(at), name: name.to_string() });
        }
        self.expander.theory.scope = scope;
        for (var, at) in std::mem::take(&mut self.expander.new_variables) {
            let place = self.place_of(at);
            self.doubts().variables.push((var, place));
        }
        Ok(conclusion)
    }

    fn read_lines(&mut self, scope: &mut Scope, mut parser: Parser<'a>) -> Parsed<()> {
        parser.skip_line_ends();
        while parser.token() != Token::End {
            parser.line()?.into_iter().try_for_each(|statement| self.take(scope, statement))?;
            parser.skip_line_ends();
        }
        self.doubts().uses_algebra |= parser.algebra.is_used;
        if let Some((at, name)) = parser.algebra.first_primed {
            let primed = (name.to_owned(), self.place_of(at));
            self.doubts().first_primed.get_or_insert(primed);
        }
        if let Some((at, name)) =
            parser.algebra.factor_as_label.filter(|_| parser.algebra.labels == 1)
        {
            let label = (name.to_owned(), self.place_of(at));
            self.doubts().lone_labels.push(label);
        }
        let last = self.premises.last().map(|premise| premise.source.clone());
        if let Some(PremiseSource { line, label: Some(label), .. }) = last
            && is_among(&label, &LABELS_OF_QUERIES)
        {
            self.notice(Notice::LabelledAsQuery { line, label: label.to_string() });
        }
        self.rule.map_or(Ok(()), |at| fault(at, LogicFault::RuleWithoutConclusion))
    }

    fn take(&mut self, scope: &mut Scope, statement: Statement<'a>) -> Parsed<()> {
        let statement = self.resolved(statement);
        let at = statement.at;
        match statement.kind {
            _ if self.conclusion.is_some() => return fault(at, LogicFault::AfterConclusion),
            StatementKind::Conclusion(term) => {
                self.conclusion = Some((at, term));
                self.rule = None;
            }
            _ if self.rule.is_some() => return fault(at, LogicFault::RuleWithoutConclusion),
            StatementKind::Rule => self.rule = Some(at),
            StatementKind::Set(name, value) => scope.define(at, name, &value)?,
            _ => self.add_premises(scope, &statement, None)?,
        }
        Ok(())
    }

    /// With an equation as a plain premise, and a premise that is labelled so as the conclusion.
    fn resolved(&mut self, Statement { at, label, kind }: Statement<'a>) -> Statement<'a> {
        let named = |name: &str| (name.to_owned(), self.place_of(at));
        let (label, kind) = match kind {
            StatementKind::Assignment(name, term) => {
                let assigned = named(name);
                self.doubts().assigned.push(assigned);
                (label.or(Some(name)), StatementKind::Premise(term))
            }
            StatementKind::Definition(name, term) => {
                let defined = named(name);
                self.doubts().defined.push(defined);
                (label, StatementKind::Premise(term))
            }
            other => (label, other),
        };
        let concludes = label.is_some_and(|label| is_among(label, &LABELS_OF_CONCLUSIONS));
        match kind {
            StatementKind::Premise(term) if concludes => {
                Statement { at, label, kind: StatementKind::Conclusion(term) }
            }
            kind => Statement { at, label, kind },
        }
    }

    /// `outer` is the label of the loop around it.
    fn add_premises(
        &mut self,
        scope: &mut Scope,
        statement: &Statement,
        outer: Option<&str>,
    ) -> Parsed<()> {
        let at = statement.at;
        let label = statement.label.or(outer);
        match &statement.kind {
            StatementKind::Premise(term) => {
                self.expander.at = at;
                let formula = self.expander.formula(scope, term)?;
                let bindings = scope.is_in_loop().then(|| Rc::from(scope.bindings()));
                scope.pay_for(at, bindings.as_deref().unwrap_or_default())?;
                scope.pay_for(at, label.unwrap_or_default())?;
                let source =
                    PremiseSource { line: self.line_of(at), label: label.map(Rc::from), bindings };
                self.premises.push(Premise { source, formula });
                Ok(())
            }
            StatementKind::For(loops, body) => scope.each(loops, &mut |scope| {
                body.iter().try_for_each(|inner| self.add_premises(scope, inner, label))
            }),
            StatementKind::Assignment(..) | StatementKind::Definition(..) => {
                fault(at, Ambiguity::Condition)
            }
            _ => fault(at, LogicFault::NotInLoop),
        }
    }

    /// Names the column, and points at it under an excerpt of the line.
    fn error(&self, Fault { at, cause }: Fault) -> InputError {
        let start = self.line_starts[self.line_of(at) - 1];
        let line = self.text[start..].lines().next().unwrap_or_default();
        let (before, after) = line.split_at((at - start).min(line.len()));
        let column = before.chars().count();
        let lead: String = before.chars().skip(column.saturating_sub(SHOWN_BEFORE)).collect();
        let lead = printable(&lead);
        let rest = printable(&after.chars().take(SHOWN_AFTER).collect::<String>());
        let picture = format!("  {lead}{rest}\n  {}^", " ".repeat(lead.chars().count()));
        InputError::new(real_cause(*cause, line))
            .within(Location::Column(column + 1))
            .illustrated(picture)
    }
}

/// A line in prefix notation fails at some sign, which is not its real fault.
fn real_cause(cause: Cause, line: &str) -> Cause {
    let is_of_spelling = matches!(&cause, Cause::Logic(fault) if fault.is_of_spelling());
    let infix = Some(line).filter(|_| is_of_spelling).and_then(rewrite::from_prefix);
    infix.map_or(cause, |line| LogicFault::Prefix(line).into())
}
