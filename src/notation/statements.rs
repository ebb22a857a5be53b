//! Lines with a verb, such as "bob has rope".

use super::answers::{self, AskedCards};
use super::names::{self, first_keyword, first_word, is_in_a_card, is_keyword, words_of};
use super::{keywords, places};
use crate::advice::place_of;
use crate::error::{InputError, LineFault, OrFail, fail};
use crate::game::{CardSet, Event, Holder, HolderSet, Log, Setup};
use crate::text::say::typed;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StatementVerb {
    Has,
    Lacks,
    Hand,
    Reveals,
    Asks,
    Peeks,
    IsOut,
    Moves,
    TakesPassage,
    Stays,
    Accuses,
    Suggests,
    Showed,
    Passes,
}

const VERBS: [(&[&str], StatementVerb); 14] = [
    (&["has", "have", "holds"], StatementVerb::Has),
    (&["lacks", "lack", "hasn't", "hasnt"], StatementVerb::Lacks),
    (&["hand"], StatementVerb::Hand),
    (&["reveals", "reveal", "revealed"], StatementVerb::Reveals),
    (&["asks", "ask", "asked"], StatementVerb::Asks),
    (&["peeks", "peek", "peeked"], StatementVerb::Peeks),
    (&["out"], StatementVerb::IsOut),
    (&["moves", "move", "moved"], StatementVerb::Moves),
    (&["passage"], StatementVerb::TakesPassage),
    (&["stays", "stay", "stayed"], StatementVerb::Stays),
    (&["accuses", "accuse", "accused"], StatementVerb::Accuses),
    (&["suggests", "suggest", "suggested"], StatementVerb::Suggests),
    (&keywords::SHOWED, StatementVerb::Showed),
    (&["passes", "passed"], StatementVerb::Passes),
];

/// Those that are worth completing.
pub const WORDS: [&str; 13] = [
    "passage", "stay", "has", "lacks", "reveals", "asks", "peeks", "accuses", "missed", "nobody",
    "none", "wrong", "right",
];

const BEFORE_PASSAGE: [&str; 8] = ["takes", "take", "took", "uses", "use", "used", "the", "secret"];
/// These turn "has" into "lacks", from before it and from after it.
const NOT_BEFORE: [&str; 6] = ["doesn't", "doesnt", "does not", "don't", "dont", "do not"];
const NOT_AFTER: [&str; 3] = ["no", "not", "none"];

/// "bob has rope", in its parts.
pub struct Sentence {
    pub subject: String,
    pub verb: StatementVerb,
    pub rest: String,
}

pub fn verbs() -> impl Iterator<Item = &'static str> {
    VERBS.into_iter().flat_map(|(spellings, _)| spellings.iter().copied())
}

/// What stands before and after the first of `keywords` that is no part of a name.
pub fn split_at_word(setup: &Setup, text: &str, keywords: &[&str]) -> Option<(String, String)> {
    let words = words_of(text);
    let at = (0..words.len()).find(|&index| {
        is_keyword(setup, words[index], keywords) && !is_in_a_card(setup.deck(), &words, index)
    })?;
    Some((words[..at].join(" "), words[at + 1..].join(" ")))
}

fn without_words(setup: &Setup, text: &str, keywords: &[&str]) -> String {
    match split_at_word(setup, text, keywords) {
        Some((before, after)) => {
            let after = without_words(setup, &after, keywords);
            format!("{before}, {after}").trim_matches([',', ' ']).to_owned()
        }
        None => text.to_owned(),
    }
}

fn some_cards(setup: &Setup, text: &str) -> Result<CardSet, InputError> {
    let cards = names::cards(setup.deck(), &without_words(setup, text, &["or", "nor", "about"]))?;
    if cards.is_empty() { fail(LineFault::NoCards) } else { Ok(cards) }
}

impl Sentence {
    /// A colon beside the verb is let pass.
    pub fn find(setup: &Setup, head: &str, has_answer: bool) -> Option<Self> {
        let words = head.split(|c: char| c.is_whitespace() || c == ':');
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        words.iter().enumerate().find_map(|(index, word)| {
            let &(_, verb) =
                VERBS.iter().find(|(spellings, _)| is_keyword(setup, word, spellings))?;
            let deck = setup.deck();
            let is_in_name = is_in_a_card(deck, &words, index);
            let takes_answer = matches!(
                verb,
                StatementVerb::Asks | StatementVerb::Accuses | StatementVerb::Suggests
            );
            // Before an answer, "hand" can only be the Severed Hand.
            let is_stray = has_answer && !takes_answer && !deck.names().spelled(word).is_empty();
            // The French "a" opens no line, and is also in "salle à manger".
            let is_lookalike = typed::translated(word).is_some()
                && (is_in_name || index == 0 && verb == StatementVerb::Has);
            let is_card = is_stray
                || is_lookalike
                || match verb {
                    StatementVerb::IsOut => index + 1 < words.len() || is_in_name,
                    StatementVerb::Reveals
                    | StatementVerb::Asks
                    | StatementVerb::Peeks
                    | StatementVerb::Moves
                    | StatementVerb::TakesPassage
                    | StatementVerb::Stays => is_in_name,
                    _ => index > 0 && head.contains(':') && is_in_name,
                };
            let subject = words[..index].join(" ");
            (!is_card)
                .then(|| Self { subject, verb, rest: words[index + 1..].join(" ") }.undenied(setup))
        })
    }

