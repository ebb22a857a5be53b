//! The squares of a board, and the steps between them. Rooms are known by number only.

use std::collections::VecDeque;

/// A square, by its row and column from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    pub row: u8,
    pub column: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Wall,
    Corridor,
    Room(usize),
    /// A part of this room, which opens on the next square in this direction.
    Door(usize, Direction),
}

#[derive(Debug, PartialEq, Eq)]
pub struct Grid {
    columns: usize,
    /// Row by row.
    tiles: Vec<Tile>,
    /// For each room, the squares that its doors open on.
    thresholds: Vec<Vec<Square>>,
    /// For each room, with nobody in the way.
    distances: Vec<Distances>,
}

/// For each corridor square, a number of steps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Distances {
    columns: usize,
    steps: Vec<Option<u16>>,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

impl Square {
    /// It may lie past the bottom or the right edge.
    pub fn next(self, direction: Direction) -> Option<Self> {
        Some(match direction {
            Direction::Up => Self { row: self.row.checked_sub(1)?, ..self },
            Direction::Down => Self { row: self.row.checked_add(1)?, ..self },
            Direction::Left => Self { column: self.column.checked_sub(1)?, ..self },
            Direction::Right => Self { column: self.column.checked_add(1)?, ..self },
        })
    }

    /// `None` unless the two adjoin.
    pub fn direction_to(self, other: Self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&way| self.next(way) == Some(other))
    }

    fn index(self, columns: usize) -> usize {
        usize::from(self.row) * columns + usize::from(self.column)
    }
}

/// The row, then the column.
impl From<Square> for [u8; 2] {
    fn from(Square { row, column }: Square) -> Self {
        [row, column]
    }
}

impl Tile {
    pub fn room(self) -> Option<usize> {
        match self {
            Self::Room(room) | Self::Door(room, _) => Some(room),
            Self::Wall | Self::Corridor => None,
        }
    }
}

impl Distances {
    /// `square` is on the grid. `None` if no way leads there.
    pub fn at(&self, square: Square) -> Option<usize> {
        self.steps[square.index(self.columns)].map(usize::from)
    }
}

impl Grid {
    /// Each door of `tiles` opens on a corridor square.
    pub(super) fn new(columns: usize, tiles: Vec<Tile>, rooms: usize) -> Self {
        let mut thresholds = vec![Vec::new(); rooms];
        let mut grid = Self { columns, tiles, thresholds: Vec::new(), distances: Vec::new() };
        for square in grid.squares() {
            if let Tile::Door(room, direction) = grid.tile(square) {
                thresholds[room].extend(square.next(direction));
            }
        }
        grid.thresholds = thresholds;
        grid.distances = (0..rooms).map(|room| grid.distances_around(room, &[])).collect();
        grid
    }

    pub fn rows(&self) -> usize {
        self.tiles.len() / self.columns
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    pub fn rooms(&self) -> usize {
        self.thresholds.len()
    }

    /// Row by row.
    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let columns = self.columns;
        (0..self.tiles.len())
            .map(move |at| Square { row: (at / columns) as u8, column: (at % columns) as u8 })
    }

    /// Past the edge there is wall.
    pub fn tile(&self, square: Square) -> Tile {
        let tile = self.tiles.get(square.index(self.columns));
        tile.copied().filter(|_| usize::from(square.column) < self.columns).unwrap_or(Tile::Wall)
    }

    /// The squares of a room, row by row.
    pub fn floor(&self, room: usize) -> impl Iterator<Item = Square> {
        self.squares().filter(move |&square| self.tile(square).room() == Some(room))
    }

    pub fn thresholds(&self, room: usize) -> &[Square] {
        &self.thresholds[room]
    }

    /// The door of a room that opens on this square.
    pub fn door_at(&self, room: usize, threshold: Square) -> Option<Square> {
        let door = |way: Direction| {
            threshold.next(way).filter(|&next| self.tile(next) == Tile::Door(room, way.opposite()))
        };
        Direction::ALL.into_iter().find_map(door)
    }

    /// The corridor squares that are one step away.
    pub fn neighbours(&self, square: Square) -> impl Iterator<Item = Square> {
        let adjoining = Direction::ALL.into_iter().filter_map(move |way| square.next(way));
        adjoining.filter(|&next| self.tile(next) == Tile::Corridor)
    }

    /// The steps into a room, or out of it, with nobody in the way.
    pub fn distances(&self, room: usize) -> &Distances {
        &self.distances[room]
    }

    /// The same where some squares are `blocked`.
    pub fn distances_around(&self, room: usize, blocked: &[Square]) -> Distances {
        self.spread(self.thresholds(room), blocked)
    }

    /// The steps to each square for a pawn whose first step is onto one of `first`.
    pub fn spread(&self, first: &[Square], blocked: &[Square]) -> Distances {
        let mut steps = vec![None; self.tiles.len()];
        let mut waiting: VecDeque<(Square, u16)> = first.iter().map(|&one| (one, 1)).collect();
        while let Some((square, count)) = waiting.pop_front() {
            let known = &mut steps[square.index(self.columns)];
            if known.is_none() && !blocked.contains(&square) {
                *known = Some(count);
                waiting.extend(self.neighbours(square).map(|next| (next, count + 1)));
            }
        }
        Distances { columns: self.columns, steps }
    }
}
