//! Looking for a deal on which a student's formulas and the engine disagree.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::blocks::{Block, Blocks, Call, calls_of};
use super::student::StudentsRules;
use super::{EncodingFault, FaultKind, games};
use crate::classroom::asking::{Asker, solver_with};
use crate::error::InputError;
use crate::game::{Card, CardSet, Cells, Fact, Holder, Log, Setup};
use crate::logic::{ClauseSink, Count, Formula, Lit, Premise, Quantity, Solver, Var, define};
use crate::text::say::words::{self, capitalised, list};
use crate::text::say::{And, DeckProse, Or, TableProse, events};

/// Without helpers one deal decides soundness, and a few helpers take a few more. With many, as in a
/// counter, these deals and the random ones are only a sample.
const MOST_SOUGHT_DEALS: usize = 24;
const RANDOM_DEALS: usize = 200;
/// Past so many cards, only random deals are tried.
const MOST_CARDS_TO_SEEK: usize = 12;

pub struct Comparer<'a> {
    rules: StudentsRules<'a>,
}

/// One thing that the engine requires of a deal.
enum Requirement {
    OnePlace(Card),
    Quota(Holder, CardSet, usize),
    Fact(Fact),
}

impl Requirement {
    fn of_the_rules(setup: &Setup) -> Vec<Self> {
        let quotas = setup.holders().iter().flat_map(|holder| {
            setup
                .quotas(holder)
                .iter()
                .map(move |quota| Self::Quota(holder, quota.cards, quota.min))
        });
        setup.cards().iter().map(Self::OnePlace).chain(quotas).collect()
    }

    fn formula(&self, rules: &StudentsRules) -> Formula {
        let has = |holder, card| Formula::Variable(rules.encoding.has(holder, card).var());
        let cells = |holder, cards: CardSet| cards.iter().map(|card| has(holder, card)).collect();
        let exactly = |number, parts| {
            Formula::Count(Count { quantity: Quantity::Exactly, number, parts }.into())
        };
        match *self {
            Self::OnePlace(card) => {
                exactly(1, rules.setup.holders().iter().map(|it| has(it, card)).collect())
            }
            Self::Quota(holder, cards, number) => exactly(number, cells(holder, cards)),
            Self::Fact(Fact::Has(holder, card)) => has(holder, card),
            Self::Fact(Fact::Lacks(holder, cards)) => !Formula::join(false, cells(holder, cards)),
            Self::Fact(Fact::OneOf(holder, cards)) => Formula::join(false, cells(holder, cards)),
            Self::Fact(Fact::NotAll(holder, cards)) => !Formula::join(true, cells(holder, cards)),
        }
    }

    /// How `deal` breaks it, as what the student's formulas allow.
    fn broken_by(&self, setup: &Setup, deal: &Cells) -> String {
        let deck = setup.deck();
        let holds = |holder, cards: CardSet| match cards & deal[holder] {
            held if held.is_empty() => {
                format!("{} holds none of {}", setup.name_of(holder), deck.list(cards, And))
            }
            held => format!("{} holds {}", setup.name_of(holder), deck.the(held, And)),
        };
        match *self {
            Self::OnePlace(card) => match (deck.the(card.alone(), And), deal.holders_of(card)) {
                (card, holders) if holders.is_empty() => format!("{card} is nowhere"),
                (card, holders) => format!("{} each hold {card}", setup.list(holders, And)),
            },
            Self::Quota(holder, cards, _) if holder == setup.envelope() => holds(holder, cards),
            Self::Quota(holder, _, size) => {
                format!(
                    "{} holds {}, and not {size}",
                    setup.name_of(holder),
                    words::cards(deal[holder].len())
                )
            }
            Self::Fact(Fact::Has(holder, card)) => {
                format!("{} does not hold {}", setup.name_of(holder), deck.the(card.alone(), And))
            }
            Self::Fact(
                Fact::Lacks(holder, cards)
                | Fact::OneOf(holder, cards)
                | Fact::NotAll(holder, cards),
            ) => holds(holder, cards),
        }
    }
}

