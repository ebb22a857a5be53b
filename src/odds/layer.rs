//! Where dealing one card leads from each state. A state is a node of each holder's automaton,
//! packed into bit fields.

use std::ops::{BitAnd, BitOr, BitXor, Range, Shl, Shr};

use super::TooLarge;
use super::automaton::{Automaton, DEAD, Node};
use crate::game::MAX_HOLDERS;

pub trait StateKey:
    Copy
    + Ord
    + From<u32>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const WORDS: usize;

    /// The lowest first. Words that are missing, or do not fit, are zero.
    fn from_words(words: &[u64]) -> Self;
    fn words(self) -> [u64; 2];
}

impl StateKey for u64 {
    const WORDS: usize = 1;

    fn from_words(words: &[u64]) -> Self {
        words[0]
    }

    fn words(self) -> [u64; 2] {
        [self, 0]
    }
}

impl StateKey for u128 {
    const WORDS: usize = 2;

    fn from_words(words: &[u64]) -> Self {
        words.iter().rev().fold(0, |key, &word| key << u64::BITS | Self::from(word))
    }

    fn words(self) -> [u64; 2] {
        [self as u64, (self >> u64::BITS) as u64]
    }
}

/// Four sums over the holders are kept in one word, 16 bits each, so that one addition does them.
const MUST_TAKE: u32 = 0;
const CAN_TAKE: u32 = 16;
const FEWEST: u32 = 32;
const MOST: u32 = 48;

/// A node, with its targets moved to their field.
#[derive(Clone, Copy)]
struct ShiftedNode<K> {
    skip: K,
    /// Turns `skip` into the target for taking the card.
    take: K,
    sums: u64,
}

struct Field {
    holder: u32,
    shift: u32,
    mask: u64,
    first_move: usize,
}

pub struct Layer<'a, K> {
    pub depth: usize,
    fields: Vec<Field>,
    moves: Vec<ShiftedNode<K>>,
    twin_slots: &'a [Range<usize>],
    next_shifts: &'a [u32],
}

impl<'a, K: StateKey> Layer<'a, K> {
    pub fn new(
        automata: &[Automaton],
        twin_slots: &'a [Range<usize>],
        depth: usize,
        [shifts, next_shifts]: [&'a [u32]; 2],
    ) -> Self {
        let mut fields = Vec::with_capacity(automata.len());
        let mut moves = Vec::with_capacity(automata.iter().map(|it| it.layers[depth].len()).sum());
        for (slot, automaton) in automata.iter().enumerate() {
            fields.push(Field {
                holder: automaton.holder.index() as u32,
                shift: shifts[slot],
                mask: (1 << (shifts[slot + 1] - shifts[slot])) - 1,
                first_move: moves.len(),
            });
            moves.extend(
                automaton.layers[depth]
                    .iter()
                    .map(|node| ShiftedNode::of(node, slot as u32, next_shifts[slot])),
            );
        }
        Self { depth, fields, moves, twin_slots, next_shifts }
    }

    /// Tells `step` each holder who may get the card, with the state after that.
    #[inline(always)]
    pub fn each_step(&self, key: K, cards_left: u32, mut step: impl FnMut(u32, K)) {
        let mut takes = [K::from(0); MAX_HOLDERS];
        let mut all_skip = K::from(0);
        let mut sums = 0;
        for (field, take) in self.fields.iter().zip(&mut takes) {
            let node = (key >> field.shift).words()[0] & field.mask;
            let next = self.moves[field.first_move + node as usize];
            all_skip = all_skip | next.skip;
            sums += next.sums;
            *take = next.take;
        }
        let sum = |place: u32| u32::from((sums >> place) as u16);
        let mut takers = match sum(MUST_TAKE) {
            _ if !(sum(FEWEST)..=sum(MOST)).contains(&cards_left) => 0,
            0 => sum(CAN_TAKE),
            one if one.is_power_of_two() => one,
            _ => 0,
        };
        while takers != 0 {
            let slot = takers.trailing_zeros() as usize;
            takers &= takers - 1;
            step(self.fields[slot].holder, self.with_twins_sorted(all_skip ^ takes[slot]));
        }
    }

    /// Twins have equal automata, so a next state is the same whichever of them is at which node.
    #[inline(always)]
    fn with_twins_sorted(&self, mut key: K) -> K {
        let shifts = self.next_shifts;
        for slots in self.twin_slots {
            let mask = K::from((1 << (shifts[slots.start + 1] - shifts[slots.start])) - 1);
            for newest in slots.start + 1..slots.end {
                for slot in (slots.start..newest).rev() {
                    let low = key >> shifts[slot] & mask;
                    let high = key >> shifts[slot + 1] & mask;
                    if low <= high {
                        break;
                    }
                    key = key ^ ((low ^ high) << shifts[slot] | (low ^ high) << shifts[slot + 1]);
                }
            }
        }
        key
    }
}

impl<K: StateKey> ShiftedNode<K> {
    fn of(node: &Node, slot: u32, shift: u32) -> Self {
        let [skip, take] =
            [node.skip, node.take].map(|target| if target == DEAD { 0 } else { target });
        let sums = u64::from(node.skip == DEAD) << (MUST_TAKE + slot)
            | u64::from(node.take != DEAD) << (CAN_TAKE + slot)
            | u64::from(node.fewest) << FEWEST
            | u64::from(node.most) << MOST;
        Self { skip: K::from(skip) << shift, take: K::from(skip ^ take) << shift, sums }
    }
}

/// Where each automaton's field starts in a state's key, and where the last one ends.
pub fn field_shifts(automata: &[Automaton], depth: usize) -> Result<Vec<u32>, TooLarge> {
    let mut shifts = vec![0];
    for (slot, automaton) in automata.iter().enumerate() {
        shifts.push(
            shifts[slot] + automaton.layers[depth].len().next_power_of_two().trailing_zeros(),
        );
    }
    if shifts[automata.len()] < u128::BITS { Ok(shifts) } else { Err(TooLarge) }
}
