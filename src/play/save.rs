//! A game in progress as JSON.
//!
//! It holds the deal and the state, not only the seed, so that it opens whole even if a later
//! release shuffles differently or has other bots.

use std::sync::Arc;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Entrant, Game, Opponents, StrategyPlayer};
use crate::bots::{Expert, catalogue};
use crate::error::{FileFault, InputError, Location, MoveFault, OrFail, fail};
use crate::game::check::check_player;
use crate::game::{
    Card, CardSet, Cells, Constraints, Deck, Entry, Event, Holder, House, Look, MAX_EVENTS, Phase,
    Place, Player, RuleSet, RuleTables, Setup, SlipRate, Spot, Square, Status,
};
use crate::host::{Host, OpenSuggestion, Pawn, RecordedEvent, Rulebook, seated};
use crate::input::{json, typed};

const VERSION: u64 = 5;
/// A game has about an event for each action. This allows for the hands, the looks and the moves.
const EVENTS_WITHOUT_ACTION: u64 = 1_000;

/// What a person has chosen to play with. It is saved beside the host's own state.
#[derive(Clone)]
pub struct PlaySettings {
    pub person: Holder,
    pub bots: Opponents,
    pub hints: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SaveFile {
    version: u64,
    /// In decimal, as it can pass 2^53.
    seed: String,
    rules: String,
    /// Without it, no box changes the rules, and the classic board is a table of steps.
    house: Option<IndexMap<String, Value>>,
    /// A built-in edition's name, or a whole deck.
    edition: Value,
    /// A strategy's name. From version 3, several with commas between.
    bots: String,
    /// From version 4: those of the names that are outside programs'. A file never holds a command.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    programs: Vec<String>,
    hints: bool,
    /// From version 5: the person's seat, from 0.
    #[serde(default)]
    person: usize,
    /// The rule tables, if they are not the built-in ones.
    tables: Option<Value>,
    players: Vec<PawnFile>,
    envelope: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    face_up: Vec<String>,
    /// The face-down cards in the order of their rooms, where they lie in rooms.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    in_rooms: Vec<String>,
    turn: String,
    phase: Phase,
    thrown: u8,
    asking: Option<[Vec<String>; 2]>,
    actions: u32,
    turns: u32,
    /// From version 5: the turn in which somebody last saw anything new.
    last_news: Option<u32>,
    events: Vec<Value>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PawnFile {
    /// The player's name.
    character: String,
    /// From version 5, if the player does not go by their suspect's name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pawn: Option<String>,
    cards: Vec<String>,
    /// Where the player is, or with `steps_left`, is bound.
    place: Option<String>,
    /// In the corridor of a map: the row and the column.
    #[serde(skip_serializing_if = "Option::is_none")]
    square: Option<[u8; 2]>,
    steps_left: u8,
    pulled: bool,
    /// From version 5: they had the first turn, and the first seat did not.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    first: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct RecordedEventFile {
    seen_only_by: Option<String>,
    event: Value,
}

impl Game {
    /// The game as a file that [`resume`](Self::resume), `clue play` and the page go on with. In
    /// the last two, `person` is the seat of whoever opens it. A strategy of your own is saved as
    /// `expert`.
    pub fn save(&self, person: Holder) -> Result<String, InputError> {
        let setup = self.host().setup();
        check_player(setup, person)?;
        self.status().active().contains(person).then_some(()).or_fail(MoveFault::Refused(None))?;
        let is_built_in = |name: &&str| catalogue::names().contains(name);
        let strategy = |rival| self.entrant_at(rival).filter(is_built_in).unwrap_or("expert");
        let strategies: Vec<&str> = setup.after(person).map(strategy).collect();
        let bots = Opponents::named(&strategies.join(","), &[])?;
        Ok(PlaySettings { person, bots, hints: true }.write(self.host()))
    }

    /// Goes on with a saved game. The person's seat gets an `expert`.
    pub fn resume(save: impl AsRef<[u8]>) -> Result<Self, InputError> {
        let (saved, host) = PlaySettings::read(save.as_ref())?;
        saved.seat_all(host, &[], Expert::default)
    }
}

impl PlaySettings {
    /// For a new game, in which the person chooses a character first and so has the first seat.
    pub fn new(bots: Opponents, hints: bool) -> Self {
        Self { person: Holder::from_index(0), bots, hints }
    }

    /// The strategy or program in a seat; `None` for the person's.
    pub fn bot_at(&self, setup: &Setup, player: Holder) -> Option<&str> {
        setup
            .after(self.person)
            .position(|rival| rival == player)
            .map(|place| self.bots.name_at(place))
    }

    /// A game that waits for the person. Their own seat has an expert, for the hints.
    pub fn seat(&self, host: Host, programs: &[Entrant]) -> Result<Game, InputError> {
        let mut game = self.seat_all(host, programs, Expert::careful)?;
        game.leave_to_a_person(self.person);
        Ok(game)
    }

    fn seat_all(
        &self,
        host: Host,
        programs: &[Entrant],
        for_person: fn() -> Expert,
    ) -> Result<Game, InputError> {
        let setup = host.setup().clone();
        let mut game = Game::hosted_by(host, |_| StrategyPlayer::boxed(for_person()));
        for (place, rival) in setup.after(self.person).enumerate() {
            game.seat(rival, &self.bots.find(self.bots.name_at(place), programs)?)?;
        }
        Ok(game)
    }

    pub fn write(&self, host: &Host) -> String {
        let setup = host.setup();
        let deck = setup.deck();
        let rules = host.rules();
        let name = |player: Holder| setup.key_of(player).to_owned();
        let recorded = |RecordedEvent { event, only }: &RecordedEvent| {
            let event = Entry::from(event.clone()).to_value(setup);
            serde_json::json!(RecordedEventFile { seen_only_by: only.map(name), event })
        };
        let in_rooms = host.pile.iter().filter(|_| rules.look() == Look::InRooms);
        json::tidy(&serde_json::json!(SaveFile {
            version: VERSION,
            seed: host.seed.to_string(),
            rules: rules.key().to_owned(),
            house: Some(rules.house().to_file()),
            edition: deck.to_value(),
            bots: self.bots.names(),
            programs: self.bots.programs().to_vec(),
            hints: self.hints,
            person: self.person.index(),
            tables: rules.tables().file().cloned(),
            players: setup.players().iter().map(|player| PawnFile::of(host, player)).collect(),
            envelope: deck.keys_of(host.deal[setup.envelope()]),
            face_up: deck.keys_of(setup.spec().face_up),
            in_rooms: in_rooms.map(|&card| deck.key_of(card).to_owned()).collect(),
            turn: name(host.status.in_turn()),
            phase: host.phase,
            thrown: host.thrown as u8,
            asking: (host.asking.as_ref())
                .map(|asking| [asking.cards, asking.chosen].map(|cards| deck.keys_of(cards))),
            actions: host.actions as u32,
            turns: host.turns as u32,
            last_news: Some(host.last_news as u32),
            events: host.recorded.iter().map(recorded).collect(),
        }))
    }

    pub fn read(bytes: &[u8]) -> Result<(Self, Host), InputError> {
        Self::from_value(&json::parse_dense(bytes)?.value)
    }

    /// For a server, which must not let one request fill its memory with huge rule tables.
    pub fn read_small(bytes: &[u8]) -> Result<(Self, Host), InputError> {
        Self::from_value(&json::parse(bytes)?.value)
    }

    fn from_value(value: &Value) -> Result<(Self, Host), InputError> {
        json::version(value, VERSION)?;
        let file: SaveFile = typed(value)?;
        let bots = Opponents::named(&file.bots, &file.programs)?;
        let mut host = file.host()?;
        let person =
            host.setup.players().iter().nth(file.person).or_fail(FileFault::DamagedSave)?;
        let saved = Self { person, bots, hints: file.hints };
        host.public_events =
            host.recorded.iter().filter(|recorded| recorded.only.is_none()).count();
        host.recorded.iter().for_each(|recorded| host.status.note(&recorded.event));
        host.status.begin_turn(host.setup.player(&file.turn)?);
        check(&host, person)?;
        host.clear_doorways(&mut Vec::new());
        host.update_status();
        Ok((saved, host))
    }
}

impl SaveFile {
    fn rulebook(&self) -> Result<Rulebook, InputError> {
        let tables =
            self.tables.as_ref().map_or_else(|| Ok(RuleTables::default()), RuleSet::read_tables)?;
        let deck = Deck::from_value(&self.edition)?;
        let rules = RuleSet::named(&tables, &self.rules)?.fitted(&deck)?;
        let house =
            self.house.as_ref().map_or_else(|| Ok(rules.house_without_box()), House::from_file)?;
        Rulebook::new(rules.in_house(&deck, house)?, deck)
    }

    /// With the status of a new game.
    fn host(&self) -> Result<Host, InputError> {
        let rulebook = Arc::new(self.rulebook()?);
        let deck = &rulebook.deck;
        let pawns = self.players.iter().map(|file| file.pawn(&rulebook));
        let pawns: Vec<Pawn> = pawns.collect::<Result<_, _>>()?;
        let player = |(file, pawn): (&PawnFile, &Pawn)| Player {
            pawn: pawn.character,
            goes_first: file.first,
            ..Player::new(file.character.clone(), None)
        };
        let players = self.players.iter().zip(&pawns).map(player).collect();
        let setup = seated(&rulebook, players, deck.card_set(&self.face_up)?)?;
        let deal = self.deal(&setup)?;
        let numbered = |(value, number): (&Value, usize)| {
            recorded(value, &setup).map_err(|error| error.within(Location::Event(number)))
        };
        let asking = |[cards, chosen]: &[Vec<String>; 2]| {
            let cards: CardSet = deck.card_set(cards)?;
            deck.check_one_of_each(cards)?;
            Ok::<_, InputError>(OpenSuggestion { cards, chosen: deck.card_set(chosen)? })
        };
        let pile: Vec<Card> = match setup.undealt() {
            Some(pile) if self.in_rooms.is_empty() => deal[pile].iter().collect(),
            _ => self.in_rooms.iter().map(|name| deck.card(name)).collect::<Result<_, _>>()?,
        };
        Ok(Host {
            seed: typed(&self.seed.as_str().into())?,
            slip_rate: SlipRate::ZERO,
            deal,
            pawns,
            pile,
            recorded: self.events.iter().zip(1..).map(numbered).collect::<Result<_, _>>()?,
            status: Status::new(&setup),
            phase: self.phase,
            thrown: self.thrown.into(),
            asking: self.asking.as_ref().map(asking).transpose()?,
            actions: self.actions.into(),
            turns: self.turns.into(),
            public_events: 0,
            last_news: self.last_news.unwrap_or(self.turns).min(self.turns).into(),
            rulebook: rulebook.clone(),
            setup: setup.clone(),
        })
    }

    fn deal(&self, setup: &Setup) -> Result<Cells, InputError> {
        let mut deal = Cells::default();
        deal[setup.envelope()] = setup.deck().card_set(&self.envelope)?;
        for (player, pawn) in setup.players().iter().zip(&self.players) {
            deal[player] = setup.deck().card_set(&pawn.cards)?;
        }
        if let Some(pile) = setup.face_up() {
            deal[pile] = setup.spec().face_up;
        }
        if let Some(pile) = setup.undealt() {
            deal[pile] = setup.cards() - deal.cards();
        }
        Ok(deal)
    }
}

impl PawnFile {
    fn of(host: &Host, player: Holder) -> Self {
        let pawn = host.pawns[player.index()];
        let (stop, steps_left) = match pawn.place {
            None | Some(Place::Square(_)) => (None, 0),
            Some(Place::At(stop)) => (Some(stop), 0),
            Some(Place::Hallway { to, steps_left }) => (Some(to), steps_left as u8),
        };
        let board = host.rulebook.board.as_ref();
        let name = host.setup.key_of(player);
        let suspect = pawn.character.map(|card| host.setup.deck().key_of(card));
        Self {
            character: name.to_owned(),
            pawn: suspect.filter(|&suspect| suspect != name).map(str::to_owned),
            cards: host.setup.deck().keys_of(host.deal[player]),
            place: board.zip(stop).map(|(board, stop)| board.key_of(stop)),
            square: pawn.place.and_then(Place::square).map(Square::into),
            steps_left,
            pulled: pawn.pulled,
            first: host.setup.spec().players[player.index()].goes_first,
        }
    }

    fn pawn(&self, rulebook: &Rulebook) -> Result<Pawn, InputError> {
        let place = match (&rulebook.board, self.square) {
            (None, _) => None,
            (Some(board), Some([row, column])) => {
                Some(board.place_of(Spot::Square(row, column)).or_fail(FileFault::DamagedSave)?)
            }
            (Some(board), None) => {
                let to = board.names().find(self.place.as_deref().unwrap_or_default())?;
                Some(match self.steps_left {
                    0 => Place::At(to),
                    _ if rulebook.has_grid() => return fail(FileFault::DamagedSave),
                    steps => Place::Hallway { to, steps_left: steps.into() },
                })
            }
        };
        let has_suspects = !rulebook.deck.suspects().is_empty();
        let suspect = self.pawn.as_ref().unwrap_or(&self.character);
        let character = has_suspects.then(|| rulebook.deck.card(suspect)).transpose()?;
        Ok(Pawn { character, place, pulled: self.pulled })
    }
}

fn recorded(value: &Value, setup: &Setup) -> Result<RecordedEvent, InputError> {
    let file: RecordedEventFile = typed(value)?;
    let event = Entry::from_value(&file.event, setup)?.event;
    event.check(setup)?;
    Ok(RecordedEvent {
        event,
        only: file.seen_only_by.map(|name| setup.player(&name)).transpose()?,
    })
}

/// Refuses a state that no play could have reached, as far as later play depends on it.
fn check(host: &Host, person: Holder) -> Result<(), InputError> {
    let setup = &host.setup;
    let deal = &host.deal;
    let told =
        Constraints::from_events(setup, host.recorded.iter().map(|recorded| &recorded.event));
    let is_dealt = |player: Holder| {
        host.seen(player.index(), player) == Some(Event::hand(player, deal[player]))
    };
    let face_down = setup.undealt().map(|pile| deal[pile]).unwrap_or_default();
    let fits = deal.cards_in_one_place() == setup.cards()
        && setup.holders().iter().all(|holder| told.admits(holder, deal[holder]))
        && setup.players().iter().all(is_dealt)
        && host.pile.iter().copied().collect::<CardSet>() == face_down
        && host.pile.len() == face_down.len()
        && host.status.active().contains(host.status.in_turn())
        && host.status.active().contains(person)
        && host.recorded.len() as u64
            <= (host.actions + EVENTS_WITHOUT_ACTION).min(MAX_EVENTS as u64);
    if fits { Ok(()) } else { fail(FileFault::DamagedSave) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_stored_version_opens_whole() {
        let paths = std::fs::read_dir("tests/formats").unwrap().map(|entry| entry.unwrap().path());
        let saves: Vec<_> =
            paths.filter(|path| path.to_string_lossy().contains("save-v")).collect();
        assert!(saves.len() >= VERSION as usize);
        for path in saves {
            let bytes = std::fs::read(&path).unwrap();
            let (saved, host) = PlaySettings::read(&bytes).unwrap();
            let written = saved.write(&host);
            let mut expected: Value = serde_json::from_slice(&bytes).unwrap();
            expected["version"] = VERSION.into();
            expected["person"] = 0.into();
            expected["last_news"] = expected.get("last_news").unwrap_or(&expected["turns"]).clone();
            if expected["house"].is_null() {
                expected["house"] = serde_json::json!(host.rules().house_without_box().to_file());
            }
            assert_eq!(serde_json::from_str::<Value>(&written).unwrap(), expected, "{path:?}");
            let (saved, host) = PlaySettings::read(written.as_bytes()).unwrap();
            assert_eq!(saved.write(&host), written, "{path:?}");
        }
    }

    #[test]
    fn a_save_keeps_its_kind_of_board_and_its_first_player() {
        let read = |text: &str| PlaySettings::read(text.as_bytes()).unwrap().1;
        let steps = read(include_str!("../../tests/formats/save-v1.json"));
        assert!(steps.rulebook().board.is_some() && !steps.rulebook().has_grid());
        assert!(
            read(include_str!("../../tests/formats/save-v2-squares.json")).rulebook().has_grid()
        );
        let setup = read(include_str!("../../tests/formats/save-v5.json")).setup;
        assert_eq!(setup.key_of(setup.first_player()), "Miss Scarlett");
    }
}
