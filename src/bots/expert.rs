//! The strategy that follows the advice.

use super::{Seat, Strategy};
use crate::advice::{self, Advisor, AdvisorConfig, Depth, Stage, TurnEnd};
use crate::game::{Card, CardSet, Event, Holder, MoveOptions, PawnMove, Suggestion};

/// A guess that was foreseen to fall this far short of waiting is not worth a second reading.
const GUESS_OUT_OF_SIGHT: f32 = 0.1;
/// A rarer answer had too few samples to go by.
const FORESEEN_ANSWER: f32 = 0.03;

/// One policy for every table. It is not told whom it plays.
pub struct Expert {
    config: AdvisorConfig,
    /// Kept until the next event, with the number of events that it is for.
    advisor: Option<(usize, Advisor)>,
}

impl Default for Expert {
    fn default() -> Self {
        Self::with(AdvisorConfig::light())
    }
}

impl Expert {
    pub fn with(config: AdvisorConfig) -> Self {
        Self { config, advisor: None }
    }

    /// Whether it is plain without a fresh reading that the time for a guess has not come.
    pub(crate) fn is_too_early(&self, seat: &Seat) -> bool {
        if seat.has_nothing_to_learn() {
            return false;
        } else if !self.config.gambles || !seat.status().is_ending_turn(seat.me()) {
            return true;
        }
        self.last_suggestion(seat).is_some_and(|(advisor, made)| {
            let shown: CardSet = made.showers().filter_map(|(_, card)| card).collect();
            let nearness = advisor.nearness_after(made.cards);
            let mut foreseen = advisor.forecasts(made.cards, nearness.as_ref(), Depth::Sifting);
            foreseen.retain(|it| it.branch.shown == shown);
            foreseen.iter().map(|it| it.branch.chance).sum::<f32>() >= FORESEEN_ANSWER
                && foreseen.iter().all(|it| it.branch.doubt.top + GUESS_OUT_OF_SIGHT < it.waiting)
        })
    }

    /// The seat's suggestion, if that is all that has happened since it was advised.
    pub(crate) fn last_suggestion<'a>(&self, seat: &'a Seat) -> Option<(&Advisor, &'a Suggestion)> {
        let (events, advisor) = self.advisor.as_ref()?;
        let Event::Suggest(made) = seat.view().events().next_back()? else { return None };
        (made.by == seat.me() && seat.view().event_count() == events + 1).then_some((advisor, made))
    }

    pub(crate) fn advisor(&mut self, seat: &Seat) -> &Advisor {
        let log = seat.view();
        // The seat's own move tells it nothing.
        let is_own_move =
            |event: &Event| matches!(event, Event::Move { player, .. } if *player == seat.me());
        let events =
            log.event_count() - usize::from(log.events().next_back().is_some_and(is_own_move));
        self.advisor.take_if(|(made_at, _)| *made_at != events);
        let config = if seat.setup().rules().solo { AdvisorConfig::alone() } else { self.config };
        let make = || {
            (events, Advisor::new(log, seat.me(), &seat.constraints(), seat.checklist(), config))
        };
        &self.advisor.get_or_insert_with(make).1
    }
}

impl Strategy for Expert {
    fn suggest(&mut self, seat: &Seat, rooms: CardSet) -> CardSet {
        match seat.solution() {
            // That has everybody look again, in case one of them has passed by mistake.
            Some(proven) => {
                seat.options(rooms).map(|it| seat.pick_preferring(it, &[proven])).collect()
            }
            None => self.advisor(seat).suggestions(rooms)[0].cards,
        }
    }

    fn accuse(&mut self, seat: &Seat) -> Option<CardSet> {
        if seat.solution().is_some() || self.is_too_early(seat) {
            return seat.solution();
        }
        let stage = Stage::Ending(TurnEnd::of(seat.view(), seat.me()));
        Some(self.advisor(seat).recommend(&stage, true).best.accusation()?.cards)
    }

    fn show(&mut self, seat: &Seat, to: Holder, matches: CardSet) -> Card {
        advice::card_to_show(seat.view(), seat.me(), to, matches).card
    }

    fn step(&mut self, seat: &Seat, options: &MoveOptions) -> Option<PawnMove> {
        if options.thrown.is_none() && options.ways.sure().next().is_none() {
            return Some(PawnMove::Roll);
        }
        self.advisor(seat).recommend(&Stage::Moving(options), false).best.way
    }
}
