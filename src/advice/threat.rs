//! How near each rival seems to be to winning.

use super::hearing::Listener;
use super::{Advisor, TurnEnd};
use crate::game::Holder;
use crate::rivals::Trait;

const HAZARD_WORTH_TELLING: f64 = 0.1;

/// A guess about one rival who is still playing.
#[derive(Clone, Debug)]
pub struct Rival {
    pub player: Holder,
    /// About how many envelopes they have left.
    pub envelopes: f64,
    /// Their chance to win on their next turn.
    pub hazard: f64,
    pub habits: Vec<Trait>,
}

impl Rival {
    pub fn is_close(&self) -> bool {
        self.hazard >= HAZARD_WORTH_TELLING
    }

    /// Whether anything is known of them that could change a move.
    pub fn stands_out(&self) -> bool {
        self.is_close() || !self.habits.is_empty()
    }
}

impl Advisor {
    /// The chance that some rival wins within a round.
    pub fn threat(&self) -> f64 {
        let forecast = self.at_the_end(TurnEnd::of(&self.log, self.me));
        forecast.map_or(0.0, |forecast| 1.0 - f64::from(forecast.prospect.outlasts))
    }

    /// Clockwise. The model shares the threat out among them.
    pub fn rivals(&self) -> Vec<Rival> {
        let progress = self.rivals_now();
        let rate = |hazard: f32| -libm::log1p(-f64::from(hazard));
        let total: f64 = progress.hazards.into_iter().map(rate).sum();
        let outlasts = 1.0 - self.threat();
        let rival = |(index, listener): (usize, &Listener)| Rival {
            player: listener.player,
            envelopes: libm::exp(progress.log_envelopes[index].into()),
            hazard: 1.0
                - libm::pow(outlasts, rate(progress.hazards[index]) / total.max(f64::EPSILON)),
            habits: self.config.reading.styles.traits(self.posterior.styles[listener.reader]),
        };
        self.listeners.playing.iter().enumerate().map(rival).collect()
    }
}
