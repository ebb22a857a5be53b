//! A log, held against the cards as they turned out to lie.

use crate::audit::Slip;
use crate::deduce::Checklist;
use crate::error::{CommandFault, InputError, fail};
use crate::game::{CardSet, Event, Fact, Holder, Log};

const GUESSES_GIVEN: usize = 3;

#[derive(Clone, Debug)]
pub enum TruthCheck {
    AllFits,
    /// Each of these is wrong by the true cards alone.
    Wrong(Vec<Falsehood>),
    /// The entries cannot all be right, but no single one is proven wrong. Likeliest first.
    Unplaced(Vec<Slip>),
}

/// An entry says otherwise than the true cards.
#[derive(Clone, Copy, Debug)]
pub struct Falsehood {
    pub event: usize,
    pub holder: Holder,
    /// Whether the holder truly has `cards`, or has none of them.
    pub has: bool,
    pub cards: CardSet,
}

impl TruthCheck {
    /// `truth` are events that say where cards lie.
    pub fn of(log: &Log, truth: &[Event]) -> Result<Self, InputError> {
        let mut alone = Log::empty(log.setup.clone());
        let mut together = log.clone();
        for event in truth {
            alone.push(event.clone())?;
            together.push(event.clone())?;
        }
        let Ok(known) = alone.replay() else { return fail(CommandFault::TruthCannotBe) };
        let of_event = |(event, number): (&Event, usize)| {
            let facts = log.setup.facts_of(event).into_iter();
            facts.filter_map(move |fact| Falsehood::of(fact, number, &known.checklist))
        };
        let wrong: Vec<Falsehood> = log.events().zip(1..).flat_map(of_event).collect();
        if !wrong.is_empty() {
            return Ok(Self::Wrong(wrong));
        }
        let Err(mut found) = together.replay() else { return Ok(Self::AllFits) };
        found
            .slips
            .retain(|slip| slip.mistake.event().is_none_or(|number| number <= log.event_count()));
        found.slips.truncate(GUESSES_GIVEN);
        Ok(Self::Unplaced(found.slips))
    }
}

impl Falsehood {
    fn of(fact: Fact, event: usize, known: &Checklist) -> Option<Self> {
        let none_of = |holder: Holder, cards: CardSet| {
            (!cards.meets(known.possible[holder])).then_some(Self {
                event,
                holder,
                has: false,
                cards,
            })
        };
        let all_of = |holder: Holder, cards: CardSet| {
            (!cards.is_empty() && cards.is_within(known.held(holder))).then_some(Self {
                event,
                holder,
                has: true,
                cards,
            })
        };
        match fact {
            Fact::Has(holder, card) => none_of(holder, card.alone()),
            Fact::OneOf(holder, cards) => none_of(holder, cards),
            Fact::Lacks(holder, cards) => all_of(holder, cards & known.held(holder)),
            Fact::NotAll(holder, cards) => all_of(holder, cards),
        }
    }
}

/// The slips in a log, going by the cards as they turned out to lie.
#[derive(Clone, Debug)]
pub struct Findings {
    pub(crate) log: Log,
    pub(crate) check: TruthCheck,
}

impl Findings {
    /// From any of the true envelope's cards, and any whole hands. The log may be impossible.
    pub fn of(
        log: &Log,
        envelope: CardSet,
        hands: &[(Holder, CardSet)],
    ) -> Result<Self, InputError> {
        let in_envelope = envelope.iter().map(|card| Event::reveal(log.setup.envelope(), card));
        let in_hands = hands.iter().map(|&(player, cards)| Event::hand(player, cards));
        let truth: Vec<Event> = in_envelope.chain(in_hands).collect();
        Ok(Self { log: log.clone(), check: TruthCheck::of(log, &truth)? })
    }
}