    /// "bob doesn't have rope" and "bob has no rope" as "bob lacks rope".
    fn undenied(self, setup: &Setup) -> Self {
        let (word, cards) = first_keyword(&self.rest);
        let is_denied = NOT_AFTER.contains(&word.as_str())
            && !is_in_a_card(setup.deck(), &words_of(&self.rest), 0);
        // The French "n'a pas" denies only once.
        if self.verb == StatementVerb::Lacks && is_denied && word != first_word(&self.rest).0 {
            return Self { rest: cards.to_owned(), ..self };
        } else if self.verb != StatementVerb::Has {
            return self;
        }
        let before_not = |not: &&str| {
            let (name, end) =
                self.subject.split_at_checked(self.subject.len().checked_sub(not.len())?)?;
            (end.eq_ignore_ascii_case(not) && name.ends_with(' ')).then(|| name.to_owned())
        };
        // As in the Spanish "bob no tiene cuerda".
        let before_no = self.subject.rsplit_once(' ').filter(|it| is_keyword(setup, it.1, &["no"]));
        let before_no = before_no.map(|(name, _)| name.to_owned());
        if let Some(subject) = NOT_BEFORE.iter().find_map(before_not).or(before_no) {
            Self { subject, verb: StatementVerb::Lacks, ..self }
        } else if is_denied {
            Self { verb: StatementVerb::Lacks, rest: cards.to_owned(), ..self }
        } else {
            self
        }
    }

    /// `answer` is what follows a `>`.
    pub fn event(
        &self,
        log: &Log,
        in_turn: Holder,
        answer: Option<&str>,
    ) -> Result<Event, InputError> {
        let setup = &log.setup;
        let rest = self.rest.as_str();
        let names_viewers = split_at_word(setup, rest, &["to"]).is_some();
        match (self.verb, answer) {
            (StatementVerb::Accuses, _) => {
                let by = self.player_or(setup, log.suggestions().last().map(|last| last.by))?;
                accusation(log, by, rest, answer)
            }
            (StatementVerb::Asks, _) => {
                question(log, self.player_or(setup, setup.me())?, rest, answer)
            }
            (StatementVerb::Showed, None) if names_viewers => self.reveals(setup),
            (StatementVerb::Suggests | StatementVerb::Showed, _) => fail(LineFault::ShowedAlone),
            (StatementVerb::Passes, _) => fail(LineFault::PassesAlone),
            (_, Some(_)) => fail(LineFault::StrayArrow),
            (StatementVerb::Hand, None) => {
                Ok(Event::hand(self.player_or(setup, setup.me())?, some_cards(setup, rest)?))
            }
            (StatementVerb::Lacks, None) => {
                Ok(Event::lacks(names::holder(setup, &self.subject)?, some_cards(setup, rest)?))
            }
            (StatementVerb::Has, None) => self.has(setup),
            (StatementVerb::Reveals, None) => self.reveals(setup),
            (StatementVerb::Peeks, None) => {
                let holder = names::holder(setup, &without_words(setup, rest, &["at"]))?;
                Ok(Event::peek(self.player_or(setup, None)?, holder))
            }
            (StatementVerb::IsOut, None) => {
                names::player(setup, &without_words(setup, &self.subject, &["is", "am"]))
                    .map(Event::out)
            }
            (StatementVerb::Moves, None) => {
                let spot = places::spot(setup.deck(), &without_words(setup, rest, &["to", "the"]))?;
                // A log may have a square of another printing, but a typed one is likelier a slip.
                setup.rules().charted().map(|board| place_of(setup, board, spot)).transpose()?;
                Ok(Event::moved(self.player_or(setup, Some(in_turn))?, spot))
            }
            (StatementVerb::TakesPassage | StatementVerb::Stays, None) => {
                self.moves_from_own_place(log, in_turn)
            }
        }
    }

    /// "passage", "bob takes the secret passage to the study", "i stay".
    fn moves_from_own_place(&self, log: &Log, in_turn: Holder) -> Result<Event, InputError> {
        let setup = &log.setup;
        let player = match without_words(setup, &self.subject, &BEFORE_PASSAGE).as_str() {
            "" => in_turn,
            name => names::player(setup, name)?,
        };
        let followed =
            places::from_own_place(log, player, self.verb == StatementVerb::TakesPassage);
        let named = without_words(setup, &self.rest, &["to", "in", "the", "here", "there"]);
        // Whoever names the room knows better than the log.
        let spot = if named.is_empty() { followed } else { places::spot(setup.deck(), &named) };
        Ok(Event::moved(player, spot?))
    }

