//! What `advise` prints.

use indexmap::IndexMap;
use serde::Serialize;

use super::route::{GoJson, RouteJson};
use super::{StatusJson, to_string};
use crate::advice::{Advice, Decision, Recommendation, Rival, Show};
use crate::audit::Audit;
use crate::game::{CardSet, Setup};
use crate::replay::Position;
use crate::text::{Audience, say};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AdviceJson {
    suggestions: Vec<SuggestionJson>,
    /// The rooms that this turn can end in; null on a board where the player's place is not known.
    reach: Option<Vec<String>>,
    /// Null before a roll that is advised, and without a route.
    go: Option<GoJson>,
    route: Option<RouteJson>,
    accuse: Option<AccuseJson>,
    /// The guess to make if this turn has no suggestion.
    accuse_instead: Option<AccuseJson>,
    /// Best first by the reading; empty while none stands out.
    envelopes: Vec<AccuseJson>,
    verdict: String,
    /// For a proof: the chance that a slip has spoilt it, and what it rests on.
    risk: Option<f64>,
    rests_on: Option<String>,
    /// The suggestion to test it with before accusing.
    confirm: Option<ConfirmJson>,
    likely: IndexMap<String, f64>,
    rivals: Vec<RivalJson>,
    threat: f64,
    status: StatusJson,
    /// If a suggestion to answer was given; null if no card is known to be held.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub show: Option<Option<ShowJson>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct SuggestionJson {
    cards: Vec<String>,
    reason: String,
    bits: f64,
    unrefuted: f64,
    proves: f64,
    /// The likely chance of winning the game after it; null without rivals.
    wins: Option<f64>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct AccuseJson {
    cards: Vec<String>,
    p: f64,
    likely: f64,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ConfirmJson {
    cards: Vec<String>,
    text: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct RivalJson {
    player: String,
    envelopes: f64,
    wins_next_turn: f64,
    habits: Vec<&'static str>,
    text: String,
}

impl AdviceJson {
    pub fn of(position: &Position, advice: &Advice, audience: Audience) -> Self {
        let setup = position.setup();
        let deck = setup.deck();
        let suggestion = |advised: &Recommendation| SuggestionJson {
            cards: deck.keys_of(advised.proposal.cards),
            reason: say::advice::reason(setup, advised),
            bits: advised.proposal.bits,
            unrefuted: advised.proposal.unrefuted,
            proves: advised.proposal.proves,
            wins: advised.proposal.wins,
        };
        let rival = |rival: &Rival| RivalJson {
            player: setup.key_of(rival.player).to_owned(),
            envelopes: rival.envelopes,
            wins_next_turn: rival.hazard,
            habits: rival.habits.iter().copied().map(say::advice::habit).collect(),
            text: say::advice::rival(setup, rival),
        };
        let envelope = |cards: CardSet, p: f64, likely: f64| AccuseJson {
            cards: deck.keys_of(cards),
            p,
            likely,
        };
        let (accuse, accuse_instead) = match advice.decision {
            Decision::Accuse { accusation, exact } => {
                (Some(envelope(accusation.cards, exact, accusation.likely)), None)
            }
            Decision::Unless { accusation, exact } => {
                (None, Some(envelope(accusation.cards, exact, accusation.likely)))
            }
            Decision::Barred | Decision::Wait(_) | Decision::LookFirst(_) => (None, None),
        };
        Self {
            suggestions: advice.suggestions.iter().map(suggestion).collect(),
            reach: advice.reach.map(|rooms| deck.keys_of(rooms)),
            go: advice.route.as_ref().and_then(GoJson::of),
            route: advice.route.as_ref().map(|route| RouteJson::of(setup, route, audience)),
            accuse,
            accuse_instead,
            envelopes: advice
                .shortlist
                .candidates
                .iter()
                .map(|one| envelope(one.cards, one.exact, one.likely))
                .collect(),
            risk: advice.audit.as_ref().and_then(Audit::risk),
            rests_on: advice.audit.as_ref().and_then(|audit| say::audit::rests_on(setup, audit)),
            confirm: say::audit::course(setup, advice.course)
                .zip(position.solution())
                .map(|(text, cards)| ConfirmJson { cards: deck.keys_of(cards), text }),
            verdict: say::advice::decision(position, advice.decision),
            likely: advice
                .likely
                .iter()
                .map(|&(card, p)| (deck.key_of(card).to_owned(), p))
                .collect(),
            rivals: advice.rivals.iter().map(rival).collect(),
            threat: advice.threat,
            status: StatusJson::of(setup, position.status),
            show: None,
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ShowJson {
    card: String,
    reason: String,
}

impl ShowJson {
    pub fn of(setup: &Setup, show: Show) -> Self {
        Self {
            card: setup.deck().key_of(show.card).to_owned(),
            reason: say::advice::why_show(setup, show),
        }
    }
}

impl Advice {
    /// What `clue advise --json` prints.
    pub fn to_json(&self) -> String {
        let position = &self.position;
        let mut advice = AdviceJson::of(position, self, Audience::File);
        advice.show =
            self.showing.map(|showing| Some(ShowJson::of(position.setup(), showing.show()?)));
        to_string(&advice)
    }
}
