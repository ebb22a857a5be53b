//! Slips: what may have been entered wrongly, and what a proof rests on.

use super::words::{counted, list, numbered, open_percent};
use super::{DeckProse, TableProse};
use crate::audit::{Audit, Correction, Mistake, Slip, Truth};
use crate::deduce::Mark;
use crate::game::{Basis, CardSet, Log, Setup, SlipRate};
use crate::replay::Why;

pub const LIKELY_SLIPS: &str = "Likely slips (guesses)";
const CHECKS: &str = "Worth checking (the chance that each has spoilt the proof)";
pub const ENVELOPES: &str = "Likeliest envelopes, allowing for slips";
pub const TOO_LARGE: &str = "That takes every entry as right: the game is too large to audit.";
pub const HOW_TO_ANSWER: &str =
    "Type confirm if the entry is right, wrong if not, or audit for more.";
pub const HOW_TO_ANSWER_ANY: &str = "Answer by event, as in: confirm 5 cat, or wrong 5 cat.";

const MOST_CHOICES_NAMED: usize = 3;
/// Less than this share of the chances left out is not worth a word.
const WORTH_TELLING: f64 = 0.01;

/// "a" to "z", then "aa".
pub fn letter(index: usize) -> String {
    const LETTERS: usize = 26;
    let last = char::from(b'a' + (index % LETTERS) as u8);
    let before = (index / LETTERS).checked_sub(1).map(letter).unwrap_or_default();
    format!("{before}{last}")
}

pub fn percent(chance: f64) -> String {
    if chance < 1.0 { open_percent(chance) } else { "100%".to_owned() }
}

/// Over the audit's list.
pub fn heading(audit: &Audit) -> &'static str {
    if audit.proven.is_some() { CHECKS } else { LIKELY_SLIPS }
}

/// The labels for "it stands" and "it is wrong".
pub fn answers(setup: &Setup, mistake: Mistake) -> (String, String) {
    match mistake {
        Mistake::Pass { player, .. } => {
            let name = setup.name_of(player);
            (format!("{name} has none"), format!("{name} has one"))
        }
        _ => ("As entered".to_owned(), "Correct it".to_owned()),
    }
}

/// A label for each choice, which tells it from those of the event's other slips.
pub fn corrections(log: &Log, slip: &Slip) -> Vec<String> {
    let setup = &log.setup;
    let label = |choice: &Correction| match (slip.mistake, choice.truth) {
        (Mistake::Pass { event, player }, _) => {
            let cards =
                if slip.overlooked.is_empty() { log.event(event).cards() } else { slip.overlooked };
            format!("{} has {}", setup.name_of(player), setup.deck().list(cards, "or"))
        }
        (Mistake::Refuter { .. }, right) => format!("shown by {}", truth(setup, right)),
        (_, Truth::AsSaid) => self::slip(setup, slip).trim_end_matches('.').to_owned(),
        (_, right) => truth(setup, right),
    };
    slip.choices.iter().map(label).collect()
}

/// As JSON names it.
pub fn kind(mistake: Mistake) -> &'static str {
    match mistake {
        Mistake::Pass { .. } => "pass",
        Mistake::Refuter { .. } | Mistake::DidNotShow { .. } | Mistake::SeenWith { .. } => {
            "refuter"
        }
        Mistake::ShownCard { .. } => "shown",
        Mistake::NamedCard { .. } | Mistake::Outcome { .. } => "named",
        Mistake::HandCard { .. } => "hand",
        Mistake::HandSizes => "sizes",
        Mistake::Seats => "seats",
    }
}

