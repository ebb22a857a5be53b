//! Work may be stopped at any point, and must then wind up without a panic.

use std::sync::atomic::{AtomicUsize, Ordering};

use serde_json::{Value, json};

use crate::game::{Deck, RuleSet, Rules, SetupSpec};
use crate::page::respond;
use crate::testing::games::{RandomGame, rng, table};
use crate::work::Supervisor;

fn unstopped(route: &str, request: &Value) -> Result<String, String> {
    respond(&Supervisor::default(), route, request.to_string().as_bytes())
}

/// Stops ever later, until the request gets through.
fn stop_anywhere(route: &str, request: &Value) {
    for allowed in std::iter::successors(Some(0), |allowed| Some(4 * allowed + 1)) {
        let asked = AtomicUsize::new(0);
        let supervisor = Supervisor::new(move |_| asked.fetch_add(1, Ordering::Relaxed) < allowed);
        let answer = respond(&supervisor, route, request.to_string().as_bytes());
        if !supervisor.has_stopped() {
            assert!(allowed > 0, "{route} never asks");
            assert_eq!(answer, unstopped(route, request), "{route}");
            return;
        }
    }
}

fn saved(route: &str, request: &Value) -> Value {
    serde_json::from_str::<Value>(&unstopped(route, request).unwrap()).unwrap()["save"].take()
}

#[test]
fn a_request_about_a_log_can_be_stopped() {
    for name in ["slip", "on-the-board"] {
        let text = std::fs::read_to_string(format!("examples/{name}.json")).unwrap();
        let log: Value = serde_json::from_str(&text).unwrap();
        stop_anywhere("replay", &log);
        for route in ["view", "why", "advice", "audit", "warning", "chart", "review"] {
            stop_anywhere(route, &json!({"log": log, "cards": ["rope"]}));
        }
    }
}

#[test]
fn a_request_about_a_played_game_can_be_stopped() {
    let deal = |rules: &str, bots: &[&str], first: usize| {
        saved(
            "deal",
            &json!({"rules": rules, "edition": "classic", "bots": bots, "seed": "1", "first": first}),
        )
    };
    for rules in ["classic", "cellar"] {
        stop_anywhere("hint", &json!({"save": deal(rules, &["logic"; 2], 0)}));
    }
    let mut save = deal("speed", &["quick", "minimax", "person", "logic"], 1);
    for _ in 0..4 {
        let request = json!({"save": save, "action": "wait"});
        stop_anywhere("play", &request);
        save = saved("play", &request);
    }
}

#[test]
fn a_hasty_view_has_the_same_marks_and_says_that_its_odds_are_rough() {
    let mut spec = table(Deck::named("master-detective").unwrap(), 10);
    spec.players.iter_mut().for_each(|player| player.hand_size = None);
    let spec = SetupSpec { me: None, rules: RuleSet::built_in(Rules::Speed), ..spec };
    let log = RandomGame::plain(spec, 9, &mut rng(1_000)).log;
    let marks = |is_hasty: bool| {
        let view = unstopped("view", &json!({"log": log.to_value(), "hasty": is_hasty})).unwrap();
        let view: Value = serde_json::from_str(&view).unwrap();
        assert_eq!(view["isRough"], is_hasty);
        view["categories"]
            .to_string()
            .split("\"mark\":")
            .skip(1)
            .map(|it| it[..3].to_owned())
            .collect::<Vec<_>>()
    };
    let hasty = marks(true);
    assert!(!hasty.is_empty() && hasty == marks(false));
}
