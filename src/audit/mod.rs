//! Guesses at slips.

mod repair;
mod suspicion;

pub use repair::{Slip, likely_slips};
pub use suspicion::{Correction, Mend, Mistake, Truth};
