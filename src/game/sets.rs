//! Cards and holders as small numbers, and sets of them as bits.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Index, IndexMut, Sub, SubAssign};

/// Twelve players, the envelope, and the face-down and face-up piles.
pub const MAX_HOLDERS: usize = 15;

macro_rules! numbered_with_set {
    ($(#[$about:meta])* $item:ident, $set:ident, $bits:ty) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $item(u8);

        impl $item {
            pub(crate) fn from_index(index: usize) -> Self {
                Self(index as u8)
            }

            /// Its number, from 0.
            pub fn index(self) -> usize {
                usize::from(self.0)
            }

            /// The set of just this one.
            pub fn alone(self) -> $set {
                $set(1 << self.0)
            }
        }

        /// A set that iterates in ascending order.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $set($bits);

        impl $set {
            /// The set of none.
            pub const EMPTY: Self = Self(0);

            /// The items numbered below `count`.
            pub(crate) fn up_to(count: usize) -> Self {
                Self(<$bits>::MAX.checked_shr(<$bits>::BITS - count as u32).unwrap_or(0))
            }

            /// How many it has.
            pub fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            /// Whether it has none.
            pub fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// Whether it has the item.
            pub fn contains(self, item: $item) -> bool {
                self.0 >> item.0 & 1 == 1
            }

            /// Whether the two have any in common.
            pub fn meets(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            /// Whether `other` has all that this has.
            pub fn is_within(self, other: Self) -> bool {
                self.0 & !other.0 == 0
            }

            /// The set with one more.
            pub fn with(self, item: $item) -> Self {
                self | item.alone()
            }

            /// The set with one fewer.
            pub fn without(self, item: $item) -> Self {
                self - item.alone()
            }

            /// The lowest-numbered item.
            pub fn first(self) -> Option<$item> {
                (self.0 != 0).then(|| $item(self.0.trailing_zeros() as u8))
            }

            /// The item of a set of one.
            pub fn only(self) -> Option<$item> {
                self.first().filter(|_| self.0.is_power_of_two())
            }

            /// The items, lowest first.
            pub fn iter(mut self) -> impl Iterator<Item = $item> + Clone {
                std::iter::from_fn(move || {
                    let item = self.first()?;
                    self.0 &= self.0 - 1;
                    Some(item)
                })
            }

            /// The items that `keep` accepts.
            pub fn filter(self, mut keep: impl FnMut($item) -> bool) -> Self {
                self.iter().filter(|&item| keep(item)).collect()
            }
        }

        impl FromIterator<$item> for $set {
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> Self {
                items.into_iter().fold(Self::EMPTY, Self::with)
            }
        }

        /// The union.
        impl FromIterator<$set> for $set {
            fn from_iter<I: IntoIterator<Item = $set>>(sets: I) -> Self {
                sets.into_iter().fold(Self::EMPTY, Self::bitor)
            }
        }

        set_operator!($set, BitOr, bitor, BitOrAssign, bitor_assign, |a, b| a | b);
        set_operator!($set, BitAnd, bitand, BitAndAssign, bitand_assign, |a, b| a & b);
        set_operator!($set, Sub, sub, SubAssign, sub_assign, |a, b| a & !b);
    };
}

macro_rules! set_operator {
    ($set:ident, $op:ident, $method:ident, $assign_op:ident, $assign:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl $op for $set {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }

        impl $assign_op for $set {
            fn $assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

numbered_with_set!(
    /// A card, numbered through the categories in their order.
    Card, CardSet, u64
);
numbered_with_set!(
    /// A place for cards: the players in seat order, then the envelope, then any piles.
    Holder, HolderSet, u16
);

impl CardSet {
    pub(crate) fn bits(self) -> u64 {
        self.0
    }

    /// With each of `cards` that it lacks, and without each that it has.
    pub(crate) fn toggled(self, cards: Self) -> Self {
        Self(self.0 ^ cards.0)
    }
}

/// A set of checklist cells, as a set of cards for each holder. A deal is one such set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cells([CardSet; MAX_HOLDERS]);

impl Cells {
    pub fn everywhere(holders: HolderSet, cards: CardSet) -> Self {
        let mut cells = Self::default();
        holders.iter().for_each(|holder| cells[holder] = cards);
        cells
    }

    pub fn holders_of(&self, card: Card) -> HolderSet {
        HolderSet::up_to(MAX_HOLDERS).filter(|holder| self[holder].contains(card))
    }

    /// The cards that appear under exactly one holder.
    pub fn cards_in_one_place(&self) -> CardSet {
        let (mut once, mut twice) = (CardSet::EMPTY, CardSet::EMPTY);
        for &cards in &self.0 {
            twice |= once & cards;
            once |= cards;
        }
        once - twice
    }

    pub fn cards(&self) -> CardSet {
        self.0.iter().copied().collect()
    }

    pub fn iter(self) -> impl Iterator<Item = (Holder, Card)> {
        let holders = HolderSet::up_to(MAX_HOLDERS).iter();
        holders.flat_map(move |holder| self[holder].iter().map(move |card| (holder, card)))
    }

    pub fn union(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] | other.0[index]))
    }

    pub fn intersection(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] & other.0[index]))
    }

    pub fn minus(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] - other.0[index]))
    }

    pub fn is_empty(&self) -> bool {
        self.cards().is_empty()
    }
}

impl Index<Holder> for Cells {
    type Output = CardSet;

    fn index(&self, holder: Holder) -> &CardSet {
        &self.0[holder.index()]
    }
}

impl IndexMut<Holder> for Cells {
    fn index_mut(&mut self, holder: Holder) -> &mut CardSet {
        &mut self.0[holder.index()]
    }
}
