//! What follows the `>` of a typed suggestion.

use super::keywords::{CONFIRMED, DOUBTFUL, NOBODY, SHOWED, SKIPPED, UNHEARD};
use super::names::{self, is_keyword, openings, take_player, words_of};
use crate::error::{InputError, LineFault, NameFault, Noun, OrFail, fail};
use crate::game::{
    Answers, Card, CardSet, Holder, HolderSet, Log, Reply, Response, Setup, Suggestion,
};
use crate::input::names::{Names, unknown_among};
use crate::text::say::typed::{in_english, shown};

#[derive(Default)]
struct TypedAnswers {
    showers: Vec<(Holder, Option<Card>)>,
    nobody: bool,
    skipped: HolderSet,
    exempt: CardSet,
    doubtful: HolderSet,
    confirmed: HolderSet,
}

/// What is asked, before anybody has answered.
#[derive(Clone, Copy)]
pub struct AskedCards {
    pub by: Holder,
    pub cards: CardSet,
    pub missed: CardSet,
}

/// With the answers in `text`.
pub fn parse(
    log: &Log,
    AskedCards { by, cards, missed }: AskedCards,
    text: &str,
) -> Result<Suggestion, InputError> {
    let setup = &log.setup;
    let mut typed = TypedAnswers::default();
    text.split(',').try_for_each(|part| typed.read(setup, cards | missed, &words_of(part)))?;
    let TypedAnswers { mut showers, nobody, skipped, exempt, doubtful, confirmed } = typed;
    if nobody != showers.is_empty() {
        return fail(LineFault::NoShower);
    }
    for (player, shown) in &mut showers {
        let name = || setup.key_of(*player).to_owned();
        if *player == by {
            return fail(LineFault::SuggesterShows(name()));
        } else if skipped.contains(*player) {
            return fail(LineFault::SkippedShows(name()));
        } else if Some(*player) == setup.me() {
            // Which card the viewer showed goes without saying when they hold only one of those named.
            let matches = log.hand_of(*player).unwrap_or_default() & ((cards | missed) - exempt);
            *shown = shown.or(matches.only());
        }
    }
    let answers = setup.answers(by, &showers, skipped);
    Ok(Suggestion { by, cards, missed, exempt, answers, doubtful, confirmed }
        .doubting_implied_passes(setup))
}

/// The same question, with the answers in `text`.
pub fn answered_anew(log: &Log, old: &Suggestion, text: &str) -> Result<Suggestion, InputError> {
    let asking = AskedCards { by: old.by, cards: old.cards, missed: old.missed };
    match old.answers {
        Answers::Unheard(player) => of_one(&log.setup, asking, player, text),
        Answers::Listed(ref only) if only.len() == 1 => {
            of_one(&log.setup, asking, only[0].player, text).or_else(|_| parse(log, asking, text))
        }
        _ => parse(log, asking, text),
    }
}

/// A question to just one `player`. `text` is "yes", "no" or the shown card, unless it was not heard.
pub fn of_one(
    setup: &Setup,
    asking: AskedCards,
    player: Holder,
    text: &str,
) -> Result<Suggestion, InputError> {
    let mut words = &words_of(text)[..];
    let is_named = |id: usize| asking.cards.contains(Card::from_index(id));
    let reply = match words {
        _ if words.is_empty() || UNHEARD.contains(&words.join(" ").to_lowercase().as_str()) => {
            return Ok(Suggestion::new(asking.by, asking.cards, Answers::Unheard(player)));
        }
        [word] if ["yes", "y"].contains(&in_english(word).as_str()) => {
            check_initial(setup.deck().names(), word, is_named)?;
            Reply::Showed(None)
        }
        [word, ..] if past_nobody(setup, words) == Some(&[]) => {
            check_initial(setup.deck().names(), word, is_named)?;
            Reply::Passed
        }
        _ => Reply::Showed(Some(
            take_shown(setup, asking.cards, &mut words)
                .ok()
                .filter(|_| words.is_empty())
                .or_fail(LineFault::NoYesOrNo)?,
        )),
    };
    Ok(Suggestion::new(asking.by, asking.cards, Answers::Listed(vec![Response { player, reply }])))
}

