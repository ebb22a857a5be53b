//! Advice for a turn on the board, and playing on it.

use serde_json::{Value, json};

use crate::run::{Folder, Ran, clue};

fn log(events: &[Value]) -> Value {
    let hand = json!({"type": "hand", "player": "Ann", "cards": ["white", "green", "rope", "hall", "library", "study"]});
    let players = json!([{"name": "Ann", "pawn": "scarlett"}, {"name": "Bob", "pawn": "plum"}, {"name": "Cat", "pawn": "peacock"}]);
    json!({"players": players, "me": "Ann", "events": ([&[hand], events].concat())})
}

fn suggest(by: &str, suspect: &str, room: &str) -> Value {
    let refuter = if by == "Bob" { "Cat" } else { "Bob" };
    json!({"type": "suggest", "by": by, "cards": [suspect, "knife", room], "refuted_by": refuter})
}

fn moves(player: &str, to: Value) -> Value {
    json!({"type": "move", "player": player, "to": to})
}

/// Ann suggests in the room, and the others elsewhere.
fn round_from(room: &str) -> Vec<Value> {
    vec![
        suggest("Ann", "mustard", room),
        suggest("Bob", "mustard", "ballroom"),
        suggest("Cat", "mustard", "kitchen"),
    ]
}

fn run(log: &Value, args: &[&str]) -> Ran {
    clue(&[&["advise", "-"], args].concat(), log.to_string())
}

fn advice(log: &Value, args: &[&str]) -> Value {
    let advice = run(log, &[args, &["--json"]].concat()).ok().json();
    if let Some(reach) = advice["reach"].as_array() {
        assert!(
            advice["suggestions"]
                .as_array()
                .unwrap()
                .iter()
                .all(|one| reach.contains(&one["cards"][2]))
        );
    }
    advice
}

fn assist(log: &Value, lines: &str) -> (Ran, Value) {
    let folder = Folder::new();
    let ran = clue(&["assist", &folder.write("log.json", &log.to_string())], lines).ok();
    (ran, folder.json("log.json"))
}

#[test]
fn a_turn_starts_on_the_start_square() {
    let before = advice(&log(&[]), &[]);
    assert_eq!(
        (&before["route"]["step"], &before["route"]["from"]),
        (&json!("roll"), &json!([0, 16]))
    );
    assert!((before["route"]["chances"]["Lounge"].as_f64().unwrap() - 15.0 / 36.0).abs() < 1e-9);
    let far = advice(&log(&[]), &["--from", "start", "--roll", "8"]);
    assert_eq!(
        (&far["reach"], &far["go"]),
        (&json!(["Lounge"]), &json!({"toward": "Lounge", "square": null}))
    );
    let short = advice(&log(&[]), &["--roll", "3"]);
    assert_eq!((&short["reach"], &short["suggestions"]), (&json!([]), &json!([])));
    assert_eq!(short["route"]["path"].as_array().unwrap().last(), Some(&short["go"]["square"]));
    run(&log(&[]), &["--roll", "3"])
        .says(&["No room is in reach.", "Stop on row 3, column 16. Down 3."]);
}

#[test]
fn suggestions_place_the_suggester_and_the_suspect() {
    let from = |events: &[Value]| advice(&log(events), &[])["route"].clone();
    assert_eq!(from(&round_from("lounge"))["from"], "Lounge");
    let mut called = round_from("hall");
    called[2] = suggest("Cat", "scarlett", "billiard");
    assert_eq!(from(&called)["from"], "Billiard Room");
    run(&log(&called), &["--details"]).says(&["Stay in the Billiard Room and suggest"]);
    assert_eq!(advice(&log(&called), &["--roll", "4"])["reach"], json!(["Library"]));
    assert!(
        !advice(&log(&round_from("hall")), &[])["reach"]
            .as_array()
            .unwrap()
            .contains(&json!("Hall"))
    );
}

#[test]
fn a_passage_is_taken_when_it_beats_a_roll() {
    let advice = advice(&log(&round_from("conservatory")), &[]);
    assert_eq!(advice["go"], json!({"toward": "Lounge", "square": null}));
    assert_eq!(
        (&advice["route"]["step"], &advice["suggestions"][0]["cards"][2]),
        (&json!("passage"), &json!("Lounge"))
    );
}

