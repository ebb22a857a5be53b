//! Moves on the classic board, against its table of steps and a plain search over legal paths.

use std::collections::BTreeSet;

use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

use crate::game::{Board, Deck, Grid, Map, Place, Square, Tile};

pub fn classic() -> Board {
    Board::of_map(&Map::classic(), &Deck::classic()).unwrap()
}

/// Everything that a throw allows.
#[derive(Default)]
pub struct Legal {
    pub rooms: BTreeSet<usize>,
    /// The squares that the longest paths end on, and their length.
    pub ends: BTreeSet<Square>,
    pub longest: usize,
}

fn adjoin(one: Square, other: Square) -> bool {
    one.row.abs_diff(other.row) + one.column.abs_diff(other.column) == 1
}

/// Each door's room, and the square that it opens on.
fn doors(grid: &Grid) -> Vec<(usize, Square)> {
    let door = |square: Square| match grid.tile(square) {
        Tile::Door(room, way) => Some((room, square.next(way)?)),
        _ => None,
    };
    grid.squares().filter_map(door).collect()
}

/// Tries every path, one by one.
pub fn legal(grid: &Grid, from: Place, thrown: usize, blocked: &[Square]) -> Legal {
    let doors = doors(grid);
    let mut found = Legal::default();
    let mut paths: Vec<(Vec<Square>, usize)> = match from {
        Place::Square(square) => vec![(vec![square], 0)],
        _ => (doors.iter().filter(|door| Place::At(door.0) == from && !blocked.contains(&door.1)))
            .map(|door| (vec![door.1], 1))
            .collect(),
    };
    while let Some((path, steps)) = paths.pop() {
        let last = *path.last().unwrap();
        if steps > found.longest {
            found.longest = steps;
            found.ends.clear();
        }
        found.ends.extend((steps == found.longest).then_some(last));
        if steps < thrown {
            let entered = doors.iter().filter(|door| door.1 == last && Place::At(door.0) != from);
            found.rooms.extend(entered.map(|door| door.0));
            for next in grid.neighbours(last).filter(|next| !blocked.contains(next)) {
                assert!(adjoin(last, next));
                paths.extend(
                    (!path.contains(&next)).then(|| ([&path[..], &[next]].concat(), steps + 1)),
                );
            }
        }
    }
    found
}

#[test]
fn the_grid_gives_the_72_distances_of_the_table_of_steps() {
    let tables: serde_json::Value =
        serde_json::from_str(include_str!("../../../../tests/formats/clue-tables-v1.json"))
            .unwrap();
    let board = classic();
    let mut compared = 0;
    for row in tables["tables"]["mansion"]["rows"].as_array().unwrap() {
        let stop = |name: &serde_json::Value| board.names().find(name.as_str().unwrap()).unwrap();
        let [from, to] = [&row["when"][0], &row["when"][1]];
        for to in to.as_array().map_or(vec![to], |all| all.iter().collect()) {
            let leg = board.exits(stop(from)).iter().find(|leg| leg.to == stop(to)).unwrap();
            assert_eq!(leg.is_open.then_some(leg.steps as u64), row["then"][0].as_u64());
            assert_eq!(board.passage(stop(from)) == Some(stop(to)), row["then"][1] == "yes");
            compared += usize::from(leg.is_open);
        }
    }
    assert_eq!(compared, 72);
}

#[test]
fn reach_and_stops_agree_with_a_plain_search_among_blockers() {
    let board = classic();
    let grid = board.grid().unwrap();
    let corridor: Vec<Square> =
        grid.squares().filter(|&one| grid.tile(one) == Tile::Corridor).collect();
    let thresholds: Vec<Square> = doors(grid).iter().map(|door| door.1).collect();
    let mut rng = ChaCha8Rng::seed_from_u64(12);
    let (mut boxed_in, mut hindered, mut cut_short) = (0, 0, 0);
    for case in 0..1_500 {
        let from = match case % 2 {
            0 => Place::At(rng.random_range(0..9)),
            _ => Place::Square(*corridor.choose(&mut rng).unwrap()),
        };
        let thrown = rng.random_range(1..=12);
        let mut blocked: Vec<Square> = thresholds.sample(&mut rng, case % 4).copied().collect();
        blocked.extend(corridor.sample(&mut rng, [2, 5, 40][case % 3]));
        blocked.retain(|&square| Place::Square(square) != from);
        let allowed = legal(grid, from, thrown, &blocked);
        let legs = board.legs(from, &blocked);
        let reach = legs.iter().filter(|leg| leg.is_within(thrown)).map(|leg| leg.to);
        assert_eq!(BTreeSet::from_iter(reach), allowed.rooms, "case {case}");
        assert_eq!(
            legs.is_empty(),
            allowed.longest == 0 && allowed.rooms.is_empty(),
            "case {case}"
        );
        boxed_in += usize::from(legs.is_empty());
        hindered += usize::from(allowed.rooms != legal(grid, from, thrown, &[]).rooms);
        for leg in legs {
            let walk = board.walk(from, leg, thrown, &blocked);
            assert!(walk.path.windows(2).all(|pair| adjoin(pair[0], pair[1])));
            assert!(walk.path.iter().all(|square| !blocked.contains(square)));
            let Place::Square(end) = walk.end else {
                assert!(walk.end == Place::At(leg.to) && allowed.rooms.contains(&leg.to));
                assert_eq!(walk.path.len() + 1, leg.steps);
                continue;
            };
            assert!(
                allowed.ends.contains(&end) && walk.path.len() == allowed.longest,
                "case {case}"
            );
            assert!(!leg.is_open || walk.steps_left + thrown == leg.steps, "case {case}");
            cut_short += usize::from(allowed.longest < thrown);
        }
    }
    assert!(boxed_in > 20 && hindered > 100 && cut_short > 20, "{boxed_in} {hindered} {cut_short}");
}
