//! The log reader on damaged and on written logs.

use rand::prelude::*;
use serde_json::{Value, json};

use crate::game::file::schema;
use crate::game::{Deck, Log};
use crate::testing::games::{RandomGame, any_table, made_up_deck, rng};

fn any_log(seed: u64) -> Log {
    let rng = &mut rng(seed);
    let deck = if seed.is_multiple_of(2) { Deck::classic() } else { made_up_deck(&[4, 5]) };
    RandomGame::varied(any_table(deck, 5, rng), 6, rng).log
}

/// Reads the bytes, and replays them if they are a log. Returns whether they were.
fn survives(bytes: &[u8]) -> bool {
    match Log::read(bytes) {
        Ok(log) => drop(log.replay()),
        Err(error) => {
            let message = error.to_string();
            assert!(message.len() < 1_500 && !message.contains(char::is_control), "{message}");
            return false;
        }
    }
    true
}

#[test]
fn a_written_log_reads_back_the_same_and_meets_the_schema() {
    let schema = jsonschema::validator_for(&schema()).unwrap();
    for seed in 0..100 {
        let log = any_log(seed);
        let again = Log::read(log.to_json().as_bytes()).unwrap();
        assert_eq!(again.entries(), log.entries());
        assert_eq!(again.to_json(), log.to_json());
        schema.validate(&log.to_value()).unwrap();
    }
    let unanswered = json!({"type": "suggest", "by": "A", "cards": []});
    for wrong in [
        json!({}),
        json!({"players": ["A"], "mee": "A"}),
        json!({"players": ["A"], "events": [unanswered]}),
    ] {
        assert!(!schema.is_valid(&wrong), "{wrong}");
    }
}

#[test]
fn no_bytes_make_the_reader_panic() {
    const PIECES: [&[u8]; 14] = [
        b"\"",
        b"\\",
        b"/*",
        b"//",
        b",",
        b"]",
        b"{",
        b"\xFF\xFE",
        b"\0",
        b"\xC3",
        b"\xC2\xA0",
        b"\x1b",
        b"9e999",
        b"\n",
    ];
    let mut read = 0;
    for seed in 0..40 {
        let (rng, original) = (&mut rng(seed), any_log(seed).to_json().into_bytes());
        for _ in 0..100 {
            let mut bytes = original.clone();
            for _ in 0..rng.random_range(1..4) {
                let start = rng.random_range(0..=bytes.len());
                let end = bytes.len().min(start + [0, 1, 5, 2_000].choose(rng).unwrap());
                let noise: [u8; 2] = rng.random();
                bytes.splice(
                    start..end,
                    [PIECES.choose(rng).unwrap(), &noise[..], b""].choose(rng).unwrap().to_vec(),
                );
            }
            read += usize::from(survives(&bytes));
        }
    }
    assert!((10..3_000).contains(&read), "{read}");
}

#[test]
fn no_value_in_any_place_makes_the_reader_panic() {
    fn somewhere<'a>(value: &'a mut Value, rng: &mut impl Rng) -> &'a mut Value {
        let size = value
            .as_array()
            .map(Vec::len)
            .or(value.as_object().map(|keys| keys.len()))
            .unwrap_or(0);
        if size == 0 || rng.random_bool(0.15) {
            return value;
        }
        let index = rng.random_range(0..size);
        match value {
            Value::Array(items) => somewhere(&mut items[index], rng),
            other => {
                somewhere(other.as_object_mut().unwrap().values_mut().nth(index).unwrap(), rng)
            }
        }
    }
    let odd = json!([
        null,
        true,
        0,
        1,
        -1,
        2.5,
        u64::MAX,
        "",
        "P1",
        "P2",
        "envelope",
        "cellar",
        "A1",
        "Rope",
        "\u{1b}",
        "é".repeat(5_000),
        [],
        [[]],
        {}
    ]);
    let mut read = 0;
    for seed in 0..40 {
        let (rng, original) = (&mut rng(seed), any_log(seed).to_value());
        for _ in 0..80 {
            let mut value = original.clone();
            *somewhere(&mut value, rng) = odd.as_array().unwrap().choose(rng).unwrap().clone();
            read += usize::from(survives(value.to_string().as_bytes()));
        }
    }
    assert!((10..2_500).contains(&read), "{read}");
}

#[test]
fn the_schema_and_the_reader_accept_the_same_answers() {
    let schema = jsonschema::validator_for(&schema()).unwrap();
    let reply =
        |showed: bool, card: Option<&str>| json!([{"player": "B", "showed": showed, "card": card}]);
    let choices = [
        ("refuted_by", vec![json!(null), json!("B")]),
        ("shown", vec![json!(null), json!("Rope")]),
        (
            "responses",
            vec![
                json!(null),
                json!([]),
                reply(false, None),
                reply(true, Some("Rope")),
                reply(false, Some("Rope")),
            ],
        ),
    ];
    let cards = ["Professor Plum", "Rope", "Hall"];
    let mut events =
        ["suggest", "ask"].map(|kind| json!({"type": kind, "by": "A", "cards": cards})).to_vec();
    for (key, values) in choices {
        for (mut event, value) in events
            .clone()
            .into_iter()
            .flat_map(|it| values.iter().map(move |value| (it.clone(), value)))
        {
            event[key] = value.clone();
            events.push(event);
        }
    }
    for event in events {
        let log = json!({"players": ["A", "B"], "events": [event]});
        assert_eq!(schema.is_valid(&log), Log::read(log.to_string().as_bytes()).is_ok(), "{event}");
    }
}
