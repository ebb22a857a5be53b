//! The ways in which one entry of a log can be wrong, each with its prior.

use std::collections::HashSet;
use std::convert::Infallible;

use super::priors::{self, FAR_FETCHED, IN_AN_EVENT, IN_THE_SET_UP, NEIGHBOURS};
use super::{Correction, LogChange, Mistake, Slip, Truth};
use crate::game::{
    Answers, Basis, Card, CardSet, Event, Holder, Log, Reply, Response, Setup, SetupSpec, SlipRate,
    Suggestion,
};

/// One entry under suspicion.
struct SuspectEntry<'a> {
    setup: &'a Setup,
    event: usize,
    entered: &'a Event,
    rate: f64,
    mistyping: f64,
}

pub fn of_event(log: &Log, event: usize, rate: SlipRate) -> Vec<Slip> {
    let is_checked = log.basis(Some(event)) == Some(Basis::Checked);
    let suspect = SuspectEntry {
        setup: &log.setup,
        event,
        entered: log.event(event),
        rate: rate.chance(),
        mistyping: if is_checked { 0.0 } else { priors::mistyping(log, rate) },
    };
    let mut found = match suspect.entered.asked() {
        Some(asked) => suspect.answers(asked),
        None => Vec::from_iter(suspect.statement()),
    };
    found.extend(suspect.cards());
    found
}

/// Shares out the prior by the choices' weights. `None` if it cannot have happened.
fn shared(mistake: Mistake, prior: f64, mut choices: Vec<Correction>) -> Option<Slip> {
    let total: f64 = choices.iter().map(|choice| choice.weight).sum();
    choices.iter_mut().for_each(|choice| choice.weight *= prior / total);
    (prior > 0.0 && !choices.is_empty()).then(|| Slip::new(mistake, choices))
}

