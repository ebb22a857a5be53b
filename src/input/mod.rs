//! Reading what people save and type. Knows no game.

mod decode;
mod error;
pub mod json;
pub mod names;

pub use decode::{MAX_FILE_BYTES, decode};
pub use error::{InputError, fail};
