//! Shortened titles and other printings' names, in logs and in typed lines.

use clue::{Log, Session};
use serde_json::{Value, json};

fn log(edition: &Value, events: Value) -> Result<Log, clue::InputError> {
    Log::read(json!({"edition": edition, "players": ["Ann", "Bob"], "events": events}).to_string())
}

fn revealed(log: &Log) -> Value {
    serde_json::from_str::<Value>(&log.to_json()).unwrap()["events"][0]["card"].clone()
}

#[test]
fn a_shortened_title_finds_its_card_in_every_deck() {
    let own =
        json!({"categories": [{"name": "who", "cards": ["Captain van Dijk", "Dr. No", "X"]}]});
    for (edition, text, card) in [
        (json!("german"), "Prof. Bloom", "Professor Bloom"),
        (json!("german"), "Oberst Gatow", "Oberst von Gatow"),
        (json!("german"), "Oberst v. Gatow", "Oberst von Gatow"),
        (json!("german"), "Frl. Gloria", "Fräulein Gloria"),
        (json!("german"), "Baronin Porz", "Baronin von Porz"),
        (json!("german"), "Dir. Gruen", "Reverend Grün"),
        (json!("french"), "Col. Moutarde", "Colonel Moutarde"),
        (json!("french"), "Mme Leblanc", "Madame Leblanc"),
        (json!("french"), "Dr Olive", "Docteur Olive"),
        (json!("french"), "M. Olive", "Docteur Olive"),
        (json!("french"), "Matraque", "Barre de fer"),
        (json!("spanish"), "Srta. Amapola", "Señorita Amapola"),
        (json!("spanish"), "Sr. Prado", "Padre Prado"),
        (json!("italian"), "Sig.ra White", "Signora Bianchi"),
        (json!("italian"), "Dott. Verde", "Dottor Verde"),
        (json!("dutch"), "Mevr. De Wit", "Mevrouw De Wit"),
        (json!("dutch"), "Ds. Groenewoud", "Dominee Groenewoud"),
        (json!("detetive"), "Senhorita Rosa", "Srta. Rosa"),
        (json!("detetive"), "Cel. Mostarda", "Coronel Mostarda"),
        (json!("detetive-2008"), "Sgt. Bigode", "Sargento Bigode"),
        (json!("master-detective"), "Mme Rose", "Madame Rose"),
        (json!("classic"), "Mister Green", "Mr. Green"),
        (own.clone(), "Capt. Dijk", "Captain van Dijk"),
        (own, "Doctor No", "Dr. No"),
    ] {
        let reveal = json!([{"type": "reveal", "player": "Bob", "card": text}]);
        assert_eq!(revealed(&log(&edition, reveal).unwrap()), card);
        let mut session = Session::new(log(&edition, json!([])).unwrap());
        let reply = session.enter(&format!("bob has {text}"));
        assert_eq!(revealed(&session.view().log()), card, "{reply}");
    }
}

#[test]
fn a_short_title_goes_with_a_short_name_in_a_suggestion() {
    let mut session = Session::new(log(&json!("french"), json!([])).unwrap());
    let reply = session.enter("ann: col. mou corde cuis > bob col moutarde").to_string();
    assert!(reply.contains("Colonel Moutarde, Corde, Cuisine: Bob showed"), "{reply}");
}

#[test]
fn another_title_or_a_typo_is_still_refused() {
    for text in ["Mr. White", "Col. Plum", "Profesor Plum", "Prof. Plu", "Mrs. Green"] {
        let reveal = json!([{"type": "reveal", "player": "Bob", "card": text}]);
        assert!(log(&json!("classic"), reveal).is_err(), "{text}");
    }
}

#[test]
fn a_title_or_an_article_is_never_a_second_card() {
    let reply = |edition: &str, cards: &str| {
        let mut session = Session::new(log(&json!(edition), json!([])).unwrap());
        session.enter(&format!("bob lacks {cards}")).to_string().replace('\n', " ")
    };
    for (edition, cards, told) in [
        ("classic", "Miss Peacock", "did you mean \"Mrs. Peacock\""),
        ("german", "Frau von Porz", "did you mean \"Baronin von Porz\""),
        ("french", "Mme Rose", "did you mean \"Mademoiselle Rose\""),
        ("french", "le poignard", "Bob does not have Poignard."),
        ("dutch", "de dolk de wit", "Bob does not have Mevrouw De Wit or Dolk."),
        ("classic", "prof rope", "Bob does not have Professor Plum or Rope."),
        ("classic", "miss, peacock", "Bob does not have Miss Scarlett or Mrs. Peacock."),
    ] {
        let reply = reply(edition, cards);
        assert!(reply.contains(told), "{cards}: {reply}");
    }
}
