//! What each of the expert's ideas adds, how it fares against kinds of player that it was not tuned
//! on, and how well its "likely" odds are calibrated.
//!
//! Name a part to run it: `cargo bench --bench strength -- ideas`, `-- board`, `-- strangers`, or
//! `-- calibration`, which also rewrites `docs/calibration.svg`. The advice is tuned on seed 1 only.

mod strangers;

use clue::internal::advice::{Advisor, Ideas};
use clue::internal::game::Ending;
use clue::internal::game::Event;
use clue::internal::play::{Expert, Waiting};
use clue::internal::replay::Position;
use clue::internal::report::chart::{self, Panel, Series};
use clue::{Entrant, Mark, Rules, Tournament};
use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

const SEED: u64 = 1_000;
const GAMES: u64 = 3_000;

fn main() {
    for part in std::env::args() {
        match part.as_str() {
            "ideas" => ideas(),
            "board" => board(),
            "strangers" => strangers(),
            "calibration" => calibration(),
            _ => {}
        }
    }
}

/// Of `player` against two of `rival`.
fn win_rate(player: &Entrant, rival: &Entrant) -> String {
    first_rate(Rules::Speed, vec![player.clone(), rival.clone(), rival.clone()])
}

fn first_rate(rules: Rules, entrants: Vec<Entrant>) -> String {
    let tournament = Tournament::new(rules, entrants, SEED).unwrap();
    let wins = |games| tournament.play(games).unwrap().wins(0);
    let total = std::thread::scope(|scope| {
        let other_half = scope.spawn(|| wins(0..GAMES / 2));
        wins(GAMES / 2..GAMES) + other_half.join().unwrap()
    });
    format!("{:.1}%", 100.0 * total as f64 / GAMES as f64)
}

fn strangers() {
    println!("| Against two of a player who | `expert` | `focused` |\n|---|---|---|");
    for rival in strangers::all() {
        let rate = |name: &str| win_rate(&Entrant::built_in(name).unwrap(), &rival);
        println!("| {} | {} |", rival.name(), ["expert", "focused"].map(rate).join(" | "));
    }
}

fn ideas() {
    let all = Ideas::default();
    println!("| Switched off | two focused | two bluffer |\n|---|---|---|");
    for (name, ideas) in [
        ("nothing", all),
        ("reading the rivals", Ideas { read_rivals: false, ..all }),
        ("adapting to each rival", Ideas { adapt: false, ..all }),
        ("accusing without proof", Ideas { gamble: false, ..all }),
        ("sparing own cards", Ideas { spare_own_cards: false, ..all }),
        ("choosing the card to show", Ideas { show_with_care: false, ..all }),
    ] {
        let expert = Entrant::new("expert", move || Expert::with(ideas));
        let rate = |rival: &str| win_rate(&expert, &Entrant::built_in(rival).unwrap());
        println!("| {name} | {} |", ["focused", "bluffer"].map(rate).join(" | "));
    }
}

fn board() {
    let all = Ideas::default();
    let focused = Entrant::built_in("focused").unwrap();
    println!("| Switched off | two focused | five focused |\n|---|---|---|");
    for (name, ideas) in [
        ("nothing", all),
        ("planning the route", Ideas { plan_route: false, ..all }),
        ("reading rivals' rooms and places", Ideas { read_rooms: false, ..all }),
        ("calling rivals away", Ideas { call_away: false, ..all }),
    ] {
        let rate = |rivals: usize| {
            let mut entrants = vec![focused.clone(); rivals + 1];
            entrants[0] = Entrant::new("expert", move || Expert::with(ideas));
            first_rate(Rules::Classic, entrants)
        };
        // Six-player games take four times as long, so they measure only the planning.
        let at_six = if ideas.read_rooms && ideas.call_away { rate(5) } else { String::new() };
        println!("| {name} | {} | {at_six} |", rate(2));
    }
}

/// Forecasts, each with whether it came true.
#[derive(Default)]
struct Forecasts(Vec<(f64, bool)>);

