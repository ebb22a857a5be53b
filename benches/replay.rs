//! The cost of replaying logs. Criterion gives means; the tails are printed beside them.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/common/games.rs"]
mod games;
mod tails;

use std::hint::black_box;
use std::time::{Duration, Instant};

use clue::internal::deduce::Encoding;
use clue::internal::game::{Cells, Edition, Fact, Log, Plan, RuleSet, Rules, Setup};
use clue::internal::logic::{Answer, Budget, Solver};
use clue::internal::replay::{Position, Replay};
use criterion::{BenchmarkId, Criterion, criterion_group, criterion_main};
use games::{Game, deck, rng, table};

/// Games of random suggestions, each ending at the event that proves the envelope.
fn games(plan: &Plan, count: u64) -> Vec<Log> {
    let game = |seed| {
        let log = Game::plain(plan.clone(), 80, &mut rng(1_000 + seed)).log;
        let mut replay = Replay::new(log.setup());
        let solved = (1..=log.len())
            .find(|&count| replay.advance(&log, count).unwrap().solution().is_some());
        log.prefix(solved.unwrap_or(log.len())).unwrap()
    };
    (0..count).map(game).collect()
}

/// The time of each event's whole update: marks, odds and envelopes.
fn updates(logs: &[Log]) -> Vec<Duration> {
    let mut times = Vec::new();
    for log in logs {
        let mut replay = Replay::new(log.setup());
        for count in 1..=log.len() {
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
            let new_facts = log.setup().facts_of(event);
            models.retain(|deal| new_facts.iter().all(|fact| fact.holds_in(deal)));
            facts.extend(new_facts);
            black_box(possible_cells(log.setup(), &facts, &mut models));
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
            && let Answer::Model(model) =
                solver.solve(&[encoding.has(holder, card)], &mut Budget::kib(1 << 16))
        {
            let deal = encoding.deal(&model);
            shown = shown.union(&deal);
            models.push(deal);
        }
    }
    shown
}

fn one_event(c: &mut Criterion) {
    let detective = Edition::named("master-detective").unwrap();
    let six = table(Edition::classic(), 6);
    let mut unknown = Plan { me: None, ..table(detective.clone(), 10) };
    unknown.players.iter_mut().for_each(|player| player.hand_size = None);
    let first_shows = Plan { rules: RuleSet::built_in(Rules::Speed), ..unknown.clone() };
    let ours = tails::bench(c, "update/classic-6", || games(&six, 200), |logs| updates(logs));
    tails::print_peak_memory();
    let baseline = tails::bench(
        c,
        "update/classic-6-fresh-solver",
        || games(&six, 200),
        |logs| fresh_solver_updates(logs),
    );
    if let (Some(ours), Some(baseline)) = (ours, baseline) {
        println!("the baseline takes {:.1} times as long\n", baseline.div_duration_f64(ours));
    }
    for (name, plan, count) in [
        ("update/classic-6-spectator", Plan { me: None, ..six.clone() }, 100),
        ("update/master-detective-10", table(detective, 10), 30),
        ("update/master-detective-10-spectator-unknown-sizes", unknown, 30),
        ("update/master-detective-10-spectator-first-shows", first_shows, 10),
    ] {
        tails::bench(c, name, || games(&plan, count), |logs| updates(logs));
    }
}

fn whole_logs(c: &mut Criterion) {
    let mut group = c.benchmark_group("read-and-replay");
    group.sample_size(10);
    for events in [1_000, 10_000] {
        let json = Game::plain(table(Edition::classic(), 6), events, &mut rng(0)).log.to_json();
        group.bench_function(BenchmarkId::new("every-event", events), |b| {
            b.iter(|| clue::Log::read(&json).unwrap().replay_each().count());
        });
    }
    for events in [1, 30, 60] {
        let log = Game::plain(table(deck(&[22, 21, 21]), 10), events, &mut rng(0)).log;
        group.bench_function(BenchmarkId::new("64-cards-10-players", events), |b| {
            b.iter(|| Position::of(&log))
        });
    }
    group.finish();
    tails::print_peak_memory();
}

criterion_group!(benches, one_event, whole_logs);
criterion_main!(benches);
