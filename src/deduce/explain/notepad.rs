//! An argument as data: inferences that cite each other, and the notepad that they fill.

use std::collections::BTreeSet;

use crate::game::{Card, CardSet, Cells, Fact, Holder, HolderSet, Log, MAX_HOLDERS, Quota, Setup};

pub type InferenceId = usize;

/// The work budget, in clauses and card groups looked at.
const MOST_WORK: usize = 60_000_000;

/// A one-of or not-all fact, with its event.
#[derive(Clone, Copy, Debug)]
pub struct OpenFact {
    pub holder: Holder,
    pub cards: CardSet,
    pub event: usize,
}

/// A holder needs `count` more cards out of `cards`: to answer a show, or else to fill a quota.
#[derive(Clone, Copy, Debug)]
pub struct Demand {
    pub holder: Holder,
    pub cards: CardSet,
    pub count: usize,
    pub show: Option<OpenFact>,
}

#[derive(Clone, Debug)]
pub enum Rule {
    /// By an event, or by the set-up as event 0.
    Given {
        event: usize,
    },
    Supposed,
    /// Every other holder lacks the card.
    OnlyPlace(Card),
    /// The holder showed one of these, and lacks the others.
    Showed(OpenFact),
    /// The accusation was wrong, and its other cards are right.
    WrongAccusation(OpenFact),
    /// Known cards, and shows with no card in common, use up the quota.
    Full {
        holder: Holder,
        quota: Quota,
        shows: Vec<OpenFact>,
    },
    /// The quota needs every card that is left for it.
    Needs {
        holder: Holder,
        quota: Quota,
    },
    /// Several holders together need every one of some cards.
    Crowd(Vec<Demand>),
    /// Some cards can only go to these holders, and use up the room (a count) that each has.
    Fill {
        cards: CardSet,
        rooms: Vec<(Holder, usize)>,
    },
    /// A supposition led to a clash.
    Refuted {
        supposed: InferenceId,
        clash: InferenceId,
    },
}

/// The kinds of step, easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Technique {
    /// A card is in one place, and the envelope has one of each category.
    CrossingOff,
    /// Who showed a card, and lacks the others, has the last.
    FollowingShows,
    CountingHands,
    Supposing,
}

impl Rule {
    pub fn technique(&self, setup: &Setup) -> Technique {
        match *self {
            Self::Given { .. } | Self::OnlyPlace(_) => Technique::CrossingOff,
            Self::Full { holder, .. } | Self::Needs { holder, .. }
                if holder == setup.envelope() =>
            {
                Technique::CrossingOff
            }
            Self::Showed(_) | Self::WrongAccusation(_) => Technique::FollowingShows,
            Self::Full { .. } | Self::Needs { .. } | Self::Crowd(_) | Self::Fill { .. } => {
                Technique::CountingHands
            }
            Self::Supposed | Self::Refuted { .. } => Technique::Supposing,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Claim {
    Has(Holder, CardSet),
    Lacks(Cells),
    Clash,
}

/// A cell that an inference relies on, and where it came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct CellPremise {
    pub source: InferenceId,
    pub held: bool,
    pub holder: Holder,
    pub card: Card,
}

#[derive(Clone, Debug)]
pub struct Inference {
    pub rule: Rule,
    pub premises: Vec<CellPremise>,
    pub claim: Claim,
}

/// What is known at one point of an argument.
#[derive(Clone, Debug)]
pub struct Notepad {
    pub has: Cells,
    /// Includes the cards that another holder has.
    pub lacks: Cells,
    sources: Vec<[u32; MAX_HOLDERS]>,
    pub clash: Option<InferenceId>,
}

impl Notepad {
    /// The cards that are neither known to be in the hand nor out of it.
    pub fn open(&self, setup: &Setup, holder: Holder) -> CardSet {
        setup.cards() - self.has[holder] - self.lacks[holder]
    }

    /// The premise for a known cell.
    pub fn premise(&self, holder: Holder, card: Card) -> CellPremise {
        let source = self.sources[card.index()][holder.index()] as usize;
        CellPremise { source, held: self.has[holder].contains(card), holder, card }
    }

    pub fn premises(&self, holder: Holder, cards: CardSet) -> impl Iterator<Item = CellPremise> {
        cards.iter().map(move |card| self.premise(holder, card))
    }

    fn note(&mut self, holder: Holder, card: Card, held: bool, source: InferenceId) {
        let side = if held { &mut self.has } else { &mut self.lacks };
        if !side[holder].contains(card) {
            side[holder] |= card.alone();
            self.sources[card.index()][holder.index()] = source as u32;
        }
    }
}

pub struct Derivation<'a> {
    pub setup: &'a Setup,
    pub inferences: Vec<Inference>,
    /// For each inference, its `effort`.
    efforts: Vec<usize>,
    /// For each holder.
    pub shows: Vec<Vec<OpenFact>>,
    pub wrong_accusations: Vec<OpenFact>,
    pub work_left: usize,
    /// No harder step is taken.
    pub hardest: Technique,
}

impl<'a> Derivation<'a> {
    /// Writes down what the set-up and these events state outright.
    pub fn start(log: &'a Log, events: &[usize]) -> (Self, Notepad) {
        let setup = &*log.setup;
        let shows = vec![Vec::new(); setup.holders().len()];
        let mut proof = Self {
            setup,
            inferences: Vec::new(),
            efforts: Vec::new(),
            shows,
            wrong_accusations: Vec::new(),
            work_left: MOST_WORK,
            hardest: Technique::Supposing,
        };
        let sources = vec![[0; MAX_HOLDERS]; setup.cards().len()];
        let mut notepad =
            Notepad { has: Cells::default(), lacks: Cells::default(), sources, clash: None };
        let stated = events.iter().map(|&event| (event, setup.facts_of(log.event(event))));
        for (event, facts) in [(0, setup.facts())].into_iter().chain(stated) {
            for fact in facts {
                let claim = match fact {
                    Fact::Has(holder, card) => Claim::Has(holder, card.alone()),
                    Fact::Lacks(holder, cards) => {
                        Claim::Lacks(Cells::everywhere(holder.alone(), cards))
                    }
                    Fact::OneOf(holder, cards) => {
                        proof.shows[holder.index()].push(OpenFact { holder, cards, event });
                        continue;
                    }
                    Fact::NotAll(holder, cards) => {
                        proof.wrong_accusations.push(OpenFact { holder, cards, event });
                        continue;
                    }
                };
                if notepad.clash.is_none() {
                    proof.record(
                        &mut notepad,
                        Inference { rule: Rule::Given { event }, premises: Vec::new(), claim },
                    );
                }
            }
        }
        (proof, notepad)
    }

