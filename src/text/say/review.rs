//! A game in hindsight.

use super::words::{category_heading, how_often, open_percent};
use super::{And, DeckProse, Nor, TableProse, events, position};
use crate::advice::Rival;
use crate::game::{Category, Deck, Log, Setup};
use crate::review::{
    Falsehood, Lesson, Loss, LossKind, NeedlessShow, Review, ReviewTotals, Timing,
};

/// Closer figures would read the same.
const BITS_SHOWN_APART: f64 = 0.1;

pub fn outcome(review: &Review) -> String {
    match review.last.status.ending() {
        Some(ending) => position::ending(review.last.setup(), ending),
        None => msg!("review-no-winner"),
    }
}

pub fn when_proven(deck: &Deck, review: &Review, category: &Category) -> String {
    let proven = review.proven.iter().find(|proven| category.cards.contains(proven.card));
    let category = category_heading(&category.name);
    let Some(proven) = proven else { return msg!("review-never-proven", category) };
    let card = deck.name_of(proven.card);
    match proven.event {
        event if proven.was_told => msg!("review-only-told", category, event, card),
        0 => msg!("review-proven-at-once", category, card),
        event => msg!("review-proven-at", category, card, event),
    }
}

pub fn timing(review: &Review) -> String {
    let late = review.turns_late;
    match (review.accusation, review.solved_at) {
        (Some(Timing { event, correct }), Some(solved)) if solved < event => match correct {
            true if late == 0 => msg!("review-in-time", event),
            true => msg!("review-late", event, late, solved),
            false => msg!("review-wrong-despite-proof", event, solved),
        },
        (Some(Timing { event, correct }), _) => match review.was_unprovable() {
            true => msg!("review-guessed", event, correct),
            false => msg!("review-gambled", event, correct),
        },
        (None, _) if late > 0 => msg!("review-never-accused", late),
        (None, _) => msg!("review-no-chance"),
    }
}

fn bits(bits: f64) -> String {
    super::words::in_tenths(bits)
}

pub fn taught(deck: &Deck, lesson: &Lesson, is_best: bool) -> String {
    msg!(
        "review-taught",
        is_best,
        cards = deck.commas(lesson.made.cards),
        bits = bits(lesson.learned.max(0.0))
    )
}

pub fn promised(deck: &Deck, lesson: &Lesson) -> String {
    let own = bits(lesson.made.bits);
    let promise = match lesson.better.filter(|it| it.bits > lesson.made.bits + BITS_SHOWN_APART) {
        Some(better) => msg!(
            "review-promised-less",
            own,
            cards = deck.commas(better.cards),
            bits = bits(better.bits)
        ),
        None => msg!("review-promised", own),
    };
    let chances = lesson.made.wins.zip(lesson.chance_after).map(|(before, after)| {
        msg!("review-chances", before = open_percent(before), after = open_percent(after))
    });
    sentences![promise, chances]
}

pub fn loss(deck: &Deck, loss: &Loss) -> String {
    let often = how_often(loss.could_have);
    let had = open_percent(loss.had);
    match loss.kind {
        LossKind::Suggested { made, better } => msg!(
            "review-loss-suggested",
            often,
            had,
            made = deck.as_a_crime(made),
            better = deck.as_a_crime(better)
        ),
        LossKind::Rolled { better } => {
            msg!("review-loss-rolled", often, had, better = deck.as_a_crime(better))
        }
        LossKind::Waited { cards, was_proven: true } => {
            msg!("review-loss-waited-with-proof", cards = deck.commas(cards))
        }
        LossKind::Waited { cards, .. } => {
            msg!("review-loss-waited", often, had, cards = deck.commas(cards))
        }
        LossKind::Accused { made, better: Some(better) } => msg!(
            "review-loss-accused-others",
            often,
            had,
            made = deck.commas(made),
            better = deck.commas(better)
        ),
        LossKind::Accused { made, better: None } => {
            msg!("review-loss-accused", often, had, made = deck.commas(made))
        }
    }
}

/// `None` without rivals.
pub fn best_turn(deck: &Deck, lesson: &Lesson) -> Option<String> {
    Some(msg!(
        "review-best-turn",
        crime = deck.as_a_crime(lesson.made.cards),
        before = open_percent(lesson.made.wins?),
        after = open_percent(lesson.chance_after?)
    ))
}

pub fn needless_show(setup: &Setup, show: &NeedlessShow) -> String {
    msg!(
        "review-needless-show",
        event = show.event,
        name = setup.name_of(show.to),
        card = setup.deck().name_of(show.card),
        seen = setup.deck().name_of(show.seen)
    )
}

pub fn tip_off(lesson: &Lesson) -> String {
    msg!(
        "review-tip-off",
        event = lesson.event,
        before = open_percent(lesson.threat_before),
        after = open_percent(lesson.threat_after)
    )
}

pub fn rival(setup: &Setup, rival: &Rival) -> String {
    msg!("review-rival", name = setup.name_of(rival.player), often = how_often(rival.hazard))
}

pub fn falsehood(log: &Log, wrong: &Falsehood) -> String {
    let setup = &log.setup;
    let name = setup.name_of(wrong.holder);
    let truly = match wrong.has {
        true => msg!("review-but-had", name, cards = setup.deck().list(wrong.cards, And)),
        false => msg!("review-but-had-not", name, cards = setup.deck().list(wrong.cards, Nor)),
    };
    sentences![events::event(setup, log.event(wrong.event)), truly]
}

/// One game among several.
pub fn in_short(review: &Review) -> String {
    let setup = review.last.setup();
    let worst = review.losses.first().map(|worst| {
        msg!("review-costliest", event = worst.event, loss = loss(setup.deck(), worst))
    });
    sentences![outcome(review), setup.me().map(|_| timing(review)), worst]
}

pub fn all_games(totals: &ReviewTotals) -> String {
    msg!("review-all-games", count = totals.games)
}

pub fn totals(totals: &ReviewTotals) -> Vec<String> {
    let won = msg!("review-total-won", won = totals.won, finished = totals.finished);
    let others = [
        msg!("review-total-wrong", count = totals.wrong_accusations),
        msg!("review-total-late", count = totals.turns_late),
        msg!("review-total-bettered", bettered = totals.bettered, count = totals.suggestions),
        msg!("review-total-shows", count = totals.needless_shows),
    ];
    (totals.finished > 0).then_some(won).into_iter().chain(others).collect()
}

pub fn unjudged(turns: usize) -> String {
    msg!("review-unjudged", turns)
}
