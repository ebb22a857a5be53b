//! `clue play`: each Cellar rule, and whole games.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::run::{Dialogue, Folder, Ran, clue};

/// A Cellar game with a known deal. The crime is Mrs. White, Wrench, Study.
fn staged(place: &str) -> Folder {
    let hands = [
        ("Miss Scarlett", ["Miss Scarlett", "Candlestick", "Kitchen"]),
        ("Professor Plum", ["Professor Plum", "Knife", "Hall"]),
        ("Mr. Green", ["Mr. Green", "Rope", "Lounge"]),
    ];
    let players = hands.map(|(name, cards)| json!({"character": name, "cards": cards, "place": place, "steps_left": 0, "pulled": false}));
    let events = hands.map(|(name, cards)| json!({"seen_only_by": name, "event": {"type": "hand", "player": name, "cards": cards}}));
    let game = json!({"version": 1, "seed": "1", "rules": "cellar", "edition": "classic", "bots": "logic", "hints": true, "players": players,
        "envelope": ["Mrs. White", "Wrench", "Study"], "turn": "Miss Scarlett", "phase": "start", "thrown": 0, "actions": 0, "turns": 0, "events": events});
    let folder = Folder::new();
    folder.write("game.json", &game.to_string());
    folder
}

/// Types the lines, which are split at `;`.
fn play(folder: &Folder, args: &[&str], lines: &str) -> Ran {
    clue(
        &[&["play", "--save", &folder.path("game.json")], args].concat(),
        lines.replace(';', "\n") + "\n",
    )
}

fn from(place: &str, lines: &str) -> Ran {
    play(&staged(place), &[], lines).ok()
}

fn names(cards: &Value) -> Vec<&str> {
    cards.as_array().unwrap().iter().map(|card| card.as_str().unwrap()).collect()
}

#[test]
fn each_character_gets_one_card_of_each_kind_and_nine_stay_undealt() {
    let (mut rooms, mut guilty) = (BTreeSet::new(), false);
    for seed in 0..30 {
        let folder = Folder::new();
        let ran = play(&folder, &["--seed", &seed.to_string()], "5").ok();
        let game = folder.json("game.json");
        let players = game["players"].as_array().unwrap();
        let hands = players.iter().map(|player| &player["cards"]).chain([&game["envelope"]]);
        assert_eq!(hands.flat_map(names).collect::<BTreeSet<_>>().len(), 12);
        assert_eq!(
            players
                .iter()
                .map(|player| player["character"].to_string())
                .collect::<BTreeSet<_>>()
                .len(),
            3
        );
        ran.says(&[&["You are Colonel Mustard."], &names(&players[0]["cards"])[..]].concat());
        // Replay refuses cellar hands that are not one of each kind.
        clue(&["replay", &folder.path("game.log.json")], "")
            .ok()
            .says(&["1,209,600 deals fit", "3 3 3 9 3"]);
        rooms.insert(players[0]["place"].to_string());
        guilty |= game["envelope"][0] == "Colonel Mustard";
    }
    assert!(guilty && rooms.len() > 5 && !rooms.contains("\"Cellar\""));
}

#[test]
fn the_rooms_form_a_ring_and_the_cellar_adjoins_them_all() {
    let ring = [
        "Kitchen",
        "Ballroom",
        "Conservatory",
        "Billiard Room",
        "Library",
        "Study",
        "Hall",
        "Lounge",
        "Dining Room",
    ];
    let exits = |place: &str| {
        let out = from(place, "roll").out;
        let menu = out.split("Your move> roll").nth(1).unwrap().to_owned();
        ring.into_iter()
            .chain(["Cellar"])
            .filter(|name| menu.contains(&format!("{name} (5 steps)")))
            .collect::<BTreeSet<_>>()
    };
    for (index, room) in ring.into_iter().enumerate() {
        assert_eq!(
            exits(room),
            BTreeSet::from([ring[(index + 1) % 9], ring[(index + 8) % 9], "Cellar"])
        );
    }
    assert_eq!(exits("Cellar"), BTreeSet::from(ring));
}

