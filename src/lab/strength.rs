//! What each of the expert's ideas adds, and how it fares against kinds of player that it was not
//! tuned on.

use super::{UNSEEN_SEED, strangers};
use crate::advice::{AdvisorConfig, HabitWeights};
use crate::bots::Expert;
use crate::{Entrant, Rules, Tournament};

const GAMES: u64 = 2_000;

/// Of `player` against two of `rival`.
fn win_rate(player: &Entrant, rival: &Entrant) -> String {
    first_rate(Rules::Speed, vec![player.clone(), rival.clone(), rival.clone()])
}

fn first_rate(rules: Rules, entrants: Vec<Entrant>) -> String {
    let tournament = Tournament::new(rules, entrants, UNSEEN_SEED).unwrap();
    let wins = |games| tournament.play(games).unwrap().wins(0);
    let total = std::thread::scope(|scope| {
        let other_half = scope.spawn(|| wins(0..GAMES / 2));
        wins(GAMES / 2..GAMES) + other_half.join().unwrap()
    });
    format!("{:.1}%", 100.0 * total as f64 / GAMES as f64)
}

pub fn strangers() {
    println!("| Against two of a player who | `expert` | `focused` |\n|---|---|---|");
    for rival in strangers::all() {
        let rate = |name: &str| win_rate(&Entrant::built_in(name).unwrap(), &rival);
        println!("| {} | {} |", rival.name(), ["expert", "focused"].map(rate).join(" | "));
    }
}

pub fn ideas() {
    let all = AdvisorConfig::default();
    println!("| Switched off | two focused | two person |\n|---|---|---|");
    for (name, config) in [
        ("nothing", all),
        ("reading the rivals", AdvisorConfig { read_rivals: false, ..all }),
        ("adapting to each rival", AdvisorConfig { prior: HabitWeights::only_focused(), ..all }),
        ("accusing without proof", AdvisorConfig { gamble: false, ..all }),
        ("ranking by the chance of winning", AdvisorConfig { look_ahead: false, ..all }),
        ("choosing the card to show", AdvisorConfig { chooses_show: false, ..all }),
    ] {
        let expert = Entrant::new("expert", move || Expert::with(config));
        let rate = |rival: &str| win_rate(&expert, &Entrant::built_in(rival).unwrap());
        println!("| {name} | {} |", ["focused", "person"].map(rate).join(" | "));
    }
}

pub fn board() {
    let all = AdvisorConfig::default();
    let focused = Entrant::built_in("focused").unwrap();
    println!("| Switched off | two focused |\n|---|---|");
    for (name, config) in [
        ("nothing", all),
        ("planning the route", AdvisorConfig { plan_route: false, ..all }),
        ("reading rivals' rooms and places", AdvisorConfig { read_rooms: false, ..all }),
        ("calling rivals away", AdvisorConfig { call_away: false, ..all }),
    ] {
        let expert = Entrant::new("expert", move || Expert::with(config));
        println!(
            "| {name} | {} |",
            first_rate(Rules::Classic, vec![expert, focused.clone(), focused.clone()])
        );
    }
}
