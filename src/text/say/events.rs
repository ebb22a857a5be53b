//! The set-up and the events.

use super::words::{list, range};
use super::{And, DeckProse, Nor, Or, TableProse};
use crate::game::{
    Answers, Certainty, Deck, Event, Holder, HolderKind, HolderSet, Listing, Reply, Setup, Spot,
    Suggestion,
};

/// The heading of a holder's column, or of their hand.
pub fn holder(setup: &Setup, holder: Holder) -> &str {
    match setup.kind_of(holder) {
        HolderKind::Player => setup.label(holder),
        HolderKind::Envelope => label!("events-envelope"),
        HolderKind::Undealt => label!("events-face-down"),
        HolderKind::FaceUp => label!("events-face-up"),
    }
}

pub fn edition(deck: &Deck) -> String {
    // A variant's key cannot start with a digit.
    msg!("events-edition", key = format!("box-{}", deck.name), name = deck.name)
}

/// The rules that it comes with, and how far to trust its list.
pub fn deck(deck: &Deck, listing: &Listing) -> String {
    let certainty = match listing.certainty {
        Certainty::Sure => msg!("events-deck-sure"),
        Certainty::Fair => msg!("events-deck-fair"),
        Certainty::Reported => msg!("events-deck-reported"),
    };
    let unsure = (!listing.unsure.is_empty())
        .then(|| msg!("events-deck-unsure", cards = list(&listing.unsure, And)));
    let also = (!listing.also.is_empty())
        .then(|| msg!("events-deck-also", names = list(&listing.also, Or)));
    sentences![msg!("events-deck-rules", rules = deck.rules.name()), certainty, unsure, also]
}

pub fn table(setup: &Setup) -> String {
    let deck = setup.deck();
    let seat = |player: Holder| {
        let (fewest, most) = setup.hand_size(player);
        let name = setup.name_of(player);
        let spec = &setup.spec().players[player.index()];
        let pawn = spec.pawn.map(|pawn| deck.name_of(pawn)).filter(|&pawn| pawn != name);
        let who =
            pawn.map_or_else(|| name.to_owned(), |pawn| msg!("events-table-pawn", name, pawn));
        let habits = spec.habits.iter().map(|&habit| super::page::habit(habit).to_lowercase());
        let habits: String = habits.map(|habit| format!(", {habit}")).collect();
        format!("{who} ({}{habits})", range(fewest..=most))
    };
    let mut seats: Vec<String> = setup.players().iter().map(seat).collect();
    seats.extend(
        setup.undealt().map(|pile| msg!("events-table-face-down", count = setup.hand_size(pile).0)),
    );
    seats.extend(
        setup
            .face_up()
            .map(|_| msg!("events-table-face-up", cards = deck.list(setup.spec().face_up, And))),
    );
    let rules = setup.rules().to_string();
    let viewer = match setup.me() {
        Some(me) => msg!("events-table-viewer", rules, name = setup.name_of(me)),
        None => msg!("events-table-spectator", rules),
    };
    sentences![
        msg!("events-table", seats = seats.join(", ")),
        viewer,
        super::rules::house(setup.rules())
    ]
}

