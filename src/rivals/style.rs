//! Styles of play. Every rival starts as a mixture of all of them, which their choices shift.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::ByStyle;

/// More passes than this make a card no more tempting.
const MOST_PASSES: usize = 5;

/// How each style plays. A "pull" is how much likelier a card is to be named than a suspected one
/// of which nothing is known.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Leanings {
    /// How common it is.
    pub share: ByStyle,
    /// The chance of naming just any card, so that no choice ever rules a deal out.
    pub whim: ByStyle,
    /// The chance of naming its last card again, unless that has since been ruled out.
    pub repeats: ByStyle,
    /// The chance of naming an own card where it suspects one card, two, up to four, and more.
    pub own: [ByStyle; 4],
    /// The pull of a card that it was shown.
    pub seen: ByStyle,
    /// The pull of a card that it could rule out by deduction.
    pub deduced: ByStyle,
    /// The pull of a suspected card, for each player who is known not to have it.
    pub per_pass: ByStyle,
    /// The pull of a suspected card that may be one which was shown to somebody else.
    pub maybe_shown: ByStyle,
    /// The pull of a card from the table's last suggestion, and of one that it has named before.
    pub copies: ByStyle,
    pub named_before: ByStyle,
    /// On a board, the pull of an own room, of one that it was shown, and of a deduced one.
    pub rooms: [ByStyle; 3],
    /// The chance of not accusing with one envelope left by deduction, and with a few left.
    pub overlooks: ByStyle,
    pub waits: ByStyle,
    /// These scale its chances of winning by naming the envelope, and by ruling out the others.
    pub wins_by_naming: ByStyle,
    pub wins_by_ruling_out: ByStyle,
}

/// What a player knows of a card that is not their own.
#[derive(Clone, Copy)]
pub enum Standing {
    Seen,
    Deduced,
    Suspected { passes: usize, maybe_shown: bool },
}

/// The leanings, with the pull of every kind of card worked out.
#[derive(Clone, Debug)]
pub struct Styles {
    pub leanings: Leanings,
    /// By standing, then by whether it would be copied, then by whether it was named before.
    pulls: Vec<[[ByStyle; 2]; 2]>,
}

impl Styles {
    /// The lab's `fit-styles` writes their file.
    pub fn built_in() -> &'static Self {
        static BUILT_IN: LazyLock<Styles> = LazyLock::new(|| {
            let file = include_str!("../../seeds/advice/styles.json");
            Styles::new(serde_json::from_str(file).expect("the seed is valid"))
        });
        &BUILT_IN
    }

    pub fn new(leanings: Leanings) -> Self {
        let by_passes =
            std::iter::successors(Some(ByStyle::ONE), |&pull| Some(pull * leanings.per_pass));
        let suspected =
            by_passes.take(MOST_PASSES + 1).flat_map(|pull| [pull, pull * leanings.maybe_shown]);
        let in_context = |pull: ByStyle| {
            [pull, pull * leanings.copies].map(|pull| [pull, pull * leanings.named_before])
        };
        let pulls = [leanings.seen, leanings.deduced].into_iter().chain(suspected);
        Self { pulls: pulls.map(in_context).collect(), leanings }
    }

    #[inline(always)]
    pub(super) fn pull(&self, standing: Standing, is_copy: bool, was_named: bool) -> &ByStyle {
        let row = match standing {
            Standing::Seen => 0,
            Standing::Deduced => 1,
            Standing::Suspected { passes, maybe_shown } => {
                2 + 2 * passes.min(MOST_PASSES) + usize::from(maybe_shown)
            }
        };
        &self.pulls[row][usize::from(is_copy)][usize::from(was_named)]
    }

    pub(super) fn own_rate(&self, suspected: usize) -> ByStyle {
        self.leanings.own[match suspected {
            0..=1 => 0,
            2 => 1,
            3..=4 => 2,
            _ => 3,
        }]
    }
}
