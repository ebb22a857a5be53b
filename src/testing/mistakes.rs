//! Makes one mistake in a true log, as a person at a table might.

use std::sync::Arc;

use rand::prelude::*;

use crate::game::{Answers, Card, CardSet, Cells, Event, Holder, Log, Setup, Suggestion};

pub const KINDS: [&str; 7] = ["pass", "refuter", "shown", "named", "hand", "sizes", "seats"];

/// The faulty log and the faulty event, unless the chosen entry does not allow that kind.
pub fn spoil(
    log: &Log,
    deal: &Cells,
    kind: &str,
    rng: &mut impl Rng,
) -> Option<(Log, Option<usize>)> {
    let setup = &log.setup;
    if ["sizes", "seats"].contains(&kind) {
        let mut spec = setup.spec().clone();
        let [one, other] = (0..spec.players.len()).sample(rng, 2)[..] else { return None };
        let sizes = [one, other].map(|seat| spec.players[seat].hand_size);
        match kind {
            "seats" => spec.players.swap(one, other),
            _ if sizes[0] == sizes[1] => return None,
            _ => [spec.players[other].hand_size, spec.players[one].hand_size] = sizes,
        }
        return Some((log.with_setup(Arc::new(Setup::new(spec).ok()?), &[]).ok()?, None));
    }
    let number = if kind == "hand" { 1 } else { rng.random_range(1..=log.event_count()) };
    let wrong = match log.event(number) {
        &Event::Hand { player, cards, .. } if kind == "hand" => {
            Event::hand(player, mistapped(setup, cards, rng)?.0)
        }
        Event::Suggest(made) if kind != "hand" => misreported(setup, deal, made, kind, rng)?,
        _ => return None,
    };
    let mut spoilt = log.clone();
    spoilt.replace(number, wrong).ok()?;
    Some((spoilt, Some(number)))
}

/// With one card changed for another of its category, and the card that went out.
fn mistapped(setup: &Setup, cards: CardSet, rng: &mut impl Rng) -> Option<(CardSet, Card)> {
    let old = cards.iter().choose(rng)?;
    let new = (setup.deck().category_of(old).cards - cards).iter().choose(rng)?;
    Some((cards.without(old).with(new), old))
}

fn misreported(
    setup: &Setup,
    deal: &Cells,
    made: &Suggestion,
    kind: &str,
    rng: &mut impl Rng,
) -> Option<Event> {
    let Suggestion { by, cards, .. } = *made;
    let Answers::RefutedBy { player, shown } = made.answers else {
        return (kind == "named").then_some(Event::unrefuted(by, mistapped(setup, cards, rng)?.0));
    };
    let seen_from = |shower: Holder| {
        let is_seen = [Some(by), Some(shower)].contains(&setup.me());
        (deal[shower] & cards).first().filter(|_| is_seen)
    };
    match kind {
        "pass" if Some(player) != setup.me() => {
            let mut later = setup.after(by).skip_while(|&seat| seat != player).skip(1);
            Some(match later.find(|&seat| deal[seat].meets(cards)) {
                Some(next) => Event::refuted(by, cards, next, seen_from(next)),
                None => Event::unrefuted(by, cards),
            })
        }
        "refuter" => {
            let other = setup.after(by).filter(|&seat| seat != player).choose(rng)?;
            Some(Event::refuted(by, cards, other, shown))
        }
        "shown" => {
            Some(Event::refuted(by, cards, player, cards.without(shown?).iter().choose(rng)))
        }
        "named" => {
            let (named, gone) = mistapped(setup, cards, rng)?;
            (shown != Some(gone)).then(|| Event::refuted(by, named, player, shown))
        }
        _ => None,
    }
}
