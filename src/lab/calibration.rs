//! How true and how steady the "likely" odds are.

use std::sync::Arc;

use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

use super::league::League;
use super::watched::{WatchedTurn, watch};
use super::{Args, in_parallel};
use crate::advice::Advisor;
use crate::bots::{Person, Traits};
use crate::chart::{Panel, Series};
use crate::game::{History, Log, RuleTables};
use crate::{Entrant, Mark, Rules, chart};

const EARLIER_GAMES: u64 = 5;

/// Three to six players.
fn turns(league: &League, args: &Args, game: u64) -> Vec<WatchedTurn> {
    let mut rng = ChaCha8Rng::seed_from_u64(game);
    let rivals = (0..2 + game % 4).map(|_| league.entrant(args.kinds().choose(&mut rng).unwrap()));
    watch(args.rules(), rivals.collect(), args.seed, game).turns
}

/// Chances, each with whether it came true.
#[derive(Default)]
pub struct Forecasts(pub Vec<(f64, bool)>);

#[derive(Default)]
struct Scores {
    likely: Forecasts,
    exact: Forecasts,
}

impl Forecasts {
    fn log_loss(&self) -> f64 {
        let loss =
            |&(p, happened): &(f64, bool)| -(if happened { p } else { 1.0 - p }).max(1e-9).ln();
        self.0.iter().map(loss).sum::<f64>() / self.0.len() as f64
    }

    /// Of some forecasts: their mean, how often they came true, and their number.
    pub fn bin(&self, is_within: impl Fn(f64) -> bool) -> (f64, f64, usize) {
        let within: Vec<_> = self.0.iter().filter(|(p, _)| is_within(*p)).collect();
        let mean = |value: fn(&(f64, bool)) -> f64| {
            within.iter().map(|one| value(one)).sum::<f64>() / within.len() as f64
        };
        (mean(|one| one.0), mean(|one| f64::from(one.1)), within.len())
    }

    fn tenths(&self) -> Vec<(f64, f64, usize)> {
        let bins = (0..=10).map(|tenth| self.bin(|p| (p * 10.0).round() == f64::from(tenth)));
        bins.filter(|&(.., count)| count >= 100).collect()
    }

    pub fn print_tenths(&self, title: &str) {
        let told = |(said, happened, count): (f64, f64, usize)| {
            format!("{:.0}: {:.0} ({count})", 100.0 * said, 100.0 * happened)
        };
        println!("{title}: {}", self.tenths().into_iter().map(told).collect::<Vec<_>>().join(", "));
    }

    pub fn series(&self, label: &str) -> Series {
        let points = self.tenths().into_iter().map(|(said, happened, _)| (100.0 * said, happened));
        Series { label: label.to_owned(), points: points.collect() }
    }
}

impl Series {
    pub(super) fn perfect() -> Self {
        Self { label: "perfect".to_owned(), points: vec![(0.0, 0.0), (100.0, 1.0)] }
    }
}

impl Scores {
    /// A forecast for each open card after each suggestion.
    fn of(turns_of: impl Fn(u64) -> Vec<WatchedTurn> + Sync, games: u64) -> Self {
        let score = |turn: WatchedTurn| {
            let position = turn.position();
            let advisor = turn.advisor();
            let envelope = position.setup().envelope();
            let open = position
                .setup()
                .cards()
                .filter(|card| position.checklist.mark(envelope, card) == Mark::Maybe);
            let forecasts = |chance: &dyn Fn(crate::Card) -> f64| {
                Forecasts(
                    open.iter().map(|card| (chance(card), turn.envelope.contains(card))).collect(),
                )
            };
            Self {
                likely: forecasts(&|card| advisor.likely(card)),
                exact: forecasts(&|card| position.odds.cells[(envelope, card)]),
            }
        };
        let mut all = Self::default();
        for one in
            in_parallel(0..games, |game| turns_of(game).into_iter().map(score).collect::<Vec<_>>())
                .into_iter()
                .flatten()
        {
            all.likely.0.extend(one.likely.0);
            all.exact.0.extend(one.exact.0);
        }
        all
    }

