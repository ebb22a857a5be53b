//! The game's story, as the player may see it.

use clue::internal::game::{CardSet, Event, Holder, Reply, Suggestion};
use clue::internal::game::{Ending, Place};
use clue::internal::play::{Engine, News, Rulebook};
use clue::internal::report::english::words::{self, counted};
use clue::internal::report::say::{self, DeckProse, TableProse};

use clue::internal::report::terminal::style::{BOLD, PROVEN, paint};
use clue::internal::report::terminal::wrap::{hanging, paragraph};

pub fn welcome(rulebook: &Rulebook) -> String {
    let aim = match rulebook.rules.solo {
        true => format!(
            "Walk the house and make suggestions to rule cards out, then go down to the Cellar to name the crime. You have {}.",
            tries(rulebook.rules.tries)
        ),
        false => "Make suggestions to rule cards out, and accuse before the others do. A wrong accusation puts you out.".to_owned(),
    };
    format!(
        "{}\n{}\nWho will you be?\n",
        paint(BOLD, format!("Clue, under {} rules", rulebook.rules)),
        paragraph(&aim)
    )
}

pub fn tries(count: usize) -> String {
    format!("{count} {}", if count == 1 { "try" } else { "tries" })
}

pub fn opening(engine: &Engine, me: Holder) -> String {
    let setup = engine.setup();
    let others = words::list(setup.after(me).map(|other| setup.name_of(other)), "and");
    let hand = setup.edition().list(engine.deal()[me], "and");
    format!(
        "\n{}{}\n",
        paragraph(&format!(
            "You are {}. With you are {others}. Your cards: {hand}.",
            setup.name_of(me)
        )),
        paragraph(&format!(
            "This is game {} (see --seed). Type help at any prompt.",
            engine.seed()
        ))
    )
}

pub fn stop_name(engine: &Engine, stop: usize) -> String {
    engine.rulebook().board.as_ref().map(|board| board.name(stop)).unwrap_or_default()
}

/// "in the Study", "in the Hallway, 2 steps from the Study".
pub fn whereabouts(engine: &Engine, place: Place) -> String {
    match place {
        Place::At(stop) => format!("in the {}", stop_name(engine, stop)),
        Place::Hallway { to, steps_left } => format!(
            "in the Hallway, {} from the {}",
            counted(steps_left, "step"),
            stop_name(engine, to)
        ),
    }
}

pub fn news(engine: &Engine, me: Holder, news: &News) -> String {
    let subject = |player: Holder, you: &str, they: &str| match player == me {
        true => format!("You {you}"),
        false => format!("{} {they}", engine.setup().name_of(player)),
    };
    paragraph(&match *news {
        News::Said(ref text) => text.clone(),
        // A bot's throw is not worth a line; where it ends up is.
        News::Threw(player, _) if player != me => return String::new(),
        News::Threw(_, total) => format!("You roll {total}."),
        News::Walked(player, place) => {
            format!("{} now {}.", subject(player, "are", "is"), whereabouts(engine, place))
        }
        News::TookPassage(player, to) => format!(
            "{} the secret passage to the {}.",
            subject(player, "take", "takes"),
            stop_name(engine, to)
        ),
        News::Pulled(player, to) => {
            format!("{} called to the {}.", subject(player, "are", "is"), stop_name(engine, to))
        }
        News::Event(index) => {
            return engine.seen(index, me).map(|seen| event(engine, me, &seen)).unwrap_or_default();
        }
    })
}

fn event(engine: &Engine, me: Holder, event: &Event) -> String {
    let (setup, edition) = (engine.setup(), engine.setup().edition());
    match *event {
        Event::Suggest(ref suggestion) if suggestion.by == me => answers(engine, suggestion),
        Event::Accuse { by, cards, right: Some(right), .. } if by == me => {
            let line = |card| {
                format!(
                    "  {}: {}, written on your checklist.\n",
                    edition.name_of(card),
                    if right.contains(card) { "Yes" } else { "No" }
                )
            };
            cards.iter().map(line).collect()
        }
        Event::Accuse { by, correct: false, .. } if by == me && engine.status().is_out(me) => {
            paragraph("That is wrong. You are out, and only show cards from now on.")
        }
        Event::Reveal { card, .. } => {
            paragraph(&format!("You look at a face-down card: it is {}.", edition.name_of(card)))
        }
        _ => paragraph(&say::events::event(setup, event)),
    }
}

fn answers(engine: &Engine, suggestion: &Suggestion) -> String {
    let (setup, edition) = (engine.setup(), engine.setup().edition());
    let mut text = paragraph(&format!("You suggest {}.", edition.commas(suggestion.cards)));
    for response in engine.setup().responses_to(suggestion) {
        let name = setup.name_of(response.player);
        text += &hanging(
            "  ",
            &match response.reply {
                Reply::Showed(Some(card)) => {
                    format!("{name} shows you {}. It is written down as No.", edition.name_of(card))
                }
                _ => format!("{name} has no card to show."),
            },
        );
    }
    if suggestion.showers().next().is_none() {
        text += "No match: nobody could show you a card.\n";
    }
    text
}

fn crime(engine: &Engine, cards: CardSet) -> String {
    match cards.iter().map(|card| engine.setup().edition().name_of(card)).collect::<Vec<_>>()[..] {
        [who, what, place] => {
            format!("It was {who}, with the {what}, in the {}.", place.trim_start_matches("The "))
        }
        ref names => format!("It was {}.", names.join(", ")),
    }
}

pub fn ending(engine: &Engine, me: Holder, ending: Ending) -> String {
    let name = |player: Holder| engine.setup().name_of(player);
    let headline = match ending {
        Ending::Solved(player) if player == me => paint(PROVEN, "You win!"),
        Ending::LastLeft(player) if player == me => {
            paint(PROVEN, "You win, as the last player left!")
        }
        Ending::Solved(player) => paint(BOLD, format!("You lose: {} has solved it.", name(player))),
        Ending::LastLeft(player) => {
            paint(BOLD, format!("You lose: {} is the last player left.", name(player)))
        }
        Ending::OutOfTries => paint(BOLD, "You lose: that was your last try."),
        _ => paint(BOLD, "The game cannot go on, so it is a draw."),
    };
    let envelope = engine.deal()[engine.setup().envelope()];
    let twist =
        if envelope.contains(engine.character(me)) { " Yes, it was you all along." } else { "" };
    format!("\n{headline}\n{}", paragraph(&(crime(engine, envelope) + twist)))
}
