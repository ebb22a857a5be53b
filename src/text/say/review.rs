//! A game in hindsight.

use super::words::{capitalised, counted, how_often, open_percent};
use super::{DeckProse, TableProse, events, position};
use crate::advice::Rival;
use crate::game::{Category, Deck, Log, Setup};
use crate::review::{
    Falsehood, Lesson, Loss, LossKind, NeedlessShow, Review, ReviewTotals, Timing,
};

/// Closer figures would read the same.
const BITS_SHOWN_APART: f64 = 0.1;

pub const WHEN_PROVABLE: &str = "When the envelope became provable";
pub const SPECTATOR: &str = "This is a spectator's log, so there are no turns of yours to judge.";
pub const YOUR_SUGGESTIONS: &str = "Your suggestions";
pub const WHAT_A_BIT_IS: &str = "(one bit halves the doubt about the envelope)";
pub const CHART_TITLE: &str = "The odds of being in the envelope";
pub const CHART_AXIS: &str = "Events";
pub const OTHER_LINES: &str = "the others";
pub const CHART_OF_WINNING: &str = "Your likely chance to win";
pub const CHART_YOU: &str = "with the best play";
pub const MATTERED: &str = "The turns that mattered";
pub const NO_LOSS: &str = "No move of yours clearly lowered your chance to win.";
pub const MORE: &str = "Add --details for each of your turns, and what you gave away.";
pub const GIVEN_AWAY: &str = "What you gave away";
pub const RIVALS: &str = "How close the rivals were at the end (guesses)";
pub const SLIPS: &str = "Slips, going by the true cards";
pub const ALL_FITS: &str = "None: every entry fits them.";
pub const UNPLACED: &str = "The entries cannot all be right. These are guesses at the slip; more of the true hands would settle it.";
pub const UNPROVABLE: &str = "No suggestion could have proven the envelope, as the face-down cards are never seen. It had to be a guess.";

pub fn outcome(review: &Review) -> String {
    match review.last.status.ending() {
        Some(ending) => position::ending(review.last.setup(), ending),
        None => "The log does not say who won.".to_owned(),
    }
}

pub fn when_proven(deck: &Deck, review: &Review, category: &Category) -> String {
    let finding = match review.proven.iter().find(|proven| category.cards.contains(proven.card)) {
        Some(proven) if proven.was_told => {
            format!(
                "never; the accusation at event {} showed {}",
                proven.event,
                deck.name_of(proven.card)
            )
        }
        Some(proven) if proven.event == 0 => {
            format!("{}, from the start", deck.name_of(proven.card))
        }
        Some(proven) => format!("{}, at event {}", deck.name_of(proven.card), proven.event),
        None => "never".to_owned(),
    };
    format!("{}: {finding}", capitalised(&category.name))
}

pub fn timing(review: &Review) -> String {
    let late = counted(review.turns_late, "turn");
    match (review.accusation, review.solved_at) {
        (Some(Timing { event, correct }), Some(solved)) if solved < event => match correct {
            true if review.turns_late == 0 => {
                format!("You accused at event {event}, at your first chance.")
            }
            true => format!(
                "You accused at event {event}, {late} late: it was proven at event {solved}."
            ),
            false => format!(
                "You accused wrongly at event {event}, though it was proven at event {solved}."
            ),
        },
        (Some(Timing { event, correct }), _) => {
            let outcome = if correct { "right" } else { "wrong" };
            match review.was_unprovable() {
                true => format!("You first guessed at event {event}, and were {outcome}."),
                false => format!("You accused at event {event} without proof, and were {outcome}."),
            }
        }
        (None, _) if review.turns_late > 0 => {
            format!("You never accused, and let {late} go by after it was proven.")
        }
        (None, _) => {
            "You did not accuse, and no turn of yours went by with the envelope proven.".to_owned()
        }
    }
}

pub fn taught(deck: &Deck, lesson: &Lesson, is_best: bool) -> String {
    let cards = deck.commas(lesson.made.cards);
    let most = if is_best { ", the most" } else { "" };
    format!("{cards} taught {:.1} bits{most}.", lesson.learned.max(0.0))
}

