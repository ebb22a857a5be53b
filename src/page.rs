//! The one stateless function behind the page, whether it is served or runs as WebAssembly.

use serde::Deserialize;
use serde_json::{Value, json};

use crate::advice::{Advisor, Seen, card_to_show};
use crate::deduce::{Checklist, Mend, Why};
use crate::error::{InputError, fail};
use crate::game::{Card, Edition, Holder, Log};
use crate::input::{json::parse, typed};
use crate::replay::{Contradiction, Impossible, Position, Replay};
use crate::report::english::words::capitalised;
use crate::report::json::{
    AdviceJson, ContradictionJson, EditionJson, ImpossibleJson, PositionJson, ShowJson, WhyJson,
};
use crate::report::say;

/// The chart has at most this many points, which bounds its work.
const MOST_POINTS: usize = 60;
const MOST_POINTS_FOR_HUGE_DECKS: usize = 4;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Request {
    log: Value,
    /// Use only this many events.
    at: Option<usize>,
    /// The card to explain, the rooms to advise on, or the cards of a suggestion to answer.
    #[serde(default)]
    cards: Vec<String>,
    /// The holder to explain, or the suggester to answer.
    holder: Option<String>,
}

/// Answers a request. `replay` and `import` take a log file; the other routes take a `Request`.
pub fn respond(route: &str, body: &[u8]) -> Result<Value, InputError> {
    let answer: fn(&Log, &Request) -> Result<Value, InputError> = match route {
        "replay" => {
            let log = Log::read(body)?;
            return Ok(Position::of(&log).map_or_else(
                |found| json!(ImpossibleJson::of(&log, &found)),
                |position| json!(PositionJson::of(&position)),
            ));
        }
        "import" => return Ok(Log::read(body)?.to_value()),
        "start" => return start(),
        "view" => view,
        "why" => why,
        "advice" => advice,
        "show" => show,
        "chart" => chart,
        _ => return fail("there is no such route"),
    };
    let request: Request = typed(&parse(body)?.value)?;
    answer(&Log::from_value(&request.log, &crate::game::Tables::built_in())?, &request)
}

fn start() -> Result<Value, InputError> {
    let editions: Value =
        Edition::built_in().iter().map(|edition| json!(EditionJson::of(edition))).collect();
    Ok(
        json!({"editions": editions, "sample": Log::read(include_bytes!("../examples/six-players.json"))?.to_value()}),
    )
}

/// The log up to the request's event, and its position.
fn position_at(log: &Log, request: &Request) -> Result<(Log, Position), InputError> {
    let log = log.prefix(request.at.unwrap_or(log.len()))?;
    Position::of(&log).map(|position| (log, position)).or_else(|found| fail(found.to_string()))
}

/// The marks before event `at`, and the position after it.
fn step_to(log: &Log, at: usize) -> Result<(Checklist, Position), Impossible> {
    let mut replay = Replay::new(log.setup());
    let mut events = log.events().take(at);
    let last = events.next_back();
    events.for_each(|event| replay.push(event));
    let before = replay.marks();
    last.into_iter().for_each(|event| replay.push(event));
    Ok((before, replay.position()?))
}

fn view(log: &Log, request: &Request) -> Result<Value, InputError> {
    let (setup, edition) = (log.setup(), log.setup().edition());
    let wanted = request.at.unwrap_or(usize::MAX).min(log.len());
    let step = step_to(log, wanted);
    let found = if step.is_ok() && wanted == log.len() { None } else { Position::of(log).err() };
    let at = found.as_ref().map_or(wanted, |found| wanted.min(found.at - 1));
    let Ok((before, position)) = step.or_else(|_| step_to(log, at)) else {
        return fail("the work ran out before the first impossible event was found");
    };
    let checklist = position.checklist;

    let cell = |holder: Holder, card: Card| {
        let (mark, p) = (checklist.mark(holder, card), position.odds.cells[(holder, card)]);
        // On a huge deck the earlier marks may be unsettled, and then nothing is called new.
        json!({"mark": mark, "p": p, "chance": say::position::chance(&position, p), "fresh": before.is_complete() && before.mark(holder, card) != mark})
    };
    let row = |card: Card| json!({"card": edition.key_of(card), "cells": setup.holders().iter().map(|holder| cell(holder, card)).collect::<Value>()});
    let categories = edition.categories.iter().map(|category| json!({"name": capitalised(&category.name), "rows": category.cards.iter().map(row).collect::<Value>()}));
    let holders = setup.holders().iter().map(|holder| json!({"key": setup.key_of(holder), "size": say::words::range(position.hand_size(holder)), "most": setup.hand_size(holder).1}));
    let envelopes = position.odds.envelopes.iter().map(|&(cards, p)| json!({"cards": edition.keys_of(cards), "p": p, "chance": say::position::chance(&position, p)}));
    Ok(json!({
        "log": log.to_value(),
        "file": log.to_json(),
        "entries": log.events().map(|event| say::events::event(setup, event)).collect::<Value>(),
        "next": setup.key_of(log.status().next_to_suggest()),
        "myCards": setup.me().map_or_else(Vec::new, |me| edition.keys_of(checklist.held(me))),
        "at": at,
        "holders": holders.collect::<Value>(),
        "categories": categories.collect::<Value>(),
        "deals": say::position::deals(&position),
        "caveats": say::position::caveats(&position),
        "news": if before.is_complete() { checklist.news(&before, setup).into_iter().map(|finding| say::position::finding(setup, finding)).collect() } else { Vec::new() },
        "envelopes": envelopes.collect::<Value>(),
        "solved": position.solution().is_some(),
        "over": position.status.ending().is_some(),
        "verdict": say::position::verdict(&position),
        "conflict": found.map(|found| conflict(log, &found)),
    }))
}

