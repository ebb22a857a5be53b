//! What the advice rests on, and which card to show. Whatever rests on how people play says
//! "likely", "seems" or "guess".

use super::words::{capitalised, counted, how_often, list, of_category, open_percent};
use super::{DeckProse, TableProse, position, recommendation};
use crate::advice::{Hunch, Rival, SeenCards, Shortlist, Show, ShowReason, Showing, WhyLikely};
use crate::game::Setup;
use crate::rivals::Trait;

pub const CHOICES: &str = "Your choices, by the chance of winning";
pub const SUGGESTIONS: &str = "Suggestions, by the chance of winning";
pub const NEXT_SUGGESTIONS: &str = "Suggestions for your next turn, by the chance of winning";
pub const TELLING_SUGGESTIONS: &str = "Suggestions, the most telling first";
pub const IN_THE_ENVELOPE: &str = "In the envelope";
pub const ENVELOPES: &str = " exact  likely  Envelopes";
pub const EXACT_AND_LIKELY: &str = "exact  likely (a guess from how the others play)";
pub const RIVALS: &str = "Rivals (guesses)";
pub const MORE: &str = "Add --details for the other choices and the figures.";
pub const NOT_YET: &str = "Do not accuse yet.";
pub const EITHER_WAY: &str =
    "A choice hints at the rest of that player's hand too, so it can move the chance either way.";
pub const NO_HUNCH: &str = "No single choice of a rival has moved it much.";

pub fn likely_chance(why: &WhyLikely) -> String {
    let position = &why.position;
    let card = capitalised(&position.setup().deck().the(why.card.alone(), "and"));
    match why.exact {
        0.0 => format!("{card} is proven not to be in the envelope."),
        1.0 => format!("{card} is proven to be in the envelope."),
        exact => format!(
            "{card} is in the envelope in {} of the deals that fit. By how the others have \
             played, its chance seems to be {}.",
            position::chance(position, exact),
            open_percent(why.likely)
        ),
    }
}

pub fn shift(why: &WhyLikely, hunch: Hunch) -> String {
    let shift = hunch.influence.shift;
    format!(
        "{}, which {} the chance by {}.",
        recommendation::hunch(&why.position.log, hunch),
        if shift > 0.0 { "raises" } else { "lowers" },
        counted((100.0 * shift.abs()).round() as usize, "point")
    )
}

/// Under a list that is cut, whose last chance and the next one are given.
pub fn left_out(count: Option<usize>, last: f64, next: f64) -> String {
    let more = count.map_or("more".to_owned(), |count| format!("{count} more"));
    let is_tie = open_percent(last) == open_percent(next);
    format!("and {more}, {}", if is_tie { "none likelier" } else { "less likely" })
}

pub fn shortlist_cut(shortlist: &Shortlist) -> Option<String> {
    Some(left_out(None, shortlist.candidates.last()?.likely, shortlist.next?))
}

pub fn rival(setup: &Setup, rival: &Rival) -> String {
    let name = setup.name_of(rival.player);
    let mut text = match rival.is_close() {
        true => format!("{name} wins next turn {}.", how_often(rival.hazard)),
        false => format!("{name} is not close yet."),
    };
    if !rival.habits.is_empty() {
        let habits = list(rival.habits.iter().copied().map(habit), "and");
        text += &format!(" It seems that {name} {habits}.");
    }
    text
}

pub fn showing(setup: &Setup, showing: Showing) -> String {
    match showing {
        Showing::Show(show) => {
            format!("Show {}: {}.", setup.deck().name_of(show.card), why_show(setup, show))
        }
        Showing::Pass => "You hold none of those cards, so you pass.".to_owned(),
        Showing::HandUnknown => "Enter your hand, and it can say which card to show.".to_owned(),
    }
}

pub fn why_show(setup: &Setup, Show { card, reason }: Show) -> String {
    match reason {
        ShowReason::OnlyOne => "it is the only one that you hold".to_owned(),
        ShowReason::SeenAlready(player) => format!("{} has seen it already", setup.name_of(player)),
        ShowReason::LargestCategory => {
            let category = setup.deck().category_of(card);
            let size = category.cards.len();
            let cards = of_category(size, &category.name);
            format!("it is one of {size} {cards}, so it narrows the search least")
        }
        ShowReason::ShownBefore(players) => {
            format!("you have shown it to {} before", setup.list(players, "and"))
        }
        ShowReason::AllAlike => "each gives away as much as the other".to_owned(),
    }
}

pub fn seen(setup: &Setup, seen: &SeenCards) -> String {
    let deck = setup.deck();
    let name = setup.name_of(seen.player);
    if seen.is_empty() {
        return format!("{name} has seen none of your cards.");
    }
    let known = (!seen.cards.is_empty()).then(|| format!("your {}", deck.list(seen.cards, "and")));
    let unrecorded = seen.one_of.iter().map(|&cards| format!("one of {}", deck.list(cards, "or")));
    let parts: Vec<String> = known.into_iter().chain(unrecorded).collect();
    format!("{name} has seen {}.", parts.join(", and "))
}

pub fn habit(habit: Trait) -> &'static str {
    match habit {
        Trait::Careless => "names cards at random",
        Trait::Forgets => "names cards that were already shown",
        Trait::Repeats => "names the same card again",
        Trait::OnlyCrossesOff => "crosses off only the cards that are shown",
        Trait::Presses => "asks again about cards that nobody showed",
        Trait::NeverNamesOwn => "never names a card of their own",
        Trait::Bluffs => "bluffs with cards of their own",
        Trait::Deduces => "follows the others' turns",
    }
}

pub const UNUSUAL_ANSWERS: &str = "The advice and the bots are made for games in which players \
    answer until one shows a card, or all answer. These rules differ, so their choices may be poor. \
    Marks and exact odds still hold.";
