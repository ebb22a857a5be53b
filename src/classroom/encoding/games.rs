//! The games that an encoding is tried on.

use rand::rngs::ChaCha8Rng;
use rand::seq::{IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::game::{Card, CardSet, Cells, Event, Holder, Log, RuleTables, Setup};

const PLAYERS: [&str; 6] = ["Ann", "Bob", "Cat", "Dan", "Eve", "Fay"];
const CARDS: [(&str, [&str; 4]); 3] = [
    ("suspect", ["Plum", "Green", "White", "Peacock"]),
    ("weapon", ["Rope", "Knife", "Wrench", "Revolver"]),
    ("room", ["Hall", "Study", "Lounge", "Kitchen"]),
];
const ROUNDS: usize = 2;
pub const EVENTS_A_PLAYER: usize = 5;

fn table(edition: Value, hands: &[usize]) -> Log {
    let players: Vec<Value> = PLAYERS
        .iter()
        .zip(hands)
        .map(|(name, size)| json!({"name": name, "cards": size}))
        .collect();
    let file = json!({"edition": edition, "rules": "speed", "players": players});
    Log::from_value(&file, &RuleTables::default()).expect("the hands fit the deck")
}

/// The smallest first. Between them they have uneven hands and kinds, and a hand that can hold all
/// of a suggestion.
pub fn small_tables() -> Vec<Log> {
    let small = |kinds: [usize; 3], hands: &[usize]| {
        let kind = |((name, cards), count): (&(&str, [&str; 4]), usize)| json!({"name": name, "cards": cards[..count]});
        let categories: Vec<Value> = CARDS.iter().zip(kinds).map(kind).collect();
        table(json!({"name": "A small house", "categories": categories}), hands)
    };
    vec![
        small([3, 3, 3], &[2, 2, 2]),
        small([3, 4, 4], &[4, 3, 1]),
        small([3, 3, 4], &[2, 2, 1, 1, 1]),
    ]
}

pub fn classic_table() -> Log {
    table("classic".into(), &[5, 5, 4, 4])
}

/// The full deck, with the largest hands and with the most players.
pub fn large_tables() -> [Log; 2] {
    [table("classic".into(), &[6; 3]), table("classic".into(), &[3; 6])]
}

pub fn with_events(table: &Log, events: Vec<Event>) -> Log {
    let mut log = Log::empty(table.setup.clone());
    events.into_iter().for_each(|event| log.push(event).expect("it is an event of this table"));
    log
}

fn one_of_each(setup: &Setup, rng: &mut ChaCha8Rng) -> CardSet {
    setup.deck().categories.iter().filter_map(|it| it.cards.iter().choose(rng)).collect()
}

pub fn random_deal(setup: &Setup, rng: &mut ChaCha8Rng) -> Cells {
    deal_with(setup, rng, |pack, rng| pack.shuffle(rng))
}

/// The pack is only cut, so a hand may hold a whole kind, which shuffling hardly ever gives.
pub fn unshuffled_deal(setup: &Setup, rng: &mut ChaCha8Rng) -> Cells {
    deal_with(setup, rng, |pack, rng| pack.rotate_left(rng.random_range(0..pack.len())))
}

fn deal_with(setup: &Setup, rng: &mut ChaCha8Rng, mix: fn(&mut [Card], &mut ChaCha8Rng)) -> Cells {
    let mut deal = Cells::default();
    deal[setup.envelope()] = one_of_each(setup, rng);
    let mut pack: Vec<_> = (setup.cards() - deal.cards()).iter().collect();
    mix(&mut pack, rng);
    for player in setup.players().iter() {
        deal[player] = pack.drain(..setup.hand_size(player).0).collect();
    }
    deal
}

fn on_the_right_of(setup: &Setup, player: Holder) -> Holder {
    setup.after(player).last().expect("there are several players")
}

/// One of each kind for each player, and each possible.
pub fn single_events(table: &Log, seed: u64) -> Vec<Event> {
    let (setup, rng) = (&table.setup, &mut ChaCha8Rng::seed_from_u64(seed));
    let of_player = |player: Holder| -> [Event; EVENTS_A_PLAYER] {
        let hand = random_deal(setup, rng)[player];
        let asker = on_the_right_of(setup, player);
        [
            Event::hand(player, hand),
            Event::lacks(player, one_of_each(setup, rng)),
            Event::refuted(asker, one_of_each(setup, rng), player, None),
            Event::reveal(player, hand.first().expect("every hand has a card")),
            Event::accusation(player, one_of_each(setup, rng), false),
        ]
    };
    setup.players().iter().flat_map(of_player).collect()
}

/// As the first player sees it. It ends with a wrong accusation.
pub fn whole_game(table: &Log, seed: u64) -> Log {
    game_of(table, ROUNDS, seed)
}

pub fn game_of(table: &Log, rounds: usize, seed: u64) -> Log {
    let (setup, rng) = (&table.setup, &mut ChaCha8Rng::seed_from_u64(seed));
    let deal = random_deal(setup, rng);
    let me = Holder::from_index(0);
    let mut events = vec![Event::hand(me, deal[me])];
    for by in setup.players().iter().cycle().take(rounds * setup.players().len()) {
        let cards = one_of_each(setup, rng);
        events.push(match setup.after(by).find(|&player| deal[player].meets(cards)) {
            Some(player) => Event::refuted(
                by,
                cards,
                player,
                (deal[player] & cards).first().filter(|_| by == me),
            ),
            None => Event::unrefuted(by, cards),
        });
    }
    let wrong =
        std::iter::repeat_with(|| one_of_each(setup, rng)).find(|&it| it != deal[setup.envelope()]);
    events.extend(wrong.map(|cards| Event::accusation(on_the_right_of(setup, me), cards, false)));
    with_events(table, events)
}
