//! `clue serve`, over plain HTTP on loopback. The page itself is tested in `web/tests`.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};

use serde_json::{Value, json};

use crate::run::{clue, command};

pub struct Server {
    child: Child,
    pub address: String,
}

impl Server {
    pub fn start() -> Self {
        Self::start_with(&[])
    }

    pub fn start_with(options: &[&str]) -> Self {
        Self::keeping_tables_in(env!("CARGO_TARGET_TMPDIR"), options)
    }

    pub fn keeping_tables_in(state: &str, options: &[&str]) -> Self {
        let mut child = command(&["serve", "--port", "0"])
            .env("XDG_STATE_HOME", state)
            .args(options)
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let greeting =
            BufReader::new(child.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
        Self { child, address: greeting.split('/').nth(2).unwrap().to_owned() }
    }

    /// Sends the head of a request.
    pub fn begin(&self, line: &str, length: usize) -> TcpStream {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        write!(
            stream,
            "{line} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\nContent-Length: {length}\r\n\r\n"
        )
        .unwrap();
        stream
    }

    fn fetch(&self, line: &str, body: &[u8]) -> (u16, Vec<u8>) {
        let (mut stream, mut response) = (self.begin(line, body.len()), Vec::new());
        stream.write_all(body).unwrap();
        stream.read_to_end(&mut response).unwrap();
        let head = response.windows(4).position(|bytes| bytes == b"\r\n\r\n").unwrap() + 4;
        (str::from_utf8(&response[9..12]).unwrap().parse().unwrap(), response.split_off(head))
    }

    fn json(&self, route: &str, request: &Value) -> Value {
        let (_, answer) = self.ask(&format!("POST /api/{route}"), request.to_string().as_bytes());
        serde_json::from_str(&answer).unwrap()
    }

    pub fn ask(&self, line: &str, body: &[u8]) -> (u16, String) {
        let (status, answer) = self.fetch(line, body);
        (status, String::from_utf8(answer).unwrap())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

#[test]
fn replay_answers_as_the_command_does() {
    let server = Server::start();
    assert!(server.address.starts_with("127.0.0.1:"));
    for log in ["examples/three-players.json", "examples/slip.json"] {
        assert_eq!(
            server.ask("POST /api/replay", &std::fs::read(log).unwrap()),
            (200, clue(&["replay", log, "--json"], "").out)
        );
    }
    for (body, status) in [(b"{\"players\": []}".to_vec(), 400), (vec![b' '; (8 << 20) + 1], 413)] {
        let (got, answer) = server.ask("POST /api/replay", &body);
        let message =
            serde_json::from_str::<Value>(&answer).unwrap()["error"].as_str().unwrap().to_owned();
        assert_eq!(
            (got, format!("error: standard input: {message}\n")),
            (status, clue(&["replay", "-"], body).err)
        );
    }
    let port = server.address.split(':').nth(1).unwrap();
    assert_eq!(clue(&["serve", "--port", port], "").code, 1);
}

/// The head of the response, in lower case.
fn head_of(stream: TcpStream) -> String {
    let lines = BufReader::new(stream).lines().map(Result::unwrap);
    lines.take_while(|line| !line.is_empty()).collect::<Vec<_>>().join("\n").to_lowercase()
}

#[test]
fn any_site_may_call_replay_and_no_other_route() {
    let server = Server::start();
    let head = |line: &str| head_of(server.begin(line, 0));
    let preflight = head("OPTIONS /api/replay");
    assert!(preflight.starts_with("http/1.1 204"), "{preflight}");
    for allowed in ["origin: *", "methods: post", "headers: content-type"] {
        assert!(preflight.contains(&format!("access-control-allow-{allowed}")), "{preflight}");
    }
    assert!(head("POST /api/replay").contains("access-control-allow-origin: *"));
    for line in ["OPTIONS /api/view", "POST /api/view"] {
        assert!(!head(line).contains("access-control"), "{line}");
    }
}

#[test]
fn a_body_that_is_declared_too_large_is_refused_before_it_is_sent() {
    let server = Server::start();
    let head = head_of(server.begin("POST /api/replay", 10_000_000_000));
    assert!(head.starts_with("http/1.1 413"), "{head}");
}

#[test]
fn every_file_of_the_page_is_embedded_and_nothing_else() {
    let server = Server::start();
    for file in std::fs::read_dir("web/src")
        .unwrap()
        .map(Result::unwrap)
        .filter(|file| file.path().extension().is_some_and(|end| end != "ts"))
    {
        let expected = (200, std::fs::read(file.path()).unwrap());
        assert_eq!(server.fetch(&format!("GET /{}", file.file_name().display()), b""), expected);
    }
    assert!(server.ask("GET /", b"").1.contains("<title>"));
    assert_eq!(server.ask("GET /Cargo.toml", b"").0, 404);
}

#[test]
fn the_card_to_show_is_one_that_i_hold() {
    let server = Server::start();
    let show = |cards: &[&str]| {
        let request =
            json!({"log": crate::status::game(&[], false), "cards": cards, "holder": "Bob"});
        server.json("show", &request)
    };
    assert_eq!(show(&["Professor Plum", "Knife", "Hall"])["card"], "Knife");
    assert_eq!(show(&["Professor Plum", "Rope", "Hall"])["kind"], "command");
}

#[test]
fn a_refusal_has_a_kind_and_the_pages_own_words() {
    let log = json!({"players": [{"name": "Ann", "cards": 2}]});
    let refusal = Server::start().json("view", &json!({"log": log}));
    assert_eq!(refusal["kind"], "setup");
    assert!(refusal["error"].as_str().unwrap().contains("\"face_up\""));
    assert!(refusal["message"].as_str().unwrap().starts_with("The hand sizes add up to 2"));
    assert!(!refusal["message"].as_str().unwrap().contains('"'));
}

#[test]
fn no_refusal_of_a_set_up_quotes_a_key() {
    let server = Server::start();
    let seen = json!({"type": "reveal", "player": "undealt", "card": "Rope"});
    let log = json!({"players": ["Ann", "Bob"], "undealt": 4, "events": [seen]});
    for players in [["Ann", "Bob"], ["Ann", "Face up"]] {
        let command = json!({"setUp": {"setup": {"players": players}, "renamed": []}});
        let refusal = server.json("view", &json!({"log": log, "command": command}));
        let message = refusal["message"].as_str().unwrap();
        assert!(!message.contains("undealt") && !message.contains('_'), "{message}");
    }
}

#[test]
fn a_hand_and_its_size_change_together() {
    let seats = |mine: usize| json!([{"name": "Ann", "cards": mine}, "Bob", "Cat", "Dan"]);
    let hand = |cards: &[&str]| json!({"type": "hand", "player": "Ann", "cards": cards});
    let five = ["Mr. Green", "Knife", "Rope", "Hall", "Study"];
    let log = json!({"players": seats(4), "me": "Ann", "events": [hand(&five[..4])]});
    let setup = json!({"players": seats(5), "me": "Ann"});
    let command = json!({"setUp": {"setup": setup, "renamed": [], "events": [[1, hand(&five)]]}});
    let view = Server::start().json("view", &json!({"log": log, "command": command}));
    assert_eq!(view["log"]["players"][0]["cards"], 5);
    assert_eq!(view["form"]["myHand"].as_array().unwrap().len(), 5);
}

#[test]
fn a_skipped_turn_lasts_until_the_next_suggestion() {
    let server = Server::start();
    let log = json!({"players": ["Ann", "Bob", "Cat"]});
    let after = |command: Value| {
        server.json("view", &json!({"log": log, "turn": "Bob", "command": command}))
    };
    assert_eq!(after(json!({"skip": null}))["changed"], "Bob makes no suggestion.");
    let seen = json!({"type": "reveal", "player": "Cat", "card": "Rope"});
    assert_eq!(after(json!({"put": {"event": seen}}))["turn"], "Bob");
    let cards = ["plum", "rope", "hall"];
    let made = json!({"type": "suggest", "by": "Bob", "cards": cards, "refuted_by": "Cat"});
    let view = after(json!({"put": {"event": made}}));
    assert_eq!([&view["turn"], &view["next"]], [&Value::Null, &json!("Cat")]);
}

/// The sample holds requests, each with what the first release answered.
#[test]
fn the_open_route_has_each_key_that_it_was_released_with() {
    #[track_caller]
    fn assert_covers(now: &Value, released: &Value, path: &str) {
        match released {
            Value::Object(keys) => {
                for (key, value) in keys {
                    let place = format!("{path}.{key}");
                    assert_covers(
                        now.get(key).unwrap_or_else(|| panic!("{place} is gone")),
                        value,
                        &place,
                    );
                }
            }
            Value::Array(items) => {
                // A slip of the set-up has no event, and may now come first.
                let now = now.as_array().unwrap();
                let like = now.iter().find(|item| !item["event"].is_null()).or(now.first());
                items.iter().for_each(|item| assert_covers(like.expect(path), item, path));
            }
            _ => {
                assert_eq!(std::mem::discriminant(now), std::mem::discriminant(released), "{path}")
            }
        }
    }
    let server = Server::start();
    let calls: Vec<Value> =
        serde_json::from_str(include_str!("../formats/routes-v1.json")).unwrap();
    for call in calls {
        let route = call["route"].as_str().unwrap();
        assert_covers(&server.json(route, &call["request"]), &call["answer"], route);
    }
}
