//! Verdicts, each with its proof or its models.

use std::collections::BTreeSet;

use super::ModelLayout;
use crate::input::shortened;
use crate::logic::{
    Entailment, Formula, Indexed, Models, PremiseConflict, Proven, QueryAnswer, Satisfiability,
};
use crate::terminal::proof;
use crate::terminal::wrap::{INDENT, hanging, paragraph};
use crate::text::naming::{ProofNaming, Supposing};
use crate::text::say::logic as words;

const MARGIN: &str = "  ";
/// In characters, of a premise in a conflict.
const LONGEST_PREMISE: usize = 300;

impl ModelLayout<'_> {
    pub fn kind(&self, kind: &Satisfiability) -> String {
        match kind {
            Satisfiability::Valid => paragraph(words::VALID),
            Satisfiability::Satisfiable { model, counterexample } => {
                paragraph(words::ONLY_SATISFIABLE) + &self.both(model, counterexample)
            }
            Satisfiability::Unsatisfiable(conflict) => {
                paragraph(words::UNSATISFIABLE) + &self.conflict(conflict)
            }
        }
    }

    fn both(&self, if_true: &[bool], if_false: &[bool]) -> String {
        let [first, second] = [(words::TRUE_HERE, if_true), (words::FALSE_HERE, if_false)]
            .map(|(lead, values)| paragraph(lead) + &self.model(MARGIN, values));
        first + &second + &self.key()
    }

    /// Lists up to `most` models.
    pub fn models(&self, models: &Models, most: usize) -> String {
        let theory = self.theory;
        if let Some(conflict) = &models.conflict {
            return format!(
                "{} {}\n{}",
                words::UNSATISFIABLE,
                words::NO_MODEL,
                self.conflict(conflict)
            );
        }
        let kind = match models.is_valid(theory) {
            Some(true) => words::VALID,
            Some(false) => words::ONLY_SATISFIABLE,
            None => words::SATISFIABLE,
        };
        let mut text = format!("{kind}\n{}\n", words::model_count(models.count.as_ref()));
        if let Some(shown) = &theory.projection {
            text += &paragraph(&words::projected(shown.len(), theory.var_count()));
        }
        let listed = &models.listed[..models.listed.len().min(most)];
        let are_all_listed = models.count == Some(listed.len().into());
        // A large model that is the only one says it all.
        if !(self.is_brief() && are_all_listed && listed.len() == 1) {
            text += &self.fixed(models);
        }
        for (values, number) in listed.iter().zip(1..) {
            text += &self.model(&format!("{number:>3}. "), values);
        }
        if !listed.is_empty() {
            text.extend((!are_all_listed).then(|| hanging(INDENT, words::MORE_MODELS)));
            text += &self.key();
        }
        text
    }

    fn fixed(&self, models: &Models) -> String {
        let mut text = String::new();
        for (lead, value) in [(words::ALWAYS_TRUE, true), (words::ALWAYS_FALSE, false)] {
            let mut names = models.always(value, &self.theory.symbols);
            if self.is_brief() {
                names.sort_by_cached_key(|name| in_families(name));
            }
            let more = words::more_names(names.len().saturating_sub(words::MOST_NAMED));
            if names.len() > words::MOST_NAMED && !self.shows_all {
                names.splice(words::MOST_NAMED.., [more.as_str()]);
            }
            text += &hanging(
                lead,
                &if names.is_empty() { words::NONE.into() } else { names.join(", ") },
            );
        }
        text.extend((!models.complete).then(|| paragraph(words::MORE_MAY_BE_FIXED)));
        text
    }

    pub fn entailment(&self, query: &Formula, entailment: &Entailment) -> String {
        match entailment {
            Entailment::Counterexample(values) => {
                paragraph(words::DOES_NOT_FOLLOW)
                    + &self.model(MARGIN, values)
                    + &self.key()
                    + &self.unmentioned(query)
            }
            Entailment::Holds(proven) => {
                let verdict = if proven.conflict.is_some() {
                    words::FOLLOWS_VACUOUSLY
                } else {
                    words::FOLLOWS
                };
                self.proven(verdict, proven, self.theory)
            }
        }
    }

    pub fn reply(&self, query: &Formula, reply: &QueryAnswer) -> String {
        match reply {
            QueryAnswer::True(proven) if proven.conflict.is_some() => {
                self.proven(words::IS_TRUE_AND_FALSE, proven, self.theory)
            }
            QueryAnswer::True(proven) => self.proven(words::IS_TRUE, proven, self.theory),
            QueryAnswer::False(proven) => {
                self.proven(words::IS_FALSE, proven, &Supposing(self.theory))
            }
            QueryAnswer::Unknown { if_true, if_false } => {
                paragraph(words::IS_UNKNOWN)
                    + &self.both(if_true, if_false)
                    + &self.unmentioned(query)
            }
        }
    }

    pub fn equivalence(&self, first: &Formula, counterexample: Option<&[bool]>) -> String {
        let Some(values) = counterexample else { return paragraph(words::EQUIVALENT) };
        paragraph(&words::not_equivalent(first.holds(values)))
            + &self.model(MARGIN, values)
            + &self.key()
    }

    fn unmentioned(&self, query: &Formula) -> String {
        let names = self.theory.unmentioned(query);
        if names.is_empty() || self.theory.premises.is_empty() {
            return String::new();
        }
        paragraph(&words::never_mentioned(&names))
    }

    fn proven(
        &self,
        verdict: &str,
        proven: &Proven,
        naming: &impl ProofNaming<Source = Option<usize>>,
    ) -> String {
        let conflict = proven.conflict.as_ref().map(|it| self.conflict(it)).unwrap_or_default();
        let lines = proven.proof.as_ref().map(|found| proof::lines(found, naming));
        let lines = lines.unwrap_or_else(|| paragraph(words::NO_PROOF_TO_PRINT));
        format!("{}{conflict}\n{lines}", paragraph(verdict))
    }

    fn conflict(&self, conflict: &PremiseConflict) -> String {
        let premises = conflict.premises.iter().map(|&place| &self.theory.premises[place]);
        let lines: BTreeSet<usize> = premises.clone().map(|premise| premise.source.line).collect();
        let mut text = match premises.len() {
            1 => paragraph(words::NEVER_TRUE),
            _ => paragraph(&words::contradictory(&Vec::from_iter(lines), conflict.is_minimal)),
        };
        let most = if self.shows_all { premises.len() } else { words::MOST_NAMED };
        for premise in premises.clone().take(most) {
            let formula = shortened(&premise.formula.show(&self.theory.symbols), LONGEST_PREMISE);
            let cited = format!("{}: {formula}", words::source(&premise.source));
            text += &hanging(MARGIN, &cited).trim_end().replace('\n', &format!("\n{MARGIN}"));
            text += "\n";
        }
        let more = premises.len().saturating_sub(most);
        text.extend((more > 0).then(|| hanging(MARGIN, &words::more_names(more))));
        text
    }
}

/// An order in which `P[2]` comes before `P[10]`, and both before `Q[1]`.
fn in_families(name: &str) -> (&str, Vec<(Option<i64>, &str)>) {
    let Some(Indexed { stem, indices }) = Indexed::of(name) else {
        let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
        return (stem, vec![(name[stem.len()..].parse().ok(), name)]);
    };
    (stem, indices.split(',').map(|index| (index.parse().ok(), index)).collect())
}
