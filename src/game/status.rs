//! Whose turn it is, who is out and who has won. Logs, sessions and the host all keep this one.

use super::{Event, Holder, HolderSet, LastLeft, MAX_PLAYERS, Setup, Spot};

/// Where a game stands, by its rules. A log does not enforce this, so play may go on regardless.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Status {
    /// Those who take turns at all.
    active: HolderSet,
    /// A spectator of a game for one cannot tell who plays it until somebody acts.
    awaits_soloist: bool,
    is_solo: bool,
    last_left_wins: bool,
    tries_left: [u8; MAX_PLAYERS],
    solver: Option<Holder>,
    is_drawn: bool,
    in_turn: Holder,
    turn_is_ending: bool,
    /// Those whose last turn is known to have left no event, which a log cannot tell.
    pub(crate) idle: HolderSet,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// This player accused rightly.
    Solved(Holder),
    /// All of this player's rivals are out.
    LastLeft(Holder),
    /// Everybody is out.
    OutOfTries,
    /// The game could not go on.
    Draw,
}

impl Ending {
    /// Who has won, if anybody.
    pub fn winner(self) -> Option<Holder> {
        match self {
            Self::Solved(player) | Self::LastLeft(player) => Some(player),
            Self::OutOfTries | Self::Draw => None,
        }
    }
}

impl Status {
    /// Who suggests next; `None` once the game is over.
    pub fn turn(&self) -> Option<Holder> {
        self.ending().is_none().then(|| self.next_to_suggest())
    }

    /// Whether the player has used up their accusations, or was put out.
    pub fn is_out(&self, player: Holder) -> bool {
        self.tries_left.get(player.index()) == Some(&0)
    }

    /// `None` while the game goes on.
    pub fn ending(&self) -> Option<Ending> {
        let playing = self.playing();
        if let Some(solver) = self.solver {
            Some(Ending::Solved(solver))
        } else if playing.is_empty() {
            Some(Ending::OutOfTries)
        } else if let Some(last) =
            playing.only().filter(|_| self.last_left_wins && playing != self.active)
        {
            Some(Ending::LastLeft(last))
        } else {
            self.is_drawn.then_some(Ending::Draw)
        }
    }

    /// Before any event.
    pub(crate) fn new(setup: &Setup) -> Self {
        let rules = setup.rules();
        let in_turn = setup.me().filter(|_| rules.solo).unwrap_or(setup.first_player());
        Self {
            active: if rules.solo { in_turn.alone() } else { setup.players() },
            awaits_soloist: rules.solo && setup.me().is_none(),
            is_solo: rules.solo,
            last_left_wins: rules.last_left() == LastLeft::Wins,
            tries_left: [u8::try_from(rules.tries).unwrap_or(u8::MAX); MAX_PLAYERS],
            solver: None,
            is_drawn: false,
            in_turn,
            turn_is_ending: false,
            idle: HolderSet::EMPTY,
        }
    }

    pub(crate) fn note(&mut self, event: &Event) {
        if let Event::Out { player } = *event {
            self.tries_left[player.index()] = 0;
            if player == self.in_turn {
                self.pass_turn();
            }
        }
        // Who stops in the corridor makes no suggestion.
        if let Event::Move { player, to: Spot::Square(..) } = *event
            && player == self.next_to_suggest()
        {
            self.in_turn = player;
            self.turn_is_ending = !self.is_solo;
        }
        let Some(by) = event.actor() else { return };
        if std::mem::take(&mut self.awaits_soloist) {
            self.active = by.alone();
        }
        self.in_turn = by;
        self.turn_is_ending = !self.is_solo;
        match *event {
            Event::Accuse { correct: true, .. } if !self.is_out(by) => {
                self.solver = self.solver.or(Some(by));
            }
            Event::Accuse { correct: false, .. } => {
                self.tries_left[by.index()] = self.tries_left[by.index()].saturating_sub(1);
            }
            _ => {}
        }
        if !self.playing().contains(by) {
            self.pass_turn();
        }
    }

    /// Whose turn it is, even while that turn is ending.
    pub(crate) fn in_turn(&self) -> Holder {
        self.in_turn
    }

    /// Whether all that is left of the player's turn is to accuse or not.
    pub(crate) fn is_ending_turn(&self, player: Holder) -> bool {
        self.turn_is_ending && self.in_turn == player && self.may_act(player)
    }

    /// As `turn`, but also after the end, since a table may play on.
    pub(crate) fn next_to_suggest(&self) -> Holder {
        if self.turn_is_ending { self.player_after(self.in_turn) } else { self.in_turn }
    }

    /// Whether the player may still suggest and accuse.
    pub(crate) fn may_act(&self, player: Holder) -> bool {
        self.ending().is_none() && !self.is_out(player)
    }

    /// Those who take turns and are not out.
    pub(crate) fn playing(&self) -> HolderSet {
        self.active.filter(|player| !self.is_out(player))
    }

    pub(crate) fn active(&self) -> HolderSet {
        self.active
    }

    pub(crate) fn tries_left(&self, player: Holder) -> usize {
        self.tries_left[player.index()].into()
    }

    /// The next player clockwise who is still in the game.
    pub(crate) fn player_after(&self, player: Holder) -> Holder {
        let playing = self.playing();
        playing.iter().find(|&next| next > player).or(playing.first()).unwrap_or(player)
    }

    pub(crate) fn pass_turn(&mut self) {
        self.begin_turn(self.player_after(self.in_turn));
    }

    /// Events do not tell of a turn without a suggestion; a person or the host does.
    pub(crate) fn begin_turn(&mut self, player: Holder) {
        self.in_turn = player;
        self.turn_is_ending = false;
    }

    /// The host knows when only an accusation is left of a turn, even if no event says so.
    pub(crate) fn set_turn_ending(&mut self, is_ending: bool) {
        self.turn_is_ending = is_ending;
    }

    pub(crate) fn draw(&mut self) {
        self.is_drawn = true;
    }
}
