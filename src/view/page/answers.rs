//! The answers of the page's other routes.

use serde::Serialize;

use super::board::PageBoard;
use crate::advice::{Advice, Candidate, Route, TurnPlan};
use crate::error::{ErrorKind, InputError};
use crate::game::{Card, Category, Dice, Log};
use crate::replay::Why;
use crate::session::OddsPoint;
use crate::text::{Audience, say};
use crate::view::{AdviceJson, WhyJson};

const CHOICES_SHOWN: usize = 5;
/// Of each category.
const LEADING_CARDS: usize = 2;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PageWhy {
    #[serde(flatten)]
    why: WhyJson,
    /// "Bob has Rope".
    claim: String,
    /// Each of its events as a sentence.
    entries: Vec<String>,
    /// That it is proven, or how likely it is.
    summary: String,
}

impl PageWhy {
    pub fn of(why: &Why) -> Self {
        let guess = say::audit::rests_on_a_guess(why);
        let summary = guess.unwrap_or_else(|| say::page::certainty(&why.position, why));
        let log = &why.position.log;
        let entry = |&number: &usize| say::events::event(&log.setup, log.event(number));
        let entries = why.events().iter().map(entry).collect();
        Self {
            why: WhyJson::of(why),
            claim: say::reasons::claim(&log.setup, why),
            entries,
            summary,
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PageAdvice {
    #[serde(flatten)]
    advice: AdviceJson,
    /// The open cards that are likeliest to be in the envelope.
    leading: Vec<PageMeter>,
    /// The best ways to play the turn, with their chances of winning if there are rivals.
    choices: Vec<PageMeter>,
    /// The envelopes that seem likeliest.
    shortlist: Vec<PageMeter>,
    /// What that list leaves out.
    cut: Option<String>,
    /// What to keep in mind about the move.
    reminders: Vec<String>,
    /// On a board whose ways are known.
    turn: Option<PageTurn>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PageTurn {
    /// What the dice can add up to.
    throws: Vec<usize>,
    /// Before the roll: the rooms that it can get to, best first.
    chances: Vec<PageMeter>,
    board: Option<PageBoard>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct PageMeter {
    pub label: String,
    pub p: f64,
    pub chance: String,
}

impl PageMeter {
    fn new(label: &str, p: f64) -> Self {
        Self { label: label.to_owned(), p, chance: say::words::open_percent(p) }
    }
}

impl PageAdvice {
    pub fn of(advice: &Advice) -> Self {
        let position = &advice.position;
        let setup = position.setup();
        let card = |(card, p): (Card, f64)| PageMeter::new(setup.deck().key_of(card), p);
        let leading = |category: &Category| {
            let cards = advice.likeliest_of(category.cards);
            let shown = if cards.len() == 1 { 0 } else { LEADING_CARDS };
            cards.into_iter().take(shown).map(card)
        };
        let choice = |plan: &TurnPlan| PageMeter {
            label: say::recommendation::plan(advice, plan),
            p: plan.wins.unwrap_or_default(),
            chance: plan.wins.map(say::words::open_percent).unwrap_or_default(),
        };
        let candidate = |it: &Candidate| PageMeter::new(&setup.deck().commas(it.cards), it.likely);
        let plans = advice.recommendation.iter().flat_map(|it| it.plans());
        let reminders =
            advice.route.as_ref().map(|it| say::route::reminders(setup, it, Audience::Page));
        Self {
            advice: AdviceJson::of(advice, Audience::Page),
            leading: setup.deck().categories.iter().flat_map(leading).collect(),
            choices: plans.take(CHOICES_SHOWN).map(choice).collect(),
            reminders: reminders.unwrap_or_default(),
            turn: PageTurn::of(&position.log, advice),
            shortlist: advice.shortlist.candidates.iter().map(candidate).collect(),
            cut: say::advice::shortlist_cut(&advice.shortlist),
        }
    }
}

impl PageTurn {
    fn of(log: &Log, advice: &Advice) -> Option<Self> {
        let rules = log.setup.rules();
        let board = rules.charted().filter(|_| !rules.solo)?;
        let itinerary = advice.route.as_ref().and_then(Route::itinerary);
        let meter = |&(stop, p): &(usize, f64)| PageMeter {
            label: board.name(stop),
            p,
            chance: say::route::chance(p),
        };
        Some(Self {
            throws: Dice::new(rules.dice()).throws().map(|(total, _)| total).collect(),
            chances: itinerary.iter().flat_map(|itinerary| &itinerary.chances).map(meter).collect(),
            board: PageBoard::of(log),
        })
    }
}

/// Each card's odds of being in the envelope after so many events.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PagePoint {
    at: usize,
    odds: Vec<f64>,
}

impl PagePoint {
    pub fn of(OddsPoint { at, odds }: OddsPoint) -> Self {
        Self { at, odds }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PageRefusal {
    /// As the command line puts it.
    error: String,
    kind: ErrorKind,
    /// As a sentence for the page.
    message: String,
}

impl PageRefusal {
    pub fn of(error: &InputError, audience: Audience) -> Self {
        Self {
            error: error.to_string(),
            kind: error.kind(),
            message: say::errors::complaint(error, audience),
        }
    }
}
