//! Lines about the set-up, whether they answer a question or correct it later.

use super::names::{self, words_of};
use crate::error::{InputError, LineFault, Noun, OrFail, fail};
use crate::game::{Card, Deck, GameSetup, Habit, RuleSet, Setup, SetupSpec, Switch};
use crate::input::names::Names;
use crate::text::say::typed;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SetupPart {
    Size,
    Sizes,
    Seats,
    Spare,
    Name,
    Rules,
    Viewer,
    House,
    Pawns,
}

pub fn corrected(setup: &Setup, part: SetupPart, text: &str) -> Result<GameSetup, InputError> {
    let mut corrected = GameSetup::of(setup.spec().clone());
    let spec = &mut corrected.spec;
    let mut words = &words_of(text)[..];
    match part {
        SetupPart::Sizes => hand_sizes(spec, text)?,
        SetupPart::Viewer => viewer(spec, text)?,
        SetupPart::Rules => rules(spec, text)?,
        SetupPart::House => house_rule(spec, words)?,
        SetupPart::Pawns => pawns(setup, spec, text)?,
        SetupPart::Seats => seats(setup, spec, words)?,
        SetupPart::Spare if text.is_empty() => return fail(LineFault::NoSpareCards),
        SetupPart::Spare => {
            spare_cards(spec, text)?;
            let all_are_sized = spec.players.iter().all(|player| player.hand_size.is_some());
            if all_are_sized && Setup::new(spec.clone()).is_err() {
                return fail(LineFault::OpenSizesFirst);
            }
        }
        SetupPart::Size => {
            let player = names::take_player(setup, &mut words)?;
            let [size] = words else { return fail(LineFault::NoPlayerAndSize) };
            spec.players[player.index()].hand_size = hand_size(size)?;
            Setup::new(spec.clone()).ok().or_fail(LineFault::ChangeSizesTogether)?;
        }
        SetupPart::Name => {
            let player = names::take_player(setup, &mut words)?;
            corrected.rename_seat(player.index(), &words.join(" "));
        }
    }
    Ok(corrected)
}

fn seats(setup: &Setup, spec: &mut SetupSpec, mut words: &[&str]) -> Result<(), InputError> {
    spec.players.clear();
    while !words.is_empty() {
        let player = names::take_player(setup, &mut words)?;
        spec.players.push(setup.spec().players[player.index()].clone());
    }
    let count = setup.players().len();
    if spec.players.len() == count { Ok(()) } else { fail(LineFault::SeatEveryone(count)) }
}

/// "Ann Bob Cat", or with commas if a name has spaces.
pub fn player_names(text: &str) -> Result<Vec<String>, InputError> {
    let is_and = |word: &&str| word.eq_ignore_ascii_case("and") || *word == "&";
    let mut names: Vec<String> = Vec::new();
    for part in text.split(',') {
        for words in words_of(part).split(is_and).filter(|words| !words.is_empty()) {
            let per_name = if text.contains(',') { words.len() } else { 1 };
            names.extend(words.chunks(per_name).map(|name| name.join(" ")));
        }
    }
    if names.len() < 2 { fail(LineFault::TooFewPlayers) } else { Ok(names) }
}

/// A player, or "-" for a spectator.
pub fn viewer(spec: &mut SetupSpec, text: &str) -> Result<(), InputError> {
    let setup = Setup::new(spec.clone())?;
    spec.me = match names::is_keyword(&setup, text, &["-", "none"]) {
        true => None,
        false => Some(setup.key_of(names::player(&setup, text)?).to_owned()),
    };
    Ok(())
}

pub fn rules(spec: &mut SetupSpec, text: &str) -> Result<(), InputError> {
    spec.set_rules(&*RuleSet::named(spec.rules.tables(), text)?)
}

/// "rope hall", "4", "rope 1", or "none".
pub fn spare_cards(spec: &mut SetupSpec, text: &str) -> Result<(), InputError> {
    let mut words = words_of(text);
    words.retain(|word| typed::in_english(word) != "none");
    spec.undealt = words.last().and_then(|word| word.parse().ok());
    words.truncate(words.len() - usize::from(spec.undealt.is_some()));
    spec.face_up = names::cards(&spec.deck, &words.join(" "))?;
    Ok(())
}

/// A number or `?` for each player; or "don't know" for all.
pub fn hand_sizes(spec: &mut SetupSpec, text: &str) -> Result<(), InputError> {
    let sizes = words_of(text);
    let are_unknown = ["?", "none"].contains(&typed::in_english(text).as_str())
        || text.to_lowercase().starts_with("don");
    if !are_unknown && sizes.len() != spec.players.len() {
        return fail(LineFault::SizeForEach(spec.players.len()));
    }
    for (seat, player) in spec.players.iter_mut().enumerate() {
        player.hand_size = if are_unknown { None } else { hand_size(sizes[seat])? };
    }
    Ok(())
}

