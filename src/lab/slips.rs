//! How well the audit and the repairs find slips, and what the audit is worth to the expert.

use crate::advice::AdvisorConfig;
use crate::audit::{Audit, AuditBudget, Mistake};
use crate::bots::Expert;
use crate::game::{CardSet, Cells, Deck, Event, Log, Trust};
use crate::replay::Replay;
use crate::testing::games::{self, RandomGame};
use crate::testing::mistakes;
use crate::text::say;
use crate::{Entrant, Rules, SlipRate, Tournament};

const CARELESS: f64 = 0.05;
const FIRST_FEW: usize = 3;

fn careless() -> SlipRate {
    SlipRate::new(CARELESS).unwrap()
}

fn percent(part: usize, whole: usize) -> String {
    format!("{:.1}%", 100.0 * part as f64 / whole as f64)
}

fn players(game: u64) -> usize {
    3 + game as usize % 4
}

/// A game of three to six players as a person would have typed it, and its true deal.
fn game(seed: u64, number: u64, rate: SlipRate) -> (Log, Cells) {
    let names = ["focused", "logic", "bluffer", "focused", "logic", "focused"];
    let entrants = names[..players(number)].iter().map(|name| Entrant::built_in(name).unwrap());
    let tournament =
        Tournament::new(Rules::Speed, entrants.collect(), seed).unwrap().with_slip_rate(rate);
    let mut played = tournament.deal(number).unwrap();
    played.play_out().unwrap();
    let mut log = played.host().log(tournament.seat_of(0, number));
    log.trust = Trust::default();
    let is_solved = |event: &Event| matches!(event, Event::Accuse { correct: true, .. });
    let before_the_end = log.events().position(is_solved).unwrap_or(log.event_count());
    (log.first(before_the_end).unwrap(), *played.host().deal())
}

/// The log up to its first proof, if that comes before any contradiction.
fn first_proof(log: &Log) -> Option<(Log, CardSet)> {
    let mut replay = Replay::new(&log.setup);
    let mut positions = (1..=log.event_count()).map_while(|count| replay.advance(log, count).ok());
    positions
        .find_map(|position| Some((log.first(position.event_count()).ok()?, position.solution()?)))
}

fn is_false_pass(log: &Log, deal: &Cells, mistake: Mistake) -> bool {
    let Mistake::Pass { event, player } = mistake else { return false };
    let Event::Suggest(made) = log.event(event) else { return false };
    deal[player].meets(made.cards)
}

pub fn risk(seed: u64) {
    const GAMES: u64 = 12_000;
    const EDGES: [f64; 7] = [0.0, 0.02, 0.05, 0.1, 0.2, 0.3, 1.0];
    let mut forecasts = Vec::new();
    let mut found = 0;
    for number in 0..GAMES {
        let (log, deal) = game(seed, number, careless());
        let Some((mut log, proven)) = first_proof(&log) else { continue };
        log.trust.given_rate = Some(careless());
        let audit = Audit::of(&log, Some(proven), AuditBudget::Full).unwrap();
        let is_wrong = proven != deal[log.setup.envelope()];
        let mut first = audit.harmful_slips().into_iter().take(FIRST_FEW);
        found +=
            usize::from(is_wrong && first.any(|slip| is_false_pass(&log, &deal, slip.mistake)));
        forecasts.push((audit.risk().unwrap(), is_wrong));
    }
    println!("| Risk | Proofs | Mean risk | Wrong |\n|---|---|---|---|");
    for range in EDGES.windows(2).map(|pair| pair[0]..pair[1]).chain(std::iter::once(0.0..1.0)) {
        let within: Vec<_> = forecasts.iter().filter(|(risk, _)| range.contains(risk)).collect();
        let mean = 100.0 * within.iter().map(|(risk, _)| risk).sum::<f64>() / within.len() as f64;
        let wrong = percent(within.iter().filter(|(_, is_wrong)| *is_wrong).count(), within.len());
        println!("| {range:?} | {} | {mean:.1}% | {wrong} |", within.len());
    }
    let wrong = forecasts.iter().filter(|(_, is_wrong)| *is_wrong).count();
    println!(
        "Of {wrong} wrong proofs, {} have the slip in the first checks.",
        percent(found, wrong)
    );
}

