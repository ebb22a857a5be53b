//! Where the pawns stand, as far as a log tells.

use super::{
    Board, Card, CardSet, Event, Holder, HolderSet, Log, Place, Setup, Spot, Square, Status,
    Suggestion,
};

/// What the log says of one player's pawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PawnState {
    pub spot: Option<Spot>,
    pub arrival: Arrival,
    pub doubt: Option<PlaceDoubt>,
    /// Every room that it is known to have been in.
    pub visited: CardSet,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Arrival {
    /// It has not left its start square.
    #[default]
    NotYet,
    /// By a turn of the player's that is over.
    Earlier,
    /// By another's suggestion, since the player's last turn.
    Called,
    /// By a move into a room, whose suggestion is still to come.
    JustNow,
}

/// Why the pawn may be somewhere else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlaceDoubt {
    /// A suspect was named who may be the player's.
    MayBeCalled,
    /// The player has had a turn that left no event.
    MissedTurn,
}

pub struct Pawns<'a> {
    setup: &'a Setup,
    board: Option<&'a Board>,
    /// For each player.
    suspects: Vec<Option<Card>>,
    standings: Vec<PawnState>,
    /// The suspects who are not known to be played, with the room that each was last called to.
    called_idlers: Vec<(Card, Option<Card>)>,
    status: Status,
    last_actor: Option<Holder>,
    /// Since the last suggestion or accusation.
    have_moved: HolderSet,
}

impl Setup {
    /// The one that is stated, or else the suspect whom the player is named after.
    pub fn pawn_of(&self, player: Holder) -> Option<Card> {
        let players = &self.spec().players;
        let namesake = |name: &str| {
            self.deck().card(name).ok().filter(|&card| self.deck().suspects().contains(card))
        };
        let is_free = |&suspect: &Card| {
            let others = self.after(player).map(|other| &players[other.index()]);
            others
                .map(|other| other.pawn.or_else(|| namesake(&other.name)))
                .all(|taken| taken != Some(suspect))
        };
        let own = &players[player.index()];
        own.pawn.or_else(|| namesake(&own.name).filter(is_free))
    }
}

impl<'a> Pawns<'a> {
    /// Before any event.
    pub fn new(setup: &'a Setup, board: Option<&'a Board>) -> Self {
        let suspects: Vec<Option<Card>> =
            setup.players().iter().map(|player| setup.pawn_of(player)).collect();
        let at_start = |suspect: &Option<Card>| {
            let start = board.zip(*suspect).and_then(|(board, suspect)| board.start_of(suspect));
            PawnState { spot: start.map(Spot::from), ..PawnState::default() }
        };
        Self {
            setup,
            board,
            standings: suspects.iter().map(at_start).collect(),
            suspects,
            called_idlers: Vec::new(),
            status: Status::new(setup),
            last_actor: None,
            have_moved: HolderSet::EMPTY,
        }
    }

    pub fn of(log: &'a Log, board: Option<&'a Board>) -> Self {
        let mut pawns = Self::new(&log.setup, board);
        log.events().for_each(|event| pawns.note(event));
        pawns
    }

    pub fn standing(&self, player: Holder) -> PawnState {
        self.standings[player.index()]
    }

    pub fn suspect(&self, player: Holder) -> Option<Card> {
        self.suspects[player.index()]
    }

    /// `None` without a board, and where the log has a square that no pawn can stand on.
    pub fn place(&self, player: Holder) -> Option<Place> {
        self.board?.place_of(self.standing(player).spot?)
    }

    /// The suspects who are not known to be played, wherever their place is known.
    pub fn idlers(&self) -> Vec<(Card, Place)> {
        let played: CardSet = self.suspects.iter().flatten().copied().collect();
        let may_have_walked = self.suspects.contains(&None);
        let placed = |suspect: Card| {
            let board = self.board?;
            let place = match self.called_idlers.iter().find(|call| call.0 == suspect) {
                Some(&(_, room)) => Place::At(board.stop_of(room?)),
                None => Place::Square(board.start_of(suspect)?),
            };
            Some((suspect, place))
        };
        let idle = self.setup.deck().suspects() - played;
        idle.iter().filter(|_| !may_have_walked).filter_map(placed).collect()
    }

    /// The corridor squares of the other pawns.
    pub fn blocked(&self, player: Holder) -> Vec<Square> {
        let has_left_start = |other: Holder| {
            let standing = self.standing(other);
            standing.arrival == Arrival::NotYet && standing.doubt == Some(PlaceDoubt::MissedTurn)
        };
        let others = self.setup.after(player).filter(|&other| !has_left_start(other));
        let idlers = self.idlers().into_iter().map(|(_, place)| place);
        others
            .filter_map(|other| self.place(other))
            .chain(idlers)
            .filter_map(Place::square)
            .collect()
    }

