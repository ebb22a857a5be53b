//! Short positions whose envelope can be proven, made from a seed.

mod clues;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;
use std::sync::Arc;

use rand::rngs::ChaCha8Rng;
use rand::seq::{IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use crate::deduce::{Argument, Fit, FitChecker, Technique};
use crate::error::InputError;
use crate::game::{
    Card, CardSet, Cells, Constraints, Deck, Event, Fact, Holder, Log, RuleSet, Rules, Setup,
    SetupSpec,
};

/// The first is the solver of the puzzle.
const PLAYERS: [&str; 3] = ["Ann", "Bob", "Cat"];
/// Enough to prove most deals. All that are not needed are then taken out.
const SUGGESTIONS_DRAWN: usize = 40;
/// With the hand.
const EVENTS: RangeInclusive<usize> = 5..=11;
const MOST_STEPS: usize = 20;

/// From 1 to 4: the hardest kind of step that a puzzle needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grade(usize);

pub struct Puzzle {
    pub grade: Grade,
    pub seed: u64,
    pub log: Log,
    pub answer: CardSet,
    /// It takes no step that is harder than the grade.
    pub argument: Argument,
}

impl Grade {
    const TECHNIQUES: [Technique; 4] = [
        Technique::CrossingOff,
        Technique::FollowingShows,
        Technique::CountingHands,
        Technique::Supposing,
    ];

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::TECHNIQUES.len()).map(Self)
    }

    pub fn new(number: usize) -> Option<Self> {
        Self::all().find(|grade| grade.0 == number)
    }

    pub fn number(self) -> usize {
        self.0
    }

    pub fn technique(self) -> Technique {
        Self::TECHNIQUES[self.0 - 1]
    }
}

impl Puzzle {
    /// The same grade and seed give the same puzzle in every release, as links name no more.
    pub fn new(grade: Grade, seed: u64) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        rng.set_stream(grade.number() as u64);
        let setup = table();
        loop {
            let deal = deal(&setup, &mut rng);
            let answer = deal[setup.envelope()];
            let Some(log) = telling_log(&setup, &deal, grade, &mut rng) else { continue };
            let argue = |grade: Grade| Argument::for_envelope(&log, answer, grade.technique());
            if !EVENTS.contains(&log.event_count())
                || Grade::new(grade.0 - 1).and_then(argue).is_some()
            {
                continue;
            }
            if let Some(argument) = argue(grade).filter(|found| found.length() <= MOST_STEPS) {
                return Self { grade, seed, log, answer, argument };
            }
        }
    }

    /// With the cards under the names of another classic box, if one is given.
    pub fn in_edition(self, edition: Option<&str>) -> Result<Self, InputError> {
        let Some(edition) = edition else { return Ok(self) };
        Ok(Self { log: self.log.renamed(&Deck::named(edition)?)?, ..self })
    }
}

fn table() -> Arc<Setup> {
    let names = PLAYERS.map(str::to_owned).to_vec();
    let spec = SetupSpec::new(Deck::classic(), RuleSet::built_in(Rules::Speed), names);
    let spec = SetupSpec { me: Some(PLAYERS[0].to_owned()), ..spec };
    Arc::new(Setup::new(spec).expect("three can play with the classic deck"))
}

fn any_of(cards: CardSet, rng: &mut ChaCha8Rng) -> Card {
    cards.iter().choose(rng).expect("there is a card to choose")
}

fn one_of_each(setup: &Setup, rng: &mut ChaCha8Rng) -> CardSet {
    setup.deck().categories.iter().map(|category| any_of(category.cards, rng)).collect()
}

fn deal(setup: &Setup, rng: &mut ChaCha8Rng) -> Cells {
    let mut deal = Cells::default();
    deal[setup.envelope()] = one_of_each(setup, rng);
    let mut pack: Vec<Card> = (setup.cards() - deal.cards()).iter().collect();
    pack.shuffle(rng);
    for (card, player) in pack.into_iter().zip(setup.players().iter().cycle()) {
        deal[player] |= card.alone();
    }
    deal
}

/// As the first player sees it. `None` if it names so much of the envelope as to give it away.
fn suggestion(setup: &Setup, deal: &Cells, rng: &mut ChaCha8Rng) -> Option<Event> {
    let by = Holder::from_index(rng.random_range(0..PLAYERS.len() as u8).into());
    let cards = one_of_each(setup, rng);
    if (cards & deal[setup.envelope()]).len() > 1 {
        return None;
    }
    let Some(shower) = setup.after(by).find(|&player| deal[player].meets(cards)) else {
        return Some(Event::unrefuted(by, cards));
    };
    let is_seen = [Some(by), Some(shower)].contains(&setup.me());
    Some(Event::refuted(by, cards, shower, is_seen.then(|| any_of(cards & deal[shower], rng))))
}

/// A log that proves the envelope by steps of the grade, and would not without any one suggestion.
fn telling_log(
    setup: &Arc<Setup>,
    deal: &Cells,
    grade: Grade,
    rng: &mut ChaCha8Rng,
) -> Option<Log> {
    let me = setup.me()?;
    let mut log = Log::empty(setup.clone());
    log.push(Event::hand(me, deal[me])).ok()?;
    while log.event_count() <= SUGGESTIONS_DRAWN {
        suggestion(setup, deal, rng).map(|event| log.push(event)).transpose().ok()?;
    }
    let is_enough = |log: &Log| match grade.technique() {
        // The solver is much quicker than trying every supposition.
        Technique::Supposing => is_proven(log, deal[setup.envelope()]),
        easier => Argument::for_envelope(log, deal[setup.envelope()], easier).is_some(),
    };
    if !is_enough(&log) {
        return None;
    }
    for number in (2..=log.event_count()).rev() {
        let mut shorter = log.clone();
        shorter.remove(number);
        if is_enough(&shorter) {
            log = shorter;
        }
    }
    Some(log)
}

fn is_proven(log: &Log, answer: CardSet) -> bool {
    let mut otherwise = Constraints::from_events(&log.setup, log.events());
    otherwise.add(Fact::NotAll(log.setup.envelope(), answer));
    FitChecker::default().fit(&otherwise) == Fit::Impossible
}
