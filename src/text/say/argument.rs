//! Inferences in the game's own words.

use std::collections::BTreeMap;

use super::words::{self, numbered, spelled_out};
use super::{DeckProse, TableProse, events};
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
    let excluded = |goal| format!("A card is in one place only, so {}.", state(setup, goal));
    steps.extend(argument.goal_by_exclusion().map(excluded).map(ArgumentStep::plain));
    steps
}

/// The honest account when no argument is short enough: the events, and the solver's search.
fn tell_search(log: &Log, conflict: &Conflict) -> Vec<ArgumentStep> {
    let setup = &log.setup;
    let finding = match conflict.argument.goal {
        Some(goal) => format!(
            "in every deal that fits these events and the hand sizes, {}",
            state(setup, goal)
        ),
        None => "no deal fits these events and the hand sizes".to_owned(),
    };
    let last = format!(
        "The cases are too many to list here, but a search of them all shows that {finding}."
    );
    let told = conflict.events.iter().map(|&number| numbered_event(log, number));
    told.chain([last]).map(ArgumentStep::plain).collect()
}

fn numbered_event(log: &Log, number: usize) -> String {
    format!("Event {number}: {}", events::event(&log.setup, log.event(number)))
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
    let names = words::list(holders.iter().enumerate().map(name), "and");
    let (verb, conjunction) = match (held, holders.len()) {
        (true, _) => ("has", "and"),
        (false, 1) => ("does not have", "or"),
        (false, _) => ("do not have", "or"),
    };
    format!("{names} {verb} {}", setup.deck().list(cards, conjunction))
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
    fn cards(&self, cards: CardSet, conjunction: &str) -> String {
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
        let so = |clash: &str| match claim {
            Claim::Clash => format!("{clash}, which is impossible."),
            _ => format!("So {}.", self.conclusion(id)),
        };
        let parts = match *rule {
            Rule::Given { event: 0 } => {
                vec![format!("The set-up lists the face-up cards, so {}.", self.conclusion(id))]
            }
            Rule::Given { event }
                if matches!(
                    self.log.event(event),
                    Event::Reveal { .. } | Event::Lacks { .. } | Event::Unheld { .. }
                ) =>
            {
                vec![format!("Event {event} says that {}.", self.conclusion(id))]
            }
            Rule::Given { event } => vec![numbered_event(self.log, event), so("")],
            Rule::Supposed => vec![format!("Suppose that {}.", self.conclusion(id))],
            Rule::Refuted { supposed, .. } => {
                vec![format!(
                    "So what step {} supposed is false: {}.",
                    self.numbers[&supposed],
                    self.conclusion(id)
                )]
            }
            Rule::OnlyPlace(_) if premises.iter().any(|premise| premise.held) => {
                vec![known, "Both cannot be true.".to_owned()]
            }
            Rule::OnlyPlace(card) => vec![self.only_place(card, premises, claim)],
            Rule::Showed(show) => vec![self.showed(show), known, so("That leaves none of them")],
            Rule::WrongAccusation(OpenFact { cards, event, .. }) => {
                let wrong = format!(
                    "The accusation of {} at event {event} was wrong.",
                    self.cards(cards, "and")
                );
                vec![wrong, known, so("That would make it right")]
            }
            Rule::Full { holder, quota, ref shows } => {
                self.full_hand(id, holder, quota, shows, known)
            }
            Rule::Needs { holder, quota } => {
                let holds = self.holds(holder, quota, quota.min, "at least") + ".";
                let left = quota.cards.len() - premises.len();
                let only = format!("That leaves only {}", self.so_many(left, quota));
                let end = match *claim {
                    Claim::Has(_, cards) => format!(
                        "{only}, so {}.",
                        holding(setup, holder.alone(), cards, true, false)
                    ),
                    _ if left == 0 => so("That leaves none"),
                    _ => so(&only),
                };
                vec![holds, known, end]
            }
            Rule::Crowd(ref demands) => {
                let cards: CardSet = demands.iter().map(|demand| demand.cards).collect();
                let needed =
                    spelled_out(demands.iter().map(|demand| demand.count).sum(), "different card");
                let steps =
                    numbered("Step", &(told + 1..=told + demands.len()).collect::<Vec<_>>());
                let sum =
                    format!("{steps} take {needed} out of just {}", words::number(cards.len()));
                match claim {
                    Claim::Clash => vec![so(&sum)],
                    _ => vec![format!("{sum}, which leaves none of them for anyone else."), so("")],
                }
            }
            Rule::Fill { cards, ref rooms } => {
                let holders = setup.list(rooms.iter().map(|&(holder, _)| holder).collect(), "or");
                let each = rooms.iter().map(|&(holder, room)| {
                    format!("{} for {}", setup.name_of(holder), words::number(room))
                });
                let only = format!(
                    "So {} ({}) can only be with {holders}.",
                    self.cards(cards, "and"),
                    spelled_out(cards.len(), "card")
                );
                let room = format!(
                    "By the hand sizes there is room at most: {}.",
                    words::list(each, "and")
                );
                let end = if let Claim::Clash = claim {
                    so("That is more cards than room")
                } else {
                    format!("Those cards take all of it. {}", so(""))
                };
                vec![known, only, room, end]
            }
        };
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
    }

    fn full_hand(
        &self,
        id: InferenceId,
        holder: Holder,
        quota: Quota,
        shows: &[OpenFact],
        known: String,
    ) -> Vec<String> {
        let (name, inference) = (self.setup.name_of(holder), &self.inferences[&id]);
        let held = inference.premises.iter().filter(|premise| premise.held).count();
        let mut parts = vec![known];
        if !shows.is_empty() {
            let each = shows
                .iter()
                .map(|show| format!("{} ({})", show.event, self.cards(show.cards, "or")));
            let verb = if shows.iter().all(|&show| self.is_answer(show)) {
                "showed a card"
            } else {
                "has one of the cards"
            };
            let events = if shows.len() == 1 { "event" } else { "events" };
            parts.push(format!(
                "{} {verb} at {events} {}.",
                self.setup.subject(holder),
                words::list(each, "and")
            ));
        }
        if shows.len() > 1 {
            let which = if held < inference.premises.len() {
                format!(" that {name} may have")
            } else {
                String::new()
            };
            parts.push(format!("No card{which} is in two of those events."));
        }
        let count = held + shows.len();
        let holds = format!("{name} holds {}", self.amount(quota, quota.max, "at most"));
        parts.push(match inference.claim {
            Claim::Clash => format!(
                "That makes {}, but {holds}, which is impossible.",
                self.so_many(count, quota)
            ),
            _ if count <= 1 && shows.is_empty() => {
                format!(
                    "{}, so {}.",
                    self.holds(holder, quota, quota.max, "at most"),
                    self.conclusion(id)
                )
            }
            _ => format!(
                "That makes {}, and {holds}, so there is room for no other: {}.",
                self.so_many(count, quota),
                self.conclusion(id)
            ),
        });
        parts
    }

    fn demand(&self, demand: &Demand, premises: &[CellPremise]) -> String {
        let Demand { holder, cards, count, show } = *demand;
        let quota = self.setup.quota_for(holder, cards.first().expect("a demand has open cards"));
        let (asked, opening, more) = match show {
            Some(show) => (show.cards, self.showed(show), ""),
            None => (
                quota.cards,
                self.holds(holder, quota, quota.min, "at least") + ".",
                if count < quota.min { " more" } else { "" },
            ),
        };
        let own = premises
            .iter()
            .filter(|premise| premise.holder == holder && asked.contains(premise.card));
        let known = self.premises(&own.copied().collect::<Vec<_>>());
        if known.is_empty() {
            return opening;
        }
        let (name, count) = (self.setup.name_of(holder), words::number(count));
        format!("{opening} {known} So {name} has {count}{more} of {}.", self.cards(cards, "and"))
    }

    fn is_answer(&self, show: OpenFact) -> bool {
        self.log.event(show.event).asked().is_some()
    }

    fn showed(&self, show: OpenFact) -> String {
        let OpenFact { holder, cards, event } = show;
        let name = self.setup.subject(holder);
        let deck = self.setup.deck();
        let Some(asked) = self.log.event(event).asked() else {
            return format!("{name} has {}, by event {event}.", self.cards(cards, "or"));
        };
        let named = (cards - asked.missed).iter().map(|card| deck.name_of(card).to_owned());
        let missed = deck
            .categories_in(asked.missed)
            .map(|missed| format!("the {} that was missed", missed.name));
        format!("{name} showed {} at event {event}.", words::list(named.chain(missed), "or"))
    }

    /// "Cat holds three cards".
    fn holds(&self, holder: Holder, quota: Quota, count: usize, if_uncertain: &str) -> String {
        format!("{} holds {}", self.setup.subject(holder), self.amount(quota, count, if_uncertain))
    }

    fn only_place(&self, card: Card, premises: &[CellPremise], claim: &Claim) -> String {
        let mut by_origin: BTreeMap<FactOrigin, HolderSet> = BTreeMap::new();
        for premise in premises {
            *by_origin.entry(self.origin(premise.source)).or_default() |= premise.holder.alone();
        }
        let excluded = by_origin.iter().map(|(&origin, &holders)| {
            format!("{} ({})", self.setup.list(holders, "or"), self.citation(false, &[origin]))
        });
        let card = self.setup.deck().name_of(card);
        let end = match *claim {
            Claim::Has(holder, _) => format!("So {} has it.", self.setup.name_of(holder)),
            _ => "That leaves no place for it, which is impossible.".to_owned(),
        };
        format!("{card} is not with {}. {end}", excluded.collect::<Vec<_>>().join(", nor "))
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
            None => spelled_out(count, "card"),
        }
    }

    /// "three cards", "at most four cards", "one weapon".
    fn amount(&self, quota: Quota, count: usize, if_uncertain: &str) -> String {
        let amount = self.so_many(count, quota);
        if quota.min == quota.max { amount } else { format!("{if_uncertain} {amount}") }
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
                clauses.collect::<Vec<_>>().join("; ")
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
        match clauses.collect::<Vec<_>>().join("; ") {
            sentence if sentence.is_empty() => sentence,
            sentence => sentence + ".",
        }
    }

    /// "passed at events 4 and 9; step 2".
    fn citation(&self, held: bool, origins: &[FactOrigin]) -> String {
        let mut by_lead: BTreeMap<(bool, &'static str), Vec<usize>> = BTreeMap::new();
        for &origin in origins {
            let (key, number) = match origin {
                FactOrigin::Setup => return "set-up".to_owned(),
                FactOrigin::Step(number) => ((true, "step"), number),
                FactOrigin::Event(number) => match self.log.event(number) {
                    Event::Suggest(_) | Event::Ask(_) if held => {
                        ((false, "shown at event"), number)
                    }
                    Event::Suggest(_) | Event::Ask(_) => ((false, "passed at event"), number),
                    Event::Hand { .. } => ((false, "hand at event"), number),
                    Event::Accuse { .. } => ((false, "accusation at event"), number),
                    _ => ((false, "event"), number),
                },
            };
            by_lead.entry(key).or_default().push(number);
        }
        by_lead
            .iter()
            .map(|((_, lead), numbers)| numbered(lead, numbers))
            .collect::<Vec<_>>()
            .join("; ")
    }
}
