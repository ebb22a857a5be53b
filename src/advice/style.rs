//! What a player keeps track of, and how that makes them favour some cards.

use std::ops::{Index, IndexMut};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Careless,
    /// Crosses off the cards that they are shown.
    Notepad,
    /// Also follows the other players' turns.
    Deduces,
    /// Deduces, and presses on cards that others passed on.
    Presses,
}

/// How much likelier a style is to name a card than one that it knows nothing about.
#[derive(Clone, Copy)]
pub struct Leanings {
    /// A card that it was shown.
    pub seen: f64,
    /// A card whose holder follows from other players' turns.
    pub deduced: f64,
    /// Any other card, once the envelope's card of that category follows.
    pub beside_solved: f64,
    /// For each player known to lack the card.
    pub per_pass: f64,
}

impl Style {
    pub const ALL: [Self; 4] = [Self::Careless, Self::Notepad, Self::Deduces, Self::Presses];

    pub fn deduces(self) -> bool {
        matches!(self, Self::Deduces | Self::Presses)
    }

    pub fn leanings(self) -> Leanings {
        match self {
            Self::Careless => {
                Leanings { seen: 1.0, deduced: 1.0, beside_solved: 1.0, per_pass: 1.0 }
            }
            Self::Notepad => {
                Leanings { seen: 0.01, deduced: 1.0, beside_solved: 1.0, per_pass: 1.0 }
            }
            Self::Deduces => {
                Leanings { seen: 0.01, deduced: 0.02, beside_solved: 0.02, per_pass: 1.0 }
            }
            Self::Presses => {
                Leanings { seen: 0.0001, deduced: 0.0002, beside_solved: 0.02, per_pass: 15.0 }
            }
        }
    }
}

/// A number for each style.
#[derive(Clone, Copy, Debug, Default)]
pub struct ByStyle(pub [f64; Style::ALL.len()]);

impl ByStyle {
    #[inline(always)]
    pub fn from_fn(mut value: impl FnMut(Style) -> f64) -> Self {
        Self(std::array::from_fn(|index| value(Style::ALL[index])))
    }

    pub fn sum(&self) -> f64 {
        self.0.iter().sum()
    }
}

impl Index<Style> for ByStyle {
    type Output = f64;

    fn index(&self, style: Style) -> &f64 {
        &self.0[style as usize]
    }
}

impl IndexMut<Style> for ByStyle {
    fn index_mut(&mut self, style: Style) -> &mut f64 {
        &mut self.0[style as usize]
    }
}
