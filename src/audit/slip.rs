//! One guess at what was entered wrongly, and the ways to mend it.

use std::sync::Arc;

use crate::error::InputError;
use crate::game::{Card, CardSet, Event, Holder, Log, Setup, SetupSpec};
use crate::ranking::sort_by_merit;

/// A guess, never a proof.
#[derive(Clone, Debug)]
pub struct Slip {
    pub mistake: Mistake,
    /// One or more ways to mend it, likeliest first.
    pub choices: Vec<Correction>,
    pub chance: f64,
    /// The share of the proof's risk that checking it removes, after the checks that remove more.
    pub harm: f64,
    /// For a harmful pass, the cards that may have been overlooked.
    pub overlooked: CardSet,
    /// It explains a contradiction only together with a second slip.
    pub needs_another: bool,
}

/// What is wrong. Fields tell what was entered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    Pass {
        event: usize,
        player: Holder,
    },
    /// Another player showed the card, or nobody did. `None` if nobody was entered.
    Refuter {
        event: usize,
        player: Option<Holder>,
    },
    DidNotShow {
        event: usize,
        player: Holder,
    },
    ShownCard {
        event: usize,
        player: Holder,
        card: Card,
    },
    NamedCard {
        event: usize,
    },
    HandCard {
        event: usize,
        player: Holder,
    },
    SeenWith {
        event: usize,
        holder: Holder,
        card: Card,
    },
    Outcome {
        event: usize,
        correct: bool,
    },
    HandSizes,
    Seats,
}

/// What is right instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Truth {
    /// There is no choice.
    AsSaid,
    Holder(Holder),
    Nobody,
    Card(Card),
    Instead {
        old: Card,
        new: Card,
    },
    /// The player holds `size` cards. `from` has one fewer, or else the others' sizes stay open.
    Size {
        player: Holder,
        size: usize,
        from: Option<Holder>,
    },
    Swapped(Holder, Holder),
    Reversed,
}

#[derive(Clone, Debug)]
pub struct Correction {
    pub truth: Truth,
    pub mend: LogChange,
    /// What is true besides, if this is right. A repair by guess leaves it out.
    pub implied: Option<Event>,
    /// The prior, as odds against the entry as written; once weighed, the chance.
    pub weight: f64,
    /// The part of that in which the proven envelope is wrong.
    pub harm: f64,
}

#[derive(Clone, Debug)]
pub enum LogChange {
    Replace(usize, Event),
    /// Other hand sizes, or another seat order.
    Replan(SetupSpec),
}

impl Slip {
    pub(super) fn new(mistake: Mistake, choices: Vec<Correction>) -> Self {
        Self {
            mistake,
            choices,
            chance: 0.0,
            harm: 0.0,
            overlooked: CardSet::EMPTY,
            needs_another: false,
        }
    }
}

impl Mistake {
    /// `None` for the set-up.
    pub fn event(self) -> Option<usize> {
        match self {
            Self::Pass { event, .. }
            | Self::Refuter { event, .. }
            | Self::DidNotShow { event, .. }
            | Self::ShownCard { event, .. }
            | Self::NamedCard { event }
            | Self::HandCard { event, .. }
            | Self::SeenWith { event, .. }
            | Self::Outcome { event, .. } => Some(event),
            Self::HandSizes | Self::Seats => None,
        }
    }

    /// Whose cards it is about.
    pub fn holder(self) -> Option<Holder> {
        match self {
            Self::Pass { player, .. }
            | Self::DidNotShow { player, .. }
            | Self::ShownCard { player, .. }
            | Self::HandCard { player, .. }
            | Self::SeenWith { holder: player, .. } => Some(player),
            Self::Refuter { player, .. } => player,
            Self::NamedCard { .. } | Self::Outcome { .. } | Self::HandSizes | Self::Seats => None,
        }
    }
}

impl Correction {
    /// The log as it would be if this were known to be right.
    pub fn known_in(&self, log: &Log) -> Result<Log, InputError> {
        let mut mended = self.mend.applied_to(log)?;
        self.implied.iter().try_for_each(|event| mended.push(event.clone()))?;
        Ok(mended)
    }
}

impl LogChange {
    pub fn applied_to(&self, log: &Log) -> Result<Log, InputError> {
        match self {
            Self::Replace(number, event) => {
                let mut mended = log.clone();
                mended.replace(*number, event.clone()).map(|()| mended)
            }
            Self::Replan(spec) => log.with_setup(Arc::new(Setup::new(spec.clone())?), &[]),
        }
    }
}

/// Turns weights into chances, likeliest first, and gives their total with the `rest`.
pub(super) fn rank(slips: &mut Vec<Slip>, rest: f64) -> f64 {
    for slip in slips.iter_mut() {
        slip.choices.retain(|choice| choice.weight > 0.0);
        sort_by_merit(&mut slip.choices, |it| it.weight);
        slip.chance = slip.choices.iter().map(|choice| choice.weight).sum();
    }
    slips.retain(|slip| !slip.choices.is_empty());
    sort_by_merit(slips, |it| it.chance);
    let total = slips.iter().fold(rest, |sum, slip| sum + slip.chance);
    for slip in slips {
        slip.chance /= total;
        slip.harm /= total;
        slip.choices.iter_mut().for_each(|choice| {
            choice.weight /= total;
            choice.harm /= total;
        });
    }
    total
}
