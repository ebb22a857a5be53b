//! The ways in which one entry of a log can be wrong, and what would be right instead.

use std::convert::Infallible;
use std::sync::Arc;

use crate::error::InputError;
use crate::game::{Answers, Card, Event, Holder, Log, Plan, Reply, Response, Setup, Suggestion};

/// What is wrong. Fields tell what was entered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    Pass {
        event: usize,
        player: Holder,
    },
    /// Another player showed the card.
    Refuter {
        event: usize,
        player: Holder,
    },
    NobodyShowed {
        event: usize,
    },
    DidNotShow {
        event: usize,
        player: Holder,
    },
    ShownCard {
        event: usize,
        player: Holder,
        card: Card,
    },
    NamedCard {
        event: usize,
        card: Card,
    },
    SeenWith {
        event: usize,
        holder: Holder,
        card: Card,
    },
    Outcome {
        event: usize,
        correct: bool,
    },
    /// The player really holds `size` cards.
    HandSize {
        player: Holder,
        size: usize,
    },
    /// `next` really sits before `player`.
    Seats {
        player: Holder,
        next: Holder,
    },
}

/// What is right instead, where a mistake leaves a choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Truth {
    /// There is no choice.
    AsSaid,
    Holder(Holder),
    Card(Card),
    OtherSizesOpen,
    OneFewer(Holder),
}

#[derive(Clone, Debug)]
pub struct Correction {
    pub truth: Truth,
    pub mend: Mend,
}

#[derive(Clone, Debug)]
pub enum Mend {
    Replace(usize, Event),
    /// Other hand sizes, or another seat order.
    Replan(Plan),
}

pub struct Suspicion {
    pub mistake: Mistake,
    pub corrections: Vec<Correction>,
}

impl Mistake {
    /// `None` for the set-up.
    pub fn event(self) -> Option<usize> {
        match self {
            Self::Pass { event, .. }
            | Self::Refuter { event, .. }
            | Self::NobodyShowed { event }
            | Self::DidNotShow { event, .. }
            | Self::ShownCard { event, .. }
            | Self::NamedCard { event, .. }
            | Self::SeenWith { event, .. }
            | Self::Outcome { event, .. } => Some(event),
            Self::HandSize { .. } | Self::Seats { .. } => None,
        }
    }

    /// Lower is a commoner slip.
    pub(super) fn rarity(self, setup: &Setup) -> usize {
        // A hand that is one card off an even deal is far likelier than a lopsided one.
        let is_even =
            |size: usize| setup.players().iter().any(|any| setup.hand_size(any).0 == size);
        match self {
            Self::Pass { .. } => 0,
            Self::HandSize { size, .. } if is_even(size) => 0,
            Self::Refuter { .. } | Self::DidNotShow { .. } | Self::SeenWith { .. } => 1,
            Self::ShownCard { .. } | Self::NobodyShowed { .. } | Self::Outcome { .. } => 2,
            Self::HandSize { .. } => 3,
            Self::NamedCard { .. } => 4,
            Self::Seats { .. } => 5,
        }
    }

    /// With each event that could stand in place of the mistaken one.
    fn mended_by(self, events: impl IntoIterator<Item = (Truth, Event)>) -> Suspicion {
        let number = self.event().expect("the mistake is in an event");
        let correction = |(truth, event)| Correction { truth, mend: Mend::Replace(number, event) };
        Suspicion { mistake: self, corrections: events.into_iter().map(correction).collect() }
    }
}

impl Mend {
    pub fn applied_to(&self, log: &Log) -> Result<Log, InputError> {
        match self {
            Self::Replace(number, event) => {
                let mut mended = log.clone();
                mended.replace(*number, event.clone()).map(|()| mended)
            }
            Self::Replan(plan) => log.under(Arc::new(Setup::new(plan.clone())?), &[]),
        }
    }
}

pub fn of_event(log: &Log, event: usize) -> Vec<Suspicion> {
    let setup = log.setup();
    let entered = log.event(event);
    let mut found = match *entered {
        Event::Suggest(ref suggestion) => {
            let answered =
                Answered { setup, event, suggestion, responses: suggestion.responses(setup) };
            answered.responses.iter().flat_map(|&response| answered.suspicions(response)).collect()
        }
        Event::Reveal { holder, card, .. } => {
            let others = setup.holders().without(holder).iter();
            let seen_with = |holder| (Truth::Holder(holder), Event::reveal(holder, card));
            vec![Mistake::SeenWith { event, holder, card }.mended_by(others.map(seen_with))]
        }
        Event::Accuse { by, cards, correct, right: None } => {
            let flipped = Event::Accuse { by, cards, correct: !correct, right: None };
            vec![Mistake::Outcome { event, correct }.mended_by([(Truth::AsSaid, flipped)])]
        }
        _ => Vec::new(),
    };
    for card in entered.cards().iter() {
        let others = (setup.edition().category_of(card).cards - entered.cards()).iter();
        let naming = |other| (Truth::Card(other), exchanged(entered, card, other));
        found.push(Mistake::NamedCard { event, card }.mended_by(others.map(naming)));
    }
    found
}

