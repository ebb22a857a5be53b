//! The `box` table: what each printed box changes in a rule set.

use std::collections::BTreeMap;

use super::tables::{BOX_TABLE, TableSource, TableSources};
use super::{House, Switch};
use crate::error::{InputError, Location};
use crate::table::Table;

/// The row of a deck that no box is known for.
pub const OTHER_BOX: &str = "other";
const UNCHANGED: &str = "-";
const HIGHEST_ROLL: &str = "highest roll";

#[derive(Clone, Debug, Default)]
pub struct BoxRules {
    pub changes: House,
    /// Its board is not the classic one, whatever its rooms are called.
    pub has_own_grid: bool,
    /// What it calls the place that has no card.
    pub centre: Option<String>,
    pub starter: Starter,
}

/// Who has the first turn of a game that a person plays.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Starter {
    #[default]
    FirstSeat,
    HighestRoll,
    /// Whoever plays the suspect of this name; if nobody does, the highest roll.
    Suspect(String),
}

/// By the name of the box.
pub(super) fn read(sources: &TableSources) -> Result<BTreeMap<String, BoxRules>, InputError> {
    let mut boxes = BTreeMap::<String, BoxRules>::new();
    for switch in Switch::ALL {
        let meaning =
            |word: &str| (word != UNCHANGED).then(|| switch.values().find(word)).transpose();
        // What a user's own table says of a rule is not overruled by a built-in box.
        let is_overruled = |source: &TableSource| !source.is_own && is_stated(sources, switch);
        for source in weakest_first(sources, switch.key())? {
            let lookup = source.table.output(switch.key(), meaning)?;
            for (name, inputs) in rows(source)?.into_iter().filter(|_| !is_overruled(&source)) {
                boxes.entry(name).or_default().changes.choose(switch, *lookup.get(&inputs));
            }
        }
    }
    for source in weakest_first(sources, "has its own grid")? {
        let lookup = source.table.flag("has its own grid")?;
        for (name, inputs) in rows(source)? {
            boxes.entry(name).or_default().has_own_grid = *lookup.get(&inputs);
        }
    }
    for source in weakest_first(sources, "centre")? {
        let lookup = Table::text(source.table, "centre")?;
        for (name, inputs) in rows(source)? {
            boxes.entry(name).or_default().centre = lookup.get(&inputs).clone();
        }
    }
    for source in weakest_first(sources, "starts")? {
        let lookup = Table::text(source.table, "starts")?;
        for (name, inputs) in rows(source)? {
            boxes.entry(name).or_default().starter = match lookup.get(&inputs).as_deref() {
                None => Starter::FirstSeat,
                Some(HIGHEST_ROLL) => Starter::HighestRoll,
                Some(suspect) => Starter::Suspect(suspect.to_owned()),
            };
        }
    }
    Ok(boxes)
}

fn weakest_first<'a>(
    sources: &TableSources<'a>,
    output: &str,
) -> Result<Vec<TableSource<'a>>, InputError> {
    let mut found = if sources.is_whole() { Vec::new() } else { sources.any(BOX_TABLE, output)? };
    found.reverse();
    Ok(found)
}

/// Each box that the table lists, with the inputs that look it up.
fn rows(source: TableSource) -> Result<Vec<(String, [usize; 2])>, InputError> {
    let known = TableSources::box_names();
    let row = |(index, listed): (usize, &String)| {
        let found = known
            .find(listed)
            .map_err(|error| error.within(Location::Table(BOX_TABLE.to_owned())))?;
        Ok((known.all()[found].clone(), [source.rules, index]))
    };
    source.table.input(1).all().iter().enumerate().map(row).collect()
}

/// Whether a table of the user's gives the rule for the rule set as a whole.
fn is_stated(sources: &TableSources, switch: Switch) -> bool {
    let table = if switch == Switch::Look { "cards" } else { "game" };
    sources.find(table, switch.key()).is_ok_and(|source| source.is_own)
}
