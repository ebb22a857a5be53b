//! Reading a saved game of any version, and refusing a damaged one.

use std::sync::Arc;

use serde_json::Value;

use super::PlaySettings;
use super::file::{PawnFile, RecordedEventFile, SaveFile, VERSION};
use crate::error::{FileFault, InputError, Location, OrFail, fail};
use crate::game::{
    Card, CardSet, Cells, Constraints, Deck, Entry, Event, Holder, House, MAX_EVENTS, Place,
    Player, RuleSet, RuleTables, Setup, SlipRate, Spot, Status,
};
use crate::host::{Host, OpenSuggestion, Pawn, RecordedEvent, Rulebook, seated};
use crate::input::{json, typed};
use crate::play::Opponents;

/// A game has about an event for each action. This allows for the hands, the looks and the moves.
const EVENTS_WITHOUT_ACTION: u64 = 1_000;

impl PlaySettings {
    pub fn read(bytes: &[u8]) -> Result<(Self, Host), InputError> {
        Self::from_value(&json::parse_dense(bytes)?.value)
    }

    /// For a server, which must not let one request fill its memory with huge rule tables.
    pub fn read_small(bytes: &[u8]) -> Result<(Self, Host), InputError> {
        Self::from_value(&json::parse(bytes)?.value)
    }

    pub fn from_value(value: &Value) -> Result<(Self, Host), InputError> {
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
            shows_by_hand: false,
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
