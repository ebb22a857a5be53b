//! A model of how other people play, and the deals that it makes likely.
//!
//! All of it is guesswork. None of it ever feeds back into a mark or an exact chance.

mod by_style;
mod history;
mod influence;
mod knowledge;
mod naming;
mod posterior;
mod reader;
mod record;
mod rooms;
mod sampling;
mod style;
#[cfg(test)]
mod tests;
mod traits;
mod weighing;

pub use by_style::{ByStyle, STYLES};
pub use influence::{Influence, influences};
pub use knowledge::Knowledge;
pub use naming::Occasion;
pub use posterior::{Posterior, ReadingConfig};
pub use reader::Reader;
pub use record::Record;
pub use rooms::RoomChoice;
pub use sampling::{SamplingEffort, WeightedDeal};
#[cfg(feature = "lab")]
pub use style::Leanings;
pub use style::Styles;
pub use traits::Trait;
#[cfg(feature = "lab")]
pub use weighing::RivalState;
