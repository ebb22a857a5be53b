//! Shared tables, as a program uses them over HTTP.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;

use serde_json::{Value, json};

use crate::run::{Folder, clue};
use crate::serve::Server;

struct Client<'a> {
    server: &'a Server,
    headers: String,
}

impl<'a> Client<'a> {
    fn of(server: &'a Server, token: &Value) -> Self {
        let header = token.as_str().map(|token| format!("Authorization: Bearer {token}\r\n"));
        Self { server, headers: header.unwrap_or_default() }
    }

    /// As a proxy on the server's computer passes it on.
    fn from(server: &'a Server, address: &str) -> Self {
        Self { server, headers: format!("X-Forwarded-For: 10.0.0.1, {address}\r\n") }
    }

    fn send(&self, method: &str, path: &str, body: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.server.address).unwrap();
        let Self { headers, .. } = self;
        let head = format!("{headers}Connection: close\r\nContent-Length: {}", body.len());
        let request = format!("{method} /api/tables{path} HTTP/1.1\r\n{head}\r\n\r\n{body}");
        stream.write_all(request.as_bytes()).unwrap();
        stream
    }

    fn ask(&self, method: &str, path: &str, body: &str) -> (u16, Value) {
        let mut text = String::new();
        self.send(method, path, body).read_to_string(&mut text).unwrap();
        let (head, body) = text.split_once("\r\n\r\n").unwrap();
        (head[9..12].parse().unwrap(), serde_json::from_str(body).unwrap())
    }

    fn post(&self, path: &str, body: Value) -> (u16, Value) {
        self.ask("POST", path, &body.to_string())
    }

    fn get(&self, path: &str) -> (u16, Value) {
        self.ask("GET", path, "")
    }
}

struct Table {
    path: String,
    opener: Value,
    tokens: Vec<Value>,
}

impl Table {
    fn open(server: &Server, seats: &[&str], names: &[&str]) -> Self {
        let anybody = Client::of(server, &Value::Null);
        let (_, opened) = anybody.post("", json!({"rules": "speed", "seats": seats}));
        let path = format!("/{}", opened["code"].as_str().unwrap());
        let sit =
            |name| anybody.post(&format!("{path}/seats"), json!({"name": name})).1["token"].take();
        Self { tokens: names.iter().map(sit).collect(), opener: opened["host"].clone(), path }
    }

    fn seen_by(&self, server: &Server, seat: usize) -> Value {
        Client::of(server, &self.tokens[seat]).get(&self.path).1
    }

    fn play(&self, server: &Server, seat: usize, revision: &Value, made: &Value) -> (u16, Value) {
        let body = json!({"revision": revision, "move": made});
        Client::of(server, &self.tokens[seat]).post(&format!("{}/moves", self.path), body)
    }
}

/// It gives up by accusing, once it has suggested.
fn hasty_move(view: &Value) -> Option<Value> {
    let moves = &view["moves"];
    let named = |kinds: &Vec<Value>| kinds.iter().map(|cards| cards[0].clone()).collect::<Vec<_>>();
    let shown = moves["show"].get(0).map(|card| json!({"show": card}));
    let accused = moves.get("accuse").map(|_| json!({"accuse": ["plum", "rope", "hall"]}));
    shown.or(accused).or(moves["suggest"].as_array().map(|it| json!({"suggest": named(it)})))
}

#[test]
fn a_game_goes_on_whole_after_the_server_is_killed_at_every_move() {
    let folder = Folder::new();
    let start = || Server::keeping_tables_in(&folder.path("state"), &[]);
    let mut server = start();
    let table = Table::open(&server, &["open", "open", "logic"], &["Ann", "Bob"]);
    while table.seen_by(&server, 0)["over"] == false {
        for seat in 0..2 {
            let view = table.seen_by(&server, seat);
            let Some(made) = hasty_move(&view) else { continue };
            let (status, after) = table.play(&server, seat, &view["revision"], &made);
            assert_eq!(status, 200, "{after}");
            drop(server);
            server = start();
            assert_eq!(table.play(&server, seat, &view["revision"], &made).0, 409);
            let events = |view: &Value| view["log"]["events"].as_array().unwrap().clone();
            assert!(events(&table.seen_by(&server, seat)).starts_with(&events(&after)));
        }
    }
    clue(&["review", "-"], table.seen_by(&server, 1)["log"].to_string()).ok();
    #[cfg(unix)]
    for file in std::fs::read_dir(folder.path("state/clue/tables")).unwrap() {
        use std::os::unix::fs::PermissionsExt;
        assert_eq!(file.unwrap().metadata().unwrap().permissions().mode() & 0o077, 0);
    }
}

