//! The hands that one holder may have, as a minimal automaton with a layer for each card.

use super::TooLarge;
use super::interner::Interner;
use crate::game::{Card, CardSet, Constraints, Holder};

/// No legal hand lies this way.
pub const DEAD: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub struct Node {
    /// The node in the next layer if the holder does not get this layer's card, and if they do.
    pub skip: u32,
    pub take: u32,
    /// The fewest and the most cards that the holder can still take.
    pub fewest: u32,
    pub most: u32,
}

pub struct Automaton {
    pub holder: Holder,
    /// One more layer than cards. The first is empty if no hand is legal, else it has one node.
    pub layers: Vec<Vec<Node>>,
}

impl Automaton {
    /// `order` lists the unsettled cards of the simplified `constraints`.
    pub fn build(
        constraints: &Constraints,
        holder: Holder,
        order: &[Card],
        work: &mut usize,
    ) -> Result<Self, TooLarge> {
        let mut layers = explore(constraints, holder, order, work)?;
        minimise(&mut layers);
        Ok(Self { holder, layers })
    }
}

/// Finds every reachable state. A state is one word with a byte counting the cards taken under
/// each quota, then a bit for each clause that is not yet met.
fn explore(
    constraints: &Constraints,
    holder: Holder,
    order: &[Card],
    work: &mut usize,
) -> Result<Vec<Vec<Node>>, TooLarge> {
    let quotas = constraints.setup().quotas(holder);
    let (one_of, not_all) = (constraints.one_of(holder), constraints.not_all(holder));
    let width = 1 + (one_of.len() + not_all.len()).div_ceil(64);
    let clause_bits = |pick: &dyn Fn(CardSet, bool) -> bool, bits: &mut [u64]| {
        bits.fill(0);
        for (index, &cards) in one_of.iter().chain(not_all).enumerate() {
            bits[1 + index / 64] |= u64::from(pick(cards, index < one_of.len())) << (index % 64);
        }
    };
    let open = constraints.open()[holder];
    let mut to_come = open & order.iter().copied().collect();
    let [mut key, mut met_by_skip, mut met_by_take, mut due] = [(); 4].map(|()| vec![0; width]);
    clause_bits(&|_, _| true, &mut key);
    for (index, quota) in quotas.iter().enumerate() {
        key[0] |= (((open - to_come) & quota.cards).len() as u64) << (8 * index);
    }
    let (mut states, mut next) = (Interner::new(), Interner::new());
    states.reset(width, 1);
    states.number(&key);

    let node = |skip: u32, take: u32| Node { skip, take, fewest: 0, most: 0 };
    let mut layers = Vec::with_capacity(order.len() + 1);
    for &card in order {
        *work = work.checked_sub(states.len() * (4 + width)).ok_or(TooLarge)?;
        if !open.contains(card) {
            layers.push((0..states.len() as u32).map(|same| node(same, DEAD)).collect());
            continue;
        }
        to_come = to_come.without(card);
        clause_bits(&|cards, wants_one| cards.contains(card) && !wants_one, &mut met_by_skip);
        clause_bits(&|cards, wants_one| cards.contains(card) && wants_one, &mut met_by_take);
        clause_bits(&|cards, _| !cards.meets(to_come), &mut due);
        let index = quotas
            .iter()
            .position(|quota| quota.cards.contains(card))
            .expect("quotas cover the deck");
        let quota = quotas[index];
        let reachable = quota.min.saturating_sub((to_come & quota.cards).len())..=quota.max;
        next.reset(width, states.len());
        let mut step = |state: &[u64], taken: u64, met: &[u64]| {
            key[0] = state[0] + (taken << (8 * index));
            let mut alive = reachable.contains(&((key[0] >> (8 * index)) as usize & 0xFF));
            for word in 1..width {
                key[word] = state[word] & !met[word];
                alive &= key[word] & due[word] == 0;
            }
            if alive { next.number(&key) } else { DEAD }
        };
        let nodes = (0..states.len()).map(|number| states.key(number));
        layers.push(
            nodes
                .map(|state| node(step(state, 0, &met_by_skip), step(state, 1, &met_by_take)))
                .collect(),
        );
        std::mem::swap(&mut states, &mut next);
    }
    layers.push(vec![node(DEAD, DEAD); states.len()]);
    Ok(layers)
}

/// Drops dead ends and merges nodes that accept the same cards from there on.
fn minimise(layers: &mut [Vec<Node>]) {
    let last = layers.len() - 1;
    let mut renumbered = vec![0; layers[last].len()];
    layers[last].truncate(1);
    let mut distinct = Interner::new();
    for depth in (0..last).rev() {
        let (above, below) = layers.split_at_mut(depth + 1);
        let (layer, below) = (&mut above[depth], &below[0]);
        let follow = |target: u32| renumbered.get(target as usize).copied().unwrap_or(DEAD);
        distinct.reset(1, layer.len());
        let mut kept = Vec::new();
        let mut merge = |node: &Node| {
            let (skip, take) = (follow(node.skip), follow(node.take));
            let range = |target: u32, taken: u32| {
                below
                    .get(target as usize)
                    .map_or((u32::MAX, 0), |next| (next.fewest + taken, next.most + taken))
            };
            if (skip, take) == (DEAD, DEAD) {
                return DEAD;
            }
            let number = distinct.number(&[u64::from(skip) << 32 | u64::from(take)]);
            if number as usize == kept.len() {
                let (skipping, taking) = (range(skip, 0), range(take, 1));
                kept.push(Node {
                    skip,
                    take,
                    fewest: skipping.0.min(taking.0),
                    most: skipping.1.max(taking.1),
                });
            }
            number
        };
        let numbers = layer.iter().map(&mut merge).collect();
        (renumbered, *layer) = (numbers, kept);
    }
}
