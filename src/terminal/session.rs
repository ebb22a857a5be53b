//! A session's view: what the last command did, and the answers to questions.

use super::wrap::{INDENT, hanging, paragraph};
use super::{advice, audit, board, position, reasons, story};
use crate::advice::{Reach, SeenCards, Timing};
use crate::error::InputError;
use crate::game::{CardSet, Holder, Switch};
use crate::input::shortened;
use crate::notation::Question;
use crate::replay::{Position, Verdict};
use crate::session::{CommandEffect, Draft, LogDifference, Outlook, Snapshot, View};
use crate::text::{Audience, say};

const LONGEST_PROMPT_NAME: usize = 20;

/// The next event's number, and whose turn it is.
pub fn prompt(view: &View) -> String {
    let number = view.now.log.event_count() + 1;
    match view.status.turn() {
        _ if view.now.state().is_err() => msg!("session-repair-prompt"),
        Some(player) => {
            format!("{number} {}", shortened(view.setup().label(player), LONGEST_PROMPT_NAME))
        }
        None => format!("{number} {}", label!("session-over-prompt")),
    }
}

pub fn greeting(view: &View, file: &str) -> String {
    paragraph(&say::events::table(view.setup()))
        + &paragraph(&say::session::greeting(file, view.now.log.event_count()))
        + &outlook(view)
}

/// What the last command did.
pub fn effect(view: &View) -> String {
    let setup = view.setup();
    let told = match &view.effect {
        CommandEffect::Nothing => outlook(view),
        CommandEffect::Changed(before) => change(view, before) + &warning(view) + &outlook(view),
        CommandEffect::Held { is_repair } => held(view, *is_repair),
        CommandEffect::Begun => match view.draft {
            Some(Draft { by, cards: Some(cards), .. }) => begun(view, by, cards),
            _ => String::new(),
        },
        CommandEffect::Skipped(player) => {
            paragraph(&say::session::skipped(setup, *player)) + &outlook(view)
        }
        CommandEffect::DraftCancelled => paragraph(label!("session-log-is-as-it-was")),
        CommandEffect::Supposed(after) => supposed(view, after),
    };
    dropped(view, view.dropped) + &told
}

pub fn dropped(view: &View, cards: Option<CardSet>) -> String {
    cards.map(|cards| paragraph(&say::session::dropped(view.setup(), cards))).unwrap_or_default()
}

fn change(view: &View, before: &Snapshot) -> String {
    let log = &view.now.log;
    let told = |difference: LogDifference| match difference {
        LogDifference::EventNew(number) => story::event(log, number),
        _ => paragraph(&say::session::difference(&before.log, log, difference)),
    };
    let mut text: String = LogDifference::between(&before.log, log).into_iter().map(told).collect();
    if text.is_empty() {
        text = paragraph(&say::session::event_count(log));
    }
    if let (Some(known), Ok(now)) = (before.last_possible(), view.now.state()) {
        text += &story::news(&known, now);
    }
    if view.has_earned_a_look() {
        text += &hanging(INDENT, label!("session-take-a-look"));
    }
    if view.has_unnamed_show() {
        text += &hanging(INDENT, label!("session-name-the-shown-card"));
    }
    text
}

fn warning(view: &View) -> String {
    match view.new_alarm() {
        Some(slip) => {
            audit::alarm(view.setup(), Some(slip)) + &paragraph(label!("audit-how-to-answer"))
        }
        None => String::new(),
    }
}

fn conflict(snapshot: &Snapshot) -> String {
    snapshot.conflict().map(|(_, found)| reasons::contradiction(found)).unwrap_or_default()
}

fn held(view: &View, is_repair: bool) -> String {
    let repair =
        if is_repair { paragraph(label!("session-repair-is-held")) } else { String::new() };
    let found = view.under_repair().conflict().ok().map(|(_, found)| found);
    let refusal = found.map(|it| reasons::contradiction_after(label!("session-not-recorded"), it));
    let refusal = refusal.unwrap_or_default();
    repair + &refusal + &paragraph(label!("session-how-to-keep"))
}

fn begun(view: &View, by: Holder, cards: CardSet) -> String {
    let setup = view.setup();
    let mut text = paragraph(&say::session::suggests(setup, by, cards));
    if let (Ok(showing), Some(me)) = (view.showing(by, cards), setup.me()) {
        text += &paragraph(&say::advice::showing(setup, showing));
        text += &paragraph(&say::advice::seen(setup, &SeenCards::by(&view.now.log, me, by)));
    }
    text + &paragraph(label!("session-add-the-answer"))
}

