//! A game in progress as JSON.
//!
//! It holds the deal and the state, not only the seed, so that it opens whole even if a later
//! release shuffles differently or has other bots.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::engine::{Asking, Happening, Pawn, seated};
use super::{Engine, Entrant, Rulebook};
use crate::error::{FileFault, InputError, Location, fail};
use crate::game::{
    CardSet, Cells, Constraints, Edition, Entry, Event, Holder, MAX_EVENTS, Phase, Place, RuleSet,
    Rules, SlipRate, Status, Tables,
};
use crate::input::{json, typed};
const VERSION: u64 = 2;

/// What a game is played with, besides the engine's own state.
#[derive(Clone)]
pub struct SavedGame {
    pub bots: Entrant,
    pub hints: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SaveFile {
    version: u64,
    /// In decimal, as it can pass 2^53.
    seed: String,
    rules: String,
    /// A built-in edition's name, or a whole deck.
    edition: Value,
    bots: String,
    hints: bool,
    /// The rule tables, if they are not the built-in ones.
    tables: Option<Value>,
    players: Vec<PawnFile>,
    envelope: Vec<String>,
    turn: String,
    phase: Phase,
    thrown: u8,
    asking: Option<[Vec<String>; 2]>,
    actions: u32,
    turns: u32,
    events: Vec<Value>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PawnFile {
    character: String,
    cards: Vec<String>,
    /// Where the player is, or with `steps_left`, is bound.
    place: Option<String>,
    steps_left: u8,
    pulled: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct HappeningFile {
    seen_only_by: Option<String>,
    event: Value,
}

impl SavedGame {
    /// `engine` must seat its players by character.
    pub fn write(&self, engine: &Engine) -> String {
        let (setup, edition) = (engine.setup(), engine.setup().edition());
        let name = |player: Holder| setup.key_of(player).to_owned();
        let pawn = |(player, pawn): (Holder, &Pawn)| {
            let (stop, steps_left) = match pawn.place {
                None | Some(Place::Square(_)) => (None, 0),
                Some(Place::At(stop)) => (Some(stop), 0),
                Some(Place::Hallway { to, steps_left }) => (Some(to), steps_left as u8),
            };
            let place = engine
                .rulebook
                .board
                .as_ref()
                .zip(stop)
                .map(|(board, stop)| board.names().all()[stop].clone());
            PawnFile {
                character: name(player),
                cards: edition.keys_of(engine.deal[player]),
                place,
                steps_left,
                pulled: pawn.pulled,
            }
        };
        let happening = |Happening { event, only }: &Happening| {
            serde_json::json!(HappeningFile {
                seen_only_by: only.map(name),
                event: Entry::from(event.clone()).to_value(setup)
            })
        };
        json::tidy(&serde_json::json!(SaveFile {
            version: version_needed(&engine.rulebook),
            seed: engine.seed.to_string(),
            rules: engine.rules().key().to_owned(),
            edition: edition.to_value(),
            bots: self.bots.name().to_owned(),
            hints: self.hints,
            tables: engine.rules().tables().file().cloned(),
            players: setup.players().iter().zip(&engine.pawns).map(pawn).collect(),
            envelope: edition.keys_of(engine.deal[setup.envelope()]),
            turn: name(engine.status.in_turn()),
            phase: engine.phase,
            thrown: engine.thrown as u8,
            asking: engine
                .asking
                .as_ref()
                .map(|asking| [asking.cards, asking.chosen].map(|cards| edition.keys_of(cards))),
            actions: engine.actions as u32,
            turns: engine.turns as u32,
            events: engine.history.iter().map(happening).collect(),
        }))
    }

    pub fn read(bytes: &[u8]) -> Result<(Self, Engine), InputError> {
        let value = json::parse(bytes)?.value;
        json::version(&value, VERSION)?;
        let file: SaveFile = typed(&value)?;
        let saved = Self { bots: Entrant::built_in(&file.bots)?, hints: file.hints };
        let tables =
            file.tables.as_ref().map_or_else(|| Ok(Tables::built_in()), RuleSet::read_tables)?;
        let rules = RuleSet::named(&tables, &file.rules)?;
        let rulebook = Arc::new(Rulebook::new(rules, Edition::from_value(&file.edition)?)?);
        let setup = seated(
            &rulebook,
            file.players.iter().map(|player| player.character.clone()).collect(),
        )?;
        let edition = setup.edition();

        let mut deal = Cells::default();
        deal[setup.envelope()] = edition.card_set(&file.envelope)?;
        for (player, pawn) in setup.players().iter().zip(&file.players) {
            deal[player] = edition.card_set(&pawn.cards)?;
        }
        if let Some(pile) = setup.undealt() {
            deal[pile] = setup.cards() - deal.cards();
        }
        let pawn = |pawn: &PawnFile| {
            let stop = rulebook
                .board
                .as_ref()
                .map(|board| board.names().find(pawn.place.as_deref().unwrap_or_default()));
            let place = stop.transpose()?.map(|to| match pawn.steps_left {
                0 => Place::At(to),
                steps => Place::Hallway { to, steps_left: steps.into() },
            });
            let has_suspects = !edition.suspects().is_empty();
            let character = has_suspects.then(|| edition.card(&pawn.character)).transpose()?;
            Ok(Pawn { character, place, pulled: pawn.pulled })
        };
        let happening = |value: &Value| {
            let file: HappeningFile = typed(value)?;
            let event = Entry::from_value(&file.event, &setup)?.event;
            event.check(&setup)?;
            Ok(Happening {
                event,
                only: file.seen_only_by.map(|name| setup.player(&name)).transpose()?,
            })
        };
        let numbered = |(index, value): (usize, &Value)| {
            happening(value).map_err(|error: InputError| error.within(Location::Event(index + 1)))
        };
        let asking = |[cards, chosen]: &[Vec<String>; 2]| {
            let cards: CardSet = edition.card_set(cards)?;
            edition.check_one_of_each(cards)?;
            Ok::<_, InputError>(Asking { cards, chosen: edition.card_set(chosen)? })
        };
        let mut engine = Engine {
            seed: typed(&file.seed.as_str().into())?,
            slip_rate: SlipRate::ZERO,
            deal,
            pawns: file.players.iter().map(pawn).collect::<Result<_, InputError>>()?,
            history: file.events.iter().enumerate().map(numbered).collect::<Result<_, _>>()?,
            unmoved: CardSet::EMPTY,
            status: Status::new(&setup),
            phase: file.phase,
            thrown: file.thrown.into(),
            asking: file.asking.as_ref().map(asking).transpose()?,
            actions: file.actions.into(),
            turns: file.turns.into(),
            rulebook: rulebook.clone(),
            setup: setup.clone(),
        };
        engine.history.iter().for_each(|happening| engine.status.note(&happening.event));
        engine.status.begin_turn(setup.player(&file.turn)?);
        check(&engine)?;
        engine.update_status();
        Ok((saved, engine))
    }
}

/// The oldest that can hold the game, so that older releases open what they can.
fn version_needed(rulebook: &Rulebook) -> u64 {
    let is_built_in = Rules::ALL.map(Rules::name).contains(&rulebook.rules.key());
    if is_built_in && rulebook.edition.listing.is_some() { 1 } else { VERSION }
}

/// Refuses a state that no play could have reached, as far as later play depends on it.
fn check(engine: &Engine) -> Result<(), InputError> {
    let (setup, deal) = (&engine.setup, &engine.deal);
    let told =
        Constraints::from_events(setup, engine.history.iter().map(|happening| &happening.event));
    let is_dealt = |player: Holder| {
        engine.seen(player.index(), player) == Some(Event::hand(player, deal[player]))
    };
    let fits = deal.cards_in_one_place() == setup.cards()
        && setup.holders().iter().all(|holder| told.admits(holder, deal[holder]))
        && setup.players().iter().all(is_dealt)
        && engine.status.active().contains(engine.status.in_turn())
        && engine.status.active().contains(Holder::from_index(0))
        && engine.history.len() as u64 <= (engine.actions + 100).min(MAX_EVENTS as u64);
    if fits { Ok(()) } else { fail(FileFault::DamagedSave) }
}
