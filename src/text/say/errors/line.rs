//! Faults of typed lines.

use crate::error::{Editing, LineFault};
use crate::text::say::words::{counted, hand_of, list, quoted};

const EXAMPLE: &str = "plum knife hall > bob";

pub fn line(fault: &LineFault) -> String {
    use LineFault::*;
    match fault {
        NeitherCommandNorEvent(word) => {
            format!("{} is neither a command nor an event; type help", quoted(word))
        }
        IsAQuestion => "a line with a ? is not a fact; why CARD HOLDER tells what is known, and \
                        if EVENT what would follow"
            .into(),
        NoCardsBeforeArrow => "name the cards before the >".into(),
        ArrowMissingBefore(word) => {
            format!("the > is missing before {}, as in: {EXAMPLE}", quoted(word))
        }
        StrayArrow => "only a suggestion or an accusation has a > part".into(),
        NoCards => "name the cards too".into(),
        NoCardAfterOr => "name a card on each side of \"or\"".into(),
        NoCardToExplain => "name a card, as in: why rope".into(),
        NoRoom => "name at least one room".into(),
        NoPlayer => "a player's name is missing".into(),
        CardComesFirst => "name the card first, and then its holder, as in: why rope bob".into(),
        AmbiguousCards { text, readings } => {
            let readings = list(readings.iter().map(|cards| list(cards, "with")), "or");
            format!("{} is ambiguous: it could name {readings}", quoted(text))
        }
        WordAfterName { word, name } => {
            format!("{} after {name} makes no sense here", quoted(word))
        }
        ShowedAlone => format!(
            "the cards come first and then who showed, as in: {EXAMPLE} knife; for a card seen in \
             another way, type NAME has CARD"
        ),
        PassesAlone => format!(
            "name only who showed, as in: {EXAMPLE}; if a player makes no suggestion, type next"
        ),
        HasTakesOneCard => {
            "\"has\" takes one card, or several with \"or\"; for a whole hand, type NAME hand CARDS"
                .into()
        }
        RevealsOneOrAll => "\"reveals\" takes one card, or a whole hand".into(),
        NoYesOrNo => {
            "end a question to one player with > yes, > no, > unheard, or > and the card that you saw".into()
        }
        NothingMissed => "it names a card of every category, so none is missed".into(),
        NoShower => "after the >, name who showed a card, or else type none".into(),
        SuggesterShows(name) => format!(
            "{name} made this suggestion, and so cannot show a card (put the suggester first, as \
             in ann: ...)"
        ),
        SkippedShows(name) => format!("{name} is skipped, and so cannot show a card"),
        ShowsTwice(name) => format!("{name} is named twice"),
        NoAnswer => "the answer is missing: end with > and who showed a card, or > none".into(),
        NoOutcome => "end an accusation with > right or > wrong".into(),
        LastSuggestionIsOf(name) => {
            format!("the last suggestion was {name}'s, so name the cards of this accusation")
        }
        NoSuggestionYet => "there is no suggestion to take the cards from, so name them".into(),
        BadFeedback(text) => format!(
            "{} makes no sense here; feedback by card is \"wrong all\" or \"wrong but CARDS\"",
            quoted(text)
        ),
        UndoTakesNothing => {
            "undo and redo take nothing after them; delete N removes an event".into()
        }
        NoEventNumber { command, last } => format!(
            "{} needs the number of an event, from 1 to {last}; history lists them",
            editing(*command)
        ),
        DeleteTakesOne => "delete takes one event at a time".into(),
        NoNoteText(number) => {
            format!("type the note after the number; note {number} - removes one")
        }
        NoEventText(number) => {
            format!("type the event after its number, as in: {number} ann: {EXAMPLE}")
        }
        NoRepairLetter => "type mend and the letter of a guess, or mend N EVENT".into(),
        NoRepairChoice { typed, choices } => {
            format!("add your choice after {typed}: {}", list(choices, "or"))
        }
        NoPlace => {
            "name a room, or a square by its row and column from 0 at the top left, as in 7,12"
                .into()
        }
        PlaceOfPawnUnknown(name) => {
            format!("the log does not say where {name} is; name the room, as in: move kitchen")
        }
        NoKnownPassage(name) => format!(
            "no secret passage is known where {name} is; name the room, as in: move kitchen"
        ),
        NoRoll => "give the total that you rolled, as in: roll 8, or roll 8 from hall".into(),
        NoHouseValue(rule, values) => format!("{} can be {}", quoted(rule), list(*values, "or")),
        PawnForEach(players) => format!(
            "name your own pawn, or one for each of the {players} players in seat order, with ? for one that you don't know"
        ),
        OneStartingRoom => "name just one room".into(),
        NoSpareCards => {
            "name the cards face up and count those face down, as in: spare rope 1, or spare none"
                .into()
        }
        OpenSizesFirst => {
            "the hand sizes would not add up; first leave them open with: sizes ?".into()
        }
        NoPlayerAndSize => "give a player and a number or ?, as in: size bob 4".into(),
        ChangeSizesTogether => {
            "the hand sizes would not add up; change several at once, as in: sizes 5 5 4 ?".into()
        }
        SizeForEach(players) => format!(
            "give {}, one for each player in seat order, with ? for one that you don't know",
            counted(*players, "size")
        ),
        NotASize(word) => format!("{} is neither a number nor ?", quoted(word)),
        SeatEveryone(players) => format!("name all {players} players in their seat order"),
        TooFewPlayers => {
            "name at least two players, as in: Ann Bob Cat (with commas, if a name has spaces)"
                .into()
        }
        WrongHandSize { named, fewest, most } => {
            format!(
                "you named {}, and you hold {}",
                counted(*named, "card"),
                hand_of(*fewest, *most)
            )
        }
        ImpossibleHand => {
            "that cannot be your hand: it has a face-up card, or the wrong mix of kinds".into()
        }
        NotOnTheMenu(text) => format!("{text} is not on the menu"),
    }
}

fn editing(command: Editing) -> &'static str {
    match command {
        Editing::Edit => "edit",
        Editing::Insert => "insert",
        Editing::Delete => "delete",
        Editing::Note => "note",
        Editing::Doubt => "doubt",
        Editing::Confirm => "confirm",
    }
}