#[test]
fn steps_add_up_to_five_and_spare_ones_are_lost() {
    let folder = staged("Hall");
    let (mut game, _) = Dialogue::start(&["play", "--save", &folder.path("game.json")]);
    let mut throws = BTreeSet::new();
    for goal in ["Study", "Hall"].repeat(12) {
        game.say("roll");
        let (mut reply, mut steps) = (game.say(goal), 0);
        loop {
            let throw: usize = reply.strip_prefix("You roll ").unwrap()[..1].parse().unwrap();
            throws.insert(throw);
            steps += throw;
            if steps >= 5 {
                assert!(reply.contains(&format!("You are now in the {goal}.")), "{reply}");
                break;
            }
            assert!(reply.contains(&format!("in the Hallway, {} step", 5 - steps)), "{reply}");
            reply = game.say("roll");
        }
    }
    assert_eq!(throws, (1..=6).collect());
}

#[test]
fn suggesting_shows_the_checklist_first_and_both_characters_answer() {
    from("Library", "2;2;rope").says(&[
        "Checklist",
        "1 Miss Scarlett No",
        "Suspect>",
        "Weapon>",
        "You suggest Professor Plum, Rope, Library.",
        "Professor Plum shows you Professor Plum",
        "Mr. Green shows you Rope",
    ]);
}

#[test]
fn a_written_card_no_longer_matches_and_one_may_suggest_again() {
    let ran = from("Library", "suggest plum wrench;checklist;suggest plum wrench");
    ran.says(&[
        "shows you Professor Plum. It is written down as No",
        "2 Professor Plum No",
        "Professor Plum has no card",
        "No match",
    ]);
}

#[test]
fn a_character_shows_only_one_of_several_matches() {
    assert_eq!(from("Hall", "suggest plum knife").out.matches("shows you").count(), 1);
}

#[test]
fn suggesting_in_the_hallway_rolls_and_in_the_cellar_is_refused() {
    let folder = staged("Hall");
    folder.write(
        "game.json",
        &folder.read("game.json").replace("\"steps_left\":0", "\"steps_left\":1"),
    );
    play(&folder, &[], "suggest").says(&[
        "in the Hallway",
        "You must be in a room to suggest. You roll",
        "now in the Hall.",
    ]);
    from("Cellar", "suggest").says(&["The Cellar has no card"]);
}

#[test]
fn deductions_are_marked_as_such_unless_playing_unaided() {
    let lines = "guess plum knife hall;guess green rope lounge;checklist;hint;why rope";
    from("Cellar", lines).says(&[
        "2 Professor Plum No",
        "* deduced",
        "does not have Rope. This follows from event 3",
    ]);
    let unaided = play(&staged("Cellar"), &["--no-hints"], lines).says(&[
        "2 Professor Plum No",
        "without hints",
        "without hints",
    ]);
    assert!(!unaided.out.contains(['%', '*']));
    from("Cellar", "guess white knife hall;4").says(&["3 Mrs. Peacock No*", "6 Mrs. White Yes"]);
}

#[test]
fn guessing_needs_the_cellar_and_all_three_right_wins() {
    from("Hall", "guess").says(&["You can guess only in the Cellar.", "3 tries left"]);
    let ran = from("Cellar", "3;6;6;8;guess white wrench study");
    ran.says(&[
        "Mrs. White: Yes",
        "Wrench: Yes",
        "Hall: No",
        "2 tries left",
        "You win! It was Mrs. White, with the Wrench, in the Study.",
    ]);
}

#[test]
fn a_repeated_wrong_guess_costs_a_try_and_the_third_miss_loses() {
    let ran = from("Cellar", &["guess plum wrench study"; 3].join(";"));
    ran.says(&[
        "Professor Plum: No",
        "2 tries",
        "Professor Plum: No",
        "1 try left",
        "Professor Plum: No",
        "You lose",
        "It was Mrs. White",
    ]);
}

#[test]
fn one_may_leave_the_cellar_between_tries() {
    from("Cellar", "guess plum rope hall;roll;study").says(&["2 tries left", "You roll", "Study"]);
}

#[test]
fn a_slip_is_asked_again_and_help_works_at_every_prompt() {
    from("Hall", "dance;suggest;9;pulm;help;plum;hint;back").says(&[
        "\"dance\" is not on the menu",
        "9 is not on the menu",
        "did you mean \"Professor Plum\"",
        "why CARD",
        "Weapon> hint Suggest",
        "Your move>",
    ]);
}

