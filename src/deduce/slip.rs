//! Guesses at the one mistake that made a log impossible.

use std::sync::Arc;

use super::{Fit, Oracle};
use crate::error::InputError;
use crate::game::{
    Answers, Card, CardSet, Constraints, Event, Log, Plan, Reply, Response, Setup, Suggestion,
};
use crate::report::english::words::{self, counted};

const MOST_SLIPS: usize = 4;
const MOST_CHOICES_NAMED: usize = 5;
/// Only the latest events of a longer conflict are suspected.
const MOST_SUSPECTS: usize = 12;

/// A guess, never a proof: one change after which the events up to the impossible one fit.
#[derive(Clone, Debug)]
pub struct Slip {
    pub text: String,
    /// One or more ways to mend it, each under its label, such as the player who really showed.
    pub choices: Vec<(String, Mend)>,
    /// The later events fit too.
    pub mends_all: bool,
}

#[derive(Clone, Debug)]
pub enum Mend {
    Replace(usize, Event),
    /// Other hand sizes, or another seat order.
    Replan(Plan),
}

impl Mend {
    pub fn applied_to(&self, log: &Log) -> Result<Log, InputError> {
        match self {
            Self::Replace(number, event) => {
                let mut mended = log.clone();
                mended.replace(*number, event.clone()).map(|()| mended)
            }
            Self::Replan(plan) => log.under(Arc::new(Setup::new(plan.clone())?)),
        }
    }
}

/// Changes of one kind in one place, and how to say that some of them work.
struct Suspicion<'a> {
    /// Lower is a commoner slip.
    rank: usize,
    options: Vec<(String, Mend)>,
    wording: Box<dyn Fn(String) -> String + 'a>,
}

/// The likeliest slips behind the `conflict`, whose last event `at` is the first impossible one.
pub fn likely_slips(log: &Log, at: usize, conflict: &[usize]) -> Vec<Slip> {
    let mut suspicions = Vec::new();
    for &number in conflict.iter().rev().take(MOST_SUSPECTS) {
        suspect_event(log, number, &mut suspicions);
    }
    suspect_setup(log.setup(), &mut suspicions);
    suspicions.sort_by_key(|suspicion| suspicion.rank);

    let mut oracle = Oracle::hasty();
    let mut fits = |log: &Log, count: usize| {
        matches!(
            oracle.fit(&Constraints::from_events(log.setup(), log.events().take(count))),
            Fit::Deal(_)
        )
    };
    let mut slips = Vec::new();
    for Suspicion { options, wording, .. } in suspicions {
        let mut working = Vec::new();
        for (label, mend) in options {
            if let Some(mended) = mend.applied_to(log).ok().filter(|mended| fits(mended, at)) {
                working.push((at == log.len() || fits(&mended, log.len()), label, mend));
            }
        }
        let mends_all = working.iter().any(|option| option.0);
        working.retain(|option| option.0 == mends_all);
        let mut labels: Vec<&str> = working.iter().map(|option| option.1.as_str()).collect();
        if labels.len() > MOST_CHOICES_NAMED {
            labels.splice(2.., ["another"]);
        }
        let text = wording(words::list(labels, "or"));
        let choices: Vec<_> = working.into_iter().map(|(_, label, mend)| (label, mend)).collect();
        if !choices.is_empty() {
            slips.push(Slip { text, choices, mends_all });
        }
        if slips.iter().filter(|slip| slip.mends_all).count() == MOST_SLIPS {
            break;
        }
    }
    let best = slips.iter().any(|slip| slip.mends_all);
    slips.into_iter().filter(|slip| slip.mends_all == best).take(MOST_SLIPS).collect()
}