#[test]
fn a_pawn_blocks_a_door_until_the_log_puts_it_in_a_room() {
    let reach = |events: &[Value]| {
        advice(&log(events), &["--from", "hall", "--roll", "4"])["reach"].clone()
    };
    let at_the_door = moves("Bob", json!([4, 6]));
    assert_eq!(reach(&[]), json!(["Study"]));
    assert_eq!(reach(std::slice::from_ref(&at_the_door)), json!([]));
    assert_eq!(reach(&[at_the_door.clone(), suggest("Cat", "plum", "kitchen")]), json!(["Study"]));
    let boxed_in = advice(&log(&[at_the_door]), &["--from", "study", "--roll", "9"]);
    assert_eq!(
        (&boxed_in["reach"], &boxed_in["route"]["step"]),
        (&json!(["Kitchen"]), &json!("wait"))
    );
}

#[test]
fn with_no_position_it_says_so() {
    let mut unplaced = log(&[]);
    unplaced["players"] = json!(["Ann", "Bob", "Cat"]);
    assert_eq!(advice(&unplaced, &[])["reach"], Value::Null);
    run(&unplaced, &[]).says(&["Make for the", "Where you stand is not known. Give --from"]);
    run(&unplaced, &["--roll", "5"]).refuses(&["does not say where you stand", "--from"]);
    run(&unplaced, &["--from", "start"]).refuses(&["which pawn is yours"]);
    let idle_turn = [round_from("hall"), round_from("hall")[1..].to_vec()].concat();
    run(&log(&idle_turn), &[]).says(&["You have had a turn since you were in the Hall"]);
    run(&log(&idle_turn), &["--roll", "4", "--details"])
        .says(&["You are in the Hall.", "nothing of your last turn"]);
}

#[test]
fn a_player_named_after_a_suspect_has_that_pawn() {
    let named = json!({"players": ["Mustard", "Bob"], "me": "Mustard"});
    assert_eq!(advice(&named, &[])["route"]["from"], json!([7, 23]));
}

#[test]
fn a_place_that_no_pawn_can_stand_on_is_refused() {
    for (place, cause) in [
        ("10,10", "no pawn can stand on row 10, column 10"),
        ("90,2", "no pawn can stand"),
        ("7", "row and column"),
        ("300,1", "row and column"),
        ("-1,4", "row and column"),
        ("corridor", "row and column"),
        ("rope", "not a room"),
    ] {
        run(&log(&[]), &[&format!("--from={place}"), "--roll", "4"]).refuses(&[cause]);
    }
    assert_eq!(advice(&log(&[]), &["--from", "1,1", "--roll", "4"])["route"]["from"], "Study");
}

#[test]
fn a_move_changes_no_guess() {
    let events = round_from("hall");
    let moved = [&events[..], &[moves("Ann", json!([7, 12]))]].concat();
    assert_eq!(advice(&log(&events), &[])["likely"], advice(&log(&moved), &[])["likely"]);
}

#[test]
fn a_room_is_read_as_a_choice_only_if_there_was_one() {
    let likely = |start: Value| {
        let mut log = log(&[
            moves("Ann", json!([7, 12])),
            moves("Bob", start),
            moves("Cat", json!([18, 1])),
            moves("Ann", json!([7, 13])),
            suggest("Bob", "mustard", "ballroom"),
        ]);
        log["house"] = json!({"dice": 1});
        log["events"][1] = json!({"type": "reveal", "player": "Cat", "card": "knife"});
        advice(&log, &["--anywhere"])["likely"]["Ballroom"].as_f64().unwrap()
    };
    // From the first square only the Ballroom is within six steps; the second is at three doors.
    assert!(likely(json!([18, 6])) > likely(json!([23, 14])) + 0.005);
}