fn hand_size(word: &str) -> Result<Option<usize>, InputError> {
    match word {
        "?" => Ok(None),
        _ => word.parse().ok().map(Some).or_fail(LineFault::NotASize(word.to_owned())),
    }
}

/// "dice 1", "accuse from a room", or "look -" for the box's own rule. `words` is not empty.
fn house_rule(spec: &mut SetupSpec, mut words: &[&str]) -> Result<(), InputError> {
    let is_taken_back = words.len() > 1 && words.ends_with(&["-"]);
    words = &words[..words.len() - usize::from(is_taken_back)];
    let switch = Switch::ALL[names::take(&Switch::names(), &mut words)?];
    let value = words.join(" ");
    let values = switch.values();
    let index = match values.begun(&value)[..] {
        _ if is_taken_back => None,
        [index] => Some(index),
        _ => return fail(LineFault::NoHouseValue(switch.key(), switch.words())),
    };
    spec.change_house(|house| {
        house.choose(switch, index);
        Ok(())
    })
}

/// The viewer's pawn; or one for each player, with `?` for unknown; or "bob plum, cat green".
pub fn pawns(setup: &Setup, spec: &mut SetupSpec, text: &str) -> Result<(), InputError> {
    let count = spec.players.len();
    let pair = |part: &str| {
        let mut words = &words_of(part)[..];
        let player = names::take_player(setup, &mut words).ok()?;
        let &[pawn] = &suspects(setup.deck(), words).ok()?[..] else { return None };
        Some((player.index(), pawn))
    };
    let listed = suspects(setup.deck(), &words_of(text));
    let seated: Vec<(usize, Option<Card>)> = match (listed.as_deref(), setup.me()) {
        (Ok(all), _) if all.len() == count => all.iter().copied().enumerate().collect(),
        (Ok(&[own]), Some(me)) => vec![(me.index(), own)],
        _ => match text.split(',').map(pair).collect() {
            Some(pairs) => pairs,
            None => return listed.and(fail(LineFault::PawnForEach(count))),
        },
    };
    seated.into_iter().for_each(|(seat, pawn)| spec.players[seat].pawn = pawn);
    Ok(())
}

/// A prefix need only tell the suspects apart.
fn suspects(deck: &Deck, mut words: &[&str]) -> Result<Vec<Option<Card>>, InputError> {
    let all: Vec<Card> = deck.suspects().iter().collect();
    let own_names = Names::of(Noun::Pawn, all.iter().map(|&suspect| deck.key_of(suspect)));
    let mut found = Vec::new();
    while let [word, rest @ ..] = words {
        let by_alias = deck.card(word).ok().filter(|card| all.contains(card));
        let mut after = words;
        let (pawn, rest) = match names::take(&own_names, &mut after) {
            _ if ["?", "-"].contains(word) => (None, rest),
            Ok(index) => (Some(all[index]), after),
            Err(error) => (Some(by_alias.ok_or(error)?), rest),
        };
        found.push(pawn);
        words = rest;
    }
    Ok(found)
}

/// For "bob always bluffs", "bob is careless" and "bob has no habits"; `None` for any other line.
pub fn habit(setup: &Setup, text: &str) -> Result<Option<GameSetup>, InputError> {
    const HOW_OFTEN: [&str; 3] = ["always", "often", "never"];
    let mut words = &words_of(text)[..];
    let Ok(player) = names::take_player(setup, &mut words) else { return Ok(None) };
    let mut said: Vec<String> = words.iter().map(|word| word.to_lowercase()).collect();
    let is_meant = said.len() == 2 && HOW_OFTEN.contains(&said[0].as_str());
    said.retain(|word| !["always", "often", "is"].contains(&word.as_str()));
    let said = said.join(" ");
    let known = Habit::ALL.map(Habit::word);
    let mut corrected = GameSetup::of(setup.spec().clone());
    let habits = &mut corrected.spec.players[player.index()].habits;
    if said == "has no habits" || said == "has no habit" {
        habits.clear();
    } else if is_meant || known.contains(&said.as_str()) {
        let habit = Habit::ALL[Names::of(Noun::Habit, known).find(&said)?];
        habits.retain(|&old| !old.rivals(habit));
        habits.push(habit);
    } else {
        return Ok(None);
    }
    Ok(Some(corrected))
}
