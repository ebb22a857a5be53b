//! The set-up and the events.

use super::words::{list, range};
use super::{DeckProse, TableProse};
use crate::game::{
    Answers, Certainty, Deck, Event, Holder, HolderKind, HolderSet, Listing, Reply, Setup, Spot,
    Suggestion,
};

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

/// The rules that it comes with, and how far to trust its list.
pub fn deck(deck: &Deck, listing: &Listing) -> String {
    let mut text = format!("It plays under {} rules. ", deck.rules);
    text += match listing.certainty {
        Certainty::Sure => "Three sources, or the publisher and one more, agree on the list.",
        Certainty::Fair => "Two sources agree on the list.",
        Certainty::Reported => "The list is from secondary sources.",
    };
    if !listing.unsure.is_empty() {
        text += &format!(" Your box may have another name for {}.", list(&listing.unsure, "and"));
    }
    if !listing.also.is_empty() {
        text += &format!(" Also found as {}.", list(&listing.also, "or"));
    }
    text
}

pub fn table(setup: &Setup) -> String {
    let seat = |player: Holder| {
        let (fewest, most) = setup.hand_size(player);
        let pawn = setup.spec().players[player.index()].pawn.map(|pawn| setup.deck().name_of(pawn));
        let pawn = pawn.filter(|&pawn| pawn != setup.name_of(player));
        let playing = pawn.map(|pawn| format!(" as {pawn}")).unwrap_or_default();
        let habits = setup.spec().players[player.index()].habits.iter();
        let habits: String = habits.map(|habit| format!(", {}", habit.word())).collect();
        format!("{}{playing} ({}{habits})", setup.name_of(player), range(fewest..=most))
    };
    let mut parts: Vec<String> = setup.players().iter().map(seat).collect();
    parts.extend(setup.undealt().map(|pile| format!("{} face down", setup.hand_size(pile).0)));
    if setup.face_up().is_some() {
        parts.push(format!("{} face up", setup.deck().list(setup.spec().face_up, "and")));
    }
    let viewer = setup.me().map_or("watching", |me| setup.name_of(me));
    let rules = setup.rules();
    let house = super::rules::house(rules);
    format!(
        "At the table: {}. You are {viewer}, and the rules are {rules}.{house}",
        parts.join(", ")
    )
}

pub fn event(setup: &Setup, event: &Event) -> String {
    let deck = setup.deck();
    let viewers = event
        .laid_open()
        .map(|(holder, _, viewers)| seen_by(setup, holder, viewers))
        .unwrap_or_default();
    match *event {
        Event::Hand { player, cards, .. } if cards.is_empty() => {
            format!("{} has no cards.", setup.subject(player))
        }
        Event::Hand { player, cards, .. } => {
            format!("{}'s hand is {}{viewers}.", setup.subject(player), deck.list(cards, "and"))
        }
        Event::Reveal { holder, card, .. } => {
            format!("{} has {}{viewers}.", setup.subject(holder), deck.name_of(card))
        }
        Event::Lacks { holder, cards } if cards.is_empty() => {
            format!("Nothing new about {}.", setup.name_of(holder))
        }
        Event::Lacks { holder, cards } => {
            format!("{} does not have {}.", setup.subject(holder), deck.list(cards, "or"))
        }
        Event::HasOne { holder, cards } => {
            format!("{} has {}.", setup.subject(holder), deck.list(cards, "or"))
        }
        Event::Unheld { cards } => format!("No player has {}.", deck.list(cards, "or")),
        Event::Suggest(ref suggestion) => asked(setup, "suggested", suggestion),
        Event::Ask(ref question) => asked(setup, "asked about", question),
        Event::Accuse { by, cards, correct, right } => {
            let outcome = match right {
                _ if correct => "right".to_owned(),
                None => "wrong".to_owned(),
                Some(right) if right.is_empty() => "wrong in every card".to_owned(),
                Some(right) => format!("wrong, but for {}", deck.list(right, "and")),
            };
            format!("{} accused {}: {outcome}.", setup.subject(by), deck.commas(cards))
        }
        Event::Peek { by, holder } => {
            format!("{} saw one of {}'s cards.", setup.subject(by), setup.name_of(holder))
        }
        Event::Out { player } => format!("{} is out.", setup.subject(player)),
        Event::Move { player, to: Spot::Room(room) } => {
            format!("{} moved to {}.", setup.subject(player), deck.name_of(room))
        }
        Event::Move { player, to: Spot::Square(row, column) } => {
            format!("{} moved to row {row}, column {column}.", setup.subject(player))
        }
    }
}

fn seen_by(setup: &Setup, holder: Holder, viewers: HolderSet) -> String {
    let knows_anyway: HolderSet = setup.me().into_iter().chain([holder]).collect();
    match viewers {
        HolderSet::EMPTY => String::new(),
        _ if viewers.len() > 1 && setup.players().is_within(viewers | knows_anyway) => {
            ", seen by all".to_owned()
        }
        _ => format!(", seen by {}", setup.list(viewers, "and")),
    }
}

fn asked(setup: &Setup, verb: &str, asked: &Suggestion) -> String {
    let deck = setup.deck();
    let named = asked.cards.iter().map(|card| deck.name_of(card).to_owned());
    let missed =
        deck.categories_in(asked.missed).map(|category| format!("({} missed)", category.name));
    let cards = named.chain(missed).collect::<Vec<_>>().join(", ");
    let mut parts = answers(setup, asked);
    for (word, players) in [("doubtful", asked.doubtful), ("confirmed", asked.confirmed)] {
        parts.extend(
            (!players.is_empty()).then(|| format!("{word}: {}", setup.list(players, "and"))),
        );
    }
    format!("{} {verb} {cards}: {}.", setup.name_of(asked.by), parts.join("; "))
}

fn answers(setup: &Setup, suggestion: &Suggestion) -> Vec<String> {
    let deck = setup.deck();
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
        let showed = |card| format!("{} showed {}", setup.name_of(player), deck.name_of(card));
        parts.extend(card.map(showed));
    }
    if let Answers::Unheard(player) = suggestion.answers {
        parts.push(format!("{}'s answer was not heard", setup.name_of(player)));
    }
    if !suggestion.exempt.is_empty() {
        parts.push(format!("{} could not be shown", deck.list(suggestion.exempt, "and")));
    }
    parts
}
