//! Feeds the reader that `READER` names. One binary serves all, as it is slow to build.

#![no_main]

use std::sync::LazyLock;

use clue::fuzz;

static READER: LazyLock<fn(&[u8])> = LazyLock::new(|| match std::env::var("READER").as_deref() {
    Ok("log") => fuzz::log,
    Ok("table") => fuzz::table,
    Ok("board") => fuzz::board,
    Ok("line") => fuzz::line,
    Ok("words") => fuzz::words,
    Ok("logic") => fuzz::logic,
    Ok("proof") => fuzz::proof,
    Ok("encoding") => fuzz::encoding,
    Ok("sheet") => fuzz::sheet,
    Ok("answers") => fuzz::answers,
    _ => panic!("set READER to one of those that .fuzz/run lists"),
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| READER(bytes));
