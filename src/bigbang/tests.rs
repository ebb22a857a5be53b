//! The cycle shortcut on random tables.

use rand::prelude::*;
use serde_json::{Value, json};

use crate::bigbang::{BigBang, Score};
use crate::testing::games::rng;

#[test]
fn the_shortcut_equals_playing_the_tables_round_by_round() {
    for seed in 0..200 {
        let rng = &mut rng(seed);
        let count = rng.random_range(1..8);
        let pairs = || (0..count).flat_map(|own| (0..count).map(move |other| (own, other)));
        // For each two shapes: the first wins, they tie, or the second wins.
        let drawn: Vec<usize> = pairs().map(|_| rng.random_range(0..3)).collect();
        let result = |a: usize, b: usize| {
            if a == b {
                1
            } else if a < b {
                drawn[a * count + b]
            } else {
                2 - drawn[b * count + a]
            }
        };
        let moves: [Vec<usize>; 2] =
            [(); 2].map(|()| pairs().map(|_| rng.random_range(0..count)).collect());
        let strategy = |moves: &[usize]| {
            let rows: Value = pairs()
                .zip(moves)
                .map(|((own, other), next)| json!({"when": [own, other, "*"], "then": [next]}))
                .collect();
            json!({"inputs": [{"own": "shape"}, {"other": "shape"}, {"result": ["won", "tied", "lost"]}], "outputs": [{"next": "shape"}], "rows": rows})
        };
        let beats: Value = pairs().map(|(a, b)| json!({"when": [a, b], "then": [if result(a, b) == 0 { "beats" } else { "-" }]})).collect();
        let tables = json!({"sets": {"shape": (0..count).collect::<Vec<_>>()}, "tables": {
            "beats": {"inputs": [{"shape": "shape"}, {"other": "shape"}], "outputs": [{"verb": ["-", "beats"]}], "rows": beats},
            "sheldon": strategy(&moves[0]),
            "leonard": strategy(&moves[1]),
        }});
        let game = BigBang::read(tables.to_string().as_bytes()).unwrap();

        let (mut sheldon, mut leonard) = (rng.random_range(0..count), rng.random_range(0..count));
        let (opening, mut tally) = (game.pair(sheldon, leonard), [0; 3]);
        for rounds in 0..200 {
            let expected = Score { sheldon: tally[0], ties: tally[1], leonard: tally[2] };
            assert_eq!(
                [game.score(opening, rounds), game.play(opening, rounds)],
                [expected; 2],
                "seed {seed}"
            );
            tally[result(sheldon, leonard)] += 1;
            (sheldon, leonard) =
                (moves[0][sheldon * count + leonard], moves[1][leonard * count + sheldon]);
        }
        let longest = game.score(opening, u64::MAX);
        assert_eq!(longest.sheldon + longest.leonard + longest.ties, u64::MAX);
    }
}
