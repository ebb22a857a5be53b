//! A game in hindsight.

mod leaks;
mod lesson;
mod notes;
mod totals;
mod truth;

pub use leaks::NeedlessShow;
pub use lesson::{Lesson, Loss, LossKind};
pub use notes::{NoteCheck, inked};
pub use totals::{ReviewTotals, Reviews};
pub use truth::{Falsehood, Findings, TruthCheck};

use crate::advice::{Rival, SeenCards};
use crate::game::{Card, CardSet, Event, Holder, Log, Looks, Spot};
use crate::ranking::sort_by_merit;
use crate::replay::{Contradiction, Position, Replay, Verdict};

/// Only so many of the viewer's turns are judged, which bounds the work.
const MOST_JUDGED: usize = 100;
const MOST_JUDGED_ON_HUGE_DECKS: usize = 12;
/// A suggestion tipped the rivals off if it raised their threat by this much.
const TIP_OFF: f64 = 0.1;
/// An answer mattered if it raised the chance of winning by this much.
const BIG_STEP: f64 = 0.05;

/// A game in hindsight.
#[derive(Clone, Debug)]
pub struct Review {
    /// Only after `with_findings`.
    pub(crate) findings: Option<Findings>,
    pub(crate) has_details: bool,
    /// For each number of events from 0, each card's odds of being in the envelope.
    pub(crate) envelope_odds: Vec<Vec<f64>>,
    pub(crate) proven: Vec<ProvenCard>,
    /// The event that proved the whole envelope.
    pub(crate) solved_at: Option<usize>,
    /// The viewer's first accusation.
    pub(crate) accusation: Option<Timing>,
    /// The viewer's turns that ended without an accusation although the envelope was proven.
    pub(crate) turns_late: usize,
    /// The viewer's suggestions while the envelope was open.
    pub(crate) lessons: Vec<Lesson>,
    /// How many of the viewer's turns were too much work to judge.
    pub(crate) unjudged: usize,
    /// Costliest first.
    pub(crate) losses: Vec<Loss>,
    pub(crate) seen: Vec<SeenCards>,
    pub(crate) needless_shows: Vec<NeedlessShow>,
    /// Those who were still playing, just before the game or the log ended.
    pub(crate) rivals: Vec<Rival>,
    pub(crate) last: Position,
}

/// One of the envelope's cards, and the event that proved it.
#[derive(Clone, Copy, Debug)]
pub struct ProvenCard {
    pub card: Card,
    pub event: usize,
    /// An accusation gave it away.
    pub was_told: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Timing {
    pub event: usize,
    pub correct: bool,
}

impl Log {
    /// Looks back on the game.
    pub fn review(&self) -> Result<Review, Contradiction> {
        Review::of(self)
    }
}

impl Review {
    /// The event that proved the whole envelope, counted from 1.
    pub fn solved_at(&self) -> Option<usize> {
        self.solved_at
    }

    /// How many of the viewer's turns ended without an accusation after that.
    pub fn turns_late(&self) -> usize {
        self.turns_late
    }

    /// Adds the log's slips to the text and the JSON.
    pub fn with_findings(self, findings: Findings) -> Self {
        Self { findings: Some(findings), ..self }
    }

    /// Adds each suggestion, what was given away and the rivals to the text.
    pub fn with_details(self) -> Self {
        Self { has_details: true, ..self }
    }

    /// What was known at the end.
    pub fn position(&self) -> Position {
        self.last.clone()
    }

    pub(crate) fn of(log: &Log) -> Result<Self, Contradiction> {
        let mut replay = Replay::new(&log.setup);
        let start = replay.advance(log, 0)?;
        let mut review = Self {
            findings: None,
            has_details: false,
            envelope_odds: Vec::new(),
            proven: Vec::new(),
            solved_at: None,
            accusation: None,
            turns_late: 0,
            lessons: Vec::new(),
            unjudged: 0,
            losses: Vec::new(),
            seen: log.setup.me().map(|me| leaks::seen(log, me)).unwrap_or_default(),
            needless_shows: Vec::new(),
            rivals: Vec::new(),
            last: start.clone(),
        };
        let mut last_open = start.clone();
        let is_huge = log.setup.deck().is_huge();
        let most_judged = if is_huge { MOST_JUDGED_ON_HUGE_DECKS } else { MOST_JUDGED };
        let mut judged = 0;
        review.arrive_at(start, CardSet::EMPTY);
        for (event, number) in log.events().zip(1..) {
            let after = replay.pass_by(log, number)?;
            if let Some(me) = log.setup.me() {
                review.note_timing(log, me, event);
                let turns = usize::from(event.actor() == Some(me));
                // The advice would only fail again at what could not be counted.
                if judged < most_judged && review.last.is_exact() && after.is_exact() {
                    review.judge(log, me, event, &after);
                    judged += turns;
                } else {
                    review.unjudged += turns;
                }
            }
            if after.status.ending().is_none() {
                last_open = after.clone();
            }
            let told = match *event {
                Event::Accuse { cards, correct: true, .. } => cards,
                Event::Accuse { right, .. } => right.unwrap_or_default(),
                _ => CardSet::EMPTY,
            };
            review.arrive_at(after, told);
        }
        review.spare_the_winning_turn();
        review.losses.extend(review.lessons.iter().filter_map(Lesson::loss));
        sort_by_merit(&mut review.losses, |it| it.cost());
        if log.suggestions().next().is_some()
            && let Some(advisor) = lesson::advisor_at(&last_open)
        {
            review.rivals = advisor.rivals();
        }
        Ok(review)
    }

