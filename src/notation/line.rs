//! What kind of line it is. No line asks a question back, so piped input never gets out of step.

use super::events::{self, TypedEvent};
use super::keywords::is_reserved;
use super::names::{self, first_word};
use super::{corrections, places, setup, statements};
use crate::advice::Reach;
use crate::error::{Editing, Help, InputError, LineFault, NameFault, Noun, fail};
use crate::game::{Card, Holder, Setup};
use crate::input::names::unknown_among;
use crate::session::{Command, Edit, View};
use crate::text::say::typed;

pub enum ParsedLine {
    Blank,
    Quit,
    Ask(Question),
    Do(Command),
}

#[derive(Clone, Copy, Debug)]
pub enum Question {
    Help,
    Grid,
    Odds,
    History,
    Seen,
    Audit,
    Why(Card, Option<Holder>),
    Advice(Reach),
    /// The advice, with the other choices and the figures.
    Details(Reach),
    Map,
    House,
    Accuse,
}

/// What a front end may need to know of a line before it is carried out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LineKind {
    /// It asks to leave.
    Quit,
    /// It relies on event numbers or on whose turn it is, so it may hit the wrong thing if
    /// something else has changed the log.
    Positional,
    /// Any other line.
    Plain,
}

/// The word that a line opens with.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Keyword {
    Grid,
    Odds,
    Why,
    History,
    Seen,
    Advice,
    Details,
    Roll,
    From,
    Map,
    If,
    Next,
    Undo,
    Redo,
    Editing(Editing),
    SetUp(setup::SetupPart),
    Audit,
    Confirm,
    Wrong,
    Rate,
    Unsure,
    Mend,
    Drop,
    Help,
    Quit,
}

const KEYWORDS: [(&str, Keyword); 45] = [
    ("roll", Keyword::Roll),
    ("rolled", Keyword::Roll),
    ("from", Keyword::From),
    ("map", Keyword::Map),
    ("board", Keyword::Map),
    ("house", Keyword::SetUp(setup::SetupPart::House)),
    ("pawn", Keyword::SetUp(setup::SetupPart::Pawns)),
    ("pawns", Keyword::SetUp(setup::SetupPart::Pawns)),
    ("audit", Keyword::Audit),
    ("confirm", Keyword::Confirm),
    ("wrong", Keyword::Wrong),
    ("rate", Keyword::Rate),
    ("unsure", Keyword::Unsure),
    ("doubt", Keyword::Editing(Editing::Doubt)),
    ("grid", Keyword::Grid),
    ("odds", Keyword::Odds),
    ("why", Keyword::Why),
    ("history", Keyword::History),
    ("seen", Keyword::Seen),
    ("advice", Keyword::Advice),
    ("hint", Keyword::Advice),
    ("details", Keyword::Details),
    ("if", Keyword::If),
    ("next", Keyword::Next),
    ("pass", Keyword::Next),
    ("skip", Keyword::Next),
    ("undo", Keyword::Undo),
    ("redo", Keyword::Redo),
    ("edit", Keyword::Editing(Editing::Edit)),
    ("insert", Keyword::Editing(Editing::Insert)),
    ("delete", Keyword::Editing(Editing::Delete)),
    ("note", Keyword::Editing(Editing::Note)),
    ("size", Keyword::SetUp(setup::SetupPart::Size)),
    ("sizes", Keyword::SetUp(setup::SetupPart::Sizes)),
    ("seats", Keyword::SetUp(setup::SetupPart::Seats)),
    ("spare", Keyword::SetUp(setup::SetupPart::Spare)),
    ("rename", Keyword::SetUp(setup::SetupPart::Name)),
    ("rules", Keyword::SetUp(setup::SetupPart::Rules)),
    ("me", Keyword::SetUp(setup::SetupPart::Viewer)),
    ("mend", Keyword::Mend),
    ("drop", Keyword::Drop),
    ("help", Keyword::Help),
    ("?", Keyword::Help),
    ("quit", Keyword::Quit),
    ("exit", Keyword::Quit),
];

