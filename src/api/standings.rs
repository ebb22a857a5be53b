//! What standings have to say in words.

use crate::arena::Standings;
use crate::report::say;

impl Standings {
    /// The first game that an entrant forfeited: its number, and the reason in English.
    pub fn first_forfeit(&self, entrant: usize) -> Option<(u64, String)> {
        self.earliest_forfeit(entrant).map(|(game, cause)| (*game, say::tournament::forfeit(cause)))
    }
}
