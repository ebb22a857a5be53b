//! What the fuzzer does with its bytes. Any panic is a fault.

#[cfg(test)]
mod tests;

use std::cell::OnceCell;
use std::sync::LazyLock;

use crate::classroom::sheet::{Sheet, Submission};
use crate::classroom::{encoding, proof};
use crate::error::Location;
use crate::logic::Theory;
use crate::notation::TypedLine;
use crate::page::respond;
use crate::text::language::Language;
use crate::work::Supervisor;
use crate::{
    Deck, Entrant, Game, GameSetup, InputError, Interview, Log, RuleTables, Session, View, bigbang,
};

/// Enough to reach each kind of move.
const MOVES: usize = 30;
/// Past these, one input would take the fuzzer's time and find no more.
const MOST_CARDS: usize = 21;
const MOST_PLAYERS: usize = 6;
const MOST_LINES: usize = 12;
const PLAYING_ONE_IN: usize = 64;

/// An error must be fit to print.
fn accepted<T>(read: Result<T, InputError>) -> Option<T> {
    let is_printable = |c: char| c == '\n' || !c.is_control();
    read.inspect_err(|error| assert!(error.to_string().chars().all(is_printable), "{error:?}")).ok()
}

fn writes_back(log: &Log) {
    let written = log.to_json();
    assert_eq!(Log::read(&written).unwrap().to_json(), written);
}

/// Reads a log, writes it back and replays it.
pub fn log(bytes: &[u8]) {
    let Some(log) = accepted(Log::read(bytes)) else { return };
    writes_back(&log);
    if log.cards().count() <= MOST_CARDS && log.holders().count() <= MOST_PLAYERS {
        drop(log.replay().map(|it| it.to_text()).map_err(|it| it.to_text()));
        drop(respond(
            &Supervisor::default(),
            "view",
            format!("{{\"log\": {}}}", log.to_json()).as_bytes(),
        ));
    }
}

fn setup() -> GameSetup {
    GameSetup::new(&Deck::built_in("classic").unwrap(), ["Ann", "Bob", "Cat"])
}

fn play(setup: Result<GameSetup, InputError>) {
    let Some(mut game) = accepted(setup.and_then(|setup| Game::new(&setup, 1))) else { return };
    for player in game.players() {
        game.seat(player, &Entrant::built_in("notepad").unwrap()).unwrap();
    }
    (0..MOVES).map_while(|_| accepted(game.step())).count();
}

/// Reads rule tables, and plays by them.
pub fn table(bytes: &[u8]) {
    if let Some(game) = accepted(bigbang::BigBang::read(bytes)) {
        game.openings().take(MOVES).for_each(|opening| _ = game.score(opening, u64::MAX));
    }
    let Some(tables) = accepted(RuleTables::read(bytes)) else { return };
    for rules in ["classic", "speed", "all-show", "cellar", "house"] {
        play(setup().rules(&tables, rules));
    }
}

/// Reads a map, and plays on it.
pub fn board(bytes: &[u8]) {
    play(setup().rules(&RuleTables::default(), "classic").and_then(|setup| setup.board(bytes)));
}

/// Types lines into a session and into an interview.
pub fn line(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    // A spectator gets no advice, which takes a hundred times as long as reading a line.
    let log: &[u8] = match bytes.len() % PLAYING_ONE_IN {
        0 => include_bytes!("../../examples/three-players.json"),
        _ => br#"{"players": ["Ann", "Bob", "Cat"], "events": [{"type": "reveal", "player": "Ann", "card": "Rope"}]}"#,
    };
    let mut session = Session::new(Log::read(log).unwrap());
    let (mut interview, _) = Interview::begin(&RuleTables::default());
    for line in text.lines().take(MOST_LINES) {
        session.enter(line);
        if !interview.prompt().is_empty() {
            interview.enter(line);
        }
    }
    writes_back(&session.view().log());
    interview.log().iter().for_each(writes_back);
}

/// Reads a line in one of the languages, and does not carry it out, which is far quicker.
pub fn words(bytes: &[u8]) {
    let table = |language: Language| {
        let setup = GameSetup::new(&Deck::classic_in(language.code()), ["Ann", "Bob", "Cat"]);
        (language, Session::new(Log::new(&setup).unwrap()).view())
    };
    thread_local!(static VIEWS: OnceCell<Vec<(Language, View)>> = const { OnceCell::new() });
    let text = String::from_utf8_lossy(bytes);
    VIEWS.with(|views| {
        let views = views.get_or_init(|| Language::all().map(table).collect());
        let (language, view) = &views[bytes.len() % views.len()];
        language.speak(|| accepted(TypedLine::new(view, &text).read()));
    });
}

/// Reads formulas, prints them and reads them again.
pub fn logic(bytes: &[u8]) {
    let Some((mut theory, _)) = accepted(Theory::read_argument(bytes)) else { return };
    let formulas: Vec<_> =
        theory.formulas().filter(|it| it.size() < 100).take(MOST_LINES).cloned().collect();
    // A new theory would have no sets, whose names a loop can have made variables too.
    let mut plain = Theory::default();
    std::mem::swap(&mut plain.symbols, &mut theory.symbols);
    for formula in formulas {
        let printed = formula.show(&plain.symbols);
        assert_eq!(plain.formula(&printed, Location::Query).unwrap(), formula, "{printed}");
    }
}

/// Checks a proof. Whatever is called valid must be entailed, and this query is not.
pub fn proof(bytes: &[u8]) {
    let mut theory = Theory::read("P | Q; ~P | ~Q; P => R; exactly(1, Q, S[1,2], v)").unwrap();
    let query = theory.formula("R", Location::Query).unwrap();
    assert!(!proof::verify(&mut theory, &query, &String::from_utf8_lossy(bytes)).valid);
}

/// Judges an encoding of Clue.
pub fn encoding(bytes: &[u8]) {
    accepted(encoding::judge(&String::from_utf8_lossy(bytes)));
}

/// Reads a sheet, and its handout.
pub fn sheet(bytes: &[u8]) {
    if let Some(sheet) = accepted(Sheet::read(bytes)) {
        accepted(Sheet::read(sheet.handout().as_bytes()));
    }
}

/// Marks a file of answers.
pub fn answers(bytes: &[u8]) {
    static SHEET: LazyLock<Sheet> = LazyLock::new(|| {
        let mut sheet = Sheet::read(include_bytes!("../../examples/logic/sheet.json")).unwrap();
        // The encoding is slow to judge, and has a target of its own.
        sheet.exercises.pop();
        sheet
    });
    accepted(Submission::read(bytes).and_then(|submission| SHEET.mark(&submission)));
}
