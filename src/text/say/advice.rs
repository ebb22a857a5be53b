//! What the advice rests on, and which card to show. Whatever rests on how people play says
//! "likely", "seems" or "guess".

use super::words::{capitalised, how_often, list, of_category, open_percent};
use super::{And, DeckProse, Or, TableProse, position, recommendation};
use crate::advice::{Hunch, Rival, SeenCards, Shortlist, Show, ShowReason, Showing, WhyLikely};
use crate::game::Setup;
use crate::rivals::Trait;

pub fn likely_chance(why: &WhyLikely) -> String {
    let position = &why.position;
    let card = capitalised(&position.setup().deck().the(why.card.alone(), And));
    match why.exact {
        0.0 => msg!("advice-proven-out", card),
        1.0 => msg!("advice-proven-in", card),
        exact => msg!(
            "advice-likely-chance",
            card,
            exact = position::chance(position, exact),
            likely = open_percent(why.likely)
        ),
    }
}

pub fn shift(why: &WhyLikely, hunch: Hunch) -> String {
    let shift = hunch.influence.shift;
    let points = (100.0 * shift.abs()).round() as usize;
    msg!(
        "advice-shift",
        points,
        hunch = recommendation::hunch(&why.position.log, hunch),
        rises = shift > 0.0
    )
}

/// Under a list that is cut, whose last chance and the next one are given.
pub fn left_out(count: Option<usize>, last: f64, next: f64) -> String {
    let is_tie = open_percent(last) == open_percent(next);
    match count {
        Some(count) => msg!("advice-so-many-more", count, is_tie),
        None => msg!("advice-more-left-out", is_tie),
    }
}

pub fn shortlist_cut(shortlist: &Shortlist) -> Option<String> {
    Some(left_out(None, shortlist.candidates.last()?.likely, shortlist.next?))
}

pub fn rival(setup: &Setup, rival: &Rival) -> String {
    let name = setup.name_of(rival.player);
    let nearness = match rival.is_close() {
        true => msg!("advice-rival-is-close", name, often = how_often(rival.hazard)),
        false => msg!("advice-rival-is-far", name),
    };
    let habits = list(rival.habits.iter().copied().map(habit), And);
    sentences![nearness, (!habits.is_empty()).then(|| msg!("advice-rival-habits", name, habits))]
}

pub fn showing(setup: &Setup, showing: Showing) -> String {
    match showing {
        Showing::Show(show) => msg!(
            "advice-show",
            card = setup.deck().name_of(show.card),
            reason = why_show(setup, show)
        ),
        Showing::Pass => msg!("advice-pass"),
        Showing::HandUnknown => msg!("advice-hand-unknown"),
    }
}

pub fn why_show(setup: &Setup, Show { card, reason }: Show) -> String {
    match reason {
        ShowReason::OnlyOne => msg!("advice-show-only-one"),
        ShowReason::SeenAlready(player) => msg!("advice-show-seen", name = setup.name_of(player)),
        ShowReason::LargestCategory => {
            let category = setup.deck().category_of(card);
            let size = category.cards.len();
            msg!("advice-show-largest", size, cards = of_category(size, &category.name))
        }
        ShowReason::ShownBefore(players) => {
            msg!("advice-show-again", names = setup.list(players, And))
        }
        ShowReason::AllAlike => msg!("advice-show-any"),
    }
}

pub fn seen(setup: &Setup, seen: &SeenCards) -> String {
    let deck = setup.deck();
    let name = setup.name_of(seen.player);
    let known = (!seen.cards.is_empty())
        .then(|| msg!("advice-seen-known", cards = deck.list(seen.cards, And)));
    let unrecorded =
        seen.one_of.iter().map(|&cards| msg!("advice-seen-one-of", cards = deck.list(cards, Or)));
    match known
        .into_iter()
        .chain(unrecorded)
        .reduce(|first, second| msg!("advice-seen-both", first, second))
    {
        Some(cards) => msg!("advice-seen", name, cards),
        None => msg!("advice-seen-none", name),
    }
}

pub fn habit(habit: Trait) -> &'static str {
    match habit {
        Trait::Careless => label!("advice-habit-careless"),
        Trait::Forgets => label!("advice-habit-forgets"),
        Trait::Repeats => label!("advice-habit-repeats"),
        Trait::OnlyCrossesOff => label!("advice-habit-crosses-off"),
        Trait::Presses => label!("advice-habit-presses"),
        Trait::NeverNamesOwn => label!("advice-habit-never-own"),
        Trait::Bluffs => label!("advice-habit-bluffs"),
        Trait::Deduces => label!("advice-habit-deduces"),
    }
}