#[test]
fn the_companion_takes_a_roll_and_a_move() {
    let (ran, saved) = assist(
        &log(&[]),
        "roll 3\nmove 3,16\nmove 10,10\nroll\nroll 2+3 from 7,17\nfrom lounge\nmap\n",
    );
    ran.says(&[
        "Roll the dice.",
        "To record it, type: i move 3,16",
        "3 Bob>",
        "Nothing recorded: no pawn can stand on row 10",
        "Give the total that you rolled",
        "Go to the",
        "SC Miss Scarlett (you)",
    ]);
    assert_eq!(saved["events"].as_array().unwrap()[1..], [moves("Ann", json!([3, 16]))]);
    assist(&log(&[]), "move lounge\n").0.says(&["Stay in the Lounge and suggest"]);
}

#[test]
fn skipped_turns_and_moves_keep_the_turn_and_the_place_straight() {
    let (_, saved) =
        assist(&log(&[]), "next\nmove 5,3\nmove 18,3\ni move 3,16\nplum rope study > ann\n");
    let actors: Vec<&Value> = saved["events"].as_array().unwrap()[1..]
        .iter()
        .map(|event| event.get("by").unwrap_or(&event["player"]))
        .collect();
    assert_eq!(actors, ["Bob", "Cat", "Ann", "Bob"]);
    let lines = "next\nnext\nnext\ni rolled 9 9\n";
    assist(&log(&round_from("hall")), lines)
        .0
        .says(&["You have had a turn since", "two dice cannot roll 18"]);
}

#[test]
fn a_route_never_leads_to_a_centre_that_is_not_on_the_map() {
    let reveal = |card: &str| json!({"type": "reveal", "player": "envelope", "card": card});
    let mut solved = log(&["plum", "knife", "kitchen"].map(reveal));
    solved["house"] = json!({"accuse from": "the centre"});
    assert_eq!(advice(&solved, &["--roll", "9"])["go"], Value::Null);
}

#[test]
fn pawns_are_asked_for_and_may_be_skipped() {
    let pawns = |answer: &str| {
        let folder = Folder::new();
        let lines = format!("\nAnn Bob Cat\n\n\n\nwhite green rope hall library study\n{answer}");
        clue(&["assist", &folder.path("log.json")], lines).ok().says(&["Pawns in seat order"]);
        let saved = folder.json("log.json");
        let pawns = saved["players"]
            .as_array()
            .unwrap()
            .iter()
            .map(|one| one["pawn"].as_str().unwrap_or("?"));
        (pawns.collect::<Vec<_>>().join(", "), saved["events"].as_array().unwrap().len())
    };
    assert_eq!(pawns("scarlet ? gr\n"), ("Miss Scarlett, ?, Mr. Green".into(), 1));
    assert_eq!(
        pawns("plmu\npl\npawns cat white, bob pea\n"),
        ("Professor Plum, Mrs. Peacock, Mrs. White".into(), 1)
    );
    for (skipping, events) in [
        ("", 1),
        ("\n", 1),
        ("quit\n", 1),
        ("plum knife kitchen > bob\n", 2),
        ("plum knife kitchen\n> bob\n", 2),
    ] {
        assert_eq!(pawns(skipping), ("?, ?, ?".into(), events), "{skipping}");
    }
}

#[test]
fn a_game_is_played_on_the_drawn_board_and_resumed_there() {
    let folder = Folder::new();
    let play = |args: &[&str], lines: &str| {
        clue(&[&["play", "--save", &folder.path("game.json")], args].concat(), lines).ok()
    };
    let ran = play(&["--dice", "1", "--seed", "3"], "scarlett\nroll\nlounge\n");
    assert!(ran.out.lines().all(|line| line.chars().count() <= 80));
    ran.says(&[
        "under classic rules",
        "SC Miss Scarlett (you)",
        "(idle)",
        "(idle)",
        "(idle)",
        "Pick a room to head for.",
        "steps from the Lounge",
    ]);
    let saved = folder.read("game.json");
    assert_eq!(folder.json("game.json")["players"][0]["square"][1], 16);
    play(&[], "").says(&["Resuming your classic game"]);
    assert_eq!(
        (folder.read("game.json"), &folder.json("game.json")["house"]["dice"]),
        (saved, &json!("1"))
    );
    play(&["--dice", "2"], "plum\n").says(&["Your unfinished game is kept"]);
}

