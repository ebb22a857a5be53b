//! Seats, moves, and what a seat can tell from what it is sent.

use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::*;
use crate::game::Event;
use crate::host::{Action, Choice, Waiting};
use crate::input::typed;
use crate::view::page::{PageHint, SeatScene};
use crate::view::protocol::SeatJson;
use crate::view::to_string;
use crate::work::Supervisor;

const NAMES: [&str; 4] = ["Ann", "Bob", "Cat", "Dan"];

fn opened(plan: Value) -> SharedTable {
    SharedTable::open(&typed(&plan).unwrap()).unwrap()
}

fn join(table: &SharedTable, name: &str, seed: u64) -> Result<SharedTable, InputError> {
    Ok(table.joined_by(&Newcomer { name: name.to_owned(), ..Newcomer::default() }, seed)?.0)
}

fn of_four(rules: &str, seed: u64) -> SharedTable {
    let table = opened(json!({"rules": rules, "seats": ["open", "open", "open", "open"]}));
    NAMES.iter().fold(table, |table, name| join(&table, name, seed).unwrap())
}

fn after(table: &SharedTable, visitor: Visitor, command: Value) -> Result<SharedTable, InputError> {
    table.after(visitor, &typed(&command).unwrap(), 99)
}

fn moved(table: &SharedTable, seat: usize, action: Action) -> Result<SharedTable, InputError> {
    let action = PlayAction::of(table.host()?, action).unwrap();
    let made = TableMove { revision: table.revision(), action };
    table.after(Visitor::Seat(seat), &TableCommand::Move(made), 0)
}

fn any_action(host: &Host, rng: &mut ChaCha8Rng) -> Action {
    let deck = host.setup().deck();
    let choices = host.choices().into_iter().filter(|it| *it != Choice::Accuse);
    match choices.choose(rng).unwrap() {
        Choice::Go { to, .. } => Action::Go(to),
        Choice::Suggest(rooms) => {
            let named = deck.categories.iter().map(|it| it.cards - (deck.rooms() - rooms));
            Action::Suggest(named.filter_map(|cards| cards.iter().choose(rng)).collect())
        }
        Choice::Show(cards, _) => Action::Show(cards.iter().choose(rng).unwrap()),
        Choice::Passage(_) => Action::Passage,
        Choice::Roll => Action::Roll,
        _ => Action::End,
    }
}

/// Every reply, push and refusal that a visitor can get at this moment.
fn all_that_is_sent(table: &SharedTable, visitor: Visitor) -> String {
    let mut sent = to_string(&SeatJson::of(table, visitor));
    sent += &to_string(&SeatScene::of(table, visitor, 0));
    let cards = table.rulebook().deck.cards().iter();
    for action in cards.map(Action::Show).chain([Action::Roll, Action::End]) {
        let refusal = visitor.seat().and_then(|seat| moved(table, seat, action).err());
        sent += &refusal.map(|error| error.to_string()).unwrap_or_default();
    }
    sent
}

/// Two cards that Ann does not hold change places, and so do the seeds where no dice would tell.
fn redealt(table: &SharedTable, rng: &mut ChaCha8Rng) -> SharedTable {
    let mut other = table.clone();
    let host = other.host.as_mut().unwrap();
    let holders = host.setup.players().iter().skip(1).chain([host.setup.envelope()]);
    let [one, two] = holders.sample(rng, 2)[..] else { unreachable!() };
    let kind = host.setup.deck().categories.iter().choose(rng).unwrap().cards;
    let picked = [one, two].map(|holder| (host.deal[holder] & kind).iter().choose(rng));
    if let [Some(given), Some(taken)] = picked {
        host.deal[one] = (host.deal[one] - given.alone()) | taken.alone();
        host.deal[two] = (host.deal[two] - taken.alone()) | given.alone();
    }
    for player in host.setup.players().iter() {
        host.recorded[player.index()].event = Event::hand(player, host.deal[player]);
    }
    if host.rulebook.board.is_none() {
        host.seed = rng.random();
    }
    other
}

fn matches(table: &SharedTable) -> usize {
    match table.host().unwrap().waiting() {
        Waiting::Show { matches, .. } => matches.len(),
        _ => 0,
    }
}