impl Keyword {
    fn is_of_the_board(self) -> bool {
        use setup::SetupPart::{House, Pawns};
        matches!(self, Self::Roll | Self::From | Self::Map | Self::SetUp(House | Pawns))
    }
}

pub fn commands() -> impl Iterator<Item = &'static str> {
    KEYWORDS.into_iter().map(|(word, _)| word)
}

/// Every name and word that a line may have, for completion.
pub fn vocabulary(setup: &Setup) -> Vec<String> {
    let names = setup.names().all().iter().chain(setup.deck().names().all()).cloned();
    let keywords =
        commands().chain(statements::WORDS).chain(typed::words().into_iter().map(|it| it.0));
    names.chain(keywords.map(str::to_owned)).collect()
}

/// A line, with its first word looked up.
pub struct TypedLine<'a> {
    view: &'a View,
    text: &'a str,
    /// `None` for an event.
    keyword: Option<Keyword>,
    rest: &'a str,
}

impl<'a> TypedLine<'a> {
    pub fn new(view: &'a View, text: &'a str) -> Self {
        let setup = view.setup();
        let (word, rest) = match first_word(text) {
            (subject, rest)
                if (subject == "i" || typed::translated(&subject) == Some("me"))
                    && ["roll", "rolled"].contains(&names::first_keyword(rest).0.as_str()) =>
            {
                first_word(rest)
            }
            opening => opening,
        };
        let english = typed::in_english(&word);
        let keyword =
            KEYWORDS.iter().find(|(known, _)| *known == english).map(|&(_, keyword)| keyword);
        // A player may be called Mend or Grid, and a room Guest House.
        let may_be_a_name = setup.names().exactly(&word).is_some()
            || !setup.deck().names().spelled(&word).is_empty()
                && keyword.is_some_and(Keyword::is_of_the_board);
        let opens_with_name = may_be_a_name && events::parse(&view.now.log, text, None).is_ok();
        let is_event = match keyword {
            _ if rest.starts_with(':') || opens_with_name => true,
            Some(Keyword::Next) => !rest.is_empty(),
            // "me" also opens an event, as in "me has rope".
            Some(Keyword::SetUp(setup::SetupPart::Viewer)) => {
                rest != "-" && names::player(setup, rest).is_err()
            }
            _ => false,
        };
        Self { view, text, keyword: keyword.filter(|_| !is_event), rest }
    }

    pub fn kind(&self) -> LineKind {
        use Keyword::*;
        let leaves_out_player = self.text.contains('>') && !self.text.contains(':');
        match self.keyword {
            Some(Quit) => LineKind::Quit,
            Some(Undo | Redo | Editing(_) | Mend | Drop | Confirm | Wrong | Unsure) => {
                LineKind::Positional
            }
            _ if leaves_out_player => LineKind::Positional,
            _ => LineKind::Plain,
        }
    }

    /// Whether it only asks, so that a fault in it needs no word about recording.
    pub fn is_question(&self) -> bool {
        use Keyword::*;
        matches!(
            self.keyword,
            Some(Grid | Odds | Why | Seen | Advice | Roll | From | Map | If | Audit)
        )
    }

