//! The answers of the page's other routes.

use serde::Serialize;

use super::board::PageBoard;
use crate::advice::{Advice, Candidate, Rival, Route, SeenCards};
use crate::error::{ErrorKind, InputError};
use crate::game::file::LogFile;
use crate::game::{Card, Category, Deck, Dice, Habit, Log, MAX_PLAYERS, Rules};
use crate::input::MAX_FILE_BYTES;
use crate::puzzle::Grade;
use crate::replay::Why;
use crate::session::OddsPoint;
use crate::text::{Audience, say};
use crate::view::{AdviceJson, EditionJson, WhyJson};

/// Of each category.
const LEADING_CARDS: usize = 2;

/// What a new game can be made from.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PageStart {
    editions: Vec<EditionJson>,
    rules: Vec<PageOption>,
    /// The rule set of a user's own deck.
    usual_rules: &'static str,
    habits: Vec<Habit>,
    /// The bots to play against, easiest first.
    opponents: Vec<PageOption>,
    /// Of puzzles, from grade 1.
    grades: Vec<PageOption>,
    most_players: usize,
    most_bytes: usize,
    sample: LogFile,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PageOption {
    name: &'static str,
    title: &'static str,
}

impl PageStart {
    pub fn of(sample: &Log) -> Self {
        let rules =
            |rules: Rules| PageOption { name: rules.name(), title: say::page::rules(rules).0 };
        let grade = |grade: Grade| PageOption {
            name: say::puzzle::grade(grade),
            title: say::puzzle::about(grade),
        };
        Self {
            editions: Deck::all_built_in().filter_map(|deck| EditionJson::of(&deck)).collect(),
            rules: Rules::ALL.map(rules).into(),
            usual_rules: Rules::default().name(),
            habits: Habit::ALL.into(),
            opponents: say::play_page::OPPONENTS
                .map(|name| PageOption { name, title: name })
                .into(),
            grades: Grade::all().map(grade).collect(),
            most_players: MAX_PLAYERS,
            most_bytes: MAX_FILE_BYTES,
            sample: sample.to_file(),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PageWhy {
    #[serde(flatten)]
    why: WhyJson,
    /// That it is proven, or how likely it is.
    summary: String,
}

impl PageWhy {
    pub fn of(why: &Why) -> Self {
        let guess = say::audit::rests_on_a_guess(why);
        let summary = guess.unwrap_or_else(|| say::page::certainty(&why.position, why));
        Self { why: WhyJson::of(why), summary }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PageAdvice {
    #[serde(flatten)]
    advice: AdviceJson,
    /// The open cards that are likeliest to be in the envelope.
    leading: Vec<PageMeter>,
    /// For each rival, the chance that they win next turn; null while there is nothing to say.
    threats: Vec<Option<PageMeter>>,
    /// The envelopes that lead by the reading, with both chances.
    shortlist: Vec<PageMeter>,
    /// What that list leaves out.
    cut: Option<String>,
    /// What they have seen of my hand.
    seen: Vec<String>,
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
    pub fn of(advice: &Advice, seen: &[SeenCards]) -> Self {
        let position = &advice.position;
        let setup = position.setup();
        let card = |(card, p): (Card, f64)| PageMeter::new(setup.deck().key_of(card), p);
        let leading = |category: &Category| {
            let cards = advice.likeliest_of(category.cards);
            let shown = if cards.len() == 1 { 0 } else { LEADING_CARDS };
            cards.into_iter().take(shown).map(card)
        };
        let threat = |rival: &Rival| {
            rival.stands_out().then(|| PageMeter::new(setup.key_of(rival.player), rival.hazard))
        };
        let candidate = |one: &Candidate| PageMeter {
            label: setup.deck().keys_of(one.cards).join(", "),
            p: one.likely,
            chance: say::position::chance(position, one.exact),
        };
        let seen = seen.iter().filter(|seen| !seen.is_empty());
        Self {
            advice: AdviceJson::of(advice, Audience::Page),
            leading: setup.deck().categories.iter().flat_map(leading).collect(),
            threats: advice.rivals.iter().map(threat).collect(),
            seen: seen.map(|seen| say::advice::seen(setup, seen)).collect(),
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
