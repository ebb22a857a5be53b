//! Feeds the reader that `READER` names. One binary serves all, as it is slow to build.

#![no_main]

#[path = "../tests/common/fuzzed.rs"]
mod fuzzed;

use std::sync::LazyLock;

static READER: LazyLock<fn(&[u8])> = LazyLock::new(|| match std::env::var("READER").as_deref() {
    Ok("log") => fuzzed::log,
    Ok("table") => fuzzed::table,
    Ok("board") => fuzzed::board,
    Ok("line") => fuzzed::line,
    Ok("logic") => fuzzed::logic,
    _ => panic!("set READER to log, table, board, line or logic"),
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| READER(bytes));