impl Forecasts {
    fn log_loss(&self) -> f64 {
        self.0
            .iter()
            .map(|&(p, happened)| -(if happened { p } else { 1.0 - p }).max(1e-9).ln())
            .sum::<f64>()
            / self.0.len() as f64
    }

    /// For forecasts nearest to each tenth: their mean, how often they came true, and their number.
    fn bins(&self) -> Vec<(f64, f64, usize)> {
        let bin = |tenth: u8| {
            let within: Vec<_> =
                self.0.iter().filter(|(p, _)| (p * 10.0).round() == f64::from(tenth)).collect();
            let count = within.len() as f64;
            (
                within.iter().map(|(p, _)| p).sum::<f64>() / count,
                within.iter().filter(|(_, happened)| *happened).count() as f64 / count,
                within.len(),
            )
        };
        (0..=10).map(bin).filter(|&(.., count)| count >= 30).collect()
    }
}

/// One seat at a table of three to six random strategies forecasts at each of its turns.
fn calibration() {
    let [mut likely, mut exact, mut threat] = [(); 3].map(|()| Forecasts::default());
    let mut rng = ChaCha8Rng::seed_from_u64(SEED);
    for game in 0..GAMES {
        let rivals = (0..2 + game % 4)
            .map(|_| *clue::internal::play::STRATEGY_NAMES.choose(&mut rng).unwrap());
        let entrants = ["logic"]
            .into_iter()
            .chain(rivals)
            .map(|name| Entrant::built_in(name).unwrap())
            .collect();
        let tournament = Tournament::new(Rules::Speed, entrants, rng.random()).unwrap();
        let (mut sitting, me) = (tournament.sitting(game).unwrap(), tournament.seat_of(0, game));
        let mut last_threat = None;
        while !matches!(sitting.engine().waiting(), Waiting::Over(_)) {
            let before = sitting.engine().history_len();
            sitting.step().unwrap();
            let engine = sitting.engine();
            if engine.history_len() == before || engine.waiting() != Waiting::Turn(me) {
                continue;
            }
            let (log, envelope) = (engine.log(me), engine.setup().envelope());
            let position = Position::of(&log).unwrap();
            let advisor = Advisor::of(&log, me, position.checklist);
            if !matches!(log.last_action(), Some(Event::Suggest(last)) if last.by == me) {
                continue;
            }
            threat.0.extend(last_threat.replace(advisor.threat()).map(|p| (p, false)));
            for card in log
                .setup()
                .cards()
                .iter()
                .filter(|&card| position.checklist.mark(envelope, card) == Mark::Maybe)
            {
                let inside = engine.deal()[envelope].contains(card);
                likely.0.push((advisor.reading().cells[(envelope, card)], inside));
                exact.0.push((position.odds.cells[(envelope, card)], inside));
            }
        }
        if sitting.engine().waiting() != Waiting::Over(Ending::Solved(me)) {
            threat.0.extend(last_threat.map(|p| (p, true)));
        }
    }
    for (name, forecasts) in
        [("likely", &likely), ("exact", &exact), ("a rival wins this round", &threat)]
    {
        println!(
            "{name}: log loss {:.4} over {} forecasts",
            forecasts.log_loss(),
            forecasts.0.len()
        );
        forecasts.bins().iter().for_each(|(said, happened, count)| {
            println!("  said {:4.1}%, happened {:4.1}% of {count}", 100.0 * said, 100.0 * happened)
        });
    }
    let series = |label: &str, forecasts: &Forecasts| Series {
        label: label.to_owned(),
        points: forecasts
            .bins()
            .iter()
            .map(|&(said, happened, _)| (100.0 * said, happened))
            .collect(),
    };
    let perfect = Series { label: "perfect".to_owned(), points: vec![(0.0, 0.0), (100.0, 1.0)] };
    let panel = Panel {
        title: "How often the card was in the envelope".to_owned(),
        series: vec![series("likely odds", &likely), series("exact odds", &exact), perfect],
    };
    std::fs::write(
        "docs/calibration.svg",
        chart::lines(
            "Calibration at mixed tables",
            "The chance that was given, in %",
            100,
            320.0,
            &[panel],
        ),
    )
    .unwrap();
}
