//! Opening a table, taking seats, and dealing once all are taken.

use std::sync::Arc;

use indexmap::IndexMap;
use serde::Deserialize;
use serde_json::Value;

use super::{HelpLevel, Person, SharedSeat, SharedTable};
use crate::error::{InputError, OrFail, TogetherFault, fail};
use crate::game::{Card, CardSet, Deck, Player, RuleTables};
use crate::host::{Host, Lineup, Opening, Rulebook};
use crate::input::names::folded;
use crate::play::Entrant;

/// A seat that waits for a person.
const OPEN: &str = "open";

/// What the opener chooses. The deal is not among it.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct TablePlan {
    pub rules: Option<String>,
    #[cfg_attr(test, ts(as = "Option<crate::game::file::EditionFile>"))]
    pub edition: Option<Value>,
    #[cfg_attr(test, ts(optional, type = "Record<string, string | string[]>"))]
    pub house: Option<IndexMap<String, Value>>,
    /// Clockwise, each `open` or a strategy.
    pub seats: Vec<String>,
    /// The most that anybody may have.
    pub help: Option<HelpLevel>,
}

#[derive(Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct Newcomer {
    pub name: String,
    /// Without it, the first that is free.
    pub suspect: Option<String>,
    /// Without it, the most that the table allows.
    pub help: Option<HelpLevel>,
}

pub(super) fn bot_named(name: &str) -> Result<String, InputError> {
    Entrant::built_in(name).map(|bot| bot.name().to_owned())
}

impl TablePlan {
    pub(super) fn rulebook(&self) -> Result<Rulebook, InputError> {
        let deck = self.edition.as_ref().map(Deck::from_value).transpose()?.unwrap_or_default();
        let rules = self.rules.as_deref().unwrap_or(deck.rules.name());
        let rulebook = Rulebook::named(&RuleTables::default(), rules, deck, self.house.as_ref())?;
        if rulebook.rules.solo {
            return fail(TogetherFault::RulesForOne);
        }
        rulebook.aside(self.seats.len())?;
        Ok(rulebook)
    }
}

impl SharedTable {
    pub fn open(plan: &TablePlan) -> Result<Self, InputError> {
        let rulebook = Arc::new(plan.rulebook()?);
        let seat = |name: &String| {
            let bot = (folded(name) != OPEN).then(|| bot_named(name)).transpose()?;
            Ok(SharedSeat { person: None, bot })
        };
        let seats = plan.seats.iter().map(seat).collect::<Result<_, InputError>>()?;
        let most_help = plan.help.unwrap_or_default();
        let table =
            Self { rulebook, seats, most_help, revision: 0, game: 0, host: None, news: Vec::new() };
        table.check_room_for_a_person()?;
        Ok(table)
    }

    fn check_room_for_a_person(&self) -> Result<(), InputError> {
        let found = self.seats.iter().find(|seat| seat.bot.is_none());
        found.map(drop).or_fail(TogetherFault::NoSeatForAPerson)
    }

    pub fn free_suspects(&self) -> CardSet {
        let people = self.seats.iter().filter_map(|seat| seat.person.as_ref());
        self.rulebook.deck.suspects() - people.filter_map(|person| person.suspect).collect()
    }

    fn has_person_called(&self, name: &str) -> bool {
        let mut people = self.seats.iter().filter_map(|seat| seat.person.as_ref());
        people.any(|person| folded(&person.name) == folded(name))
    }

    /// The table with one more person, and their seat. `seed` deals the cards, if that was the last.
    pub fn joined_by(&self, newcomer: &Newcomer, seed: u64) -> Result<(Self, usize), InputError> {
        let seat = self.seats.iter().position(SharedSeat::is_open).or_fail(TogetherFault::Full)?;
        let name = newcomer.name.trim().to_owned();
        if self.has_person_called(&name) {
            return fail(TogetherFault::NameTaken(name));
        }
        let mut table = self.clone();
        table.seats[seat].person = Some(Person {
            name,
            suspect: self.suspect_for(newcomer)?,
            help: newcomer.help.unwrap_or_default().min(self.most_help),
            wants_rematch: false,
        });
        // A name that no game could start with is refused now, and not when the last seat is taken.
        table.dealt(seed)?;
        Ok((table.deal_if_ready(seed)?, seat))
    }

    fn suspect_for(&self, newcomer: &Newcomer) -> Result<Option<Card>, InputError> {
        let deck = &self.rulebook.deck;
        let free = self.free_suspects();
        let Some(name) = &newcomer.suspect else { return Ok(free.first()) };
        match deck.card(name)? {
            suspect if free.contains(suspect) => Ok(Some(suspect)),
            suspect => fail(TogetherFault::SuspectTaken(deck.key_of(suspect).to_owned())),
        }
    }

    pub(super) fn give_seat(&mut self, seat: usize, bot: Option<&str>) -> Result<(), InputError> {
        let bot = bot.map(bot_named).transpose()?;
        if self.host.is_some() {
            self.person(seat)?;
            self.seats[seat].bot = bot;
            return Ok(());
        }
        *self.seats.get_mut(seat).or_fail(TogetherFault::NoSuchSeat)? =
            SharedSeat { person: None, bot };
        self.check_room_for_a_person()
    }

    /// Bots go by the suspects that are left.
    fn players(&self) -> Vec<Player> {
        let deck = &self.rulebook.deck;
        let mut suspects = self.free_suspects().iter();
        let mut spare_names = (1..).map(|number| format!("Bot {number}"));
        let player = |seat: &SharedSeat| match &seat.person {
            Some(person) => {
                Player { pawn: person.suspect, ..Player::new(person.name.clone(), None) }
            }
            None => {
                let pawn = suspects.next();
                let own_name = pawn.map(|suspect| deck.key_of(suspect).to_owned());
                let mut names = own_name.into_iter().chain(&mut spare_names);
                let name = names.find(|name| !self.has_person_called(name));
                Player { pawn, ..Player::new(name.unwrap_or_default(), None) }
            }
        };
        self.seats.iter().map(player).collect()
    }

    fn dealt(&self, seed: u64) -> Result<Host, InputError> {
        let lineup = Lineup::Players(self.players());
        let host = Host::opened(self.rulebook.clone(), lineup, seed, &Opening::default())?;
        Ok(Host { shows_by_hand: true, ..host })
    }

    pub(super) fn deal_if_ready(mut self, seed: u64) -> Result<Self, InputError> {
        let mut playing = self.seats.iter().filter_map(SharedSeat::playing_person).peekable();
        let is_ready = match self.host {
            None => !self.seats.iter().any(SharedSeat::is_open),
            Some(_) => playing.peek().is_some() && playing.all(|person| person.wants_rematch),
        };
        if is_ready {
            self.host = Some(self.dealt(seed)?);
            self.game += 1;
            self.revision += 1;
            self.news.clear();
            self.people().for_each(|person| person.wants_rematch = false);
        }
        Ok(self)
    }
}
