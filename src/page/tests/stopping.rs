//! Work may be stopped at any point, and must then wind up without a panic.

use std::sync::atomic::{AtomicUsize, Ordering};

use serde_json::{Value, json};

use crate::page::{respond, respond_under};
use crate::work::Supervisor;

/// Stops ever later, until the request gets through.
fn stop_anywhere(route: &str, request: &Value) {
    let body = request.to_string();
    for allowed in std::iter::successors(Some(0), |allowed| Some(2 * allowed + 1)) {
        let asked = AtomicUsize::new(0);
        let supervisor = Supervisor::new(move |_| asked.fetch_add(1, Ordering::Relaxed) < allowed);
        let answer = respond_under(&supervisor, route, body.as_bytes());
        if !supervisor.has_stopped() {
            assert!(allowed > 0, "{route} never asks");
            assert_eq!(answer, respond(route, body.as_bytes()), "{route}");
            return;
        }
    }
}

#[test]
fn a_request_about_a_log_can_be_stopped() {
    for name in ["six-players", "slip", "on-the-board"] {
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
    for rules in ["speed", "classic", "cellar"] {
        let deal = json!({"rules": rules, "edition": "classic", "bots": vec!["quick"; 4], "seed": "1", "first": 0});
        let dealt = respond("deal", deal.to_string().as_bytes()).unwrap();
        let save = &serde_json::from_str::<Value>(&dealt).unwrap()["save"];
        stop_anywhere("hint", &json!({"save": save}));
    }
    let mut save: Value = serde_json::from_str(&respond("deal", br#"{"rules": "speed", "edition": "classic", "bots": ["expert", "minimax", "person", "logic"], "seed": "1", "first": 1}"#).unwrap()).unwrap();
    for _ in 0..4 {
        let request = json!({"save": save["save"], "action": "wait"});
        stop_anywhere("play", &request);
        save = serde_json::from_str(&respond("play", request.to_string().as_bytes()).unwrap())
            .unwrap();
    }
}
