//! What follows the `>` of a typed suggestion.

use crate::InputError;
use crate::error::Noun;
use crate::error::fail;
use crate::game::{Answers, Card, CardSet, Holder, HolderSet, Log, Reply, Response, Setup};
use crate::input::names::unknown_among;

use super::line::Draft;
use super::typed::{self, is_keyword, openings, take_holder, words_of};

pub const SHOWED: [&str; 2] = ["showed", "shows"];

#[derive(Default)]
struct Typed {
    showers: Vec<(Holder, Option<Card>)>,
    nobody: bool,
    skipped: HolderSet,
    exempt: CardSet,
}

/// The answers, and the exempt cards.
pub fn parse(log: &Log, draft: Draft, text: &str) -> Result<(Answers, CardSet), InputError> {
    let setup = log.setup();
    let mut typed = Typed::default();
    text.split(',').try_for_each(|part| typed.read(setup, draft, &words_of(part)))?;
    let Typed { mut showers, nobody, skipped, exempt } = typed;
    if nobody != showers.is_empty() {
        return fail("after the >, name who showed a card, or else type none");
    } else if let Some((player, _)) =
        showers.iter().find(|(player, _)| *player == draft.by || skipped.contains(*player))
    {
        let why = if *player == draft.by { "made this suggestion" } else { "is skipped" };
        return fail(format!(
            "{} {why}, and so cannot show a card (put the suggester first, as in ann: ...)",
            setup.label(*player)
        ));
    }
    // Which card the viewer showed goes without saying when they hold only one of those named.
    if let Some(me) = setup.me()
        && let Some(hand) = log.hand_of(me)
    {
        let own = showers.iter_mut().filter(|(player, _)| *player == me);
        own.for_each(|(_, card)| *card = card.or((hand & (draft.cards - exempt)).only()));
    }

    let everyone_answers = setup.rules().everyone_answers();
    let answers = match showers[..] {
        [] if skipped.is_empty() => Answers::Unrefuted,
        [(player, shown)] if skipped.is_empty() && !everyone_answers => {
            Answers::RefutedBy { player, shown }
        }
        _ => {
            let reply = |player: Holder| {
                showers
                    .iter()
                    .find(|shower| shower.0 == player)
                    .map_or(Reply::Passed, |&(_, card)| Reply::Showed(card))
            };
            let asked = setup.after(draft.by).filter(|&player| !skipped.contains(player));
            let mut responses: Vec<Response> =
                asked.map(|player| Response { player, reply: reply(player) }).collect();
            // Nobody is asked once the last card is shown, so nothing is known of them.
            while !everyone_answers
                && !nobody
                && responses.pop_if(|response| response.reply == Reply::Passed).is_some()
            {
            }
            Answers::Listed(responses)
        }
    };
    Ok((answers, exempt))
}

impl Typed {
    /// Reads the words between two commas.
    fn read(&mut self, setup: &Setup, draft: Draft, mut words: &[&str]) -> Result<(), InputError> {
        let mut after_comma = true;
        while let [word, rest @ ..] = words {
            if let Some(rest) = past_nobody(setup, words).filter(|_| self.showers.is_empty()) {
                (self.nobody, words) = (true, rest);
            } else if is_keyword(setup, word, &SHOWED) && !self.showers.is_empty() {
                // In "bob showed me", it is not me who showed.
                let to_me = rest.first().is_some_and(|word| is_keyword(setup, word, &["me"]));
                words = typed::past_fillers(setup.edition(), &rest[usize::from(to_me)..]);
            } else if is_keyword(setup, word, &["and"]) && self.joins_players(setup, rest) {
                (words, after_comma) = (rest, true);
                continue;
            } else if is_keyword(setup, word, &["skip", "skipped"]) {
                words = rest;
                self.skipped |= take_holder(setup, &mut words, true)?.alone();
            } else if is_keyword(setup, word, &["exempt"]) {
                (self.exempt, words) = (typed::cards(setup.edition(), &rest.join(" "))?, &[]);
            } else if let Some((_, shown @ None)) =
                self.showers.last_mut().filter(|_| is_card(setup, draft, words, after_comma))
            {
                *shown = Some(take_shown(setup, draft, &mut words)?);
            } else if openings(setup.names(), words).is_empty()
                && !is_keyword(setup, word, &["me", "i"])
            {
                let answers = [typed::player_names(setup), vec!["none"]].concat();
                return fail(unknown_among(Noun::Answer, word, &answers));
            } else {
                let player = take_holder(setup, &mut words, true)?;
                if self.showers.iter().any(|&(earlier, _)| earlier == player) {
                    return fail(format!("{} is named twice", setup.label(player)));
                }
                self.showers.push((player, None));
            }
            after_comma = false;
        }
        Ok(())
    }

    /// Whether an "and" before `rest` stands between two players, and is not short for Andy.
    fn joins_players(&self, setup: &Setup, mut rest: &[&str]) -> bool {
        !self.showers.is_empty() && take_holder(setup, &mut rest, true).is_ok()
    }
}

/// What follows a phrase for "nobody showed a card", if the words open with one.
pub fn past_nobody<'a, 'w>(setup: &Setup, words: &'a [&'w str]) -> Option<&'a [&'w str]> {
    let is = |index: usize, keywords: &[&str]| {
        words.get(index).is_some_and(|word| is_keyword(setup, word, keywords))
    };
    let length =
        if (is(0, &["no"]) && is(1, &["one"])) || (is(0, &["all"]) && is(1, &["pass", "passed"])) {
            2
        } else if is(0, &["none", "nobody", "noone", "-"])
            || (is(0, &["n", "no"]) && setup.names().begun(words[0]).is_empty() && words.len() == 1)
        {
            1
        } else {
            return None;
        };
    Some(&words[length + usize::from(is(length, &SHOWED))..])
}

/// Whether the words open with a shown card rather than with the next player. A name that could
/// be both, as when players go by their suspects, is a card unless a comma comes before it.
fn is_card(setup: &Setup, draft: Draft, words: &[&str], after_comma: bool) -> bool {
    let is_player = take_holder(setup, &mut &*words, true).is_ok();
    let cards = openings(setup.edition().names(), words)
        .into_iter()
        .flat_map(|(_, ids)| ids)
        .map(Card::from_index);
    let is_named = cards.collect::<CardSet>().meets(draft.cards);
    let only_player_is_whole = !setup.names().spelled(words[0]).is_empty()
        && setup.edition().names().spelled(words[0]).is_empty();
    !is_player || (is_named && !after_comma && !only_player_is_whole)
}

/// A prefix need only tell the named cards apart.
fn take_shown(setup: &Setup, draft: Draft, words: &mut &[&str]) -> Result<Card, InputError> {
    let names = setup.edition().names();
    for (length, mut ids) in openings(names, words) {
        ids.retain(|&id| draft.cards.contains(Card::from_index(id)));
        if !ids.is_empty() {
            let (name, rest) = words.split_at(length);
            *words = rest;
            return names.only(&name.join(" "), &ids).map(Card::from_index);
        }
    }
    typed::take(names, words).map(Card::from_index)
}
