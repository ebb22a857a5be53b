//! The advice for the turn that the player has on a board.

use super::reach::{NoRoute, PlacedPawn};
use super::routing::{Gains, MoveOptions, PawnMove, Router};
use super::{Advisor, Proposal, looks_left};
use crate::game::{AccuseFrom, Board, Card, CardSet, Dice, Look, Looks, PawnState};

#[derive(Clone, Debug)]
pub enum Route {
    /// With the rooms that are best to get to.
    Unknown(NoRoute, Vec<Card>),
    Planned(Box<Itinerary>),
}

#[derive(Clone, Debug)]
pub struct Itinerary {
    pub placed: PlacedPawn,
    pub step: PawnMove,
    /// The stops that this turn can end in, a passage's included, best first.
    pub reach: Vec<usize>,
    /// Before the roll: those that it can get to, each with its chance, best first.
    pub chances: Vec<(usize, f64)>,
    /// After the roll: the passage, if it would have been the better way.
    pub better_passage: Option<usize>,
    /// It leads to a place to accuse from.
    pub is_errand: bool,
    /// A face-down card that is still unknown may lie where it ends.
    pub may_look: bool,
}

impl Itinerary {
    /// False if the place to accuse from is not on the board.
    pub fn has_a_goal(&self) -> bool {
        let board = self.placed.board();
        !self.is_errand
            || board.stops().any(|stop| self.placed.rules.is_place_to_accuse(board, stop))
    }

    /// Whether a player who is about to accuse must move first.
    pub fn has_to_move(&self) -> bool {
        let PlacedPawn { rules, ways, .. } = &self.placed;
        self.is_errand
            && ways
                .from
                .stop()
                .is_none_or(|stop| !rules.is_place_to_accuse(self.placed.board(), stop))
    }

    /// The room that the advised step leads to a suggestion in.
    pub fn room(&self) -> Option<Card> {
        self.placed.board().card(self.step.stop()?).filter(|_| !self.is_errand)
    }
}

impl Route {
    pub fn itinerary(&self) -> Option<&Itinerary> {
        if let Self::Planned(itinerary) = self { Some(itinerary) } else { None }
    }
}

impl Advisor {
    /// With an `accusation` to make, it leads to a place for that, or else to its room, to test it.
    pub(super) fn itinerary(&self, placed: PlacedPawn, accusation: Option<CardSet>) -> Itinerary {
        let board = placed.board();
        let rules = self.log.setup.rules();
        let is_errand =
            accusation.is_some() && (rules.solo || rules.accuse_from() != AccuseFrom::Anywhere);
        let junction = MoveOptions {
            board,
            dice: Dice::new(placed.rules.dice()),
            ways: placed.ways.clone(),
            thrown: placed.thrown,
            looks: self.looks(board, placed.standing),
        };
        let gains = match accusation {
            Some(_) if is_errand => Gains::at(board, |stop| rules.is_place_to_accuse(board, stop)),
            Some(cards) => Gains::at(board, |stop| board.rooms([stop]).meets(cards)),
            None => self.gains(&junction),
        };
        let router = Router::new(&junction, &gains);
        let step = router.step();
        let ways = &placed.ways;
        let highest = placed.thrown.unwrap_or(junction.dice.highest());
        let mut reach: Vec<usize> = ways.sure().chain(ways.within(highest)).collect();
        reach.sort_by(|&a, &b| router.worth(b).total_cmp(&router.worth(a)).then(a.cmp(&b)));
        reach.dedup();
        let chance = |&stop: &usize| (stop, ways.chance_by_throw(stop, &junction.dice));
        let chances =
            reach.iter().map(chance).filter(|&(_, chance)| chance > 0.0 && placed.thrown.is_none());
        let is_better = |&to: &usize| {
            let best = reach.iter().position(|&stop| stop == to) == Some(0);
            placed.thrown.is_some() && best && step.stop() != Some(to) && gains.first[to] > 0.0
        };
        Itinerary {
            chances: chances.collect(),
            better_passage: ways.passage.filter(is_better),
            may_look: accusation.is_none()
                && step.stop().is_some_and(|stop| junction.looks[stop] > 0.0),
            step,
            reach,
            is_errand,
            placed,
        }
    }

    /// The best in each room that is in reach, the advised room first; then the rest.
    pub(super) fn suggestions_on(&self, itinerary: &Itinerary) -> Vec<Proposal> {
        let board = itinerary.placed.board();
        let mut stops = itinerary.reach.clone();
        stops.sort_by_key(|&stop| Some(stop) != itinerary.step.stop());
        let rooms = stops.iter().filter_map(|&stop| board.card(stop));
        let mut proposals: Vec<Proposal> =
            rooms.map(|room| self.suggestions(room.alone())[0]).collect();
        let mut rest = self.suggestions(board.rooms(stops));
        rest.retain(|other| proposals.iter().all(|best| best.cards != other.cards));
        proposals.extend(rest);
        proposals
    }

    /// Best first.
    pub(super) fn best_rooms(&self) -> Vec<Card> {
        let score = |room: &Card| self.best_score(room.alone());
        let mut rooms: Vec<(f64, Card)> =
            self.log.setup.deck().rooms().iter().map(|room| (score(&room), room)).collect();
        rooms.sort_by(|a, b| b.0.total_cmp(&a.0));
        rooms.into_iter().map(|(_, room)| room).collect()
    }

    /// A log does not say which rooms the cards lie in, so any that is new to the player may do.
    fn looks(&self, board: &Board, standing: PawnState) -> Vec<f64> {
        let setup = &self.log.setup;
        let unknown = setup
            .undealt()
            .map_or(0, |pile| setup.hand_size(pile).0 - self.checklist.held(pile).len())
            as f64;
        let new_rooms = setup.deck().rooms() - standing.visited;
        let looks = |stop: usize| match (looks_left(setup, &self.checklist), board.card(stop)) {
            (Looks::By(Look::InCentre), None) => unknown,
            (Looks::By(Look::InRooms), Some(room)) if new_rooms.contains(room) => {
                unknown / new_rooms.len() as f64
            }
            _ => 0.0,
        };
        board.stops().map(looks).collect()
    }
}
