//! Screens for a terminal of 80 columns. Everything reads the same without colour.

pub mod advice;
pub mod audit;
pub mod bigbang;
pub mod board;
pub mod checklist;
pub mod columns;
mod dialogue;
pub mod grid;
mod interview;
pub mod logic;
pub mod map;
pub mod play;
pub mod position;
pub mod proof;
pub mod puzzle;
pub mod reasons;
pub mod review;
pub mod session;
pub mod story;
pub mod style;
mod text;
pub mod wrap;

pub use text::Text;
