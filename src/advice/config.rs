//! How hard the advice works, and the parts that can be switched off to measure what they add.

use super::network::Networks;
use crate::rivals::{ReadingConfig, SamplingEffort};

#[derive(Clone, Copy, Debug)]
pub struct AdvisorConfig {
    pub reading: ReadingConfig,
    pub search: SearchEffort,
    pub networks: &'static Networks,
    /// Accuse without proof when that beats waiting.
    pub gambles: bool,
    /// Follow the best suggestions through the rivals' next turns.
    pub plays_rivals: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct SearchEffort {
    /// The deals that each suggestion is tried on.
    pub trials: usize,
    /// The suggestions that get a first look, and those that are followed further.
    pub sifted: usize,
    pub judged: usize,
    /// The turns of rivals that are played for each of those.
    pub rival_turns: usize,
}

impl AdvisorConfig {
    /// For chances that a person reads.
    pub fn careful() -> Self {
        let search = SearchEffort { trials: 2_000, sifted: 330, judged: 12, rival_turns: 800 };
        Self::with(SamplingEffort::FULL, search)
    }

    /// For a bot, of whose moves a tournament needs millions.
    pub fn light() -> Self {
        let search = SearchEffort { trials: 600, sifted: 150, judged: 8, rival_turns: 160 };
        Self::with(SamplingEffort::LIGHT, search)
    }

    /// For a bot in a hurry.
    pub fn quick() -> Self {
        let search = SearchEffort { trials: 120, sifted: 27, judged: 3, rival_turns: 24 };
        Self::with(SamplingEffort::QUICK, search)
    }

    /// For a bot without rivals, which only asks which question tells most.
    pub fn alone() -> Self {
        let search = SearchEffort { trials: 120, sifted: 330, judged: 1, rival_turns: 0 };
        Self::with(SamplingEffort::ALONE, search)
    }

    fn with(sampling: SamplingEffort, search: SearchEffort) -> Self {
        Self {
            reading: ReadingConfig::with(sampling),
            search,
            networks: Networks::built_in(),
            gambles: true,
            plays_rivals: true,
        }
    }
}
