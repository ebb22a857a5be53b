//! What the page says of a game that is played.

use super::words::{capitalised, counted, list};
use super::{TableProse, play};
use crate::game::{Board, Holder, Leg, Reply, Setup, Suggestion};
use crate::host::{Host, Waiting};
use crate::play::PlaySettings;

/// The strategies that the page offers, easiest first.
pub const OPPONENTS: [(&str, &str); 7] = [
    ("forgetful", "Forgetful"),
    ("stubborn", "Stubborn: sticks to a hunch"),
    ("person", "Stranger: new habits each game"),
    ("gambler", "Gambler: guesses early"),
    ("logic", "Logician: misses nothing"),
    ("focused", "Focused: asks sharply, too"),
    ("expert", "Expert: reads you"),
];

pub fn headline(host: &Host, me: Holder) -> String {
    match host.waiting() {
        Waiting::Over(ending) if ending.winner() == Some(me) => "You win!".to_owned(),
        Waiting::Over(_) => "Game over".to_owned(),
        Waiting::Show { player, .. } if player == me => "Show a card".to_owned(),
        Waiting::Turn(player) if player == me => "Your turn".to_owned(),
        _ => format!("{}'s turn", host.setup().subject(host.status().in_turn())),
    }
}

pub fn prompt(host: &Host, me: Holder) -> String {
    match host.waiting() {
        Waiting::Over(ending) => play::ending(host.setup(), me, ending),
        Waiting::Show { player, to, .. } if player == me => {
            play::which_to_show(host.setup(), to, host.open_suggestion())
        }
        Waiting::Turn(player) if player == me && host.rules().tries > 1 => {
            format!("{} {}", play::your_turn(host, me), play::what_next(host))
        }
        Waiting::Turn(player) if player == me => play::what_next(host),
        _ if host.status().is_out(me) => "You are out, and only show cards.".to_owned(),
        _ => String::new(),
    }
}

/// "Expert, 6 cards, in the Hall".
pub fn seat(host: &Host, saved: &PlaySettings, player: Holder) -> String {
    let is_active = host.status().active().contains(player);
    let who = match saved.bot_at(host.setup(), player) {
        None => "you",
        Some(bot) if is_active => bot,
        Some(_) => "only answers",
    };
    let mut parts = vec![capitalised(who), counted(host.setup().hand_size(player).1, "card")];
    parts.extend(host.status().is_out(player).then(|| "out".to_owned()));
    let place = host.place(player).filter(|_| is_active);
    parts.extend(place.map(|place| play::whereabouts(host, place)));
    parts.join(", ")
}

pub fn way(board: &Board, leg: Leg, thrown: usize) -> String {
    let name = board.name(leg.to);
    match leg.is_within(thrown) {
        true => format!("Enter the {name}"),
        false if !leg.is_open => format!("Stay near the {name}, to enter it in a later turn"),
        false => format!("Head for the {name}, {} away", counted(leg.steps, "step")),
    }
}

/// What matters most comes first, as a long one is cut short on a phone.
pub fn suggestion(setup: &Setup, me: Holder, made: &Suggestion) -> String {
    let name = |player: Holder| if player == me { "you" } else { setup.name_of(player) };
    let deck = setup.deck();
    let mut sentences = vec![format!("{} suggested {}.", name(made.by), deck.commas(made.cards))];
    for (player, card) in made.showers() {
        let card = card.map_or("a card", |card| deck.name_of(card));
        let to = if made.by == me { " you" } else { "" };
        sentences.push(format!("{} showed{to} {card}.", name(player)));
    }
    let passed = made.responses(setup).into_iter().filter(|answer| answer.reply == Reply::Passed);
    let passed: Vec<&str> = passed.map(|answer| name(answer.player)).collect();
    if sentences.len() == 1 {
        sentences.push("Nobody could show a card.".to_owned());
    } else if !passed.is_empty() {
        sentences.push(format!("{} passed.", list(passed, "and")));
    }
    sentences.iter().map(|sentence| capitalised(sentence)).collect::<Vec<_>>().join(" ")
}
