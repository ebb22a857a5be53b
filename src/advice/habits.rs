//! Kinds of player.
//!
//! A habit is a style with a rate of naming own cards. Every rival starts as a mixture of all
//! habits, and their choices shift the mixture.

use super::style::{ByStyle, Style};

/// How often an own card is named where there is one. `None` is as often as any other card.
pub const OWN_RATES: [Option<f32>; 5] = [Some(0.0), Some(0.12), Some(0.35), Some(0.7), None];
/// A trait is told once it is this likely.
const STANDS_OUT: f32 = 0.75;
/// No habit's share falls below this, which also keeps the sums fast.
const LEAST_SHARE: f32 = 1e-15;

/// A weight for each habit: by rate of naming own cards, then by style.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct HabitWeights(pub [ByStyle; OWN_RATES.len()]);

/// Something that a rival apparently does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trait {
    Careless,
    Forgets,
    OnlyCrossesOff,
    Presses,
    Repeats,
    NeverNamesOwn,
    Bluffs,
    ShowsAgain,
}

impl HabitWeights {
    #[cfg(feature = "lab")]
    pub fn only_focused() -> Self {
        let mut mixture = Self::default();
        mixture.0[0][Style::Presses] = 1.0;
        mixture
    }

    pub fn by_style(&self) -> ByStyle {
        self.0.into_iter().fold(ByStyle::default(), |sum, styles| sum + styles)
    }

    pub fn share_of(&self, is_meant: impl Fn(Style) -> bool) -> f32 {
        (self.by_style() * ByStyle::from_fn(|style| f32::from(is_meant(style)))).sum()
    }

    /// Scales the weights to add up to 1, and returns what they added up to.
    pub fn normalise(&mut self) -> f32 {
        let total = self.by_style().sum().max(LEAST_SHARE);
        let factor = 1.0 / total;
        for weight in self.0.iter_mut().flat_map(|styles| &mut styles.0) {
            let share = *weight * factor;
            *weight = if share > LEAST_SHARE { share } else { LEAST_SHARE };
        }
        total
    }

    pub fn add(&mut self, other: &Self, times: f64) {
        for (sum, styles) in self.0.iter_mut().zip(other.0) {
            *sum = *sum + styles * ByStyle::all(times as f32);
        }
    }

    pub fn scale(&mut self, factors: ByStyle) {
        self.0.iter_mut().for_each(|styles| *styles = *styles * factors);
    }

    /// `shows_again` is the chance that they show the same card again when they can.
    pub fn traits(&self, shows_again: f64) -> Vec<Trait> {
        let careless = self.share_of(|style| style == Style::Careless);
        let never_own = self.0[0].sum();
        let chances = [
            (Trait::Careless, careless),
            (Trait::Forgets, self.share_of(Style::forgets)),
            (
                Trait::OnlyCrossesOff,
                self.share_of(|style| matches!(style, Style::Notepad | Style::NotepadRepeating)),
            ),
            (Trait::Presses, self.share_of(|style| style == Style::Presses)),
            (Trait::Repeats, self.share_of(Style::repeats)),
            (Trait::NeverNamesOwn, never_own),
            (Trait::Bluffs, 1.0 - never_own - self.0[1].sum() / 2.0 - careless),
            (Trait::ShowsAgain, shows_again as f32),
        ];
        let likely = chances.into_iter().filter(|&(_, chance)| chance > STANDS_OUT);
        likely.map(|(found, _)| found).collect()
    }
}
