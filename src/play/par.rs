//! A game for one is scored against the expert, as luck decides its last guess.

use super::{SavedGame, Sitting, Trusted};
use crate::bots::Expert;
use crate::host::{Engine, Lineup};

/// The turns that the expert takes on the same deal. `None` with rivals, and for a save whose
/// deal is not that of its seed.
pub fn par(engine: &Engine) -> Option<u64> {
    let first = engine.character(SavedGame::person()).filter(|_| engine.rules().solo)?;
    let lineup = Lineup::Characters { players: engine.setup().players().len(), first };
    let again = Engine::new(engine.rulebook.clone(), lineup, engine.seed()).ok()?;
    if again.deal() != engine.deal() {
        return None;
    }
    let mut sitting = Sitting::new(again, |_| Trusted::boxed(Expert::default()));
    sitting.play_out().ok()?;
    Some(sitting.engine().turns())
}