/// Plays a whole game by doing what each hint says, and returns all that was printed.
fn follow_hints(folder: &Folder, args: &[&str]) -> String {
    let (mut game, mut story) =
        Dialogue::start(&[&["play", "--save", &folder.path("game.json")], args].concat());
    story += &game.say("1");
    while story.ends_with('>') {
        let hint = game.say("hint").replace("Mrs. ", "").replace("Mr. ", "");
        let after = |lead: &str| {
            hint.split_once(lead).map(|(_, rest)| {
                rest.split(['.', ':']).next().unwrap().split(", with").next().unwrap()
            })
        };
        let line = match hint.split(' ').next().unwrap() {
            "Suggest" => format!("suggest {}", after("Suggest ").unwrap()),
            "Head" => after("Head for the ").unwrap().to_owned(),
            "Show" => after("Show ").unwrap().to_owned(),
            "Roll." => "roll".to_owned(),
            "Take" => "passage".to_owned(),
            "End" => "end".to_owned(),
            _ => format!(
                "accuse {}",
                after("Cellar, guess ")
                    .or(after("Accuse now: "))
                    .or(after("not proven: "))
                    .unwrap()
            ),
        };
        story += &format!(" {hint} {}", game.say(&line));
    }
    story
}

#[test]
fn following_the_hints_wins_some_cellar_games_and_is_honest_about_the_rest() {
    let stories =
        ["1", "2", "3", "4", "5", "6"].map(|seed| follow_hints(&Folder::new(), &["--seed", seed]));
    assert!(stories.iter().all(|story| story.contains("Nothing more can be learned")
        && story.contains("(1 in 54). With 3 tries left, the best play wins 50%")));
    assert!(
        stories.iter().any(|story| story.contains("You win!"))
            && stories.iter().any(|story| story.contains("You lose"))
    );
}

#[test]
fn games_against_bots_end_and_their_logs_hide_what_was_hidden() {
    let mut stories = String::new();
    for (rules, players) in [("classic", "4"), ("speed", "2"), ("speed", "3"), ("all-show", "5")] {
        let folder = Folder::new();
        stories += &follow_hints(&folder, &["--rules", rules, "--players", players, "--seed", "3"]);
        clue(&["replay", &folder.path("game.log.json")], "").ok();
        for event in folder.json("game.log.json")["events"].as_array().unwrap().iter().skip(1) {
            let mine = |name: &Value| name == "Miss Scarlett" || event["by"] == "Miss Scarlett";
            assert!(
                event["type"] != "hand" && (event["shown"].is_null() || mine(&event["refuted_by"])),
                "{event}"
            );
            assert!(
                event["responses"]
                    .as_array()
                    .into_iter()
                    .flatten()
                    .all(|said| said["card"].is_null() || mine(&said["player"])),
                "{event}"
            );
        }
    }
    assert_eq!(stories.matches("It was ").count(), 4);
    assert!(
        ["Which card do you show?", "Accuse now", "You win"]
            .iter()
            .all(|phrase| stories.contains(phrase))
    );
}

#[test]
fn a_wrong_accuser_is_out_but_the_game_goes_on() {
    let script = format!("1;suggest plum rope hall;accuse plum rope hall;{}", "1;2;3;".repeat(40));
    play(&Folder::new(), &["--rules", "speed", "--seed", "3"], &script).says(&[
        "You are out",
        "suggested",
        "You lose",
        "It was",
    ]);
}

#[test]
fn a_game_killed_after_every_move_ends_up_as_one_played_through() {
    let (whole, broken, args) =
        (Folder::new(), Folder::new(), ["--rules", "speed", "--seed", "8", "--bots", "expert"]);
    let lines = [
        "1",
        "suggest plum rope hall",
        "end",
        "1",
        "1",
        "suggest green knife study",
        "end",
        "1",
        "1",
    ];
    play(&whole, &args, &lines.join(";")).ok();
    for line in lines {
        let (mut game, _) =
            Dialogue::start(&[&["play", "--save", &broken.path("game.json")], &args[..]].concat());
        game.say(line);
    }
    assert_eq!(broken.read("game.json"), whole.read("game.json"));
    assert!(whole.json("game.json")["events"].as_array().unwrap().len() > 5);
}

