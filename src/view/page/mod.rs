//! What the page is given. It has every sentence and every rule that the page needs.

mod answers;
mod audit;
mod board;
mod form;
mod grid;
mod hint;
mod knew;
mod notes;
mod pieces;
mod play;
mod start;
mod supposed;
mod together;
mod view;

pub use answers::{PageAdvice, PagePoint, PageRefusal, PageWhy};
pub use audit::{PageAudit, PageCaution};
pub use board::PageTable;
pub use hint::PageHint;
pub use knew::PageKnew;
pub use notes::{PageNote, PageNoteCheck, PagePuzzle};
pub use play::{PagePlay, PlayBeat, PlayDeal, PlayTable};
pub use start::PageStart;
pub use supposed::PageSupposed;
pub use together::SeatScene;
pub use view::PageView;
