//! What the companion at the table says.

use super::words::{hand_of, list};
use super::{Or, TableProse, audit, events, reasons, rules};
use crate::game::{CardSet, Deck, Holder, Log, Setup};
use crate::input::printable;
use crate::notation::OpenQuestion;
use crate::replay::Contradiction;
use crate::session::LogDifference;

pub fn greeting(file: &str, events: usize) -> String {
    msg!("session-greeting", file, events)
}

pub fn nothing_recorded(cause: &str) -> String {
    msg!("session-nothing-recorded", cause)
}

pub fn dropped(setup: &Setup, cards: CardSet) -> String {
    msg!("session-dropped", cards = setup.deck().commas(cards))
}

pub fn skipped(setup: &Setup, player: Holder) -> String {
    msg!("session-skipped", name = setup.name_of(player))
}

pub fn suggests(setup: &Setup, by: Holder, cards: CardSet) -> String {
    msg!("session-suggests", name = setup.name_of(by), cards = setup.deck().commas(cards))
}

pub fn would_prove(setup: &Setup, cards: CardSet) -> String {
    msg!("session-would-prove", cards = setup.deck().commas(cards))
}

pub fn cannot_happen(found: &Contradiction) -> String {
    msg!("session-cannot-happen", cause = reasons::impossible(found))
}

pub fn numbered_event(log: &Log, number: usize) -> String {
    format!("{number}. {}", events::event(&log.setup, log.event(number)))
}

pub fn difference(old: &Log, new: &Log, difference: LogDifference) -> String {
    match difference {
        LogDifference::SetUp => events::table(&new.setup),
        LogDifference::SlipRate => audit::rate(new.trust.rate()),
        LogDifference::Checked(None) => msg!("session-setup-checked"),
        LogDifference::Checked(Some(number)) => msg!("session-event-checked", number),
        LogDifference::EventGone(number) => {
            msg!("session-event-gone", event = numbered_event(old, number))
        }
        LogDifference::EventNew(number) => numbered_event(new, number),
        LogDifference::NoteGone(number) => {
            let note = old.entries()[number - 1].note.as_deref().unwrap_or_default();
            msg!("session-note-gone", number, note = printable(note))
        }
    }
}

/// For a change that has no difference to tell.
pub fn event_count(log: &Log) -> String {
    msg!("session-event-count", count = log.event_count())
}

pub fn new_game() -> String {
    msg!("session-new-game", editions = Deck::built_in_names().all().join(", "))
}

pub fn players(setup: &Setup) -> String {
    let names: Vec<&str> = setup.players().iter().map(|player| setup.name_of(player)).collect();
    msg!("session-players", count = names.len(), names = names.join(", "))
}

/// `None` if the rules deal every card.
pub fn spare_cards(setup: &Setup) -> Option<String> {
    let aside = setup.rules().aside(setup.players().len())?;
    let how = match aside.face_up {
        0 => msg!("session-if-all-are-dealt"),
        _ => msg!("session-name-face-up"),
    };
    Some(sentences![rules::aside(aside)?, how])
}

pub fn question(asked: &OpenQuestion) -> String {
    let first = Holder::from_index(0);
    match asked {
        OpenQuestion::Deck => msg!("session-ask-edition", usual = Deck::classic().name),
        OpenQuestion::Players(_) => {
            msg!("session-ask-players")
        }
        OpenQuestion::Viewer(setup) => {
            msg!("session-ask-viewer", usual = setup.name_of(first))
        }
        OpenQuestion::Rules(setup) => {
            let names = setup.rules().tables().names().all().iter().map(|name| printable(name));
            msg!("session-ask-rules", names = list(names, Or), usual = setup.rules().to_string())
        }
        OpenQuestion::SpareCards(setup) => {
            let usual = setup.spec().undealt.unwrap_or_default();
            msg!("session-ask-spare", usual)
        }
        OpenQuestion::HandSizes(setup) => {
            let (fewest, most) = setup.hand_size(first);
            msg!("session-ask-sizes", fewest, most)
        }
        OpenQuestion::Hand(setup, me) => {
            let (fewest, most) = setup.hand_size(*me);
            msg!("session-ask-hand", cards = hand_of(fewest, most))
        }
        OpenQuestion::Pawns(_) => msg!("session-ask-pawns"),
        OpenQuestion::Nothing(_) => String::new(),
    }
}
