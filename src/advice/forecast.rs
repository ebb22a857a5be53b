//! The chance of winning after each answer that a suggestion may get, and after none.

use super::hearing::RivalProgress;
use super::nearness::Nearness;
use super::network::Prospect;
use super::situation::{Heard, Situation};
use super::trials::Branch;
use super::{Advisor, TurnEnd, may_peek};
use crate::game::{CardSet, Place};

/// Even a rare answer is played on so many deals.
const FEWEST_DEALS: usize = 3;
/// A look at a face-down card raises the chance of winning by this much, times that chance and the
/// chance of losing.
const LOOK_GAIN: f32 = 0.3;
/// Doubt costs this share of the chance for each e-fold, so that even a calm game moves on.
const IMPATIENCE: f32 = 0.004;

/// How far a suggestion is followed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    /// To its answers.
    Sifting,
    /// On through the rivals' next turns.
    Judging,
}

/// The end of the player's turn, after one answer.
pub struct Forecast {
    pub branch: Branch,
    #[cfg_attr(not(feature = "lab"), expect(dead_code, reason = "the networks learn from it"))]
    pub situation: Situation,
    pub prospect: Prospect,
    /// The chance of winning without an accusation now.
    pub waiting: f32,
}

impl Forecast {
    /// With the better of guessing and waiting.
    pub fn wins(&self) -> f32 {
        self.waiting.max(self.branch.doubt.top)
    }
}

impl Advisor {
    /// One for each answer. On a board, `nearness` is that of the suggestion's room.
    pub fn forecasts(
        &self,
        cards: CardSet,
        nearness: Option<&Nearness>,
        depth: Depth,
    ) -> Vec<Forecast> {
        let answers = self.trials.answers(cards);
        let may_peek = may_peek(&self.log.setup, &self.checklist);
        let forecast = |branch: Branch| {
            let rivals = match depth {
                Depth::Sifting => *self.rivals_now(),
                Depth::Judging => {
                    let trials = self.trials.all.iter().zip(&answers);
                    let trials = trials.filter(|it| *it.1 == branch.answer).map(|it| it.0);
                    let count = (branch.chance * self.deals_to_play() as f32) as usize;
                    self.listeners.progress(&self.posterior, cards, trials, count.max(FEWEST_DEALS))
                }
            };
            let heard = Heard { cards, fresh: cards - self.named, passes: branch.passes };
            let gain = LOOK_GAIN * f32::from(may_peek && branch.shown.is_empty());
            let forecast = self.forecast(branch, &rivals, heard, nearness, depth);
            let waiting = forecast.waiting * (1.0 + gain * (1.0 - forecast.waiting));
            Forecast { waiting, ..forecast }
        };
        self.trials.branches(cards, &answers).into_iter().map(forecast).collect()
    }

    /// `None` without rivals.
    pub fn at_the_end(&self, TurnEnd { heard, place }: TurnEnd) -> Option<Forecast> {
        self.as_it_stands(heard, self.nearness(place).as_ref())
    }

    /// For a turn that ends with no further suggestion.
    pub(super) fn as_it_stands(
        &self,
        heard: Heard,
        nearness: Option<&Nearness>,
    ) -> Option<Forecast> {
        let branch = self.unanswered().filter(|_| self.has_rivals())?;
        Some(self.forecast(branch, self.rivals_now(), heard, nearness, Depth::Judging))
    }

    /// Where a suggestion of `cards` leaves the player's pawn.
    pub fn nearness_after(&self, cards: CardSet) -> Option<Nearness> {
        let room = (cards & self.log.setup.deck().rooms()).first();
        let board = self.log.setup.rules().charted();
        self.nearness(board.zip(room).map(|(board, room)| Place::At(board.stop_of(room))))
    }

    /// `None` without a board.
    pub fn nearness(&self, place: Option<Place>) -> Option<Nearness> {
        let setup = &self.log.setup;
        setup.rules().has_board().then(|| match setup.rules().charted().zip(place) {
            Some((board, place)) => self.distances().from(board, place),
            None => Nearness::unknown(setup.deck().rooms()),
        })
    }

    /// `None` only if a huge deck has defeated the search for a deal.
    pub(super) fn unanswered(&self) -> Option<Branch> {
        self.trials.branches(CardSet::EMPTY, &self.trials.answers(CardSet::EMPTY)).pop()
    }

    pub(super) fn rivals_now(&self) -> &RivalProgress {
        self.rivals_now.get_or_init(|| {
            let trials = self.trials.all.iter();
            self.listeners.progress(
                &self.posterior,
                CardSet::EMPTY,
                trials,
                2 * self.deals_to_play(),
            )
        })
    }

    fn deals_to_play(&self) -> usize {
        self.config.search.rival_turns / self.listeners.playing.len().max(1)
    }

    fn forecast(
        &self,
        branch: Branch,
        rivals: &RivalProgress,
        heard: Heard,
        nearness: Option<&Nearness>,
        depth: Depth,
    ) -> Forecast {
        let situation = self.backdrop.situation(&branch.doubt, rivals, heard, nearness);
        let prospect = match depth {
            Depth::Sifting => self.config.networks.sifting.prospect(&situation),
            Depth::Judging => self.config.networks.judging.prospect(&situation),
        };
        let waiting = prospect.wins() * (1.0 - IMPATIENCE * libm::logf(branch.doubt.plausible));
        Forecast { branch, situation, prospect, waiting }
    }
}
