//! Where the player stands, and the rooms that this turn can end in.

use std::sync::Arc;

use crate::error::{CommandFault, EventFault, InputError, OrFail, fail};
use crate::game::{
    Arrival, Board, Card, CardSet, Holder, Log, PawnState, Pawns, Place, PlaceDoubt, RuleSet,
    Rules, Setup, Spot, Square, Status, Ways,
};
use crate::replay::Position;

/// Where the player can suggest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reach {
    /// In any room.
    #[default]
    Anywhere,
    /// In these rooms.
    Rooms(CardSet),
    /// From this room, wherever so many steps or a secret passage lead.
    Roll(Card, usize),
    /// Wherever this turn can lead: before the roll, or after a roll of so many steps. The advice
    /// then has a route. Before the roll, under rules without a board, it is `Anywhere`.
    Turn(Origin, Option<usize>),
}

/// Where a turn starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Origin {
    /// Where the log puts the player's pawn.
    Logged,
    /// On the start square of that pawn.
    Start,
    /// In this room or on this square.
    At(Spot),
}

/// A reach, checked against a log.
pub enum CheckedReach {
    /// The player says which rooms are open, or all are.
    Rooms(CardSet),
    Lost(NoRoute),
    Placed(PlacedPawn),
}

/// On a board, but with no route to give.
#[derive(Clone, Copy, Debug)]
pub struct NoRoute {
    /// False if the board's ways are not known.
    pub is_charted: bool,
    pub standing: PawnState,
    /// The room that the player is in, if they may suggest there without a move.
    pub stay: Option<Card>,
}

#[derive(Clone)]
pub struct PlacedPawn {
    /// They have a board whose ways are known.
    pub rules: Arc<RuleSet>,
    pub ways: Ways,
    pub thrown: Option<usize>,
    pub is_as_logged: bool,
    pub standing: PawnState,
}

impl PlacedPawn {
    pub fn board(&self) -> &Board {
        self.rules.charted().expect("only such rules place a pawn")
    }
}

impl std::fmt::Debug for PlacedPawn {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Placed").field(&self.ways).field(&self.thrown).finish()
    }
}

impl Reach {
    /// The turn as the log has it, before the roll.
    pub(crate) const NOW: Self = Self::Turn(Origin::Logged, None);

    /// The viewer's pawn before the roll, if the log leaves no doubt of its place.
    pub(crate) fn placed(position: &Position) -> Option<PlacedPawn> {
        match Self::NOW.footing(&position.log, &position.status, position.setup().me()?) {
            Ok(CheckedReach::Placed(placed)) if placed.standing.doubt.is_none() => Some(placed),
            _ => None,
        }
    }

    pub(crate) fn footing(
        self,
        log: &Log,
        status: &Status,
        me: Holder,
    ) -> Result<CheckedReach, InputError> {
        let rules = log.setup.rules();
        let all_rooms = log.setup.deck().rooms();
        match self {
            Self::Anywhere => Ok(CheckedReach::Rooms(all_rooms)),
            Self::Rooms(rooms) => Ok(CheckedReach::Rooms(rooms & all_rooms)),
            Self::NOW if !rules.has_board() || rules.solo => Ok(CheckedReach::Rooms(all_rooms)),
            Self::NOW => now(log, status, me),
            Self::Roll(room, thrown) => {
                placed(log, status, me, Origin::At(Spot::Room(room)), Some(thrown))
            }
            Self::Turn(origin, thrown) => placed(log, status, me, origin, thrown),
        }
    }
}

fn standing(pawns: &Pawns, status: &Status, me: Holder) -> PawnState {
    let logged = pawns.standing(me);
    PawnState {
        doubt: status.idle.contains(me).then_some(PlaceDoubt::MissedTurn).or(logged.doubt),
        ..logged
    }
}

