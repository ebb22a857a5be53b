//! Faults of set-ups, events, commands and moves.

use crate::error::{CardRole, CommandFault, EventFault, Lack, MoveFault, SetupFault, Tally};
use crate::text::Audience;
use crate::text::say::words::{self, list, of_category, quoted};
use crate::text::say::{And, Or};

pub fn setup(fault: &SetupFault, audience: Audience) -> String {
    let undealt = |count: &usize| msg!("game-error-undealt", audience, count);
    use SetupFault::*;
    match fault {
        NotClassicCards(name) => msg!("game-error-not-classic", name),
        NoCategories => msg!("game-error-no-categories"),
        EmptyCategory(name) => msg!("game-error-empty-category", name = quoted(name)),
        UnclearRoles => msg!("game-error-unclear-roles"),
        NoPlayers => msg!("game-error-no-players"),
        ReservedName { name, .. } if audience == Audience::Page => {
            msg!("game-error-reserved-name-on-page", name = quoted(name))
        }
        ReservedName { name, key } => {
            msg!("game-error-reserved-name", key, name = quoted(name))
        }
        TooFewHidden { category, hidden, needed } => msg!(
            "game-error-too-few-hidden",
            needed,
            category = quoted(category),
            hidden = words::cards(*hidden)
        ),
        HandIsOneOfEach { player, given, size } => {
            msg!("game-error-hand-is-one-of-each", player, given, size)
        }
        UndealtIsFixed { given, rest } => {
            msg!("game-error-undealt-is-fixed", rest, undealt = undealt(given))
        }
        TooManyUndealt { undealt: count, hidden } => {
            msg!("game-error-too-many-undealt", hidden, undealt = undealt(count))
        }
        SizesDoNotAddUp { given, dealt } if given > dealt => {
            msg!("game-error-sizes-too-large", given, dealt)
        }
        SizesDoNotAddUp { given, dealt } => {
            msg!("game-error-sizes-too-small", given, dealt, audience)
        }
        TableSize { rules, sizes, .. } if sizes.is_empty() => {
            msg!("game-error-too-few-characters", rules)
        }
        TableSize { rules, sizes, players } => {
            msg!("game-error-table-size", rules, players, sizes = list(sizes, Or))
        }
        DeckTooSmall { rules } => msg!("game-error-deck-too-small", rules),
        OneSeatOnly { rules, seats } => msg!("game-error-one-seat-only", rules, seats),
        NoBoard { deck, room } => msg!("game-error-no-board", room, deck = quoted(deck)),
        BoardUnknown => msg!("game-error-board-unknown"),
        Unplayable { rule, value, lack } => {
            let needed = match lack {
                Lack::Board => label!("game-error-needs-board"),
                Lack::Centre => label!("game-error-needs-centre"),
                Lack::OtherRules => label!("game-error-needs-other-rules"),
            };
            msg!("game-error-unplayable", rule, value, needed)
        }
        NotAPawn(card) => msg!("game-error-not-a-pawn", card),
        TwoGoFirst => msg!("game-error-two-go-first"),
        PawnTwice(card) => msg!("game-error-pawn-twice", card),
        NotARate(text) => msg!("game-error-not-a-rate", text = quoted(text)),
        PlayerIsGone(name) => msg!("game-error-player-is-gone", name),
        DealtByRules => {
            msg!("game-error-dealt-by-rules")
        }
    }
}

pub fn event(fault: &EventFault, audience: Audience) -> String {
    use EventFault::*;
    match fault {
        Foreign => msg!("game-error-foreign"),
        NotOneOfEach(tallies) => {
            msg!("game-error-not-one-of-each", tallies = list(tallies.iter().map(tally), And))
        }
        NotNamed { role, card, named } => {
            let role = match role {
                CardRole::Shown => label!("game-error-role-shown"),
                CardRole::Exempt => label!("game-error-role-exempt"),
                CardRole::Right => label!("game-error-role-right"),
            };
            msg!("game-error-not-named", role, card, named = named.join(", "))
        }
        NoAnswer if audience == Audience::File => {
            msg!("game-error-no-answer-in-file")
        }
        NoAnswer => msg!("game-error-no-answer"),
        NoCards => msg!("game-error-no-cards"),
        MissedAndNamed(category) => {
            msg!("game-error-missed-and-named", category = quoted(category))
        }
        QuestionMisses => msg!("game-error-question-misses"),
        GaveNoAnswer(name) => {
            msg!("game-error-gave-no-answer", name)
        }
        DoubtfulAndConfirmed(name) => msg!("game-error-doubtful-and-confirmed", name),
        PeeksAtOwnHand(name) => msg!("game-error-peeks-at-own-hand", name),
        NotASpot => msg!("game-error-not-a-spot"),
        AnsweredAndUnheard => msg!("game-error-answered-and-unheard"),
        TwoKindsOfAnswer => msg!("game-error-two-kinds-of-answer"),
        ShownByNobody(card) => msg!("game-error-shown-by-nobody", card),
        NobodyInQuotes(text) => msg!("game-error-nobody-in-quotes", text = quoted(text)),
        CardWithoutShow(card) => msg!("game-error-card-without-show", card),
        OwnSuggestion(name) => msg!("game-error-own-suggestion", name),
        AnswersTwice(name) => msg!("game-error-answers-twice", name),
        AllExempt(name) => msg!("game-error-all-exempt", name),
        ExemptAndShown(card) => msg!("game-error-exempt-and-shown", card),
        ShownTwice(card) => msg!("game-error-shown-twice", card),
        HandSize { player, listed, size } => {
            msg!("game-error-hand-size", player, size, words = words::cards(*listed))
        }
        FeedbackDisagrees { correct, right, all } if audience == Audience::File => {
            msg!("game-error-feedback-disagrees", correct, right, all)
        }
        FeedbackDisagrees { correct, right, all } => {
            msg!("game-error-feedback-disagrees-typed", correct, right, all)
        }
    }
}

