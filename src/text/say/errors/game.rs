//! Faults of set-ups, events, commands and moves.

use crate::error::{CardRole, CommandFault, EventFault, Lack, MoveFault, SetupFault, Tally};
use crate::text::Audience;
use crate::text::say::words::{counted, list, numbered, of_category, quoted};

pub fn setup(fault: &SetupFault, audience: Audience) -> String {
    let undealt = |count: &usize| match audience {
        Audience::File => format!("\"undealt\" is {count}"),
        Audience::Prompt | Audience::Page => format!("{count} would lie face down"),
    };
    use SetupFault::*;
    match fault {
        NoCategories => "an edition needs at least one category".into(),
        EmptyCategory(name) => format!("the category {} has no cards", quoted(name)),
        UnclearRoles => "a deck that states roles needs one category of \"rooms\", and at most \
                         one of \"suspects\""
            .into(),
        NoPlayers => "a game needs at least one player".into(),
        ReservedName { name, .. } if audience == Audience::Page => {
            format!("{} cannot name a player, as it is a place for cards", quoted(name))
        }
        ReservedName { name, key } => {
            format!("{} cannot name a player: \"{key}\" is a place for cards", quoted(name))
        }
        TooFewHidden { category, hidden, needed } => {
            let takers = match needed {
                1 => "the envelope needs",
                _ => "the envelope and the players need",
            };
            let hidden = counted(*hidden, "card");
            format!(
                "the category {} has {hidden} not face up, but {takers} {needed}",
                quoted(category)
            )
        }
        HandIsOneOfEach { player, given, size } => format!(
            "{player} has a hand size of {given}, but under these rules a hand has {size} cards"
        ),
        UndealtIsFixed { given, rest } => {
            format!("{}, but these rules leave {rest} cards undealt", undealt(given))
        }
        TooManyUndealt { undealt: count, hidden } => {
            format!("{}, but only {hidden} cards are there to deal", undealt(count))
        }
        SizesDoNotAddUp { given, dealt } => {
            let advice = match audience {
                _ if given > dealt => "",
                Audience::File => "; list any others under \"face_up\" or \"undealt\"",
                Audience::Prompt => "; any others are spare cards",
                Audience::Page => "; enter any others under Rules and spare cards",
            };
            format!("the hand sizes add up to {given}, but {dealt} cards are dealt{advice}")
        }
        TableSize { rules, sizes, .. } if sizes.is_empty() => {
            format!("this deck has too few characters for any game under {rules} rules")
        }
        TableSize { rules, sizes, players } => format!(
            "{rules} rules with this edition are for {} players, not {players}",
            list(sizes, "or")
        ),
        DeckTooSmall { rules } => format!("this deck is too small for {rules} rules"),
        OneSeatOnly { rules, seats } => format!("{rules} rules take one seat, not {seats}"),
        NoBoard { deck, room } => format!(
            "the edition {} has no board, since {room} is not on it; it plays under speed or \
             all-show rules, or on a map of your own",
            quoted(deck)
        ),
        BoardUnknown => "a game cannot be played on an unknown board; give a map of it".into(),
        Unplayable { rule, value, lack } => {
            let needed = match lack {
                Lack::Board => "a rule set with a board",
                Lack::Centre => "a map with a room that has no card, as its centre",
                Lack::OtherRules => "another rule set",
            };
            format!("a game with \"{rule}: {value}\" needs {needed}")
        }
        NotAPawn(card) => format!("{card} is not a suspect, so it is no pawn"),
        TwoGoFirst => "only one player can go first".into(),
        PawnTwice(card) => format!("two players have the pawn {card}"),
        NotARate(text) => format!(
            "{} is not a slip rate; give a chance from 0 to 0.5, such as 0.02 or 2%",
            quoted(text)
        ),
        PlayerIsGone(name) => format!("it names {name}, who would no longer be at the table"),
        DealtByRules => {
            "the rules deal this game, so it takes no hand sizes and no spare cards".into()
        }
    }
}