/// The contradiction. Each choice of a slip has the `event` or the `players` that it would put in.
fn conflict(log: &Log, found: &Contradiction) -> Value {
    let choice = |crate::deduce::Correction { truth, mend }: &crate::deduce::Correction| {
        let label = say::reasons::truth(log.setup(), *truth);
        let mended = mend.applied_to(log).ok()?;
        Some(match *mend {
            Mend::Replace(number, _) => {
                json!({"label": label, "event": mended.entries()[number - 1].to_value(log.setup())})
            }
            Mend::Replan(_) => json!({"label": label, "players": mended.to_value()["players"]}),
        })
    };
    let mut conflict = json!(ContradictionJson::of(log, found, |_, slip| slip));
    for (index, slip) in found.slips.iter().enumerate() {
        conflict["slips"][index]["choices"] = slip.choices.iter().filter_map(choice).collect();
    }
    conflict["text"] = (capitalised(&found.to_string()) + ".").into();
    conflict
}

fn why(log: &Log, request: &Request) -> Result<Value, InputError> {
    let ((log, position), setup) = (position_at(log, request)?, log.setup());
    let Some(card) = setup.edition().card_set(&request.cards)?.only() else {
        return fail("name one card");
    };
    let holder = request.holder.as_ref().map(|name| setup.holder(name)).transpose()?;
    Ok(json!(WhyJson::of(&log, &Why::of(&log, &position.checklist, card, holder))))
}

fn viewer(log: &Log) -> Result<Holder, InputError> {
    log.setup()
        .me()
        .map_or_else(|| fail("advice is for a player, and this is a spectator's log"), Ok)
}

fn advice(log: &Log, request: &Request) -> Result<Value, InputError> {
    let (log, position) = position_at(log, request)?;
    let (setup, edition, me) = (log.setup(), log.setup().edition(), viewer(&log)?);
    let rooms =
        Some(edition.card_set(&request.cards)? & edition.rooms()).filter(|rooms| !rooms.is_empty());
    let advisor = Advisor::of(&log, me, position.checklist);
    let mut advice = json!(AdviceJson::of(
        &position,
        &advisor.advice(&position, rooms.unwrap_or(edition.rooms()))
    ));
    advice["seen"] = setup
        .after(me)
        .map(|rival| Seen::by(&log, me, rival))
        .filter(|seen| !seen.is_empty())
        .map(|seen| say::advice::seen(setup, &seen))
        .collect();
    Ok(advice)
}

fn show(log: &Log, request: &Request) -> Result<Value, InputError> {
    let (setup, edition) = (log.setup(), log.setup().edition());
    let (to, matches) = (
        setup.player(request.holder.as_deref().unwrap_or_default())?,
        edition.card_set(&request.cards)?,
    );
    if matches.is_empty() {
        return fail("name the cards that you could show");
    }
    Ok(json!(ShowJson::of(setup, card_to_show(log, viewer(log)?, to, matches))))
}

/// Points of `{at, odds}`, with each card's odds of being in the envelope, while the log is possible.
fn chart(log: &Log, _: &Request) -> Result<Value, InputError> {
    let setup = log.setup();
    let most = if setup.edition().is_huge() { MOST_POINTS_FOR_HUGE_DECKS } else { MOST_POINTS };
    let mut replay = Replay::new(setup);
    let (mut points, mut pushed) = (Vec::new(), 0);
    for at in (0..log.len()).step_by(log.len().div_ceil(most).max(1)).chain([log.len()]) {
        log.events()
            .take(at)
            .skip(std::mem::replace(&mut pushed, at))
            .for_each(|event| replay.push(event));
        let Ok(position) = replay.position() else { break };
        points.push(json!({"at": at, "odds": position.envelope_odds()}));
    }
    Ok(points.into())
}
