//! `clue play`: each rule of the Cellar game.

use std::collections::BTreeSet;

use crate::play::{from, names, play, staged};
use crate::run::{Dialogue, Folder, clue};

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