impl SuspectEntry<'_> {
    fn instead(&self, truth: Truth, event: Event) -> Correction {
        Correction {
            truth,
            mend: LogChange::Replace(self.event, event),
            implied: None,
            weight: 1.0,
            harm: 0.0,
        }
    }

    /// `share` is that of the usual prior.
    fn mistyped(
        &self,
        mistake: Mistake,
        share: f64,
        events: impl IntoIterator<Item = (Truth, Event)>,
    ) -> Option<Slip> {
        if self.mistyping == 0.0 {
            return None;
        }
        let valid = events.into_iter().filter(|(_, event)| event.check(self.setup).is_ok());
        let choices = valid.map(|(truth, event)| self.instead(truth, event)).collect();
        shared(mistake, share * IN_AN_EVENT * self.mistyping, choices)
    }

    fn statement(&self) -> Option<Slip> {
        let event = self.event;
        match *self.entered {
            Event::Reveal { holder, card, seen_by } => {
                let seen_with = |other: Holder| {
                    (
                        Truth::Holder(other),
                        Event::reveal(other, card).seen_by(seen_by.without(other)),
                    )
                };
                // Only a player shows a card to others.
                let all =
                    if seen_by.is_empty() { self.setup.holders() } else { self.setup.players() };
                let others = all.without(holder).iter();
                self.mistyped(Mistake::SeenWith { event, holder, card }, 1.0, others.map(seen_with))
            }
            Event::Lacks { holder, cards } if self.setup.players().contains(holder) => {
                let held = self.instead(Truth::AsSaid, Event::has_one(holder, cards));
                let prior = if self.mistyping > 0.0 { self.rate } else { 0.0 };
                shared(Mistake::Pass { event, player: holder }, prior, vec![held])
            }
            Event::Accuse { by, cards, correct, right: None } => {
                let flipped = (Truth::AsSaid, Event::accusation(by, cards, !correct));
                self.mistyped(Mistake::Outcome { event, correct }, FAR_FETCHED, [flipped])
            }
            _ => None,
        }
    }

    /// A neighbouring card was tapped. In a hand it may be any card.
    fn cards(&self) -> Option<Slip> {
        let event = self.event;
        let named = self.entered.cards();
        let like = |card: Card| self.setup.deck().category_of(card).cards;
        let (mistake, share, also) = match *self.entered {
            Event::Hand { player, .. } => (
                Mistake::HandCard { event, player },
                IN_THE_SET_UP / IN_AN_EVENT,
                self.setup.cards(),
            ),
            _ => (Mistake::NamedCard { event }, 1.0, CardSet::EMPTY),
        };
        let replacing = |old: Card| {
            let others = ((like(old) | also) - named).iter();
            others.map(move |new| (Truth::Instead { old, new }, exchanged(self.entered, old, new)))
        };
        let mut slip = self.mistyped(mistake, share, named.iter().flat_map(replacing))?;
        for choice in &mut slip.choices {
            if matches!(choice.truth, Truth::Instead { old, new } if !like(old).contains(new)) {
                choice.weight *= FAR_FETCHED;
            }
        }
        Some(slip)
    }

    fn answers(&self, asked: &Suggestion) -> Vec<Slip> {
        let mut found = Vec::new();
        let open = asked
            .trusted(self.setup)
            .into_iter()
            .filter(|answer| !asked.confirmed.contains(answer.player));
        for Response { player, reply } in open {
            match reply {
                Reply::Passed => found.extend(self.pass(asked, player)),
                Reply::Showed(shown) => {
                    found.extend(shown.and_then(|card| self.shown_card(asked, player, card)));
                    found.extend(self.refuter(asked, player, shown));
                }
            }
        }
        if asked.answers == Answers::Unrefuted {
            let mistake = Mistake::Refuter { event: self.event, player: None };
            let open = self.setup.after(asked.by).filter(|&other| !asked.confirmed.contains(other));
            // Whoever sees a card does not enter that nobody showed one.
            let share = priors::answer_of(self.setup, asked.by);
            found.extend(self.mistyped(
                mistake,
                share,
                open.map(|other| self.refuted(asked, other, None)),
            ));
        }
        found
    }

    fn answered(&self, asked: &Suggestion, answers: Answers) -> Event {
        self.entered.asked_as(asked.answered(self.setup, answers))
    }

    fn refuted(&self, asked: &Suggestion, player: Holder, shown: Option<Card>) -> (Truth, Event) {
        (Truth::Holder(player), self.answered(asked, Answers::RefutedBy { player, shown }))
    }

    /// With another reply by `player`, or with none.
    fn with_reply(&self, asked: &Suggestion, player: Holder, reply: Option<Reply>) -> Event {
        let changed = |response: Response| match response.player == player {
            true => reply.map(|reply| Response { player, reply }),
            false => Some(response),
        };
        let responses = asked.responses(self.setup).into_iter().filter_map(changed);
        self.answered(asked, Answers::Listed(responses.collect()))
    }

    /// Their answer is struck out. If it was the only one, it is turned round.
    fn pass(&self, asked: &Suggestion, player: Holder) -> Option<Slip> {
        if asked.showable().is_empty() {
            return None;
        }
        let reply = (asked.answerers(self.setup).len() == 1).then_some(Reply::Showed(None));
        let struck = Correction {
            implied: Some(Event::has_one(player, asked.showable())),
            ..self.instead(Truth::AsSaid, self.with_reply(asked, player, reply))
        };
        let prior = self.rate * priors::answer_of(self.setup, player);
        shared(Mistake::Pass { event: self.event, player }, prior, vec![struck])
    }

    fn shown_card(&self, asked: &Suggestion, player: Holder, card: Card) -> Option<Slip> {
        let showing =
            |other| (Truth::Card(other), self.entered.asked_as(asked.with_shown(player, other)));
        let mistake = Mistake::ShownCard { event: self.event, player, card };
        self.mistyped(mistake, 1.0, asked.candidates().without(card).iter().map(showing))
    }

    fn refuter(&self, asked: &Suggestion, player: Holder, shown: Option<Card>) -> Option<Slip> {
        let event = self.event;
        let share = priors::answer_of(self.setup, player);
        if let Answers::Listed(_) = asked.answers {
            let passed = (Truth::AsSaid, self.with_reply(asked, player, Some(Reply::Passed)));
            return self.mistyped(Mistake::DidNotShow { event, player }, share, [passed]);
        }
        let others = self.setup.after(asked.by).filter(|&other| other != player);
        let nobody =
            shown.is_none().then(|| (Truth::Nobody, self.answered(asked, Answers::Unrefuted)));
        let events = others.map(|other| self.refuted(asked, other, shown)).chain(nobody);
        self.mistyped(Mistake::Refuter { event, player: Some(player) }, share, events)
    }
}

