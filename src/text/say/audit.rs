//! Slips: what may have been entered wrongly, and what a proof rests on.

use super::words::{self, capitalised, list, open_percent};
use super::{And, DeckProse, Nor, Or, TableProse};
use crate::audit::{Audit, Correction, Mistake, Slip, Truth};
use crate::deduce::Mark;
use crate::game::{Basis, CardSet, Log, Setup, SlipRate};
use crate::replay::Why;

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
    if chance < 1.0 { open_percent(chance) } else { super::words::percent("100") }
}

/// Over the audit's list.
pub fn heading(audit: &Audit) -> &'static str {
    if audit.proven.is_some() { label!("audit-checks") } else { label!("audit-likely-slips") }
}

/// On the button that says that the entry is right.
pub fn it_stands(setup: &Setup, mistake: Mistake) -> String {
    match mistake {
        Mistake::Pass { player, .. } => {
            msg!("audit-has-none", is_me = setup.me() == Some(player), name = setup.name_of(player))
        }
        Mistake::ShownCard { .. } => msg!("audit-card-stands"),
        _ => msg!("audit-entry-stands"),
    }
}

/// On the button that mends a slip in one way.
pub fn mend(setup: &Setup, mistake: Mistake, right: Truth) -> String {
    let what = truth(setup, right);
    match (mistake, right) {
        (Mistake::Pass { player, .. }, _) => {
            msg!("audit-has-one", is_me = setup.me() == Some(player), name = setup.name_of(player))
        }
        (_, Truth::AsSaid) => msg!("audit-mend-entry"),
        (Mistake::SeenWith { .. }, _) => msg!("audit-mend-holder", what),
        (_, Truth::Holder(_) | Truth::Nobody) => msg!("audit-mend-shower", what),
        (_, Truth::Card(_)) => msg!("audit-mend-card", what),
        (_, Truth::Instead { .. }) => msg!("audit-mend-named", what),
        _ => capitalised(&what),
    }
}

/// A label for each choice, which tells it from those of the event's other slips.
pub fn corrections(log: &Log, slip: &Slip) -> Vec<String> {
    let setup = &log.setup;
    let label = |choice: &Correction| match (slip.mistake, choice.truth) {
        (Mistake::Pass { event, player }, _) => {
            let cards =
                if slip.overlooked.is_empty() { log.event(event).cards() } else { slip.overlooked };
            msg!(
                "audit-choice-has",
                name = setup.name_of(player),
                cards = setup.deck().list(cards, Or)
            )
        }
        (Mistake::Refuter { .. }, right) => {
            msg!("audit-choice-shown-by", name = truth(setup, right))
        }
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
        labels.splice(MOST_CHOICES_NAMED - 1.., [msg!("audit-another")]);
    }
    let right = list(labels, Or);
    let name = |holder| setup.name_of(holder);
    let card_name = |card| setup.deck().name_of(card);
    let event = slip.mistake.event().unwrap_or_default();
    let what = match slip.mistake {
        Mistake::Pass { player, .. } if !slip.overlooked.is_empty() => msg!(
            "audit-slip-overlooked",
            event,
            name = name(player),
            cards = setup.deck().list(slip.overlooked, Or)
        ),
        Mistake::Pass { player, .. } => msg!("audit-slip-pass", event, name = name(player)),
        Mistake::Refuter { player: Some(player), .. } => {
            msg!("audit-slip-shower", right, event, name = name(player))
        }
        Mistake::Refuter { player: None, .. } => msg!("audit-slip-did-show", right, event),
        Mistake::DidNotShow { player, .. } => {
            msg!("audit-slip-did-not-show", event, name = name(player))
        }
        Mistake::ShownCard { player, card, .. } => {
            msg!("audit-slip-shown-card", right, event, name = name(player), card = card_name(card))
        }
        Mistake::NamedCard { .. } => msg!("audit-slip-named-card", event, right),
        Mistake::HandCard { player, .. } => {
            msg!("audit-slip-hand", event, right, name = name(player))
        }
        Mistake::SeenWith { holder, card, .. } => {
            msg!("audit-slip-seen-with", right, event, card = card_name(card), name = name(holder))
        }
        Mistake::Outcome { correct, .. } => msg!("audit-slip-outcome", correct, event),
        Mistake::HandSizes => msg!("audit-slip-sizes", right),
        Mistake::Seats => msg!("audit-slip-seats", right),
    };
    msg!("audit-slip", what, is_one_of_two = slip.needs_another)
}

/// The label of one way to mend a slip.
pub fn truth(setup: &Setup, truth: Truth) -> String {
    let name = |holder| setup.name_of(holder);
    let card_name = |card| setup.deck().name_of(card);
    match truth {
        Truth::AsSaid => msg!("audit-truth-as-said"),
        Truth::Holder(holder) => name(holder).to_owned(),
        Truth::Nobody => msg!("audit-truth-nobody"),
        Truth::Card(card) => card_name(card).to_owned(),
        Truth::Instead { old, new } => {
            msg!("audit-truth-instead", new = card_name(new), old = card_name(old))
        }
        Truth::Size { player, size, from: Some(other) } => msg!(
            "audit-truth-size-from",
            name = name(player),
            cards = words::cards(size),
            other = name(other)
        ),
        Truth::Size { player, size, from: None } => {
            msg!("audit-truth-size", name = name(player), cards = words::cards(size))
        }
        Truth::Swapped(one, other) => {
            msg!("audit-truth-swapped", one = name(one), other = name(other))
        }
        Truth::Reversed => msg!("audit-truth-reversed"),
    }
}

