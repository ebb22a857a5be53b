//! Every sentence, in English.

pub mod errors;
mod position;
pub mod words;
