//! Output for people. Everything reads the same without colour.

pub mod advice;
pub mod export;
pub mod grid;
pub mod position;
pub mod proof;
pub mod reasons;
pub mod story;
pub mod style;
pub mod wrap;
