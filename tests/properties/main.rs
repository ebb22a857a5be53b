//! Properties that hold for every game, tried on seeded random ones.

mod deduction;
mod explanations;
#[path = "../common/games.rs"]
mod games;
mod huge_decks;
mod reader;
