//! A board drawn as text: rows of squares, and a key to their signs.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use super::grid::{Direction, Grid, Square, Tile};
use crate::error::{InputError, Limit, Location, MapFault, Noun, OrFail, fail};
use crate::input::names::Names;

pub const CLASSIC_MAP: &str = include_str!("../../../seeds/boards/classic.txt");

const MOST_ROWS: usize = 60;
/// So that a drawing fits the terminal.
const MOST_COLUMNS: usize = 38;
const MOST_LINES: usize = 300;

const WALL: char = '#';
const CORRIDOR: char = '.';
const DOORS: [(char, Direction); 4] =
    [('^', Direction::Up), ('v', Direction::Down), ('<', Direction::Left), ('>', Direction::Right)];
const COMMENT: &str = "//";
const PASSAGE: &str = "passage";

static CLASSIC: LazyLock<Arc<Map>> =
    LazyLock::new(|| Arc::new(Map::read(CLASSIC_MAP).expect("the seed is valid")));

/// Its rooms and suspects are names, which no deck has resolved yet.
#[derive(Debug)]
pub struct Map {
    /// As it was read, for a log or a saved game to keep.
    pub text: String,
    pub grid: Grid,
    /// Numbered as in the grid.
    pub rooms: Names,
    pub passages: Vec<[usize; 2]>,
    pub starts: Vec<(String, Square)>,
}

/// A line that is neither blank nor a comment.
#[derive(Clone, Copy)]
struct MapLine<'a> {
    number: usize,
    text: &'a str,
}

/// The lines with an `=`.
struct Legend {
    rooms: Names,
    room_of: BTreeMap<char, usize>,
    suspect_of: BTreeMap<char, String>,
    passages: Vec<[usize; 2]>,
}

/// The other lines.
struct Drawing<'a> {
    rows: Vec<MapLine<'a>>,
    signs: BTreeMap<Square, char>,
    columns: usize,
}

impl PartialEq for Map {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl Map {
    pub fn classic() -> Arc<Self> {
        CLASSIC.clone()
    }

    /// A map without a key has the classic board's.
    pub fn read(text: &str) -> Result<Self, InputError> {
        if text.lines().nth(MOST_LINES).is_some() {
            return fail(Limit::Lines(MOST_LINES));
        }
        let (mut key, rows): (Vec<MapLine>, Vec<MapLine>) =
            lines(text).partition(MapLine::is_of_key);
        if key.is_empty() {
            key.extend(lines(CLASSIC_MAP).filter(MapLine::is_of_key));
        }
        // Read as a row, such a line would make the lines after it look faulty.
        if let Some(prose) = rows.iter().find(|row| row.text.contains(char::is_whitespace)) {
            return Err(prose.place(InputError::new(MapFault::NotARow)));
        }
        let key = Legend::read(&key)?;
        let drawing = Drawing::read(rows)?;
        let tiles = drawing.signs.keys().map(|&square| drawing.tile(square, &key));
        let tiles = tiles.collect::<Result<_, _>>()?;
        let map = Self {
            text: text.lines().collect::<Vec<_>>().join("\n"),
            grid: Grid::new(drawing.columns, tiles, key.rooms.all().len()),
            starts: drawing.starts(&key)?,
            rooms: key.rooms,
            passages: key.passages,
        };
        map.check_rooms()?;
        map.check_squares(&drawing)?;
        Ok(map)
    }

    /// Each room is drawn, and can be reached from the first.
    fn check_rooms(&self) -> Result<(), InputError> {
        let names = self.rooms.all();
        if let Some(room) = (0..names.len()).find(|&room| self.grid.floor(room).next().is_none()) {
            return fail(MapFault::RoomNotDrawn(names[room].clone()));
        }
        let are_joined = |one: usize, other: usize| {
            let leads_in = |&square: &Square| self.grid.distances(one).at(square).is_some();
            self.grid.thresholds(other).iter().any(leads_in)
                || self.passages.iter().any(|ends| ends.contains(&one) && ends.contains(&other))
        };
        let mut reached = vec![0];
        let mut left: Vec<usize> = (1..names.len()).collect();
        while let Some(room) = reached.pop() {
            reached.extend(left.extract_if(.., |&mut other| are_joined(room, other)));
        }
        match left.first() {
            Some(&room) => fail(MapFault::CutOff([names[0].clone(), names[room].clone()])),
            None => Ok(()),
        }
    }

    /// A pawn could never leave a square that leads to no room.
    fn check_squares(&self, drawing: &Drawing) -> Result<(), InputError> {
        let mut corridor = self.grid.squares().filter(|&one| self.grid.tile(one) == Tile::Corridor);
        let is_walled_in = |&square: &Square| {
            (0..self.rooms.all().len()).all(|room| self.grid.distances(room).at(square).is_none())
        };
        corridor
            .find(is_walled_in)
            .map_or(Ok(()), |one| Err(drawing.fault(one, MapFault::WalledIn)))
    }
}

fn lines(text: &str) -> impl Iterator<Item = MapLine<'_>> {
    let all = text.lines().zip(1..).map(|(text, number)| MapLine { number, text: text.trim_end() });
    all.filter(|line| !line.text.is_empty() && !line.text.trim_start().starts_with(COMMENT))
}

