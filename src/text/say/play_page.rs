//! What the page says of a game that is played.

use super::words::{self, capitalised, list};
use super::{And, DeckProse, Nor, TableProse, events, play};
use crate::game::{Board, CardSet, Event, Holder, Leg, Reply, Rules, Setup, Spot, Suggestion};
use crate::host::{Host, Waiting};
use crate::play::PlaySettings;
use crate::replay::Position;

/// With the classic deck, for which the chance of the best play is known.
const CELLAR_FACE_DOWN: usize = 9;

/// The strategies that the page offers, easiest first.
pub const OPPONENTS: [&str; 7] =
    ["forgetful", "stubborn", "person", "gambler", "logic", "focused", "expert"];

pub fn opponent(bot: &str) -> String {
    capitalised(&msg!("play-page-opponent", bot))
}

pub fn about_opponent(bot: &str) -> String {
    msg!("play-page-about-opponent", bot)
}

/// The title and the opening of what the winner had to go on, at `position`.
pub fn knew(position: &Position, me: Holder, winner: Holder, crime: CardSet) -> (String, String) {
    let setup = position.setup();
    let name = setup.name_of(winner);
    let is_me = winner == me;
    let guessed = crime - position.checklist.held(setup.envelope());
    let summary = match guessed.is_empty() {
        true => msg!("play-page-knew-all", is_me, name),
        false => msg!("play-page-knew-some", is_me, name, cards = setup.deck().the(guessed, Nor)),
    };
    (msg!("play-page-knew-title", is_me, name), summary)
}

/// The rules of this game, for somebody who is about to play it.
pub fn how_to_play(host: &Host) -> Vec<String> {
    let setup = host.setup();
    let rules = host.rules();
    let turn = match rules.has_board() {
        true => msg!("play-page-how-walk"),
        false => msg!("play-page-how-suggest"),
    };
    let answers = match rules.first_refuter_only() {
        true => msg!("play-page-how-first-shows"),
        false => msg!("play-page-how-all-show"),
    };
    let once = (!rules.written_cards_match).then(|| msg!("play-page-how-shown-once"));
    let face_down = setup.undealt().map(|pile| setup.hand_size(pile).0);
    let pile = face_down.map(|count| msg!("play-page-how-face-down", count));
    let end = match rules.tries {
        count if rules.solo => msg!("play-page-how-guess", count),
        1 => msg!("play-page-how-accuse"),
        count => msg!("play-page-how-accuse-again", count),
    };
    let is_usual_cellar = rules.key() == Rules::Cellar.name()
        && rules.tables().file().is_none()
        && super::rules::house(rules).is_none()
        && face_down == Some(CELLAR_FACE_DOWN);
    [
        Some(msg!("play-page-how-aim")),
        Some(turn),
        Some(sentences![answers, once]),
        pile,
        Some(sentences![
            end,
            rules.feedback_by_card.then(|| msg!("play-page-how-feedback")),
            super::rules::where_to_accuse(rules).filter(|_| !rules.solo),
            is_usual_cellar.then(|| msg!("play-page-how-cellar-odds")),
        ]),
        super::rules::house(rules),
    ]
    .into_iter()
    .flatten()
    .collect()
}

pub fn headline(host: &Host, me: Holder) -> String {
    match host.waiting() {
        Waiting::Over(ending) if ending.winner() == Some(me) => msg!("play-you-win"),
        Waiting::Over(_) => msg!("position-headline-over"),
        Waiting::Show { player, .. } if player == me => msg!("play-page-show-a-card"),
        Waiting::Show { player, .. } => {
            msg!("play-page-waiting-for", name = host.setup().name_of(player))
        }
        Waiting::Turn(player) if player == me => msg!("play-page-your-turn"),
        _ => msg!("play-page-turn-of", name = host.setup().subject(host.status().in_turn())),
    }
}