/// The event with `new` wherever it names `old`.
fn exchanged(event: &Event, old: Card, new: Card) -> Event {
    let card = |card: Card| Ok::<_, Infallible>(if card == old { new } else { card });
    let Ok(event) = event.translated(Ok, card);
    event
}

/// Lopsided deals, and seat orders that the turns speak against, are many. They are too rare to be
/// worth the work unless the log `is_impossible`.
pub fn of_setup(log: &Log, rate: SlipRate, is_impossible: bool) -> Vec<Slip> {
    let prior = IN_THE_SET_UP * priors::mistyping(log, rate);
    if prior == 0.0 || log.basis(None) == Some(Basis::Checked) {
        return Vec::new();
    }
    let sizes = wrong_sizes(&log.setup, prior, is_impossible);
    sizes.into_iter().chain(wrong_seats(log, prior, is_impossible)).collect()
}

fn replanned(truth: Truth, spec: SetupSpec, weight: f64) -> Correction {
    Correction { truth, mend: LogChange::Replan(spec), implied: None, weight, harm: 0.0 }
}

fn wrong_sizes(setup: &Setup, prior: f64, lopsided: bool) -> Option<Slip> {
    let mut choices = Vec::new();
    for player in setup.players().iter() {
        let (fewest, most) = setup.hand_size(player);
        for size in fewest.checked_sub(1).into_iter().chain([most + 1]) {
            let mut resized = setup.spec().clone();
            resized.players[player.index()].hand_size = Some(size);
            // Between two declared hands a card can move either way, so that is tried only once.
            for other in setup.after(player).filter(|_| size > most) {
                let mut spec = resized.clone();
                if let Some(given @ 1..) = &mut spec.players[other.index()].hand_size {
                    let weight = if *given == size { 1.0 } else { FAR_FETCHED.powi(2) };
                    *given -= 1;
                    choices.push(replanned(
                        Truth::Size { player, size, from: Some(other) },
                        spec,
                        weight,
                    ));
                }
            }
            choices.push(replanned(
                Truth::Size { player, size, from: None },
                resized,
                FAR_FETCHED.powi(2),
            ));
        }
    }
    choices.retain(|choice| lopsided || choice.weight == 1.0);
    choices.retain(
        |choice| matches!(&choice.mend, LogChange::Replan(spec) if Setup::new(spec.clone()).is_ok()),
    );
    // A table whose cards deal out evenly leaves little to get wrong.
    let likeliest = choices.iter().map(|choice| choice.weight).fold(0.0, f64::max);
    shared(Mistake::HandSizes, prior * likeliest, choices)
}

fn wrong_seats(log: &Log, prior: f64, against_the_turns: bool) -> Option<Slip> {
    let setup = &log.setup;
    let entered: Vec<Holder> = setup.players().iter().collect();
    let count = entered.len();
    let mut orders = Vec::new();
    for apart in 1..count {
        for first in 0..count - apart {
            let mut seated = entered.clone();
            seated.swap(first, first + apart);
            let weight = if apart == 1 || apart == count - 1 { NEIGHBOURS } else { 1.0 };
            orders.push((Truth::Swapped(entered[first], entered[first + apart]), seated, weight));
        }
    }
    orders.push((Truth::Reversed, entered.iter().rev().copied().collect(), 1.0));

    // Round a table, it is no matter who is named first.
    let from_first = |seated: &[Holder]| {
        let mut turned = seated.to_vec();
        turned.rotate_left(seated.iter().position(|&player| player == entered[0]).unwrap_or(0));
        turned
    };
    let mut seen = HashSet::from([entered.clone()]);
    orders.retain(|(_, seated, _)| seen.insert(from_first(seated)));
    let choice = |(truth, seated, weight): &(Truth, Vec<Holder>, f64)| {
        let players = seated.iter().map(|player| setup.spec().players[player.index()].clone());
        replanned(*truth, SetupSpec { players: players.collect(), ..setup.spec().clone() }, *weight)
    };
    let mut slip = shared(Mistake::Seats, prior, orders.iter().map(choice).collect())?;
    for (choice, (_, seated, _)) in slip.choices.iter_mut().zip(&orders) {
        let hint = priors::turn_order(log, seated);
        choice.weight *= if against_the_turns || hint >= FAR_FETCHED { hint } else { 0.0 };
    }
    slip.choices.retain(|choice| choice.weight > 0.0);
    Some(slip)
}
