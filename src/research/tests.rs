//! Masks, observations and dealing again, under every rule set.

use std::sync::Arc;

use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use super::{Environment, Spaces};
use crate::host::Action;

/// Each moment of some games of random moves. Accusations are rare, so that the games last.
fn each_moment(mut check: impl FnMut(&Arc<Spaces>, &mut Environment, u64)) {
    let kinds = [
        ("speed", "classic", 3, json!({})),
        ("all-show", "classic", 4, json!({"leftovers": "face down", "look": "when unrefuted"})),
        ("classic", "classic", 4, json!({"leftovers": "face down", "look": "in rooms"})),
        ("classic", "2016", 2, json!({})),
        ("cellar", "classic", 1, json!({})),
    ];
    for (seed, (rules, edition, players, house)) in (0..).zip(kinds) {
        let settings = json!({"rules": rules, "edition": edition, "players": players, "house": house, "solver": seed == 0});
        let spaces = Arc::new(Spaces::read(&settings.to_string()).unwrap());
        let mut game = Environment::new(&spaces, &[], seed).unwrap();
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        for _ in 0..60 {
            let Some(seat) = game.awaited() else { break };
            check(&spaces, &mut game, rng.random());
            let may_accuse = rng.random_bool(0.03);
            let allowed = game.mask(seat).into_iter().zip(&spaces.actions.all).enumerate();
            let allowed = allowed.filter(|(_, (flag, it))| {
                *flag == 1 && (may_accuse || !matches!(it, Action::Accuse(_)))
            });
            game.step(allowed.choose(rng).unwrap().0).unwrap();
        }
    }
}

#[test]
fn a_game_that_is_dealt_again_is_whole_and_looks_the_same_from_the_seat() {
    let mut changed = 0;
    each_moment(|spaces, game, seed| {
        let seat = if seed % 2 == 0 { 0 } else { game.awaited().unwrap() };
        let other = game.redealt(seat, seed).unwrap();
        // Reading a save checks that every event fits the deal.
        let mut other = Environment::resume(spaces, &[], &other.save()).unwrap();
        assert_eq!((other.log(seat), other.awaited()), (game.log(seat), game.awaited()));
        assert_eq!((other.observe(seat), other.mask(seat)), (game.observe(seat), game.mask(seat)));
        assert_eq!(other.render(Some(seat)), game.render(Some(seat)));
        changed += usize::from(other.log(1) != game.log(1));
    });
    assert!(changed > 100, "{changed}");
}

#[test]
fn dealing_again_does_not_go_by_the_true_deal() {
    each_moment(|_, game, seed| {
        let twice = game.redealt(0, !seed).unwrap().redealt(0, seed).unwrap();
        assert_eq!(twice.save(), game.redealt(0, seed).unwrap().save());
    });
}

#[test]
fn the_host_takes_every_action_that_the_mask_allows() {
    each_moment(|_, game, seed| {
        let mask = game.mask(game.awaited().unwrap());
        let allowed: Vec<usize> = (0..mask.len()).filter(|&action| mask[action] == 1).collect();
        let sample = allowed.iter().rev().take(15).chain([&allowed[seed as usize % allowed.len()]]);
        sample.for_each(|&action| game.clone().step(action).unwrap());
    });
}
