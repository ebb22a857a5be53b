//! From facts to clauses, and from clauses to marks, reasons and conflicts.

mod blame;
mod checklist;
mod encode;
mod explain;
mod proof;
mod reasoner;
mod slip;
mod why;

pub use blame::{Conflict, Oracle};
pub use checklist::{Checklist, Mark};
pub use encode::{Encoding, dimacs};
pub use explain::Step;
pub use proof::Given;
pub use reasoner::{Fit, Reasoner};
pub use slip::{Mend, Slip, likely_slips};
pub use why::Why;
