//! Fits the model of rivals to simulated games, and prints them for `src/advice/fitted.rs`.

use super::watched;
use crate::advice::{Advisor, AdvisorConfig, HabitWeights, SamplingEffort, fitted};
use crate::game::Log;
use crate::{Entrant, Rules};

pub const SEED: u64 = 1;
const GAMES: u64 = 900;
const ROUNDS: usize = 8;
/// Half of the tables are of people, and the others of bots, the stronger ones more often.
const BOTS: [&str; 8] =
    ["focused", "focused", "focused", "expert", "bluffer", "logic", "notepad", "minimax"];

pub fn fit() {
    let games = watched::in_parallel(0..GAMES, |game| {
        let rival = |seat: u64| {
            if game % 2 == 0 { "person" } else { BOTS[(game / 8 + 3 * seat) as usize % BOTS.len()] }
        };
        let rivals = (0..2 + game / 2 % 4).map(|seat| Entrant::built_in(rival(seat)).unwrap());
        watched::watch(Rules::Speed, rivals.collect(), SEED, game)
    });
    prior(&games);
    hazards(&games);
}

/// Expectation maximisation: the prior becomes the mean of what the games make of each rival.
fn prior(games: &[watched::Watched]) {
    let mut prior = fitted::prior();
    for _ in 0..ROUNDS {
        let config =
            AdvisorConfig { effort: SamplingEffort::LIGHT, prior, ..AdvisorConfig::default() };
        let habits = watched::in_parallel(0..GAMES, |game| {
            let log: &Log = &games[game as usize].whole;

            let checklist = log.replay().unwrap().checklist;
            Advisor::with(log, log.setup.me().unwrap(), checklist, config)
                .posterior()
                .habits
                .clone()
        });
        prior = HabitWeights::default();
        habits.iter().flatten().for_each(|(_, mixture)| prior.add(mixture, 1.0));
        prior.normalise();
    }
    println!("PRIOR");
    prior.0.iter().for_each(|styles| println!("    {:.4?},", styles.0));
}

/// Scales both ways to win alike, so that rivals win as often as they are said to.
fn hazards(games: &[watched::Watched]) {
    let rounds = watched::in_parallel(0..GAMES, |game| {
        let forecast =
            |turn: &watched::WatchedTurn| (turn.advisor().threat(), f64::from(turn.is_last));
        games[game as usize].turns.iter().map(forecast).collect::<Vec<_>>()
    });
    let said: f64 = rounds.iter().flatten().map(|round| round.0).sum();
    let happened: f64 = rounds.iter().flatten().map(|round| round.1).sum();
    let scale = happened / said;
    println!("WINS_BY_NAMING {:.2}", f64::from(fitted::WINS_BY_NAMING) * scale);
    println!("WINS_BY_ELIMINATION {:.2}", fitted::WINS_BY_ELIMINATION * scale);
}
