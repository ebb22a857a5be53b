//! A position: what is proven, and the odds. What to do is for the recommendation to say.

use super::words::{self, capitalised, counted, grouped, open_figure};
use super::{DeckProse, TableProse};
use crate::deduce::Finding;
use crate::game::{Category, Ending, Setup};
use crate::odds::OddsBasis;
use crate::replay::{Position, Verdict};

pub const CARDS_HELD: &str = "Cards held";
pub const YES: &str = "YES";
pub const FACE_UP: &str = "face up";
pub const PROVEN: &str = "proven";
pub const TOP_ENVELOPES: &str = "Envelopes with the best exact odds";
pub const TOP_ESTIMATES: &str = "Envelopes with the best estimated odds";
pub const MORE_TIED: &str = "and more, tied with the last";
pub const MORE_BEHIND: &str = "and more, with less";
pub const NOTHING_NEW: &str = "Nothing new is proven.";

/// A longer count is told as a power of ten.
const MOST_DIGITS: usize = 24;

pub fn grid_key(position: &Position) -> String {
    let open = match position.is_exact() {
        true => "% exact share of the deals that fit",
        false => "~% estimated share of the deals",
    };
    format!("{YES} proven held   - proven not held   {open}")
}

/// An open chance, with a tilde if it is an estimate.
pub fn chance(position: &Position, p: f64) -> String {
    figure(position, p) + "%"
}

/// The same without its sign.
pub fn figure(position: &Position, p: f64) -> String {
    format!("{}{}", if position.is_exact() { "" } else { "~" }, open_figure(p))
}

pub fn heading(position: &Position) -> String {
    let setup = position.setup();
    let seat = setup.me().map_or("a spectator", |me| setup.name_of(me));
    let events = counted(position.event_count(), "event");
    format!("After {events}, from {seat}'s seat: {}.", deals_that_fit(position))
}

/// "2,604 deals fit".
pub fn deals(position: &Position) -> String {
    capitalised(&deals_that_fit(position))
}

fn deals_that_fit(position: &Position) -> String {
    let OddsBasis::Counted { deals } = &position.odds.basis else {
        return "too many deals to count".to_owned();
    };
    let digits = deals.to_string();
    if *deals == 1u8.into() {
        "1 deal fits".to_owned()
    } else if digits.len() > MOST_DIGITS {
        format!("about {}.{} x 10^{} deals fit", &digits[..1], &digits[1..3], digits.len() - 1)
    } else {
        format!("{} deals fit", grouped(digits))
    }
}

/// What is missing because the work ran out.
pub fn caveats(position: &Position) -> Vec<String> {
    let mut caveats = Vec::new();
    if let OddsBasis::Estimated { error } = position.odds.basis {
        caveats.push(format!(
            "The odds are estimates from sampled deals, each within about {:.1} percentage \
             points (95% confidence). Every mark is still proven.",
            (error * 100.0).max(0.1)
        ));
    }
    if !position.checklist.is_complete() {
        let cells = counted(position.checklist.unsettled.iter().count(), "open cell");
        caveats.push(format!(
            "The checklist is incomplete: the work ran out on {cells}, which may be provable."
        ));
    }
    caveats
}

pub fn finding(setup: &Setup, finding: Finding) -> String {
    let deck = setup.deck();
    match finding {
        Finding::Has(holder, cards) => {
            format!("{} has {}.", setup.subject(holder), deck.list(cards, "and"))
        }
        Finding::Lacks(holder, cards) => {
            format!("{} does not have {}.", setup.subject(holder), deck.list(cards, "or"))
        }
        Finding::NothingElse(holder) => format!("{} has nothing else.", setup.subject(holder)),
    }
}

pub fn no_longer(setup: &Setup, lost: Finding) -> String {
    format!("No longer proven: {}", finding(setup, lost))
}

/// The verdict in a few words.
pub fn headline(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Over(_) => "Game over",
        Verdict::Out => "You are out",
        Verdict::Proven(_) => "The log has a proof",
        Verdict::Open => "Not proven yet",
    }
}

/// What follows the headline.
pub fn detail(position: &Position) -> String {
    let setup = position.setup();
    let proven = position.solution().map(|cards| setup.deck().commas(cards));
    let news = match (position.verdict(), &proven) {
        (Verdict::Open, _) => return still_open(position),
        (Verdict::Proven(cards), _) => return format!("{}.", setup.deck().commas(cards)),
        (Verdict::Over(Ending::Solved(winner)), Some(cards)) => {
            return format!("{} has won: it was {cards}.", setup.subject(winner));
        }
        (Verdict::Over(ending), _) => self::ending(setup, ending),
        (Verdict::Out, _) => "You have accused wrongly, so you cannot accuse again.".to_owned(),
    };
    match proven {
        Some(cards) => format!("{news} It is proven to be {cards}."),
        None => news,
    }
}

/// The same as running text.
pub fn verdict(position: &Position) -> String {
    let opening = match position.verdict() {
        Verdict::Over(_) | Verdict::Out => "",
        Verdict::Proven(_) => "The log proves the envelope: ",
        Verdict::Open => "The envelope is not proven yet. ",
    };
    opening.to_owned() + &detail(position)
}

pub fn ending(setup: &Setup, ending: Ending) -> String {
    match ending {
        Ending::Solved(winner) => format!("{} has won.", setup.subject(winner)),
        Ending::LastLeft(winner) => {
            format!("{} has won, as the last player left.", setup.subject(winner))
        }
        Ending::OutOfTries => "Nobody has won, and no accusation is left.".to_owned(),
        Ending::Draw => "The game cannot go on, so it is a draw.".to_owned(),
    }
}

fn still_open(position: &Position) -> String {
    let deck = position.setup().deck();
    let envelope = position.setup().envelope();
    let proven = position.checklist.held(envelope);
    let left = |category: &Category| {
        let count = (category.cards & position.checklist.possible[envelope]).len();
        format!("{count} {}", words::of_category(count, &category.name))
    };
    let open = deck.categories.iter().filter(|category| !category.cards.meets(proven));
    let possible = format!("Still possible: {}.", words::list(open.map(left), "and"));
    match proven.is_empty() {
        true => possible,
        false => format!("The envelope has {}. {possible}", deck.list(proven, "and")),
    }
}
