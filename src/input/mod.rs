//! Reading what people save and type. Knows no game.

mod decode;
mod digest;
pub mod json;
pub mod names;
mod shape;
mod text;
mod titles;

pub use decode::{MAX_FILE_BYTES, decode};
pub use digest::digest;
pub use shape::typed;
pub use text::{printable, printable_json, shortened};
