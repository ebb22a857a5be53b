//! Games as numbers, for programs that learn or search. The Python package is made of this.

mod actions;
mod environment;
mod observation;
mod positions;
mod questions;
mod spaces;
#[cfg(test)]
mod tests;
mod tournament;

pub use environment::Environment;
pub use positions::PositionTable;
pub use questions::Question;
pub use spaces::Spaces;
pub use tournament::{Arena, Competitor, Decision, Policy};

/// Long work asks it now and then, and stops soon after it says no. Its result is then worthless.
pub type GoOn = std::sync::Arc<dyn Fn() -> bool + Send + Sync>;

fn supervisor(go_on: &GoOn) -> crate::work::Supervisor {
    let go_on = go_on.clone();
    crate::work::Supervisor::new(move |_| go_on())
}
