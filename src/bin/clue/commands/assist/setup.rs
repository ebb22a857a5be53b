//! The questions that start a new log.

use std::sync::Arc;

use clue::InputError;
use clue::internal::game::{CardSet, Edition, Event, Log, Plan, Player, Setup};
use clue::internal::input::fail;
use clue::internal::input::names::Names;
use clue::internal::replay::Position;
use clue::internal::words::{counted, quoted};

use crate::failure::Outcome;
use crate::files::say;
use crate::terminal::Terminal;
use crate::text::wrap::{complaint, paragraph};
use crate::typed::{self, words_of};

/// Asks until `read` accepts the answer. `None` if the user leaves.
fn question<T>(
    terminal: &mut Terminal,
    prompt: &str,
    read: impl Fn(&str) -> Result<T, InputError>,
) -> Outcome<Option<T>> {
    while let Some(line) = terminal.read(prompt)?.filter(|line| line != "quit") {
        match read(&line) {
            Ok(value) => return Ok(Some(value)),
            Err(error) => say(complaint(&error))?,
        }
    }
    Ok(None)
}

/// Changes the plan by an answer; an empty answer or "none" keeps it.
fn amend(
    terminal: &mut Terminal,
    plan: &mut Plan,
    prompt: &str,
    change: impl Fn(&mut Plan, &str) -> Result<(), InputError>,
) -> Outcome<bool> {
    let amended = question(terminal, prompt, |line| {
        let mut amended = plan.clone();
        if !line.is_empty() && !line.eq_ignore_ascii_case("none") {
            change(&mut amended, line)?;
        }
        Setup::new(amended.clone()).map(|_| amended)
    })?;
    Ok(amended.map(|amended| *plan = amended).is_some())
}

pub fn ask(terminal: &mut Terminal) -> Outcome<Option<Log>> {
    let editions = Names::of("edition", Edition::built_in().iter().map(|edition| &edition.name));
    say(paragraph(&format!(
        "A new game. Enter takes the answer in brackets. Editions: {}.",
        editions.all().join(", ")
    )))?;
    terminal.complete_with(editions.all());
    let edition = |line: &str| {
        Ok(Edition::built_in()
            [if line.is_empty() { 0 } else { editions.only(line, &editions.begun(line))? }]
        .clone())
    };
    let Some(edition) = question(terminal, "Edition [classic]", edition)? else { return Ok(None) };
    terminal.complete_with(edition.names().all());

    let Some(mut plan) =
        question(terminal, "Players in seat order, starting with who goes first", |line| {
            seated(&edition, line)
        })?
    else {
        return Ok(None);
    };
    let who = format!(
        "Which are you (- to watch) [{}]",
        clue::internal::words::printable(&plan.players[0].name)
    );
    let rules = format!("Rules: classic, speed, all-show or cellar [{}]", plan.rules);
    let answered = amend(terminal, &mut plan, &who, |plan, line| {
        let setup = Setup::new(plan.clone())?;
        plan.me = (line != "-")
            .then(|| typed::holder(&setup, line, true))
            .transpose()?
            .map(|me| setup.key_of(me).to_owned());
        Ok(())
    })? && amend(terminal, &mut plan, &rules, |plan, line| {
        line.parse().map(|rules| plan.rules = rules)
    })? && amend(
        terminal,
        &mut plan,
        "Spare cards: name those face up, count those face down [none]",
        spare_cards,
    )?;
    if !answered {
        return Ok(None);
    }
    let even = Setup::new(plan.clone())?;
    let (fewest, most) = even.hand_size(clue::Holder::from_index(0));
    if fewest < most
        && !amend(
            terminal,
            &mut plan,
            &format!("Hand sizes in seat order, each {fewest} or {most} [don't know]"),
            hand_sizes,
        )?
    {
        return Ok(None);
    }
    ask_hand(terminal, Log::new(Arc::new(Setup::new(plan)?)))
}

fn seated(edition: &Arc<Edition>, line: &str) -> Result<Plan, InputError> {
    let names = if line.contains(',') {
        line.split(',').map(str::trim).filter(|name| !name.is_empty()).collect()
    } else {
        words_of(line)
    };
    if names.len() < 2 {
        return fail(
            "name at least two players, as in: Ann Bob Cat (with commas, if a name has spaces)",
        );
    }
    let players =
        names.iter().map(|&name| Player { name: name.to_owned(), hand_size: None }).collect();
    let plan = Plan {
        edition: edition.clone(),
        rules: edition.rules,
        players,
        me: Some(names[0].to_owned()),
        face_up: CardSet::EMPTY,
        undealt: None,
    };
    Setup::new(plan.clone()).map(|_| plan)
}

/// "rope hall", "4", or "rope 1".
pub fn spare_cards(plan: &mut Plan, line: &str) -> Result<(), InputError> {
    let mut words = words_of(line);
    plan.undealt = words.last().and_then(|word| word.parse().ok());
    words.truncate(words.len() - usize::from(plan.undealt.is_some()));
    plan.face_up = typed::cards(&plan.edition, &words.join(" "))?;
    Ok(())
}

/// A number or `?` for each player; or "don't know" for all.
pub fn hand_sizes(plan: &mut Plan, line: &str) -> Result<(), InputError> {
    let (sizes, count) = (words_of(line), plan.players.len());
    let unknown = line == "?" || line.to_lowercase().starts_with("don");
    if !unknown && sizes.len() != count {
        return fail(format!(
            "give {}, one for each player in seat order, with ? for one that you don't know",
            counted(count, "size")
        ));
    }
    for (seat, player) in plan.players.iter_mut().enumerate() {
        player.hand_size = if unknown { None } else { hand_size(sizes[seat])? };
    }
    Ok(())
}

pub fn hand_size(word: &str) -> Result<Option<usize>, InputError> {
    if word == "?" {
        Ok(None)
    } else {
        word.parse()
            .map(Some)
            .or_else(|_| fail(format!("{} is neither a number nor ?", quoted(word))))
    }
}

fn ask_hand(terminal: &mut Terminal, log: Log) -> Outcome<Option<Log>> {
    let Some(player) = log.setup().me() else { return Ok(Some(log)) };
    let size = match log.setup().hand_size(player) {
        (0, 0) => return Ok(Some(log)),
        (fewest, most) if fewest == most => counted(most, "card"),
        (fewest, most) => format!("{fewest} or {most} cards"),
    };
    question(terminal, &format!("Your {size}"), |line| {
        let (mut log, cards) = (log.clone(), typed::cards(log.setup().edition(), line)?);
        let (fewest, most) = log.setup().hand_size(player);
        if !(fewest..=most).contains(&cards.len()) {
            return fail(format!(
                "you named {}, and you hold {size}",
                counted(cards.len(), "card")
            ));
        }
        log.push(Event::Hand { player, cards })?;
        match Position::of(&log) {
            Ok(_) => Ok(log),
            Err(_) => {
                fail("that cannot be your hand: it has a face-up card, or the wrong mix of kinds")
            }
        }
    })
}
