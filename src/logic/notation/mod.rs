//! Formulas as people write them.

mod doubts;
mod expand;
mod expressions;
mod labels;
mod parser;
mod rewrite;
mod scan;
mod statements;
mod syntax;
mod terms;
mod values;

use std::rc::Rc;

use expand::Expander;
use parser::Parser;
pub use scan::{GREEK, is_in_word, is_plain_name};
use scan::{Token, is_among};
use syntax::{Fault, Parsed, Says, Statement, Term, fault};
use unicode_normalization::UnicodeNormalization;
pub use values::Scope;

use super::{Formula, Notice, Premise, Source, Theory};
use crate::error::{Cause, InputError, Location, LogicFault, fail};
use crate::input::printable;

/// A premise with such a label was probably meant as none.
const LABELS_OF_QUERIES: [&str; 6] = ["conclusion", "goal", "query", "prove", "show", "hence"];
/// So many characters are shown before a fault, and from it on.
const SHOWN_BEFORE: usize = 40;
const SHOWN_AFTER: usize = 30;

struct Reader<'a, 't> {
    text: &'a str,
    line_starts: Vec<usize>,
    expander: Expander<'t>,
    premises: Vec<Premise>,
    conclusion: Option<(usize, Term<'a>)>,
    /// A line of dashes that no conclusion has followed yet.
    rule: Option<usize>,
}

/// Adds a file's premises, and gives its conclusion if that is wanted.
pub fn read_file(
    theory: &mut Theory,
    text: &str,
    wants_conclusion: bool,
) -> Result<Option<Formula>, InputError> {
    let text: String = text.nfc().collect();
    let mut parser = Parser::new(&text, false);
    parser.headings = match has_headings(theory, &text, wants_conclusion) {
        true => &["tell", "ask"],
        false if wants_conclusion => &["therefore"],
        false => &[],
    };
    let mut reader = Reader::new(theory, &text);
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
pub fn read_formula(theory: &mut Theory, text: &str) -> Result<Formula, InputError> {
    let text: String = text.nfc().collect();
    let mut reader = Reader::new(theory, &text);
    let conclusion = reader.read(Parser::new(&text, true), true).map_err(|it| reader.error(it))?;
    let premises: Vec<Formula> = reader.premises.into_iter().map(|it| it.formula).collect();
    match conclusion {
        Some(conclusion) if premises.is_empty() => Ok(conclusion),
        Some(_) => fail(LogicFault::ArgumentAsFormula),
        None if Parser::new(&text, true).token() == Token::End => fail(LogicFault::Empty),
        None => Ok(Formula::join(true, premises)),
    }
}

/// Without a `;`, such a file is also a list of formulas, with the variables TELL and ASK.
fn has_headings(theory: &mut Theory, text: &str, wants_conclusion: bool) -> bool {
    let lines = text.lines().map(|line| line.split('#').next().unwrap_or_default());
    let mut lines = lines.map(|line| line.split("//").next().unwrap_or_default().trim());
    if !lines.find(|line| !line.is_empty()).is_some_and(|line| is_among(line, &["tell"])) {
        return false;
    }
    let has_headings = wants_conclusion || lines.any(|line| line.contains(';'));
    if !has_headings {
        theory.notices.push(Notice::HeadingsAreVariables);
    }
    has_headings
}

impl<'a, 't> Reader<'a, 't> {
    fn new(theory: &'t mut Theory, text: &'a str) -> Self {
        let later_starts = text.match_indices('\n').map(|(end, _)| end + 1);
        Self {
            text,
            line_starts: [0].into_iter().chain(later_starts).collect(),
            expander: Expander { theory, at: 0 },
            premises: Vec::new(),
            conclusion: None,
            rule: None,
        }
    }

    fn line_of(&self, at: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= at)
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
        Ok(conclusion)
    }

    fn read_lines(&mut self, scope: &mut Scope, mut parser: Parser<'a>) -> Parsed<()> {
        parser.skip_line_ends();
        while parser.token() != Token::End {
            parser.line()?.into_iter().try_for_each(|statement| self.take(scope, statement))?;
            parser.skip_line_ends();
        }
        if let Some(at) = parser.loose_shift {
            self.notice(Notice::LooseShift { line: self.line_of(at) });
        }
        let last = self.premises.last().map(|premise| premise.source.clone());
        if let Some(Source { line, label: Some(label), .. }) = last
            && is_among(&label, &LABELS_OF_QUERIES)
        {
            self.notice(Notice::LabelledAsQuery { line, label: label.to_string() });
        }
        self.rule.map_or(Ok(()), |at| fault(at, LogicFault::RuleWithoutConclusion))
    }

    fn take(&mut self, scope: &mut Scope, statement: Statement<'a>) -> Parsed<()> {
        let at = statement.at;
        match statement.kind {
            _ if self.conclusion.is_some() => return fault(at, LogicFault::AfterConclusion),
            Says::Conclusion(term) => {
                self.conclusion = Some((at, term));
                self.rule = None;
            }
            _ if self.rule.is_some() => return fault(at, LogicFault::RuleWithoutConclusion),
            Says::Rule => self.rule = Some(at),
            Says::Set(name, value) => scope.define(at, name, &value)?,
            _ => self.add_premises(scope, &statement, None)?,
        }
        Ok(())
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
            Says::Premise(term) => {
                self.expander.at = at;
                let formula = self.expander.formula(scope, term)?;
                let bindings = scope.is_in_loop().then(|| Rc::from(scope.bindings()));
                scope.pay_for(at, bindings.as_deref().unwrap_or_default())?;
                scope.pay_for(at, label.unwrap_or_default())?;
                let source =
                    Source { line: self.line_of(at), label: label.map(Rc::from), bindings };
                self.premises.push(Premise { source, formula });
                Ok(())
            }
            Says::For(loops, body) => scope.each(loops, &mut |scope| {
                body.iter().try_for_each(|inner| self.add_premises(scope, inner, label))
            }),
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
        InputError::new(with_a_guess(*cause, line))
            .within(Location::Column(column + 1))
            .illustrated(picture)
    }
}

fn with_a_guess(cause: Cause, line: &str) -> Cause {
    let Cause::Logic(fault) = cause else { return cause };
    let guess = Some(line).filter(|_| fault.is_of_spelling()).and_then(rewrite::rewritten);
    Cause::Logic(match guess {
        Some(guess) => LogicFault::Rewritable {
            fault: Box::new(guess.cause.unwrap_or(fault)),
            line: guess.line,
        },
        None => fault,
    })
}
