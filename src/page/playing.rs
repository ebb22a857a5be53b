//! Playing in the page. Each request brings the whole save, so nothing is kept between them.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::error::{InputError, MoveFault, OrFail, fail};
use crate::game::{Deck, House, RuleSet, RuleTables};
use crate::host::{
    Action, Announcement, Host, Layout, Lineup, Opening, PlayAction, Rulebook, Waiting,
};
use crate::input::typed;
use crate::play::{Hint, Opponents, SavedGame, Sitting};
use crate::report::json::page::{PagePlay, PlayBeat, PlayDeal, PlayTable};
use crate::report::say;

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
    aim: String,
    /// The numbers of players, with me.
    sizes: Vec<usize>,
    has_rivals: bool,
    characters: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PageHint {
    sentences: Vec<String>,
    action: Option<PlayAction>,
}

fn rulebook(deal: &PlayDeal) -> Result<Rulebook, InputError> {
    let tables =
        deal.tables.as_ref().map_or_else(|| Ok(RuleTables::default()), RuleSet::read_tables)?;
    let deck = Deck::from_value(&deal.edition)?;
    let house = deal.house.as_ref().map(House::from_file).transpose()?.unwrap_or_default();
    Rulebook::new(RuleSet::named(&tables, &deal.rules)?.in_house(&deck, house)?, deck)
}

pub fn seating(deal: &PlayDeal) -> Result<PageSeating, InputError> {
    let rulebook = rulebook(deal)?;
    let house = deal.house.as_ref().map(|_| say::rules::house(&rulebook.rules));
    Ok(PageSeating {
        aim: say::play::aim(&rulebook.rules) + &house.unwrap_or_default(),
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
    let lineup = match character.or(deck.suspects().first()) {
        Some(first) => Lineup::Characters { players, first },
        None => Lineup::named((1..=players).map(say::play::player_name)),
    };
    let saved = SavedGame { bots: Opponents::named(&wanted.bots.join(","), &[])?, hints: true };
    let seed = typed(&wanted.seed.as_str().into())?;
    let layout = wanted.layout.as_ref().map(|text| Layout::read(text, deck)).transpose()?;
    let host = Host::opened(rulebook, lineup, seed, &Opening { first: wanted.first, layout })?;
    answer(&saved.seat(host, &[])?, &saved, Vec::new())
}

fn answer(
    sitting: &Sitting,
    saved: &SavedGame,
    beats: Vec<PlayBeat>,
) -> Result<PagePlay, InputError> {
    Ok(PagePlay { save: saved.write(sitting.host()), beats, table: PlayTable::of(sitting, saved)? })
}

pub fn play(request: &PlayRequest) -> Result<PagePlay, InputError> {
    let (mut saved, host) = SavedGame::read_small(request.save.as_bytes())?;
    saved.hints = request.hints.unwrap_or(saved.hints);
    let mut sitting = saved.seat(host, &[])?;
    let beats = request.action.as_ref().map(|action| carry_out(&mut sitting, action));
    answer(&sitting, &saved, beats.transpose()?.unwrap_or_default())
}

pub fn link(request: &PlayRequest) -> Result<PlayDeal, InputError> {
    let (saved, host) = SavedGame::read_small(request.save.as_bytes())?;
    Ok(PlayDeal::for_a_link(&host, &saved))
}

fn carry_out(sitting: &mut Sitting, action: &PlayAction) -> Result<Vec<PlayBeat>, InputError> {
    let me = SavedGame::person();
    let turns = sitting.host().turns();
    let mut beats = Vec::new();
    let mut tell = |host: &Host, news: Vec<Announcement>| {
        beats.extend(news.iter().filter_map(|news| PlayBeat::of(host, news)));
    };
    let own = action.resolve(sitting.host())?;
    if let Some(own) = own {
        if !is_awaited(sitting.host()) {
            return fail(MoveFault::Refused(None));
        } else if matches!(own, Action::Go(_)) && sitting.host().chooses_before_throwing() {
            sitting.apply(Action::Roll)?;
        }
        let news = sitting.apply(own)?;
        tell(sitting.host(), news);
    }
    // A bot's choice of card is made at once, as a pause would tell that it had one.
    while match sitting.host().waiting() {
        Waiting::Show { player, .. } => player != me,
        Waiting::Turn(player) => own.is_none() && player != me && sitting.host().turns() == turns,
        Waiting::Over(_) => false,
    } {
        let news = sitting.step()?;
        tell(sitting.host(), news);
    }
    Ok(beats)
}

fn is_awaited(host: &Host) -> bool {
    host.awaited() == Some(SavedGame::person())
}

pub fn hint(request: &PlayRequest) -> Result<PageHint, InputError> {
    let (saved, host) = SavedGame::read_small(request.save.as_bytes())?;
    // Anybody else's strategy would tell of their cards.
    is_awaited(&host).then_some(()).or_fail(MoveFault::Refused(None))?;
    let me = SavedGame::person();
    let mut sitting = saved.seat(host, &[])?;
    if sitting.host().chooses_before_throwing() && sitting.choice() == Some(Action::Roll) {
        sitting.apply(Action::Roll)?;
    }
    let view = sitting.view(me);
    let hint = sitting.hint(&view)?;
    let mut sentences = Vec::new();
    match &hint {
        Hint::Show(showing) => sentences.push(say::advice::showing(view.setup(), *showing)),
        Hint::Turn { next, prospects } => {
            sentences.extend(next.iter().map(|next| say::play::next_move(sitting.host(), next)));
            sentences.push(say::play::prospects(&view.known()?, me, prospects));
        }
    }
    let rival = hint.closest_rival().map(|rival| say::advice::rival(view.setup(), rival));
    sentences.extend(rival.map(|told| format!("{}{told}", say::play::CLOSEST_RIVAL)));
    let action = sitting.choice().and_then(|action| PlayAction::of(sitting.host(), action));
    Ok(PageHint { sentences, action })
}
