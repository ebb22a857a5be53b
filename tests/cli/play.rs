//! `clue play`: its prompts, its hints and whole games.

use serde_json::{Value, json};

use crate::run::{Dialogue, Folder, Ran, clue};

/// A Cellar game with a known deal. The crime is Mrs. White, Wrench, Study.
pub fn staged(place: &str) -> Folder {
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
pub fn play(folder: &Folder, args: &[&str], lines: &str) -> Ran {
    clue(
        &[&["play", "--save", &folder.path("game.json")], args].concat(),
        lines.replace(';', "\n") + "\n",
    )
}

pub fn from(place: &str, lines: &str) -> Ran {
    play(&staged(place), &[], lines).ok()
}

pub fn names(cards: &Value) -> Vec<&str> {
    cards.as_array().unwrap().iter().map(|card| card.as_str().unwrap()).collect()
}

#[test]
fn a_slip_is_asked_again_and_help_works_at_every_prompt() {
    from("Hall", "dance;suggest;9;pulm;help;plum;hint;back").says(&[
        "\"dance\" is not on the menu",
        "9 is not on the menu",
        "did you mean \"Professor Plum\"",
        "why CARD",
        "Weapon> hint Stay in the Hall and suggest",
        "Your move>",
    ]);
}

/// Plays a whole game by doing what each hint says, and returns all that was printed.
pub fn follow_hints(folder: &Folder, args: &[&str]) -> String {
    let (mut game, mut story) =
        Dialogue::start(&[&["play", "--save", &folder.path("game.json")], args].concat());
    story += &game.say("1");
    while story.ends_with('>') {
        let hint = game.say("hint").replace("Mrs. ", "").replace("Mr. ", "");
        let after = |lead: &str, end: &str| {
            hint.split_once(lead)?.1.split(end).next()?.split(['.', ':']).next()
        };
        let place = |lead: &str| {
            after(lead, " and ").map(|rest| rest.split(',').next().unwrap().to_owned())
        };
        let line = match hint.split(' ').next().unwrap() {
            "Suggest" => format!("suggest {}", after("Suggest ", ".").unwrap()),
            "Stay" => format!("suggest {}", after("suggest ", ".").unwrap()),
            "Head" => place("Head for the ").unwrap(),
            "Step" => place("come back to the ").unwrap(),
            "Go" => place("Go to the ").unwrap(),
            "Show" => after("Show ", ".").unwrap().to_owned(),
            "Roll" => "roll".to_owned(),
            "Take" if hint.starts_with("Take the secret") => "passage".to_owned(),
            "End" => "end".to_owned(),
            _ => {
                let cards = ["Guess ", "Accuse now: ", "gamble: accuse "]
                    .iter()
                    .find_map(|lead| after(lead, "."));
                format!("accuse {}", cards.expect(&hint))
            }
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
        && story.contains("If you use your guesses well, you win 50% of the time")));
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
        ["Which card do you show?", "Accuse now", "You win!"]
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
fn a_hint_is_short_and_details_has_the_figures() {
    let args = ["--rules", "speed", "--bots", "focused", "--seed", "1"];
    let ran =
        play(&Folder::new(), &args, "plum;hint").ok().says(&["hint Suggest", "You win about"]);
    assert!(!ran.out.contains("In the envelope"));
    play(&Folder::new(), &args, "plum;details").ok().says(&["details Suggest", "In the envelope"]);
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
    let args = ["--rules", "classic", "--bots", "forgetful,gambler,logic", "--seed", "5"];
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
fn a_hint_to_come_back_to_a_room_says_to_step_out() {
    let story = follow_hints(&Folder::new(), &["--rules", "classic", "--seed", "7"]);
    assert!(story.contains("Step out, to come back to the Billiard Room"), "{story}");
}
