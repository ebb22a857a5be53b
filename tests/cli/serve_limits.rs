//! `clue serve`, with clients that are many, slow, foreign or gone.

use std::io::{Read, Write};
use std::net::TcpStream;

use crate::serve::Server;

fn status(server: &Server, head: &str, body: &str) -> u16 {
    let mut stream = TcpStream::connect(&server.address).unwrap();
    write!(stream, "{head}\r\nConnection: close\r\n\r\n{body}").unwrap();
    let mut start = [0; 12];
    stream.read_exact(&mut start).unwrap();
    str::from_utf8(&start[9..]).unwrap().parse().unwrap()
}

#[test]
fn only_the_public_route_answers_other_sites() {
    let server = Server::start_with(&["--host", "clue.example"]);
    for (headers, expected) in [
        ("Host: localhost:1\r\nOrigin: http://localhost:1", 200),
        ("Host: [::1]:1", 200),
        ("Host: clue.example", 200),
        ("Host: 127.0.0.1:1\r\nOrigin: https://clue.example", 200),
        ("Host: other.example", 403),
        ("Host: other.example\r\nOrigin: http://other.example", 403),
        ("Host: localhost.other.example", 403),
        ("Host: localhost:1\r\nOrigin: http://localhost:2", 403),
        ("Host: localhost:1\r\nOrigin: null", 403),
    ] {
        assert_eq!(
            status(&server, &format!("POST /api/start HTTP/1.1\r\n{headers}"), ""),
            expected,
            "{headers}"
        );
        assert_eq!(status(&server, &format!("POST /api/replay HTTP/1.1\r\n{headers}"), ""), 400);
    }
}

#[test]
fn a_malformed_chunk_is_a_bad_request() {
    let head = "POST /api/replay HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked";
    assert_eq!(status(&Server::start(), head, "zz\r\n"), 400);
}

#[test]
fn idle_and_stalled_connections_make_way() {
    let server = Server::start();
    let mut stalled = server.begin("POST /api/replay", 100);
    let _others: Vec<TcpStream> = (0..300).map(|_| server.begin("POST /api/replay", 100)).collect();
    assert_eq!(server.ask("POST /api/start", b"").0, 200);
    // Left alone, it would have been told that it is too slow.
    assert_eq!(stalled.read(&mut [0]).unwrap_or(0), 0);
}
