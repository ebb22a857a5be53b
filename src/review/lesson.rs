//! One of the viewer's turns, set against the advice at the time.

use crate::advice::{Advisor, Proposal, Reach, Stage, TurnEnd, TurnPlan};
use crate::game::{CardSet, Event, MoveOptions, PawnMove, Suggestion};
use crate::replay::Position;

// A better suggestion must promise more by this factor and these bits, or it may be sampling noise.
const CLEARLY_MORE: f64 = 1.1;
const CLEARLY_MORE_BITS: f64 = 0.05;
/// The same for a chance of winning.
const CLEARLY_LIKELIER: f64 = 0.03;

#[derive(Clone, Copy, Debug)]
pub struct Lesson {
    pub event: usize,
    /// How far the exact odds of the envelope's cards narrowed, in bits.
    pub learned: f64,
    /// What could be expected of it at the time.
    pub made: Proposal,
    /// The advice at the time, if it promised clearly more. On a board its room was in reach too.
    pub better: Option<Proposal>,
    /// The likely chance of winning once it was answered. `None` without rivals.
    pub chance_after: Option<f64>,
    /// The likely chance that a rival wins within a round, before it and after.
    pub threat_before: f64,
    pub threat_after: f64,
}

/// A move that lost some of the likely chance of winning.
#[derive(Clone, Copy, Debug)]
pub struct Loss {
    pub event: usize,
    pub kind: LossKind,
    /// The chance after the move that was made, and after the better one.
    pub had: f64,
    pub could_have: f64,
}

#[derive(Clone, Copy, Debug)]
pub enum LossKind {
    Suggested {
        made: CardSet,
        better: CardSet,
    },
    /// The dice were rolled, where this suggestion needed no roll.
    Rolled {
        better: CardSet,
    },
    /// The turn ended without this accusation.
    Waited {
        cards: CardSet,
        was_proven: bool,
    },
    /// The better move is another accusation, or with `None` to wait.
    Accused {
        made: CardSet,
        better: Option<CardSet>,
    },
}

fn doubt(position: &Position) -> f64 {
    position.envelope_odds().iter().filter(|&&p| p > 0.0).map(|p| -p * p.log2()).sum()
}

/// For the viewer.
pub fn advisor_at(position: &Position) -> Option<Advisor> {
    Some(Advisor::of(&position.log, position.setup().me()?, position.checklist))
}

/// The choices at the end of the viewer's turn, best first.
fn endings(advisor: &Advisor, position: &Position) -> Option<Vec<TurnPlan>> {
    let stage = Stage::Ending(TurnEnd::of(&position.log, position.setup().me()?));
    Some(advisor.recommend(&stage, true).plans().cloned().collect())
}

/// A log does not say what was rolled. These rooms were open to a pawn that got to `room`.
fn rooms_in_reach(MoveOptions { board, ways, .. }: &MoveOptions, room: CardSet) -> CardSet {
    let sure = board.rooms(ways.sure());
    let taken = ways.legs.iter().find(|leg| board.rooms([leg.to]) == room && leg.is_open);
    match taken {
        _ if sure.meets(room) => sure,
        Some(leg) => board.rooms(ways.within(leg.steps)),
        None => room,
    }
}

impl Lesson {
    pub(super) fn new(
        advisor: &Advisor,
        suggestion: &Suggestion,
        before: &Position,
        after: &Position,
    ) -> Option<Self> {
        let setup = before.setup();
        let answered = advisor_at(after)?;
        let room = suggestion.cards & setup.deck().rooms();
        let rooms = match Reach::placed(before) {
            Some(placed) => rooms_in_reach(&advisor.options_of(&placed), room),
            None if setup.rules().has_board() => room,
            None => setup.deck().rooms(),
        };
        let mut made = advisor.judge(suggestion.cards);
        let best = advisor.suggestions(rooms)[0];
        // The networks have not learned from moves that the advice would never make.
        let is_idle = made.is_idle_beside(&best);
        if is_idle && made.wins > best.wins {
            made.wins = best.wins;
        }
        let is_better = match best.wins.zip(made.wins) {
            Some((best, made)) => is_idle || best > made + CLEARLY_LIKELIER,
            None => best.bits > made.bits * CLEARLY_MORE + CLEARLY_MORE_BITS,
        };
        Some(Self {
            event: after.event_count(),
            learned: doubt(before) - doubt(after),
            made,
            better: is_better.then_some(best),
            chance_after: endings(&answered, after)?[0].wins,
            threat_before: advisor.threat(),
            threat_after: answered.threat(),
        })
    }

    pub(super) fn loss(&self) -> Option<Loss> {
        let better = self.better?;
        let loss = Loss {
            event: self.event,
            kind: LossKind::Suggested { made: self.made.cards, better: better.cards },
            had: self.made.wins?,
            could_have: better.wins?,
        };
        loss.if_clear()
    }
}

impl Loss {
    pub fn cost(&self) -> f64 {
        self.could_have - self.had
    }

    fn if_clear(self) -> Option<Self> {
        (self.cost() > CLEARLY_LIKELIER).then_some(self)
    }

    /// Of the viewer's choice to roll, where their move `next` followed the position.
    pub(super) fn of_rolling(advisor: &Advisor, position: &Position, next: &Event) -> Option<Self> {
        let placed = Reach::placed(position)?;
        let options = advisor.options_of(&placed);
        let sure = options.board.rooms(options.ways.sure());
        if sure.is_empty() || sure.meets(next.cards()) {
            return None;
        }
        let choices = advisor.recommend(&Stage::Moving(&options), false);
        let loss = Self {
            event: position.event_count() + 1,
            kind: LossKind::Rolled { better: choices.best.suggestion()?.cards },
            had: choices.plans().find(|plan| plan.way == Some(PawnMove::Roll))?.wins?,
            could_have: choices.best.wins?,
        };
        loss.if_clear()
    }

    /// Of the viewer's choice to accuse or not, where `next` followed the position.
    pub(super) fn of_deciding(position: &Position, next: &Event) -> Option<Self> {
        let advisor = advisor_at(position)?;
        let best = endings(&advisor, position)?.swap_remove(0);
        let advised = best.accusation().map(|accusation| accusation.cards);
        let me = position.setup().me()?;
        let loss = match *next {
            Event::Accuse { by, cards: made, .. } if by == me => {
                let envelope = advisor.posterior.envelopes.iter().find(|one| one.0 == made);
                Self {
                    event: position.event_count() + 1,
                    kind: LossKind::Accused { made, better: advised },
                    had: envelope.map_or(0.0, |one| one.1),
                    could_have: best.wins?,
                }
            }
            _ => Self {
                event: position.event_count(),
                kind: LossKind::Waited {
                    cards: advised?,
                    was_proven: position.solution().is_some(),
                },
                had: advisor.at_the_end(TurnEnd::of(&position.log, me))?.waiting.into(),
                could_have: best.wins?,
            },
        };
        loss.if_clear()
    }
}
