//! Fair seats, honest intervals, forfeits and stalls.

use std::cell::Cell;
use std::collections::HashSet;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use crate::{Card, CardSet, Entrant, Holder, Rules, Seat, Strategy, Tournament};

fn tournament(names: &str, seed: u64) -> Tournament {
    let entrants = names.split(',').map(|name| Entrant::built_in(name).unwrap());
    Tournament::new(Rules::Speed, entrants.collect(), seed).unwrap()
}

fn holds([low, high]: [f64; 2], truth: f64) -> bool {
    (low..=high).contains(&truth)
}

#[test]
fn equal_strategies_get_equal_rates_at_mixed_tables() {
    for (names, equals) in [
        ("focused,focused,notepad", [0, 1]),
        ("focused,focused,notepad,random", [0, 1]),
        ("notepad,focused,focused,random,logic", [1, 2]),
        ("focused,focused,notepad,notepad,random,random", [0, 1]),
    ] {
        let standings = tournament(names, 1).play(0..720).unwrap();
        let difference = standings.difference(equals[0], equals[1]);
        assert!(difference.rate.abs() < 0.09, "{names}: {difference:?}");
    }
}

#[test]
fn every_game_has_its_own_deal_and_no_name_tells_a_strategy() {
    let tournament = tournament("logic,notepad,random", 5);
    let games: Vec<_> = (0..60).map(|game| tournament.deal(game).unwrap()).collect();
    let hands = |game: usize| [0, 1].map(|it| games[game].seat_of(Holder::from_index(it)).hand());
    assert_eq!((0..60).map(hands).collect::<HashSet<_>>().len(), 60);
    let order = |game| [0, 1].map(|entrant| tournament.seat_of(entrant, game));
    assert_eq!((0..6).map(order).collect::<HashSet<_>>().len(), 6);
    for played in &games {
        let log = played.seat_of(Holder::from_index(1)).log();
        assert_eq!(log.holders().collect::<Vec<_>>(), ["Seat 1", "Seat 2", "Seat 3", "envelope"]);
    }
}

/// The truth is known by symmetry: each of two equal players wins half of what the third does not.
#[test]
fn intervals_of_real_games_hold_the_truth_about_95_times_in_100() {
    const RUNS: u64 = 300;
    let mut held = [0; 2];
    for seed in 0..RUNS {
        let standings = tournament("notepad,notepad,notepad", seed).play(0..60).unwrap();
        held[0] += u64::from(holds(standings.interval(0), 1.0 / 3.0));
        held[1] += u64::from(holds(standings.difference(0, 1).interval, 0.0));
    }
    assert!(held.iter().all(|held| (92..=99).contains(&(100 * held / RUNS))), "{held:?}");
}

#[test]
fn any_split_of_the_games_adds_up_to_the_whole() {
    let tournament = tournament("notepad,random,notepad,random", 2);
    let whole = tournament.play(3..80).unwrap();
    let mut parts = tournament.play(0..0).unwrap();
    assert_eq!([parts.interval(0), parts.difference(0, 1).interval], [[0.0, 1.0], [-1.0, 1.0]]);
    for range in [50..80, 3..7, 30..50, 7..30] {
        parts.merge(&tournament.play(range).unwrap());
    }
    assert_eq!(parts, whole);
    assert_eq!((0..4).map(|seat| whole.games_in_seat(1, seat)).sum::<u64>(), 77);
}

thread_local!(static NOW: Cell<Duration> = const { Cell::new(Duration::ZERO) });

fn clock() -> Instant {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    *START + NOW.get()
}

#[derive(Clone, Copy, PartialEq)]
enum Rogue {
    Panics,
    Dawdles,
    NamesNothing,
    ShowsAnotherCard,
    NeverAccuses,
}

impl Strategy for Rogue {
    fn suggest(&mut self, seat: &Seat, _: CardSet) -> CardSet {
        match self {
            Self::Panics => panic!("out of ideas"),
            Self::Dawdles => NOW.set(NOW.get() + Duration::from_secs(2)),
            Self::NamesNothing => return CardSet::EMPTY,
            _ => {}
        }
        seat.categories().filter_map(|cards| seat.pick(cards & seat.suspected())).collect()
    }

    fn accuse(&mut self, _: &Seat) -> Option<CardSet> {
        None
    }

    fn show(&mut self, seat: &Seat, _: Holder, matches: CardSet) -> Card {
        let cheats = *self == Self::ShowsAnotherCard;
        seat.pick(if cheats { seat.suspected() } else { matches }).unwrap()
    }
}

#[test]
fn a_strategy_forfeits_for_its_own_cause_and_the_others_play_on() {
    for (rogue, reason) in [
        (Rogue::Panics, "it panicked with \"out of ideas\""),
        (Rogue::Dawdles, "it missed the deadline"),
        (Rogue::NamesNothing, "its move was illegal (it names no suspect"),
        (Rogue::ShowsAnotherCard, "its move was illegal (Show "),
    ] {
        let logic = Entrant::built_in("logic").unwrap();
        let entrants = vec![Entrant::new("rogue", move || rogue), logic.clone(), logic];
        let tournament = Tournament::new(Rules::Speed, entrants, 0).unwrap();
        let standings =
            tournament.with_deadline(Duration::from_secs(1), clock).play(0..12).unwrap();
        let (_, told) = standings.first_forfeit(0).unwrap();
        assert!(told.starts_with(reason), "{told}");
        assert_eq!((standings.wins(1) + standings.wins(2), standings.forfeits(1)), (12, 0));
    }
}

#[test]
fn a_strategy_that_panics_as_it_is_made_forfeits_too() {
    let unmade = Entrant::new("unmade", || -> Rogue { panic!("no {}", 1) });
    let entrants = vec![unmade, Entrant::built_in("logic").unwrap()];
    let tournament = Tournament::new(Rules::Speed, entrants, 0).unwrap().with_forfeits();
    let standings = tournament.play(4..6).unwrap();
    assert_eq!(standings.first_forfeit(0), Some((4, "it panicked with \"no 1\"".to_owned())));
    assert_eq!(standings.wins(1), 2);
}

#[test]
fn a_game_in_which_nobody_can_learn_more_ends_long_before_the_cap() {
    let entrants = vec![Entrant::new("shy", || Rogue::NeverAccuses); 3];
    let standings = Tournament::new(Rules::Speed, entrants, 0).unwrap().play(0..4).unwrap();
    assert!(standings.draws() == 4 && standings.turns() < 4 * 400, "{standings:?}");
}