fn tally(Tally { category, cards }: &Tally) -> String {
    match cards.len() {
        0 => msg!("game-error-none-named", category),
        count => format!("{count} {} ({})", of_category(count, category), cards.join(", ")),
    }
}

pub fn command(fault: &CommandFault, audience: Audience) -> String {
    use CommandFault::*;
    match fault {
        NoSuchEvent { number, count } => msg!("game-error-no-such-event", number, count),
        NoSuchPuzzle => msg!("game-error-no-such-puzzle"),
        NothingToUndo => msg!("game-error-nothing-to-undo"),
        NothingToRedo => msg!("game-error-nothing-to-redo"),
        NoConflict if audience == Audience::Prompt => {
            msg!("game-error-no-conflict-at-prompt")
        }
        NoConflict => msg!("game-error-no-conflict"),
        #[cfg(any(test, feature = "research"))]
        TooLargeToRedeal => "the game is too large to deal again at random".to_owned(),
        #[cfg(any(test, feature = "research"))]
        TooManyActions(most) => format!("this deck has more than {most} possible suggestions"),
        TooLargeToAudit => msg!("game-error-too-large-to-audit"),
        NothingToCheck if audience == Audience::Page => msg!("game-error-nothing-to-check-on-page"),
        NothingToCheck => {
            msg!("game-error-nothing-to-check")
        }
        NothingToDoubt(events) => {
            msg!("game-error-nothing-to-doubt", words = words::events(events))
        }
        HasNoAnswers(number) => {
            msg!("game-error-has-no-answers", number)
        }
        NoSuchRepair => msg!("game-error-no-such-repair"),
        NeedsRepair { .. } if audience == Audience::Page => msg!("game-error-needs-repair-on-page"),
        NeedsRepair { at, others } => {
            msg!("game-error-needs-repair", cause = impossible(*at, others))
        }
        NoViewer if audience == Audience::File => {
            msg!("game-error-no-viewer-in-file")
        }
        NoViewer => msg!("game-error-no-viewer"),
        ShowToSelf => msg!("game-error-show-to-self"),
        NothingToShow => msg!("game-error-nothing-to-show"),
        NoBoardToMeasure => msg!("game-error-no-board-to-measure"),
        NoBoardToDraw => msg!("game-error-no-board-to-draw"),
        PlaceUnknown => msg!("game-error-place-unknown", audience),
        PawnUnknown => msg!("game-error-pawn-unknown", audience),
        NoStartSquare => msg!("game-error-no-start-square"),
        NoSquares => msg!("game-error-no-squares"),
        NotOnTheBoard { row, column } => msg!("game-error-not-on-the-board", row, column),
        SquareTaken { row, column, name } => msg!("game-error-square-taken", name, row, column),
        TruthCannotBe => msg!("game-error-truth-cannot-be"),
        OneCardWanted => msg!("game-error-one-card-wanted"),
        WorkRanOut => msg!("game-error-work-ran-out"),
    }
}

/// "event 6 is impossible: it conflicts with events 2 and 5".
pub fn impossible(at: usize, others: &[usize]) -> String {
    let others = if others.is_empty() { words::the_setup() } else { words::events(others) };
    msg!("game-error-impossible", at, others)
}

pub fn bad_move(fault: &MoveFault) -> String {
    use MoveFault::*;
    match fault {
        GameIsOver => msg!("game-error-game-is-over"),
        GameHasMovedOn => msg!("game-error-game-has-moved-on"),
        MustShow(cards) => msg!("game-error-must-show", cards = list(cards, Or)),
        NobodyAsked => msg!("game-error-nobody-asked"),
        Refused(Some(reason)) => crate::text::say::rules::ruling(reason),
        Refused(None) => msg!("game-error-refused"),
        NoPassage => msg!("game-error-no-passage"),
        TableAsksTheImpossible => {
            msg!("game-error-table-asks-the-impossible")
        }
        NoWayFrom(None) => msg!("game-error-no-way-from-square"),
        NoWayFrom(Some(place)) => msg!("game-error-no-way-from", place),
        NowhereToWalk => msg!("game-error-nowhere-to-walk"),
        WrongRoom => msg!("game-error-wrong-room"),
        AccuseInARoom => msg!("game-error-accuse-in-a-room"),
        AccuseInCentre(name) => msg!("game-error-accuse-in-centre", name),
        ContestSize => msg!("game-error-contest-size"),
        ResetFirst => msg!("game-error-reset-first"),
        BotHoldsNone => msg!("game-error-bot-holds-none"),
        NoSuchMessage => msg!("game-error-no-such-message"),
        NoDealFits => msg!("game-error-no-deal-fits"),
        NotASeat { word, last } => msg!("game-error-not-a-seat", last, word = quoted(word)),
        NotACard(word) => msg!("game-error-not-a-card", word = quoted(word)),
    }
}
