//! `clue logic ask`, `entails` and `equiv`.

use std::path::Path;

use super::input::{Input, formula_or_file};
use super::{Options, Printed};
use crate::cli::failure::{Failure, Outcome};
use crate::error::Location;
use crate::export::proof::Format;
use crate::logic::{Arrow, Formula, Theory};
use crate::terminal::logic::ModelLayout;
use crate::view;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// A formula, in quotes [default: the conclusion after "therefore" or |=]
    #[arg(allow_hyphen_values = true)]
    query: Option<String>,
    /// Print only the proof, for Graphviz
    #[arg(long, visible_alias = "graphviz", conflicts_with_all = ["json", "latex"])]
    dot: bool,
    /// Print only the proof, as LaTeX
    #[arg(long, conflicts_with = "json")]
    latex: bool,
}

/// Decide whether two formulas always have the same value
#[derive(Clone, clap::Args)]
pub struct EquivArgs {
    /// A formula in quotes, or a file of formulas
    #[arg(allow_hyphen_values = true)]
    first: String,
    /// Another
    #[arg(allow_hyphen_values = true)]
    second: String,
}

type Answering = fn(&Theory, &Formula, Option<Format>, Options) -> Outcome<Printed>;

impl Args {
    fn answered(&self, options: Options, answer: Answering) -> Outcome<Printed> {
        let input = self.input.load()?;
        let query = self.query.clone();
        let format = self.dot.then_some(Format::Graphviz).or(self.latex.then_some(Format::Latex));
        options.in_time(move || {
            let (theory, query) = input.question(query.as_deref())?;
            answer(&theory, &query, format, options)
        })
    }
}

pub(super) fn run(args: &Args, options: Options) -> Outcome<Printed> {
    args.answered(options, |theory, query, format, options| {
        let entailment = theory.entails(query, options.effort())?;
        Ok(match format {
            Some(format) => Printed::ForPrograms(format.entailment(theory, &entailment)?),
            None if options.json => Printed::json(view::logic::entailment(theory, &entailment)),
            None => Printed::ForPeople(
                ModelLayout::new(theory, options.all).entailment(query, &entailment),
            ),
        })
    })
}

pub(super) fn ask(args: &Args, options: Options) -> Outcome<Printed> {
    args.answered(options, |theory, query, format, options| {
        let reply = theory.ask(query, options.effort())?;
        Ok(match format {
            Some(format) => Printed::ForPrograms(format.reply(theory, &reply)?),
            None if options.json => Printed::json(view::logic::reply(theory, &reply)),
            None => Printed::ForPeople(ModelLayout::new(theory, options.all).reply(query, &reply)),
        })
    })
}

fn is_a_word(text: &str) -> bool {
    text.chars().count() > 1 && text.chars().all(|it| it.is_alphanumeric() || it == '_')
}

pub(super) fn equiv(args: &EquivArgs, options: Options) -> Outcome<Printed> {
    let args = args.clone();
    options.in_time(move || {
        let mut theory = Theory::default();
        let first = formula_or_file(&mut theory, &args.first, Location::FirstFormula)?;
        let second = formula_or_file(&mut theory, &args.second, Location::SecondFormula)?;
        // Nobody compares two lone variables, so those are files that are missing.
        if let (Formula::Variable(one), Formula::Variable(other)) = (&first, &second)
            && one != other
            && [&args.first, &args.second].iter().all(|it| is_a_word(it) && !Path::new(it).exists())
        {
            return Err(Failure::Input(msg!("terminal-no-such-file", file = args.first)));
        }
        theory.check_names()?;
        let both = Formula::binary(Arrow::Iff, first.clone(), second);
        let model = theory.counterexample(&both, options.effort())?;
        Ok(match options.json {
            true => Printed::json(view::logic::equivalence(&theory, model.as_deref())),
            false => Printed::ForPeople(
                ModelLayout::new(&theory, options.all).equivalence(&first, model.as_deref()),
            ),
        })
    })
}
