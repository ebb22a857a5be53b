//! Inferences in the game's own words.

use std::collections::BTreeMap;

use super::words::{self, Conjunction};
use super::{And, DeckProse, Nor, Or, TableProse, events};
use crate::deduce::{
    Argument, CellPremise, Claim, Conflict, Demand, Goal, Inference, InferenceId, OpenFact, Rule,
};
use crate::game::{Card, CardSet, Cells, Event, Holder, HolderSet, Log, Quota, Setup};
use crate::text::ArgumentStep;

/// The steps of the conflict's argument, ending in its goal.
pub fn steps(log: &Log, conflict: &Conflict) -> Vec<ArgumentStep> {
    match conflict.argument.inferences.keys().next_back() {
        Some(&last) => tell(log, &conflict.argument, last),
        None => tell_search(log, conflict),
    }
}

pub(super) fn tell(log: &Log, argument: &Argument, last: InferenceId) -> Vec<ArgumentStep> {
    let setup = &log.setup;
    let inferences = &argument.inferences;
    let mut teller =
        ArgumentWriter { log, setup, inferences, numbers: BTreeMap::new(), used: BTreeMap::new() };
    let wanted = argument.goal.map(|Goal { holder, card, held }| CellPremise {
        source: last,
        held,
        holder,
        card,
    });
    for premise in inferences.values().flat_map(|inference| &inference.premises).chain(&wanted) {
        teller.used.entry(premise.source).or_default()[premise.holder] |= premise.card.alone();
    }
    let mut steps = Vec::new();
    let mut depth = 0;
    for (id, Inference { rule, .. }) in argument.steps() {
        depth -= usize::from(matches!(rule, Rule::Refuted { .. }));
        let texts = teller.preliminaries(id).into_iter().chain([teller.sentence(id, steps.len())]);
        steps.extend(texts.map(|text| ArgumentStep { depth, text }));
        depth += usize::from(matches!(rule, Rule::Supposed));
        teller.numbers.insert(id, steps.len());
    }
    let excluded = |goal| msg!("argument-by-exclusion", fact = state(setup, goal));
    steps.extend(argument.goal_by_exclusion().map(excluded).map(ArgumentStep::plain));
    steps
}

/// The honest account when no argument is short enough: the events, and the solver's search.
fn tell_search(log: &Log, conflict: &Conflict) -> Vec<ArgumentStep> {
    let setup = &log.setup;
    let last = match conflict.argument.goal {
        Some(goal) => msg!("argument-search-proves", fact = state(setup, goal)),
        None => msg!("argument-search-refutes"),
    };
    let told = conflict.events.iter().map(|&number| numbered_event(log, number));
    told.chain([last]).map(ArgumentStep::plain).collect()
}

pub(super) fn numbered_event(log: &Log, number: usize) -> String {
    msg!("argument-event", number, event = events::event(&log.setup, log.event(number)))
}

/// "Bob does not have Rope".
pub(super) fn state(setup: &Setup, Goal { holder, card, held }: Goal) -> String {
    holding(setup, holder.alone(), card.alone(), held, false)
}

/// "Bob has Rope", "Bob and Cat do not have Rope or Hall".
fn holding(
    setup: &Setup,
    holders: HolderSet,
    cards: CardSet,
    held: bool,
    opens_sentence: bool,
) -> String {
    let name = |(index, holder): (usize, Holder)| match opens_sentence && index == 0 {
        true => setup.subject(holder),
        false => setup.name_of(holder).to_owned(),
    };
    let names = words::list(holders.iter().enumerate().map(name), And);
    let deck = setup.deck();
    match held {
        true => msg!("argument-has", names, cards = deck.list(cards, And)),
        false => msg!(
            "argument-does-not-have",
            names,
            count = holders.len(),
            cards = deck.list(cards, Nor)
        ),
    }
}

/// Holders with the same cards, together.
fn by_cards(cells: Cells, holders: HolderSet) -> Vec<(HolderSet, CardSet)> {
    let firsts = holders.iter().filter(|&holder| !cells[holder].is_empty());
    let groups =
        firsts.map(|first| (first, holders.filter(|holder| cells[holder] == cells[first])));
    groups
        .filter(|&(first, alike)| alike.first() == Some(first))
        .map(|(first, alike)| (alike, cells[first]))
        .collect()
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum FactOrigin {
    Setup,
    Event(usize),
    Step(usize),
}

struct ArgumentWriter<'a> {
    log: &'a Log,
    inferences: &'a BTreeMap<InferenceId, Inference>,
    setup: &'a Setup,
    /// The number of each step told so far.
    numbers: BTreeMap<InferenceId, usize>,
    /// The cells of each inference that are relied on; the rest of its claim is not told.
    used: BTreeMap<InferenceId, Cells>,
}

