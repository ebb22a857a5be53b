//! Weighs each way of mending a log by the deals that then fit.

use super::{Correction, LogChange, Mistake, Slip, Truth, priors};
use crate::game::{CardSet, Constraints, Fact, Log, Reply, Response, Suggestion};
use crate::odds::{self, Conditions, Diagram};

/// Each doubles the work, so only the latest are weighed. Earlier ones count for nothing.
const MOST_DOUBTFUL: usize = 4;
/// With more clauses than this, a diagram of their own is quicker than following them.
const MOST_CLAUSES: usize = 3;
/// Adding a fact takes about as long as following so many edges.
const PER_FACT: usize = 4;

/// Every method gives `None` once the work has run out.
pub struct RepairScorer<'a> {
    log: &'a Log,
    /// For each event.
    facts: Vec<Vec<Fact>>,
    doubtful: Conditions,
    proven: Option<CardSet>,
    work: &'a mut usize,
}

/// What the doubtful answers say, as weights.
pub fn doubtful_answers(log: &Log) -> Conditions {
    let doubted = |asked: &Suggestion| {
        let answers = asked.responses(&log.setup).into_iter();
        let doubted = answers.filter(|answer| asked.doubtful.contains(answer.player));
        doubted.map(|answer| Fact::of_answer(asked, answer)).collect::<Vec<_>>()
    };
    let asked = log.events().rev().filter_map(|event| event.asked());
    let mut given = Conditions::nothing(&log.setup);
    for fact in
        asked.filter(|asked| !asked.doubtful.is_empty()).flat_map(doubted).take(MOST_DOUBTFUL)
    {
        given.prefer(fact, priors::doubtful(log));
    }
    given
}

/// Whoever has looked again does not have those cards, whatever else is wrong with the entry.
pub fn confirmed_passes(log: &Log, number: usize) -> Vec<Fact> {
    let Some(asked) = log.event(number).asked() else { return Vec::new() };
    let is_confirmed_pass = |answer: &Response| {
        answer.reply == Reply::Passed && asked.confirmed.contains(answer.player)
    };
    let passes = asked.responses(&log.setup).into_iter().filter(is_confirmed_pass);
    passes.map(|answer| Fact::of_answer(asked, answer)).collect()
}

impl<'a> RepairScorer<'a> {
    pub fn new(log: &'a Log, proven: Option<CardSet>, work: &'a mut usize) -> Self {
        let facts = log.events().map(|event| log.setup.facts_of(event)).collect();
        Self { log, facts, doubtful: doubtful_answers(log), proven, work }
    }

    pub fn as_written(&mut self) -> Option<f64> {
        let constraints = self.without(None)?;
        let diagram = Diagram::build_on(&constraints, self.work).ok()?;
        diagram.map_or(Some(0.0), |diagram| diagram.weigh(&self.doubtful, self.work))
    }

    /// Multiplies each prior by its deals. The slips are those of one event, or of the set-up.
    pub fn weigh(&mut self, mut slips: Vec<Slip>) -> Option<Vec<Slip>> {
        let Some(first) = slips.first() else { return Some(slips) };
        let Some(number) = first.mistake.event() else {
            slips.iter_mut().try_for_each(|slip| self.weigh_setup(slip))?;
            return Some(slips);
        };
        let others = self.without(Some(number))?;
        if let [hand @ Slip { mistake: Mistake::HandCard { .. }, .. }] = &mut slips[..] {
            self.weigh_hand(&others, hand)?;
            return Some(slips);
        }
        let Some(diagram) = Diagram::build_on(&others, self.work).ok()? else {
            return Some(Vec::new());
        };
        for slip in &mut slips {
            for choice in &mut slip.choices {
                slip.harm += self.weigh_choice(&others, &diagram, choice)?;
            }
            if slip.harm > 0.0 {
                slip.overlooked = self.overlooked(&diagram, slip)?;
            }
        }
        Some(slips)
    }

    fn without(&mut self, number: Option<usize>) -> Option<Constraints> {
        let mut constraints = Constraints::new(&self.log.setup);
        for (facts, _) in self.facts.iter().zip(1..).filter(|&(_, own)| Some(own) != number) {
            *self.work = self.work.checked_sub(PER_FACT * (1 + facts.len()))?;
            constraints.extend(facts.iter().copied());
        }
        constraints
            .extend(number.into_iter().flat_map(|number| confirmed_passes(self.log, number)));
        Some(constraints)
    }