    pub fn note(&mut self, event: &Event) {
        if let Some(actor) = event.actor() {
            self.pass_turns_to(actor, matches!(event, Event::Suggest(_)));
        }
        match *event {
            Event::Suggest(ref suggestion) => self.note_suggestion(suggestion),
            Event::Move { player, to } => {
                self.end_entries();
                self.put(player, Some(to), Arrival::JustNow);
                self.have_moved |= player.alone();
                self.clear_square_for(player);
            }
            _ => {}
        }
        self.status.note(event);
        if let Event::Accuse { by: player, .. } | Event::Out { player } = *event {
            self.leave_doorway_if_out(player);
        }
    }

    /// The name of whoever else is known to stand on the square. The `idle` may have walked on.
    pub fn occupant(&self, square: Square, mover: Holder, idle: HolderSet) -> Option<String> {
        let is_there = |&other: &Holder| {
            let is_sure = self.standing(other).doubt.is_none() && !idle.contains(other);
            is_sure && self.place(other) == Some(Place::Square(square))
        };
        let player = self.setup.after(mover).find(is_there).map(|other| self.setup.key_of(other));
        let idler = || self.idler_on(square).map(|suspect| self.setup.deck().key_of(suspect));
        player.or_else(idler).map(str::to_owned)
    }

    fn idler_on(&self, square: Square) -> Option<Card> {
        let found = self.idlers().into_iter().find(|&(_, place)| place == Place::Square(square));
        found.map(|(suspect, _)| suspect)
    }

    /// Two pawns cannot share a square, so whoever was there has left without an event.
    fn clear_square_for(&mut self, mover: Holder) {
        let Some(square) = self.place(mover).and_then(Place::square) else { return };
        for other in self.setup.after(mover) {
            if self.place(other) == Some(Place::Square(square)) {
                self.put(other, None, Arrival::Earlier);
                self.standings[other.index()].doubt = Some(PlaceDoubt::MissedTurn);
            }
        }
        self.called_idlers.extend(self.idler_on(square).map(|suspect| (suspect, None)));
    }

    fn leave_doorway_if_out(&mut self, player: Holder) {
        let room = || {
            let stop = self.board?.room_blocked_from(self.place(player)?)?;
            self.board?.spot_of(Place::At(stop))
        };
        if let Some(room) = room().filter(|_| self.status.is_out(player)) {
            self.put(player, Some(room), Arrival::Earlier);
        }
    }

    /// Whoever sits between the last to act and this one has had a turn.
    fn pass_turns_to(&mut self, actor: Holder, is_suggestion: bool) {
        let passed: HolderSet = match self.last_actor.replace(actor) {
            None => {
                let first = self.setup.first_player();
                let order = [first].into_iter().chain(self.setup.after(first));
                order.take_while(|&next| next != actor).collect()
            }
            Some(last) if last == actor && !is_suggestion => HolderSet::EMPTY,
            Some(last) => self.setup.after(last).take_while(|&next| next != actor).collect(),
        };
        for player in (passed - std::mem::take(&mut self.have_moved)).iter() {
            self.standings[player.index()].doubt = Some(PlaceDoubt::MissedTurn);
        }
        self.end_entries();
    }

    fn end_entries(&mut self) {
        let entering = self.standings.iter_mut().filter(|one| one.arrival == Arrival::JustNow);
        entering.for_each(|standing| standing.arrival = Arrival::Earlier);
    }

    fn note_suggestion(&mut self, suggestion: &Suggestion) {
        let deck = self.setup.deck();
        let room = (suggestion.cards & deck.rooms()).first();
        let spot = room.map(Spot::Room);
        self.put(suggestion.by, spot, Arrival::Earlier);
        if !self.setup.rules().pulls_suspect() || deck.suspects().is_empty() {
            return;
        }
        let named = (suggestion.cards & deck.suspects()).first();
        let is_played = named.is_some() && self.suspects.contains(&named);
        for player in self.setup.after(suggestion.by) {
            let standing = self.standing(player);
            let is_there = spot.is_some() && standing.spot == spot && standing.doubt.is_none();
            match (named, self.suspect(player)) {
                _ if is_there => {}
                (Some(named), Some(own)) if named == own => self.put(player, spot, Arrival::Called),
                (Some(_), own) if own.is_some() || is_played => {}
                _ => {
                    self.standings[player.index()].doubt =
                        standing.doubt.or(Some(PlaceDoubt::MayBeCalled))
                }
            }
        }
        if let Some(idler) = named.filter(|_| !is_played) {
            self.called_idlers.retain(|call| call.0 != idler);
            self.called_idlers.push((idler, room));
        }
    }

    fn put(&mut self, player: Holder, spot: Option<Spot>, arrival: Arrival) {
        // A square inside a room is that room.
        let on_board = |spot: Spot| self.board?.spot_of(self.board?.place_of(spot)?);
        let spot = spot.map(|spot| on_board(spot).unwrap_or(spot));
        let standing = &mut self.standings[player.index()];
        *standing = PawnState { spot, arrival, doubt: None, ..*standing };
        match spot {
            Some(Spot::Room(room)) => standing.visited |= room.alone(),
            _ => standing.arrival = Arrival::Earlier,
        }
    }
}
