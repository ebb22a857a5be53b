//! The fuzzer's targets, on the inputs that once broke them.

#[path = "../common/fuzzed.rs"]
mod fuzzed;

#[test]
fn nothing_that_the_fuzzer_starts_from_or_has_found_is_a_fault() {
    let mut count = 0;
    for file in std::fs::read_dir("tests/fuzzed").unwrap().map(|entry| entry.unwrap().path()) {
        let target = match file.extension().unwrap().to_str().unwrap() {
            "log" => fuzzed::log,
            "table" => fuzzed::table,
            "board" => fuzzed::board,
            "line" => fuzzed::line,
            "logic" => fuzzed::logic,
            other => panic!("there is no target {other}"),
        };
        println!("{}", file.display());
        target(&std::fs::read(file).unwrap());
        count += 1;
    }
    assert!(count > 0);
}