    /// Adds the inference and notes its claim. Only a given can go against the notepad; it then
    /// becomes a clash between itself and what was known.
    pub fn record(&mut self, notepad: &mut Notepad, inference: Inference) -> InferenceId {
        let (id, claim) = (self.inferences.len(), inference.claim);
        self.efforts.truncate(id);
        self.efforts.push(self.effort(&inference));
        self.inferences.push(inference);
        let opposed = match claim {
            Claim::Has(holder, cards) => {
                (cards & notepad.lacks[holder]).first().map(|card| (holder, card))
            }
            Claim::Lacks(cells) => cells.intersection(&notepad.has).iter().next(),
            Claim::Clash => None,
        };
        match (claim, opposed) {
            (_, Some((holder, card))) => {
                let known = notepad.premise(holder, card);
                let premises =
                    vec![known, CellPremise { source: id, held: !known.held, holder, card }];
                self.record(
                    notepad,
                    Inference { rule: Rule::OnlyPlace(card), premises, claim: Claim::Clash },
                );
            }
            (Claim::Has(holder, cards), None) => {
                for (other, card) in Cells::everywhere(self.setup.holders(), cards).iter() {
                    notepad.note(other, card, other == holder, id);
                }
            }
            (Claim::Lacks(cells), None) => {
                cells.iter().for_each(|(holder, card)| notepad.note(holder, card, false, id))
            }
            (Claim::Clash, None) => notepad.clash = Some(id),
        }
        id
    }

    /// A quick guess at how much there is to read for an inference and all that it rests on.
    pub fn effort(&self, inference: &Inference) -> usize {
        let mut sources: Vec<InferenceId> = match inference.rule {
            Rule::Given { .. } | Rule::Supposed => return 0,
            Rule::Refuted { clash, .. } => vec![clash],
            _ => inference.premises.iter().map(|premise| premise.source).collect(),
        };
        sources.sort_unstable();
        sources.dedup();
        let own = 4 + inference.premises.len();
        sources.iter().fold(own, |sum, &source| sum.saturating_add(self.efforts[source]))
    }

    /// Returns false once the budget is spent.
    pub fn spend(&mut self, work: usize) -> bool {
        self.work_left = self.work_left.saturating_sub(work);
        self.work_left > 0
    }

    /// The holders who may still have the card.
    pub fn places(&self, notepad: &Notepad, card: Card) -> HolderSet {
        self.setup.holders() - notepad.lacks.holders_of(card)
    }

    /// `last` and everything that it rests on, in order.
    pub fn support(&self, last: InferenceId) -> BTreeSet<InferenceId> {
        let (mut used, mut pending) = (BTreeSet::new(), vec![last]);
        while let Some(id) = pending.pop() {
            if used.insert(id) {
                pending.extend(self.inferences[id].premises.iter().map(|premise| premise.source));
                if let Rule::Refuted { supposed, clash } = self.inferences[id].rule {
                    pending.extend([supposed, clash]);
                }
            }
        }
        used
    }

    /// How many steps it takes to tell `last`. Givens are cited in passing, so they are free.
    pub fn length(&self, last: InferenceId) -> usize {
        let told = |id: &&InferenceId| !matches!(self.inferences[**id].rule, Rule::Given { .. });
        self.support(last).iter().filter(told).count()
    }

    pub fn events_behind(&self, last: InferenceId) -> Vec<usize> {
        let mut events = BTreeSet::new();
        for id in self.support(last) {
            match &self.inferences[id].rule {
                Rule::Given { event } => events.extend([*event]),
                Rule::Showed(clause) | Rule::WrongAccusation(clause) => {
                    events.extend([clause.event])
                }
                Rule::Full { shows, .. } => events.extend(shows.iter().map(|show| show.event)),
                Rule::Crowd(demands) => {
                    events.extend(demands.iter().filter_map(|demand| Some(demand.show?.event)))
                }
                _ => {}
            }
        }
        events.into_iter().filter(|&event| event > 0).collect()
    }
}
