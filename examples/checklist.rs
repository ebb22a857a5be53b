//! Replays a log through the library: `cargo run --example checklist [LOG]`.

use std::error::Error;

use clue::{Log, Mark};

fn main() -> Result<(), Box<dyn Error>> {
    let log = match std::env::args_os().nth(1) {
        Some(path) => Log::read(std::fs::read(path)?)?,
        None => Log::read(include_str!("six-players.json"))?,
    };
    let position = log.replay()?;
    for card in log.cards() {
        match position.mark(card, "envelope")? {
            Mark::Yes => {
                println!("{card} is in the envelope:");
                for (step, number) in position.why(card, "envelope")?.steps().zip(1..) {
                    println!("  {number}. {step}");
                }
            }
            Mark::Maybe => println!("{card}: {:.1}%", 100.0 * position.odds(card, "envelope")?),
            Mark::No => {}
        }
    }
    match position.accusation() {
        Some(cards) => println!("Accuse {}.", cards.join(", ")),
        None => println!("Do not accuse yet."),
    }
    Ok(())
}
