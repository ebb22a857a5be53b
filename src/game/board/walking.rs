//! Where a throw of the dice leads.

use std::cmp::Reverse;

use super::grid::{Distances, Grid, Square};
use super::{Board, Place};

/// The search for a square to stop on ends here. Two dice on the classic board never get so far.
const MOST_PATHS: usize = 100_000;
/// When squares are compared, rooms past this many steps are all alike.
const FAR: usize = 13;

/// The shortest way to a stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leg {
    pub to: usize,
    pub steps: usize,
    /// False if no throw gets in this turn: pawns are in the way, or it is the room being left.
    pub is_open: bool,
}

/// One turn's move toward a stop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Walk {
    pub toward: usize,
    pub end: Place,
    pub steps_left: usize,
    /// The corridor squares that it steps on, in order.
    pub path: Vec<Square>,
}

impl Leg {
    /// About how far the stop still is after a throw; 0 just if the throw gets there.
    pub fn steps_left(self, thrown: usize) -> usize {
        self.steps.saturating_sub(thrown).max(usize::from(!self.is_open))
    }

    pub fn is_within(self, thrown: usize) -> bool {
        self.steps_left(thrown) == 0
    }
}

impl Board {
    /// From a stop, with nobody in the way.
    pub fn exits(&self, from: usize) -> &[Leg] {
        &self.legs[from]
    }

    /// The stops that one can set out for. None if the `blocked` squares leave no way out.
    pub fn legs(&self, from: Place, blocked: &[Square]) -> Vec<Leg> {
        match (from, self.grid()) {
            (Place::Hallway { to, steps_left }, _) => {
                vec![Leg { to, steps: steps_left, is_open: true }]
            }
            (Place::At(stop), grid) if grid.is_none() || blocked.is_empty() => {
                self.legs[stop].clone()
            }
            (_, grid) => grid.map(|grid| grid.legs(from, blocked)).unwrap_or_default(),
        }
    }

    /// `leg` is one of `legs` for the same place and blocked squares.
    pub fn walk(&self, from: Place, leg: Leg, thrown: usize, blocked: &[Square]) -> Walk {
        let steps_left = leg.steps_left(thrown);
        let end = match steps_left {
            0 => Place::At(leg.to),
            _ => Place::Hallway { to: leg.to, steps_left },
        };
        let on_steps = Walk { toward: leg.to, end, steps_left, path: Vec::new() };
        let Some(grid) = self.grid() else { return on_steps };
        if steps_left == 0 {
            let path = PathSearch::new(grid, from, leg, blocked).best(leg.steps - 1).0;
            return Walk { path, ..on_steps };
        }
        let (path, steps_left) = PathSearch::new(grid, from, leg, blocked).best(thrown);
        let end = path.last().copied().map_or(from, Place::Square);
        Walk { toward: leg.to, end, steps_left, path }
    }
}

impl Grid {
    pub(super) fn legs(&self, from: Place, blocked: &[Square]) -> Vec<Leg> {
        let first = self.first_steps(from);
        let open = self.spread(&first, blocked);
        let is_threshold =
            |to: usize| from.square().is_some_and(|on| self.thresholds(to).contains(&on));
        let leg = |to: usize| {
            if is_threshold(to) {
                return Some(Leg { to, steps: 1, is_open: true });
            }
            let around = self.thresholds(to).iter().filter_map(|&door| open.at(door)).min();
            let free_steps = first.iter().filter(|step| !blocked.contains(step));
            let through = || free_steps.filter_map(|&step| self.distances(to).at(step)).min();
            let is_open = around.is_some() && from != Place::At(to);
            Some(Leg { to, steps: around.or_else(through)? + 1, is_open })
        };
        (0..self.rooms()).filter_map(leg).collect()
    }

    fn first_steps(&self, from: Place) -> Vec<Square> {
        match from {
            Place::At(room) => self.thresholds(room).to_vec(),
            Place::Square(square) => self.neighbours(square).collect(),
            Place::Hallway { .. } => Vec::new(),
        }
    }

    /// How far a square is from the rooms as a whole.
    fn remoteness(&self, square: Square) -> usize {
        let steps = |room: usize| self.distances(room).at(square).unwrap_or(FAR).min(FAR);
        (0..self.rooms()).map(steps).sum()
    }
}

/// How good a path is; the least is best. A throw is walked in full wherever it can be.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct PathCost {
    length: Reverse<usize>,
    steps_left: usize,
    remoteness: usize,
}

/// Goes through the paths that cross no pawn and visit no square twice.
struct PathSearch<'a> {
    grid: &'a Grid,
    first_steps: Vec<Square>,
    to_goal: Distances,
    /// The blocked squares and the one that is left.
    closed: Vec<Square>,
    path: Vec<Square>,
    best: Option<(PathCost, Vec<Square>)>,
    paths_left: usize,
}

impl<'a> PathSearch<'a> {
    fn new(grid: &'a Grid, from: Place, leg: Leg, blocked: &[Square]) -> Self {
        let in_the_way = if leg.is_open { blocked } else { &[] };
        Self {
            grid,
            first_steps: grid.first_steps(from),
            to_goal: grid.distances_around(leg.to, in_the_way),
            closed: blocked.iter().copied().chain(from.square()).collect(),
            path: Vec::new(),
            best: None,
            paths_left: MOST_PATHS,
        }
    }

    /// The path of so many steps that ends nearest to the goal, and the steps that it leaves.
    fn best(mut self, steps: usize) -> (Vec<Square>, usize) {
        self.go_on(self.first_steps.clone(), steps);
        self.best.map(|(merit, path)| (path, merit.steps_left)).unwrap_or_default()
    }

    fn go_on(&mut self, onward: Vec<Square>, steps: usize) {
        let is_free =
            |square: &Square| !self.closed.contains(square) && !self.path.contains(square);
        let measured = |square: Square| Some((self.to_goal.at(square)?, square));
        let mut onward: Vec<_> = onward.into_iter().filter(is_free).filter_map(measured).collect();
        onward.sort_unstable();
        for (steps_left, square) in onward {
            if steps == 0 || self.paths_left == 0 || self.is_hopeless(steps_left, steps - 1) {
                return;
            }
            self.paths_left -= 1;
            self.path.push(square);
            let length = Reverse(self.path.len());
            let merit = PathCost { length, steps_left, remoteness: self.grid.remoteness(square) };
            if self.best.as_ref().is_none_or(|(best, _)| merit < *best) {
                self.best = Some((merit, self.path.clone()));
            }
            self.go_on(self.grid.neighbours(square).collect(), steps - 1);
            self.path.pop();
        }
    }

    /// Whether a whole path is known that ends nearer than one through the next square could.
    fn is_hopeless(&self, steps_left: usize, steps_after: usize) -> bool {
        self.best.as_ref().is_some_and(|(best, path)| {
            let is_whole = path.len() == self.path.len() + 1 + steps_after;
            is_whole && steps_left > best.steps_left + steps_after
        })
    }
}
