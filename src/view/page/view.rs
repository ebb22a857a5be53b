//! A session's view, at one moment of the game.

use serde::Serialize;

use super::audit::PageCaution;
use super::form::{PageForm, PageStep};
use super::grid::{PageCategory, PageEnvelope, PageHolder};
use crate::audit::Slip;
use crate::deduce::Finding;
use crate::game::file::LogFile;
use crate::game::{CardSet, Cells, Event, Fact};
use crate::replay::{Contradiction, Position, Verdict};
use crate::review::inked;
use crate::session::{CommandEffect, Moment, View};
use crate::text::{Audience, say};
use crate::view::reasons::SlipJson;
use crate::view::{ContradictionJson, StatusJson};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PageView {
    pub log: LogFile,
    /// The rule tables to send along with it, if they are not the built-in ones.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional, type = "object"))]
    tables: Option<serde_json::Value>,
    /// The log as a file to export.
    file: String,
    /// Each event as a sentence.
    entries: Vec<String>,
    /// What the command changed, if there was one.
    pub changed: Option<String>,
    status: StatusJson,
    /// Who suggests unless the user says otherwise, even after the game's end.
    next: String,
    /// The same, if turns were skipped to get there. The next request hands it back.
    pub turn: Option<String>,
    step: PageStep,
    form: PageForm,
    conflict: Option<PageConflict>,
    /// The rest is as it stood after so many events.
    at: usize,
    my_cards: Vec<String>,
    /// The players, then the envelope, then any piles.
    holders: Vec<PageHolder>,
    categories: Vec<PageCategory>,
    deals: String,
    /// The odds were estimated in haste, and a request without haste would count them.
    is_rough: bool,
    caveats: Vec<String>,
    /// What the latest event proves, beyond what it says itself.
    news: Vec<String>,
    /// What the rivals have seen of my hand.
    seen: Vec<String>,
    envelopes: Vec<PageEnvelope>,
    /// The envelope is proven.
    solved: bool,
    over: bool,
    verdict: String,
    banner: PageBanner,
    /// What the proof rests on, while the whole game is in view.
    caution: Option<PageCaution>,
    /// Why there is no advice to ask for, if there is none.
    no_advice: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PageBanner {
    kind: BannerKind,
    headline: &'static str,
    detail: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum BannerKind {
    Open,
    Proven,
    Out,
    Over,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PageConflict {
    #[serde(flatten)]
    contradiction: ContradictionJson<PageSlip>,
    text: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PageSlip {
    #[serde(flatten)]
    slip: SlipJson,
    chance: String,
    /// It explains the conflict only together with a second slip.
    #[serde(rename = "needsAnother")]
    needs_another: bool,
    /// The labels of the ways to mend it.
    choices: Vec<String>,
}

impl PageView {
    pub fn of(view: &View, moment: &Moment) -> Self {
        let log = &view.now.log;
        let setup = &log.setup;
        let deck = setup.deck();
        let position = &moment.position;
        let my_cards = setup.me().map(|me| position.checklist.held(me)).unwrap_or_default();
        let mut told = Cells::default();
        inked(&position.log).iter().for_each(|mark| told[mark.holder] |= mark.card.alone());
        let seen = view.seen().unwrap_or_default().into_iter().filter(|seen| !seen.is_empty());
        Self {
            log: log.to_file(),
            tables: setup.rules().tables().file().cloned(),
            file: log.to_json(),
            entries: log.events().map(|event| say::events::event(setup, event)).collect(),
            changed: changed(view),
            status: StatusJson::of(setup, view.status),
            next: setup.key_of(view.status.next_to_suggest()).to_owned(),
            turn: view.draft.map(|draft| setup.key_of(draft.by).to_owned()),
            step: PageStep::of(setup, view.next_step()),
            form: PageForm::of(view),
            conflict: view.now.state().err().map(PageConflict::of),
            at: position.event_count(),
            my_cards: deck.keys_of(my_cards),
            holders: setup
                .holders()
                .iter()
                .map(|holder| PageHolder::of(position, holder))
                .collect(),
            categories: deck
                .categories
                .iter()
                .map(|category| PageCategory::of(moment, category, &told))
                .collect(),
            deals: say::position::deals(position),
            is_rough: setup.supervisor().is_hasty && !deck.is_huge() && !position.is_exact(),
            caveats: say::position::caveats(position),
            seen: seen.map(|seen| say::advice::seen(setup, &seen)).collect(),
            news: unsaid_news(moment)
                .into_iter()
                .map(|finding| say::position::finding(setup, finding))
                .collect(),
            envelopes: PageEnvelope::all(position),
            solved: position.solution().is_some(),
            over: position.status.ending().is_some(),
            verdict: say::position::verdict(position),
            banner: PageBanner::of(position),
            caution: (matches!(position.verdict(), Verdict::Proven(_))
                && position.event_count() == log.event_count())
            .then(|| PageCaution::of_proof(view))
            .flatten(),
            no_advice: no_advice(view, position),
        }
    }
}

fn unsaid_news(moment: &Moment) -> Vec<Finding> {
    let log = &moment.position.log;
    let Some(last) = log.events().next_back() else { return Vec::new() };
    let mut said = Cells::default();
    for fact in log.setup.facts_of(last) {
        match fact {
            Fact::Has(holder, card) => said[holder] |= card.alone(),
            Fact::Lacks(holder, cards) => said[holder] |= cards,
            _ => {}
        }
    }
    let unsaid = |holder, cards: CardSet| Some(cards - said[holder]).filter(|it| !it.is_empty());
    let beyond = |finding: Finding| match finding {
        Finding::Has(holder, cards) => unsaid(holder, cards).map(|it| Finding::Has(holder, it)),
        Finding::Lacks(holder, cards) => unsaid(holder, cards).map(|it| Finding::Lacks(holder, it)),
        Finding::NothingElse(_) => Some(finding).filter(|_| !matches!(last, Event::Hand { .. })),
    };
    moment.news().into_iter().filter_map(beyond).collect()
}

fn changed(view: &View) -> Option<String> {
    match &view.effect {
        CommandEffect::Changed(before) => Some(say::page::change(&before.log, &view.now.log)),
        CommandEffect::Skipped(player) => Some(say::session::skipped(view.setup(), *player)),
        _ => None,
    }
}

fn no_advice(view: &View, position: &Position) -> Option<String> {
    match view.setup().viewer().and(view.now.possible()) {
        Err(error) => Some(say::errors::complaint(&error, Audience::Page)),
        Ok(_) => matches!(position.verdict(), Verdict::Over(_) | Verdict::Out)
            .then(|| say::position::verdict(position)),
    }
}

impl PageBanner {
    fn of(position: &Position) -> Self {
        let verdict = position.verdict();
        let kind = match verdict {
            Verdict::Open => BannerKind::Open,
            Verdict::Proven(_) => BannerKind::Proven,
            Verdict::Out => BannerKind::Out,
            Verdict::Over(_) => BannerKind::Over,
        };
        Self {
            kind,
            headline: say::position::headline(verdict),
            detail: say::position::detail(position),
        }
    }
}

impl PageConflict {
    fn of(found: &Contradiction) -> Self {
        let with_choices = |slip: &Slip, json: SlipJson| PageSlip {
            slip: json,
            needs_another: slip.needs_another,
            chance: say::audit::percent(slip.chance),
            choices: slip
                .choices
                .iter()
                .map(|it| say::audit::mend(&found.log.setup, slip.mistake, it.truth))
                .collect(),
        };
        Self {
            contradiction: ContradictionJson::of(found, with_choices),
            text: say::reasons::contradiction(found),
        }
    }
}