impl MapLine<'_> {
    fn is_of_key(&self) -> bool {
        self.text.contains('=')
    }

    fn place(self, error: InputError) -> InputError {
        error.within(Location::Line(self.number))
    }
}

impl Legend {
    fn read(lines: &[MapLine]) -> Result<Self, InputError> {
        let mut key = Self {
            rooms: Names::new(Noun::Room),
            room_of: BTreeMap::new(),
            suspect_of: BTreeMap::new(),
            passages: Vec::new(),
        };
        let mut passages = Vec::new();
        for &line in lines {
            let (sign, meaning) = line.text.split_once('=').expect("it is a line of the key");
            if sign.trim().eq_ignore_ascii_case(PASSAGE) {
                passages.push((line, meaning));
            } else {
                key.add_sign(sign.trim(), meaning.trim()).map_err(|error| line.place(error))?;
            }
        }
        if key.room_of.is_empty() {
            return fail(MapFault::NoRooms);
        }
        for (line, rooms) in passages {
            key.add_passage(rooms).map_err(|error| line.place(error))?;
        }
        Ok(key)
    }

    fn add_sign(&mut self, text: &str, name: &str) -> Result<(), InputError> {
        let is_free = |sign: &char| sign.is_ascii_alphanumeric() && door(*sign).is_none();
        let sign = text.parse::<char>().ok().filter(is_free);
        let sign = sign.or_fail(MapFault::NotASign(text.to_owned()))?;
        if self.room_of.contains_key(&sign) || self.suspect_of.contains_key(&sign) {
            return fail(MapFault::SignTwice(sign));
        } else if sign.is_ascii_digit() {
            self.suspect_of.insert(sign, name.to_owned());
        } else {
            self.room_of.insert(sign, self.rooms.add(name)?);
        }
        Ok(())
    }

    fn add_passage(&mut self, text: &str) -> Result<(), InputError> {
        let (one, other) = text.split_once(',').or_fail(MapFault::NotAPassage)?;
        let ends = [self.rooms.find(one.trim())?, self.rooms.find(other.trim())?];
        let taken = ends.into_iter().find(|end| self.passages.as_flattened().contains(end));
        if ends[0] == ends[1] {
            return fail(MapFault::NotAPassage);
        } else if let Some(room) = taken {
            return fail(MapFault::SecondPassage(self.rooms.all()[room].clone()));
        }
        self.passages.push(ends);
        Ok(())
    }
}

fn door(sign: char) -> Option<Direction> {
    DOORS.iter().find(|door| door.0 == sign).map(|door| door.1)
}

impl Direction {
    /// How a map draws a door that opens this way.
    pub fn sign(self) -> char {
        DOORS[self as usize].0
    }
}

impl<'a> Drawing<'a> {
    fn read(rows: Vec<MapLine<'a>>) -> Result<Self, InputError> {
        let columns = rows.first().or_fail(MapFault::NoRows)?.text.chars().count();
        if rows.len() > MOST_ROWS {
            return fail(Limit::Rows(MOST_ROWS));
        } else if columns > MOST_COLUMNS {
            return Err(rows[0].place(InputError::new(Limit::Columns(MOST_COLUMNS))));
        }
        let mut signs = BTreeMap::new();
        for (line, row) in rows.iter().zip(0..) {
            let found = line.text.chars().count();
            if found != columns {
                return Err(line.place(InputError::new(MapFault::RowLength { found, columns })));
            }
            signs.extend(
                (0..).map(|column| Square { row, column }).take(columns).zip(line.text.chars()),
            );
        }
        Ok(Self { rows, signs, columns })
    }

    fn fault(&self, square: Square, cause: MapFault) -> InputError {
        let error = InputError::new(cause).within(Location::Column(usize::from(square.column) + 1));
        self.rows[usize::from(square.row)].place(error)
    }

    fn tile(&self, square: Square, key: &Legend) -> Result<Tile, InputError> {
        let sign = self.signs[&square];
        let beside = |direction: Direction| self.signs.get(&square.next(direction)?);
        let is_corridor = |sign: &char| *sign == CORRIDOR || key.suspect_of.contains_key(sign);
        let tile = match (door(sign), key.room_of.get(&sign)) {
            (Some(way), _) if !beside(way).is_some_and(is_corridor) => Err(MapFault::DoorToNowhere),
            (Some(way), _) => (beside(way.opposite()).and_then(|behind| key.room_of.get(behind)))
                .map(|&room| Tile::Door(room, way))
                .ok_or(MapFault::DoorWithoutRoom),
            (_, Some(&room)) => Ok(Tile::Room(room)),
            _ if is_corridor(&sign) => Ok(Tile::Corridor),
            _ if sign == WALL => Ok(Tile::Wall),
            _ => Err(MapFault::UnknownSign(sign)),
        };
        tile.map_err(|cause| self.fault(square, cause))
    }

    /// A digit that is not drawn gives no start square.
    fn starts(&self, key: &Legend) -> Result<Vec<(String, Square)>, InputError> {
        let mut starts = Vec::new();
        for (digit, suspect) in &key.suspect_of {
            let mut drawn = self.signs.iter().filter(|(_, sign)| *sign == digit);
            starts.extend(drawn.next().map(|(&square, _)| (suspect.clone(), square)));
            if let Some((&again, _)) = drawn.next() {
                return Err(self.fault(again, MapFault::StartTwice(*digit)));
            }
        }
        Ok(starts)
    }
}