fn supposed(view: &View, after: &Snapshot) -> String {
    let mut text =
        paragraph(label!("session-what-if")) + &story::event(&after.log, after.log.event_count());
    match (view.now.state(), after.state()) {
        (Ok(before), Ok(after)) => {
            text += &(story::news(before, after) + &position::envelopes(after));
            text.extend(
                after
                    .solution()
                    .map(|cards| paragraph(&say::session::would_prove(view.setup(), cards))),
            );
        }
        (_, Err(found)) | (Err(found), _) => {
            text += &paragraph(&say::session::cannot_happen(found))
        }
    }
    text
}

/// What follows a change: the advice, or what is still to be repaired.
fn outlook(view: &View) -> String {
    let (Ok(position), Ok(outlook)) = (view.known(), view.outlook()) else {
        return conflict(&view.now) + &paragraph(label!("session-how-to-repair"));
    };
    match outlook {
        Outlook::Nothing => String::new(),
        Outlook::Verdict => verdict(&position) + &caution(view, &position),
        Outlook::Advice(given)
            if given.timing == Timing::Ending && given.accusation().is_none() =>
        {
            advice::answer(&given)
        }
        Outlook::Advice(given) => advice::short(&given, Audience::Prompt),
    }
}

fn verdict(position: &Position) -> String {
    match position.verdict() {
        Verdict::Over(_) => paragraph(&format!(
            "{} {}",
            say::position::verdict(position),
            label!("session-see-review")
        )),
        _ => position::verdict(position),
    }
}

/// What a proof rests on.
fn caution(view: &View, position: &Position) -> String {
    let Verdict::Proven(_) = position.verdict() else { return String::new() };
    let found = view.now.audit();
    let mut text = audit::rests_on(view.setup(), found);
    if found.is_some_and(|found| found.hinge().is_some()) {
        text += &paragraph(label!("audit-how-to-answer"));
    }
    text
}

fn full_audit(view: &View) -> Result<String, InputError> {
    let (found, envelopes) = view.audited()?;
    let how = if found.listed().is_empty() { "" } else { label!("audit-how-to-answer-any") };
    Ok(audit::full(view.setup(), found, envelopes) + &paragraph(how))
}

pub fn answer(view: &View, question: Question) -> Result<String, InputError> {
    let log = &view.now.log;
    let setup = &log.setup;
    Ok(match question {
        Question::Help => msg!("session-help"),
        Question::History => paragraph(&say::events::table(setup)) + &story::history(log),
        Question::Grid => position::full(&view.known()?) + &caution(view, &view.known()?),
        Question::Audit => match view.under_repair().conflict() {
            Ok((_, found)) => reasons::slips(found, usize::MAX),
            Err(_) => full_audit(view)?,
        },
        Question::Odds => {
            let known = view.known()?;
            let given = view.advice(Reach::Anywhere).ok();
            let likely = given.and_then(|it| advice::shortlist(&it)).map(|list| list + "\n");
            likely.unwrap_or_else(|| position::envelopes(&known))
                + &position::verdict(&known)
                + &caution(view, &known)
        }
        Question::Accuse => match view.advice(Reach::NOW)? {
            given if given.best().is_some() && given.accusation().is_none() => {
                paragraph(label!("advice-not-yet")) + &advice::short(&given, Audience::Prompt)
            }
            given => advice::short(&given, Audience::Prompt),
        },
        Question::Seen => {
            view.seen()?.iter().map(|seen| paragraph(&say::advice::seen(setup, seen))).collect()
        }
        Question::Advice(reach) => advice::short(&view.advice(reach)?, Audience::Prompt),
        Question::Details(reach) => advice::detailed(&view.advice(reach)?, Audience::Prompt),
        Question::Map => board::of_log(log)?,
        Question::House => {
            let line = |switch: Switch| hanging("  ", &say::rules::switch(setup.rules(), switch));
            Switch::ALL.map(line).concat() + &paragraph(label!("rules-how-to-change"))
        }
        Question::Why(card, holder) => {
            let known = view.known()?;
            reasons::why(&known.explain(card, holder)?)
        }
    })
}