    /// The log loss of the likely and the exact odds, the gain, and how the surest calls turned out.
    fn print(&self, name: &str) {
        let told = |(_, happened, count): (f64, f64, usize)| {
            format!("{:.1}% of {count}", 100.0 * happened)
        };
        let likely = self.likely.log_loss();
        let exact = self.exact.log_loss();
        let high = told(self.likely.bin(|p| p >= 0.9));
        let low = told(self.likely.bin(|p| p <= 0.03));
        println!(
            "| {name} | {likely:.3} | {exact:.3} | {:.1}% | {high} | {low} |",
            100.0 * (1.0 - likely / exact)
        );
    }
}

pub fn odds(league: &League, args: &Args) {
    let scores = Scores::of(|game| turns(league, args, game), args.games);
    scores.print(&args.kinds().join(", "));
    let panel = Panel {
        title: "How often the card was in the envelope".to_owned(),
        series: vec![
            scores.likely.series("likely odds"),
            scores.exact.series("exact odds"),
            Series::perfect(),
        ],
    };
    let svg = chart::lines(
        "Calibration of the odds",
        "The chance that was given, in %",
        100,
        320.0,
        &[panel],
    );
    std::fs::write("target/odds.svg", svg).unwrap();
}

/// The same people play six games, and the last is judged.
pub fn friends(args: &Args) {
    for earlier in [0, EARLIER_GAMES] {
        let last_game = |table: u64| {
            let friend = |seat: u64| {
                Entrant::new("friend", move || Person(Some(Traits::drawn(table << 8 | seat))))
            };
            let game = |game: u64| {
                watch(
                    Rules::Speed,
                    (0..2 + table % 4).map(friend).collect(),
                    args.seed + table,
                    game,
                )
            };
            let logs: Vec<Log> = (0..earlier).map(|number| game(number).whole).collect();
            let known = Arc::new(History::of(&logs));
            let mut turns = game(EARLIER_GAMES).turns;
            turns.iter_mut().for_each(|turn| turn.log.history = known.clone());
            turns
        };
        Scores::of(last_game, args.games).print(&format!("people, after {earlier} games"));
    }
}

/// The same game with each category's cards in another order, and so with other draws.
fn relabelled(log: &Log, rng: &mut impl Rng) -> Log {
    let mut deck = log.setup.deck().to_file();
    deck.categories.iter_mut().for_each(|category| category.cards.shuffle(rng));
    let mut file = log.to_value();
    file["edition"] = serde_json::json!(deck);
    Log::from_value(&file, &RuleTables::default()).unwrap()
}

/// By card name, then the threat.
fn chances(log: &Log) -> Vec<f64> {
    let setup = &log.setup;
    let advisor = Advisor::of(log, setup.me().unwrap(), log.replay().unwrap().checklist);
    let mut cards: Vec<_> = setup.cards().iter().collect();
    cards.sort_by_key(|&card| setup.deck().key_of(card));
    let of_cards = cards.into_iter().map(|card| advisor.likely(card));
    of_cards.chain([advisor.threat(), advisor.posterior.envelopes[0].1]).collect()
}

pub fn steadiness(league: &League, args: &Args) {
    let shifts = in_parallel(0..args.games, |game| {
        let mut rng = ChaCha8Rng::seed_from_u64(game);
        let shift = |turn: &WatchedTurn| {
            let pairs =
                chances(&turn.log).into_iter().zip(chances(&relabelled(&turn.log, &mut rng)));
            pairs.map(|(one, other)| 100.0 * (one - other).abs()).fold(0.0, f64::max)
        };
        turns(league, args, game).iter().map(shift).collect::<Vec<f64>>()
    });
    let mut shifts = shifts.concat();
    shifts.sort_by(f64::total_cmp);
    let at = |percent: usize| shifts[(shifts.len() - 1) * percent / 100];
    println!("| {} | {:.1} | {:.1} | {:.1} |", shifts.len(), at(50), at(95), at(100));
}
