//! Files with a row for each game: CSV, or JSON lines.

mod heading;
mod reader;
mod writer;

pub use reader::read;
pub use writer::RowFile;
