//! Feeds the reader that `READER` names. One binary serves all, as it is slow to build.

#![no_main]

use std::sync::LazyLock;

use clue::fuzz;

static READER: LazyLock<fn(&[u8])> = LazyLock::new(|| match std::env::var("READER").as_deref() {
    Ok("log") => fuzz::log,
    Ok("table") => fuzz::table,
    Ok("board") => fuzz::board,
    Ok("line") => fuzz::line,
    Ok("logic") => fuzz::logic,
    _ => panic!("set READER to log, table, board, line or logic"),
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| READER(bytes));
