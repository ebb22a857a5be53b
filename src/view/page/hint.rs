//! A hint in a game that is played.

use serde::Serialize;

use crate::error::{InputError, MoveFault, OrFail};
use crate::host::{Action, PlayAction};
use crate::play::{Game, Hint};
use crate::text::say;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PageHint {
    sentences: Vec<String>,
    action: Option<PlayAction>,
}

impl PageHint {
    /// For whoever the game waits for.
    pub fn of(mut game: Game) -> Result<Self, InputError> {
        let me = game.waiting_for().or_fail(MoveFault::GameIsOver)?;
        let mut hint = Hint::of(game.host(), &game.view(me)?)?;
        if game.host().chooses_before_throwing() && hint.action() == Some(Action::Roll) {
            game.apply(Action::Roll)?;
            hint = Hint::of(game.host(), &game.view(me)?)?;
        }
        let sentences = match &hint {
            Hint::Show(showing) => vec![say::advice::showing(game.host().setup(), *showing)],
            Hint::Turn(advice) => {
                let answer = say::recommendation::answer(advice);
                [answer].into_iter().chain(say::recommendation::reason(advice)).collect()
            }
        };
        let action = hint.action().and_then(|action| PlayAction::of(game.host(), action));
        Ok(Self { sentences, action })
    }
}
