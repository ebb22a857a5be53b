//! Playing in the page. Each request brings the whole save, so nothing is kept between them.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::error::{FileFault, InputError, MoveFault, OrFail};
use crate::game::{Deck, Holder, RuleSet, RuleTables};
use crate::host::{
    Action, Announcement, DealLayout, Host, Lineup, Opening, PlayAction, Rulebook, Waiting,
};
use crate::input::typed;
use crate::play::{Game, Opponents, PlaySettings};
use crate::text::say;
use crate::view::page::{PageHint, PageKnew, PagePlay, PlayBeat, PlayDeal, PlayTable};
use crate::work::Supervisor;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct PlayRequest {
    save: String,
    /// Carried out before the table is given.
    action: Option<PlayAction>,
    /// Changes whether the game is played with hints.
    hints: Option<bool>,
}

/// What a game with some rules and a deck can be.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PageSeating {
    house: Option<String>,
    /// The numbers of players, with me.
    sizes: Vec<usize>,
    has_rivals: bool,
    characters: Vec<String>,
}

impl PlayRequest {
    fn open(&self, supervisor: &Supervisor) -> Result<(PlaySettings, Host), InputError> {
        let (saved, mut host) = PlaySettings::read_small(self.save.as_bytes())?;
        host.setup = host.setup.supervised(supervisor);
        Ok((saved, host))
    }
}

fn rulebook(deal: &PlayDeal) -> Result<Rulebook, InputError> {
    let tables =
        deal.tables.as_ref().map_or_else(|| Ok(RuleTables::default()), RuleSet::read_tables)?;
    Rulebook::named(&tables, &deal.rules, Deck::from_value(&deal.edition)?, deal.house.as_ref())
}

pub fn seating(deal: &PlayDeal) -> Result<PageSeating, InputError> {
    let rulebook = rulebook(deal)?;
    let house = deal.house.as_ref().and_then(|_| say::rules::house(&rulebook.rules));
    Ok(PageSeating {
        house,
        sizes: rulebook.table_sizes().collect(),
        has_rivals: !rulebook.rules.solo,
        characters: rulebook.deck.keys_of(rulebook.deck.suspects()),
    })
}

pub fn deal(wanted: &PlayDeal) -> Result<PagePlay, InputError> {
    let rulebook = Arc::new(rulebook(wanted)?);
    let deck = &rulebook.deck;
    let players = wanted.bots.len() + 1;
    rulebook.aside(players)?;
    let chosen = wanted.character.as_ref().map(|name| deck.card(name)).transpose()?;
    let character = chosen.filter(|&card| deck.suspects().contains(card));
    let layout = wanted.layout.as_ref().map(|text| DealLayout::read(text, deck)).transpose()?;
    let first_pawn = layout.as_ref().and_then(|layout| layout.pawns.first().copied());
    let lineup = match first_pawn
        .filter(|_| wanted.seat.is_some())
        .or(character)
        .or(deck.suspects().first())
    {
        Some(first) => Lineup::Characters { players, first },
        None => Lineup::named((1..=players).map(say::play::player_name)),
    };
    let mut saved = PlaySettings::new(Opponents::named(&wanted.bots.join(","), &[])?, true);
    let seed = typed(&wanted.seed.as_str().into())?;
    let host = Host::opened(rulebook, lineup, seed, &Opening { first: wanted.first, layout })?;
    if let Some(seat) = wanted.seat {
        saved.person = host.status().active().iter().nth(seat).or_fail(FileFault::DamagedLink)?;
    }
    answer(&saved.seat(host, &[])?, &saved, Vec::new())
}

fn answer(
    played: &Game,
    saved: &PlaySettings,
    beats: Vec<PlayBeat>,
) -> Result<PagePlay, InputError> {
    Ok(PagePlay {
        save: saved.write(played.host()),
        beats,
        table: PlayTable::of(played.host(), saved)?,
    })
}

pub fn play(request: &PlayRequest, supervisor: &Supervisor) -> Result<PagePlay, InputError> {
    let (mut saved, host) = request.open(supervisor)?;
    saved.hints = request.hints.unwrap_or(saved.hints);
    let mut played = saved.seat(host, &[])?;
    let beats = request.action.as_ref().map(|action| carry_out(&mut played, saved.person, action));
    answer(&played, &saved, beats.transpose()?.unwrap_or_default())
}

pub fn knew(request: &PlayRequest, supervisor: &Supervisor) -> Result<PageKnew, InputError> {
    let (saved, host) = PlaySettings::read_small(request.save.as_bytes())?;
    PageKnew::of(&host, saved.person, supervisor)
}

pub fn link(request: &PlayRequest) -> Result<PlayDeal, InputError> {
    let (saved, host) = PlaySettings::read_small(request.save.as_bytes())?;
    Ok(PlayDeal::for_a_link(&host, &saved))
}

fn carry_out(
    played: &mut Game,
    me: Holder,
    action: &PlayAction,
) -> Result<Vec<PlayBeat>, InputError> {
    let turns = played.host().turns();
    let mut beats = Vec::new();
    let mut tell = |host: &Host, announced: Vec<Announcement>| {
        beats.extend(announced.iter().filter_map(|announced| PlayBeat::of(host, me, announced)));
    };
    let own = action.resolve(played.host())?;
    if let Some(own) = own {
        if matches!(own, Action::Go(_)) && played.host().chooses_before_throwing() {
            played.act(me, played.revision(), Action::Roll)?;
        }
        let announced = played.act_and_announce(me, played.revision(), own)?;
        tell(played.host(), announced);
    }
    // The page asks for each turn by itself. A bot's choice of card is made at once, as a pause
    // would tell that it had one.
    let is_due = |host: &Host| {
        matches!(host.waiting(), Waiting::Show { .. }) || own.is_none() && host.turns() == turns
    };
    while is_due(played.host())
        && let Some(announced) = played.advance()?
    {
        tell(played.host(), announced);
    }
    Ok(beats)
}

pub fn hint(request: &PlayRequest, supervisor: &Supervisor) -> Result<PageHint, InputError> {
    let (saved, host) = request.open(supervisor)?;
    // Anybody else's strategy would tell of their cards.
    (host.awaited() == Some(saved.person)).then_some(()).or_fail(MoveFault::Refused(None))?;
    PageHint::of(saved.seat(host, &[])?)
}
