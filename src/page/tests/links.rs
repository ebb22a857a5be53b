//! A link to a deal gives the game that it was made from.

use serde_json::{Value, json};

use crate::input::digest;
use crate::page::respond;
use crate::work::Supervisor;

fn ask(route: &str, request: &Value) -> Result<Value, String> {
    respond(&Supervisor::default(), route, request.to_string().as_bytes())
        .map(|it| serde_json::from_str(&it).unwrap())
}

fn save_of(answer: &Value) -> Value {
    serde_json::from_str(answer["save"].as_str().unwrap()).unwrap()
}

/// Such a link has only the seed. The digest is of what the release that wrote them dealt and rolled.
#[test]
fn a_link_of_version_1_keeps_its_cards_pawns_and_dice() {
    let mut games = String::new();
    for (rules, deck, players) in [
        ("cellar", "classic", 3),
        ("classic", "2023", 2),
        ("classic", "french", 5),
        ("speed", "master-detective", 9),
    ] {
        for seed in 0..10 {
            let bots = vec!["logic"; players - 1];
            let deal = json!({"rules": rules, "edition": deck, "bots": bots, "character": null,
                "seed": seed.to_string(), "first": 0});
            let dealt = ask("deal", &deal).unwrap();
            let rolled = ask("play", &json!({"save": dealt["save"], "action": "roll"}));
            let save = save_of(&rolled.unwrap_or(dealt));
            games +=
                &json!(["players", "envelope", "in_rooms", "thrown", "turn"].map(|key| &save[key]))
                    .to_string();
        }
    }
    assert_eq!(digest(&games), 1_307_984_178);
}

#[test]
fn a_link_carries_the_house_rules_the_tables_the_cards_and_who_starts() {
    let tables: Value =
        serde_json::from_str(include_str!("../../../examples/tables/house.json")).unwrap();
    for own_rules in [
        json!({"rules": "classic", "house": {"leftovers": "face up", "dice": "1"}}),
        json!({"rules": "classic", "house": {"leftovers": "face down"}}),
        json!({"rules": "house", "tables": tables}),
    ] {
        let mut deal = json!({"edition": "2023", "bots": ["logic", "logic", "logic"], "character": "plum", "seed": "1"});
        deal.as_object_mut().unwrap().extend(own_rules.as_object().unwrap().clone());
        let first = ask("deal", &deal).unwrap();
        let mut link = ask("link", &json!({"save": first["save"]})).unwrap();
        assert_eq!(ask("deal", &link).unwrap()["save"], first["save"]);

        link["seed"] = "2".into();
        let [first, other] = [&first, &ask("deal", &link).unwrap()].map(save_of);
        for key in ["players", "envelope", "face_up", "turn", "house", "tables"] {
            assert_eq!(first[key], other[key], "{key}");
        }
        let layout = link["layout"].as_str().unwrap().to_owned();
        for damaged in
            [&layout[1..], &layout[..9], &layout.replace('x', "0"), &format!("{layout}.99")]
        {
            link["layout"] = damaged.into();
            assert!(ask("deal", &link).unwrap_err().contains("damaged"), "{damaged}");
        }
    }
}

#[test]
fn a_link_keeps_the_seat_of_its_person() {
    let deal =
        json!({"rules": "speed", "edition": "classic", "bots": ["logic", "focused"], "seed": "1"});
    let mut save = save_of(&ask("deal", &deal).unwrap());
    save["person"] = 2.into();
    let link = ask("link", &json!({"save": save.to_string()})).unwrap();
    assert_eq!(save_of(&ask("deal", &link).unwrap()), save);
}
