//! Keeps a game at a table through the library: `cargo run --example keep`.

use std::error::Error;

use clue::{Command, Deck, Edit, Event, GameSetup, Log, Reach, Session};

fn main() -> Result<(), Box<dyn Error>> {
    let setup = GameSetup::new(&Deck::default(), ["Ann", "Bob", "Cat"]).me(Some("Ann"))?;
    let log = Log::new(&setup)?;
    let ann = log.holder("Ann")?;
    let bob = log.holder("Bob")?;
    let cat = log.holder("Cat")?;
    let hand = log.typed_cards("white green rope hall library study")?;
    let named = log.typed_cards("plum knife lounge")?;
    let knife = log.card("Knife")?;
    let plum = log.card("Plum")?;

    let mut session = Session::new(log.clone());
    session.apply(Edit::Add(Event::hand(ann, hand)))?;
    let view = session.apply(Edit::Add(Event::refuted(ann, named, cat, Some(knife))))?;
    print!("{}", view.to_text());

    // Bob has just passed on this card, so the event is held until the slip is found.
    let view = session.apply(Edit::Add(Event::reveal(bob, plum)))?;
    if let Some(conflict) = view.held() {
        println!("Held, as {conflict}.");
        print!("{}", session.apply(Command::TakeGuess(0, 0))?.to_text());
    }

    // The notation of `clue assist` works too.
    print!("{}", session.enter("bob: green wrench hall > cat"));

    let names: Vec<&str> = log.cards().collect();
    for cards in session.view().position()?.advice(Reach::Anywhere)?.suggestions().take(2) {
        let cards: Vec<&str> = cards.iter().map(|card| names[card.index()]).collect();
        println!("Worth suggesting: {}", cards.join(", "));
    }
    print!("{}", session.view().log().to_json());
    Ok(())
}