/// One game, as the student and the engine have it.
struct Case {
    /// With those of the start, if it is judged or they use its helpers.
    students: Vec<Premise>,
    variables: usize,
    rules: Vec<Requirement>,
    facts: Vec<Requirement>,
    has_helpers: bool,
}

impl<'a> Comparer<'a> {
    pub fn new(blocks: &'a Blocks, table: &Log) -> Result<Self, InputError> {
        StudentsRules::new(blocks, &table.setup).map(|rules| Self { rules })
    }

    fn case(&mut self, log: &Log) -> Result<Case, InputError> {
        let setup = &log.setup;
        let calls: Vec<Call> = log.events().flat_map(|event| calls_of(setup, event)).collect();
        let filled = self.rules.fill(&calls)?;
        let cells = self.rules.encoding.cell_count();
        let uses = |premises: &[Premise], range: std::ops::Range<usize>| {
            premises
                .iter()
                .flat_map(|it| it.formula.variables())
                .any(|var| range.contains(&var.index()))
        };
        let mut students = filled.premises;
        if calls.len() != 1 || uses(&students, cells..self.rules.shared) {
            students.extend(self.rules.start.iter().cloned());
        }
        let facts = log.events().flat_map(|event| setup.facts_of(event));
        Ok(Case {
            has_helpers: uses(&students, cells..filled.variables),
            students,
            variables: filled.variables,
            rules: Requirement::of_the_rules(setup),
            facts: facts.map(Requirement::Fact).collect(),
        })
    }

    pub fn fault(
        &mut self,
        log: &Log,
        kind: FaultKind,
        asker: &mut Asker,
    ) -> Result<Option<EncodingFault>, InputError> {
        let case = self.case(log)?;
        let found = match kind {
            FaultKind::Unsound => self.shut_out(&case, log, asker)?,
            FaultKind::Incomplete => self.let_in(&case, asker)?,
        };
        let story = words::paragraph(log.events().map(|event| events::event(&log.setup, event)));
        let mistyped = self.rules.mistyped_cell().filter(|_| kind == FaultKind::Incomplete);
        let fault = |finding| EncodingFault {
            block: Block::of_last(log),
            kind,
            text: sentences![story, finding, mistyped],
            log: log.to_file(),
        };
        Ok(found.map(fault))
    }

