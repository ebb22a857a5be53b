//! Work may be stopped at any point, and must then wind up without a panic.

use std::sync::atomic::{AtomicUsize, Ordering};

use serde_json::{Value, json};

use crate::page::respond;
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
