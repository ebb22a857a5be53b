//! Where to go: the way that promises most over the next few turns.

use crate::game::{Board, Dice, Leg, Place, Walk, Ways};

/// How many turns are planned.
const HORIZON: usize = 4;

/// A turn on a board, before or after its throw.
pub struct MoveOptions<'a> {
    pub board: &'a Board,
    pub dice: Dice,
    pub ways: Ways,
    pub thrown: Option<usize>,
    /// For each stop, how many unknown face-down cards are likely to be seen there.
    pub looks: Vec<f64>,
}

/// What to do with the pawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PawnMove {
    Stay(usize),
    Passage(usize),
    Roll,
    Walk(Walk),
    /// Other pawns leave no way out.
    Wait,
}

/// What the stops are good for.
pub struct Gains {
    /// For each stop, what a turn that ends there gives.
    pub first: Vec<f64>,
    /// The same for a second visit.
    pub again: Vec<f64>,
    /// What a gain is worth if it comes one turn later.
    pub patience: f64,
    /// Whether a turn may be spent in the room that it starts in.
    pub may_linger: bool,
}

pub struct Router<'a> {
    junction: &'a MoveOptions<'a>,
    patience: f64,
    /// For each stop, the worth of ending this turn there, with the turns that follow.
    worth: Vec<f64>,
    /// For a pawn that ends this turn in the corridor.
    next_turn: Outcomes,
}

/// For each stop and number of steps left to it, the worth of ending a turn there.
struct Outcomes(Vec<Vec<f64>>);

impl PawnMove {
    /// Where the move ends, if that is settled.
    pub fn end(&self) -> Option<Place> {
        match self {
            Self::Stay(stop) | Self::Passage(stop) => Some(Place::At(*stop)),
            Self::Walk(walk) => Some(walk.end),
            Self::Roll | Self::Wait => None,
        }
    }

    pub fn stop(&self) -> Option<usize> {
        self.end()?.stop()
    }

    /// The stop that it gets to, or heads for.
    pub fn goal(&self) -> Option<usize> {
        if let Self::Walk(walk) = self { Some(walk.toward) } else { self.stop() }
    }
}

impl Outcomes {
    /// Past the horizon a stop still draws a little, so that a far one is not lost from sight.
    fn faint(gains: &[f64], dice: &Dice) -> Self {
        let row = |gain: &f64| {
            (0..=HORIZON * dice.highest()).map(|steps| gain / (2 + steps) as f64).collect()
        };
        Self(gains.iter().map(row).collect())
    }

    /// Those of the turn before, in which ending at a stop is worth `arriving`.
    fn earlier(&self, dice: &Dice, patience: f64, arriving: impl Fn(usize) -> f64) -> Self {
        let row = |(stop, later): (usize, &Vec<f64>)| {
            let on_the_way =
                |steps: usize| patience * dice.mean(|thrown| later[steps.saturating_sub(thrown)]);
            [arriving(stop)].into_iter().chain((1..later.len()).map(on_the_way)).collect()
        };
        Self(self.0.iter().enumerate().map(row).collect())
    }

    /// What this turn adds for a pawn that ended the one before at `stop`.
    fn onward(&self, junction: &MoveOptions, gains: &Gains, stop: usize) -> f64 {
        let sure = junction.board.passage(stop).into_iter().chain(gains.may_linger.then_some(stop));
        let by_rolling = self.of_rolling(junction.board.exits(stop), &junction.dice);
        gains.patience * sure.map(|to| self.at(to, 0)).fold(by_rolling, f64::max)
    }

    fn at(&self, stop: usize, steps_left: usize) -> f64 {
        let row = &self.0[stop];
        row[steps_left.min(row.len() - 1)]
    }

    /// The way is chosen once the throw is known.
    fn of_rolling(&self, legs: &[Leg], dice: &Dice) -> f64 {
        dice.mean(|thrown| {
            legs.iter().map(|leg| self.at(leg.to, leg.steps_left(thrown))).fold(0.0, f64::max)
        })
    }
}