    fn player_or(&self, setup: &Setup, usual: Option<Holder>) -> Result<Holder, InputError> {
        match usual.filter(|_| self.subject.is_empty()) {
            Some(player) => Ok(player),
            None => names::player(setup, &self.subject),
        }
    }

    fn has(&self, setup: &Setup) -> Result<Event, InputError> {
        if answers::past_nobody(setup, &words_of(&self.subject)) == Some(&[]) {
            return some_cards(setup, &self.rest).map(Event::unheld);
        }
        let holder = names::holder(setup, &self.subject)?;
        let cards = some_cards(setup, &self.rest)?;
        let has_or = split_at_word(setup, &self.rest, &["or"]).is_some();
        match cards.only() {
            Some(_) if has_or => fail(LineFault::NoCardAfterOr),
            Some(card) => Ok(Event::reveal(holder, card)),
            None if has_or => Ok(Event::has_one(holder, cards)),
            None => fail(LineFault::HasTakesOneCard),
        }
    }

    /// To all, unless the line says to whom.
    fn reveals(&self, setup: &Setup) -> Result<Event, InputError> {
        let holder = names::holder(setup, &self.subject)?;
        let (cards, viewers) = match split_at_word(setup, &self.rest, &["to"]) {
            Some((cards, all)) if is_keyword(setup, &all, &keywords::EVERYBODY) => {
                (cards, setup.players())
            }
            Some((cards, viewers)) => (cards, players(setup, &viewers)?),
            None => (self.rest.clone(), setup.players()),
        };
        let cards = some_cards(setup, &without_words(setup, &cards, &["hand"]))?;
        let (fewest, most) = setup.hand_size(holder);
        let event = match cards.only() {
            Some(card) => Event::reveal(holder, card),
            None if (fewest..=most).contains(&cards.len()) => Event::hand(holder, cards),
            None => return fail(LineFault::RevealsOneOrAll),
        };
        Ok(event.seen_by(viewers.without(holder)))
    }
}

/// One or more.
pub fn players(setup: &Setup, text: &str) -> Result<HolderSet, InputError> {
    let text = without_words(setup, text, &["and"]);
    let mut words = &words_of(&text)[..];
    let mut players = names::take_player(setup, &mut words)?.alone();
    while !words.is_empty() {
        players |= names::take_player(setup, &mut words)?.alone();
    }
    Ok(players)
}

/// "plum green > cat" goes round the table, and "cat about rope > no" is put to one player.
fn question(log: &Log, by: Holder, rest: &str, answer: Option<&str>) -> Result<Event, InputError> {
    let setup = &log.setup;
    let asking = |cards: CardSet| AskedCards { by, cards, missed: CardSet::EMPTY };
    let (asked, cards) = match split_at_word(setup, rest, &["about"]) {
        Some((name, cards)) if !name.is_empty() => {
            (Some(names::player(setup, &name)?), some_cards(setup, &cards)?)
        }
        _ => some_cards(setup, rest).map(|cards| (None, cards)).or_else(|error| {
            let mut words = &words_of(rest)[..];
            let player = names::take_player(setup, &mut words).or(Err(error))?;
            Ok::<_, InputError>((Some(player), some_cards(setup, &words.join(" "))?))
        })?,
    };
    match asked {
        Some(player) => answers::of_one(setup, asking(cards), player, answer.unwrap_or_default()),
        None => answers::parse(log, asking(cards), answer.or_fail(LineFault::NoAnswer)?),
    }
    .map(Event::Ask)
}

fn accusation(
    log: &Log,
    by: Holder,
    rest: &str,
    answer: Option<&str>,
) -> Result<Event, InputError> {
    let deck = log.setup.deck();
    let mut words = words_of(rest);
    // The > may be left out, as in "bob accuses wrong".
    let (outcome, feedback) = first_keyword(answer.or_else(|| words.pop()).unwrap_or_default());
    let correct = match outcome.as_str() {
        "right" | "correct" => true,
        "wrong" => false,
        _ => return fail(LineFault::NoOutcome),
    };
    let cards = match log.suggestions().last() {
        _ if !words.is_empty() => names::one_of_each(deck, &words.join(" "), CardSet::EMPTY)?,
        Some(last) if last.by == by => last.cards,
        Some(last) => {
            return fail(LineFault::LastSuggestionIsOf(log.setup.key_of(last.by).to_owned()));
        }
        None => return fail(LineFault::NoSuggestionYet),
    };
    let (word, listed) = first_word(feedback);
    let right = match (word.as_str(), listed) {
        ("", _) => None,
        ("all", "") if !correct => Some(CardSet::EMPTY),
        ("but", _) if !correct => Some(names::cards(deck, listed)?),
        _ => return fail(LineFault::BadFeedback(feedback.to_owned())),
    };
    Ok(Event::Accuse { by, cards, correct, right })
}