/// A suggestion whose answers are under suspicion.
struct Answered<'a> {
    setup: &'a Setup,
    event: usize,
    suggestion: &'a Suggestion,
    responses: Vec<Response>,
}

impl Answered<'_> {
    fn with(&self, answers: Answers) -> Event {
        Event::Suggest(self.suggestion.answered(self.setup, answers))
    }

    /// With another reply by `player`, or with none.
    fn with_reply(&self, player: Holder, reply: Option<Reply>) -> Event {
        let changed = |response: &Response| match response.player == player {
            true => reply.map(|reply| Response { player, reply }),
            false => Some(*response),
        };
        self.with(Answers::Listed(self.responses.iter().filter_map(changed).collect()))
    }

    fn suspicions(&self, Response { player, reply }: Response) -> Vec<Suspicion> {
        let event = self.event;
        let Reply::Showed(shown) = reply else {
            // Their answer is struck out. If it was the only one, it is turned round.
            let reply = (self.responses.len() == 1).then_some(Reply::Showed(None));
            let mended = (Truth::AsSaid, self.with_reply(player, reply));
            return vec![Mistake::Pass { event, player }.mended_by([mended])];
        };
        let mut found = Vec::new();
        if let Some(card) = shown {
            let others = self.suggestion.showable().without(card).iter();
            let showing = |other| {
                (Truth::Card(other), Event::Suggest(self.suggestion.with_shown(player, other)))
            };
            found.push(Mistake::ShownCard { event, player, card }.mended_by(others.map(showing)));
        }
        if let Answers::RefutedBy { .. } = self.suggestion.answers {
            let unrefuted = shown.is_none().then(|| (Truth::AsSaid, self.with(Answers::Unrefuted)));
            found.push(Mistake::NobodyShowed { event }.mended_by(unrefuted));
            let others = self.setup.after(self.suggestion.by).filter(|&other| other != player);
            let refuting =
                |player| (Truth::Holder(player), self.with(Answers::RefutedBy { player, shown }));
            found.push(Mistake::Refuter { event, player }.mended_by(others.map(refuting)));
        } else {
            let passed = (Truth::AsSaid, self.with_reply(player, Some(Reply::Passed)));
            found.push(Mistake::DidNotShow { event, player }.mended_by([passed]));
        }
        found
    }
}

/// The event with `new` wherever it names `old`.
fn exchanged(event: &Event, old: Card, new: Card) -> Event {
    let card = |card: Card| Ok::<_, Infallible>(if card == old { new } else { card });
    let Ok(event) = event.translated(Ok, card);
    event
}

pub fn of_setup(setup: &Setup) -> Vec<Suspicion> {
    let mut found = Vec::new();
    for player in setup.players().iter() {
        let (fewest, most) = setup.hand_size(player);
        found.push(wrong_size(setup, player, most + 1));
        found.extend(fewest.checked_sub(1).map(|size| wrong_size(setup, player, size)));
        found.extend(setup.after(player).next().map(|next| wrong_seats(setup, player, next)));
    }
    found
}

fn wrong_size(setup: &Setup, player: Holder, size: usize) -> Suspicion {
    let mut resized = setup.plan().clone();
    resized.players[player.index()].hand_size = Some(size);
    let mut corrections =
        vec![Correction { truth: Truth::OtherSizesOpen, mend: Mend::Replan(resized.clone()) }];
    // Between two declared hands a card can move either way, so that is tried only once.
    let is_larger = size > setup.hand_size(player).1;
    for other in setup.after(player).filter(|_| is_larger) {
        let mut plan = resized.clone();
        if let Some(given @ 1..) = &mut plan.players[other.index()].hand_size {
            *given -= 1;
            corrections
                .push(Correction { truth: Truth::OneFewer(other), mend: Mend::Replan(plan) });
        }
    }
    Suspicion { mistake: Mistake::HandSize { player, size }, corrections }
}

fn wrong_seats(setup: &Setup, player: Holder, next: Holder) -> Suspicion {
    let mut plan = setup.plan().clone();
    plan.players.swap(player.index(), next.index());
    let correction = Correction { truth: Truth::AsSaid, mend: Mend::Replan(plan) };
    Suspicion { mistake: Mistake::Seats { player, next }, corrections: vec![correction] }
}
