//! How often the advice wins, and whether it wins as often as it says.

use std::time::Instant;

use super::calibration::Forecasts;
use super::league::League;
use super::{Args, in_parallel};
use crate::advice::{Advisor, AdvisorConfig, Stage, TurnEnd};
use crate::chart::{self, Panel, Series};
use crate::{Ending, Entrant, Event, Rules, Tournament};

/// Of the first entrant.
pub fn first_rate(rules: Rules, entrants: Vec<Entrant>, args: &Args) -> f64 {
    let tournament = Tournament::new(rules, entrants, args.seed).unwrap();
    let wins = in_parallel(0..args.games, |game| tournament.play(game..game + 1).unwrap().wins(0));
    wins.iter().sum::<u64>() as f64 / args.games as f64
}

fn table(league: &League, player: &str, rival: &str, args: &Args) -> Vec<Entrant> {
    [vec![league.entrant(player)], vec![league.entrant(rival); args.rivals]].concat()
}

pub fn rates(league: &League, args: &Args) {
    println!("| Against | {} | Seconds |", args.players.join(" | "));
    for rival in args.kinds() {
        let start = Instant::now();
        let rate = |player: &String| {
            let rate = first_rate(args.rules(), table(league, player, rival, args), args);
            format!("{:.1}%", 100.0 * rate)
        };
        let rates: Vec<String> = args.players.iter().map(rate).collect();
        println!("| {rival} | {} | {:.0} |", rates.join(" | "), start.elapsed().as_secs_f64());
    }
}

/// At the end of each of the expert's turns without a proof: the chance of winning and the threat,
/// as a person would be told them, each with whether it came true.
fn forecasts(league: &League, tournament: &Tournament, game: u64) -> Vec<[Option<(f64, bool)>; 2]> {
    let (_, played) = tournament.play_one(game).unwrap();
    let me = tournament.seat_of(0, game);
    let log = played.host().log(me);
    let ending = played.status().ending().unwrap();
    let ends_turn = |event: &Event| match *event {
        Event::Suggest(ref made) => made.by == me,
        Event::Move { player, .. } => player == me,
        _ => false,
    };
    let own: Vec<usize> = (1..=log.event_count()).filter(|&it| ends_turn(log.event(it))).collect();
    let forecast = |&number: &usize| {
        let position =
            log.first(number).ok()?.replay().ok().filter(|it| it.solution().is_none())?;
        let config = league.at(AdvisorConfig::careful());
        let advisor = Advisor::with(&position.log, me, position.checklist, config);
        let choices = advisor.recommend(&Stage::Ending(TurnEnd::of(&position.log, me)), true);
        let has_accused =
            matches!(log.events().nth(number), Some(Event::Accuse { by, .. }) if *by == me);
        let taken = choices.plans().find(|plan| plan.accusation().is_some() == has_accused)?;
        let is_lost = matches!(ending, Ending::Solved(winner) if winner != me);
        let threat = (advisor.threat(), is_lost && own.last() == Some(&number));
        Some([
            Some((taken.wins?, ending.winner() == Some(me))),
            Some(threat).filter(|_| !has_accused),
        ])
    };
    own.iter().filter_map(forecast).collect()
}

pub fn chances(league: &League, args: &Args) {
    println!("| Against | Said | Won | Threat | Lost in a round |");
    let mut all = [Forecasts::default(), Forecasts::default()];
    for rival in args.kinds() {
        let entrants = table(league, "expert", rival, args);
        let tournament = Tournament::new(args.rules(), entrants, args.seed).unwrap();
        let made = in_parallel(0..args.games, |game| forecasts(league, &tournament, game)).concat();
        let means = [0, 1].map(|part| {
            let own = Forecasts(made.iter().filter_map(|both| both[part]).collect());
            let (said, happened, _) = own.bin(|_| true);
            all[part].0.extend(own.0);
            format!("{:.1}% | {:.1}%", 100.0 * said, 100.0 * happened)
        });
        println!("| {rival} | {} |", means.join(" | "));
    }
    let panel = |title: &str, forecasts: &Forecasts| {
        forecasts.print_tenths(title);
        Panel {
            title: title.to_owned(),
            series: vec![forecasts.series("the advice"), Series::perfect()],
        }
    };
    let panels = [
        panel("How often the game was won", &all[0]),
        panel("How often a rival won within a round", &all[1]),
    ];
    let svg = chart::lines(
        "Calibration of the chances",
        "The chance that was given, in %",
        100,
        240.0,
        &panels,
    );
    std::fs::write("target/chances.svg", svg).unwrap();
}
