//! What to do in a turn, and which card to show.
//!
//! Everything here that is called "likely" rests on guesses about how people play. None of it
//! ever feeds back into a mark or an exact chance.

mod advising;
mod advisor;
mod candidates;
mod config;
mod forecast;
mod hearing;
mod learning;
mod moves;
mod nearness;
pub mod network;
mod reach;
mod reason;
mod recommendation;
mod route;
mod shortlist;
mod showing;
pub mod situation;
mod suggesting;
mod summary;
#[cfg(test)]
mod tests;
mod threat;
mod trials;

pub use advisor::Advisor;
pub use candidates::combinations;
pub use config::AdvisorConfig;
pub use forecast::Depth;
#[cfg(feature = "lab")]
pub use forecast::Forecast;
pub use learning::{askable, nothing_to_learn};
use learning::{looks_left, may_peek};
pub use reach::{NoRoute, Origin, PlacedPawn, Reach, place_of};
pub use reason::{Hunch, Reason, WhyLikely};
pub use recommendation::{
    Accusation, Grounds, Recommendation, Stage, TurnAction, TurnEnd, TurnPlan,
};
pub use route::{Itinerary, Route};
pub use shortlist::{Candidate, Shortlist};
pub use showing::{SeenCards, Show, ShowReason, Showing, card_to_show, shown_by};
pub use suggesting::Proposal;
pub use summary::{Advice, Timing};
pub use threat::Rival;
