//! Properties that hold for every game, tried on seeded random ones.

mod advice;
mod arena;
mod audit;
mod bigbang;
mod contest;
mod deduction;
mod engine;
mod explanations;
mod fuzzing;
#[path = "../common/games.rs"]
mod games;
mod huge_decks;
mod links;
mod logic;
mod maps;
#[path = "../common/mistakes.rs"]
mod mistakes;
mod movement;
mod notation;
mod playing;
mod puzzles;
mod reader;
mod session;
mod walking;
