//! Fair seats, honest intervals, forfeits and stalls.

use std::cell::Cell;
use std::collections::HashSet;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use clue::internal::arena::{Outcome, Part, Seating};
use clue::{Card, CardSet, Ending, Entrant, Holder, Rules, Seat, Standings, Strategy, Tournament};
use rand::prelude::*;

use crate::games::rng;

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
fn a_deal_is_played_in_every_order_and_no_name_tells_a_strategy() {
    let tournament = tournament("logic,notepad,random", 5);
    let sittings: Vec<_> = (0..12).map(|game| tournament.sitting(game).unwrap()).collect();
    for (deal, games) in sittings.chunks(6).enumerate() {
        assert!(games.iter().all(|game| game.engine().deal() == games[0].engine().deal()));
        let order =
            |game| [0, 1].map(|entrant| tournament.seat_of(entrant, 6 * deal as u64 + game));
        assert_eq!((0..6).map(order).collect::<HashSet<_>>().len(), 6);
    }
    assert_ne!(sittings[0].engine().deal(), sittings[6].engine().deal());
    for sitting in &sittings {
        let log = sitting.seat(Holder::from_index(1)).log();
        assert_eq!(log.holders().collect::<Vec<_>>(), ["Seat 1", "Seat 2", "Seat 3", "envelope"]);
    }
}

/// The truth is known by symmetry: each of two equal players wins half of what the third does not.
#[test]
fn intervals_of_real_games_hold_the_truth_about_95_times_in_100() {
    const RUNS: u64 = 300;
    let mut held = [0; 2];
    for seed in 0..RUNS {
        let standings = tournament("notepad,notepad,notepad", seed).play(0..120).unwrap();
        held[0] += u64::from(holds(standings.interval(0), 1.0 / 3.0));
        held[1] += u64::from(holds(standings.difference(0, 1).interval, 0.0));
    }
    assert!(held.iter().all(|held| (92..=99).contains(&(100 * held / RUNS))), "{held:?}");
}

/// Made-up games in which a deal has a favourite, a seat or an entrant, who wins this `often`.
fn made_up(seed: u64, by_seat: bool, often: f64) -> Standings {
    const CHANCES: [usize; 10] = [0, 0, 0, 0, 0, 1, 1, 1, 2, 2];
    let rng = &mut rng(seed);
    let seating = Seating::new(3, seed);
    let mut standings = Standings::new(3);
    let mut favourite = 0;
    for game in 0..400 {
        if game % 6 == 0 {
            favourite = *CHANCES.choose(rng).unwrap();
        }
        let order = seating.order(game);
        let winner = match rng.random_bool(often) {
            true if by_seat => order[favourite],
            true => favourite,
            false => *CHANCES.choose(rng).unwrap(),
        };
        let seat = Holder::from_index(order.iter().position(|&it| it == winner).unwrap());
        let part = |entrant| Part { entrant, wrong_accusations: 0, forfeit: None };
        let parts = order.into_iter().map(part).collect();
        standings.add(&Outcome { game, ending: Ending::Solved(seat), turns: 1, parts });
    }
    standings
}

/// Intervals that took the games for independent would hold 70% of the time here, or 99.9%.
#[test]
fn intervals_allow_for_deals_that_favour_a_seat_or_an_entrant() {
    const RUNS: u64 = 1_000;
    for (by_seat, often, rate, difference) in
        [(false, 0.0, 0.5, 0.2), (false, 0.8, 0.5, 0.2), (true, 0.8, 0.8 / 3.0 + 0.1, 0.04)]
    {
        let mut held = [0; 2];
        for standings in (0..RUNS).map(|seed| made_up(seed, by_seat, often)) {
            held[0] += u64::from(holds(standings.interval(0), rate));
            held[1] += u64::from(holds(standings.difference(0, 1).interval, difference));
        }
        assert!(held.iter().all(|held| (930..=975).contains(held)), "{by_seat} {often}: {held:?}");
    }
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
