//! Counting models, by splitting on variables and multiplying independent parts.

use std::collections::HashMap;

use num_bigint::BigUint;

use super::{Cnf, Effort, Lit, Var};

/// The work budget, in literals looked at.
const MOST_WORK: usize = 150_000_000;
/// The memory budget, in numbers kept for parts that were counted before.
const MOST_REMEMBERED: usize = 20_000_000;
const DEEPEST: usize = 600;
/// The work of sorting and looking up a part, for each of its members.
const SORTING: usize = 4;

struct Counter<'a> {
    clauses: &'a [Vec<Lit>],
    /// For each variable, the clauses that have it.
    uses: Vec<Vec<usize>>,
    values: Vec<Option<bool>>,
    /// Models that differ only in hidden variables count as one.
    is_hidden: Vec<bool>,
    /// Keyed by a part's variables and its clauses that are not yet true.
    counted: HashMap<(Vec<usize>, Vec<usize>), BigUint>,
    remembered: usize,
    /// The search that last reached each variable, and each clause.
    visits: [Vec<usize>; 2],
    search: usize,
    work_left: usize,
}

/// Of the `shown` variables, or of all. No clause may have a variable twice. `None` if the work
/// runs out.
pub fn count_models(cnf: &Cnf, shown: Option<&[Var]>, effort: Effort) -> Option<BigUint> {
    let mut is_hidden = vec![shown.is_some(); cnf.var_count];
    shown.into_iter().flatten().for_each(|var| is_hidden[var.index()] = false);
    let mut uses = vec![Vec::new(); cnf.var_count];
    for (index, clause) in cnf.clauses.iter().enumerate() {
        clause.iter().for_each(|lit| uses[lit.index()].push(index));
    }
    if cnf.clauses.iter().any(Vec::is_empty) {
        return Some(BigUint::ZERO);
    }
    let visits = [vec![0; cnf.var_count], vec![0; cnf.clauses.len()]];
    let mut counter = Counter {
        clauses: &cnf.clauses,
        uses,
        values: vec![None; cnf.var_count],
        is_hidden,
        counted: HashMap::new(),
        remembered: 0,
        visits,
        search: 0,
        work_left: MOST_WORK.saturating_mul(effort.times),
    };
    let units =
        cnf.clauses.iter().filter(|clause| clause.len() == 1).map(|clause| clause[0]).collect();
    counter.supposing(units, &(0..cnf.var_count).collect::<Vec<_>>(), 0)
}

impl Counter<'_> {
    /// The unassigned literals of a clause; `None` if it is already true.
    fn open(&self, clause: usize) -> Option<impl Iterator<Item = Lit>> {
        let lits = self.clauses[clause].iter().copied();
        let is_true = lits.clone().any(|lit| self.values[lit.index()] == Some(lit.is_positive()));
        (!is_true).then(|| lits.filter(|lit| self.values[lit.index()].is_none()))
    }

    /// The models over `vars` in which `pending` and all that it forces is true.
    fn supposing(
        &mut self,
        mut pending: Vec<Lit>,
        vars: &[usize],
        depth: usize,
    ) -> Option<BigUint> {
        let (mut assigned, mut is_possible) = (Vec::new(), true);
        while let Some(lit) = pending.pop().filter(|_| is_possible) {
            if self.values[lit.index()].is_some() {
                continue;
            }
            self.values[lit.index()] = Some(lit.is_positive());
            assigned.push(lit.index());
            for &clause in &self.uses[lit.index()] {
                self.work_left = self.work_left.checked_sub(self.clauses[clause].len())?;
                match self.open(clause).map(|mut open| (open.next(), open.next())) {
                    Some((None, _)) => is_possible = false,
                    Some((Some(last), None)) => pending.push(last),
                    _ => {}
                }
            }
        }
        let mut count = BigUint::from(is_possible);
        for part in if is_possible { self.parts(vars)? } else { Vec::new() } {
            if count != BigUint::ZERO {
                count *= self.count_part(part, depth)?;
            }
        }
        assigned.into_iter().for_each(|var| self.values[var] = None);
        Some(count)
    }

    /// The unassigned among `vars` in groups that share no open clause, each in the order found.
    fn parts(&mut self, vars: &[usize]) -> Option<Vec<(Vec<usize>, Vec<usize>)>> {
        self.search += 1;
        let mut parts = Vec::new();
        for &first in vars {
            if self.values[first].is_some()
                || std::mem::replace(&mut self.visits[0][first], self.search) == self.search
            {
                continue;
            }
            let (mut members, mut clauses, mut next) = (vec![first], Vec::new(), 0);
            while let Some(&var) = members.get(next) {
                next += 1;
                for &clause in &self.uses[var] {
                    let is_new =
                        std::mem::replace(&mut self.visits[1][clause], self.search) != self.search;
                    self.work_left = self.work_left.checked_sub(if is_new {
                        2 + self.clauses[clause].len()
                    } else {
                        1
                    })?;
                    if is_new && self.open(clause).is_some() {
                        clauses.push(clause);
                        let open = self.clauses[clause]
                            .iter()
                            .map(|lit| lit.index())
                            .filter(|&var| self.values[var].is_none());
                        members.extend(open.filter(|&var| {
                            std::mem::replace(&mut self.visits[0][var], self.search) != self.search
                        }));
                    }
                }
            }
            parts.push((members, clauses));
        }
        Some(parts)
    }

    fn count_part(
        &mut self,
        (mut vars, mut clauses): (Vec<usize>, Vec<usize>),
        depth: usize,
    ) -> Option<BigUint> {
        let shown = vars.iter().filter(|&&var| !self.is_hidden[var]).count();
        let assignments = BigUint::from(1u8) << shown;
        match clauses[..] {
            [] => return Some(assignments),
            // One assignment makes it false, unless a hidden variable is left to mend that.
            [_] => return Some(assignments - u8::from(shown == vars.len())),
            _ => {}
        }
        // The busiest variable, and of those one in the middle, which cuts a chain in two.
        let merit = |&(place, &var): &(usize, &usize)| {
            (!self.is_hidden[var], self.uses[var].len(), place.min(vars.len() - place))
        };
        let (_, &split) = vars.iter().enumerate().max_by_key(merit).filter(|_| depth < DEEPEST)?;
        let split = Var::from_index(split);
        self.work_left = self.work_left.checked_sub(SORTING * (vars.len() + clauses.len()))?;
        vars.sort_unstable();
        clauses.sort_unstable();
        let part = (vars, clauses);
        if let Some(count) = self.counted.get(&part) {
            return Some(count.clone());
        }
        let mut count = self.supposing(vec![split.positive()], &part.0, depth + 1)?;
        if shown > 0 || count == BigUint::ZERO {
            count += self.supposing(vec![split.negative()], &part.0, depth + 1)?;
        }
        self.remembered += 16 + part.0.len() + part.1.len();
        if self.remembered < MOST_REMEMBERED {
            self.counted.insert(part, count.clone());
        }
        Some(count)
    }
}
