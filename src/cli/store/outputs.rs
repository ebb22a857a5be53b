//! What a command may write over. A shell's `*` easily puts an input in an output's place.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use super::atomic::{WriteLock, target};
use crate::Log;
use crate::cli::failure::{Failure, Outcome};
use crate::cli::files::{self, label};
use crate::cli::output::print;

/// Refuses outputs of which one would replace another, or a file that has been read.
pub fn check_outputs<'a>(outputs: impl IntoIterator<Item = &'a Path>) -> Outcome {
    let inputs: HashSet<PathBuf> = files::inputs().iter().map(|path| target(path)).collect();
    let mut taken = HashSet::new();
    let is_replaced = |path: &&Path| fs::metadata(path).ok().is_none_or(|found| found.is_file());
    for path in outputs.into_iter().filter(|path| *path != "-").filter(is_replaced) {
        let file = label(path);
        let cause = if inputs.contains(&target(path)) {
            msg!("terminal-is-input", file)
        } else if !taken.insert(target(path)) {
            msg!("terminal-two-outputs", file)
        } else {
            continue;
        };
        return Err(Failure::Input(cause));
    }
    Ok(())
}

/// To be asked before the work: it fails wherever `export` would.
pub fn check_exports<'a>(exports: impl Iterator<Item = &'a Path> + Clone) -> Outcome {
    check_outputs(exports.clone())?;
    exports.filter(|path| *path != "-").try_for_each(|path| {
        spare_game_data(path)?;
        super::check_writable(path)
    })
}

/// Writes a table or a chart, or prints it for `-`.
pub fn export(path: &Path, text: &str) -> Outcome {
    if path == "-" {
        return print(text);
    }
    let turn = WriteLock::take(path);
    spare_game_data(path)?;
    turn.replace(path, text.as_bytes())
}

fn spare_game_data(path: &Path) -> Outcome {
    if !path.is_file() {
        return Ok(());
    }
    let mut start = Vec::new();
    File::open(path)
        .and_then(|file| file.take(Log::MAX_BYTES as u64).read_to_end(&mut start))
        .map_err(|error| files::unreadable(path, error))?;
    match game_data_in(&encoding_rs::UTF_8.decode(&start).0.replace('\0', "")) {
        None => Ok(()),
        Some(kind) => {
            Err(Failure::Input(msg!("terminal-holds-game-data", kind, file = label(path))))
        }
    }
}

/// It goes by looks, since a file that has a typo in it is just as dear.
fn game_data_in(text: &str) -> Option<&'static str> {
    let lines = || text.split(['\r', '\n']).map(str::trim);
    let opens_object = |line: &str| line.split("*/").any(|code| code.trim_start().starts_with('{'));
    let is_of_squares = |line: &str| {
        let has_corridor =
            line.contains("..") || (line.contains('.') && line.contains(['^', '<', '>']));
        has_corridor && line.chars().all(|c| c.is_alphanumeric() || ".#^<>".contains(c))
    };
    if lines().any(opens_object) {
        Some(label!("terminal-holds-json"))
    } else if lines()
        .any(|line| line.to_lowercase().replace([' ', '_'], "").contains("seat1strategy"))
    {
        Some(label!("terminal-holds-rows"))
    } else {
        lines().any(is_of_squares).then_some(label!("terminal-holds-map"))
    }
}