pub fn slip(setup: &Setup, slip: &Slip) -> String {
    let mut labels: Vec<String> =
        slip.choices.iter().map(|choice| truth(setup, choice.truth)).collect();
    if labels.len() > MOST_CHOICES_NAMED {
        labels.splice(MOST_CHOICES_NAMED - 1.., ["another".to_owned()]);
    }
    let right = list(labels, "or");
    let name = |holder| setup.name_of(holder);
    let card_name = |card| setup.deck().name_of(card);
    let at = slip.mistake.event().map(|event| format!(" at event {event}")).unwrap_or_default();
    let what = match slip.mistake {
        Mistake::Pass { player, .. } if !slip.overlooked.is_empty() => {
            let cards = setup.deck().list(slip.overlooked, "or");
            format!("{} overlooked {cards}{at}", name(player))
        }
        Mistake::Pass { player, .. } => format!("{} passed by mistake{at}", name(player)),
        Mistake::Refuter { player: Some(player), .. } => {
            format!("The card was shown by {right}, not by {},{at}", name(player))
        }
        Mistake::Refuter { player: None, .. } => format!("{right} did show a card{at}"),
        Mistake::DidNotShow { player, .. } => format!("{} did not show a card{at}", name(player)),
        Mistake::ShownCard { player, card, .. } => {
            format!("{} showed {right}, not {},{at}", name(player), card_name(card))
        }
        Mistake::NamedCard { .. } => format!("A card is wrong{at}: it should be {right}"),
        Mistake::HandCard { player, .. } => {
            format!("{}'s hand is wrong{at}: it should have {right}", name(player))
        }
        Mistake::SeenWith { holder, card, .. } => {
            format!("{} was seen with {right}, not with {},{at}", card_name(card), name(holder))
        }
        Mistake::Outcome { correct: true, .. } => format!("The accusation was wrong{at}"),
        Mistake::Outcome { correct: false, .. } => format!("The accusation was right{at}"),
        Mistake::HandSizes => format!("A hand size is wrong: {right}"),
        Mistake::Seats => format!("The seat order is wrong: {right}"),
    };
    what + if slip.needs_another { ", and something else slipped too." } else { "." }
}

/// The label of one way to mend a slip.
pub fn truth(setup: &Setup, truth: Truth) -> String {
    let name = |holder| setup.name_of(holder);
    let card_name = |card| setup.deck().name_of(card);
    match truth {
        Truth::AsSaid => "apply".to_owned(),
        Truth::Holder(holder) => name(holder).to_owned(),
        Truth::Nobody => "nobody".to_owned(),
        Truth::Card(card) => card_name(card).to_owned(),
        Truth::Instead { old, new } => format!("{} for {}", card_name(new), card_name(old)),
        Truth::Size { player, size, from } => {
            let others = match from {
                Some(other) => format!("{} one fewer", name(other)),
                None => "the others' sizes open".to_owned(),
            };
            format!("{} holds {} with {others}", name(player), counted(size, "card"))
        }
        Truth::Swapped(one, other) => format!("{} and {} are swapped", name(one), name(other)),
        Truth::Reversed => "it goes the other way round".to_owned(),
    }
}

pub fn more_slips(count: usize) -> String {
    format!("And {count} less likely.")
}

/// What must be so if the entry is right, and how to find out.
fn condition(setup: &Setup, slip: &Slip) -> (String, String) {
    let name = |holder| setup.name_of(holder);
    let card_name = |card| setup.deck().name_of(card);
    let ask = |holder| match setup.me() == Some(holder) {
        true => "Look at your hand again.".to_owned(),
        false => format!("Ask {} to look again.", name(holder)),
    };
    let check = || "Check that entry.".to_owned();
    let (holds, todo) = match slip.mistake {
        Mistake::Pass { player, .. } => (
            format!("{} really has no {}", name(player), setup.deck().list(slip.overlooked, "or")),
            ask(player),
        ),
        Mistake::Refuter { player: None, .. } => {
            ("really nobody showed a card".to_owned(), check())
        }
        Mistake::Refuter { player: Some(player), .. } | Mistake::DidNotShow { player, .. } => {
            (format!("{} really showed a card", name(player)), check())
        }
        Mistake::ShownCard { player, card, .. } => {
            (format!("{} really showed {}", name(player), card_name(card)), check())
        }
        Mistake::NamedCard { .. } => ("the cards were entered as named".to_owned(), check()),
        Mistake::HandCard { player, .. } => {
            (format!("{}'s hand is as entered", name(player)), ask(player))
        }
        Mistake::SeenWith { holder, card, .. } => {
            (format!("{} really has {}", name(holder), card_name(card)), check())
        }
        Mistake::Outcome { .. } => ("the accusation went as entered".to_owned(), check()),
        Mistake::HandSizes => {
            ("the hand sizes are right".to_owned(), "Have them counted.".to_owned())
        }
        Mistake::Seats => ("the seat order is right".to_owned(), "Check it.".to_owned()),
    };
    (
        holds + &slip.mistake.event().map(|event| format!(" (event {event})")).unwrap_or_default(),
        todo,
    )
}

