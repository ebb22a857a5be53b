//! A game in hindsight.

use crate::advice::{Advisor, Proposal};
use crate::game::{Card, CardSet, Event, Holder, Log};
use crate::replay::{Contradiction, Position, Replay};

/// Only so many of the viewer's suggestions are judged, which bounds the work.
const MOST_JUDGED: usize = 100;

pub struct Review {
    /// For each number of events from 0, each card's odds of being in the envelope.
    pub envelope_odds: Vec<Vec<f64>>,
    /// The envelope's proven cards, each with the event that proved it.
    pub proven: Vec<(Card, usize)>,
    /// The event that proved the whole envelope.
    pub solved_at: Option<usize>,
    /// The viewer's first accusation: its event, and whether it was right.
    pub accusation: Option<(usize, bool)>,
    /// The viewer's turns that ended without an accusation although the envelope was proven.
    pub turns_late: usize,
    /// The viewer's suggestions while the envelope was open.
    pub lessons: Vec<Lesson>,
    pub last: Position,
}

pub struct Lesson {
    pub event: usize,
    /// How far the exact odds of the envelope's cards narrowed, in bits.
    pub learned: f64,
    /// What could be expected of it at the time.
    pub made: Proposal,
    /// The advice at the time, if it promised clearly more. On a board it keeps the room.
    pub better: Option<Proposal>,
}

fn doubt(odds: &[f64]) -> f64 {
    odds.iter().filter(|&&p| p > 0.0).map(|p| -p * p.log2()).sum()
}

impl Review {
    pub fn of(log: &Log) -> Result<Self, Contradiction> {
        let (setup, me) = (log.setup(), log.setup().me());
        let mut replay = Replay::new(setup);
        let mut before = replay.advance(log, 0)?;
        let mut envelope_odds = vec![before.envelope_odds()];
        let held = |position: &Position| position.checklist.held(setup.envelope());
        let mut proven: Vec<(Card, usize)> = held(&before).iter().map(|card| (card, 0)).collect();
        let mut lessons = Vec::new();
        for (event, number) in log.events().zip(1..) {
            let after = replay.advance(log, number)?;
            envelope_odds.push(after.envelope_odds());
            proven.extend((held(&after) - held(&before)).iter().map(|card| (card, number)));
            if let Event::Suggest(suggestion) = event
                && Some(suggestion.by) == me
                && before.solution().is_none()
                && lessons.len() < MOST_JUDGED
            {
                let learned = doubt(&envelope_odds[number - 1]) - doubt(&envelope_odds[number]);
                lessons.push(Lesson::new(log, &before, suggestion.by, suggestion.cards, learned));
            }
            before = after;
        }
        let solved_at = before.solution().and(proven.last().map(|&(_, number)| number));
        let accusation = log.events().zip(1..).find_map(|(event, number)| match *event {
            Event::Accuse { by, correct, .. } if Some(by) == me => Some((number, correct)),
            _ => None,
        });
        let turns_late =
            me.zip(solved_at).map_or(0, |(me, solved_at)| turns_passed_up(log, me, solved_at));
        Ok(Self { envelope_odds, proven, solved_at, accusation, turns_late, lessons, last: before })
    }
}

/// Own turns from event `from` on, after which play went on without an own accusation.
fn turns_passed_up(log: &Log, me: Holder, from: usize) -> usize {
    let turns = log.events().zip(1..).filter_map(|(event, number)| match *event {
        Event::Suggest(ref suggestion) => Some((number, suggestion.by == me, false)),
        Event::Accuse { by, .. } => Some((number, by == me, true)),
        _ => None,
    });
    let until_accusing: Vec<_> =
        turns.take_while(|&(_, mine, accuses)| !(mine && accuses)).collect();
    // A turn is over once another begins, which may be after the event that proved it all.
    until_accusing.windows(2).filter(|pair| pair[0].1 && pair[1].0 > from).count()
}

impl Lesson {
    fn new(log: &Log, before: &Position, me: Holder, cards: CardSet, learned: f64) -> Self {
        let earlier = log.prefix(before.events).expect("the position is from this log");
        let advisor = Advisor::of(&earlier, me, before.checklist);
        let (rooms, on_board) = (log.setup().edition().rooms(), log.setup().rules().has_board());
        let (made, best) = (
            advisor.judge(cards),
            advisor.suggestions(if on_board { cards & rooms } else { rooms })[0],
        );
        Self {
            event: before.events + 1,
            learned,
            made,
            better: (best.bits > made.bits * 1.1 + 0.05).then_some(best),
        }
    }
}
