//! Pawns on the board: throwing, walking, and being called.

use rand::RngExt;

use super::{Action, Announcement, Host, Stop};
use crate::error::{InputError, MoveFault, OrFail, fail};
use crate::game::{Card, CardSet, Event, Leg, Place, Square};

/// A purpose for the host's randomness.
const DICE: u64 = 1;

impl Host {
    /// The stops that the player in turn can set out for.
    pub fn legs(&self) -> Vec<Leg> {
        let standing = self.rulebook.board.as_ref().zip(self.place(self.in_turn()));
        standing.map(|(board, here)| board.legs(here, &self.blocked())).unwrap_or_default()
    }

    /// Where a secret passage leads for the player in turn.
    pub fn passage(&self) -> Option<usize> {
        self.rulebook.board.as_ref()?.passage(self.place(self.in_turn())?.stop()?)
    }

    /// The corridor squares of all pawns but the one in turn.
    pub fn blocked(&self) -> Vec<Square> {
        let others =
            self.setup.after(self.in_turn()).filter_map(|other| self.place(other)?.square());
        others.chain(self.idlers().into_iter().filter_map(|(_, place)| place.square())).collect()
    }

    /// The suspects whom nobody plays: each where it was last called to, or on its start square.
    pub fn idlers(&self) -> Vec<(Card, Place)> {
        let deck = self.setup.deck();
        let played: CardSet = self.pawns.iter().filter_map(|pawn| pawn.character).collect();
        let placed = |suspect: Card| {
            let board = self.rulebook.board.as_ref()?;
            let mut calls = self
                .recorded
                .iter()
                .filter(|_| self.rules().pulls_suspect())
                .filter_map(|recorded| recorded.event.asked());
            let place = match calls.rfind(|made| made.cards.contains(suspect)) {
                Some(made) => Place::At(board.stop_of((made.cards & deck.rooms()).first()?)),
                None => Place::Square(board.start_of(suspect)?),
            };
            Some((suspect, place))
        };
        (deck.suspects() - played).iter().filter_map(placed).collect()
    }

    pub(crate) fn throw(&mut self, announced: &mut Vec<Announcement>) {
        let mut rng = self.rng(DICE);
        let faces: Vec<u8> = (0..self.rules().dice()).map(|_| rng.random_range(1..=6)).collect();
        self.thrown = faces.iter().copied().map(usize::from).sum();
        announced.push(Announcement::Threw(self.in_turn(), faces));
    }

    /// On a map, whether other pawns leave the player in turn no step to take.
    pub(crate) fn is_boxed_in(&self) -> bool {
        self.rulebook.has_grid() && self.legs().is_empty()
    }

    /// Where the action is bound.
    pub(crate) fn leg_of(&self, action: Action) -> Result<Leg, InputError> {
        let legs = self.legs();
        match (self.place(self.in_turn()), action) {
            (Some(Place::Hallway { .. }), _) => Ok(legs[0]),
            (Some(here), Action::Go(Stop(to))) => {
                let from = here.stop().map(|stop| self.stop_name(Stop(stop)));
                legs.into_iter().find(|leg| leg.to == to).or_fail(MoveFault::NoWayFrom(from))
            }
            _ => fail(MoveFault::NowhereToWalk),
        }
    }

    pub(crate) fn walk(&mut self, leg: Leg, announced: &mut Vec<Announcement>) {
        let player = self.in_turn();
        let thrown = std::mem::take(&mut self.thrown);
        let Some((board, here)) = self.rulebook.board.as_ref().zip(self.place(player)) else {
            return;
        };
        let walk = board.walk(here, leg, thrown, &self.blocked());
        self.pawns[player.index()].place = Some(walk.end);
        announced.push(Announcement::Walked(player, walk));
        self.arrive(announced);
    }

    pub(crate) fn take_passage(&mut self, announced: &mut Vec<Announcement>) {
        let player = self.in_turn();
        let to = self.passage().expect("it is refused where there is none");
        self.pawns[player.index()].place = Some(Place::At(to));
        announced.push(Announcement::TookPassage(player, Stop(to)));
        self.arrive(announced);
    }

    fn arrive(&mut self, announced: &mut Vec<Announcement>) {
        // In a room, the suggestion will tell the log where the pawn is.
        if self.room(self.in_turn()).is_none() {
            self.record_place(announced);
        }
        self.look_on_entering(self.in_turn(), announced);
    }

    /// Only a map's places go into the log.
    pub(crate) fn record_place(&mut self, announced: &mut Vec<Announcement>) {
        let player = self.in_turn();
        let board = self.rulebook.board.as_ref().filter(|_| self.rulebook.has_grid());
        if let Some(spot) = board.and_then(|board| board.spot_of(self.place(player)?)) {
            self.record(Event::moved(player, spot), None, announced);
        }
    }

    /// A player who is out would block a door for good, so they move into its room.
    pub(crate) fn clear_doorways(&mut self, announced: &mut Vec<Announcement>) {
        let Some(board) = &self.rulebook.board else { return };
        for player in self.setup.players().iter().filter(|&player| self.status.is_out(player)) {
            let pawn = &mut self.pawns[player.index()];
            if let Some(stop) = pawn.place.and_then(|place| board.room_blocked_from(place)) {
                pawn.place = Some(Place::At(stop));
                announced.push(Announcement::LeftDoorway(player, Stop(stop)));
            }
        }
    }

    /// Moves the named suspect to the room of the player in turn.
    pub(crate) fn call(&mut self, named: CardSet, announced: &mut Vec<Announcement>) {
        let Some(Place::At(here)) = self.place(self.in_turn()) else { return };
        for player in self.setup.players().iter() {
            let pawn = &mut self.pawns[player.index()];
            let is_named = pawn.character.is_some_and(|suspect| named.contains(suspect));
            if is_named && pawn.place != Some(Place::At(here)) {
                pawn.place = Some(Place::At(here));
                pawn.pulled = true;
                announced.push(Announcement::Pulled(player, Stop(here)));
                self.look_on_entering(player, announced);
            }
        }
    }
}
