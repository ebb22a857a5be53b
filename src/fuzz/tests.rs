//! The fuzzer's targets, on the inputs that once broke them.

use crate::fuzz;

#[test]
fn nothing_that_the_fuzzer_starts_from_or_has_found_is_a_fault() {
    let mut count = 0;
    for file in std::fs::read_dir("tests/fuzzed").unwrap().map(|entry| entry.unwrap().path()) {
        let target = match file.extension().unwrap().to_str().unwrap() {
            "log" => fuzz::log,
            "table" => fuzz::table,
            "board" => fuzz::board,
            "line" => fuzz::line,
            "words" => fuzz::words,
            "logic" => fuzz::logic,
            "proof" => fuzz::proof,
            "encoding" => fuzz::encoding,
            "sheet" => fuzz::sheet,
            "answers" => fuzz::answers,
            other => panic!("there is no target {other}"),
        };
        println!("{}", file.display());
        target(&std::fs::read(file).unwrap());
        count += 1;
    }
    assert!(count > 0);
}
