//! The advice, fitted to the moment of the game. It reads only the player's own log.

use clue::internal::advice::{Advisor, Showing, nothing_to_learn};
use clue::internal::game::{Holder, Log};
use clue::internal::play::{Action, Engine, Waiting};
use clue::internal::replay::Position;
use clue::internal::report::say::{self};

use super::narration::{stop_name, tries};
use clue::internal::report::terminal as text;
use clue::internal::report::terminal::style::{LIKELY, paint};
use clue::internal::report::terminal::wrap::{hanging, paragraph};

fn viewer(position: &Position) -> Holder {
    position.setup.me().expect("the position is from a seat")
}

/// What is said without being asked.
pub fn notice(engine: &Engine, position: &Position) -> String {
    if position.solution().is_some() {
        text::position::verdict(position)
    } else if engine.rules().solo
        && nothing_to_learn(&position.setup, viewer(position), &position.checklist)
    {
        paint(
            LIKELY,
            paragraph(
                "Nothing more can be learned from suggestions. It is time to guess, in the Cellar.",
            ),
        )
    } else {
        String::new()
    }
}

/// `choice` is what the expert would do in the player's place.
pub fn hint(engine: &Engine, log: &Log, position: &Position, choice: Option<Action>) -> String {
    let (me, edition) = (viewer(position), log.setup().edition());
    if let Waiting::Show { to, matches, .. } = engine.waiting() {
        return paragraph(&say::advice::showing(
            log.setup(),
            Showing::for_viewer(log, &position.checklist, to, matches).expect("a seat"),
        ));
    }
    let advisor = Advisor::of(log, me, position.checklist);
    let stop = |stop: usize| stop_name(engine, stop);
    let step = match choice {
        Some(Action::Suggest(cards)) => {
            format!(
                "Suggest {}. {}",
                edition.commas(cards),
                say::advice::reason(log.setup(), &advisor.recommend(advisor.judge(cards)))
            )
        }
        Some(Action::Go(to)) => format!("Head for the {}.", stop(to)),
        Some(Action::Passage) => format!(
            "Take the secret passage to the {}.",
            engine.passage().map(stop).unwrap_or_default()
        ),
        Some(Action::Roll) if advisor.nothing_to_learn() || position.solution().is_some() => {
            "Roll.".to_owned()
        }
        Some(Action::Roll) => format!(
            "Roll. The best suggestion anywhere would be {}.",
            edition.commas(advisor.suggestions(edition.rooms())[0].cards)
        ),
        Some(Action::End) => "End your turn.".to_owned(),
        Some(Action::Accuse(_) | Action::Show(_)) | None => String::new(),
    };
    let mut text = if step.is_empty() { step } else { paragraph(&step) };
    if engine.rules().solo {
        return text + &solo_outlook(engine, position, advisor.nothing_to_learn());
    }
    let advice =
        advisor.advice(&Position { status: engine.status(), ..position.clone() }, edition.rooms());
    text += &text::advice::decision(position, &advice);
    let closest = advice.rivals.iter().max_by(|a, b| a.hazard.total_cmp(&b.hazard));
    text.extend(closest.map(|rival| {
        hanging("Closest rival (a guess): ", &say::advice::rival(log.setup(), rival))
    }));
    text
}

fn solo_outlook(engine: &Engine, position: &Position, nothing_to_learn: bool) -> String {
    let (setup, &(cards, p)) = (&position.setup, &position.odds.envelopes[0]);
    if position.solution().is_some() {
        return text::position::verdict(position);
    }
    let guess = format!(
        "{}, with a chance of {} (1 in {:.0})",
        setup.edition().commas(cards),
        say::position::chance(position, p),
        1.0 / p
    );
    if !nothing_to_learn {
        return paragraph(&format!(
            "There is more to learn before you guess. The best guess now is {guess}."
        ));
    }
    let mut text = format!(
        "Nothing more can be learned: no suggestion tells an undealt card from the envelope's. In the Cellar, guess {guess}."
    );
    if engine.rules().feedback_by_card {
        // Each try tests one new card of every category, and the categories are independent.
        let left = engine.tries_left(viewer(position));
        let open =
            setup.edition().categories.iter().map(|category| {
                (category.cards & position.checklist.possible[setup.envelope()]).len()
            });
        let win: f64 = open.map(|cards| (left as f64 / cards as f64).min(1.0)).product();
        let how_often = if win == 1.0 {
            "every time".to_owned()
        } else {
            format!("{} of the time", say::position::chance(position, win))
        };
        text += &format!(" With {} left, the best play wins {how_often}.", tries(left));
    }
    paragraph(&text)
}
