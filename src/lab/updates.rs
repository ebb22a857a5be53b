//! The time that one event takes to work out, beside that of a plain use of the solver.

use std::hint::black_box;
use std::time::{Duration, Instant};

use crate::deduce::Encoding;
use crate::game::{Cells, Deck, Fact, Log, RuleSet, Rules, Setup, SetupSpec};
use crate::logic::{Budget, Solver, SolverAnswer};
use crate::replay::Replay;
use crate::testing::games::{RandomGame, made_up_deck, rng, table};

/// Games of random suggestions, each ending at the event that proves the envelope.
fn games(spec: &SetupSpec, count: u64) -> Vec<Log> {
    let game = |seed| {
        let log = RandomGame::plain(spec.clone(), 80, &mut rng(1_000 + seed)).log;
        let mut replay = Replay::new(&log.setup);
        let solved = (1..=log.event_count())
            .find(|&count| replay.advance(&log, count).unwrap().solution().is_some());
        log.first(solved.unwrap_or(log.event_count())).unwrap()
    };
    (0..count).map(game).collect()
}

/// The time of each event's whole update: marks, odds and envelopes.
fn updates(logs: &[Log]) -> Vec<Duration> {
    let mut times = Vec::new();
    for log in logs {
        let mut replay = Replay::new(&log.setup);
        for count in 1..=log.event_count() {
            let start = Instant::now();
            let position = replay.advance(log, count).unwrap();
            times.push(start.elapsed());
            assert!(position.is_exact() && position.settled_by_counter == 0);
        }
    }
    times
}

/// The baseline, for marks alone: after each event, a fresh solver is asked about each cell that
/// no model shows. Models are kept from event to event for as long as they fit.
fn fresh_solver_updates(logs: &[Log]) -> Vec<Duration> {
    let mut times = Vec::new();
    for log in logs {
        let mut models = Vec::new();
        let mut facts = Vec::new();
        for event in log.events() {
            let start = Instant::now();
            let new_facts = log.setup.facts_of(event);
            models.retain(|deal| new_facts.iter().all(|fact| fact.holds_in(deal)));
            facts.extend(new_facts);
            black_box(possible_cells(&log.setup, &facts, &mut models));
            times.push(start.elapsed());
        }
    }
    times
}

fn possible_cells(setup: &Setup, facts: &[Fact], models: &mut Vec<Cells>) -> Cells {
    let encoding = Encoding::of(setup);
    let cells = Cells::everywhere(setup.holders(), setup.cards());
    let mut solver = Solver::over(encoding.cell_count());
    facts.iter().for_each(|&fact| encoding.write_fact(&mut solver, fact));
    encoding.write_rules(&mut solver, setup);
    let mut shown = models.iter().fold(Cells::default(), |shown, deal| shown.union(deal));
    for (holder, card) in cells.iter() {
        if !shown[holder].contains(card)
            && let SolverAnswer::Model(model) =
                solver.solve(&[encoding.has(holder, card)], &mut Budget::kib(1 << 16))
        {
            let deal = encoding.deal(&model);
            shown = shown.union(&deal);
            models.push(deal);
        }
    }
    shown
}

/// Prints the mean and the tail.
fn print(name: &str, mut times: Vec<Duration>) {
    times.sort();
    let mean = times.iter().sum::<Duration>() / times.len() as u32;
    let [tail, worst] = [99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    println!("| {name} | {mean:.2?} | {tail:.2?} | {worst:.2?} |");
}

pub fn one_event() {
    let detective = Deck::named("master-detective").unwrap();
    let six = table(Deck::classic(), 6);
    let mut unknown = SetupSpec { me: None, ..table(detective.clone(), 10) };
    unknown.players.iter_mut().for_each(|player| player.hand_size = None);
    let first_shows = SetupSpec { rules: RuleSet::built_in(Rules::Speed), ..unknown.clone() };
    println!("| Update | Mean | 99th percentile | Worst |\n|---|---|---|---|");
    print("classic, six players", updates(&games(&six, 200)));
    print("the same with a fresh solver", fresh_solver_updates(&games(&six, 200)));
    for (name, spec, count) in [
        ("classic, a spectator", SetupSpec { me: None, ..six.clone() }, 100),
        ("Master Detective, ten players", table(detective, 10), 30),
        ("the same for a spectator, with unknown sizes", unknown, 30),
        ("the same where only the first shows", first_shows, 10),
    ] {
        print(name, updates(&games(&spec, count)));
    }
}

pub fn whole_logs() {
    const ROUNDS: usize = 10;
    let timed = |work: &dyn Fn()| {
        let once = |_| {
            let start = Instant::now();
            work();
            start.elapsed()
        };
        (0..ROUNDS).map(once).collect()
    };
    println!("| Whole log | Mean | 99th percentile | Worst |\n|---|---|---|---|");
    for events in [1_000, 10_000] {
        let json = RandomGame::plain(table(Deck::classic(), 6), events, &mut rng(0)).log.to_json();
        let replay = || _ = black_box(crate::Log::read(&json).unwrap().replay_each().count());
        print(&format!("{events} events"), timed(&replay));
    }
    for events in [1, 30, 60] {
        let log =
            RandomGame::plain(table(made_up_deck(&[22, 21, 21]), 10), events, &mut rng(0)).log;
        print(&format!("64 cards, {events} events"), timed(&|| _ = black_box(log.replay())));
    }
}
