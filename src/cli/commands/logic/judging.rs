//! `clue logic verify` and `clue logic encode`.

use std::path::PathBuf;

use super::input::Input;
use super::{Options, Printed};
use crate::classroom::{encoding, proof};
use crate::cli::failure::{Failure, Outcome};
use crate::cli::files;
use crate::input::{decode, printable};
use crate::terminal::wrap::paragraph;
use crate::view::to_string;

/// Check a proof by resolution, and name its first faulty step
#[derive(clap::Args)]
pub struct VerifyArgs {
    #[command(flatten)]
    input: Input,
    /// A formula, in quotes [default: the conclusion after "therefore" or |=]
    #[arg(allow_hyphen_values = true)]
    query: Option<String>,
    /// A file of numbered lines, as entails prints them
    #[arg(long, value_name = "FILE")]
    proof: PathBuf,
}

/// Check your own encoding of Clue's rules and events
#[derive(clap::Args)]
pub struct EncodeArgs {
    /// A file of blocks such as "on start:". Without it, an outline is printed
    file: Option<PathBuf>,
}

fn text_of(path: &std::path::Path) -> Outcome<String> {
    files::load(path, decode)
}

pub(super) fn verify(args: &VerifyArgs, options: Options) -> Outcome<Printed> {
    let (input, query, text) = (args.input.load()?, args.query.clone(), text_of(&args.proof)?);
    options.in_time(move || {
        let (mut theory, query) = input.question(query.as_deref())?;
        let verdict = proof::verify(&mut theory, &query, &text);
        let lead = match verdict.line {
            _ if options.json => return Ok(Printed::json(to_string(&verdict))),
            Some(line) => format!("The proof is not valid: step {line} is wrong."),
            None => format!("The proof is {}valid.", if verdict.valid { "" } else { "not " }),
        };
        Ok(Printed::ForPeople(paragraph(&lead) + &paragraph(&printable(&verdict.reason))))
    })
}

pub(super) fn encode(args: &EncodeArgs, options: Options) -> Outcome<Printed> {
    let Some(path) = &args.file else {
        return Ok(Printed::ForPrograms(encoding::OUTLINE.to_owned()));
    };
    let (name, text) = (files::label(path), text_of(path)?);
    options.in_time(move || {
        let verdict =
            encoding::judge(&text).map_err(|error| Failure::Input(format!("{name}: {error}")))?;
        let faults: Vec<String> =
            verdict.faults.iter().map(|it| paragraph(&printable(&it.told()))).collect();
        Ok(match verdict.right {
            _ if options.json => Printed::json(to_string(&verdict)),
            true => Printed::ForPeople(paragraph(encoding::IS_RIGHT)),
            false => Printed::ForPeople(faults.join("\n")),
        })
    })
}
