//! What a player keeps track of, and how that makes them favour some cards.

use std::ops::{Add, Div, Index, IndexMut, Mul, Sub};

/// Three of them come in a second kind, which tends to name its last card again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Careless,
    /// Often names a card that they were shown.
    Forgetful,
    ForgetfulRepeating,
    /// Crosses off the cards that they are shown.
    Notepad,
    NotepadRepeating,
    /// Also follows the other players' turns.
    Deduces,
    DeducesRepeating,
    /// Deduces, and presses on cards that others passed on.
    Presses,
}

/// The first four say how much likelier a style is to name a card than one that it knows nothing about.
#[derive(Clone, Copy)]
pub struct Leanings {
    /// A card that it was shown.
    pub seen: f32,
    /// A card whose holder follows from other players' turns.
    pub deduced: f32,
    /// Any other card, once the envelope's card of that category follows.
    pub beside_solved: f32,
    /// For each player known to lack the card.
    pub per_pass: f32,
    /// The chance that it names its last card again, unless it has since been shown that.
    pub repeats: f32,
    /// The chance that it names just any card, so that no choice ever rules a deal out.
    pub whim: f32,
}

impl Style {
    pub const ALL: [Self; 8] = [
        Self::Careless,
        Self::Forgetful,
        Self::ForgetfulRepeating,
        Self::Notepad,
        Self::NotepadRepeating,
        Self::Deduces,
        Self::DeducesRepeating,
        Self::Presses,
    ];

    pub fn deduces(self) -> bool {
        matches!(self, Self::Deduces | Self::DeducesRepeating | Self::Presses)
    }

    pub fn forgets(self) -> bool {
        matches!(self, Self::Forgetful | Self::ForgetfulRepeating)
    }

    pub fn repeats(self) -> bool {
        matches!(self, Self::ForgetfulRepeating | Self::NotepadRepeating | Self::DeducesRepeating)
    }
}

/// A number for each style. Sums and products are style by style.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ByStyle(pub [f32; Style::ALL.len()]);

impl ByStyle {
    #[inline(always)]
    pub fn from_fn(mut value: impl FnMut(Style) -> f32) -> Self {
        Self(std::array::from_fn(|index| value(Style::ALL[index])))
    }

    #[inline(always)]
    pub fn all(value: f32) -> Self {
        Self([value; Style::ALL.len()])
    }

    pub fn sum(self) -> f32 {
        self.0.iter().sum()
    }
}

macro_rules! style_by_style {
    ($($operator:ident $method:ident),*) => {$(
        impl $operator for ByStyle {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(std::array::from_fn(|index| self.0[index].$method(other.0[index])))
            }
        }
    )*};
}

style_by_style!(Add add, Sub sub, Mul mul, Div div);

impl Index<Style> for ByStyle {
    type Output = f32;

    fn index(&self, style: Style) -> &f32 {
        &self.0[style as usize]
    }
}

impl IndexMut<Style> for ByStyle {
    fn index_mut(&mut self, style: Style) -> &mut f32 {
        &mut self.0[style as usize]
    }
}
