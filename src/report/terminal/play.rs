//! The screens of a game that is played: its story, menus and hints.

use unicode_width::UnicodeWidthStr;

use super::style::{BOLD, LIKELY, PROVEN, heading, paint};
use super::wrap::{COLUMNS, hanging, paragraph};
use super::{advice, position};
use crate::error::InputError;
use crate::game::{Ending, Event, Holder, RuleSet, Setup, Suggestion};
use crate::notation::menu::Menu;
use crate::play::{Engine, Hint, News, Notice, Prospects};
use crate::report::say::{self, play as words};
use crate::session::View;

pub fn welcome(rules: &RuleSet) -> String {
    heading(&words::title(rules)) + &paragraph(&words::aim(rules))
}

pub fn opening(engine: &Engine, me: Holder) -> String {
    let company = paragraph(&words::company(engine.setup(), me, engine.deal()[me]));
    format!("\n{company}{}\n", paragraph(&words::game_number(engine.seed())))
}

pub fn your_turn(engine: &Engine, me: Holder) -> String {
    format!("\n{}", heading(&words::your_turn(engine, me)))
}

/// What is left to walk.
pub fn throw(engine: &Engine) -> String {
    paragraph(&words::pick_a_room(engine.thrown()))
}

pub fn menu<T>(menu: &Menu<T>) -> String {
    let mut text = String::new();
    let mut column = 0;
    for item in &menu.items {
        let Some(remark) = &item.remark else { continue };
        let entry = format!("  {} {}{}", item.number, item.name, words::remark(remark));
        if column > 0 && column + entry.width() >= COLUMNS {
            text.push('\n');
            column = 0;
        }
        column += entry.width();
        text += &entry;
    }
    text + "\n"
}

pub fn news(engine: &Engine, me: Holder, news: &News) -> String {
    let told = match *news {
        News::Event(index) => engine.seen(index, me).map(|seen| event(engine, me, &seen)),
        _ => words::movement(engine, me, news).map(|line| paragraph(&line)),
    };
    told.unwrap_or_default()
}

fn event(engine: &Engine, me: Holder, event: &Event) -> String {
    let setup = engine.setup();
    let edition = setup.edition();
    match *event {
        Event::Suggest(ref suggestion) if suggestion.by == me => answers(setup, suggestion),
        Event::Accuse { by, cards, right: Some(right), .. } if by == me => {
            let line = |card| hanging("  ", &words::feedback(edition, card, right.contains(card)));
            cards.iter().map(line).collect()
        }
        Event::Accuse { by, correct: false, .. } if by == me && engine.status().is_out(me) => {
            paragraph(words::YOU_ARE_OUT)
        }
        // The walk itself is told.
        Event::Move { .. } => String::new(),
        Event::Reveal { card, .. } => paragraph(&words::look(edition, card)),
        _ => paragraph(&say::events::event(setup, event)),
    }
}

fn answers(setup: &Setup, suggestion: &Suggestion) -> String {
    let mut text = paragraph(&words::you_suggest(setup.edition(), suggestion.cards));
    for response in suggestion.responses(setup) {
        text += &hanging("  ", &words::answer(setup, response));
    }
    if suggestion.showers().next().is_none() {
        text += &paragraph(words::NO_MATCH);
    }
    text
}

pub fn ending(engine: &Engine, me: Holder, ending: Ending) -> String {
    let setup = engine.setup();
    let style = if ending.winner() == Some(me) { PROVEN } else { BOLD };
    let crime =
        words::crime(setup.edition(), engine.deal()[setup.envelope()], engine.character(me));
    format!("\n{}\n{}", paint(style, words::ending(setup, me, ending)), paragraph(&crime))
}

pub fn notice(view: &View, notice: Notice) -> Result<String, InputError> {
    Ok(match notice {
        Notice::Proven => position::verdict(&view.known()?),
        Notice::TimeToGuess => paint(LIKELY, paragraph(words::TIME_TO_GUESS)),
    })
}

pub fn hint(engine: &Engine, view: &View, hint: &Hint) -> Result<String, InputError> {
    match hint {
        Hint::Show(showing) => Ok(paragraph(&say::advice::showing(view.setup(), *showing))),
        Hint::Turn { next, prospects: ahead } => {
            let next = next.as_ref().map(|next| paragraph(&words::next_move(engine, next)));
            Ok(next.unwrap_or_default() + &prospects(view, ahead)?)
        }
    }
}

fn prospects(view: &View, prospects: &Prospects) -> Result<String, InputError> {
    let known = view.known()?;
    Ok(match prospects {
        Prospects::Proven => position::verdict(&known),
        Prospects::MoreToLearn(best) => paragraph(&words::more_to_learn(&known, *best)),
        Prospects::TimeToGuess(best, wins) => {
            let tries_left = view.status.tries_left(view.setup().viewer()?);
            paragraph(&words::time_to_guess(&known, *best, tries_left, *wins))
        }
        Prospects::AmongRivals(given) => {
            let closest = given
                .rivals
                .iter()
                .filter(|rival| rival.stands_out())
                .max_by(|a, b| a.hazard.total_cmp(&b.hazard));
            let rival = closest.map(|rival| {
                hanging(words::CLOSEST_RIVAL, &say::advice::rival(view.setup(), rival))
            });
            advice::decision(&known, given) + &rival.unwrap_or_default()
        }
    })
}
