//! The set-up and the events.

use super::words::{list, range};
use super::{DeckProse, TableProse};
use crate::game::{Edition, Event, Holder, HolderKind, Reply, Setup, Suggestion};

pub const NOTE: &str = "Note: ";

/// The heading of a holder's column, or of their hand.
pub fn holder(setup: &Setup, holder: Holder) -> &str {
    match setup.kind_of(holder) {
        HolderKind::Player => setup.label(holder),
        HolderKind::Envelope => "Envelope",
        HolderKind::Undealt => "Undealt",
        HolderKind::FaceUp => "Face up",
    }
}

pub fn edition(edition: &Edition) -> String {
    format!("{} ({} rules)", edition.title.as_deref().unwrap_or_default(), edition.rules)
}

pub fn table(setup: &Setup) -> String {
    let seat = |player: Holder| {
        let (fewest, most) = setup.hand_size(player);
        format!("{} ({})", setup.name_of(player), range(fewest..=most))
    };
    let mut parts: Vec<String> = setup.players().iter().map(seat).collect();
    parts.extend(setup.undealt().map(|pile| format!("{} face down", setup.hand_size(pile).0)));
    if setup.face_up().is_some() {
        parts.push(format!("{} face up", setup.edition().list(setup.plan().face_up, "and")));
    }
    let viewer = setup.me().map_or("watching", |me| setup.name_of(me));
    let rules = setup.rules();
    format!("At the table: {}. You are {viewer}, and the rules are {rules}.", parts.join(", "))
}

pub fn event(setup: &Setup, event: &Event) -> String {
    let edition = setup.edition();
    match *event {
        Event::Hand { player, cards } if cards.is_empty() => {
            format!("{} has no cards.", setup.subject(player))
        }
        Event::Hand { player, cards } => {
            format!("{}'s hand is {}.", setup.subject(player), edition.list(cards, "and"))
        }
        Event::Reveal { holder, card } => {
            format!("{} has {}.", setup.subject(holder), edition.name_of(card))
        }
        Event::Lacks { holder, cards } if cards.is_empty() => {
            format!("Nothing new about {}.", setup.name_of(holder))
        }
        Event::Lacks { holder, cards } => {
            format!("{} does not have {}.", setup.subject(holder), edition.list(cards, "or"))
        }
        Event::Suggest(ref suggestion) => format!(
            "{} suggested {}: {}.",
            setup.name_of(suggestion.by),
            edition.commas(suggestion.cards),
            answers(setup, suggestion).join("; ")
        ),
        Event::Accuse { by, cards, correct, right } => {
            let outcome = match right {
                _ if correct => "right".to_owned(),
                None => "wrong".to_owned(),
                Some(right) if right.is_empty() => "wrong in every card".to_owned(),
                Some(right) => format!("wrong, but for {}", edition.list(right, "and")),
            };
            format!("{} accused {}: {outcome}.", setup.subject(by), edition.commas(cards))
        }
    }
}

fn answers(setup: &Setup, suggestion: &Suggestion) -> Vec<String> {
    let edition = setup.edition();
    let responses = suggestion.responses(setup);
    let who = |reply: Reply| -> Vec<&str> {
        let alike = responses.iter().filter(|response| response.reply == reply);
        alike.map(|response| setup.name_of(response.player)).collect()
    };
    let passed = who(Reply::Passed);
    let unseen = who(Reply::Showed(None));
    let mut parts = Vec::new();
    if passed.len() + 1 == setup.players().len() {
        parts.push("nobody could show a card".to_owned());
    } else if !passed.is_empty() {
        parts.push(format!("{} passed", list(passed, "and")));
    }
    if !unseen.is_empty() {
        parts.push(format!("{} showed a card", list(unseen, "and")));
    }
    for (player, card) in suggestion.showers() {
        let showed = |card| format!("{} showed {}", setup.name_of(player), edition.name_of(card));
        parts.extend(card.map(showed));
    }
    if !suggestion.exempt.is_empty() {
        parts.push(format!("{} could not be shown", edition.list(suggestion.exempt, "and")));
    }
    parts
}