fn now(log: &Log, status: &Status, me: Holder) -> Result<CheckedReach, InputError> {
    let rules = log.setup.rules();
    let pawns = Pawns::of(log, rules.charted());
    let standing = standing(&pawns, status, me);
    let is_current = standing.doubt != Some(PlaceDoubt::MissedTurn);
    if pawns.place(me).is_some() && is_current {
        return placed(log, status, me, Origin::Logged, None);
    }
    let stay = match standing.spot {
        Some(Spot::Room(room)) if is_current && may_stay(rules, standing) => Some(room),
        _ => None,
    };
    Ok(CheckedReach::Lost(NoRoute { is_charted: rules.charted().is_some(), standing, stay }))
}

fn may_stay(rules: &RuleSet, standing: PawnState) -> bool {
    standing.arrival == Arrival::JustNow || rules.may_stay(standing.arrival == Arrival::Called)
}

fn placed(
    log: &Log,
    status: &Status,
    me: Holder,
    origin: Origin,
    thrown: Option<usize>,
) -> Result<CheckedReach, InputError> {
    let setup = &log.setup;
    let rules = rules_with_board(setup)?;
    let board = rules.charted().or_fail(CommandFault::NoBoardToMeasure)?;
    let pawns = Pawns::of(log, Some(board));
    let logged = standing(&pawns, status, me);
    let from = match origin {
        Origin::Logged => pawns.place(me).or_fail(CommandFault::PlaceUnknown)?,
        Origin::Start => {
            let pawn = pawns.suspect(me).or_fail(CommandFault::PawnUnknown)?;
            Place::Square(board.start_of(pawn).or_fail(CommandFault::NoStartSquare)?)
        }
        Origin::At(spot) => place_of(setup, board, spot)?,
    };
    if let Place::Square(square @ Square { row, column }) = from
        && let Some(name) = pawns.occupant(square, me, status.idle)
    {
        return fail(CommandFault::SquareTaken { row, column, name });
    }
    // Whoever says where they stand knows better than the log.
    let standing = match origin {
        Origin::Logged => logged,
        Origin::Start => PawnState { arrival: Arrival::NotYet, doubt: None, ..logged },
        _ if pawns.place(me) == Some(from)
            && logged.arrival == Arrival::Called
            && logged.doubt.is_none() =>
        {
            logged
        }
        Origin::At(_) => PawnState { arrival: Arrival::Earlier, doubt: None, ..logged },
    };
    let may_stay = thrown.is_none() && may_stay(&rules, standing);
    let mut blocked = pawns.blocked(me);
    blocked.retain(|&square| from != Place::Square(square));
    let mut ways = Ways::of(board, from, blocked, may_stay);
    if may_stay && standing.arrival == Arrival::JustNow {
        // The move is made.
        ways.legs.clear();
        ways.passage = None;
    }
    Ok(CheckedReach::Placed(PlacedPawn {
        rules,
        ways,
        thrown,
        is_as_logged: origin == Origin::Logged,
        standing,
    }))
}

/// Whoever gives a place or a roll stands on a board, whatever the log's rules say.
fn rules_with_board(setup: &Setup) -> Result<Arc<RuleSet>, InputError> {
    let spec = setup.spec();
    match spec.rules.has_board() {
        true => Ok(spec.rules.clone()),
        false => RuleSet::named(spec.rules.tables(), Rules::Classic.name())?.fitted(&spec.deck),
    }
}

/// Refuses a spot that no pawn can stand on.
pub fn place_of(setup: &Setup, board: &Board, spot: Spot) -> Result<Place, InputError> {
    match spot {
        Spot::Room(room) if !setup.deck().rooms().contains(room) => fail(EventFault::Foreign),
        Spot::Square(..) if board.grid().is_none() => fail(CommandFault::NoSquares),
        Spot::Square(row, column) => {
            board.place_of(spot).or_fail(CommandFault::NotOnTheBoard { row, column })
        }
        Spot::Room(room) => Ok(Place::At(board.stop_of(room))),
    }
}