    /// `None` for a spectator, and while the game goes on.
    pub(crate) fn has_won(&self) -> Option<bool> {
        Some(self.last.status.ending()?.winner() == Some(self.last.setup().me()?))
    }

    /// No suggestion tells the envelope's card from a face-down one that may never be seen.
    pub(crate) fn was_unprovable(&self) -> bool {
        let setup = self.last.setup();
        let has_pile = setup.undealt().is_some_and(|pile| setup.hand_size(pile).0 > 0);
        let was_proven_first = self.solved_at.is_some_and(|solved| {
            self.accusation
                .map_or(self.last.status.ending().is_none(), |first| solved < first.event)
        });
        has_pile && setup.looks() == Looks::Never && !was_proven_first
    }

    /// The suggestion whose answer raised the chance of winning most, if any raised it clearly.
    pub(crate) fn best_turn(&self) -> Option<&Lesson> {
        let gain = |lesson: &Lesson| Some(lesson.chance_after? - lesson.made.wins?);
        let blameless =
            self.lessons.iter().filter(|it| it.better.is_none() && gain(it) > Some(BIG_STEP));
        blameless.max_by(|a, b| gain(a).unwrap_or(0.0).total_cmp(&gain(b).unwrap_or(0.0)))
    }

    /// The viewer's suggestions that brought the rivals much nearer, and did not end the search.
    pub(crate) fn tip_offs(&self) -> impl Iterator<Item = &Lesson> {
        self.lessons.iter().filter(|lesson| {
            lesson.threat_after > lesson.threat_before + TIP_OFF
                && self.solved_at != Some(lesson.event)
                && self.winning_turn().is_none_or(|start| lesson.event < start)
        })
    }

    /// `told` are the cards that the event has named as right.
    fn arrive_at(&mut self, position: Position, told: CardSet) {
        let event = position.event_count();
        let known = self.proven.iter().map(|proven| proven.card).collect();
        let held = position.checklist.held(position.setup().envelope());
        self.proven.extend((held - known).iter().map(|card| ProvenCard {
            card,
            event,
            was_told: told.contains(card),
        }));
        self.solved_at = self.solved_at.or(position.solution().and(Some(event)));
        self.envelope_odds.push(position.envelope_odds());
        self.last = position;
    }

    /// `event` follows the last position.
    fn note_timing(&mut self, log: &Log, me: Holder, event: &Event) {
        let before = &self.last;
        if !before.status.may_act(me) {
            return;
        }
        let is_proven = before.solution().is_some();
        self.turns_late += usize::from(is_proven && ends_turn_of(me, event, log, before));
        if let Event::Accuse { by, correct, .. } = *event
            && by == me
        {
            self.accusation.get_or_insert(Timing { event: before.event_count() + 1, correct });
        }
    }

    /// `event` leads from the last position to `after`.
    fn judge(&mut self, log: &Log, me: Holder, event: &Event, after: &Position) {
        let before = &self.last;
        if !before.status.may_act(me) {
            return;
        }
        self.needless_shows.extend(NeedlessShow::at(log, me, after.event_count()));
        let accuses = matches!(*event, Event::Accuse { by, .. } if by == me);
        if accuses || ends_turn_of(me, event, log, before) {
            self.losses.extend(Loss::of_deciding(before, event));
        }
        let is_own_move = match *event {
            Event::Suggest(ref made) => made.by == me && made.missed.is_empty(),
            Event::Move { player, .. } => player == me && before.status.turn() == Some(me),
            _ => false,
        };
        let is_judged = is_own_move && before.verdict() == Verdict::Open;
        let Some(advisor) = is_judged.then(|| lesson::advisor_at(before)).flatten() else { return };
        if !matches!(event, Event::Move { to: Spot::Room(_), .. }) {
            self.losses.extend(Loss::of_rolling(&advisor, before, event));
        }
        if let Event::Suggest(made) = event {
            self.lessons.extend(Lesson::new(&advisor, made, before, after));
        }
    }

    /// Whatever its chances were, a turn that won the game is not blamed.
    fn spare_the_winning_turn(&mut self) {
        let Some(start) = self.winning_turn() else { return };
        self.losses.retain(|loss| loss.event < start);
        self.lessons.iter_mut().filter(|it| it.event >= start).for_each(|it| it.better = None);
    }

    /// The first event of the turn in which the viewer accused rightly.
    fn winning_turn(&self) -> Option<usize> {
        let log = &self.last.log;
        let me = log.setup.me()?;
        let is_win =
            |event: &Event| matches!(*event, Event::Accuse { by, correct: true, .. } if by == me);
        let win = log.events().position(is_win)?;
        let before = log.events().take(win).rposition(|it| it.actor().is_some_and(|by| by != me));
        let own = log.events().take(win).rposition(|it| it.actor() == Some(me));
        Some(own.filter(|&own| Some(own) > before).unwrap_or(win) + 1)
    }
}

/// Whether play goes on with `event` although the player had suggested and not yet accused.
fn ends_turn_of(me: Holder, event: &Event, log: &Log, before: &Position) -> bool {
    let last_action =
        log.events().take(before.event_count()).rfind(|event| event.actor().is_some());
    let had_suggested = matches!(last_action, Some(Event::Suggest(last)) if last.by == me);
    let accuses = matches!(*event, Event::Accuse { by, .. } if by == me);
    had_suggested && event.actor().is_some() && !accuses
}
