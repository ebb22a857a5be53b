//! What criterion does not report: the slowest cases of a mixed workload, and memory.

use std::cell::LazyCell;
use std::time::Duration;

use criterion::Criterion;

/// Benchmarks the mean of the times that `run` returns, and prints their tail.
pub fn bench<T>(
    c: &mut Criterion,
    name: &str,
    prepare: impl FnOnce() -> T,
    run: impl Fn(&T) -> Vec<Duration>,
) {
    let (input, mut times) = (LazyCell::new(prepare), Vec::new());
    let mean = |times: &[Duration]| times.iter().sum::<Duration>() / times.len() as u32;
    let (group, case) = name.split_once('/').expect("a group and a case");
    c.benchmark_group(group).sample_size(10).bench_function(case, |b| {
        b.iter_custom(|rounds| {
            let round = |_| {
                times = run(&input);
                mean(&times)
            };
            (0..rounds).map(round).sum()
        });
    });
    times.sort();
    // There are none if the benchmark was filtered out.
    let Some(worst) = times.last() else { return };
    let p99 = times[times.len() * 99 / 100];
    let mean = mean(&times);
    println!(
        "{name}: {} cases, mean {mean:.2?}, 99th percentile {p99:.2?}, worst {worst:.2?}\n",
        times.len()
    );
}

/// Prints the process's peak resident memory so far, where the system tells it.
pub fn print_peak_memory() {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    if let Some(peak) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
        println!("peak memory so far: {}\n", peak.trim());
    }
}
