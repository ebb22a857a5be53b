//! An outside program in a seat, held to the contest's rules.

use super::rules::{accusation_due, is_repeat, may_accuse};
use super::words::{cards, codes};
use crate::game::{Answers, Card, CardSet, Edition, Event, Holder, RuleSet, Rules, Switch};
use crate::play::{Rulebook, Seat, Strategy};

/// Why a player loses a game without finishing it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Forfeit {
    /// With the system's reason.
    DidNotStart(String),
    Quit,
    Late,
    Malformed {
        message: String,
        reply: String,
    },
    RepeatedSuggestion,
    IllegalShow,
    AccusedKnownCard,
    DidNotAccuse,
}

/// The way to a program.
pub trait Line {
    /// Sends a message, and gives the reply.
    fn ask(&mut self, message: &str) -> Result<String, Forfeit>;

    /// The program is asked nothing more in this game.
    fn forfeited(&mut self, cause: &Forfeit);
}

pub struct Guest<L> {
    line: L,
    /// How many of the seat's events it has been told of.
    told: usize,
    has_forfeited: bool,
}

impl Rulebook {
    /// Whether it is the one game that the protocol can describe.
    pub fn is_contest(&self) -> bool {
        let speed = RuleSet::built_in(Rules::Speed);
        self.rules.key() == speed.key()
            && self.rules.tables().file() == speed.tables().file()
            && Switch::ALL.into_iter().all(|switch| !self.rules.house().has(switch))
            && self.edition.to_value() == Edition::classic().to_value()
    }
}

impl<L: Line> Guest<L> {
    pub fn new(line: L) -> Self {
        Self { line, told: 0, has_forfeited: false }
    }

    /// `None` once it has forfeited, now or before.
    fn attempt<T>(&mut self, step: impl FnOnce(&mut L) -> Result<T, Forfeit>) -> Option<T> {
        let outcome = (!self.has_forfeited).then(|| step(&mut self.line))?;
        if let Err(cause) = &outcome {
            self.has_forfeited = true;
            self.line.forfeited(cause);
        }
        outcome.ok()
    }
}

/// `read` gets the reply's words in lower case, and gives `None` if they are malformed.
fn ask<T>(
    line: &mut impl Line,
    message: &str,
    read: impl Fn(&[&str]) -> Option<T>,
) -> Result<T, Forfeit> {
    let reply = line.ask(message)?;
    let plain = reply.replace('\0', " ").to_ascii_lowercase();
    read(&plain.split_whitespace().collect::<Vec<_>>())
        .ok_or_else(|| Forfeit::Malformed { message: message.to_owned(), reply })
}

/// The verb, then a card of each category.
fn triple(seat: &Seat, verb: &str, words: &[&str]) -> Option<CardSet> {
    let named = cards(words.strip_prefix(&[verb])?).ok()?;
    let is_whole = seat.setup().edition().check_one_of_each(named).is_ok();
    (is_whole && named.len() + 1 == words.len()).then_some(named)
}

/// `None` for an event that the protocol has no word for.
fn notice(seat: &Seat, event: &Event) -> Option<String> {
    match *event {
        Event::Hand { player, cards, .. } => {
            let players = seat.setup().players().len();
            Some(format!("reset {players} {} {}", player.index(), codes(cards)))
        }
        Event::Suggest(ref made) => {
            let answer = match made.answers {
                Answers::RefutedBy { player, shown: Some(card) } => {
                    format!("{} {}", player.index(), codes(card.alone()))
                }
                Answers::RefutedBy { player, shown: None } => player.index().to_string(),
                _ => "-".to_owned(),
            };
            Some(format!("suggestion {} {} {answer}", made.by.index(), codes(made.cards)))
        }
        Event::Accuse { by, cards, correct, .. } => {
            let sign = if correct { '+' } else { '-' };
            Some(format!("accusation {} {} {sign}", by.index(), codes(cards)))
        }
        _ => None,
    }
}

impl<L: Line> Strategy for Guest<L> {
    fn suggest(&mut self, seat: &Seat, _: CardSet) -> CardSet {
        let named = self.attempt(|line| {
            let named = ask(line, "suggest", |words| triple(seat, "suggest", words))?;
            if is_repeat(seat, named) { Err(Forfeit::RepeatedSuggestion) } else { Ok(named) }
        });
        named.unwrap_or_default()
    }

    fn accuse(&mut self, seat: &Seat) -> Option<CardSet> {
        let read = |words: &[&str]| {
            if words == ["-"] { Some(None) } else { triple(seat, "accuse", words).map(Some) }
        };
        self.attempt(|line| match ask(line, "accuse", read)? {
            Some(cards) if !may_accuse(seat, cards) => Err(Forfeit::AccusedKnownCard),
            None if accusation_due(seat).is_some() => Err(Forfeit::DidNotAccuse),
            accusation => Ok(accusation),
        })?
    }

    /// After a forfeit, its cards are shown for it.
    fn show(&mut self, seat: &Seat, to: Holder, matches: CardSet) -> Card {
        let message = format!("disprove {} {}", to.index(), codes(seat.asked()));
        let read = |words: &[&str]| match *words {
            ["show", card] => cards(&[card]).ok()?.first(),
            _ => None,
        };
        let shown = self.attempt(|line| {
            let card = ask(line, &message, read)?;
            if matches.contains(card) { Ok(card) } else { Err(Forfeit::IllegalShow) }
        });
        shown.unwrap_or_else(|| seat.pick_preferring(matches, &[]))
    }

    fn watch(&mut self, seat: &Seat) {
        for message in seat.events().skip(self.told).filter_map(|event| notice(seat, event)) {
            self.attempt(|line| ask(line, &message, |words| (words == ["ok"]).then_some(())));
        }
        self.told = seat.view().len();
    }

    fn has_forfeited(&self) -> bool {
        self.has_forfeited
    }
}
