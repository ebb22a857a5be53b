//! `clue bigbang`.

use serde_json::json;

use crate::run::{Folder, clue};

#[test]
fn each_result_has_its_own_wording() {
    assert_eq!(
        clue(&["bigbang", "SPOCK", "rock", "4", "--programmer", "A. Student"], "").ok().out,
        "A. Student\nRock-Paper-Scissors-Lizard-Spock\n\nSheldon's initial move: Spock\nLeonard's initial move: Rock\n\n\
         Sheldon wins!\nSheldon won 2 game(s), Leonard won 1 game(s), and they tied 1 game(s)\n"
    );
    clue(&["bigbang", "spock", "lizard", "1,000"], "")
        .says(&["Leonard wins! Sheldon won 0 game(s), Leonard won 1000 game(s)"]);
    clue(&["bigbang", "rock", "rock", "0"], "")
        .says(&["Tie Game! Sheldon and Leonard each won 0 game(s) and tied 0 game(s)"]);
}

#[test]
fn the_largest_count_the_trace_and_the_grid_work() {
    let most = u64::MAX.to_string();
    assert_eq!(
        clue(&["bigbang", "spock", "lizard", &most, "--json"], "").json(),
        json!({"sheldon": "0", "leonard": most, "ties": "0"})
    );
    clue(&["bigbang", "spock", "rock", "3", "--trace"], "").says(&[
        "Spock vaporizes Rock",
        "Rock crushes Lizard",
        "Paper disproves Spock",
    ]);
    assert_eq!(
        clue(&["bigbang", "--grid", "1e18", "--json"], "").json().as_array().unwrap().len(),
        25
    );
}

#[test]
fn a_bad_shape_or_count_is_told_the_choices() {
    clue(&["bigbang", "stone", "rock", "4"], "")
        .refuses(&["\"stone\"", r#""Rock", "Paper", "Scissors", "Lizard" and "Spock""#]);
    for count in ["-1", "2.5", "18446744073709551616"] {
        clue(&["bigbang", "rock", "rock", count], "")
            .refuses(&[count, "from 0 to 18,446,744,073,709,551,615"]);
    }
    clue(&["bigbang", "rock", "rock", "1e18", "--trace"], "").refuses(&["100,000"]);
}

#[test]
fn changing_a_table_changes_the_game() {
    let (folder, tables) = (Folder::new(), clue(&["tables", "bigbang"], "").ok().out);
    let play = |tables: &str| {
        clue(
            &[
                "bigbang",
                "spock",
                "rock",
                "4",
                "--json",
                "--table",
                &folder.write("t.json", tables),
            ],
            "",
        )
    };
    let stubborn = tables.replace(
        r#"["*", "*", "lost"], "then": ["beat other"]"#,
        r#"["*", "*", "lost"], "then": ["own"]"#,
    );
    assert_eq!(play(&tables).json(), json!({"sheldon": "2", "leonard": "1", "ties": "1"}));
    assert_eq!(play(&stubborn).json(), json!({"sheldon": "1", "leonard": "1", "ties": "2"}));
    play(&tables.replace(r#"["Spock", "*", "tied"]"#, r#"["Spock", "Rock", "tied"]"#))
        .refuses(&["no row covers own = Spock, other = Paper, result = tied"]);
    play(&tables.replace(r#""Lizard"]], "then": ["-"]"#, r#""Lizard"]], "then": ["eats"]"#))
        .refuses(&["beats"]);
}

#[test]
fn a_table_file_with_its_keys_sorted_plays_the_same() {
    let mut tables = clue(&["tables", "bigbang"], "").json();
    tables.sort_all_objects();
    let ran = clue(&["bigbang", "spock", "rock", "4", "--table", "-"], tables.to_string());
    ran.says(&["Sheldon won 2 game(s), Leonard won 1"]);
}

#[test]
fn a_version_1_table_file_opens() {
    let ran = clue(
        &[
            "bigbang",
            "water",
            "fire",
            "1",
            "--trace",
            "--table",
            "tests/formats/bigbang-tables-v1.json",
        ],
        "",
    );
    ran.ok().says(&["Fire-Water-Sponge", "Water douses Fire: Sheldon wins."]);
}

const LABORATORY: &str = "examples/tables/laboratory.json";

#[test]
fn a_league_is_the_sum_of_each_pairs_grid() {
    for rounds in ["0", "7", "18446744073709551615"] {
        let args = ["bigbang", "--table", LABORATORY, "--json"];
        let league = clue(&[&args[..], &["--league", rounds]].concat(), "").ok().json();
        let number = |value: &serde_json::Value| value.as_str().unwrap().parse::<u128>().unwrap();
        assert_eq!(league["league"].as_array().unwrap().len(), 5);
        let own = &league["league"][1];
        for other in own["against"].as_array().unwrap() {
            let players = [own, other].map(|it| it["strategy"].as_str().unwrap()).join(",");
            let more = ["--players", &players, "--grid", rounds];
            let grid = clue(&[&args[..], &more].concat(), "").ok().json();
            for (total, key) in [("won", "sheldon"), ("lost", "leonard"), ("tied", "ties")] {
                let cells = grid.as_array().unwrap().iter();
                assert_eq!(number(&other[total]), cells.map(|it| number(&it["score"][key])).sum());
            }
        }
    }
}

#[test]
fn other_players_go_by_their_names_and_an_unused_table_may_be_anything() {
    let args = ["bigbang", "rock", "rock", "3", "--table", "-", "--players"];
    let mut file: serde_json::Value =
        serde_json::from_str(&std::fs::read_to_string(LABORATORY).unwrap()).unwrap();
    file["tables"]["draft"] = file["tables"]["beats"].clone();
    let run = |players| clue(&[&args[..], &[players]].concat(), file.to_string());
    run("counter,copycat").ok().says(&["Counter's initial move", "Copycat won"]);
    run("counter,nobody").refuses(&["nobody", "restless"]);
    run("counter").refuses(&["two names"]);
    clue(&["bigbang", "--league", "3", "--table", "-"], file.to_string()).refuses(&["\"draft\""]);
}