pub fn event(fault: &EventFault, audience: Audience) -> String {
    use EventFault::*;
    match fault {
        Foreign => "it has a card or a player that this game does not have".into(),
        NotOneOfEach(tallies) => format!(
            "it names {}, but needs one card of each category",
            list(tallies.iter().map(tally), "and")
        ),
        NotNamed { role, card, named } => {
            let role = match role {
                CardRole::Shown => "shown",
                CardRole::Exempt => "exempt",
                CardRole::Right => "right",
            };
            format!("the {role} card {card} is not among those named ({})", named.join(", "))
        }
        NoAnswer if audience == Audience::File => {
            "no answer is recorded: give \"refuted_by\" (a name, or null if nobody could show a \
             card) or list the \"responses\""
                .into()
        }
        NoAnswer => "no answer is recorded: at least one player must have been asked".into(),
        NoCards => "it needs at least one card".into(),
        MissedAndNamed(category) => {
            format!("{} is missed, but a card of it is named", quoted(category))
        }
        QuestionMisses => "only a suggestion can have \"missed\" cards".into(),
        GaveNoAnswer(name) => {
            format!("{name} gave no answer there, so it cannot be doubtful or confirmed")
        }
        DoubtfulAndConfirmed(name) => format!("{name}'s answer is both doubtful and confirmed"),
        PeeksAtOwnHand(name) => format!("{name} cannot peek at their own hand"),
        NotASpot => "expected a room, or [row, column]".into(),
        AnsweredAndUnheard => "it has an answer, so it cannot also be \"unheard\"".into(),
        TwoKindsOfAnswer => "give either \"refuted_by\" or \"responses\", not both".into(),
        ShownByNobody(card) => format!("{card} is \"shown\", but \"refuted_by\" names no refuter"),
        NobodyInQuotes(text) => format!(
            "{} is not a player; if nobody could show a card, write null without quotes",
            quoted(text)
        ),
        CardWithoutShow(card) => format!("\"showed\" is false, but the \"card\" {card} is given"),
        OwnSuggestion(name) => format!("{name} cannot refute or answer their own suggestion"),
        AnswersTwice(name) => format!("{name} answers twice"),
        AllExempt(name) => format!("{name} showed a card, but every named card is exempt"),
        ExemptAndShown(card) => format!("{card} is both exempt and shown"),
        ShownTwice(card) => format!("{card} is shown by two players"),
        HandSize { player, listed, size } => format!(
            "the hand lists {}, but {player}'s hand size is {size}",
            counted(*listed, "card")
        ),
        FeedbackDisagrees { correct, right, all } if audience == Audience::File => {
            format!("\"correct\" is {correct}, but {right} of {all} cards are \"right\"")
        }
        FeedbackDisagrees { correct, right, all } => {
            let outcome = if *correct { "right" } else { "wrong" };
            format!("the accusation was {outcome}, but {right} of its {all} cards were right")
        }
    }
}

fn tally(Tally { category, cards }: &Tally) -> String {
    match cards.len() {
        0 => format!("no {category}"),
        count => format!("{count} {} ({})", of_category(count, category), cards.join(", ")),
    }
}