pub fn more_slips(count: usize) -> String {
    msg!("audit-more-slips", count)
}

/// What must be so if the entry is right, as a clause.
fn condition(setup: &Setup, slip: &Slip) -> String {
    let deck = setup.deck();
    let name = slip.mistake.holder().map_or("", |holder| setup.name_of(holder));
    let event = slip.mistake.event().unwrap_or_default();
    match slip.mistake {
        Mistake::Pass { .. } => {
            msg!("audit-if-passed", name, event, cards = deck.list(slip.overlooked, Nor))
        }
        Mistake::Refuter { player: None, .. } => msg!("audit-if-nobody-showed", event),
        Mistake::Refuter { .. } | Mistake::DidNotShow { .. } => {
            msg!("audit-if-showed", name, event)
        }
        Mistake::ShownCard { card, .. } => {
            msg!("audit-if-showed-card", name, event, card = deck.name_of(card))
        }
        Mistake::NamedCard { .. } => msg!("audit-if-named", event),
        Mistake::HandCard { .. } => msg!("audit-if-hand", name, event),
        Mistake::SeenWith { card, .. } => {
            msg!("audit-if-has", name, event, card = deck.name_of(card))
        }
        Mistake::Outcome { .. } => msg!("audit-if-outcome", event),
        Mistake::HandSizes => msg!("audit-if-sizes"),
        Mistake::Seats => msg!("audit-if-seats"),
    }
}

fn how_to_find_out(setup: &Setup, mistake: Mistake) -> String {
    match mistake {
        Mistake::Pass { player, .. } | Mistake::HandCard { player, .. } => msg!(
            "audit-look-again",
            is_me = setup.me() == Some(player),
            name = setup.name_of(player)
        ),
        Mistake::HandSizes => msg!("audit-count-hands"),
        Mistake::Seats => msg!("audit-check-seats"),
        _ => msg!("audit-check-entry"),
    }
}

/// What to ask at the table, and what to do `then` if the proof stands.
pub fn question(setup: &Setup, slip: &Slip, then: &str) -> String {
    match slip.mistake {
        Mistake::Pass { player, .. } => msg!(
            "audit-question-pass",
            then,
            is_me = setup.me() == Some(player),
            name = setup.name_of(player),
            cards = setup.deck().the(slip.overlooked, Or)
        ),
        _ => msg!("audit-question", then, condition = condition(setup, slip)),
    }
}

/// What to type for each answer to that question.
pub fn how_to_answer(setup: &Setup, slip: &Slip) -> String {
    match slip.mistake {
        Mistake::Pass { player, .. } if setup.me() != Some(player) => {
            msg!("audit-how-to-answer-pass", name = setup.name_of(player))
        }
        _ => msg!("audit-how-to-answer"),
    }
}

pub fn check(setup: &Setup, slip: &Slip) -> String {
    sentences![
        msg!("audit-proven-if", condition = condition(setup, slip)),
        how_to_find_out(setup, slip.mistake)
    ]
}

/// What the proof rests on. `None` before a proof, or if nobody errs.
pub fn rests_on(setup: &Setup, audit: &Audit) -> Option<String> {
    let risk = audit.risk().filter(|_| audit.rate > SlipRate::ZERO)?;
    let finding = match audit.hinge() {
        Some(hinge) => check(setup, hinge),
        None if risk == 0.0 => return Some(msg!("audit-no-hinge")),
        None if audit.is_shaky() => msg!("audit-enough"),
        None => msg!("audit-nothing-to-check"),
    };
    Some(sentences![finding, msg!("audit-risk", risk = open_percent(risk))])
}

pub fn alarm(setup: &Setup, alarming: &Slip) -> String {
    sentences![msg!("audit-alarm", chance = open_percent(alarming.chance)), slip(setup, alarming)]
}

/// How to test a proof, if nobody can be asked.
pub fn test_by_suggesting(setup: &Setup, cards: CardSet) -> String {
    let must_walk = setup.rules().has_board() && !setup.rules().solo;
    msg!("audit-test-by-suggesting", must_walk, crime = setup.deck().as_a_crime(cards))
}

pub fn rate(rate: SlipRate) -> String {
    let percent = super::words::decimal((rate.chance() * 1e6).round() / 1e4);
    msg!("audit-rate", percent)
}

pub fn as_written(audit: &Audit) -> String {
    match audit.slips.is_empty() {
        true => msg!("audit-no-slip-weighed"),
        false => msg!("audit-as-written", chance = open_percent(audit.as_written)),
    }
}

pub fn left_out(chance: f64) -> Option<String> {
    (chance >= WORTH_TELLING).then(|| msg!("audit-left-out", chance = open_percent(chance)))
}

pub fn rests_on_a_guess(why: &Why) -> Option<String> {
    let events = why.events();
    let is_guess = |number: Option<usize>| why.position.log.basis(number) == Some(Basis::Guess);
    let guessed: Vec<usize> =
        events.iter().copied().filter(|&number| is_guess(Some(number))).collect();
    let mut parts = Vec::from_iter(is_guess(None).then(words::the_setup));
    parts.extend((!guessed.is_empty()).then(|| words::events(&guessed)));
    (why.mark != Mark::Maybe && !parts.is_empty())
        .then(|| msg!("audit-rests-on-a-guess", parts = list(parts, And)))
}
