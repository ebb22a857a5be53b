//! What a shared table refuses.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TogetherFault {
    RulesForOne,
    NoSeatForAPerson,
    Full,
    NameTaken(String),
    SuspectTaken(String),
    NoSuchSeat,
    NotDealt,
    NotOver,
    OnlyTheOpener,
    NotSeated,
    /// A bot plays for the person.
    StoodInFor,
    MoreHelpThanAllowed,
    NoHints,
}