    /// Without any of my hand the diagram is large, so there is one for each card left out.
    fn weigh_hand(&mut self, others: &Constraints, slip: &mut Slip) -> Option<()> {
        let Mistake::HandCard { event, player } = slip.mistake else { return Some(()) };
        let hand = self.log.event(event).cards();
        for wrong in hand.iter() {
            let mut base = others.clone();
            base.extend(hand.without(wrong).iter().map(|card| Fact::Has(player, card)));
            let diagram = Diagram::build_on(&base, self.work).ok()?;
            let is_for_it = |choice: &&mut Correction| matches!(choice.truth, Truth::Instead { old, .. } if old == wrong);
            for choice in slip.choices.iter_mut().filter(is_for_it) {
                match &diagram {
                    Some(diagram) => slip.harm += self.weigh_choice(&base, diagram, choice)?,
                    None => choice.weight = 0.0,
                }
            }
        }
        Some(())
    }

    fn facts_of(&self, choice: &Correction) -> Vec<Fact> {
        let LogChange::Replace(_, event) = &choice.mend else { return Vec::new() };
        choice
            .implied
            .iter()
            .chain([event])
            .flat_map(|event| self.log.setup.facts_of(event))
            .collect()
    }

    fn given(&self, facts: impl IntoIterator<Item = Fact>) -> Conditions {
        let mut given = self.doubtful.clone();
        facts.into_iter().for_each(|fact| given.require(fact));
        given
    }

    /// `diagram` is that of `base`. Gives the harmful part of the choice's new weight.
    fn weigh_choice(
        &mut self,
        base: &Constraints,
        diagram: &Diagram,
        choice: &mut Correction,
    ) -> Option<f64> {
        let facts = self.facts_of(choice);
        if facts.iter().filter(|fact| matches!(fact, Fact::OneOf(..))).count() <= MOST_CLAUSES {
            return self.settle(Some(diagram), self.given(facts), choice);
        }
        let mut constraints = base.clone();
        constraints.extend(facts);
        let own = Diagram::build_on(&constraints, self.work).ok()?;
        self.settle(own.as_ref(), self.doubtful.clone(), choice)
    }

    fn settle(
        &mut self,
        diagram: Option<&Diagram>,
        mut given: Conditions,
        choice: &mut Correction,
    ) -> Option<f64> {
        let prior = choice.weight;
        choice.weight *= diagram.map_or(Some(0.0), |diagram| diagram.weigh(&given, self.work))?;
        if let Some((diagram, proven)) = diagram.zip(self.proven).filter(|_| choice.weight > 0.0) {
            given.require(Fact::NotAll(self.log.setup.envelope(), proven));
            choice.harm = prior * diagram.weigh(&given, self.work)?;
        }
        Some(choice.harm)
    }

    fn weigh_setup(&mut self, slip: &mut Slip) -> Option<()> {
        let all_deals = |log: &Log| odds::deals(&Constraints::new(&log.setup)).ok();
        let mut entered = None;
        for choice in &mut slip.choices {
            let Ok(mended) = choice.mend.applied_to(self.log) else {
                choice.weight = 0.0;
                continue;
            };
            let constraints = RepairScorer::new(&mended, None, self.work).without(None)?;
            let diagram = Diagram::build_on(&constraints, self.work).ok()?;
            // Other sizes allow another number of deals, so each of them is that much less likely.
            if diagram.is_some() && slip.mistake == Mistake::HandSizes {
                entered = entered.or_else(|| all_deals(self.log));
                choice.weight *= entered? / all_deals(&mended)?;
            }
            slip.harm += self.settle(diagram.as_ref(), doubtful_answers(&mended), choice)?;
        }
        Some(())
    }

    /// The cards of a harmful pass to ask about: the proven ones if they may be held, else any that may.
    fn overlooked(&mut self, diagram: &Diagram, slip: &Slip) -> Option<CardSet> {
        let Mistake::Pass { event, player } = slip.mistake else { return Some(CardSet::EMPTY) };
        let facts = self.facts_of(&slip.choices[0]);
        let mut cards = CardSet::EMPTY;
        if facts.iter().filter(|fact| matches!(fact, Fact::OneOf(..))).count() > MOST_CLAUSES {
            return Some(self.log.event(event).cards());
        }
        for card in self.log.event(event).cards().iter() {
            let held =
                [Fact::Has(player, card), Fact::NotAll(self.log.setup.envelope(), self.proven?)];
            if diagram.weigh(&self.given(facts.iter().copied().chain(held)), self.work)? > 0.0 {
                cards |= card.alone();
            }
        }
        Some(cards)
    }
}
