//! A board of squares, drawn with its pawns.

use unicode_width::UnicodeWidthStr;

use super::style::{BOLD, FAINT, PROVEN, paint};
use super::wrap::{COLUMNS, cut, pad_right, paragraph};
use crate::error::{CommandFault, InputError, OrFail};
use crate::game::{
    Board, Card, Direction, Grid, Holder, Log, Pawns, Place, PlaceDoubt, Setup, Square, Tile,
};
use crate::text::say;

/// A square is so many characters wide, which makes it look square.
const WIDTH: usize = 2;
/// For the numbers of the rows.
const MARGIN: usize = 3;
const COLUMNS_PER_NUMBER: usize = 2;

/// A pawn, of which at least the suspect or the player is known.
pub struct Marker {
    pub suspect: Option<Card>,
    pub player: Option<Holder>,
    pub place: Option<Place>,
}

/// The text of each square, by row and column. A name fills some and leaves the next ones empty.
struct Canvas<'a> {
    grid: &'a Grid,
    cells: Vec<Vec<String>>,
    /// The squares of rooms that hold a name or a pawn.
    taken: Vec<Square>,
}

/// The pawns as far as the log places them.
pub fn of_log(log: &Log) -> Result<String, InputError> {
    let setup = &log.setup;
    let board = setup.rules().charted().filter(|board| board.grid().is_some());
    let board = board.or_fail(CommandFault::NoBoardToDraw)?;
    let pawns = Pawns::of(log, Some(board));
    let played = setup.players().iter().map(|player| Marker {
        suspect: pawns.suspect(player),
        player: Some(player),
        place: pawns
            .place(player)
            .filter(|_| pawns.standing(player).doubt != Some(PlaceDoubt::MissedTurn)),
    });
    let idle = pawns.idlers().into_iter().map(|(suspect, place)| Marker {
        suspect: Some(suspect),
        player: None,
        place: Some(place),
    });
    Ok(drawing(setup, board, setup.me(), &played.chain(idle).collect::<Vec<_>>()))
}

/// Empty for a board of steps.
pub fn drawing(setup: &Setup, board: &Board, me: Option<Holder>, markers: &[Marker]) -> String {
    let Some(grid) = board.grid() else { return String::new() };
    let mut canvas = Canvas::new(grid);
    board.stops().for_each(|stop| canvas.name(stop, &board.name(stop)));
    let mut key = Vec::new();
    for (marker, sign) in markers.iter().zip(signs(setup, markers)) {
        let sign = paint(if me.is_some() && marker.player == me { PROVEN } else { BOLD }, sign);
        marker.place.into_iter().for_each(|place| canvas.put(place, &sign));
        key.push((
            sign,
            say::board::pawn(setup, marker.suspect, marker.player, me, marker.place.is_some()),
        ));
    }
    let mut notes = say::board::notes(board);
    notes.extend(setup.rules().is_on_stand_in().then(|| msg!("rules-stand-in")));
    canvas.with_key(&key) + &paragraph(&notes.join(" "))
}

/// The first letters of each name's last word, or numbers if those do not tell the pawns apart.
fn signs(setup: &Setup, markers: &[Marker]) -> Vec<String> {
    let initials = |marker: &Marker| {
        let suspect = marker.suspect.map(|suspect| setup.deck().name_of(suspect));
        let name = suspect.or(marker.player.map(|player| setup.label(player))).unwrap_or_default();
        name.split_whitespace()
            .next_back()
            .unwrap_or_default()
            .chars()
            .take(WIDTH)
            .collect::<String>()
            .to_uppercase()
    };
    let all: Vec<String> = markers.iter().map(initials).collect();
    let is_clear = |sign: &String| {
        sign.width() == WIDTH && all.iter().filter(|other| *other == sign).count() == 1
    };
    let sign = |(sign, number): (&String, usize)| {
        if is_clear(sign) { sign.clone() } else { format!("{number:<WIDTH$}") }
    };
    all.iter().zip(1..).map(sign).collect()
}

