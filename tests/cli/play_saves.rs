//! `clue play`: saving and resuming.

use serde_json::{Value, json};

use crate::play::{play, staged};
use crate::run::{Dialogue, Folder};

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
fn the_person_of_a_save_may_have_any_seat() {
    let setup = clue::GameSetup::new(&clue::Deck::default(), ["Ann", "Bob", "Cat"]);
    let game = clue::Game::new(&setup.rules(&Default::default(), "speed").unwrap(), 1).unwrap();
    let folder = Folder::new();
    folder.write("game.json", &game.save(game.players().nth(1).unwrap()).unwrap());
    play(&folder, &[], "quit").ok().says(&["Resuming", "The game is saved"]);
    assert_eq!(folder.json("game.log.json")["me"], "Bob");
}

#[test]
fn a_game_that_has_long_led_nowhere_is_a_draw() {
    let folder = staged("Hall");
    let mut save = folder.json("game.json");
    for rival in save["players"].as_array().unwrap().clone().iter().skip(1) {
        let hand = json!({"type": "hand", "player": rival["character"], "cards": rival["cards"]});
        save["events"].as_array_mut().unwrap().push(json!({"seen_only_by": null, "event": hand}));
    }
    for (turns, said) in [(299, "The game is saved"), (300, "it is a draw")] {
        save["version"] = 5.into();
        save["last_news"] = 0.into();
        save["turns"] = turns.into();
        folder.write("game.json", &save.to_string());
        play(&folder, &[], "quit").ok().says(&[said]);
    }
}