#[test]
fn another_game_or_another_file_is_never_lost() {
    let folder = staged("Hall");
    let unfinished = folder.read("game.json");
    play(&folder, &["--rules", "speed"], "1").says(&["kept as", "game.json.1.bak"]);
    assert_eq!(folder.read("game.json.1.bak"), unfinished);
    folder.write("game.json", &unfinished.replacen("Wrench", "Rope", 1));
    play(&folder, &[], "1").refuses(&["damaged", "--new"]);
    let mut mistyped: Value = serde_json::from_str(&unfinished).unwrap();
    mistyped["players"][0]["steps_left"] = "two".into();
    folder.write("game.json", &mistyped.to_string());
    play(&folder, &[], "1").refuses(&["steps_left", "whole number"]);
    play(&Folder::new(), &["--rules", "classic", "--players", "7"], "")
        .refuses(&["5 or 6 players, not 7"]);
    play(&Folder::new(), &["--rules", "classic", "--edition", "harry-potter"], "")
        .refuses(&["no board"]);
}

#[test]
fn a_version_1_save_opens_whole() {
    let (folder, stored) = (Folder::new(), include_str!("../formats/save-v1.json"));
    folder.write("game.json", stored);
    play(&folder, &[], "history").ok().says(&[
        "Resuming your classic game",
        "Which card do you show?",
        "suggested",
    ]);
}

