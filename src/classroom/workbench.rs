//! The questions of `clue logic`, answered as parts that a page can lay out.

use serde::{Deserialize, Serialize};

use crate::error::{InputError, Location};
use crate::export::proof::Format;
use crate::export::truth_table;
use crate::logic::{
    Arrow, Conversion, Effort, Formula, LineOrigin, PremiseConflict, Proven, QueryAnswer,
    Satisfiability, TableStyle, Theory, TruthTable,
};
use crate::text::naming::{ProofNaming, Supposing};
use crate::text::say::logic as words;
use crate::text::say::words::{capitalised, sentence};

const MOST_MODELS: usize = 10;
/// A page shows no more lines than this at once, and draws no more boxes.
const MOST_LINES: usize = 500;
const MOST_BOXES: usize = 80;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct BenchRequest {
    question: BenchQuestion,
    text: String,
    /// The query, or the formula to compare with.
    second: String,
    has_digits: bool,
    starts_with_false: bool,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum BenchQuestion {
    Check,
    Table,
    Tree,
    Models,
    Ask,
    Equiv,
    Cnf,
    Linear,
    Dnf,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum BenchPart {
    Text(String),
    /// Each a formula, and a remark on it.
    Lines(Vec<[String; 2]>),
    Table {
        headings: Vec<String>,
        rows: Vec<Vec<&'static str>>,
        marked: Vec<usize>,
    },
    Graph {
        title: &'static str,
        boxes: Vec<GraphBox>,
    },
    File {
        name: &'static str,
        text: String,
    },
}

/// It comes after those that it is made `from`.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GraphBox {
    pub label: String,
    pub from: Vec<usize>,
}

fn text(sentence: impl Into<String>) -> BenchPart {
    BenchPart::Text(sentence.into())
}

fn lines(all: impl Iterator<Item = [String; 2]>) -> BenchPart {
    let mut lines: Vec<_> = all.take(MOST_LINES + 1).collect();
    if let Some(last) = lines.get_mut(MOST_LINES) {
        *last = ["…".to_owned(), "the rest is left out".to_owned()];
    }
    BenchPart::Lines(lines)
}

/// Gives the place of its box.
fn add_tree(formula: &Formula, theory: &Theory, boxes: &mut Vec<GraphBox>) -> usize {
    let from = formula.parts().iter().map(|part| add_tree(part, theory, boxes)).collect();
    let label = match formula {
        Formula::Not(_) => "~".to_owned(),
        Formula::And(_) => "&".to_owned(),
        Formula::Or(_) => "|".to_owned(),
        Formula::Binary(Arrow::Implies, _) => "=>".to_owned(),
        Formula::Binary(Arrow::Iff, _) => "<=>".to_owned(),
        Formula::Binary(Arrow::Xor, _) => "xor".to_owned(),
        Formula::Count(count) => format!("{} {}", count.name(), count.number),
        Formula::Constant(_) | Formula::Variable(_) => formula.show(&theory.symbols),
    };
    boxes.push(GraphBox { label, from });
    boxes.len() - 1
}

struct Bench {
    theory: Theory,
    effort: Effort,
}

impl Bench {
    fn models(&self, models: &[&Vec<bool>]) -> BenchPart {
        let shown = self.theory.shown();
        let names = || {
            shown.iter().map(|var| (self.theory.symbols.names[var.index()].clone(), var.index()))
        };
        let told = |values: &&Vec<bool>| {
            let is_brief = shown.len() > MOST_MODELS;
            let parts = names().filter(|it| !is_brief || values[it.1]);
            let parts =
                parts.map(
                    |(name, index)| {
                        if is_brief { name } else { format!("{name}={}", values[index]) }
                    },
                );
            [
                parts.collect::<Vec<_>>().join(", "),
                if is_brief { "the rest is false" } else { "" }.to_owned(),
            ]
        };
        lines(models.iter().map(told))
    }

    fn both(&self, lead: &str, if_true: &Vec<bool>, if_false: &Vec<bool>) -> Vec<BenchPart> {
        vec![
            text(lead),
            text(words::TRUE_HERE),
            self.models(&[if_true]),
            text(words::FALSE_HERE),
            self.models(&[if_false]),
        ]
    }

    fn conflict(&self, conflict: &PremiseConflict) -> [BenchPart; 2] {
        let premises = conflict.premises.iter().map(|&place| &self.theory.premises[place]);
        let mut cited: Vec<usize> = premises.clone().map(|it| it.source.line).collect();
        cited.dedup();
        let lead = match premises.len() {
            1 => words::NEVER_TRUE.to_owned(),
            _ => words::contradictory(&cited, conflict.is_minimal),
        };
        [
            text(lead),
            lines(
                premises
                    .map(|it| [it.formula.show(&self.theory.symbols), words::source(&it.source)]),
            ),
        ]
    }

    fn check(&self) -> Result<Vec<BenchPart>, InputError> {
        Ok(match self.theory.kind(self.effort)? {
            Satisfiability::Valid => vec![text(words::VALID)],
            Satisfiability::Satisfiable { model, counterexample } => {
                self.both(words::ONLY_SATISFIABLE, &model, &counterexample)
            }
            Satisfiability::Unsatisfiable(conflict) => {
                [text(words::UNSATISFIABLE)].into_iter().chain(self.conflict(&conflict)).collect()
            }
        })
    }

    fn table(&self, style: TableStyle) -> Result<Vec<BenchPart>, InputError> {
        let table = TruthTable::of(&self.theory, style)?;
        let models = table.assignments().enumerate().filter(|(_, values)| table.is_model(values));
        Ok(vec![
            text("The shaded rows are the models."),
            BenchPart::Table {
                headings: table.headings(),
                rows: table.assignments().map(|values| table.row(&values)).collect(),
                marked: models.map(|(row, _)| row).collect(),
            },
            BenchPart::File { name: "table.csv", text: truth_table::as_csv(&table) },
            BenchPart::File { name: "table.tex", text: truth_table::as_latex(&table) },
        ])
    }

    fn trees(&self) -> Vec<BenchPart> {
        let tree = |formula: &Formula| {
            if formula.size() > MOST_BOXES {
                return vec![text("The next formula is too large to draw.")];
            }
            let mut boxes = Vec::new();
            add_tree(formula, &self.theory, &mut boxes);
            let shown = lines([[formula.show(&self.theory.symbols), String::new()]].into_iter());
            vec![shown, BenchPart::Graph { title: "Its parse tree", boxes }]
        };
        let more = (self.theory.premises.len() > MOST_MODELS)
            .then(|| text("Only the first formulas are drawn."));
        self.theory.formulas().take(MOST_MODELS).flat_map(tree).chain(more).collect()
    }

    fn all_models(&self) -> Result<Vec<BenchPart>, InputError> {
        let models = self.theory.models(MOST_MODELS, self.effort)?;
        if let Some(conflict) = &models.conflict {
            return Ok([text(words::NO_MODEL)]
                .into_iter()
                .chain(self.conflict(conflict))
                .collect());
        }
        let fixed =
            [(words::ALWAYS_TRUE, true), (words::ALWAYS_FALSE, false)].map(|(lead, value)| {
                let names = models.always(value, &self.theory.symbols).join(", ");
                text(format!("{lead}{}", if names.is_empty() { words::NONE } else { &names }))
            });
        let listed: Vec<_> = models.listed.iter().take(MOST_MODELS).collect();
        let mut parts = vec![text(words::model_count(models.count.as_ref()))];
        parts.extend(
            fixed.into_iter().chain((!models.complete).then(|| text(words::MORE_MAY_BE_FIXED))),
        );
        parts.extend(
            (models.count != Some(listed.len().into()))
                .then(|| text("These are the first of them:")),
        );
        parts.push(self.models(&listed));
        Ok(parts)
    }

    fn proven(
        &self,
        lead: &str,
        proven: &Proven,
        naming: &impl ProofNaming<Source = Option<usize>>,
    ) -> Vec<BenchPart> {
        let mut parts = vec![text(lead)];
        parts.extend(proven.conflict.iter().flat_map(|conflict| self.conflict(conflict)));
        let Some(proof) = &proven.proof else {
            parts.push(text(words::NO_PROOF_TO_PRINT));
            return parts;
        };
        let boxes = proof.iter().zip(1..).map(|(line, number)| GraphBox {
            label: format!("{number}. {}", naming.clause(&line.clause)),
            from: if let LineOrigin::Resolved(a, b, _) = line.origin {
                vec![a, b]
            } else {
                Vec::new()
            },
        });
        parts.push(lines(
            boxes.clone().zip(proof).map(|(it, line)| [it.label, naming.reason(line.origin)]),
        ));
        parts.extend(
            (proof.len() <= MOST_BOXES)
                .then(|| BenchPart::Graph { title: "The proof", boxes: boxes.collect() }),
        );
        parts
    }

    fn ask(&self, query: &Formula) -> Result<Vec<BenchPart>, InputError> {
        let reply = self.theory.ask(query, self.effort)?;
        let mut parts = match &reply {
            QueryAnswer::True(it) if it.conflict.is_some() => {
                self.proven(words::IS_TRUE_AND_FALSE, it, &self.theory)
            }
            QueryAnswer::True(it) => self.proven(words::IS_TRUE, it, &self.theory),
            QueryAnswer::False(it) => self.proven(words::IS_FALSE, it, &Supposing(&self.theory)),
            QueryAnswer::Unknown { if_true, if_false } => {
                self.both("The premises allow both.", if_true, if_false)
            }
        };
        let follows = matches!(reply, QueryAnswer::True(_));
        parts.insert(0, text(if follows { "Yes, it follows." } else { "No, it does not follow." }));
        for (name, format) in [("proof.tex", Format::Latex), ("proof.dot", Format::Graphviz)] {
            parts.extend(
                format.reply(&self.theory, &reply).ok().map(|text| BenchPart::File { name, text }),
            );
        }
        Ok(parts)
    }

    fn equivalence(&mut self, second: Formula) -> Result<Vec<BenchPart>, InputError> {
        let first =
            Formula::join(true, self.theory.premises.drain(..).map(|it| it.formula).collect());
        let both = Formula::binary(Arrow::Iff, first.clone(), second);
        Ok(match self.theory.counterexample(&both, self.effort)? {
            None => vec![text(words::EQUIVALENT)],
            Some(values) => {
                vec![text(words::not_equivalent(first.holds(&values))), self.models(&[&values])]
            }
        })
    }

    fn clauses(&self, conversion: &Conversion) -> Vec<BenchPart> {
        let symbols = &self.theory.symbols;
        let mut parts = Vec::new();
        for worked in conversion.worked.iter().flatten().take(MOST_MODELS) {
            let start = [worked.formula.show(symbols), capitalised(&words::source(&worked.source))];
            let steps = worked
                .steps
                .iter()
                .flatten()
                .map(|(law, it)| [it.show(symbols), words::law(*law).to_owned()]);
            parts.push(lines([start].into_iter().chain(steps)));
            parts.extend(worked.steps.is_none().then(|| text(words::TOO_MANY_STEPS)));
        }
        let lead = if conversion.is_equivalent {
            words::THE_CLAUSES
        } else {
            "The clauses, with helper variables:"
        };
        parts.push(text(if conversion.cnf.clauses.is_empty() {
            "No clause is left, as it is always true."
        } else {
            lead
        }));
        parts.push(lines(
            conversion.cnf.clauses.iter().map(|it| [self.theory.clause(it), String::new()]),
        ));
        parts.push(BenchPart::File {
            name: "clauses.cnf",
            text: self.theory.dimacs_of(&conversion.cnf),
        });
        parts
    }
}

impl BenchRequest {
    pub fn answer(&self, effort: Effort) -> Result<Vec<BenchPart>, InputError> {
        use BenchQuestion::*;
        // To ask whether an argument is valid is to ask whether its conclusion follows.
        let is_argument = self.question == Check
            && Theory::read_argument(self.text.as_bytes()).is_ok_and(|read| read.1.is_ok());
        let question = if is_argument { Ask } else { self.question };
        let (theory, second) = match question {
            Ask if is_argument || self.second.trim().is_empty() => {
                let (theory, conclusion) = Theory::read_argument(self.text.as_bytes())?;
                (theory, conclusion?)
            }
            Ask | Equiv => {
                let mut theory = Theory::read(&self.text)?;
                let place =
                    if self.question == Ask { Location::Query } else { Location::SecondFormula };
                let second = theory.formula(&self.second, place)?;
                (theory, second)
            }
            _ => (Theory::read(&self.text)?, Formula::Constant(true)),
        };
        theory.check_names()?;
        let notices: Vec<BenchPart> =
            theory.notices.iter().map(|it| text(sentence(&words::notice(it)))).collect();
        let mut bench = Bench { theory, effort };
        let Self { has_digits, starts_with_false, .. } = *self;
        let parts = match question {
            Check => bench.check()?,
            Table => bench.table(TableStyle { has_parts: true, has_digits, starts_with_false })?,
            Tree => bench.trees(),
            Models => bench.all_models()?,
            Ask => bench.ask(&second)?,
            Equiv => bench.equivalence(second)?,
            Cnf => bench.clauses(&Conversion::equivalent(&bench.theory, true)?),
            Linear => Conversion::linear(&mut bench.theory).map(|it| bench.clauses(&it))?,
            Dnf => vec![lines(
                [[words::dnf(&bench.theory.symbols, &bench.theory.dnf()?), String::new()]]
                    .into_iter(),
            )],
        };
        Ok(parts.into_iter().chain(notices).collect())
    }
}
