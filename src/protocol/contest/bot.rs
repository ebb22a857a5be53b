//! A player's side of the Speed Clue contest's protocol, without the socket.

use std::sync::Arc;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::rules::{accusation_due, is_repeat, may_accuse};
use super::words::{cards, codes, hand_size, seat_number};
use crate::advice::combinations;
use crate::bots::catalogue::MakeStrategy;
use crate::bots::{Seat, Strategy};
use crate::error::{InputError, Location, MoveFault, fail};
use crate::game::{
    Answers, CardSet, Deck, Event, Log, Player, RuleSet, Rules, Setup, SetupSpec, SlipRate,
    Suggestion, Trust,
};

/// What to do after a message.
#[derive(Debug, PartialEq, Eq)]
pub enum BotReply {
    Reply(String),
    /// Reply, and hang up.
    Last(String),
}

pub struct Bot {
    make_strategy: MakeStrategy,
    slip_rate: SlipRate,
    games: u64,
    game: Option<(Seat, Box<dyn Strategy>)>,
}

impl Bot {
    pub fn new(make_strategy: MakeStrategy, slip_rate: SlipRate) -> Self {
        Self { make_strategy, slip_rate, games: 0, game: None }
    }

    /// Whether `text` may be the start of a message whose rest is still on its way. Messages
    /// have no terminator, so this goes by their shape.
    pub fn awaits_more(&self, text: &str) -> bool {
        let text = text.to_ascii_lowercase();
        let words: Vec<&str> = text.split_whitespace().collect();
        let number = |index: usize| words.get(index).and_then(|word| word.parse::<usize>().ok());
        let me = self.game.as_ref().map(|(seat, _)| seat.me().index());
        let (count, ends_in_card) = match words[..] {
            [] => return true,
            ["suggest" | "accuse" | "done"] => return false,
            [start] => {
                return ["reset", "suggestion", "disprove", "accusation", "accuse", "done"]
                    .iter()
                    .any(|verb| verb.starts_with(start));
            }
            ["reset", ..] => {
                (3 + hand_size(number(1).unwrap_or(1).max(1), number(2).unwrap_or(0)), true)
            }
            ["disprove", ..] => (5, true),
            ["suggestion", ..] if number(5).is_some() && number(1) == me => (7, true),
            ["suggestion", ..] => (6, words.len() == 7),
            ["accusation", ..] => (6, false),
            _ => return false,
        };
        words.len() < count || (ends_in_card && words[words.len() - 1].len() < 2)
    }

    pub fn answer(&mut self, message: &str) -> Result<BotReply, InputError> {
        let mut words: Vec<&str> = message.split_whitespace().collect();
        let verb = words.first().map(|verb| verb.to_ascii_lowercase()).unwrap_or_default();
        words.iter_mut().take(1).for_each(|first| *first = &verb);
        let reply = match words[..] {
            ["done"] => return Ok(BotReply::Last("dead".to_owned())),
            ["reset", players, seat, ref hand @ ..] => {
                self.reset(players, seat, hand).map(|()| "ok".to_owned())
            }
            _ => self.play(&words),
        };
        reply
            .map(BotReply::Reply)
            .map_err(|error| error.within(Location::RefereesMessage(message.to_owned())))
    }

    fn reset(&mut self, players: &str, seat: &str, hand: &[&str]) -> Result<(), InputError> {
        let Some(players) = players.parse().ok().filter(|players| (2..=6).contains(players)) else {
            return fail(MoveFault::ContestSize);
        };
        let me = seat_number(seat, players)?;
        let name = |seat: usize| format!("Seat {seat}");
        let spec = SetupSpec {
            supervisor: Default::default(),
            deck: Deck::classic(),
            rules: RuleSet::built_in(Rules::Speed),
            players: (0..players)
                .map(|seat| Player::new(name(seat), Some(hand_size(players, seat))))
                .collect(),
            me: Some(name(me.index())),
            face_up: CardSet::EMPTY,
            undealt: None,
        };
        let mut log = Log::empty(Arc::new(Setup::new(spec)?));
        log.push(Event::hand(me, cards(hand)?))?;
        if log.replay().is_err() {
            return fail(MoveFault::NoDealFits);
        }
        log.trust = Trust::recorded(self.slip_rate);
        self.games += 1;
        self.game =
            Some((Seat::new(&log, ChaCha8Rng::seed_from_u64(self.games)), (self.make_strategy)()));
        Ok(())
    }

    fn play(&mut self, words: &[&str]) -> Result<String, InputError> {
        let Some((seat, strategy)) = &mut self.game else {
            return fail(MoveFault::ResetFirst);
        };
        let player = |word: &str| seat_number(word, seat.setup().players().len());
        let event = match *words {
            ["suggest"] => {
                return Ok(format!("suggest {}", codes(new_suggestion(seat, &mut **strategy))));
            }
            ["accuse"] => {
                return Ok(accusation(seat, &mut **strategy)
                    .map_or("-".to_owned(), |cards| format!("accuse {}", codes(cards))));
            }
            ["disprove", by, s, w, r] => {
                let matches = cards(&[s, w, r])? & seat.hand();
                if matches.is_empty() {
                    return fail(MoveFault::BotHoldsNone);
                }
                return Ok(format!(
                    "show {}",
                    codes(strategy.show(seat, player(by)?, matches).alone())
                ));
            }
            ["suggestion", by, s, w, r, refuter, ref shown @ ..] if shown.len() <= 1 => {
                let answers = match refuter {
                    "-" => Answers::Unrefuted,
                    _ => Answers::RefutedBy {
                        player: player(refuter)?,
                        shown: cards(shown)?.first(),
                    },
                };
                Event::Suggest(Suggestion::new(player(by)?, cards(&[s, w, r])?, answers))
            }
            ["accusation", by, s, w, r, sign @ ("+" | "-")] => Event::Accuse {
                by: player(by)?,
                cards: cards(&[s, w, r])?,
                correct: sign == "+",
                right: None,
            },
            _ => return fail(MoveFault::NoSuchMessage),
        };
        seat.observe(event)?;
        seat.keep_possible();
        Ok("ok".to_owned())
    }
}

/// The strategy's suggestion, or the nearest new one, since a repeat would disqualify the bot.
fn new_suggestion(seat: &Seat, strategy: &mut dyn Strategy) -> CardSet {
    let wanted = strategy.suggest(seat, seat.setup().deck().rooms());
    let unused =
        combinations(seat.categories()).into_iter().filter(|&cards| !is_repeat(seat, cards));
    unused
        .max_by_key(|&cards| ((cards & wanted).len(), (cards & seat.suspected()).len()))
        .unwrap_or(wanted)
}

/// The strategy's accusation, held to the contest's two rules about accusing.
fn accusation(seat: &Seat, strategy: &mut dyn Strategy) -> Option<CardSet> {
    accusation_due(seat).or_else(|| strategy.accuse(seat).filter(|&cards| may_accuse(seat, cards)))
}