/// The place of the real slip among the guesses at the first contradiction that it leads to.
fn place_of_slip(seed: u64, number: u64, kind: &str) -> Option<Option<usize>> {
    /// Long enough for a wrong hand size to come to light.
    const EVENTS: usize = 40;
    let rng = &mut games::rng(seed << 32 | number);
    let game = RandomGame::plain(games::table(Deck::classic(), players(number)), EVENTS, rng);
    let (mut spoilt, event) = mistakes::spoil(&game.log, &game.deal, kind, rng)?;
    spoilt.trust.given_rate = Some(careless());
    let at = spoilt.replay().err()?.at;
    let slips = spoilt.first(at).ok()?.replay().err()?.slips;
    Some(
        slips.iter().position(|slip| {
            (say::audit::kind(slip.mistake), slip.mistake.event()) == (kind, event)
        }),
    )
}

pub fn repairs(seed: u64) {
    const OF_EACH_KIND: usize = 300;
    let row = |name: &str, places: &[Option<usize>]| {
        let within = |count: usize| {
            percent(places.iter().flatten().filter(|&&place| place < count).count(), places.len())
        };
        println!("| {name} | {} |", [1, FIRST_FEW, usize::MAX].map(within).join(" | "));
    };
    println!("| Slip | First | In the first three | Listed |\n|---|---|---|---|");
    let mut all = Vec::new();
    for kind in mistakes::KINDS {
        let places: Vec<_> = (0..)
            .filter_map(|number| place_of_slip(seed, number, kind))
            .take(OF_EACH_KIND)
            .collect();
        row(kind, &places);
        all.extend(places);
    }
    row("all", &all);
}

pub fn warnings(seed: u64) {
    const GAMES: u64 = 300;
    let is_warned = |log: &Log| {
        let has_alarm = |count: usize| {
            let audit = Audit::of(&log.first(count).unwrap(), None, AuditBudget::Glance);
            audit.is_some_and(|audit| audit.alarm().is_some())
        };
        (1..=log.event_count()).any(has_alarm)
    };
    let warned =
        (0..GAMES).filter(|&number| is_warned(&game(seed, number, SlipRate::ZERO).0)).count();
    println!("{} of {GAMES} clean games get a warning.", percent(warned, GAMES as usize));
}

/// Whether the first entrant won, accused wrongly on a proof, and accused wrongly at all.
fn fate(tournament: &Tournament, number: u64) -> [bool; 3] {
    let me = tournament.seat_of(0, number);
    let mut played = tournament.deal(number).unwrap();
    let mut is_misled = false;
    while played.host().status().ending().is_none() {
        let could_accuse = played.host().tries_left(me) > 0;
        let had_proof = played.seat_of(me).solution().is_some();
        played.step().unwrap();
        is_misled |= had_proof && could_accuse && played.host().tries_left(me) == 0;
    }
    let status = played.host().status();
    [status.ending().and_then(|ending| ending.winner()) == Some(me), is_misled, status.is_out(me)]
}

pub fn expert(seed: u64) {
    const GAMES: u64 = 3_000;
    println!("| Audit | Wins | Wrong accusations on a proof | In all |\n|---|---|---|---|");
    let row = |audit: bool| {
        let expert = Entrant::new("expert", move || {
            Expert::with(AdvisorConfig { audit, ..AdvisorConfig::default() })
        });
        let rival = Entrant::built_in("focused").unwrap();
        let tournament =
            Tournament::new(Rules::Speed, vec![expert, rival.clone(), rival], seed).unwrap();
        let tournament = tournament.with_slip_rate(careless());
        let fates: Vec<_> = (0..GAMES).map(|number| fate(&tournament, number)).collect();
        let [wins, misled, out] =
            [0, 1, 2].map(|part| fates.iter().filter(|fate| fate[part]).count());
        let name = if audit { "on" } else { "off" };
        println!("| {name} | {} | {misled} | {out} |", percent(wins, fates.len()));
    };
    std::thread::scope(|scope| {
        scope.spawn(|| row(false));
        row(true);
    });
}
