//! Plays one seat of a game step by step: `cargo run --example play`.

use std::error::Error;

use clue::{Action, Choice, Deck, Entrant, Game, GameSetup, Holder, Reach, RuleTables};

fn main() -> Result<(), Box<dyn Error>> {
    let setup = GameSetup::new(&Deck::default(), ["Me", "Bob", "Cat"])
        .rules(&RuleTables::default(), "speed")?;
    let mut game = Game::new(&setup, 7)?;
    let players: Vec<Holder> = game.players().collect();
    let me = players[0];
    for &rival in &players[1..] {
        game.seat(rival, &Entrant::built_in("logic")?)?;
    }
    while let Some(player) = game.waiting_for() {
        if player == me {
            game.apply(my_move(&game, me)?)?;
        } else {
            game.step()?;
        }
    }
    print!("{}", game.view(me)?.log().review()?.to_text());
    Ok(())
}

/// Follows the advice, and shows whichever card comes first.
fn my_move(game: &Game, me: Holder) -> Result<Action, Box<dyn Error>> {
    let position = game.view(me)?.position()?;
    let action = match game.choices()[..] {
        [Choice::Show(cards, _)] => cards.first().map(Action::Show),
        [Choice::Suggest(rooms)] => {
            position.advice(Reach::Rooms(rooms))?.suggestions().next().map(Action::Suggest)
        }
        _ => position.advice(Reach::Anywhere)?.accusation().map(Action::Accuse),
    };
    Ok(action.unwrap_or(Action::End))
}
