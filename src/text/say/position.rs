//! A position: what is proven, and the odds. What to do is for the recommendation to say.

use super::words::{self, capitalised, grouped, open_figure};
use super::{And, DeckProse, Nor, TableProse};
use crate::deduce::Finding;
use crate::game::{Category, Ending, Setup};
use crate::odds::OddsBasis;
use crate::replay::{Position, Verdict};

/// A longer count is told as a power of ten.
const MOST_DIGITS: usize = 24;

pub fn grid_key(position: &Position) -> String {
    msg!("position-grid-key", is_exact = position.is_exact())
}

/// An open chance, with a tilde if it is an estimate.
pub fn chance(position: &Position, p: f64) -> String {
    super::words::percent(&figure(position, p))
}

/// The same without its sign.
pub fn figure(position: &Position, p: f64) -> String {
    format!("{}{}", if position.is_exact() { "" } else { "~" }, open_figure(p))
}

pub fn heading(position: &Position) -> String {
    let setup = position.setup();
    let name = setup.me().map_or(label!("position-spectator"), |me| setup.name_of(me));
    msg!("position-heading", name, count = position.event_count(), deals = deals_that_fit(position))
}

/// "2,604 deals fit".
pub fn deals(position: &Position) -> String {
    capitalised(&deals_that_fit(position))
}

fn deals_that_fit(position: &Position) -> String {
    let OddsBasis::Counted { deals } = &position.odds.basis else {
        return msg!("position-deals-uncounted");
    };
    let digits = deals.to_string();
    if *deals == 1u8.into() {
        msg!("position-one-deal")
    } else if digits.len() > MOST_DIGITS {
        msg!(
            "position-deals-rounded",
            whole = &digits[..1],
            fraction = &digits[1..3],
            power = digits.len() - 1
        )
    } else {
        msg!("position-deals", count = grouped(digits))
    }
}

/// What is missing because the work ran out.
pub fn caveats(position: &Position) -> Vec<String> {
    let mut caveats = Vec::new();
    if let OddsBasis::Estimated { error } = position.odds.basis {
        let points = super::words::in_tenths((error * 100.0).max(0.1));
        caveats.push(msg!("position-estimated", points));
    }
    if !position.checklist.is_complete() {
        caveats
            .push(msg!("position-incomplete", count = position.checklist.unsettled.iter().count()));
    }
    caveats
}

pub fn finding(setup: &Setup, finding: Finding) -> String {
    let deck = setup.deck();
    match finding {
        Finding::Has(holder, cards) => {
            msg!("events-has", name = setup.subject(holder), cards = deck.list(cards, And))
        }
        Finding::Lacks(holder, cards) => {
            msg!(
                "events-does-not-have",
                name = setup.subject(holder),
                cards = deck.list(cards, Nor)
            )
        }
        Finding::NothingElse(holder) => msg!("position-nothing-else", name = setup.subject(holder)),
    }
}

pub fn no_longer(setup: &Setup, lost: Finding) -> String {
    msg!("position-no-longer", finding = finding(setup, lost))
}

/// The verdict in a few words.
pub fn headline(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Over(_) => label!("position-headline-over"),
        Verdict::Out => label!("position-headline-out"),
        Verdict::Proven(_) => label!("position-headline-proven"),
        Verdict::Open => label!("position-headline-open"),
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
            return msg!("position-won-with", cards, name = setup.subject(winner));
        }
        (Verdict::Over(ending), _) => self::ending(setup, ending),
        (Verdict::Out, _) => msg!("position-out"),
    };
    sentences![news, proven.map(|cards| msg!("position-proven-to-be", cards))]
}

/// The same as running text.
pub fn verdict(position: &Position) -> String {
    let detail = detail(position);
    match position.verdict() {
        Verdict::Over(_) | Verdict::Out => detail,
        Verdict::Proven(_) => msg!("position-verdict-proven", detail),
        Verdict::Open => sentences![msg!("position-verdict-open"), detail],
    }
}

pub fn ending(setup: &Setup, ending: Ending) -> String {
    match ending {
        Ending::Solved(winner) => msg!("position-won", name = setup.subject(winner)),
        Ending::LastLeft(winner) => msg!("position-last-left", name = setup.subject(winner)),
        Ending::OutOfTries => msg!("position-out-of-tries"),
        Ending::Draw => msg!("position-draw"),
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
    sentences![
        (!proven.is_empty()).then(|| msg!("position-envelope-has", cards = deck.list(proven, And))),
        msg!("position-still-possible", counts = words::list(open.map(left), And)),
    ]
}
