//! What the page is given. It has every sentence and every rule that the page needs.

mod answers;
mod audit;
mod board;
mod grid;
mod view;

pub use answers::{PageAdvice, PagePoint, PageRefusal, PageStart, PageWhy};
pub use audit::{PageAudit, PageCaution};
pub use board::PageTable;
pub use view::PageView;
