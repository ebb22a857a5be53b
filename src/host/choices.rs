//! What the awaited player may do.

use super::{Host, Stop, Waiting};
use crate::game::{CardSet, Holder, Leg, Place, TurnEffect, Verb};

/// Something that the awaited player may do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Choice {
    /// Roll the dice.
    Roll,
    /// Set out for a stop.
    #[non_exhaustive]
    Go {
        /// Where to.
        to: Stop,
        /// How far away it is.
        steps: usize,
        /// False if it takes further turns.
        is_in_reach: bool,
    },
    /// Take the secret passage to this stop.
    Passage(Stop),
    /// Suggest, in one of these rooms.
    Suggest(CardSet),
    /// Accuse.
    Accuse,
    /// End the turn.
    End,
    /// Show one of these cards to this player.
    Show(CardSet, Holder),
}

impl Host {
    /// None once the game is over.
    pub fn choices(&self) -> Vec<Choice> {
        match self.waiting() {
            Waiting::Over(_) => Vec::new(),
            Waiting::Show { to, matches, .. } => vec![Choice::Show(matches, to)],
            Waiting::Turn(_) => {
                let passage = self.passage().filter(|_| self.allows(Verb::Passage));
                let mut choices = self.exits();
                choices.extend(self.allows(Verb::Roll).then_some(Choice::Roll));
                choices.extend(self.can_suggest().then(|| Choice::Suggest(self.rooms_to_name())));
                choices.extend(self.allows(Verb::Accuse).then_some(Choice::Accuse));
                choices.extend(passage.map(|to| Choice::Passage(Stop(to))));
                choices.extend(self.allows(Verb::End).then_some(Choice::End));
                choices
            }
        }
    }

    pub fn allows(&self, verb: Verb) -> bool {
        self.effect(verb) != TurnEffect::Refuse
    }

    /// A table may also let the attempt do something else, such as roll.
    pub fn can_suggest(&self) -> bool {
        self.effect(Verb::Suggest) == TurnEffect::Suggest && !self.rooms_to_name().is_empty()
    }

    /// Whether a roll only leads to the choice of a way, and the dice are thrown on setting out.
    pub fn chooses_before_throwing(&self) -> bool {
        self.effect(Verb::Roll) == TurnEffect::Nothing
    }

    fn exits(&self) -> Vec<Choice> {
        let is_bound = matches!(self.place(self.in_turn()), Some(Place::Hallway { .. }));
        if is_bound || !self.allows(Verb::Go) {
            return Vec::new();
        }
        let go = |leg: Leg| Choice::Go {
            to: Stop(leg.to),
            steps: leg.steps,
            is_in_reach: leg.is_within(self.thrown),
        };
        self.legs().into_iter().map(go).collect()
    }

    /// Empty without a board.
    pub fn stop_name(&self, Stop(stop): Stop) -> String {
        let board = self.rulebook.board.as_ref().filter(|board| board.stops().contains(&stop));
        board.map(|board| board.name(stop)).unwrap_or_default()
    }
}
