//! What the page is given. It has every sentence and every rule that the page needs.

mod answers;
mod audit;
mod board;
mod form;
mod grid;
mod notes;
mod pieces;
mod play;
mod supposed;
mod view;

pub use answers::{PageAdvice, PagePoint, PageRefusal, PageStart, PageWhy};
pub use audit::{PageAudit, PageCaution};
pub use board::PageTable;
pub use notes::{PageNote, PagePuzzle};
pub use play::{PagePlay, PlayBeat, PlayDeal, PlayTable};
pub use supposed::PageSupposed;
pub use view::PageView;
