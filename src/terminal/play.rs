//! The screens of a game that is played: its story, menus and hints.

use unicode_width::UnicodeWidthStr;

use super::style::{BOLD, LIKELY, PROVEN, heading, paint};
use super::wrap::{COLUMNS, hanging, paragraph};
use super::{advice, position};
use crate::error::InputError;
use crate::game::{Ending, Holder, RuleSet, Setup};
use crate::host::{Announcement, Host, Waiting};
use crate::notation::menu::Menu;
use crate::play::{Hint, Nudge, par};
use crate::session::View;
use crate::text::say::play as words;
use crate::text::{ArgumentStep, Audience, say};

pub fn welcome(rules: &RuleSet) -> String {
    let warning =
        (!rules.is_answered_as_usual()).then(|| paragraph(label!("advice-unusual-answers")));
    heading(&words::title(rules)) + &paragraph(&words::aim(rules)) + &warning.unwrap_or_default()
}

pub fn opening(host: &Host, me: Holder) -> String {
    let company = paragraph(&words::company(host.setup(), me, host.deal()[me]));
    let first = words::who_starts(host, me).map(|text| paragraph(&text)).unwrap_or_default();
    format!("\n{company}{first}{}\n", paragraph(&words::game_number(host.seed())))
}

pub fn your_turn(host: &Host, me: Holder) -> String {
    format!("\n{}", heading(&words::your_turn(host, me)))
}

/// What is left to walk.
pub fn throw(host: &Host) -> String {
    paragraph(&words::pick_a_room(host.thrown()))
}

pub fn menu<T>(menu: &Menu<T>) -> String {
    let mut text = String::new();
    let mut column = 0;
    for item in &menu.items {
        let Some(remark) = &item.remark else { continue };
        let entry = format!("  {} {}", item.number, words::remarked(&item.name, remark));
        if column > 0 && column + entry.width() >= COLUMNS {
            text.push('\n');
            column = 0;
        }
        column += entry.width();
        text += &entry;
    }
    text + "\n"
}

pub fn news(host: &Host, me: Holder, news: &Announcement) -> String {
    let line = |step: &ArgumentStep| hanging(&"  ".repeat(step.depth), &step.text);
    let told: String = words::story(host, me, news).iter().map(line).collect();
    match *news {
        Announcement::Threw(player, _) if player != me => String::new(),
        Announcement::Walked(player, _) if player == me && host.waiting() == Waiting::Turn(me) => {
            told + &paragraph(&words::what_next(host))
        }
        _ => told,
    }
}

pub fn ending(host: &Host, me: Holder, ending: Ending) -> String {
    let setup = host.setup();
    let style = if ending.winner() == Some(me) { PROVEN } else { BOLD };
    let crime = words::crime(setup.deck(), host.deal()[setup.envelope()], host.character(me));
    let mut text = format!("\n{}\n", paint(style, words::ending(setup, me, ending)));
    text += &paragraph(&crime);
    text.extend(say::reasons::hands(setup, host.deal()).map(|hand| hanging("  ", &hand)));
    text.extend(par(host).map(|par| paragraph(&words::score(host.turns(), par))));
    text
}

pub fn notice(view: &View, notice: Nudge) -> Result<String, InputError> {
    Ok(match notice {
        Nudge::Proven => position::verdict(&view.known()?),
        Nudge::TimeToGuess => paint(LIKELY, paragraph(label!("play-time-to-guess"))),
    })
}

pub fn hint(setup: &Setup, hint: &Hint, has_details: bool) -> String {
    match hint {
        Hint::Show(showing) => paragraph(&say::advice::showing(setup, *showing)),
        Hint::Turn(given) if has_details => advice::detailed(given, Audience::File),
        Hint::Turn(given) => advice::short(given, Audience::File),
    }
}
