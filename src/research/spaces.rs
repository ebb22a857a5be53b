//! A kind of game: its rules, its actions, and the layout of its observations.

use std::sync::Arc;

use indexmap::IndexMap;
use serde::Deserialize;
use serde_json::{Value, json};

use super::actions::Actions;
use super::observation;
use crate::error::InputError;
use crate::game::{Deck, Holder, RuleSet, RuleTables};
use crate::host::{Host, Lineup, PlayAction, Rulebook};
use crate::input::{json, typed};
use crate::replay::Position;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Settings {
    players: usize,
    rules: String,
    edition: Value,
    house: Option<IndexMap<String, Value>>,
    tables: Option<Value>,
    solver: bool,
}

/// What all games of one kind share.
pub struct Spaces {
    pub(super) rulebook: Arc<Rulebook>,
    /// With those that only answer, under rules for one.
    seats: usize,
    pub(super) has_solver: bool,
    pub(super) actions: Actions,
    description: Value,
}

fn dealt(rulebook: &Arc<Rulebook>, seats: usize, seed: u64) -> Result<Host, InputError> {
    Host::new(rulebook.clone(), Lineup::named((1..=seats).map(|seat| format!("Seat {seat}"))), seed)
}

impl Spaces {
    /// From JSON with `players`, `rules`, `edition`, `house`, `tables`, and whether an observation
    /// has the features of the `solver`.
    pub fn read(settings: &str) -> Result<Self, InputError> {
        let settings: Settings = typed(&json::parse_dense(settings.as_bytes())?.value)?;
        let tables = settings
            .tables
            .as_ref()
            .map_or_else(|| Ok(RuleTables::default()), RuleSet::read_tables)?;
        let deck = Deck::from_value(&settings.edition)?;
        let rulebook =
            Arc::new(Rulebook::named(&tables, &settings.rules, deck, settings.house.as_ref())?);
        let is_alone = rulebook.rules.solo && settings.players == 1;
        let seats = rulebook.table_sizes().next().filter(|_| is_alone).unwrap_or(settings.players);
        rulebook.aside(seats)?;
        let host = dealt(&rulebook, seats, 0)?;
        let actions = Actions::of(&host)?;
        let mut spaces = Self {
            rulebook,
            seats,
            has_solver: settings.solver,
            actions,
            description: Value::Null,
        };
        spaces.description = spaces.describe(&host);
        Ok(spaces)
    }

    fn describe(&self, host: &Host) -> Value {
        let (setup, me) = (host.setup(), Holder::from_index(0));
        let parts = observation::parts(host, me, self.solved(host, me).as_ref());
        let holders = observation::holders_from(host, me);
        json!({
            "players": host.status().active().len(),
            "cards": setup.deck().keys_of(setup.cards()),
            "holders": holders.iter().map(|&holder| setup.key_of(holder)).collect::<Vec<_>>(),
            "actions": self.actions.all.iter().map(|&action| PlayAction::of(host, action)).collect::<Vec<_>>(),
            "parts": parts.iter().map(|part| json!([part.name, part.shape])).collect::<Vec<_>>(),
        })
    }

    /// JSON with the `players` who take turns, the `cards`, the `holders`, each of the `actions` as a
    /// move of the bots' JSON lines, and each of an observation's `parts` with its shape.
    pub fn description(&self) -> String {
        self.description.to_string()
    }

    pub(super) fn deal(&self, seed: u64) -> Result<Host, InputError> {
        dealt(&self.rulebook, self.seats, seed)
    }

    pub(super) fn solved(&self, host: &Host, me: Holder) -> Option<Position> {
        self.has_solver
            .then(|| host.log(me).replay().expect("a played game has its own deal, which fits"))
    }
}

pub fn vector(host: &Host, me: Holder, solved: Option<&Position>) -> Vec<f32> {
    observation::parts(host, me, solved).into_iter().flat_map(|part| part.values).collect()
}