impl TypedAnswers {
    /// Reads the words between two commas.
    fn read(
        &mut self,
        setup: &Setup,
        named: CardSet,
        mut words: &[&str],
    ) -> Result<(), InputError> {
        let mut after_comma = true;
        while let [word, rest @ ..] = words {
            if let Some(rest) = past_nobody(setup, words).filter(|_| self.showers.is_empty()) {
                check_initial(setup.names(), word, |id| id < setup.players().len())?;
                (self.nobody, words) = (true, rest);
            } else if is_keyword(setup, word, &SHOWED) && !self.showers.is_empty() {
                // In "bob showed me", it is not me who showed.
                let to_me = rest.first().is_some_and(|word| is_keyword(setup, word, &["me"]));
                words = names::past_fillers(setup.deck(), &rest[usize::from(to_me)..]);
            } else if is_keyword(setup, word, &["and"])
                && !self.showers.is_empty()
                && !rest.is_empty()
            {
                (words, after_comma) = (rest, true);
                continue;
            } else if is_keyword(setup, word, &SKIPPED) {
                words = rest;
                self.skipped |= take_player(setup, &mut words)?.alone();
            } else if is_keyword(setup, word, &DOUBTFUL) {
                words = rest;
                self.doubtful |= take_player(setup, &mut words)?.alone();
            } else if is_keyword(setup, word, &CONFIRMED) {
                words = rest;
                self.confirmed |= take_player(setup, &mut words)?.alone();
            } else if is_keyword(setup, word, &["exempt"]) {
                (self.exempt, words) = (names::cards(setup.deck(), &rest.join(" "))?, &[]);
            } else if let Some((_, shown @ None)) =
                self.showers.last_mut().filter(|_| is_card(setup, named, words, after_comma))
            {
                *shown = Some(take_shown(setup, named, &mut words)?);
            } else if openings(setup.names(), words).is_empty()
                && !is_keyword(setup, word, &["me", "i"])
            {
                let answers = [names::player_names(setup), vec![shown("none")]].concat();
                return fail(unknown_among(Noun::Answer, word, &answers));
            } else {
                let player = take_player(setup, &mut words)?;
                if self.showers.iter().any(|&(earlier, _)| earlier == player) {
                    return fail(LineFault::ShowsTwice(setup.key_of(player).to_owned()));
                }
                self.showers.push((player, None));
            }
            after_comma = false;
        }
        Ok(())
    }
}

/// A lone "n" is short for "no", but just as well for Noah or the Necklace.
fn check_initial(
    names: &Names,
    word: &str,
    fits: impl Fn(usize) -> bool,
) -> Result<(), InputError> {
    let answer = match word {
        "n" | "N" => "no",
        "y" | "Y" => "yes",
        _ => return Ok(()),
    };
    let Some(id) = names.begun(word).into_iter().find(|&id| fits(id)) else { return Ok(()) };
    let meanings = vec![answer.to_owned(), names.all()[id].clone()];
    fail(NameFault::Ambiguous { text: word.to_owned(), meanings })
}

/// What follows a phrase for "nobody showed a card", if the words open with one.
pub fn past_nobody<'a, 'w>(setup: &Setup, words: &'a [&'w str]) -> Option<&'a [&'w str]> {
    let is = |index: usize, keywords: &[&str]| {
        words.get(index).is_some_and(|word| is_keyword(setup, word, keywords))
    };
    let length =
        if (is(0, &["no"]) && is(1, &["one"])) || (is(0, &["all"]) && is(1, &["pass", "passed"])) {
            2
        } else if is(0, &NOBODY) || is(0, &["-"]) || (is(0, &["n"]) && words.len() == 1) {
            1
        } else {
            return None;
        };
    Some(&words[length + usize::from(is(length, &SHOWED))..])
}

/// Whether the words open with a shown card rather than with the next player. A name that could
/// be both, as when players go by their suspects, is a card unless a comma comes before it.
fn is_card(setup: &Setup, named: CardSet, words: &[&str], after_comma: bool) -> bool {
    let is_player = take_player(setup, &mut &*words).is_ok();
    let cards = openings(setup.deck().names(), words)
        .into_iter()
        .flat_map(|(_, ids)| ids)
        .map(Card::from_index);
    let is_named = cards.collect::<CardSet>().meets(named);
    let only_player_is_whole = !setup.names().spelled(words[0]).is_empty()
        && setup.deck().names().spelled(words[0]).is_empty();
    !is_player || (is_named && !after_comma && !only_player_is_whole)
}

/// A prefix need only tell the named cards apart.
fn take_shown(setup: &Setup, named: CardSet, words: &mut &[&str]) -> Result<Card, InputError> {
    let names = setup.deck().names();
    for (length, mut ids) in openings(names, words) {
        ids.retain(|&id| named.contains(Card::from_index(id)));
        if !ids.is_empty() {
            let (name, rest) = words.split_at(length);
            *words = rest;
            return names.only(&name.join(" "), &ids).map(Card::from_index);
        }
    }
    names::take(names, words).map(Card::from_index)
}
