//! Playing step by step, and strategies that read their seat's events.

use clue::{
    Action, CardSet, Choice, Deck, Entrant, ErrorKind, Event, Game, GameSetup, Mark, Reply,
    RuleTables, Seat, Strategy,
};

fn setup(rules: &str) -> GameSetup {
    GameSetup::new(&Deck::default(), ["Ann", "Bob", "Cat"])
        .rules(&RuleTables::default(), rules)
        .unwrap()
}

#[test]
fn every_choice_that_is_offered_is_accepted() {
    for rules in ["classic", "speed", "all-show", "cellar"] {
        let mut game = Game::new(&setup(rules), 3).unwrap();
        let me = game.players().next().unwrap();
        let any_cards = game.view(me).unwrap().log().typed_cards("plum rope").unwrap();
        let mut taken = 0;
        while taken < 200 && game.waiting_for().is_some() {
            let choices: Vec<Choice> =
                game.choices().into_iter().filter(|choice| *choice != Choice::Accuse).collect();
            let action = match choices[taken % choices.len()] {
                Choice::Roll => Action::Roll,
                Choice::Go { to, .. } if !game.stop_name(to).is_empty() => Action::Go(to),
                Choice::Passage(_) => Action::Passage,
                Choice::Suggest(rooms) => Action::Suggest(any_cards.with(rooms.first().unwrap())),
                Choice::Show(cards, _) => Action::Show(cards.first().unwrap()),
                Choice::End => Action::End,
                other => panic!("{other:?}"),
            };
            game.apply(action).unwrap();
            taken += 1;
        }
        assert!(game.view(me).unwrap().log().event_count() > 10, "{rules}");
    }
}

#[test]
fn a_wrong_move_or_set_up_is_refused_by_kind() {
    let mut game = Game::new(&setup("speed"), 0).unwrap();
    assert_eq!(game.apply(Action::Roll).unwrap_err().kind(), ErrorKind::Move);
    assert_eq!(game.apply(Action::Suggest(CardSet::EMPTY)).unwrap_err().kind(), ErrorKind::Event);
    let envelope =
        game.view(game.waiting_for().unwrap()).unwrap().log().holder("envelope").unwrap();
    assert!(game.view(envelope).is_err());
    let sized = setup("speed").hand_size("Ann", Some(4)).unwrap();
    assert_eq!(Game::new(&sized, 0).unwrap_err().kind(), ErrorKind::Setup);
}

/// Holds each answer that its seat saw against the seat's marks.
struct Attentive;

impl Strategy for Attentive {
    fn suggest(&mut self, seat: &Seat, _: CardSet) -> CardSet {
        for event in seat.events() {
            let Event::Suggest(suggestion) = event else { continue };
            for response in seat.responses(suggestion) {
                let is_mine = [suggestion.by, response.player].contains(&seat.me());
                let lacks_all = suggestion
                    .cards
                    .iter()
                    .all(|card| seat.mark(card, response.player) == Mark::No);
                match response.reply {
                    Reply::Showed(card) => assert!(card.is_some() == is_mine && !lacks_all),
                    _ => assert!(lacks_all),
                }
            }
        }
        seat.categories().filter_map(|cards| seat.pick(cards & seat.suspected())).collect()
    }
}

#[test]
fn a_strategy_sees_its_seats_events_and_no_card_that_was_shown_to_another() {
    let mut game = Game::new(&setup("speed"), 5).unwrap();
    for player in game.players() {
        game.seat(player, &Entrant::new("attentive", || Attentive)).unwrap();
    }
    while game.waiting_for().is_some() {
        game.step().unwrap();
    }
    let winner = game.status().ending().unwrap().winner().unwrap();
    assert!(game.view(winner).unwrap().log().event_count() > 6);
}

#[test]
fn a_move_that_comes_late_twice_or_from_another_seat_is_refused() {
    let mut game = Game::new(&setup("speed"), 1).unwrap();
    let [ann, bob, _] = game.players().collect::<Vec<_>>()[..] else { panic!() };
    let log = game.view(ann).unwrap().log();
    let suggest = Action::Suggest(log.typed_cards("plum rope hall").unwrap());
    let start = game.revision();
    assert!(game.act(bob, start, suggest).is_err());
    game.act(ann, start, suggest).unwrap();
    while game.waiting_for() != Some(ann) {
        game.step().unwrap();
    }
    assert!(game.act(ann, start, Action::End).unwrap_err().to_string().contains("moved on"));
    let now = game.revision();
    game.act(ann, now, Action::End).unwrap();
    assert!(game.act(ann, now, Action::End).unwrap_err().to_string().contains("moved on"));
}

#[test]
fn a_game_that_is_saved_from_any_seat_goes_on_as_it_would_have() {
    for rules in ["classic", "speed"] {
        let mut game = Game::new(&setup(rules), 2).unwrap();
        let logic = Entrant::built_in("logic").unwrap();
        game.players().step_by(2).for_each(|player| game.seat(player, &logic).unwrap());
        (0..12).for_each(|_| game.step().unwrap());
        let bob = game.players().nth(1).unwrap();
        let resumed = Game::resume(game.save(bob).unwrap()).unwrap();
        assert_eq!(resumed.revision(), game.revision());
        let [whole, in_parts] = [game, resumed].map(|mut game| {
            while game.waiting_for().is_some() {
                game.step().unwrap();
            }
            game.view(bob).unwrap().log().to_json()
        });
        assert_eq!(whole, in_parts, "{rules}");
    }
}