impl<'a> Canvas<'a> {
    fn new(grid: &'a Grid) -> Self {
        let cell = |square: Square| match grid.tile(square) {
            Tile::Corridor => paint(FAINT, ". "),
            Tile::Door(_, way) => way.sign().to_string().repeat(WIDTH),
            Tile::Room(_) if is_edge(grid, square) => "#".repeat(WIDTH),
            Tile::Room(_) | Tile::Wall => " ".repeat(WIDTH),
        };
        let cells: Vec<String> = grid.squares().map(cell).collect();
        Self {
            grid,
            cells: cells.chunks(grid.columns()).map(<[String]>::to_vec).collect(),
            taken: Vec::new(),
        }
    }

    fn set(&mut self, square: Square, text: String) {
        self.cells[usize::from(square.row)][usize::from(square.column)] = text;
        self.taken.push(square);
    }

    fn free_floor(&self, room: usize) -> Vec<Square> {
        let is_free = |square: &Square| {
            self.grid.tile(*square) == Tile::Room(room) && !self.taken.contains(square)
        };
        self.grid.floor(room).filter(is_free).collect()
    }

    /// Across the highest stretch of floor that is long enough and off the top wall, if any is.
    /// Failing that, only the name's longest word is written.
    fn name(&mut self, room: usize, name: &str) {
        let floor = self.free_floor(room);
        let stretches: Vec<&[Square]> =
            floor.chunk_by(|a, b| a.next(Direction::Right) == Some(*b)).collect();
        let is_inside = |stretch: &[Square]| !is_edge(self.grid, stretch[stretch.len() / 2]);
        let fits = stretches
            .iter()
            .any(|stretch| is_inside(stretch) && stretch.len() * WIDTH >= name.width());
        let longest_word = name.split(' ').max_by_key(|word| word.width()).unwrap_or(name);
        let label = if fits { name } else { longest_word };
        let needed = label.width().div_ceil(WIDTH).max(1);
        let merit = |stretch: &&&[Square]| (stretch.len().min(needed), is_inside(stretch));
        let Some(best) = stretches.iter().rev().max_by_key(merit) else { return };
        let length = best.len().min(needed);
        let squares = &best[(best.len() - length) / 2..][..length];
        squares.iter().for_each(|&square| self.set(square, String::new()));
        self.set(squares[0], pad_right(&cut(label, length * WIDTH), length * WIDTH));
    }

    fn put(&mut self, place: Place, sign: &str) {
        let in_room = |room: usize| {
            self.free_floor(room).into_iter().min_by_key(|&square| is_edge(self.grid, square))
        };
        if let Some(square) = place.square().or_else(|| in_room(place.stop()?)) {
            self.set(square, sign.to_owned());
        }
    }

    /// `key` has each pawn's sign and name.
    fn with_key(&self, key: &[(String, String)]) -> String {
        let numbers = (0..self.grid.columns()).step_by(COLUMNS_PER_NUMBER);
        let numbers: String = numbers
            .map(|column| pad_right(&column.to_string(), WIDTH * COLUMNS_PER_NUMBER))
            .collect();
        let mut text = String::new();
        let beside = (COLUMNS - 1).saturating_sub(MARGIN + WIDTH * self.grid.columns() + 2 * WIDTH);
        let widest = key.iter().map(|(_, name)| name.width()).max().unwrap_or_default();
        let is_beside = beside >= widest && key.len() <= self.cells.len();
        let entry =
            |(sign, name): &(String, String), room: usize| format!(" {sign} {}", cut(name, room));
        for (row, cells) in self.cells.iter().enumerate() {
            // The numbers and the key are at the foot, which stays in view on a low screen.
            let aside = (row + key.len())
                .checked_sub(self.cells.len())
                .map(|index| &key[index])
                .filter(|_| is_beside)
                .map(|pawn| entry(pawn, beside))
                .unwrap_or_default();
            let line = format!("{} {}{aside}", paint(FAINT, format!("{row:>2}")), cells.concat());
            text += &format!("{}\n", line.trim_end());
        }
        text += &format!("{:MARGIN$}{}\n", "", paint(FAINT, numbers.trim_end()));
        text.extend(
            key.iter().filter(|_| !is_beside).map(|pawn| entry(pawn, COLUMNS - 3 * WIDTH) + "\n"),
        );
        text
    }
}

/// Whether a square of a room adjoins something other than that room.
fn is_edge(grid: &Grid, square: Square) -> bool {
    let room_at = |way: Direction| grid.tile(square.next(way)?).room();
    Direction::ALL.into_iter().any(|way| room_at(way) != grid.tile(square).room())
}
