//! What a shared table refuses.

use crate::error::TogetherFault::{self, *};
use crate::text::say::words::quoted;

pub fn together(fault: &TogetherFault) -> String {
    match fault {
        RulesForOne => msg!("together-error-rules-for-one"),
        NoSeatForAPerson => msg!("together-error-no-person"),
        Full => msg!("together-error-full"),
        NameTaken(name) => msg!("together-error-name-taken", name = quoted(name)),
        SuspectTaken(suspect) => msg!("together-error-suspect-taken", suspect),
        NoSuchSeat => msg!("together-error-no-such-seat"),
        NotDealt => msg!("together-error-not-dealt"),
        NotOver => msg!("together-error-not-over"),
        OnlyTheOpener => msg!("together-error-only-opener"),
        NotSeated => msg!("together-error-not-seated"),
        StoodInFor => msg!("together-error-stood-in-for"),
        MoreHelpThanAllowed => msg!("together-error-too-much-help"),
        NoHints => msg!("together-error-no-hints"),
    }
}