#[test]
fn only_a_seats_own_token_shows_its_hand_or_moves_for_it() {
    let folder = Folder::new();
    let server = Server::keeping_tables_in(&folder.path("state"), &[]);
    let table = Table::open(&server, &["open"; 3], &["Ann", "Bob", "Cat"]);
    let anybody = Client::of(&server, &Value::Null);
    assert_eq!(anybody.get(&table.path).0, 401);
    assert_eq!(Client::of(&server, &json!("0".repeat(32))).get(&table.path).0, 401);
    assert_eq!(Client::of(&server, &table.tokens[0]).get("/BBBBBB").0, 401);
    assert_eq!(anybody.post(&format!("{}/seats", table.path), json!({"name": "Dan"})).0, 400);
    assert_eq!(anybody.post("", json!({"seats": ["open", "open", "open"], "seed": 1})).0, 400);
    assert_eq!(Client::of(&server, &table.opener).get(&table.path).1["log"]["events"], json!([]));

    let view = table.seen_by(&server, 0);
    assert_eq!(view["log"]["events"].as_array().unwrap().len(), 1);
    assert_eq!(table.seen_by(&server, 1)["moves"], json!({}));
    assert_eq!(table.play(&server, 1, &view["revision"], &hasty_move(&view).unwrap()).0, 400);
    assert_eq!(table.play(&server, 0, &view["revision"], &json!("roll")).0, 400);
    assert_eq!(table.seen_by(&server, 0), view);

    let second = Server::keeping_tables_in(&folder.path("state"), &[]);
    assert_eq!(Client::of(&second, &table.tokens[0]).get(&table.path).0, 423);
}

#[test]
fn a_move_is_pushed_to_the_others_and_each_has_a_limit_of_streams() {
    let folder = Folder::new();
    let server = Server::keeping_tables_in(&folder.path("state"), &[]);
    let table = Table::open(&server, &["open"; 3], &["Ann", "Bob", "Cat"]);
    let follow =
        || Client::of(&server, &table.tokens[1]).send("GET", &format!("{}/stream", table.path), "");
    let mut pushes = BufReader::new(follow()).lines().map(Result::unwrap);
    assert!(pushes.any(|line| line.contains("Everybody is waiting for Ann.")));
    let view = table.seen_by(&server, 0);
    table.play(&server, 0, &view["revision"], &hasty_move(&view).unwrap());
    assert!(pushes.any(|line| line.contains("Ann suggest")));
    let status = |stream: &TcpStream| BufReader::new(stream).lines().next().unwrap().unwrap();
    let more: Vec<_> = (0..16).map(|_| follow()).map(|it| (status(&it), it)).collect();
    assert!(more[14].0.contains("200") && more[15].0.contains("429"));
}

#[test]
fn a_client_can_neither_try_many_codes_nor_open_many_tables() {
    let folder = Folder::new();
    let server = Server::keeping_tables_in(&folder.path("state"), &[]);
    let table = Table::open(&server, &["open"; 3], &[]);
    let [one, neighbour, other] =
        ["2001:db8::1", "2001:db8::2", "192.0.2.7"].map(|address| Client::from(&server, address));
    let seats = format!("{}/seats", table.path);
    let plan = json!({"seats": ["open", "open", "open"]});
    for _ in 0..20 {
        assert_eq!(one.post("/BBBBBB/seats", json!({"name": "Ann"})).0, 404);
        assert_eq!(one.post("", plan.clone()).0, 200);
    }
    assert_eq!(neighbour.post(&seats, json!({"name": "Ann"})).0, 429);
    assert_eq!(neighbour.post("", plan.clone()).0, 429);
    assert_eq!(other.post("", plan).0, 200);
    let wish = json!({"name": "Ann", "attempt": "a secret of her phone"});
    let taken = other.post(&seats.to_lowercase(), wish.clone());
    assert!(taken.0 == 200 && other.post(&seats, wish) == taken);
}

#[test]
fn a_table_of_version_1_goes_on() {
    let folder = Folder::new();
    let stored = include_str!("../formats/shared-table-v1.json");
    std::fs::create_dir_all(folder.path("clue/tables")).unwrap();
    folder.write("clue/tables/BCDFGH.json", stored);
    let keys = serde_json::from_str::<Value>(stored).unwrap()["keys"].take();
    let tokens = [0, 1].map(|seat| keys["seats"][seat]["token"].clone()).into();
    let table = Table { path: "/BCDFGH".to_owned(), opener: keys["opener"].clone(), tokens };
    let server = Server::keeping_tables_in(&folder.path(""), &[]);
    let view = table.seen_by(&server, 1);
    let (status, after) = table.play(&server, 1, &view["revision"], &hasty_move(&view).unwrap());
    assert_eq!((status, &after["log"]["events"][1]["refuted_by"]), (200, &json!("Bob")));
}

#[test]
fn each_seat_sees_and_names_the_classic_cards_in_its_own_language() {
    let folder = Folder::new();
    let server = Server::keeping_tables_in(&folder.path("state"), &[]);
    let table = Table::open(&server, &["open", "open", "logic"], &["Ann", "Bob"]);
    let seen = |seat: usize, query: &str| {
        Client::of(&server, &table.tokens[seat]).get(&format!("{}{query}", table.path)).1
    };
    let edition = |query| seen(0, query)["log"]["edition"].take();
    assert_eq!(["", "?lang=en", "?lang=de"].map(edition), ["classic", "classic", "german"]);
    assert!(seen(0, "?lang=fr")["log"]["players"].to_string().contains("Madame Pervenche"));

    let made = json!({"suggest": ["Colonel Moutarde", "Corde", "Cuisine"]});
    let made = json!({"revision": seen(0, "")["revision"], "move": made});
    let path = format!("{}/moves?lang=fr", table.path);
    assert_eq!(Client::of(&server, &table.tokens[0]).post(&path, made).0, 200);
    assert_eq!(edition(""), "classic");
    assert!(seen(1, "").to_string().contains("Mrs. Peacock"));
    assert!(!seen(1, "?lang=de").to_string().contains("Moutarde"));
}
