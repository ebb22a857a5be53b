//! `clue bot`, against a referee on loopback that enforces every rule of the contest.

use std::collections::BTreeSet;
use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Stdio};

use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

use crate::run::command;

const DECK: [&[&str]; 3] = [
    &["Gr", "Mu", "Pe", "Pl", "Sc", "Wh"],
    &["Ca", "Kn", "Pi", "Re", "Ro", "Wr"],
    &["Ba", "Bi", "Co", "Di", "Ha", "Ki", "Li", "Lo", "St"],
];

struct Entry {
    child: Child,
    stream: TcpStream,
}

impl Entry {
    fn connect(strategy: &str) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let port = listener.local_addr().unwrap().port().to_string();
        let child = command(&["bot", "id7", &port, "--strategy", strategy])
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut entry = Self { child, stream: listener.accept().unwrap().0 };
        entry.stream.set_nodelay(true).unwrap();
        assert_eq!(entry.ask(""), "id7 alive");
        entry
    }

    fn ask(&mut self, message: &str) -> String {
        self.stream.write_all(message.as_bytes()).unwrap();
        let mut reply = [0; 64];
        let length = self.stream.read(&mut reply).unwrap();
        String::from_utf8(reply[..length].to_vec()).unwrap()
    }

    fn exit(self) -> (i32, String) {
        drop(self.stream);
        let output = self.child.wait_with_output().unwrap();
        (output.status.code().unwrap(), String::from_utf8(output.stderr).unwrap())
    }
}

fn triple(reply: &str, verb: &str) -> Vec<&'static str> {
    let words: Vec<&str> = reply.split(' ').collect();
    assert!(words.len() == 4 && words[0] == verb, "{reply:?}");
    DECK.iter()
        .zip(&words[1..])
        .map(|(cards, word)| *cards.iter().find(|card| *card == word).unwrap())
        .collect()
}

fn referee_one_game(entries: &mut [Entry], rng: &mut ChaCha8Rng) {
    let count = entries.len();
    let crime: Vec<&str> = DECK.iter().map(|cards| *cards.choose(rng).unwrap()).collect();
    let mut pack: Vec<&str> =
        DECK.concat().into_iter().filter(|card| !crime.contains(card)).collect();
    pack.shuffle(rng);
    let hands: Vec<Vec<&str>> =
        (0..count).map(|seat| pack.iter().skip(seat).step_by(count).copied().collect()).collect();
    for (seat, entry) in entries.iter_mut().enumerate() {
        assert_eq!(entry.ask(&format!("reset {count} {seat} {}\0\0", hands[seat].join(" "))), "ok");
    }
    let (mut known, mut made, mut out) = (hands.clone(), BTreeSet::new(), BTreeSet::new());
    for seat in (0..count).cycle() {
        if out.len() + 1 == count {
            return;
        } else if out.contains(&seat) {
            continue;
        }
        let named = triple(&entries[seat].ask("suggest"), "suggest");
        assert!(made.insert((seat, named.clone())), "a repeated suggestion");
        let matches = |other: usize| {
            named.iter().copied().filter(|card| hands[other].contains(card)).collect::<Vec<_>>()
        };
        let refuter =
            (1..count).map(|step| (seat + step) % count).find(|&other| !matches(other).is_empty());
        let shown = refuter.map(|other| match matches(other)[..] {
            [only] => only,
            ref several => {
                let reply = entries[other].ask(&format!("disprove {seat} {}", named.join(" ")));
                *several.iter().find(|card| reply == format!("show {card}")).unwrap()
            }
        });
        known[seat].extend(shown);
        for (other, entry) in entries.iter_mut().enumerate() {
            let card = shown
                .filter(|_| other == seat || Some(other) == refuter)
                .map(|card| format!(" {card}"))
                .unwrap_or_default();
            let refuter = refuter.map_or("-".to_owned(), |refuter| refuter.to_string());
            assert_eq!(
                entry.ask(&format!("suggestion {seat} {} {refuter}{card}", named.join(" "))),
                "ok"
            );
        }
        let is_new = |cards: &[&str]| cards.iter().all(|card| !known[seat].contains(card));
        let reply = entries[seat].ask("accuse");
        if reply == "-" {
            assert!(refuter.is_some() || !is_new(&named), "a missed accusation");
            continue;
        }
        let accused = triple(&reply, "accuse");
        assert!(is_new(&accused), "an accusation with a known card");
        let sign = if accused == crime { '+' } else { '-' };
        entries.iter_mut().for_each(|entry| {
            assert_eq!(entry.ask(&format!("accusation {seat} {} {sign}", accused.join(" "))), "ok")
        });
        if accused == crime {
            return;
        }
        out.insert(seat);
    }
}

#[test]
fn no_strategy_is_ever_disqualified() {
    let mut entries = Vec::from(
        ["expert", "random", "notepad", "logic", "focused", "minimax", "bluffer"]
            .map(Entry::connect),
    );
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    for game in 0..40 {
        entries.shuffle(&mut rng);
        referee_one_game(&mut entries[..2 + game % 5], &mut rng);
    }
    for mut entry in entries {
        assert_eq!(entry.ask("done"), "dead");
        assert_eq!(entry.exit().0, 0);
    }
}

#[test]
fn a_message_may_come_in_pieces() {
    let mut entry = Entry::connect("logic");
    for piece in ["res", "et 6 0 Gr M", "u "] {
        entry.stream.write_all(piece.as_bytes()).unwrap();
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    assert_eq!(entry.ask("Pe"), "ok");
    assert_eq!(
        entry.exit(),
        (1, "error: the referee closed the connection without saying \"done\"\n".to_owned())
    );
}

#[test]
fn a_broken_message_is_a_clear_exit() {
    for (message, cause) in [
        ("dance", "no message of the protocol"),
        ("disprove 1 Pl Kn Xx", "\"Xx\" is not a card"),
        ("suggestion 9 Pl Kn Ha -", "not a seat"),
        ("reset 6 0 Gr Mu Pe Wh", "hand size is 3"),
    ] {
        let mut entry = Entry::connect("expert");
        entry.ask("reset 6 0 Gr Mu Pe");
        assert_eq!(entry.ask(message), "");
        let (code, error) = entry.exit();
        assert!(code == 2 && error.contains(message) && error.contains(cause), "{error}");
    }
}

#[test]
fn an_impossible_game_is_played_on() {
    for strategy in "random notepad logic focused minimax bluffer expert quick person forgetful stubborn gambler".split(' ') {
        let mut entry = Entry::connect(strategy);
        entry.ask("reset 6 0 Gr Mu Pe");
        for message in
            ["suggestion 1 Gr Kn Ha -", "suggestion 0 Mu Ro Ha 2 Mu", "accusation 1 Pe Kn Ha +"]
        {
            assert_eq!(entry.ask(message), "ok", "{strategy}");
        }
        assert!(entry.ask("suggest").starts_with("suggest "), "{strategy}");
    }
}

#[test]
fn messages_come_in_any_case() {
    let mut entry = Entry::connect("logic");
    assert_eq!(entry.ask("RESET 6 0 GR mu Pe"), "ok");
    assert!(entry.ask("Suggest").starts_with("suggest "));
    assert_eq!(entry.ask("SUGGESTION 1 SC KN HA 2"), "ok");
    assert_eq!(entry.ask("DONE"), "dead");
}