#[test]
fn changing_a_table_changes_the_game() {
    let tables = include_str!("../formats/clue-tables-v1.json");
    let with = |old: &str, new: &str, lines: &str| {
        let folder = Folder::new();
        assert!(tables.contains(old));
        play(
            &folder,
            &["--seed", "5", "--table", &folder.write("t.json", &tables.replace(old, new))],
            lines,
        )
    };
    // The turn table: a guess is allowed in any room.
    let refusal = r#"["refuse", "same", "You can guess only in the Cellar."]"#;
    with(refusal, r#"["accuse", "start", "-"]"#, "1;guess plum rope hall")
        .says(&["in the Hall", "2 tries left"]);
    // The answer table: only the next player answers.
    let anyone = r#"{"when": ["*", "*", "no"], "then": ["yes"]}"#;
    let neighbour = r#"{"when": ["*", "yes", "no"], "then": ["yes"]}, {"when": ["*", "no", "no"], "then": ["no"]}"#;
    let answers = |row: &str| {
        let out = with(anyone, row, "1;suggest white wrench").out;
        out.matches("has no card").count() + out.matches("shows you").count()
    };
    assert_eq!([answers(anyone), answers(neighbour)], [2, 1]);
    // The board: a conflict is refused, and a new passage is found.
    with(
        r#"["Hall", ["Study", "Lounge", "Cellar"]]"#,
        r#"["Hall", ["Study", "Lounge", "Cellar", "Kitchen"]]"#,
        "",
    )
    .refuses(&["table \"ring\"", "conflict at from = Hall, to = Kitchen"]);
    let exits = (r#""Cellar"]], "then": [5, "no"]}"#, r#""Cellar"]], "then": [5, "yes"]}"#);
    with(exits.0, exits.1, "1").says(&["A passage joins"]);
}

#[test]
fn a_move_with_too_few_cards_asks_for_the_rest() {
    let ran =
        play(&Folder::new(), &["--rules", "speed", "--seed", "3"], "1;suggest plum rope;hall");
    ran.says(&["Room> hall You suggest Professor Plum, Rope, Hall."]);
}

#[test]
fn bots_can_be_mixed_and_a_save_of_them_resumes() {
    let folder = Folder::new();
    let args = ["--rules", "speed", "--bots", "forgetful, gambler,expert"];
    play(&folder, &args, "plum;quit").ok();
    let game = folder.json("game.json");
    assert_eq!(game["players"].as_array().unwrap().len(), 4);
    assert_eq!(game["bots"], "forgetful,gambler,expert");
    play(&folder, &[&args[..], &["--new", "--players", "3"]].concat(), "").refuses(&["too many"]);
    folder.write("game.json", include_str!("../formats/save-v3.json"));
    play(&folder, &[], "quit").ok().says(&["Resuming"]);
}

#[test]
fn a_whole_suggestion_on_one_line_has_no_checklist_above_its_answers() {
    assert!(!from("Hall", "suggest plum rope").out.contains("Checklist"));
    from("Hall", "suggest;plum;rope").says(&["Checklist"]);
}

#[test]
fn a_roll_says_what_was_thrown_and_what_comes_next() {
    let ran = from("Hall", &"roll;study;roll;hall;".repeat(8));
    ran.says(&["You roll as you set out.", "Roll to walk on.", "Suggest here, or move on."]);
    play(&Folder::new(), &["--rules", "classic", "--seed", "1"], "plum;roll")
        .says(&["You rolled", "Pick a room to head for."]);
}

#[test]
fn a_rival_is_not_told_of_again_under_the_next_hint() {
    let lines =
        "plum;suggest green rope hall;end;1;1;hint;hint;suggest white pipe study;end;1;1;hint;hint";
    let told = |seed: u64| {
        let args = ["--rules", "speed", "--bots", "focused", "--seed", &seed.to_string()];
        play(&Folder::new(), &args, lines).ok().out.matches("Closest rival").count()
    };
    assert!((1..=2).contains(&(0..8).map(told).max().unwrap()));
}

#[test]
fn the_end_shows_every_hand_and_the_cellar_scores_the_turns() {
    // In the Hallway a suggestion rolls, and in the Cellar it is refused.
    let walk = "suggest;".repeat(4);
    let lines = format!("plum;roll;cellar;{walk}{}", "guess plum rope hall;".repeat(3));
    let ran = play(&Folder::new(), &["--seed", "11"], &lines).ok();
    ran.says(&["It was", "Professor Plum: ", "On the same deal, the expert takes"]);
}

#[test]
fn a_mistyped_line_can_be_typed_again() {
    from("Study", "suggest mustard rope hall;suggest mustard rope")
        .says(&["You suggest Colonel Mustard, Rope, Study."]);
}

#[test]
fn the_room_that_is_left_is_not_offered_as_near() {
    let lines = "scarlett;roll;lounge;suggest mustard rope;end;roll";
    let args = ["--rules", "classic", "--bots", "forgetful,gambler,expert", "--seed", "5"];
    play(&Folder::new(), &args, lines).says(&["Lounge (not this turn)"]);
}

#[test]
fn the_box_says_who_starts() {
    let first = |edition: &str, players: &str, seed: u64, character: &str| {
        let folder = Folder::new();
        let table = ["--rules", "classic", "--edition", edition, "--players", players];
        let ran = play(&folder, &[&table[..], &["--seed", &seed.to_string()]].concat(), character);
        let log = folder.json("game.log.json");
        let seats = log["players"].as_array().unwrap();
        let seat = seats.iter().position(|player| player["first"] == true).unwrap_or(0);
        let name = seats[seat]["name"].as_str().unwrap().to_owned();
        let start = clue(&["replay", &folder.path("game.log.json"), "--at", "1", "--json"], "");
        assert_eq!(start.json()["status"]["turn"], name);
        ran.says(&[&if seat == 0 {
            "You go first".to_owned()
        } else {
            format!("{name} goes first")
        }]);
        (seat, name)
    };
    for seed in 0..4 {
        assert_eq!(first("classic", "6", seed, "plum").1, "Miss Scarlett");
        assert_eq!(first("french", "6", seed, "violet").1, "Mademoiselle Rose");
        assert_eq!(first("2016", "3", seed, "scarlett").0, 0);
    }
    let rolled = (0..12).map(|seed| first("2023", "3", seed, "scarlett").0);
    assert_eq!(rolled.collect::<std::collections::HashSet<_>>().len(), 3);
}

#[test]
fn the_person_of_a_save_may_have_any_seat() {
    let setup = clue::GameSetup::new(&clue::Deck::default(), ["Ann", "Bob", "Cat"]);
    let game = clue::Game::new(&setup.rules(&Default::default(), "speed").unwrap(), 1).unwrap();
    let folder = Folder::new();
    folder.write("game.json", &game.save(game.players().nth(1).unwrap()).unwrap());
    play(&folder, &[], "quit").ok().says(&["Resuming", "The game is saved"]);
    assert_eq!(folder.json("game.log.json")["me"], "Bob");
}
