//! The likeliest whole envelopes, by branch and bound over the diagram.

use super::{Diagram, LIKELIEST, rank_envelopes};
use crate::game::CardSet;
use crate::work::{Supervisor, WorkStep};

/// The work budget, in edges followed.
const MOST_STEPS: usize = 600_000_000;

/// Weight that has reached some states of one layer.
type Frontier = Vec<(usize, f64)>;

struct EnvelopeSearch<'a> {
    diagram: &'a Diagram,
    /// For each state, no one envelope has more ways to finish. Exact once the envelope is full.
    ceiling: Vec<f64>,
    /// All zeros between uses.
    scratch: Vec<f64>,
    best: Vec<(CardSet, f64)>,
    steps_left: usize,
    supervisor: &'a Supervisor,
}

/// `None` if the work runs out.
pub fn likeliest(
    diagram: &Diagram,
    deals: f64,
    supervisor: &Supervisor,
) -> Option<Vec<(CardSet, f64)>> {
    let ceiling = diagram.backward(|_, edges, ceiling| {
        let mut sums = [0.0f64; 2];
        for edge in edges {
            sums[usize::from(edge.holder() == diagram.envelope)] += ceiling[edge.target()];
        }
        sums[0].max(sums[1])
    });
    let mut search = EnvelopeSearch {
        diagram,
        scratch: vec![0.0; ceiling.len()],
        ceiling,
        best: Vec::new(),
        steps_left: MOST_STEPS,
        supervisor,
    };
    search.descend(0, vec![(0, 1.0)], diagram.settled[diagram.envelope])?;
    Some(search.best.into_iter().map(|(cards, count)| (cards, count / deals)).collect())
}

impl EnvelopeSearch<'_> {
    fn bound(&self, front: &Frontier) -> f64 {
        front.iter().map(|&(state, weight)| weight * self.ceiling[state]).sum()
    }

    /// What an envelope must beat. The margin keeps rounding from reopening every tie.
    fn bar(&self) -> f64 {
        self.best.get(LIKELIEST - 1).map_or(0.0, |&(_, count)| count * (1.0 + 1e-13))
    }

    fn descend(&mut self, depth: usize, front: Frontier, envelope: CardSet) -> Option<()> {
        if envelope.len() == self.diagram.envelope_size {
            let count = self.bound(&front);
            self.best.extend(self.variants(envelope).into_iter().map(|variant| (variant, count)));
            rank_envelopes(&mut self.best);
            self.best.truncate(LIKELIEST);
            return Some(());
        }
        let [elsewhere, mut inside] = self.advance(front)?;
        if self.diagram.alike[depth].first() != Some(self.diagram.order[depth]) {
            // The first of interchangeable cards stands for them all.
            inside.clear();
        }
        let mut branches = [
            (self.bound(&inside), inside, envelope.with(self.diagram.order[depth])),
            (self.bound(&elsewhere), elsewhere, envelope),
        ];
        if branches[1].0 > branches[0].0 * (1.0 + 1e-13) {
            branches.reverse();
        }
        for (bound, front, envelope) in branches {
            if bound > self.bar() {
                self.descend(depth + 1, front, envelope)?;
            }
        }
        Some(())
    }

    /// The first few envelopes that differ from this one only by interchangeable cards.
    fn variants(&self, envelope: CardSet) -> Vec<CardSet> {
        envelope.iter().fold(vec![CardSet::EMPTY], |starts, card| {
            let depth = self.diagram.order.iter().position(|&dealt| dealt == card);
            let options = depth.map_or(card.alone(), |depth| self.diagram.alike[depth]);
            let longer = starts
                .into_iter()
                .flat_map(|start| options.iter().map(move |option| start.with(option)));
            longer.take(LIKELIEST).collect()
        })
    }

    /// The next fronts: with the card outside the envelope, and inside it.
    fn advance(&mut self, front: Frontier) -> Option<[Frontier; 2]> {
        self.supervisor.allows(WorkStep::Onward).then_some(())?;
        let (mut elsewhere, mut inside) = (Frontier::new(), Frontier::new());
        for (state, weight) in front {
            let edges = self.diagram.edges(state);
            self.steps_left = self.steps_left.checked_sub(edges.len() + 1)?;
            for edge in edges.iter().filter(|edge| self.ceiling[edge.target()] > 0.0) {
                let target = edge.target();
                if edge.holder() == self.diagram.envelope {
                    inside.push((target, weight));
                    continue;
                }
                if self.scratch[target] == 0.0 {
                    elsewhere.push((target, 0.0));
                }
                self.scratch[target] += weight;
            }
        }
        for (state, weight) in &mut elsewhere {
            *weight = std::mem::take(&mut self.scratch[*state]);
        }
        Some([elsewhere, inside])
    }
}
