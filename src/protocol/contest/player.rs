//! An outside program in a seat, held to the contest's rules.

use super::rules::{accusation_due, is_repeat, may_accuse};
use super::words::{cards, codes};
use crate::bots::Seat;
use crate::game::{Answers, Card, CardSet, Deck, Event, Holder, RuleSet, Rules, Switch};
use crate::host::{Action, Forfeit, Host, Rulebook, Waiting};
use crate::play::SeatPlayer;
use crate::protocol::Channel;

pub struct ContestPlayer<L> {
    channel: L,
    /// How much of the game's history it has been told.
    told: usize,
}

impl Rulebook {
    /// Whether it is the one game that the protocol can describe.
    pub fn is_contest(&self) -> bool {
        let speed = RuleSet::built_in(Rules::Speed);
        self.rules.key() == speed.key()
            && self.rules.tables().file() == speed.tables().file()
            && Switch::ALL.into_iter().all(|switch| !self.rules.house().has(switch))
            && self.deck.to_value() == Deck::classic().to_value()
    }
}

impl<L: Channel> ContestPlayer<L> {
    pub fn new(channel: L) -> Self {
        Self { channel, told: 0 }
    }

    fn suggest(&mut self, seat: &Seat) -> Result<Action, Forfeit> {
        match ask(&mut self.channel, "suggest", |words| triple(seat, "suggest", words))? {
            named if is_repeat(seat, named) => Err(Forfeit::RepeatedSuggestion),
            named => Ok(Action::Suggest(named)),
        }
    }

    fn accuse(&mut self, seat: &Seat) -> Result<Action, Forfeit> {
        let read = |words: &[&str]| {
            if words == ["-"] { Some(None) } else { triple(seat, "accuse", words).map(Some) }
        };
        match ask(&mut self.channel, "accuse", read)? {
            Some(cards) if !may_accuse(seat, cards) => Err(Forfeit::AccusedKnownCard),
            None if accusation_due(seat).is_some() => Err(Forfeit::DidNotAccuse),
            accusation => Ok(accusation.map_or(Action::End, Action::Accuse)),
        }
    }

    fn show(&mut self, to: Holder, named: CardSet, matches: CardSet) -> Result<Card, Forfeit> {
        let message = format!("disprove {} {}", to.index(), codes(named));
        let read = |words: &[&str]| match *words {
            ["show", card] => cards(&[card]).ok()?.first(),
            _ => None,
        };
        let card = ask(&mut self.channel, &message, read)?;
        if matches.contains(card) { Ok(card) } else { Err(Forfeit::IllegalShow) }
    }
}

/// `read` gets the reply's words in lower case, and gives `None` if they are malformed.
fn ask<T>(
    channel: &mut impl Channel,
    message: &str,
    read: impl Fn(&[&str]) -> Option<T>,
) -> Result<T, Forfeit> {
    let reply = channel.ask(message)?;
    let plain = reply.replace('\0', " ").to_ascii_lowercase();
    read(&plain.split_whitespace().collect::<Vec<_>>())
        .ok_or_else(|| Forfeit::Malformed { message: message.to_owned(), reply })
}

/// The verb, then a card of each category.
fn triple(seat: &Seat, verb: &str, words: &[&str]) -> Option<CardSet> {
    let named = cards(words.strip_prefix(&[verb])?).ok()?;
    let is_whole = seat.setup().deck().check_one_of_each(named).is_ok();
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

impl<L: Channel> SeatPlayer for ContestPlayer<L> {
    fn act(&mut self, host: &Host, seat: &Seat) -> Result<Option<Action>, Forfeit> {
        self.watch(host, seat)?;
        Ok(Some(match host.waiting() {
            Waiting::Show { to, matches, .. } => {
                Action::Show(self.show(to, host.open_suggestion(), matches)?)
            }
            _ if host.can_suggest() => self.suggest(seat)?,
            _ => self.accuse(seat)?,
        }))
    }

    fn watch(&mut self, host: &Host, seat: &Seat) -> Result<(), Forfeit> {
        let told = std::mem::replace(&mut self.told, host.recorded_count());
        for message in host.seen_since(told, seat.me()).filter_map(|event| notice(seat, &event)) {
            ask(&mut self.channel, &message, |words| (words == ["ok"]).then_some(()))?;
        }
        if host.status().ending().is_some() {
            self.channel.release();
        }
        Ok(())
    }
}
