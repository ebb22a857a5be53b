//! Boards that are drawn as text.

use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

use crate::game::{CLASSIC_MAP, Map, Tile};

const FLAT: &str = "\
aaa#1#bbb
aa>...<bb
###.2.###
a = Attic
b = Basement
1 = Plum
2 = Green
";

#[test]
fn the_classic_map_has_its_squares_doors_and_starts() {
    let map = Map::classic();
    let grid = &map.grid;
    let count = |is: fn(Tile) -> bool| grid.squares().filter(|&one| is(grid.tile(one))).count();
    assert_eq!([grid.rows(), grid.columns()], [25, 24]);
    assert_eq!(count(|tile| tile == Tile::Corridor), 188);
    assert_eq!(count(|tile| matches!(tile, Tile::Door(..))), 17);
    assert_eq!([map.starts.len(), map.passages.len()], [6, 2]);
}

#[test]
fn a_map_without_a_key_has_the_classic_one() {
    let rows: Vec<&str> = CLASSIC_MAP.lines().filter(|line| !line.contains('=')).collect();
    let map = Map::read(&rows.join("\r\n")).unwrap();
    assert_eq!((&map.grid, &map.starts), (&Map::classic().grid, &Map::classic().starts));
}

#[test]
fn a_faulty_map_is_refused_with_its_place() {
    Map::read(FLAT).unwrap();
    for (old, new, message) in [
        ("aa>...<bb", "aa>..<bb", "line 2: this row has 8 squares, but the first has 9"),
        ("aa>...", "aa>.x.", "line 2, column 5: \"x\" is not in the key"),
        ("aa>...", "aa^...", "line 2, column 3: this door does not point at a corridor"),
        ("aa>...", "a#>...", "line 2, column 3: this door has no square of a room behind"),
        ("<bb", "bbb", "no door or passage leads from Attic to Basement"),
        ("###.2", ".##.2", "line 3, column 1: no way leads from this square"),
        (".2.", "22.", "line 3, column 5: the start square 2 is drawn twice"),
        ("b = B", "v = B", "line 5: \"v\" cannot stand before ="),
        ("b = B", "a = B", "line 5: the key explains \"a\" twice"),
        ("1 = Plum", "c = Cellar\n1 = Plum", "Cellar is in the key, but has no square"),
        ("1 = Plum", "passage = Attic, Basment", "line 6: unknown room \"Basment\"; did you"),
        ("1 = Plum", "passage = Attic", "line 6: a passage joins two rooms"),
        ("aaa#1#bbb", &"#".repeat(39), "line 1: it has more than the limit of 38 columns"),
        (FLAT, "", "the map has no rows"),
    ] {
        let refusal = Map::read(&FLAT.replace(old, new)).unwrap_err().to_string();
        assert!(refusal.starts_with(message), "{refusal}");
    }
}

#[test]
fn a_damaged_map_is_read_or_refused_without_a_panic() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let signs: Vec<char> = "ab.#^v<>12=, \né".chars().collect();
    let mut accepted = 0;
    for _ in 0..3_000 {
        let mut text: Vec<char> = FLAT.chars().collect();
        for _ in 0..rng.random_range(1..4) {
            *text.choose_mut(&mut rng).unwrap() = *signs.choose(&mut rng).unwrap();
        }
        accepted += usize::from(Map::read(&String::from_iter(text)).is_ok());
    }
    assert!((100..2_900).contains(&accepted), "{accepted}");
}
