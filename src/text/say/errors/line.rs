//! Faults of typed lines.

use crate::error::{Editing, LineFault};
use crate::text::say::Or;
use crate::text::say::words::{self, hand_of, list, quoted};

pub fn line(fault: &LineFault) -> String {
    use LineFault::*;
    match fault {
        NeitherCommandNorEvent(word) => {
            msg!("line-error-neither-command-nor-event", word = quoted(word))
        }
        IsAQuestion => msg!("line-error-is-a-question"),
        NoCardsBeforeArrow => msg!("line-error-no-cards-before-arrow"),
        ArrowMissingBefore(word) => {
            msg!("line-error-arrow-missing-before", word = quoted(word))
        }
        StrayArrow => msg!("line-error-stray-arrow"),
        NoCards => msg!("line-error-no-cards"),
        NoCardAfterOr => msg!("line-error-no-card-after-or"),
        NoCardToExplain => msg!("line-error-no-card-to-explain"),
        NoRoom => msg!("line-error-no-room"),
        NoPlayer => msg!("line-error-no-player"),
        CardComesFirst => msg!("line-error-card-comes-first"),
        AmbiguousCards { text, readings } => {
            let readings = list(readings.iter().map(|cards| with(cards)), Or);
            msg!("line-error-ambiguous-cards", readings, text = quoted(text))
        }
        WordAfterName { word, name } => {
            msg!("line-error-word-after-name", name, word = quoted(word))
        }
        ShowedAlone => msg!("line-error-showed-alone"),
        PassesAlone => msg!("line-error-passes-alone"),
        HasTakesOneCard => {
            msg!("line-error-has-takes-one-card")
        }
        RevealsOneOrAll => msg!("line-error-reveals-one-or-all"),
        NoYesOrNo => {
            msg!("line-error-no-yes-or-no")
        }
        NothingMissed => msg!("line-error-nothing-missed"),
        NoShower => msg!("line-error-no-shower"),
        SuggesterShows(name) => msg!("line-error-suggester-shows", name),
        SkippedShows(name) => msg!("line-error-skipped-shows", name),
        ShowsTwice(name) => msg!("line-error-shows-twice", name),
        NoAnswer => msg!("line-error-no-answer"),
        NoOutcome => msg!("line-error-no-outcome"),
        LastSuggestionIsOf(name) => {
            msg!("line-error-last-suggestion-is-of", name)
        }
        NoSuggestionYet => msg!("line-error-no-suggestion-yet"),
        BadFeedback(text) => msg!("line-error-bad-feedback", text = quoted(text)),
        UndoTakesNothing => {
            msg!("line-error-undo-takes-nothing")
        }
        NoEventNumber { command, last } => {
            msg!("line-error-no-event-number", last, command = editing(*command))
        }
        DeleteTakesOne => msg!("line-error-delete-takes-one"),
        NoNoteText(number) => {
            msg!("line-error-no-note-text", number)
        }
        NoEventText(number) => {
            msg!("line-error-no-event-text", number)
        }
        NoRepairLetter => msg!("line-error-no-repair-letter"),
        NoRepairChoice { typed, choices } => {
            msg!("line-error-no-repair-choice", typed, choices = list(choices, Or))
        }
        NoPlace => {
            msg!("line-error-no-place")
        }
        PlaceOfPawnUnknown(name) => {
            msg!("line-error-place-of-pawn-unknown", name)
        }
        NoKnownPassage(name) => msg!("line-error-no-known-passage", name),
        NoRoll => msg!("line-error-no-roll"),
        NoHouseValue(rule, values) => {
            msg!("line-error-no-house-value", rule = quoted(rule), values = list(*values, Or))
        }
        PawnForEach(players) => msg!("line-error-pawn-for-each", players),
        OneStartingRoom => msg!("line-error-one-starting-room"),
        NoSpareCards => {
            msg!("line-error-no-spare-cards")
        }
        OpenSizesFirst => {
            msg!("line-error-open-sizes-first")
        }
        NoPlayerAndSize => msg!("line-error-no-player-and-size"),
        ChangeSizesTogether => {
            msg!("line-error-change-sizes-together")
        }
        SizeForEach(players) => msg!("line-error-size-for-each", players),
        NotASize(word) => msg!("line-error-not-a-size", word = quoted(word)),
        SeatEveryone(players) => msg!("line-error-seat-everyone", players),
        TooFewPlayers => {
            msg!("line-error-too-few-players")
        }
        WrongHandSize { named, fewest, most } => {
            msg!(
                "line-error-wrong-hand-size",
                words = words::cards(*named),
                fewest = hand_of(*fewest, *most)
            )
        }
        ImpossibleHand => {
            msg!("line-error-impossible-hand")
        }
        NotOnTheMenu(text) => msg!("line-error-not-on-the-menu", text),
    }
}

/// "Lead Pipe with Hall".
fn with(cards: &[String]) -> String {
    match cards.split_last() {
        Some((last, rest)) if !rest.is_empty() => {
            msg!("line-error-with", last, rest = rest.join(", "))
        }
        _ => cards.concat(),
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
