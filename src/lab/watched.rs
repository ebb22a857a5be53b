//! Simulated games as one seat saw them, for fitting and judging the reading of rivals.

use std::ops::Range;

use crate::advice::Advisor;
use crate::game::Log;
use crate::replay::Position;
use crate::{CardSet, Ending, Entrant, Event, Rules, Tournament};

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
    /// A rival solved it before the seat's next turn.
    pub is_last: bool,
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
    let ending = played.play_out().unwrap();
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
    let is_lost = matches!(ending, Ending::Solved(winner) if winner != me);
    let turn = |number: &usize| WatchedTurn {
        log: log.first(*number).unwrap(),
        envelope: host.deal()[host.setup().envelope()],
        is_last: is_lost && own.last() == Some(number),
    };
    let turns = own.iter().map(turn).filter(|turn| turn.position().solution().is_none());
    Watched { whole: log.first(log.event_count() - 1).unwrap(), turns: turns.collect() }
}

/// On two threads, with the results in order.
pub fn in_parallel<T: Send>(games: Range<u64>, work: impl Fn(u64) -> T + Sync) -> Vec<T> {
    let middle = games.start.midpoint(games.end);
    std::thread::scope(|scope| {
        let later = scope.spawn(|| (middle..games.end).map(&work).collect::<Vec<T>>());
        let mut results: Vec<T> = (games.start..middle).map(&work).collect();
        results.extend(later.join().unwrap());
        results
    })
}
