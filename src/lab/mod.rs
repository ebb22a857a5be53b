//! Fits the advice's numbers, and measures the parts that the public types hide.
//!
//! Run a study with `cargo run --release --features lab --bin clue-lab -- NAME`.

mod calibration;
mod prior;
mod regression;
mod slips;
mod strangers;
mod strength;
mod updates;
mod watched;
mod winning;

use std::process::ExitCode;

/// Nothing was tuned on it.
const UNSEEN_SEED: u64 = 1_000;

const STUDIES: [(&str, fn()); 15] = [
    ("fit-reading", prior::fit),
    ("fit-winning", winning::tune),
    ("updates", updates::one_event),
    ("logs", updates::whole_logs),
    ("strangers", strength::strangers),
    ("ideas", strength::ideas),
    ("board", strength::board),
    ("people", calibration::people),
    ("friends", calibration::friends),
    ("bots", calibration::bots),
    ("steadiness", calibration::steadiness),
    ("risk", || slips::risk(UNSEEN_SEED)),
    ("repairs", || slips::repairs(UNSEEN_SEED)),
    ("warnings", || slips::warnings(UNSEEN_SEED)),
    ("expert", || slips::expert(UNSEEN_SEED)),
];

/// Runs the studies that the process's arguments name, in order.
pub fn run() -> ExitCode {
    let find = |name: String| STUDIES.iter().find(|(known, _)| *known == name);
    let named: Option<Vec<_>> = std::env::args().skip(1).map(find).collect();
    let Some(studies) = named.filter(|studies| !studies.is_empty()) else {
        eprintln!("Name one or more of: {}", STUDIES.map(|(name, _)| name).join(", "));
        return ExitCode::from(2);
    };
    studies.iter().for_each(|(_, study)| study());
    ExitCode::SUCCESS
}