    pub fn read(&self) -> Result<ParsedLine, InputError> {
        let Self { view, rest, .. } = *self;
        let log = &view.now.log;
        let Some(keyword) = self.keyword else { return self.event() };
        Ok(match keyword {
            Keyword::Quit => ParsedLine::Quit,
            Keyword::Help => ParsedLine::Ask(Question::Help),
            Keyword::Grid => ParsedLine::Ask(Question::Grid),
            Keyword::Odds => ParsedLine::Ask(Question::Odds),
            Keyword::History => ParsedLine::Ask(Question::History),
            Keyword::Seen => ParsedLine::Ask(Question::Seen),
            Keyword::Why => {
                let (card, holder) = names::cell(&log.setup, rest)?;
                ParsedLine::Ask(Question::Why(card, holder))
            }
            Keyword::Advice => {
                ParsedLine::Ask(Question::Advice(places::reach(log.setup.deck(), rest)?))
            }
            Keyword::Details => {
                ParsedLine::Ask(Question::Details(places::reach(log.setup.deck(), rest)?))
            }
            Keyword::Roll => {
                ParsedLine::Ask(Question::Advice(places::after_roll(log.setup.deck(), rest)?))
            }
            Keyword::From => {
                ParsedLine::Ask(Question::Advice(places::after_from(log.setup.deck(), rest)?))
            }
            Keyword::Map => ParsedLine::Ask(Question::Map),
            Keyword::SetUp(setup::SetupPart::House) if rest.is_empty() => {
                ParsedLine::Ask(Question::House)
            }
            Keyword::If => {
                let event = events::whole(log, rest.trim_end_matches('?'), view.draft)?;
                ParsedLine::Do(Command::WhatIf(event))
            }
            Keyword::Next => ParsedLine::Do(Command::SkipTurn),
            Keyword::Undo | Keyword::Redo if !rest.is_empty() => {
                return fail(LineFault::UndoTakesNothing);
            }
            Keyword::Undo => ParsedLine::Do(Command::Undo),
            Keyword::Redo => ParsedLine::Do(Command::Redo),
            Keyword::Editing(Editing::Doubt) => ParsedLine::Do(
                corrections::edit(&view.under_repair().log, Editing::Doubt, rest)?.into(),
            ),
            Keyword::Editing(editing) => {
                ParsedLine::Do(corrections::edit(log, editing, rest)?.into())
            }
            Keyword::SetUp(part) => {
                ParsedLine::Do(Edit::SetUp(setup::corrected(&log.setup, part, rest)?).into())
            }
            Keyword::Audit => ParsedLine::Ask(Question::Audit),
            Keyword::Confirm => ParsedLine::Do(corrections::confirm(view.under_repair(), rest)?),
            Keyword::Wrong => ParsedLine::Do(corrections::wrong(view.under_repair(), rest)?),
            Keyword::Rate if rest.is_empty() => ParsedLine::Ask(Question::Audit),
            Keyword::Rate => ParsedLine::Do(Edit::SlipRate(rest.parse()?).into()),
            Keyword::Unsure => ParsedLine::Do(Command::CannotTell),
            Keyword::Mend => ParsedLine::Do(corrections::mend(view.under_repair(), rest)?),
            Keyword::Drop => {
                let (log, _) = view.under_repair().conflict()?;
                ParsedLine::Do(Command::Repair(corrections::edit(log, Editing::Delete, rest)?))
            }
        })
    }

    fn event(&self) -> Result<ParsedLine, InputError> {
        let text = self.text.trim();
        if text.is_empty() || text.starts_with('#') {
            return Ok(ParsedLine::Blank);
        }
        let asked = text.strip_suffix('?').and_then(|asked| names::words_of(asked).pop());
        if asked.is_some_and(|last| typed::in_english(last) == "accuse") {
            return Ok(ParsedLine::Ask(Question::Accuse));
        } else if let Some(corrected) = setup::habit(self.view.setup(), text)? {
            return Ok(ParsedLine::Do(Edit::SetUp(corrected).into()));
        }
        // On top of a conflict, a new event would only be one more to search through.
        self.view.now.possible()?;
        match (events::parse(&self.view.now.log, text, self.view.draft), &names::words_of(text)[..])
        {
            (Ok(TypedEvent::Event(event)), _) => Ok(ParsedLine::Do(Edit::Add(event).into())),
            (Ok(TypedEvent::Unanswered(by, cards)), _) => {
                Ok(ParsedLine::Do(Command::Begin(by, cards)))
            }
            (Err(_), [word]) if !word.contains([':', '>']) && !is_reserved(word) => {
                unknown_command(word)
            }
            (Err(error), _) => Err(error),
        }
    }
}

fn unknown_command(word: &str) -> Result<ParsedLine, InputError> {
    match unknown_among(Noun::Command, word, &KEYWORDS.map(|(known, _)| known)) {
        typo @ NameFault::Unknown { help: Help::Meant(_), .. } => fail(typo),
        _ => fail(LineFault::NeitherCommandNorEvent(word.to_owned())),
    }
}
