//! A rule set as one table plays it: a house rule goes before the box's, and that before the rest.

use std::sync::{Arc, OnceLock};

use super::boxes::{BoxRules, OTHER_BOX, Starter};
use super::house::{AccuseFrom, Again, BoardKind, DiceCount, LastLeft, Leftovers, Look, Setting};
use super::tables::{SQUARES_BOARD, STEPS_BOARD};
use super::{Board, Deck, Hands, House, Map, PlaceKind, RuleSet, Switch};
use crate::error::{InputError, MapFault, SetupFault, fail};

/// Where a box or a house adds a board to rules that have no dice.
const USUAL_DICE: usize = 2;

#[derive(Clone)]
pub(super) struct Fitting {
    deck: Arc<Deck>,
    house: House,
    /// Few uses of a log need it.
    board: OnceLock<Result<Option<Arc<Board>>, InputError>>,
}

/// How many cards are dealt to nobody.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SpareCards {
    pub face_down: usize,
    pub face_up: usize,
}

impl Fitting {
    pub fn new(deck: Arc<Deck>, house: House) -> Self {
        Self { deck, house, board: OnceLock::new() }
    }
}

impl RuleSet {
    /// With the same house rules.
    pub fn fitted(self: &Arc<Self>, deck: &Arc<Deck>) -> Result<Arc<Self>, InputError> {
        match Arc::ptr_eq(&self.fit.deck, deck) {
            true => Ok(self.clone()),
            false => self.in_house(deck, self.house().clone()),
        }
    }

    /// Fails if the house has a board that lacks a room of the deck.
    pub fn in_house(&self, deck: &Arc<Deck>, house: House) -> Result<Arc<Self>, InputError> {
        let mut rules = self.clone();
        rules.fit = Fitting::new(deck.clone(), house);
        let is_classic = matches!(rules.house().get(), Some(BoardKind::Classic | BoardKind::Steps));
        if is_classic || rules.house().map().is_some() {
            rules.board()?;
        }
        Ok(Arc::new(rules))
    }

    pub fn house(&self) -> &House {
        &self.fit.house
    }

    /// The house rules that undo the box and the squares, as a game was played before either.
    pub fn house_without_box(&self) -> House {
        let plain = House::default()
            .with(self.listed.look)
            .with(Leftovers::Dealt)
            .with(Again::IfCalled)
            .with(AccuseFrom::Anywhere)
            .with(LastLeft::Wins);
        let mut house = House::default();
        for switch in Switch::ALL {
            let boxed = self.of_box().and_then(|rules| rules.changes.word(switch));
            if let Some(word) =
                plain.word(switch).filter(|&word| boxed.is_some_and(|other| other != word))
            {
                house.set(switch, word).expect("it is a word of the switch");
            }
        }
        match self.listed.board.as_deref() {
            Some(name) if self.tables().is_squares(name) => house.with(BoardKind::Steps),
            None if self.boxed::<BoardKind>().is_some() => house.with(BoardKind::Absent),
            _ => house,
        }
    }

    fn of_box(&self) -> Option<&BoxRules> {
        self.boxes.get(self.fit.deck.listing.map_or(OTHER_BOX, |listed| &listed.box_name))
    }

    fn boxed<T: Setting>(&self) -> Option<T> {
        self.of_box()?.changes.get()
    }

    fn setting<T: Setting>(&self) -> Option<T> {
        self.house().get().or_else(|| self.boxed())
    }

