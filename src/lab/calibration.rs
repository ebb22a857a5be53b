//! How true and how steady the "likely" odds are.

use std::sync::Arc;

use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

use super::watched::{WatchedTurn, in_parallel, watch};
use super::{UNSEEN_SEED, strangers};
use crate::advice::Advisor;
use crate::bots::{Person, Traits};
use crate::chart::{Panel, Series};
use crate::game::{History, Log, RuleTables};
use crate::{Entrant, Mark, Rules, chart};

const GAMES: u64 = 1_000;
const EARLIER_GAMES: u64 = 5;
const BOTS: [&str; 7] = ["random", "notepad", "logic", "focused", "minimax", "bluffer", "expert"];

/// Three to six players.
fn turns(rules: Rules, game: u64, kinds: &[Entrant]) -> Vec<WatchedTurn> {
    let mut rng = ChaCha8Rng::seed_from_u64(game);
    let rivals = (0..2 + game % 4).map(|_| kinds.choose(&mut rng).unwrap().clone());
    watch(rules, rivals.collect(), UNSEEN_SEED, game).turns
}

fn named(names: &[&str]) -> Vec<Entrant> {
    names.iter().map(|name| Entrant::built_in(name).unwrap()).collect()
}

/// Chances, each with whether it came true.
#[derive(Default)]
struct Forecasts(Vec<(f64, bool)>);

#[derive(Default)]
struct Scores {
    likely: Forecasts,
    exact: Forecasts,
    threat: Forecasts,
}

impl Forecasts {
    fn log_loss(&self) -> f64 {
        let loss =
            |&(p, happened): &(f64, bool)| -(if happened { p } else { 1.0 - p }).max(1e-9).ln();
        self.0.iter().map(loss).sum::<f64>() / self.0.len() as f64
    }

    /// Of some forecasts: their mean, how often they came true, and their number.
    fn bin(&self, is_within: impl Fn(f64) -> bool) -> (f64, f64, usize) {
        let within: Vec<_> = self.0.iter().filter(|(p, _)| is_within(*p)).collect();
        let mean = |value: fn(&(f64, bool)) -> f64| {
            within.iter().map(|one| value(one)).sum::<f64>() / within.len() as f64
        };
        (mean(|one| one.0), mean(|one| f64::from(one.1)), within.len())
    }

    fn tenths(&self) -> Vec<(f64, f64, usize)> {
        let bins = (0..=10).map(|tenth| self.bin(|p| (p * 10.0).round() == f64::from(tenth)));
        bins.filter(|&(.., count)| count >= 30).collect()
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
                likely: forecasts(&|card| advisor.posterior().cells[(envelope, card)]),
                exact: forecasts(&|card| position.odds.cells[(envelope, card)]),
                threat: Forecasts(vec![(advisor.threat(), turn.is_last)]),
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
            all.threat.0.extend(one.threat.0);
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

pub fn people() {
    let unfitted = [named(&["forgetful", "stubborn", "gambler"]), strangers::all()].concat();
    let drawn = named(&["person"]);
    Scores::of(|game| turns(Rules::Speed, game, &drawn), GAMES).print("people");
    Scores::of(|game| turns(Rules::Classic, game, &drawn), GAMES / 2).print("people, on the board");
    Scores::of(|game| turns(Rules::Speed, game, &unfitted), GAMES / 2)
        .print("kinds that it was not tuned on");
}

pub fn bots() {
    let scores = Scores::of(|game| turns(Rules::Speed, game, &named(&BOTS)), GAMES);
    scores.print("bots");
    for (said, happened, count) in scores.threat.tenths() {
        println!(
            "a rival wins: said {:4.1}%, happened {:4.1}% of {count}",
            100.0 * said,
            100.0 * happened
        );
    }
    let series = |label: &str, forecasts: &Forecasts| Series {
        label: label.to_owned(),
        points: forecasts
            .tenths()
            .iter()
            .map(|&(said, happened, _)| (100.0 * said, happened))
            .collect(),
    };
    let perfect = Series { label: "perfect".to_owned(), points: vec![(0.0, 0.0), (100.0, 1.0)] };
    let panel = Panel {
        title: "How often the card was in the envelope".to_owned(),
        series: vec![
            series("likely odds", &scores.likely),
            series("exact odds", &scores.exact),
            perfect,
        ],
    };
    let svg = chart::lines(
        "Calibration at tables of bots",
        "The chance that was given, in %",
        100,
        320.0,
        &[panel],
    );
    std::fs::write("docs/calibration.svg", svg).unwrap();
}

/// The same people play six games, and the last is judged.
pub fn friends() {
    for earlier in [0, EARLIER_GAMES] {
        let last_game = |table: u64| {
            let friend = |seat: u64| {
                Entrant::new("friend", move || Person(Some(Traits::drawn(table << 8 | seat))))
            };
            let game = |game: u64| {
                watch(
                    Rules::Speed,
                    (0..2 + table % 4).map(friend).collect(),
                    UNSEEN_SEED + table,
                    game,
                )
            };
            let logs: Vec<Log> = (0..earlier).map(|number| game(number).whole).collect();
            let known = Arc::new(History::of(&logs));
            let mut turns = game(EARLIER_GAMES).turns;
            turns.iter_mut().for_each(|turn| turn.log.history = known.clone());
            turns
        };
        Scores::of(last_game, GAMES / 2).print(&format!("people, after {earlier} games"));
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
    let posterior = advisor.posterior();
    let of_cards = cards.into_iter().map(|card| posterior.cells[(setup.envelope(), card)]);
    of_cards.chain([advisor.threat(), posterior.envelopes[0].1]).collect()
}

pub fn steadiness() {
    let kinds = named(&["person", "person", "focused", "focused", "bluffer", "logic", "notepad"]);
    for rules in [Rules::Speed, Rules::Classic] {
        let shifts = in_parallel(0..GAMES / 4, |game| {
            let mut rng = ChaCha8Rng::seed_from_u64(game);
            let shift = |turn: &WatchedTurn| {
                let pairs =
                    chances(&turn.log).into_iter().zip(chances(&relabelled(&turn.log, &mut rng)));
                pairs.map(|(one, other)| 100.0 * (one - other).abs()).fold(0.0, f64::max)
            };
            turns(rules, game, &kinds).iter().map(shift).collect::<Vec<f64>>()
        });
        let mut shifts = shifts.concat();
        shifts.sort_by(f64::total_cmp);
        let at = |percent: usize| shifts[(shifts.len() - 1) * percent / 100];
        println!("| {rules} | {} | {:.1} | {:.1} | {:.1} |", shifts.len(), at(50), at(95), at(100));
    }
}