pub fn event(setup: &Setup, event: &Event) -> String {
    let deck = setup.deck();
    let seen = |what: String| match event.laid_open() {
        Some((holder, _, viewers)) => seen_by(setup, &what, holder, viewers),
        None => what,
    };
    match *event {
        Event::Hand { player, cards, .. } if cards.is_empty() => {
            msg!("events-no-cards", name = setup.subject(player))
        }
        Event::Hand { player, cards, .. } => {
            msg!("events-hand", name = setup.subject(player), cards = seen(deck.list(cards, And)))
        }
        Event::Reveal { holder, card, .. } => msg!(
            "events-has",
            name = setup.subject(holder),
            cards = seen(deck.name_of(card).to_owned())
        ),
        Event::Lacks { holder, cards } if cards.is_empty() => {
            msg!("events-nothing-new", name = setup.name_of(holder))
        }
        Event::Lacks { holder, cards } => {
            msg!(
                "events-does-not-have",
                name = setup.subject(holder),
                cards = deck.list(cards, Nor)
            )
        }
        Event::HasOne { holder, cards } => {
            msg!("events-has", name = setup.subject(holder), cards = deck.list(cards, Or))
        }
        Event::Unheld { cards } => msg!("events-unheld", cards = deck.list(cards, Nor)),
        Event::Suggest(ref made) => msg!(
            "events-suggested",
            name = setup.name_of(made.by),
            cards = named(deck, made),
            answers = answers(setup, made)
        ),
        Event::Ask(ref made) => msg!(
            "events-asked",
            name = setup.name_of(made.by),
            cards = named(deck, made),
            answers = answers(setup, made)
        ),
        Event::Accuse { by, cards, correct, right } => {
            let outcome = match right {
                _ if correct => msg!("events-right"),
                None => msg!("events-wrong"),
                Some(right) if right.is_empty() => msg!("events-all-wrong"),
                Some(right) => msg!("events-partly-wrong", cards = deck.list(right, And)),
            };
            msg!("events-accused", outcome, name = setup.subject(by), cards = deck.commas(cards))
        }
        Event::Peek { by, holder } => {
            msg!("events-peeked", name = setup.subject(by), holder = setup.name_of(holder))
        }
        Event::Out { player } => msg!("events-out", name = setup.subject(player)),
        Event::Move { player, to } => {
            let place = match to {
                Spot::Room(room) => deck.name_of(room).to_owned(),
                Spot::Square(row, column) => {
                    msg!("board-square", row, column)
                }
            };
            msg!("events-moved", place, name = setup.subject(player))
        }
    }
}

fn seen_by(setup: &Setup, cards: &str, holder: Holder, viewers: HolderSet) -> String {
    let knows_anyway: HolderSet = setup.me().into_iter().chain([holder]).collect();
    match viewers {
        HolderSet::EMPTY => cards.to_owned(),
        _ if viewers.len() > 1 && setup.players().is_within(viewers | knows_anyway) => {
            msg!("events-seen-by-all", cards)
        }
        _ => msg!("events-seen-by", cards, names = setup.list(viewers, And)),
    }
}

fn named(deck: &Deck, asked: &Suggestion) -> String {
    let named = asked.cards.iter().map(|card| deck.name_of(card).to_owned());
    let missed = deck
        .categories_in(asked.missed)
        .map(|category| msg!("events-missed", category = category.name));
    named.chain(missed).collect::<Vec<_>>().join(", ")
}

fn answers(setup: &Setup, made: &Suggestion) -> String {
    let deck = setup.deck();
    let responses = made.responses(setup);
    let who = |reply: Reply| -> Vec<&str> {
        let alike = responses.iter().filter(|response| response.reply == reply);
        alike.map(|response| setup.name_of(response.player)).collect()
    };
    let passed = who(Reply::Passed);
    let unseen = who(Reply::Showed(None));
    let mut parts = Vec::new();
    if passed.len() + 1 == setup.players().len() {
        parts.push(msg!("events-nobody-showed"));
    } else if !passed.is_empty() {
        parts.push(msg!("events-passed", count = passed.len(), names = list(passed, And)));
    }
    if !unseen.is_empty() {
        parts.push(msg!("events-showed-unseen", count = unseen.len(), names = list(unseen, And)));
    }
    for (player, card) in made.showers() {
        parts.extend(card.map(|card| {
            msg!("events-showed", name = setup.name_of(player), card = deck.name_of(card))
        }));
    }
    if let Answers::Unheard(player) = made.answers {
        parts.push(msg!("events-unheard", name = setup.name_of(player)));
    }
    if !made.exempt.is_empty() {
        parts.push(msg!("events-exempt", cards = deck.list(made.exempt, And)));
    }
    if !made.doubtful.is_empty() {
        parts.push(msg!("events-doubtful", names = setup.list(made.doubtful, And)));
    }
    if !made.confirmed.is_empty() {
        parts.push(msg!(
            "events-confirmed",
            count = made.confirmed.len(),
            names = setup.list(made.confirmed, And)
        ));
    }
    parts.join(label!("words-semicolon"))
}
