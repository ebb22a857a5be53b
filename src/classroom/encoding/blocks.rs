//! The blocks of an encoding, and which of them an event fills in.

use serde::Serialize;

use crate::classroom::check_length;
use crate::error::{ClassroomFault, InputError, Location, Noun, fail};
use crate::game::{CardSet, Event, Holder, Log, Reply, Setup};
use crate::input::names::Names;

const MOST_BYTES: usize = 32 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Block {
    Start,
    Hand,
    Pass,
    Show,
    See,
    Wrong,
}

/// One use of a block.
#[derive(Clone, Copy)]
pub struct Call {
    pub block: Block,
    pub player: Option<Holder>,
    pub cards: CardSet,
}

impl Block {
    const ALL: [Self; 6] =
        [Self::Start, Self::Hand, Self::Pass, Self::Show, Self::See, Self::Wrong];

    pub fn name(self) -> &'static str {
        ["start", "hand", "pass", "show", "see", "wrong"][self as usize]
    }

    fn heading(self) -> &'static str {
        match self {
            Self::Start => "on start:",
            Self::Hand => "on hand(p, Cards):",
            Self::Pass => "on pass(p, Cards):",
            Self::Show => "on show(p, Cards):",
            Self::See => "on see(p, c):",
            Self::Wrong => "on wrong(Cards):",
        }
    }

    fn parameter_count(self) -> usize {
        self.heading().matches(['(', ',']).count()
    }

    pub fn of_last(log: &Log) -> Self {
        let calls = log.events().flat_map(|event| calls_of(&log.setup, event));
        calls.last().map_or(Self::Start, |call| call.block)
    }
}

pub fn calls_of(setup: &Setup, event: &Event) -> Vec<Call> {
    let call = |block, player, cards| Call { block, player: Some(player), cards };
    match *event {
        Event::Hand { player, cards, .. } => vec![call(Block::Hand, player, cards)],
        Event::Lacks { holder, cards } => vec![call(Block::Pass, holder, cards)],
        Event::Reveal { holder, card, .. } => vec![call(Block::See, holder, card.alone())],
        Event::Suggest(ref made) => {
            let answered = made.responses(setup).into_iter().map(|it| match it.reply {
                Reply::Passed => call(Block::Pass, it.player, made.cards),
                Reply::Showed(None) => call(Block::Show, it.player, made.cards),
                Reply::Showed(Some(card)) => call(Block::See, it.player, card.alone()),
            });
            answered.collect()
        }
        Event::Accuse { cards, correct: false, .. } => {
            vec![Call { block: Block::Wrong, player: None, cards }]
        }
        _ => Vec::new(),
    }
}

/// What stands under one heading.
pub struct Section {
    pub block: Block,
    /// As the student has named them.
    pub parameters: Vec<String>,
    /// After the file's sets, and on the lines where it stands in the file.
    pub text: String,
}

pub struct Blocks(pub Vec<Section>);

/// The block, its parameters, and where its colon ends.
fn heading(line: &str) -> Result<Option<(Block, Vec<String>, usize)>, InputError> {
    let code = line.split('#').next().unwrap_or_default();
    let after_on =
        code.trim_start().split_once([' ', '\t']).filter(|it| it.0.eq_ignore_ascii_case("on"));
    let Some(rest) =
        after_on.map(|it| it.1.trim_start()).filter(|it| it.starts_with(char::is_alphabetic))
    else {
        return Ok(None);
    };
    let name = rest.split(|c: char| !c.is_alphanumeric()).next().unwrap_or_default();
    let block = Block::ALL[Names::of(Noun::Value, Block::ALL.map(Block::name)).find(name)?];
    let listed = rest[name.len()..].split_once(':').map(|it| it.0.trim().trim_matches(['(', ')']));
    let parameters: Vec<String> = listed
        .unwrap_or_default()
        .split([',', ' '])
        .filter(|it| !it.is_empty())
        .map(str::to_owned)
        .collect();
    match code.find(':').filter(|_| parameters.len() == block.parameter_count()) {
        Some(colon) => Ok(Some((block, parameters, colon + 1))),
        None => fail(ClassroomFault::BlockHeading(block.heading())),
    }
}

impl Blocks {
    pub fn read(text: &str) -> Result<Self, InputError> {
        check_length("an encoding", text.len(), MOST_BYTES)?;
        let mut sections: Vec<Section> = Vec::new();
        let mut sets = String::new();
        let mut stray = None;
        for (index, line) in text.lines().enumerate() {
            let found = heading(line).map_err(|error| error.within(Location::Line(index + 1)))?;
            match (found, sections.last_mut()) {
                (Some((block, parameters, end)), _) => {
                    let blank_lines = "\n".repeat(index - sets.lines().count());
                    let margin = " ".repeat(line[..end].chars().count());
                    let text = format!("{sets}{blank_lines}{margin}{}\n", &line[end..]);
                    sections.push(Section { block, parameters, text });
                }
                (None, Some(section)) => section.text += &format!("{line}\n"),
                (None, None) => {
                    let is_plain = ["#", "//", "set "].iter().any(|it| line.trim().starts_with(it));
                    stray = stray.or((!is_plain && !line.trim().is_empty()).then_some(index + 1));
                    sets += &format!("{line}\n");
                }
            }
        }
        match stray {
            _ if sections.is_empty() => fail(ClassroomFault::NoBlocks),
            Some(line) => {
                Err(InputError::new(ClassroomFault::OutsideABlock).within(Location::Line(line)))
            }
            None => Ok(Self(sections)),
        }
    }
}
