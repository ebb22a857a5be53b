//! Every sentence, in English.

mod position;
pub mod words;