#[test]
fn a_map_of_ones_own_is_played_on_or_refused_by_name() {
    let folder = Folder::new();
    let classic = clue(&["tables", "board"], "").ok().out;
    let simulate = |map: &str, more: &[&str]| {
        let args = [
            "simulate",
            "--seats",
            "logic,focused,notepad",
            "--games",
            "2",
            "--board",
            &folder.write("map.txt", map),
        ];
        clue(&[&args[..], more].concat(), "")
    };
    simulate(
        &classic.replace("Kitchen, Study", "Kitchen, Hall"),
        &["--logs", &folder.path("logs")],
    )
    .ok();
    let from_kitchen = [
        "advise",
        &folder.path("logs/game-000000.json"),
        "--at",
        "1",
        "--from",
        "kitchen",
        "--roll",
        "2",
        "--json",
    ];
    assert_eq!(clue(&from_kitchen, "").ok().json()["reach"], json!(["Hall"]));
    simulate(&classic.replace("ssssssv", "ssssss?"), &[]).refuses(&[
        "map.txt",
        "line 6, column 7",
        "is not in the key",
    ]);
    simulate(&classic.replace("k = ", "k: "), &[]).refuses(&["line 29", "has an ="]);
    simulate(&classic.replace("Ballroom", "Ball room"), &[]).ok();
    simulate(&classic.replace("Library", "Attic"), &[])
        .refuses(&["Library, which is not on the map"]);
}

#[test]
fn passage_and_stay_are_moves_from_where_the_pawn_is() {
    let last_after = |events: &[Value], line: &str| {
        let (ran, saved) = assist(&log(events), line);
        (saved["events"].as_array().unwrap().last().unwrap().clone(), ran)
    };
    for line in ["passage", "i take the secret passage", "ann passage to the kitchen"] {
        let (event, ran) = last_after(&round_from("study"), line);
        assert_eq!(event, moves("Ann", json!("Kitchen")), "{}", ran.out);
    }
    let mut called = round_from("study");
    called[2] = suggest("Cat", "scarlett", "lounge");
    assert_eq!(last_after(&called, "stay").0, moves("Ann", json!("Lounge")));
    assert_eq!(last_after(&called, "bob stays").0, moves("Bob", json!("Ballroom")));
    last_after(&called, "bob passage").1.says(&["Nothing recorded", "no secret passage"]);
    assert_eq!(last_after(&called[1..2], "ann stays in the hall").0, moves("Ann", json!("Hall")));
    last_after(&called[1..2], "ann stays").1.says(&["does not say where Ann is"]);
}

#[test]
fn a_wrong_accuser_moves_out_of_a_doorway() {
    let wrong = json!({"type": "accuse", "by": "Bob", "cards": ["plum", "knife", "lounge"], "correct": false});
    let in_the_doorway = [moves("Ann", json!([6, 16])), moves("Bob", json!([6, 17]))];
    let reach = |then: &[Value]| {
        let events = [&in_the_doorway[..], then, &[moves("Cat", json!([20, 16]))]].concat();
        advice(&log(&events), &["--roll", "2"])["reach"].clone()
    };
    assert_eq!(reach(&[]), json!([]));
    for out in [wrong, json!({"type": "out", "player": "Bob"})] {
        assert_eq!(reach(&[out]), json!(["Lounge"]));
    }
}

#[test]
fn two_pawns_never_share_a_square() {
    let taken = log(&[moves("Ann", json!([7, 15])), moves("Bob", json!([6, 17]))]);
    for (line, name) in [("cat moves 6,17", "Bob"), ("cat moves 7,23", "Colonel Mustard")] {
        let (ran, saved) = assist(&taken, line);
        ran.says(&["Nothing recorded", name, "cannot share a square"]);
        assert_eq!(saved, taken);
    }
    run(&taken, &["--from", "6,17", "--roll", "2"]).refuses(&["Bob stands on row 6"]);
    // Bob has had another turn since, so he may have walked on.
    assist(&taken, "next\nnext\nnext\ncat moves 6,17").0.says(&["Cat moved to row 6"]);

    let shared = [("Bob", [6, 17]), ("Cat", [6, 17]), ("Cat", [7, 12]), ("Ann", [6, 16])];
    let stored = log(&shared.map(|(player, to)| moves(player, json!(to))));
    assert_eq!(advice(&stored, &["--roll", "2"])["reach"], json!(["Lounge"]));
}
