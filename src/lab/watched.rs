//! Simulated games as one seat saw them, for fitting and judging the reading of rivals.

use crate::advice::Advisor;
use crate::game::Log;
use crate::replay::Position;
use crate::{CardSet, Entrant, Event, Rules, Tournament};

/// A game from the seat of a `logic` player.
pub struct Watched {
    /// Without the accusation that ended it.
    pub whole: Log,
    /// After each of the seat's suggestions that left the envelope open.
    pub turns: Vec<WatchedTurn>,
}

pub struct WatchedTurn {
    pub log: Log,
    pub envelope: CardSet,
}

impl WatchedTurn {
    pub fn position(&self) -> Position {
        self.log.replay().unwrap()
    }

    pub fn advisor(&self) -> Advisor {
        Advisor::of(&self.log, self.log.setup.me().unwrap(), self.position().checklist)
    }
}

pub fn watch(rules: Rules, rivals: Vec<Entrant>, seed: u64, game: u64) -> Watched {
    let entrants = [vec![Entrant::built_in("logic").unwrap()], rivals].concat();
    let count = entrants.len();
    let tournament = Tournament::new(rules, entrants, seed).unwrap();
    let mut played = tournament.deal(game).unwrap();
    played.play_out().unwrap();
    let host = played.host();
    let me = tournament.seat_of(0, game);
    // People keep their names from game to game, wherever they sit.
    let named = (0..count).fold(host.log(me).to_json(), |log, entrant| {
        let seat = host.setup().key_of(tournament.seat_of(entrant, game));
        log.replace(seat, &format!("Player {entrant}"))
    });
    let log = Log::read(named.as_bytes()).unwrap();
    let own: Vec<usize> = (1..=log.event_count())
        .filter(|&number| matches!(log.event(number), Event::Suggest(made) if made.by == me))
        .collect();
    let turn = |number: &usize| WatchedTurn {
        log: log.first(*number).unwrap(),
        envelope: host.deal()[host.setup().envelope()],
    };
    let turns = own.iter().map(turn).filter(|turn| turn.position().solution().is_none());
    Watched { whole: log.first(log.event_count() - 1).unwrap(), turns: turns.collect() }
}