fn suspect_event<'a>(log: &'a Log, number: usize, found: &mut Vec<Suspicion<'a>>) {
    let (setup, edition, event) = (log.setup(), log.setup().edition(), log.event(number));
    let mut suspect = |rank: usize, options: Vec<(&str, Event)>, before: String, after: String| {
        let options = options
            .into_iter()
            .map(|(label, event)| (label.to_owned(), Mend::Replace(number, event)));
        let wording =
            Box::new(move |labels: String| format!("{before}{labels}{after} at event {number}."));
        found.push(Suspicion { rank, options: options.collect(), wording });
    };
    match *event {
        Event::Suggest(ref suggestion) => {
            let responses = suggestion.responses(setup);
            let answered =
                |answers: Answers| Event::Suggest(Suggestion { answers, ..suggestion.clone() });
            for (index, &Response { player, reply }) in responses.iter().enumerate() {
                let name = setup.name_of(player);
                let replied = |reply: Option<Reply>| {
                    let mut changed = responses.clone();
                    changed.splice(index..=index, reply.map(|reply| Response { player, reply }));
                    answered(Answers::Listed(changed))
                };
                match reply {
                    Reply::Passed => {
                        // Their answer is struck out. If it was the only one, it is turned round.
                        let mended = replied((responses.len() == 1).then_some(Reply::Showed(None)));
                        suspect(
                            0,
                            vec![(name, mended)],
                            String::new(),
                            " passed by mistake".into(),
                        );
                    }
                    Reply::Showed(shown) => {
                        if let Some(card) = shown {
                            let others = suggestion.showable().without(card).iter();
                            let options = others.map(|other| {
                                (edition.name_of(other), suggestion.with_shown(player, other))
                            });
                            let not = format!(", not {},", edition.name_of(card));
                            suspect(
                                2,
                                options.map(|(label, s)| (label, Event::Suggest(s))).collect(),
                                format!("{name} showed "),
                                not,
                            );
                        }
                        if let Answers::RefutedBy { .. } = suggestion.answers {
                            let others =
                                setup.after(suggestion.by).filter(|&other| other != player);
                            let options = others.map(|other| {
                                (
                                    setup.name_of(other),
                                    answered(Answers::RefutedBy { player: other, shown }),
                                )
                            });
                            let unrefuted =
                                shown.is_none().then(|| ("Nobody", answered(Answers::Unrefuted)));
                            suspect(
                                2,
                                unrefuted.into_iter().collect(),
                                String::new(),
                                " showed a card".into(),
                            );
                            suspect(
                                1,
                                options.collect(),
                                "The card was shown by ".into(),
                                format!(", not by {name},"),
                            );
                        } else {
                            suspect(
                                1,
                                vec![(name, replied(Some(Reply::Passed)))],
                                String::new(),
                                " did not show a card".into(),
                            );
                        }
                    }
                }
            }
        }
        Event::Reveal { holder, card } => {
            let others = setup.holders().without(holder).iter();
            let options =
                others.map(|other| (setup.name_of(other), Event::Reveal { holder: other, card }));
            let before = format!("{} was seen with ", edition.name_of(card));
            suspect(1, options.collect(), before, format!(", not with {},", setup.name_of(holder)));
        }
        Event::Accuse { by, cards, correct, right: None } => {
            let flipped = Event::Accuse { by, cards, correct: !correct, right: None };
            suspect(
                2,
                vec![(if correct { "wrong" } else { "right" }, flipped)],
                "The accusation was ".into(),
                String::new(),
            );
        }
        _ => {}
    }
    for card in event.cards().iter() {
        let others = (edition.category_of(card).cards - event.cards()).iter();
        let options = others.map(|other| (edition.name_of(other), exchanged(event, card, other)));
        suspect(
            4,
            options.collect(),
            format!("{} was entered instead of ", edition.name_of(card)),
            String::new(),
        );
    }
}

/// The event with `new` wherever it names `old`.
fn exchanged(event: &Event, old: Card, new: Card) -> Event {
    let one = |card: Card| if card == old { new } else { card };
    let all = |cards: CardSet| cards.iter().map(one).collect();
    let mut event = event.clone();
    match &mut event {
        Event::Hand { cards, .. } | Event::Lacks { cards, .. } => *cards = all(*cards),
        Event::Reveal { card, .. } => *card = one(*card),
        Event::Accuse { cards, right, .. } => (*cards, *right) = (all(*cards), right.map(all)),
        Event::Suggest(Suggestion { cards, exempt, answers, .. }) => {
            (*cards, *exempt) = (all(*cards), all(*exempt));
            answers.shown_cards().for_each(|(_, shown)| *shown = shown.map(one));
        }
    }
    event
}

fn suspect_setup<'a>(setup: &'a Setup, found: &mut Vec<Suspicion<'a>>) {
    let plan = setup.plan();
    let sizes: Vec<usize> =
        setup.players().iter().map(|player| setup.hand_size(player).0).collect();
    for player in setup.players().iter() {
        let (name, seat) = (setup.name_of(player), player.index());
        let (fewest, most) = setup.hand_size(player);
        for size in [most + 1].into_iter().chain(fewest.checked_sub(1)) {
            let mut resized = plan.clone();
            resized.players[seat].hand_size = Some(size);
            let mut options =
                vec![("the others' sizes left open".to_owned(), Mend::Replan(resized.clone()))];
            // Between two declared hands a card can move either way, so that is tried only once.
            for other in setup.after(player).filter(|_| size > most) {
                let Some(given) = plan.players[other.index()].hand_size.filter(|&given| given > 0)
                else {
                    continue;
                };
                let mut resized = resized.clone();
                resized.players[other.index()].hand_size = Some(given - 1);
                options
                    .push((format!("{} one fewer", setup.name_of(other)), Mend::Replan(resized)));
            }
            // A hand that is one card off an even deal is far likelier than a lopsided one.
            let stays_even = sizes.contains(&size);
            let wording = move |labels: String| {
                format!(
                    "A hand size is wrong: {name} holds {}, with {labels}.",
                    counted(size, "card")
                )
            };
            found.push(Suspicion {
                rank: if stays_even { 0 } else { 3 },
                options,
                wording: Box::new(wording),
            });
        }
        if let Some(next) = setup.after(player).next() {
            let mut reseated = plan.clone();
            reseated.players.swap(seat, next.index());
            let wording = move |other: String| {
                format!("The seat order is wrong: {other} sits before {name}.")
            };
            let options = vec![(setup.name_of(next).to_owned(), Mend::Replan(reseated))];
            found.push(Suspicion { rank: 5, options, wording: Box::new(wording) });
        }
    }
}