impl ArgumentWriter<'_> {
    fn cards(&self, cards: CardSet, conjunction: Conjunction) -> String {
        self.setup.deck().list(cards, conjunction)
    }

    /// A crowd is too much for one step, so each of its demands is told first.
    fn preliminaries(&self, id: InferenceId) -> Vec<String> {
        let Inference { rule: Rule::Crowd(demands), premises, .. } = &self.inferences[&id] else {
            return Vec::new();
        };
        demands.iter().map(|demand| self.demand(demand, premises)).collect()
    }

    /// `told` is the number of steps before this inference and its preliminaries.
    fn sentence(&self, id: InferenceId, told: usize) -> String {
        let Inference { rule, premises, claim } = &self.inferences[&id];
        let (setup, known) = (self.setup, self.premises(premises));
        let fact = self.conclusion(id);
        let is_clash = matches!(claim, Claim::Clash);
        let so = || msg!("argument-so", fact);
        match *rule {
            Rule::Given { event: 0 } => msg!("argument-face-up", fact),
            Rule::Given { event } => match self.log.event(event) {
                Event::Reveal { .. } | Event::Lacks { .. } | Event::Unheld { .. } => {
                    msg!("argument-event-says", event, fact)
                }
                _ => sentences![numbered_event(self.log, event), so()],
            },
            Rule::Supposed => msg!("argument-suppose", fact),
            Rule::Refuted { supposed, .. } => {
                msg!("argument-refuted", fact, step = self.numbers[&supposed])
            }
            Rule::OnlyPlace(_) if premises.iter().any(|premise| premise.held) => {
                sentences![known, msg!("argument-both")]
            }
            Rule::OnlyPlace(card) => self.only_place(card, premises, claim),
            Rule::Showed(show) => {
                let end = if is_clash { msg!("argument-none-to-show") } else { so() };
                sentences![self.showed(show), known, end]
            }
            Rule::WrongAccusation(OpenFact { cards, event, .. }) => {
                let wrong =
                    msg!("argument-wrong-accusation", event, cards = self.cards(cards, And));
                let end = if is_clash { msg!("argument-would-be-right") } else { so() };
                sentences![wrong, known, end]
            }
            Rule::Full { holder, quota, ref shows } => {
                sentences![known, self.full_hand(id, holder, quota, shows)]
            }
            Rule::Needs { holder, quota } => {
                let left = quota.cards.len() - premises.len();
                let cards = self.so_many(left, quota);
                let end = match *claim {
                    Claim::Has(..) => msg!("argument-only-left", cards, fact),
                    Claim::Lacks(_) => so(),
                    Claim::Clash => msg!("argument-too-few-left", left, cards),
                };
                sentences![self.holds_at_least(holder, quota), known, end]
            }
            Rule::Crowd(ref demands) => {
                let cards: CardSet = demands.iter().map(|demand| demand.cards).collect();
                let taken = msg!(
                    "argument-crowd",
                    is_clash,
                    count = demands.len(),
                    steps = words::list(told + 1..=told + demands.len(), And),
                    needed = demands.iter().map(|demand| demand.count).sum::<usize>(),
                    cards = cards.len()
                );
                sentences![taken, (!is_clash).then(so)]
            }
            Rule::Fill { cards, ref rooms } => {
                let holders = setup.list(rooms.iter().map(|&(holder, _)| holder).collect(), Or);
                let each = rooms.iter().map(|&(holder, room)| {
                    msg!("argument-room-for", room, name = setup.name_of(holder))
                });
                let only = msg!(
                    "argument-only-with",
                    holders,
                    count = cards.len(),
                    cards = self.cards(cards, And)
                );
                let room = msg!("argument-room", each = words::list(each, And));
                let end = match is_clash {
                    true => msg!("argument-no-room"),
                    false => msg!("argument-room-is-taken", fact),
                };
                sentences![known, only, room, end]
            }
        }
    }

    fn full_hand(
        &self,
        id: InferenceId,
        holder: Holder,
        quota: Quota,
        shows: &[OpenFact],
    ) -> String {
        let name = self.setup.name_of(holder);
        let subject = self.setup.subject(holder);
        let inference = &self.inferences[&id];
        let held = inference.premises.iter().filter(|premise| premise.held).count();
        let each =
            shows.iter().map(|show| format!("{} ({})", show.event, self.cards(show.cards, Or)));
        let shown = (!shows.is_empty()).then(|| {
            msg!(
                "argument-shows",
                subject,
                were_answers = shows.iter().all(|&show| self.is_answer(show)),
                count = shows.len(),
                each = words::list(each, And)
            )
        });
        let apart = (shows.len() > 1).then(|| match held < inference.premises.len() {
            true => msg!("argument-apart-for", name),
            false => msg!("argument-apart"),
        });
        let count = held + shows.len();
        let cards = self.so_many(count, quota);
        let most = msg!(
            "argument-at-most",
            is_known = quota.min == quota.max,
            cards = self.so_many(quota.max, quota)
        );
        let fact = self.conclusion(id);
        let end = match inference.claim {
            Claim::Clash => msg!("argument-overfull", cards, name, most),
            _ if count <= 1 && shows.is_empty() => {
                msg!("argument-holds-no-more", subject, most, fact)
            }
            _ => msg!("argument-full", cards, name, most, fact),
        };
        sentences![shown, apart, end]
    }

    fn demand(&self, demand: &Demand, premises: &[CellPremise]) -> String {
        let Demand { holder, cards, count, show } = *demand;
        let quota = self.setup.quota_for(holder, cards.first().expect("a demand has open cards"));
        let (asked, opening) = match show {
            Some(show) => (show.cards, self.showed(show)),
            None => (quota.cards, self.holds_at_least(holder, quota)),
        };
        let own = premises
            .iter()
            .filter(|premise| premise.holder == holder && asked.contains(premise.card));
        let known = self.premises(&own.copied().collect::<Vec<_>>());
        if known.is_empty() {
            return opening;
        }
        let end = msg!(
            "argument-demand",
            count,
            name = self.setup.name_of(holder),
            has_others = show.is_none() && count < quota.min,
            cards = self.cards(cards, And)
        );
        sentences![opening, known, end]
    }

    fn is_answer(&self, show: OpenFact) -> bool {
        self.log.event(show.event).asked().is_some()
    }

    fn showed(&self, show: OpenFact) -> String {
        let OpenFact { holder, cards, event } = show;
        let name = self.setup.subject(holder);
        let deck = self.setup.deck();
        let Some(asked) = self.log.event(event).asked() else {
            return msg!("argument-has-one", name, event, cards = self.cards(cards, Or));
        };
        let named = (cards - asked.missed).iter().map(|card| deck.name_of(card).to_owned());
        let missed = deck
            .categories_in(asked.missed)
            .map(|missed| msg!("argument-missed", category = missed.name));
        msg!("argument-showed", name, event, cards = words::list(named.chain(missed), Or))
    }

    fn holds_at_least(&self, holder: Holder, quota: Quota) -> String {
        msg!(
            "argument-holds",
            name = self.setup.subject(holder),
            is_known = quota.min == quota.max,
            cards = self.so_many(quota.min, quota)
        )
    }

    fn only_place(&self, card: Card, premises: &[CellPremise], claim: &Claim) -> String {
        let mut by_origin: BTreeMap<FactOrigin, HolderSet> = BTreeMap::new();
        for premise in premises {
            *by_origin.entry(self.origin(premise.source)).or_default() |= premise.holder.alone();
        }
        let excluded = by_origin.iter().map(|(&origin, &holders)| {
            format!("{} ({})", self.setup.list(holders, Nor), self.citation(false, &[origin]))
        });
        let card = self.setup.deck().name_of(card);
        let end = match *claim {
            Claim::Has(holder, _) => msg!("argument-only-place", name = self.setup.name_of(holder)),
            _ => msg!("argument-no-place"),
        };
        let holders = excluded
            .reduce(|first, second| msg!("argument-nor", first, second))
            .unwrap_or_default();
        sentences![msg!("argument-not-with", card, holders), end]
    }

    fn origin(&self, source: InferenceId) -> FactOrigin {
        match self.inferences[&source].rule {
            Rule::Given { event: 0 } => FactOrigin::Setup,
            Rule::Given { event } => FactOrigin::Event(event),
            _ => FactOrigin::Step(self.numbers[&source]),
        }
    }

    /// "three cards", "one weapon".
    fn so_many(&self, count: usize, quota: Quota) -> String {
        let mut categories = self.setup.deck().categories.iter();
        let category = categories
            .find(|category| category.cards == quota.cards && quota.cards != self.setup.cards());
        match category {
            Some(category) => {
                format!("{} {}", words::number(count), words::of_category(count, &category.name))
            }
            None => msg!("argument-so-many-cards", count),
        }
    }

    /// The part of a claim that later steps use, as a clause.
    fn conclusion(&self, id: InferenceId) -> String {
        let used = self.used.get(&id);
        match self.inferences[&id].claim {
            Claim::Has(holder, cards) => holding(self.setup, holder.alone(), cards, true, false),
            Claim::Lacks(cells) => {
                let groups = by_cards(*used.unwrap_or(&cells), self.setup.holders()).into_iter();
                let clauses = groups
                    .map(|(holders, cards)| holding(self.setup, holders, cards, false, false));
                clauses.collect::<Vec<_>>().join(label!("words-semicolon"))
            }
            Claim::Clash => String::new(),
        }
    }

    /// One sentence that recalls each premise with its event or step.
    fn premises(&self, premises: &[CellPremise]) -> String {
        // Premises that say the same of the same holders are told together.
        let mut by_origin: BTreeMap<(bool, FactOrigin), Cells> = BTreeMap::new();
        for &CellPremise { source, holder, card, .. } in premises {
            let (inference, origin) = (&self.inferences[&source], self.origin(source));
            // A card that is lacked because somebody else has it is told by who has it.
            let (held, holder) = if let Claim::Has(owner, _) = inference.claim {
                (true, owner)
            } else {
                (false, holder)
            };
            by_origin.entry((!held, origin)).or_default()[holder] |= card.alone();
        }
        let mut told: Vec<(bool, HolderSet, CardSet, Vec<FactOrigin>)> = Vec::new();
        for ((lacked, origin), cells) in by_origin {
            for (holders, cards) in by_cards(cells, self.setup.holders()) {
                match told.iter_mut().find(|same| (same.0, same.1) == (!lacked, holders)) {
                    Some((_, _, all_cards, origins)) => {
                        *all_cards |= cards;
                        origins.push(origin);
                    }
                    None => told.push((!lacked, holders, cards, vec![origin])),
                }
            }
        }
        let clauses = told.iter().enumerate().map(|(index, (held, holders, cards, origins))| {
            format!(
                "{} ({})",
                holding(self.setup, *holders, *cards, *held, index == 0),
                self.citation(*held, origins)
            )
        });
        match clauses.collect::<Vec<_>>().join(label!("words-semicolon")) {
            sentence if sentence.is_empty() => sentence,
            sentence => sentence + ".",
        }
    }

    /// "passed at events 4 and 9; step 2".
    fn citation(&self, held: bool, origins: &[FactOrigin]) -> String {
        let mut by_kind: BTreeMap<(bool, &str), Vec<usize>> = BTreeMap::new();
        for &origin in origins {
            let (kind, number) = match origin {
                FactOrigin::Setup => return msg!("argument-cite-setup"),
                FactOrigin::Step(number) => ("step", number),
                FactOrigin::Event(number) => match self.log.event(number) {
                    Event::Suggest(_) | Event::Ask(_) if held => ("shown", number),
                    Event::Suggest(_) | Event::Ask(_) => ("passed", number),
                    Event::Hand { .. } => ("hand", number),
                    Event::Accuse { .. } => ("accusation", number),
                    _ => ("event", number),
                },
            };
            by_kind.entry((kind == "step", kind)).or_default().push(number);
        }
        let cited = by_kind.iter().map(|((_, kind), numbers)| {
            msg!(
                "argument-cite",
                kind,
                count = numbers.len(),
                steps = words::list(numbers, And),
                events = words::events(numbers)
            )
        });
        cited.collect::<Vec<_>>().join(label!("words-semicolon"))
    }
}