/// What to ask at the table. It ends with the answer that lets the proof stand: "If not,".
pub fn question(setup: &Setup, slip: &Slip) -> String {
    match slip.mistake {
        Mistake::Pass { player, .. } => {
            let cards = setup.deck().the(slip.overlooked, "or");
            match setup.name_of(player) {
                _ if setup.me() == Some(player) => {
                    format!("Look at your hand again: do you have {cards}? If not,")
                }
                name => format!("Ask {name} to look again: does {name} have {cards}? If not,"),
            }
        }
        _ => format!("Make sure that {}. If so,", condition(setup, slip).0),
    }
}

/// What to type for each answer to that question.
pub fn how_to_answer(setup: &Setup, slip: &Slip) -> String {
    match slip.mistake {
        Mistake::Pass { player, .. } if setup.me() != Some(player) => {
            let name = setup.name_of(player);
            format!("Type confirm if {name} has none, wrong if {name} has one, or audit for more.")
        }
        _ => HOW_TO_ANSWER.to_owned(),
    }
}

pub fn check(setup: &Setup, slip: &Slip) -> String {
    let (holds, todo) = condition(setup, slip);
    format!("Proven, if {holds}. {todo}")
}

/// What the proof rests on. `None` before a proof, or if nobody errs.
pub fn rests_on(setup: &Setup, audit: &Audit) -> Option<String> {
    let risk = audit.risk().filter(|_| audit.rate > SlipRate::ZERO)?;
    let chance = format!("The chance that a slip has spoilt the proof is {}.", open_percent(risk));
    Some(match audit.hinge() {
        Some(hinge) => format!("{} {chance}", check(setup, hinge)),
        None if risk == 0.0 => {
            "Nothing hinges on one entry: no single slip would change it.".to_owned()
        }
        None if audit.is_shaky() => format!("Enough has been checked. {chance}"),
        None => format!("No entry is worth checking. {chance}"),
    })
}

pub fn alarm(setup: &Setup, alarming: &Slip) -> String {
    format!(
        "The log is possible, but a slip is far likelier ({}). {}",
        open_percent(alarming.chance),
        slip(setup, alarming)
    )
}

/// How to test a proof, if nobody can be asked.
pub fn test_by_suggesting(setup: &Setup, cards: CardSet) -> String {
    let has_to_get_there = setup.rules().has_board() && !setup.rules().solo;
    format!(
        "If you cannot ask, suggest {}{} before you accuse: that has everybody look again.",
        setup.deck().as_a_crime(cards),
        if has_to_get_there { ", should you get there," } else { "" }
    )
}

pub fn rate(rate: SlipRate) -> String {
    let percent = (rate.chance() * 1e6).round() / 1e4;
    format!("A player who holds a named card is taken to pass {percent}% of the time.")
}

pub fn as_written(audit: &Audit) -> String {
    match audit.slips.is_empty() {
        true => "No slip is weighed.".to_owned(),
        false => format!(
            "The log is right as written with a chance of {}.",
            open_percent(audit.as_written)
        ),
    }
}

pub fn left_out(chance: f64) -> Option<String> {
    (chance >= WORTH_TELLING).then(|| {
        format!(
            "To save time, these leave out the unlikeliest slips, {} in all.",
            open_percent(chance)
        )
    })
}

pub fn rests_on_a_guess(why: &Why) -> Option<String> {
    let events = why.events();
    let is_guess = |number: Option<usize>| why.position.log.basis(number) == Some(Basis::Guess);
    let guessed: Vec<usize> =
        events.iter().copied().filter(|&number| is_guess(Some(number))).collect();
    let mut parts = Vec::from_iter(is_guess(None).then(|| "the set-up".to_owned()));
    parts.extend((!guessed.is_empty()).then(|| numbered("event", &guessed)));
    (why.mark != Mark::Maybe && !parts.is_empty()).then(|| {
        format!("It rests on a guessed repair, which changed or kept {}.", list(parts, "and"))
    })
}
