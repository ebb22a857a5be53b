//! Keeping a game by typed commands.

use clue::{Command, Deck, Edit, ErrorKind, Event, GameSetup, Log, Mark, Reach, Session, Text};

fn empty() -> Log {
    Log::new(
        &GameSetup::new(&Deck::default(), ["Ann", "Ann Marie", "Bob", "Cat"])
            .me(Some("Bob"))
            .unwrap(),
    )
    .unwrap()
}

fn session(lines: &[&str]) -> Session {
    let mut session = Session::new(empty());
    lines.iter().for_each(|line| drop(session.enter(line)));
    assert_eq!(session.view().log().event_count(), lines.len());
    session
}

fn has(player: &str, card: &str) -> Event {
    Event::reveal(empty().holder(player).unwrap(), empty().card(card).unwrap())
}

#[test]
fn an_impossible_edit_is_held_until_it_is_repaired_or_kept() {
    let mut session = session(&["cat lacks rope"]);
    let view = session.apply(Edit::Add(has("Cat", "Rope"))).unwrap();
    assert_eq!((view.held().unwrap().at(), view.log().event_count()), (2, 1));
    assert!(
        view.held().unwrap().guesses().any(|guess| guess.choices().any(|choice| choice == "Bob"))
    );

    let kept = session.clone().apply(Command::KeepHeld).unwrap();
    assert!(kept.held().is_none() && kept.position().is_err());
    let repaired = session.apply(Command::Repair(Edit::Delete(1))).unwrap();
    assert_eq!(repaired.position().unwrap().mark("Rope", "Cat"), Ok(Mark::Yes));
    assert_eq!(session.apply(Command::TakeGuess(0, 0)).unwrap_err().kind(), ErrorKind::Command);
}

#[test]
fn a_what_if_a_begun_suggestion_and_a_skipped_turn_record_nothing() {
    let log = empty();
    let cat = log.holder("Cat").unwrap();
    let cards = log.typed_cards("plum rope hall").unwrap();
    let mut session = session(&[]);
    let supposed = session.apply(Command::WhatIf(has("Cat", "Rope"))).unwrap().what_if();
    assert_eq!(supposed.unwrap().unwrap().mark("Rope", "Cat"), Ok(Mark::Yes));
    assert_eq!(
        session.apply(Command::SkipTurn).unwrap().status().turn(),
        log.holder("Ann Marie").ok()
    );
    assert_eq!(session.apply(Command::Begin(cat, cards)).unwrap().begun(), Some((cat, cards)));
    assert_eq!(session.view().log().event_count(), 0);
    assert_eq!(session.apply(Edit::Add(Event::unrefuted(cat, cards))).unwrap().begun(), None);
}

#[test]
fn events_follow_a_player_through_a_corrected_set_up() {
    let mut session = session(&["ann has rope", "cat has hall"]);
    let old = session.view().log().setup();
    let traded = old
        .rename("Cat", "Kit")
        .and_then(|setup| setup.rename("Ann", "Cat")?.swap_seats("Cat", "Bob"));
    let position = session.apply(Edit::SetUp(traded.unwrap())).unwrap().position().unwrap();
    assert_eq!(
        [position.mark("Rope", "Cat"), position.mark("Hall", "Kit")],
        [Ok(Mark::Yes), Ok(Mark::Yes)]
    );
}

#[test]
fn a_removed_players_events_are_never_handed_to_a_namesake() {
    let without_ann = GameSetup::new(&Deck::default(), ["Ann Marie", "Bob", "Cat"]);
    let error = session(&["ann has rope"]).apply(Edit::SetUp(without_ann)).unwrap_err();
    assert!(error.to_string().starts_with("event 1: it names Ann,"), "{error}");
}

#[test]
fn cards_and_holders_of_another_game_are_refused() {
    let other = Log::new(&GameSetup::new(
        &Deck::built_in("master-detective").unwrap(),
        ["A", "B", "C", "D", "E", "F"],
    ))
    .unwrap();
    let stranger = other.holder("envelope").unwrap();
    let gazebo = other.card("Gazebo").unwrap();
    let mut log = empty();
    let bob = log.holder("Bob").unwrap();
    let cat = log.holder("Cat").unwrap();
    let cards = log.typed_cards("plum rope hall").unwrap();
    for event in [
        Event::reveal(bob, gazebo),
        Event::lacks(stranger, cards),
        Event::refuted(bob, cards, stranger, None),
        Event::refuted(bob, cards, cat, Some(gazebo)),
        Event::accusation(stranger, cards, false),
        Event::accusation_by_card(bob, cards, gazebo.alone()),
    ] {
        assert_eq!(log.push(event).unwrap_err().kind(), ErrorKind::Event);
    }
    assert!(log.push(Event::hand(log.holder("envelope").unwrap(), cards)).is_err());
    let position = log.replay().unwrap();
    assert!(
        position.explain(gazebo, None).is_err() && position.advice(Reach::Roll(gazebo, 6)).is_err()
    );
}

#[test]
fn errors_have_kinds() {
    let kind = |json: &str| Log::read(json).unwrap_err().kind();
    assert_eq!(kind("{"), ErrorKind::File);
    assert_eq!(kind(r#"{"players": ["Ann"], "me": "Bob"}"#), ErrorKind::Name);
    assert_eq!(kind(r#"{"players": ["Ann"], "rules": "house"}"#), ErrorKind::UnknownRules);
    assert_eq!(kind(r#"{"players": []}"#), ErrorKind::Setup);
    assert_eq!(kind(&" ".repeat(Log::MAX_BYTES + 1)), ErrorKind::Limit);
    assert_eq!(kind(include_str!("../formats/save-v1.json")), ErrorKind::SavedGame);
    let spectator = Log::read(r#"{"players": ["Ann", "Bob"]}"#).unwrap().replay().unwrap();
    assert_eq!(spectator.advice(Reach::Anywhere).unwrap_err().kind(), ErrorKind::NoViewer);
}

#[test]
fn text_displays_without_colour_and_keeps_a_users_escape_as_text() {
    let text =
        Log::read(r#"{"players": ["\u001b[31mAnn", "Bob"]}"#).unwrap().replay().unwrap().to_text();
    assert!(text.coloured().contains('\u{1b}') && !text.to_string().contains('\u{1b}'));
    assert!(text.to_string().contains("\\u{1b}[31mAnn"));
    assert_eq!(Text::escaped("a\nb").to_string(), "a\\nb");
}

/// Logs and what follows from them can go to any thread, and be kept across a panic.
const _: fn() = || {
    fn is_plain_data<
        T: Clone + Send + Sync + std::panic::UnwindSafe + std::panic::RefUnwindSafe,
    >() {
    }
    is_plain_data::<(
        Log,
        clue::Position,
        clue::Contradiction,
        clue::Advice,
        clue::Audit,
        clue::Review,
    )>();
};

#[test]
fn a_change_of_deck_takes_nothing_back_from_a_card_that_it_keeps() {
    let setup = |deck: &str| {
        clue::GameSetup::new(&clue::Deck::built_in(deck).unwrap(), ["Ann", "Bob", "Cat"])
    };
    let mut session = Session::new(Log::new(&setup("classic")).unwrap());
    session.enter("bob has rope");
    let told = session.apply(Edit::SetUp(setup("master-detective"))).unwrap().to_text().to_string();
    assert!(!told.contains("Bob has") && !told.contains("longer"), "{told}");
}