    fn formulas<'r>(&self, required: impl IntoIterator<Item = &'r Requirement>) -> Vec<Formula> {
        required.into_iter().map(|it| it.formula(&self.rules)).collect()
    }

    /// An event's block is judged where the rules hold, so that a faulty start is not blamed on it.
    fn let_in(&self, case: &Case, asker: &mut Asker) -> Result<Option<String>, InputError> {
        let is_start = case.facts.is_empty();
        let granted = if is_start { Vec::new() } else { self.formulas(&case.rules) };
        let students = case.students.iter().map(|premise| &premise.formula);
        let mut solver = solver_with(case.variables, students.chain(&granted));
        for required in if is_start { &case.rules } else { &case.facts } {
            let holds = define(&mut solver, &required.formula(&self.rules));
            if let Some(model) = asker.solve(&mut solver, &[!holds])? {
                let broken =
                    required.broken_by(&self.rules.setup, &self.rules.encoding.deal(&model));
                let still = if is_start { "" } else { " still" };
                return Ok(Some(format!("Your formulas{still} allow a deal in which {broken}.")));
            }
        }
        Ok(None)
    }

    /// Some values of the helpers must suit each deal that fits. So it seeks a deal that none of the
    /// values found so far suit, and asks whether any others do.
    fn shut_out(
        &self,
        case: &Case,
        log: &Log,
        asker: &mut Asker,
    ) -> Result<Option<String>, InputError> {
        let (setup, encoding) = (&self.rules.setup, self.rules.encoding);
        let cells = encoding.cell_count();
        let whole =
            Formula::join(true, case.students.iter().map(|it| it.formula.clone()).collect());
        let mut students = solver_with(case.variables, [&whole]);
        let mut fitting = solver_with(cells, &self.formulas(case.rules.iter().chain(&case.facts)));
        let as_lits = |deal: &Cells| -> Vec<Lit> {
            let every_cell = Cells::everywhere(setup.holders(), setup.cards()).iter();
            every_cell
                .map(|(holder, card)| {
                    encoding.has(holder, card).var().lit(deal[holder].contains(card))
                })
                .collect()
        };
        let is_small = setup.cards().len() <= MOST_CARDS_TO_SEEK;
        for _ in 0..if is_small { MOST_SOUGHT_DEALS } else { 1 } {
            let Some(deal) = asker.solve(&mut fitting, &[])? else { return Ok(None) };
            let deal = as_lits(&encoding.deal(&deal));
            let Some(model) = asker.solve(&mut students, &deal)? else {
                return self.forbidden(case, &mut students, deal, asker).map(Some);
            };
            let (yes, own) = (fitting.fresh_var(), |var: Var| var.index() < cells);
            let no = fitting.fresh_var();
            fitting.add_clause(&[yes.positive()]);
            fitting.add_clause(&[no.negative()]);
            let fixed = whole.renamed(&|var| {
                if own(var) {
                    var
                } else if model[var.index()] {
                    yes
                } else {
                    no
                }
            });
            let holds = define(&mut fitting, &fixed);
            fitting.add_clause(&[!holds]);
        }
        let rng = &mut ChaCha8Rng::seed_from_u64(0);
        let facts: Vec<Fact> = log.events().flat_map(|event| setup.facts_of(event)).collect();
        let ways = [games::random_deal, games::unshuffled_deal];
        let deals = ways.iter().cycle().take(RANDOM_DEALS).map(|deal| deal(setup, rng));
        for deal in deals.filter(|deal| facts.iter().all(|fact| fact.holds_in(deal))) {
            if asker.solve(&mut students, &as_lits(&deal))?.is_none() {
                return self.forbidden(case, &mut students, as_lits(&deal), asker).map(Some);
            }
        }
        Ok(None)
    }

    /// Says as little of the deal as is enough for the student's formulas to forbid it.
    fn forbidden(
        &self,
        case: &Case,
        students: &mut Solver,
        deal: Vec<Lit>,
        asker: &mut Asker,
    ) -> Result<String, InputError> {
        let (setup, encoding) = (&self.rules.setup, self.rules.encoding);
        let model: Vec<bool> = deal.iter().map(|lit| lit.is_positive()).collect();
        let broken = case.students.iter().find(|it| !case.has_helpers && !it.formula.holds(&model));
        let mut culprit = broken.map(|premise| solver_with(case.variables, [&premise.formula]));
        let solver = culprit.as_mut().unwrap_or(students);
        let mut needed = deal;
        // What somebody holds is easier to picture than what they do not, so that is dropped last.
        needed.sort_by_key(|lit| lit.is_negative());
        for place in (0..needed.len()).rev() {
            let lit = needed.remove(place);
            if asker.solve(solver, &needed)?.is_some() {
                needed.insert(place, lit);
            }
        }
        let mut parts = Vec::new();
        for holder in setup.holders().iter() {
            let cards = |is_held: bool| {
                setup
                    .cards()
                    .filter(|card| needed.contains(&encoding.has(holder, card).var().lit(is_held)))
            };
            let (name, held, lacked) = (setup.name_of(holder), cards(true), cards(false));
            parts.extend(
                (!held.is_empty()).then(|| format!("{name} holds {}", setup.deck().the(held, And))),
            );
            parts.extend(
                (!lacked.is_empty())
                    .then(|| format!("{name} does not hold {}", setup.deck().the(lacked, Or))),
            );
        }
        let rule = broken.map_or("your formulas forbid".to_owned(), |it| {
            format!("your line {} forbids", it.source.line)
        });
        Ok(match parts.is_empty() {
            true => format!("{} every deal.", capitalised(&rule)),
            false => format!("It may be that {}, but {rule} that.", list(parts, And)),
        })
    }
}