#[test]
fn two_deals_that_look_alike_from_a_seat_give_it_the_same_bytes() {
    let ann = Holder::from_index(0);
    let (mut compared, mut with_one_card_and_two, mut hints) = (0, 0, 0);
    for (seed, rules) in (0..24).zip(["speed", "all-show", "classic"].into_iter().cycle()) {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let first = of_four(rules, seed);
        let mut tables = [redealt(&first, rng), first];
        let looks = |table: &SharedTable| {
            let host = table.host().unwrap();
            (host.seen_since(0, ann).collect::<Vec<_>>(), host.awaited())
        };
        while looks(&tables[0]) == looks(&tables[1]) && tables[0].revision() < 30 {
            for visitor in [Visitor::Seat(0), Visitor::Opener, Visitor::Onlooker] {
                let [one, other] = tables.each_ref().map(|it| all_that_is_sent(it, visitor));
                assert_eq!(one, other, "seed {seed}");
            }
            if tables[0].awaited() == Some(0) && tables[0].revision() % 8 == 1 {
                let [one, other] = tables.each_ref().map(|table| {
                    let game = table.to_advise(Visitor::Seat(0), &Supervisor::default());
                    to_string(&PageHint::of(game.unwrap()).unwrap())
                });
                assert_eq!(one, other, "seed {seed}");
                hints += 1;
            }
            compared += 1;
            with_one_card_and_two += usize::from(matches(&tables[0]) != matches(&tables[1]));
            let seat = tables[0].awaited().unwrap();
            let action = any_action(tables[0].host().unwrap(), rng);
            tables = tables.each_ref().map(|table| {
                let own = any_action(table.host().unwrap(), rng);
                moved(table, seat, action).or_else(|_| moved(table, seat, own)).unwrap()
            });
        }
    }
    assert!(compared > 200 && hints > 3 && with_one_card_and_two > 2, "{with_one_card_and_two}");
}

#[test]
fn a_table_goes_on_the_same_from_its_file_after_every_move() {
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    for rules in ["classic", "all-show"] {
        let mut table = of_four(rules, 5);
        for _ in 0..40 {
            let read = SharedTable::from_value(&table.to_value()).unwrap();
            let action = any_action(table.host().unwrap(), rng);
            let seat = table.awaited().unwrap();
            table = moved(&table, seat, action).unwrap();
            assert_eq!(moved(&read, seat, action).unwrap().to_value(), table.to_value());
        }
    }
}

#[test]
fn a_newcomer_needs_a_seat_and_a_name_and_a_suspect_of_their_own() {
    let table = opened(json!({"seats": ["open", "logic", "open"]}));
    let table = join(&table, "Professor Plum", 1).unwrap();
    for name in ["professor plum", "", "envelope"] {
        assert!(join(&table, name, 1).is_err(), "{name}");
    }
    let wish = Newcomer { name: "Bob".into(), suspect: Some("scarlett".into()), help: None };
    assert!(table.joined_by(&wish, 1).err().unwrap().to_string().contains("already chosen"));
    assert!(table.host().is_err());
    let table = join(&table, "Bob", 1).unwrap();
    assert!(table.host().is_ok());
    assert!(join(&table, "Cat", 1).err().unwrap().to_string().contains("no open seat"));
}

#[test]
fn ten_can_play_master_detective() {
    let table = opened(json!({"edition": "master-detective", "seats": vec!["open"; 10]}));
    let table = (1..=10).fold(table, |table, n| join(&table, &format!("Guest {n}"), 1).unwrap());
    assert_eq!(table.host().unwrap().setup().players().len(), 10);
}

#[test]
fn only_the_opener_caps_the_help_and_hands_out_seats() {
    let table = of_four("speed", 1);
    let to_a_bot = json!({"giveSeat": {"seat": 0, "bot": "logic"}});
    for command in [json!({"mostHelp": "grid"}), to_a_bot.clone()] {
        assert!(after(&table, Visitor::Seat(0), command.clone()).is_err());
        assert!(after(&table, Visitor::Onlooker, command).is_err());
    }
    let capped = after(&table, Visitor::Opener, json!({"mostHelp": "grid"})).unwrap();
    assert!(after(&capped, Visitor::Seat(0), json!({"help": "hints"})).is_err());
    assert!(capped.to_advise(Visitor::Seat(0), &Supervisor::default()).is_err());
    assert!(table.to_advise(Visitor::Seat(1), &Supervisor::default()).is_err());

    let left = after(&table, Visitor::Opener, to_a_bot).unwrap();
    assert!(left.awaits_a_bot() && !left.awaits(Visitor::Seat(0)));
    let played = left.after_a_bots_move().unwrap();
    let back = after(&played, Visitor::Opener, json!({"giveSeat": {"seat": 0, "bot": null}}));
    assert!(back.unwrap().seats()[0].playing_person().is_some());
}

#[test]
fn a_rematch_waits_for_everybody_and_deals_once() {
    let mut table = of_four("speed", 1);
    assert!(after(&table, Visitor::Seat(0), json!({"rematch": 1})).is_err());
    table.host.as_mut().unwrap().abandon();
    for seat in 0..4 {
        assert_eq!(table.game(), 1);
        table = after(&table, Visitor::Seat(seat), json!({"rematch": 1})).unwrap();
    }
    let again = after(&table, Visitor::Seat(3), json!({"rematch": 1})).unwrap();
    assert!(again.game() == 2 && !again.is_over() && again.to_value() == table.to_value());
}