pub fn promised(deck: &Deck, lesson: &Lesson) -> String {
    let better = lesson.better.filter(|better| better.bits > lesson.made.bits + BITS_SHOWN_APART);
    let better =
        better.map(|better| format!("; {} promised {:.1}", deck.commas(better.cards), better.bits));
    let chances = lesson.made.wins.zip(lesson.chance_after).map(|(before, after)| {
        format!(
            " Your likely chance to win: {} before the answer, and {} after it with the best play.",
            open_percent(before),
            open_percent(after)
        )
    });
    format!(
        "It promised about {:.1}{}.{}",
        lesson.made.bits,
        better.unwrap_or_default(),
        chances.unwrap_or_default()
    )
}

pub fn loss(deck: &Deck, loss: &Loss) -> String {
    let better = match loss.kind {
        LossKind::Suggested { made, better } => format!(
            "You suggested {}. It was better to suggest {}",
            deck.as_a_crime(made),
            deck.as_a_crime(better)
        ),
        LossKind::Rolled { better } => {
            format!(
                "You rolled. Without a roll you could have suggested {}",
                deck.as_a_crime(better)
            )
        }
        LossKind::Waited { cards, was_proven: true } => {
            return format!(
                "You waited, though {} was proven. Accusing would have won.",
                deck.commas(cards)
            );
        }
        LossKind::Waited { cards, .. } => {
            format!("You waited. It was better to take the gamble on {}", deck.commas(cards))
        }
        LossKind::Accused { made, better } => {
            let better =
                better.map_or("wait".to_owned(), |it| format!("accuse {}", deck.commas(it)));
            format!("You accused {}. It was better to {better}", deck.commas(made))
        }
    };
    format!(
        "{better}, which wins {}, against {}.",
        how_often(loss.could_have),
        open_percent(loss.had)
    )
}

/// `None` without rivals.
pub fn best_turn(deck: &Deck, lesson: &Lesson) -> Option<String> {
    Some(format!(
        "You suggested {}, and the answer took your chance of winning from {} to {}.",
        deck.as_a_crime(lesson.made.cards),
        open_percent(lesson.made.wins?),
        open_percent(lesson.chance_after?)
    ))
}

pub fn needless_show(setup: &Setup, show: &NeedlessShow) -> String {
    format!(
        "At event {} you showed {} {}, though they had already seen {}.",
        show.event,
        setup.name_of(show.to),
        setup.deck().name_of(show.card),
        setup.deck().name_of(show.seen)
    )
}

pub fn tip_off(lesson: &Lesson) -> String {
    format!(
        "With your suggestion at event {}, the likely chance that a rival wins within a round rose from {} to {}.",
        lesson.event,
        open_percent(lesson.threat_before),
        open_percent(lesson.threat_after)
    )
}

pub fn rival(setup: &Setup, rival: &Rival) -> String {
    format!("{} would have won in a turn {}.", setup.name_of(rival.player), how_often(rival.hazard))
}

pub fn falsehood(log: &Log, wrong: &Falsehood) -> String {
    let setup = &log.setup;
    let truly = match wrong.has {
        true => format!("had {}", setup.deck().list(wrong.cards, "and")),
        false => format!("did not have {}", setup.deck().list(wrong.cards, "or")),
    };
    format!(
        "{} But {} {truly}.",
        events::event(setup, log.event(wrong.event)),
        setup.name_of(wrong.holder)
    )
}

/// One game among several.
pub fn in_short(review: &Review) -> String {
    let mut told = vec![outcome(review)];
    told.extend(review.last.setup().me().map(|_| timing(review)));
    told.extend(review.losses.first().map(|worst| {
        format!("Costliest, at event {}: {}", worst.event, loss(review.last.setup().deck(), worst))
    }));
    told.join(" ")
}

pub fn all_games(totals: &ReviewTotals) -> String {
    format!("All {}", counted(totals.games, "game"))
}

pub fn totals(totals: &ReviewTotals) -> Vec<String> {
    vec![
        format!("You won {} of the {} that you played to the end.", totals.won, totals.finished),
        format!(
            "Your first accusation was wrong in {}.",
            counted(totals.wrong_accusations, "game")
        ),
        format!("You let {} go by with the envelope proven.", counted(totals.turns_late, "turn")),
        format!(
            "There was a clearly better move for {} of your {}.",
            totals.bettered,
            counted(totals.suggestions, "suggestion")
        ),
        format!(
            "You showed {} where an old one would have done.",
            counted(totals.needless_shows, "new card")
        ),
    ]
}

pub fn unjudged(turns: usize) -> String {
    format!("This game is too large to judge in full, which leaves out {turns} of your turns.")
}
