//! What a person would say of a style.

use super::{ByStyle, Styles};

/// A trait is told once it is this likely.
const STANDS_OUT: f32 = 0.75;

/// Something that a rival apparently does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trait {
    Careless,
    Forgets,
    OnlyCrossesOff,
    Deduces,
    Presses,
    Repeats,
    NeverNamesOwn,
    Bluffs,
}

impl Trait {
    /// Most players deduce, so that is no news.
    const TOLD: [Self; 7] = [
        Self::Careless,
        Self::Forgets,
        Self::OnlyCrossesOff,
        Self::Presses,
        Self::Repeats,
        Self::NeverNamesOwn,
        Self::Bluffs,
    ];
}

impl Styles {
    /// 1 for each style that has the trait, and 0 for the others.
    pub(super) fn with_trait(&self, wanted: Trait) -> ByStyle {
        let it = &self.leanings;
        ByStyle(std::array::from_fn(|style| {
            let whim = it.whim.0[style];
            let names_seen = whim + (1.0 - whim) * it.seen.0[style];
            let is_careless = names_seen > 0.6;
            let deduces = it.deduced.0[style] < 0.25 && names_seen < 0.2;
            let own = it.own.map(|rates| rates.0[style]);
            f32::from(match wanted {
                Trait::Careless => is_careless,
                Trait::Forgets => !is_careless && names_seen >= 0.2,
                Trait::OnlyCrossesOff => !deduces && names_seen < 0.2,
                Trait::Deduces => deduces,
                Trait::Presses => deduces && it.per_pass.0[style] > 4.0,
                Trait::Repeats => !is_careless && it.repeats.0[style] > 0.3,
                Trait::NeverNamesOwn => whim < 0.1 && own[1..].iter().all(|&rate| rate < 0.06),
                Trait::Bluffs => !is_careless && own[1..].iter().sum::<f32>() > 0.45,
            })
        }))
    }

    /// Of a player whose styles have these `shares`.
    pub fn traits(&self, shares: ByStyle) -> Vec<Trait> {
        let stands_out = |&found: &Trait| (shares * self.with_trait(found)).sum() > STANDS_OUT;
        Trait::TOLD.into_iter().filter(stands_out).collect()
    }
}
