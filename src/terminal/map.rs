//! Where everybody stands in a game that is played.

use super::board::{self, Marker};
use super::style::{PROVEN, paint};
use super::wrap::paragraph;
use crate::game::board::CELLAR;
use crate::game::{Board, Holder, Place};
use crate::host::Host;
use crate::text::say;
use crate::text::say::play as words;

/// Both built-in boards have their stops in this arrangement. Each name has a space on both sides,
/// for the brackets that mark it.
const PLAN: [&str; 7] = [
    " Kitchen ------- Ballroom ------- Conservatory ",
    "    |                                  |",
    " Dining Room      Cellar          Billiard Room ",
    "    |                                  |",
    "    |                               Library ",
    "    |                                  |",
    " Lounge ---------- Hall ------------ Study ",
];

/// Empty without a board.
pub fn map(host: &Host, me: Holder) -> String {
    let (Some(board), Some(place)) = (&host.rulebook().board, host.place(me)) else {
        return String::new();
    };
    let lying = words::cards_lying(host, me).map(|text| paragraph(&text)).unwrap_or_default();
    let (stop, marked) = match place {
        Place::At(stop) if board.grid().is_none() => (stop, format!("[{}]", board.name(stop))),
        Place::Hallway { to, .. } => (to, format!("({})", board.name(to))),
        _ => return board::drawing(host.setup(), board, Some(me), &markers(host)) + &lying,
    };
    let mut notes = vec![words::you_are_here(&marked, place)];
    notes.extend(board.names().exactly(CELLAR).map(|_| msg!("play-cellar-adjoins")));
    notes.extend(say::board::notes(board));
    for rival in host.rivals(me) {
        notes.extend(host.place(rival).map(|place| words::rival_is(host, rival, place)));
    }
    drawing(board, stop, &marked) + &paragraph(&notes.join(" ")) + &lying
}

fn markers(host: &Host) -> Vec<Marker> {
    let played = host.setup().players().iter().map(|player| Marker {
        suspect: host.character(player),
        player: Some(player),
        place: host.place(player),
    });
    let idle = host.idlers().into_iter().map(|(suspect, place)| Marker {
        suspect: Some(suspect),
        player: None,
        place: Some(place),
    });
    played.chain(idle).collect()
}

/// Empty for a user's board with other stops.
fn drawing(board: &Board, stop: usize, marked: &str) -> String {
    let spaced = |stop: usize| format!(" {} ", board.name(stop));
    let mut spec = PLAN.join("\n");
    let cellar = board.names().exactly(CELLAR).map(|stop| board.name(stop)).unwrap_or_default();
    spec = spec.replace(&format!("{CELLAR}    "), &format!("{cellar:10}"));
    if !board.stops().all(|stop| spec.contains(&spaced(stop))) {
        return String::new();
    }
    let spec = spec.replace(&spaced(stop), &paint(PROVEN, marked));
    spec.lines().map(|line| format!("  {}\n", line.trim_end())).collect()
}
