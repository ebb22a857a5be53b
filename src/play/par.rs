//! A game for one is scored against the expert, as luck decides its last guess.

use super::{Game, StrategyPlayer};
use crate::bots::Expert;
use crate::host::{Host, Lineup};

/// The turns that the expert takes on the same deal. `None` with rivals, and for a save whose
/// deal is not that of its seed.
pub fn par(host: &Host) -> Option<u64> {
    let first = host.character(host.setup().first_player()).filter(|_| host.rules().solo)?;
    let lineup = Lineup::Characters { players: host.setup().players().len(), first };
    let again = Host::new(host.rulebook.clone(), lineup, host.seed()).ok()?;
    if again.deal() != host.deal() {
        return None;
    }
    let mut game = Game::hosted_by(again, |_| StrategyPlayer::boxed(Expert::default()));
    game.play_out().ok()?;
    Some(game.host().turns())
}