pub fn prompt(host: &Host, me: Holder) -> String {
    match host.waiting() {
        Waiting::Over(ending) => play::ending(host.setup(), me, ending),
        Waiting::Show { player, to, .. } if player == me => {
            play::which_to_show(host.setup(), to, host.open_suggestion())
        }
        Waiting::Show { player, to, .. } => {
            let setup = host.setup();
            let crime = setup.deck().as_a_crime(host.open_suggestion());
            sentences![
                msg!("play-page-suggested", crime, is_me = to == me, name = setup.name_of(to)),
                msg!("play-page-is-choosing", name = setup.name_of(player))
            ]
        }
        Waiting::Turn(player) if player == me && host.rules().tries > 1 => {
            sentences![play::your_turn(host, me), play::what_next(host)]
        }
        Waiting::Turn(player) if player == me => play::what_next(host),
        _ if host.status().is_out(me) => msg!("play-page-out"),
        Waiting::Turn(player) => msg!("play-page-to-move", name = host.setup().name_of(player)),
    }
}

/// In a game against bots.
pub fn who_plays(host: &Host, saved: &PlaySettings, player: Holder) -> String {
    match saved.bot_at(host.setup(), player) {
        None => msg!("play-page-seat-yours"),
        Some(bot) if host.status().active().contains(player) => opponent(bot),
        Some(_) => msg!("play-page-seat-idle"),
    }
}

/// "Expert, 6 cards, in the Hall".
pub fn seat(host: &Host, who: String, player: Holder) -> String {
    let is_active = host.status().active().contains(player);
    let mut parts = vec![who, words::cards(host.setup().hand_size(player).1)];
    parts.extend(host.status().is_out(player).then(|| msg!("play-page-seat-out")));
    let place = host.place(player).filter(|_| is_active);
    parts.extend(place.map(|place| play::whereabouts(host, place)));
    parts.join(", ")
}

pub fn way(board: &Board, leg: Leg, thrown: usize) -> String {
    let room = board.name(leg.to);
    match leg.is_within(thrown) {
        true => msg!("play-page-way-enter", room),
        false if leg.steps <= thrown => msg!("play-page-way-wait", room),
        false => msg!("play-page-way-head-for", room, steps = leg.steps),
    }
}

/// An event as the player is told of it.
pub fn event(setup: &Setup, me: Holder, event: &Event) -> String {
    let deck = setup.deck();
    match *event {
        Event::Suggest(ref made) => suggestion(setup, me, made),
        Event::Hand { player, cards, .. } if player == me => {
            msg!("play-page-dealt", cards = deck.list(cards, And))
        }
        Event::Accuse { by, cards, correct, right } if by == me => {
            let outcome = match right.filter(|right| !correct && !right.is_empty()) {
                Some(right) => msg!("play-page-partly-right", cards = deck.list(right, And)),
                None => msg!("play-page-outcome", correct),
            };
            sentences![msg!("play-page-you-accused", crime = deck.as_a_crime(cards)), outcome]
        }
        Event::Reveal { card, .. } => play::look(deck, card),
        Event::Move { player, to: Spot::Room(room) } if player == me => {
            msg!("play-page-you-moved", room = deck.name_of(room))
        }
        Event::Move { player, to: Spot::Square(..) } => {
            msg!("play-page-stopped", is_me = player == me, name = setup.name_of(player))
        }
        _ => events::event(setup, event),
    }
}

fn suggestion(setup: &Setup, me: Holder, made: &Suggestion) -> String {
    let deck = setup.deck();
    let named = msg!(
        "play-page-suggested",
        is_me = made.by == me,
        name = setup.name_of(made.by),
        crime = deck.as_a_crime(made.cards)
    );
    let shows = made.showers().map(|(player, card)| {
        let name = setup.name_of(player);
        match card.map(|card| deck.the(card.alone(), And)) {
            Some(card) if player == me => msg!("play-page-you-showed", card),
            Some(card) => msg!("play-page-showed-you", name, card),
            None => msg!("play-page-showed-a-card", name),
        }
    });
    let shows = words::paragraph(shows);
    if shows.is_empty() {
        let is_new = !setup.rules().written_cards_match;
        return sentences![named, msg!("play-page-nobody-showed", is_new)];
    }
    let name =
        |player: Holder| if player == me { label!("play-page-you") } else { setup.name_of(player) };
    let passed = made.responses(setup).into_iter().filter(|answer| answer.reply == Reply::Passed);
    let passed: Vec<Holder> = passed.map(|answer| answer.player).collect();
    let (count, has_me) = (passed.len(), passed.contains(&me));
    let names = list(passed.into_iter().map(name), And);
    sentences![
        named,
        (count > 0).then(|| capitalised(&msg!("play-page-passed", names, count, has_me))),
        shows
    ]
}
