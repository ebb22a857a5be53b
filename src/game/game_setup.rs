//! What a game is played with, and by whom.

use super::{Deck, Map, RuleSet, RuleTables, SetupSpec, Switch};
use crate::error::{InputError, Noun};
use crate::input::decode;
use crate::input::names::Names;

/// Who plays with which deck under which rules. It is checked when a game starts from it.
///
/// ```
/// use clue::{Deck, GameSetup, Log};
///
/// let setup = GameSetup::new(&Deck::default(), ["Ann", "Bob", "Cat"]).me(Some("Ann"))?;
/// let log = Log::new(&setup)?;
/// assert_eq!(log.me(), Some(log.holder("Ann")?));
/// # Ok::<(), clue::InputError>(())
/// ```
#[derive(Clone, Debug)]
pub struct GameSetup {
    pub(crate) spec: SetupSpec,
    /// Old names with their new ones, by which a log's events follow a renamed player.
    pub(crate) renamed: Vec<(String, String)>,
}

impl GameSetup {
    pub(crate) fn of(spec: SetupSpec) -> Self {
        Self { spec, renamed: Vec::new() }
    }

    pub(crate) fn rename_seat(&mut self, seat: usize, name: &str) {
        let new = name.trim().to_owned();
        let old = std::mem::replace(&mut self.spec.players[seat].name, new.clone());
        if self.spec.me.as_ref() == Some(&old) {
            self.spec.me = Some(new.clone());
        }
        match self.renamed.iter_mut().find(|(_, latest)| *latest == old) {
            Some((_, latest)) => *latest = new,
            None => self.renamed.push((old, new)),
        }
    }
}

/// Players and cards are named as in a log.
impl GameSetup {
    /// These players in seat order, as a spectator sees them, under the deck's usual rules.
    pub fn new<S: AsRef<str>>(deck: &Deck, players: impl IntoIterator<Item = S>) -> Self {
        let names = players.into_iter().map(|name| name.as_ref().to_owned()).collect();
        Self::of(SetupSpec::new(deck.shared(), RuleSet::built_in(deck.rules), names))
    }

    /// Under a built-in rule set, or one that the tables name.
    pub fn rules(mut self, tables: &RuleTables, name: &str) -> Result<Self, InputError> {
        self.spec.set_rules(&*RuleSet::named(tables, name)?)?;
        Ok(self)
    }

    /// With one rule changed from that of the deck's box, as `("accuse from", "a room")`.
    pub fn house_rule(mut self, rule: &str, value: &str) -> Result<Self, InputError> {
        self.spec.change_house(|house| house.set(Switch::named(rule)?, value))?;
        Ok(self)
    }

    /// On a board of your own, given as a text map. It must have every room of the deck.
    pub fn board(mut self, map: impl AsRef<[u8]>) -> Result<Self, InputError> {
        let map = Map::read(&decode(map.as_ref())?)?;
        self.spec.change_house(|house| {
            house.set_map(map);
            Ok(())
        })?;
        Ok(self)
    }

    /// With the suspect whose pawn a player moves, or with `None` an unknown one.
    pub fn pawn(mut self, player: &str, suspect: Option<&str>) -> Result<Self, InputError> {
        let seat = self.seat_of(player)?;
        self.spec.players[seat].pawn = suspect.map(|name| self.spec.deck.card(name)).transpose()?;
        Ok(self)
    }

    /// From this player's seat, or with `None` a spectator's.
    pub fn me(mut self, player: Option<&str>) -> Result<Self, InputError> {
        let seat = player.map(|name| self.seat_of(name)).transpose()?;
        self.spec.me = seat.map(|seat| self.spec.players[seat].name.clone());
        Ok(self)
    }

    /// Players without a size share the remaining cards as evenly as possible.
    pub fn hand_size(mut self, player: &str, size: Option<usize>) -> Result<Self, InputError> {
        let seat = self.seat_of(player)?;
        self.spec.players[seat].hand_size = size;
        Ok(self)
    }

    /// With these cards open on the table, and so many face down in nobody's hand.
    pub fn spare_cards(mut self, face_up: &[&str], face_down: usize) -> Result<Self, InputError> {
        self.spec.face_up = self.spec.deck.card_set(face_up)?;
        self.spec.undealt = Some(face_down).filter(|&count| count > 0);
        Ok(self)
    }

    /// With the two players in each other's seats.
    pub fn swap_seats(mut self, player: &str, other: &str) -> Result<Self, InputError> {
        let seats = [self.seat_of(player)?, self.seat_of(other)?];
        self.spec.players.swap(seats[0], seats[1]);
        Ok(self)
    }

    /// With a player under another name.
    pub fn rename(mut self, player: &str, name: &str) -> Result<Self, InputError> {
        let seat = self.seat_of(player)?;
        self.rename_seat(seat, name);
        Ok(self)
    }

    fn seat_of(&self, player: &str) -> Result<usize, InputError> {
        Names::of(Noun::Player, self.spec.players.iter().map(|player| &player.name)).find(player)
    }
}
