//! What `advise` prints.

use indexmap::IndexMap;
use serde::Serialize;

use super::route::{GoJson, RouteJson};
use super::{StatusJson, to_string};
use crate::advice::{
    Accusation, Advice, Hunch, Proposal, Reason, Rival, Show, Timing, TurnAction, TurnPlan,
    WhyLikely,
};
use crate::audit::Audit;
use crate::game::{CardSet, Setup};
use crate::text::{Audience, say};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AdviceJson {
    /// Null if the player is out, or the game is over.
    recommendation: Option<RecommendationJson>,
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
struct RecommendationJson {
    #[serde(flatten)]
    best: PlanJson,
    title: &'static str,
    reason: Option<String>,
    /// Whether it is for a turn that has not begun.
    later: bool,
    others: Vec<PlanJson>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PlanJson {
    action: ActionJson,
    cards: Vec<String>,
    text: String,
    wins: Option<f64>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum ActionJson {
    Suggest,
    Accuse,
    Check,
    Move,
    End,
}

impl RecommendationJson {
    const OTHERS_GIVEN: usize = 4;

    fn of(advice: &Advice) -> Option<Self> {
        let recommendation = advice.recommendation.as_ref()?;
        let others = recommendation.others.iter().take(Self::OTHERS_GIVEN);
        let text = say::recommendation::answer(advice);
        Some(Self {
            best: PlanJson { text, ..PlanJson::of(advice, &recommendation.best) },
            title: say::recommendation::title(advice),
            reason: say::recommendation::reason(advice),
            later: advice.timing == Timing::Later,
            others: others.map(|plan| PlanJson::of(advice, plan)).collect(),
        })
    }
}

impl PlanJson {
    fn of(advice: &Advice, plan: &TurnPlan) -> Self {
        let (action, cards) = match plan.then {
            TurnAction::Suggest(proposal) => (ActionJson::Suggest, proposal.cards),
            TurnAction::Accuse(accusation) => (ActionJson::Accuse, accusation.cards),
            TurnAction::Check(accusation) => (ActionJson::Check, accusation.cards),
            TurnAction::Look => (ActionJson::Move, CardSet::EMPTY),
            TurnAction::Nothing if plan.way.is_some() => (ActionJson::Move, CardSet::EMPTY),
            TurnAction::Nothing => (ActionJson::End, CardSet::EMPTY),
        };
        Self {
            action,
            cards: advice.position.setup().deck().keys_of(cards),
            text: say::recommendation::plan(advice, plan),
            wins: plan.wins,
        }
    }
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
    pub fn of(advice: &Advice, audience: Audience) -> Self {
        let position = &advice.position;
        let setup = position.setup();
        let deck = setup.deck();
        let suggestion = |(proposal, reason): &(Proposal, Reason)| SuggestionJson {
            cards: deck.keys_of(proposal.cards),
            reason: say::recommendation::with_chance(
                Some(say::recommendation::why_suggest(setup, proposal, *reason)),
                proposal.wins,
            ),
            bits: proposal.bits,
            unrefuted: proposal.unrefuted,
            proves: proposal.proves,
            wins: proposal.wins,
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
        let accused = |it: Accusation| envelope(it.cards, advice.exact_chance(it), it.likely);
        let confirm = |cards: CardSet| ConfirmJson {
            cards: deck.keys_of(cards),
            text: say::audit::test_by_suggesting(setup, cards),
        };
        Self {
            recommendation: RecommendationJson::of(advice),
            suggestions: advice.suggestions.iter().map(suggestion).collect(),
            reach: advice.reach.map(|rooms| deck.keys_of(rooms)),
            go: advice.route.as_ref().and_then(GoJson::of),
            route: advice.route.as_ref().map(|route| RouteJson::of(setup, route, audience)),
            accuse: advice.accusation_now().map(accused),
            accuse_instead: advice.fallback.map(accused),
            envelopes: advice
                .shortlist
                .candidates
                .iter()
                .map(|one| envelope(one.cards, one.exact, one.likely))
                .collect(),
            risk: advice.audit.as_ref().and_then(Audit::risk),
            rests_on: advice.audit.as_ref().and_then(|audit| say::audit::rests_on(setup, audit)),
            confirm: position.solution().filter(|_| advice.may_test_by_suggesting()).map(confirm),
            verdict: say::recommendation::whole(advice),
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
        let mut advice = AdviceJson::of(self, Audience::File);
        advice.show =
            self.showing.map(|showing| Some(ShowJson::of(position.setup(), showing.show()?)));
        to_string(&advice)
    }
}

#[derive(Serialize)]
struct WhyLikelyJson {
    card: String,
    exact: f64,
    likely: f64,
    events: Vec<ShiftJson>,
}

#[derive(Serialize)]
struct ShiftJson {
    event: usize,
    shift: f64,
    text: String,
}

impl WhyLikely {
    /// What `clue why --likely --json` prints.
    pub fn to_json(&self) -> String {
        let shift = |&hunch: &Hunch| ShiftJson {
            event: hunch.influence.event,
            shift: hunch.influence.shift,
            text: say::advice::shift(self, hunch),
        };
        to_string(&WhyLikelyJson {
            card: self.position.setup().deck().key_of(self.card).to_owned(),
            exact: self.exact,
            likely: self.likely,
            events: self.hunches.iter().map(shift).collect(),
        })
    }
}