pub fn command(fault: &CommandFault, audience: Audience) -> String {
    use CommandFault::*;
    match fault {
        NoSuchEvent { number, count } => format!("there is no event {number}: the log has {count}"),
        NoSuchPuzzle => "a puzzle has a grade from 1 to 4, and a whole number as its seed".into(),
        NothingToUndo => "there is nothing to undo".into(),
        NothingToRedo => "there is nothing to redo".into(),
        NoConflict if audience == Audience::Prompt => {
            "there is no conflict to mend; edit and delete change earlier events".into()
        }
        NoConflict => "there is no conflict to mend".into(),
        TooLargeToAudit => "this game is too large to audit for slips".into(),
        NothingToCheck if audience == Audience::Page => "that entry is not in question".into(),
        NothingToCheck => {
            "that entry is not in question; audit lists those that are, as in: confirm 5 cat".into()
        }
        NothingToDoubt(events) => format!(
            "no answer in {} is left to doubt; correct or delete one of them",
            numbered("event", events)
        ),
        HasNoAnswers(number) => {
            format!("event {number} is no suggestion or question, so it has no answers")
        }
        NoSuchRepair => "that is none of the guesses at the slip".into(),
        NeedsRepair { .. } if audience == Audience::Page => "mend the conflict first".into(),
        NeedsRepair { at, others } => {
            format!("the log needs repair first, as {}", impossible(*at, others))
        }
        NoViewer if audience == Audience::File => {
            "advice is for a player: name yours under \"me\" in the log".into()
        }
        NoViewer => "you are watching this game, so there is no advice".into(),
        ShowToSelf => "a card is shown to the player who suggested, not to you".into(),
        NothingToShow => "you are not known to hold any of those cards".into(),
        NoBoardToMeasure => "the ways on this edition's board are not known; name the rooms that \
                             you can reach instead"
            .into(),
        NoBoardToDraw => "this game has no board of squares to draw".into(),
        PlaceUnknown => {
            let how = match audience {
                Audience::File => "add --from with a room, start or ROW,COLUMN",
                Audience::Prompt => "add a room, start or ROW,COLUMN, as in: roll 8 from hall",
                Audience::Page => "tap where you are",
            };
            format!("the log does not say where you stand; {how}")
        }
        PawnUnknown => {
            let how = match audience {
                Audience::File => "give your player a \"pawn\" in the log",
                Audience::Prompt => "say so first, as in: pawn plum",
                Audience::Page => "choose it in the set-up",
            };
            format!("your start square depends on which pawn is yours; {how}")
        }
        NoStartSquare => "your pawn has no start square on this board".into(),
        NoSquares => "this board has no squares; name a room".into(),
        NotOnTheBoard { row, column } => format!(
            "no pawn can stand on row {row}, column {column}; both count from 0 at the top left"
        ),
        SquareTaken { row, column, name } => format!(
            "{name} stands on row {row}, column {column}, and two pawns cannot share a square; if \
             that pawn has moved on, enter its move first"
        ),
        TruthCannotBe => "no deal has the true cards as given: each hand must be whole, no card \
                          may be in two places, and the envelope has one of each category"
            .into(),
        OneCardWanted => "name one card".into(),
        WorkRanOut => "the work ran out before the first impossible event was found".into(),
    }
}

/// "event 6 is impossible: it conflicts with events 2 and 5".
pub fn impossible(at: usize, others: &[usize]) -> String {
    let others = if others.is_empty() { "the set-up".into() } else { numbered("event", others) };
    format!("event {at} is impossible: it conflicts with {others}")
}

pub fn bad_move(fault: &MoveFault) -> String {
    use MoveFault::*;
    match fault {
        GameIsOver => "The game is over.".into(),
        GameHasMovedOn => "The game has moved on since that was chosen.".into(),
        MustShow(cards) => format!("Show {}.", list(cards, "or")),
        NobodyAsked => "Nobody has asked to see a card.".into(),
        Refused(Some(reason)) => reason.clone(),
        Refused(None) => "The rules do not allow that now.".into(),
        NoPassage => "There is no secret passage here.".into(),
        TableAsksTheImpossible => {
            "The rule table asks for something that this action cannot do.".into()
        }
        NoWayFrom(None) => "You cannot go there from this square.".into(),
        NoWayFrom(Some(place)) => format!("You cannot go there from the {place}."),
        NowhereToWalk => "There is nowhere to walk to.".into(),
        WrongRoom => "A suggestion names the room that you are in.".into(),
        AccuseInARoom => "You can accuse only in a room.".into(),
        AccuseInCentre(name) => format!("You can accuse only in the {name}."),
        ContestSize => "a game has from 2 to 6 players".into(),
        ResetFirst => "expected \"reset\" or \"done\"".into(),
        BotHoldsNone => "the bot holds none of these cards".into(),
        NoSuchMessage => "it is no message of the protocol".into(),
        NoDealFits => "no deal fits this hand".into(),
        NotASeat { word, last } => format!("{} is not a seat from 0 to {last}", quoted(word)),
        NotACard(word) => format!("{} is not a card", quoted(word)),
    }
}