    /// The word for a switch as it stands; `None` for a board or dice that no word describes.
    pub fn word(&self, switch: Switch) -> Option<&'static str> {
        Some(match switch {
            Switch::DiceCount => DiceCount::WORDS.get(self.dice().checked_sub(1)?)?,
            Switch::Look => self.look().word(),
            Switch::Leftovers => self.leftovers().word(),
            Switch::Again => self.again().word(),
            Switch::AccuseFrom => self.accuse_from().word(),
            Switch::LastLeft => self.last_left().word(),
            Switch::BoardKind => self.board_kind()?.word(),
        })
    }

    pub fn dice(&self) -> usize {
        match self.setting::<DiceCount>() {
            Some(count) => count.index() + 1,
            None if self.listed.dice == 0 && self.has_board() => USUAL_DICE,
            None => self.listed.dice,
        }
    }

    pub fn look(&self) -> Look {
        self.setting().unwrap_or(self.listed.look)
    }

    fn leftovers(&self) -> Leftovers {
        self.setting().unwrap_or(Leftovers::Dealt)
    }

    pub fn again(&self) -> Again {
        self.setting().unwrap_or(Again::IfCalled)
    }

    pub fn accuse_from(&self) -> AccuseFrom {
        self.setting().unwrap_or(AccuseFrom::Anywhere)
    }

    pub fn last_left(&self) -> LastLeft {
        self.setting().unwrap_or(LastLeft::Wins)
    }

    /// The box's name for the place that has no card.
    pub fn centre(&self) -> Option<&str> {
        self.of_box()?.centre.as_deref()
    }

    pub fn starter(&self) -> Starter {
        self.of_box().filter(|_| !self.solo).map(|rules| rules.starter.clone()).unwrap_or_default()
    }

    /// Whether a turn that starts in a room may be a suggestion there.
    pub fn may_stay(&self, was_called: bool) -> bool {
        match self.again() {
            Again::Never => false,
            Again::IfCalled => was_called,
            Again::Yes => self.has_board(),
        }
    }

    pub fn may_accuse_on(&self, ground: PlaceKind) -> bool {
        match self.accuse_from() {
            AccuseFrom::Anywhere => true,
            AccuseFrom::Room => ground == PlaceKind::Room,
            AccuseFrom::Centre => ground == PlaceKind::Cellar,
        }
    }

    /// Where not any place will do: a room, or else the place that has no card.
    pub fn is_place_to_accuse(&self, board: &Board, stop: usize) -> bool {
        board.card(stop).is_some() == (self.accuse_from() == AccuseFrom::Room)
    }

    /// 1 for each stop that a player may accuse from, and 0 for the others.
    pub fn places_to_accuse(&self, board: &Board) -> Vec<f64> {
        let will_any_do = !self.solo && self.accuse_from() == AccuseFrom::Anywhere;
        board
            .stops()
            .map(|stop| f64::from(will_any_do || self.is_place_to_accuse(board, stop)))
            .collect()
    }

    pub fn pulls_suspect(&self) -> bool {
        self.has_board() && (self.listed.pulls_suspect || !self.moves_pawns())
    }

    /// `None` if that many cannot play.
    pub fn aside(&self, players: usize) -> Option<SpareCards> {
        let face_down = (*self.listed.face_down.get(players.checked_sub(1)?)?)?;
        let deck = &self.fit.deck;
        let to_deal = (deck.cards().len() - deck.categories.len()).checked_sub(face_down)?;
        let odd = if self.hands == Hands::Even { to_deal % players } else { 0 };
        Some(match self.leftovers() {
            Leftovers::Dealt => SpareCards { face_down, face_up: 0 },
            Leftovers::FaceUp => SpareCards { face_down, face_up: odd },
            Leftovers::FaceDown => SpareCards { face_down: face_down + odd, face_up: 0 },
        })
    }

    /// Whether a suggestion's room is where the player stands.
    pub fn has_board(&self) -> bool {
        self.house().map().is_some()
            || self
                .setting::<BoardKind>()
                .map_or(self.moves_pawns(), |kind| kind != BoardKind::Absent)
    }

    /// `None` for a board of the user's own, and for the Cellar's.
    fn board_kind(&self) -> Option<BoardKind> {
        match self.board() {
            Err(_) => Some(BoardKind::Unknown),
            Ok(None) => Some(BoardKind::Absent),
            Ok(Some(_)) if self.house().map().is_some() => None,
            Ok(Some(board)) if board.grid().is_some() => Some(BoardKind::Classic),
            Ok(Some(_)) => self.setting(),
        }
    }

    /// Whether the classic board only stands in for the box's, whose grid is not known.
    pub fn is_on_stand_in(&self) -> bool {
        self.of_box().is_some_and(|rules| rules.has_own_grid)
            && !self.house().has(Switch::BoardKind)
            && self.board_kind() == Some(BoardKind::Classic)
    }

    /// `None` if rooms are free. Fails if they are forced, but the ways between them are not known.
    pub fn board(&self) -> Result<Option<&Arc<Board>>, InputError> {
        let built = self.fit.board.get_or_init(|| Ok(self.build_board()?.map(Arc::new)));
        built.as_ref().map(Option::as_ref).map_err(Clone::clone)
    }

    /// The board, if there is one and its ways are known.
    pub fn charted(&self) -> Option<&Board> {
        self.board().ok()?.map(Arc::as_ref)
    }

    fn build_board(&self) -> Result<Option<Board>, InputError> {
        let deck = &self.fit.deck;
        if let Some(map) = self.house().map() {
            if let Some(room) = Board::missing_room(map.rooms.all(), deck) {
                return fail(MapFault::RoomMissing(deck.key_of(room).to_owned()));
            }
            return Board::of_map(map, deck).map(Some);
        }
        let name = match (self.setting(), &self.listed.board) {
            (Some(BoardKind::Absent), _) | (None, None) => return Ok(None),
            (Some(BoardKind::Unknown), _) => return fail(SetupFault::BoardUnknown),
            (Some(BoardKind::Classic), _) => SQUARES_BOARD,
            (Some(BoardKind::Steps), _) => STEPS_BOARD,
            (None, Some(name)) => name,
        };
        match self.tables().is_squares(name) {
            true => Board::of_map(&Map::classic(), deck).map(Some),
            false => Board::of_steps(self.tables().board(name)?, deck).map(Some),
        }
    }
}
