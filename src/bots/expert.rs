//! The strategy that follows the advice.

use super::{Seat, Strategy};
use crate::advice::{
    self, Advisor, AdvisorConfig, MoveOptions, PawnMove, ProofAdvice, SamplingEffort,
};
use crate::audit::{Audit, AuditBudget};
use crate::game::{Card, CardSet, Event, Holder};

/// One policy for every table. It is not told whom it plays.
pub struct Expert {
    config: AdvisorConfig,
    /// Kept until the next event, with the number of events that it is for.
    advisor: Option<(usize, Advisor)>,
}

impl Default for Expert {
    fn default() -> Self {
        Self::with(AdvisorConfig::default())
    }
}

impl Expert {
    /// An expert with some ideas switched off, to measure what they add.
    pub fn with(config: AdvisorConfig) -> Self {
        Self { config: AdvisorConfig { effort: SamplingEffort::LIGHT, ..config }, advisor: None }
    }

    /// One that takes as much care as the advice does, for a person's hints.
    pub fn careful() -> Self {
        Self { config: AdvisorConfig::default(), advisor: None }
    }

    /// One that reads its rivals and looks ahead on fewer deals, for long tournaments.
    pub fn quick() -> Self {
        Self {
            config: AdvisorConfig { effort: SamplingEffort::QUICK, ..AdvisorConfig::default() },
            advisor: None,
        }
    }

    fn is_careful(&self) -> bool {
        self.config.effort == SamplingEffort::FULL
    }

    /// The audit of a proof that is worth confirming.
    fn shaky_proof(&self, seat: &Seat) -> Option<Audit> {
        let proven = seat.solution().filter(|_| self.config.audit)?;
        Audit::of(seat.view(), Some(proven), AuditBudget::Full).filter(Audit::is_shaky)
    }

    /// Whether it is plain without a fresh reading that the time for a guess has not come.
    fn is_too_early(&self, seat: &Seat) -> bool {
        if seat.has_nothing_to_learn() {
            return false;
        } else if seat.setup().rules().solo || !self.config.gamble {
            return true;
        }
        let (Some((events, advisor)), Some(Event::Suggest(made))) =
            (&self.advisor, seat.events().last())
        else {
            return false;
        };
        let is_next = made.by == seat.me() && seat.view().event_count() == events + 1;
        !self.is_careful() && is_next && !advisor.foresees_a_guess(made)
    }

    fn advisor(&mut self, seat: &Seat) -> &Advisor {
        if seat.setup().rules().solo && !self.is_careful() {
            self.config.effort = SamplingEffort::ALONE;
        }
        // The seat's own move tells it nothing.
        let has_moved = matches!(seat.view().events().next_back(), Some(Event::Move { player, .. }) if *player == seat.me());
        let events = seat.view().event_count() - usize::from(has_moved);
        self.advisor.take_if(|(made_at, _)| *made_at != events);
        let make = || {
            (
                events,
                Advisor::new(
                    seat.view(),
                    seat.me(),
                    &seat.constraints(),
                    seat.checklist(),
                    self.config,
                ),
            )
        };
        &self.advisor.get_or_insert_with(make).1
    }
}

impl Strategy for Expert {
    fn suggest(&mut self, seat: &Seat, rooms: CardSet) -> CardSet {
        let proven = self.shaky_proof(seat).and_then(|audit| audit.proven);
        if let Some(proven) = proven.filter(|proven| proven.meets(rooms)) {
            return proven;
        }
        let best = self.advisor(seat).suggestions(rooms)[0].cards;
        let all_rooms = seat.setup().deck().rooms();
        proven.map_or(best, |proven| (proven - all_rooms) | (best & all_rooms))
    }

    fn accuse(&mut self, seat: &Seat) -> Option<CardSet> {
        if let Some(audit) = self.shaky_proof(seat)
            && !seat.setup().rules().solo
            && let ProofAdvice::Wait(_) = self.advisor(seat).course(&seat.status(), &audit)
        {
            return None;
        }
        if seat.solution().is_some() || self.is_too_early(seat) {
            return seat.solution();
        }
        self.advisor(seat).accusation(&seat.status()).map(|accusation| accusation.cards)
    }

    fn show(&mut self, seat: &Seat, to: Holder, matches: CardSet) -> Card {
        if self.config.chooses_show {
            advice::card_to_show(seat.view(), seat.me(), &seat.checklist(), to, matches).card
        } else {
            seat.pick_preferring(matches, &[])
        }
    }

    fn rate_room(&mut self, seat: &Seat, room: Card) -> f64 {
        self.advisor(seat).room_rating(room)
    }

    fn step(&mut self, seat: &Seat, junction: &MoveOptions) -> Option<PawnMove> {
        self.config.plan_route.then(|| self.advisor(seat).step(junction))
    }
}
