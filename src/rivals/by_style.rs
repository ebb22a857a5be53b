//! A number for each style of play, so that all styles are weighed in one sweep.

use std::array::TryFromSliceError;
use std::ops::{Add, Div, Mul, Sub};

use serde::{Deserialize, Serialize};

pub const STYLES: usize = 24;
/// No style's share falls below this. Smaller numbers would slow the processor down.
const LEAST_SHARE: f32 = 1e-12;

/// Sums and products are style by style.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<f32>")]
pub struct ByStyle(pub [f32; STYLES]);

impl ByStyle {
    pub const ONE: Self = Self::all(1.0);

    #[inline(always)]
    pub const fn all(value: f32) -> Self {
        Self([value; STYLES])
    }

    #[inline(always)]
    pub fn zip(mut self, other: Self, combine: impl Fn(f32, f32) -> f32) -> Self {
        for style in 0..STYLES {
            self.0[style] = combine(self.0[style], other.0[style]);
        }
        self
    }

    #[inline(always)]
    pub fn map(self, change: impl Fn(f32) -> f32) -> Self {
        self.zip(self, |value, _| change(value))
    }

    #[inline(always)]
    pub fn sum(self) -> f32 {
        // Four sums side by side take a quarter of the time.
        let add = |sums: [f32; 4], next: &[f32; 4]| [0, 1, 2, 3].map(|it| sums[it] + next[it]);
        self.0.as_chunks().0.iter().fold([0.0; 4], add).iter().sum()
    }

    /// Scales the numbers to add up to 1, and returns what they added up to.
    pub fn normalise(&mut self) -> f32 {
        let total = self.sum().max(LEAST_SHARE);
        *self = (*self * total.recip()).map(|share| share.max(LEAST_SHARE));
        total
    }
}

impl TryFrom<Vec<f32>> for ByStyle {
    type Error = TryFromSliceError;

    fn try_from(numbers: Vec<f32>) -> Result<Self, Self::Error> {
        numbers[..].try_into().map(Self)
    }
}

macro_rules! style_by_style {
    ($($operator:ident $method:ident),*) => {$(
        impl $operator for ByStyle {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.zip(other, f32::$method)
            }
        }
    )*};
}

style_by_style!(Add add, Sub sub, Mul mul, Div div);

impl Mul<f32> for ByStyle {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: f32) -> Self {
        self.map(|value| value * factor)
    }
}
