//! Every sentence, in English.

pub mod advice;
pub mod errors;
mod position;
pub mod words;
