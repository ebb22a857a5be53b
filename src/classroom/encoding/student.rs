//! The formulas that a student's blocks make for one table.

use std::sync::Arc;

use super::blocks::{Block, Blocks, Call};
use crate::deduce::Encoding;
use crate::error::InputError;
use crate::game::{Card, CardSet, Holder, Setup};
use crate::logic::{Formula, Given, Premise, Theory, Var};

/// Its first variables are the cells, numbered as the engine does. The start's helper variables
/// follow, and are the same in every block. Any other helper is new each time that a block is used.
pub struct StudentsRules<'a> {
    blocks: &'a Blocks,
    pub setup: Arc<Setup>,
    pub encoding: Encoding,
    theory: Theory,
    given: Given,
    pub start: Vec<Premise>,
    /// The cells and the start's helpers.
    pub shared: usize,
}

/// The formulas of some events, over so many variables.
pub struct Filled {
    pub premises: Vec<Premise>,
    pub variables: usize,
}

fn as_word(name: &str) -> String {
    name.chars().filter(|letter| letter.is_alphanumeric()).collect()
}

fn card_word(setup: &Setup, card: Card) -> String {
    as_word(setup.deck().key_of(card))
}

fn holder_word(setup: &Setup, holder: Holder) -> String {
    if holder == setup.envelope() { "Envelope".to_owned() } else { as_word(setup.key_of(holder)) }
}

fn card_words(setup: &Setup, cards: CardSet) -> Vec<String> {
    cards.iter().map(|card| card_word(setup, card)).collect()
}

fn given_for(setup: &Setup) -> Given {
    let players =
        || setup.players().iter().map(|it| (holder_word(setup, it), setup.hand_size(it).0));
    let kinds = ["Suspect", "Weapon", "Room"].into_iter().zip(&setup.deck().categories);
    let mut sets: Vec<_> =
        kinds.map(|(name, it)| (name.to_owned(), card_words(setup, it.cards))).collect();
    sets.push(("Card".to_owned(), card_words(setup, setup.cards())));
    sets.push(("Player".to_owned(), players().map(|(name, _)| name).collect()));
    Given { sets, names: Vec::new(), sizes: players().collect() }
}

impl<'a> StudentsRules<'a> {
    pub fn new(blocks: &'a Blocks, setup: &Arc<Setup>) -> Result<Self, InputError> {
        let mut theory = Theory::default();
        for holder in setup.holders().iter() {
            for card in card_words(setup, setup.cards()) {
                theory.symbols.var(&format!("{}:{card}", holder_word(setup, holder)));
            }
        }
        let (encoding, given) = (Encoding::of(setup), given_for(setup));
        let mut rules = Self {
            blocks,
            setup: setup.clone(),
            encoding,
            theory,
            given,
            start: Vec::new(),
            shared: 0,
        };
        rules.start =
            rules.read(Call { block: Block::Start, player: None, cards: CardSet::EMPTY })?;
        rules.shared = rules.theory.var_count();
        Ok(rules)
    }

    fn read(&mut self, call: Call) -> Result<Vec<Premise>, InputError> {
        let mut premises = Vec::new();
        for section in self.blocks.0.iter().filter(|section| section.block == call.block) {
            let mut given = self.given.clone();
            let mut names = section.parameters.iter().cloned();
            given.names.extend(
                call.player.and_then(|it| Some((names.next()?, holder_word(&self.setup, it)))),
            );
            let mut cards = card_words(&self.setup, call.cards);
            match call.block {
                Block::See => given.names.extend(names.next().zip(cards.pop())),
                _ => given.sets.extend(names.next().map(|name| (name, cards))),
            }
            premises.extend(self.theory.part(&section.text, &given)?);
        }
        Ok(premises)
    }

    pub fn fill(&mut self, calls: &[Call]) -> Result<Filled, InputError> {
        let mut filled = Filled { premises: Vec::new(), variables: self.shared };
        for &call in calls {
            let premises = self.read(call)?;
            let shift = filled.variables - self.shared;
            let shifted = |var: Var| {
                Var::from_index(var.index() + if var.index() < self.shared { 0 } else { shift })
            };
            let own = |Premise { source, formula }| Premise {
                source,
                formula: Formula::renamed(&formula, &shifted),
            };
            filled.premises.extend(premises.into_iter().map(own));
            filled.variables += self.theory.var_count() - self.shared;
        }
        Ok(filled)
    }

    /// A remark on a helper that was likely meant to be a cell.
    pub fn mistyped_cell(&self) -> Option<String> {
        let (cells, helpers) = self.theory.symbols.names.split_at(self.encoding.cell_count());
        helpers.iter().find_map(|helper| {
            if let Some(cell) = cells.iter().find(|cell| cell.eq_ignore_ascii_case(helper)) {
                return Some(format!("Names are case-sensitive: {helper} is not {cell}."));
            }
            let (holder, card) = helper.split_once(':')?;
            let is_amiss = self.setup.names().exactly(holder).is_some()
                && self.setup.deck().names().exactly(card).is_none();
            is_amiss.then(|| format!("In {helper}, {card} is not a card. Is a loop missing?"))
        })
    }
}