impl<'a> Router<'a> {
    /// Works back from the horizon. Only a plan's first two stops give their whole gain, each once.
    /// If later ones did, it would pay to put the best one off, turn after turn.
    pub fn new(junction: &'a MoveOptions<'a>, gains: &Gains) -> Self {
        let dice = &junction.dice;
        let patience = gains.patience;
        let spend = |stop: usize| {
            let mut left = gains.first.clone();
            left[stop] = gains.again[stop];
            (Outcomes::faint(&left, dice), left)
        };
        let mut after_first: Vec<(Outcomes, Vec<f64>)> =
            junction.board.stops().map(spend).collect();
        let first_stop = |after_first: &[(Outcomes, Vec<f64>)], stop: usize| {
            gains.first[stop] + after_first[stop].0.onward(junction, gains, stop)
        };
        let mut next_turn = Outcomes::faint(&gains.first, dice);
        let mut after_second = Outcomes::faint(&gains.again, dice);
        for _ in 1..HORIZON {
            next_turn = next_turn.earlier(dice, patience, |stop| first_stop(&after_first, stop));
            let onward: Vec<f64> = junction
                .board
                .stops()
                .map(|stop| after_second.onward(junction, gains, stop))
                .collect();
            for (later, left) in &mut after_first {
                *later = later.earlier(dice, patience, |stop| left[stop] + onward[stop]);
            }
            after_second =
                after_second.earlier(dice, patience, |stop| gains.again[stop] + onward[stop]);
        }
        let worth = junction.board.stops().map(|stop| first_stop(&after_first, stop)).collect();
        Self { junction, patience, worth, next_turn }
    }

    pub fn worth(&self, stop: usize) -> f64 {
        self.worth[stop]
    }

    pub fn step(&self) -> PawnMove {
        let ways = &self.junction.ways;
        let options: Vec<(PawnMove, f64)> = match self.junction.thrown {
            Some(thrown) => ways.legs.iter().map(|&leg| self.walk(leg, thrown)).collect(),
            None => {
                let passage = ways.passage.map(|to| (PawnMove::Passage(to), self.worth[to]));
                let stay = ways.stay.map(|stop| (PawnMove::Stay(stop), self.worth[stop]));
                [(PawnMove::Roll, self.of_rolling())]
                    .into_iter()
                    .chain(passage)
                    .chain(stay)
                    .collect()
            }
        };
        // Of two ways to one square, the one with the nearer goal is told.
        let nearness = |step: &PawnMove| match step {
            PawnMove::Walk(walk) => self.next_turn.at(walk.toward, walk.steps_left),
            _ => 0.0,
        };
        let best = options
            .into_iter()
            .max_by(|a, b| a.1.total_cmp(&b.1).then(nearness(&a.0).total_cmp(&nearness(&b.0))));
        best.map_or(PawnMove::Wait, |(step, _)| step)
    }

    fn walk(&self, leg: Leg, thrown: usize) -> (PawnMove, f64) {
        let MoveOptions { board, dice, ways, .. } = self.junction;
        let walk = board.walk(ways.from, leg, thrown, &ways.blocked);
        let worth = match walk.end {
            Place::At(stop) => self.worth[stop],
            end => self.patience * self.next_turn.of_rolling(&board.legs(end, &[]), dice),
        };
        (PawnMove::Walk(walk), worth)
    }

    fn of_rolling(&self) -> f64 {
        let MoveOptions { dice, ways, .. } = self.junction;
        let worth = |leg: &Leg, thrown: usize| match leg.steps_left(thrown) {
            0 => self.worth[leg.to],
            steps => {
                self.patience
                    * self.next_turn.of_rolling(&[Leg { steps, is_open: true, ..*leg }], dice)
            }
        };
        dice.mean(|thrown| ways.legs.iter().map(|leg| worth(leg, thrown)).fold(0.0, f64::max))
    }
}
