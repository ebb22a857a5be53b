//! Exercises made from a seed. Answers are marked by making them again, so the draws must never
//! change. A test holds a digest of them.

use indexmap::IndexMap;
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::exercise::{Exercise, Kind};
use super::methods::METHODS;
use crate::error::{ClassroomFault, InputError, Location, fail};
use crate::logic::{Arrow, Formula, Symbols, Theory, Var};
use crate::text::say::words::sentence;

pub const LEVELS: usize = 3;

/// A variable, what it says, and what its negation does.
const STATEMENTS: [[&str; 3]; 12] = [
    ["Rain", "it rained", "it did not rain"],
    ["Lock", "the door was locked", "the door was not locked"],
    ["Bark", "the dog barked", "the dog did not bark"],
    ["Lamp", "the lamp was lit", "the lamp was not lit"],
    ["Cook", "the cook was awake", "the cook was not awake"],
    ["Mud", "there was mud in the hall", "there was no mud in the hall"],
    ["Bell", "the bell rang", "the bell did not ring"],
    ["Safe", "the safe was open", "the safe was not open"],
    ["Fire", "the fire was burning", "the fire was not burning"],
    ["Key", "the key was missing", "the key was not missing"],
    ["Car", "a car was heard", "no car was heard"],
    ["Clock", "the clock had stopped", "the clock had not stopped"],
];

/// For each level, sentences and what they mean. `A`, `B` and `C` stand for statements.
const PATTERNS: [&[[&str; 2]]; LEVELS] = [
    &[
        ["if A, then B", "A => B"],
        ["A or B, or both", "A | B"],
        ["B if A", "A => B"],
        ["A, but B", "A & B"],
    ],
    &[
        ["A only if B", "A => B"],
        ["A unless B", "A | B"],
        ["A if and only if B", "A <=> B"],
        ["it is not the case both that A and that B", "~(A & B)"],
        ["either A or B, but not both", "A xor B"],
    ],
    &[
        ["if A and B, then C", "A & B => C"],
        ["if A, then B or C", "A => B | C"],
        ["if A, then B only if C", "A => (B => C)"],
        ["if A, then B, and otherwise C", "(A => B) & (~A => C)"],
        ["unless A, both B and C", "A | (B & C)"],
    ],
];

struct Maker {
    rng: ChaCha8Rng,
    level: usize,
}

/// A sentence, and its formula.
#[derive(Clone)]
struct Saying {
    text: String,
    formula: String,
}

fn below(rng: &mut ChaCha8Rng, count: usize) -> usize {
    rng.random_range(0..count as u32) as usize
}

/// A bit for each row of the truth table in which the formula is true.
fn rows_of(formula: &Formula, variables: usize) -> u64 {
    let holds = |row: &usize| {
        formula.holds(&(0..variables).map(|bit| row >> bit & 1 == 1).collect::<Vec<_>>())
    };
    (0..1 << variables).filter(holds).map(|row| 1 << row).sum()
}

/// Some statements, and what sentences about them come to.
struct Story {
    statements: Vec<[&'static str; 3]>,
    theory: Theory,
}

impl Story {
    fn rows(&mut self, saying: &Saying) -> u64 {
        let formula = self
            .theory
            .formula(&saying.formula, Location::Query)
            .expect("the patterns are well formed");
        rows_of(&formula, self.statements.len())
    }

    /// Of the statements that these sayings use.
    fn words<'a>(
        &self,
        sayings: impl Iterator<Item = &'a Saying> + Clone,
    ) -> IndexMap<String, String> {
        let is_used =
            |it: &&[&str; 3]| sayings.clone().any(|saying| saying.formula.contains(it[0]));
        self.statements
            .iter()
            .filter(is_used)
            .map(|[name, yes, no]| ((*name).to_owned(), format!("{yes} / {no}")))
            .collect()
    }
}

impl Maker {
    fn story(&mut self, size: usize) -> Story {
        let mut statements = STATEMENTS.to_vec();
        statements.shuffle(&mut self.rng);
        statements.truncate(size);
        let mut theory = Theory::default();
        statements.iter().for_each(|[name, ..]| _ = theory.symbols.var(name));
        Story { statements, theory }
    }

    fn saying(&mut self, story: &Story, [text, formula]: [&str; 2]) -> Saying {
        let mut statements = story.statements.clone();
        statements.shuffle(&mut self.rng);
        let slots: Vec<[String; 2]> = (statements.iter().take(3))
            .map(|&[name, yes, no]| match below(&mut self.rng, 3) {
                0 => [no.to_owned(), format!("~{name}")],
                _ => [yes.to_owned(), name.to_owned()],
            })
            .collect();
        let filled = |pattern: &str, side: usize| -> String {
            let piece = |sign: char| {
                "ABC".find(sign).map_or(sign.to_string(), |slot| slots[slot][side].clone())
            };
            pattern.chars().map(piece).collect()
        };
        Saying { text: filled(text, 0), formula: filled(formula, 1).replace("~~", "") }
    }

    fn any_saying(&mut self, story: &Story) -> Saying {
        let level = below(&mut self.rng, self.level);
        let pattern = *PATTERNS[level].choose(&mut self.rng).expect("each level has patterns");
        let is_a_fact = below(&mut self.rng, 5) == 0;
        self.saying(story, if is_a_fact { ["A", "A"] } else { pattern })
    }

    fn translation(&mut self) -> Exercise {
        let story = self.story(3);
        let pattern =
            *PATTERNS[self.level - 1].choose(&mut self.rng).expect("each level has patterns");
        let saying = self.saying(&story, pattern);
        Exercise {
            text: Some(sentence(&saying.text)),
            words: Some(story.words([&saying].into_iter())),
            solution: Some(saying.formula),
            ..Exercise::default()
        }
    }

    /// Premises that have a model, and of which none is idle. They entail the query only for a proof.
    fn word_problem(&mut self, kind: Kind) -> Exercise {
        let (premises, query, story) = loop {
            let mut story = self.story(self.level + 2);
            let query = self.saying(&story, ["A", "A"]);
            let premises: Vec<Saying> = (0..=self.level + usize::from(kind == Kind::Proof))
                .map(|_| self.any_saying(&story))
                .collect();
            let rows: Vec<u64> = premises.iter().map(|premise| story.rows(premise)).collect();
            let without = |left_out: usize| {
                (rows.iter().enumerate())
                    .filter(|it| it.0 != left_out)
                    .fold(!0, |all, it| all & it.1)
            };
            let (models, refuting) = (without(usize::MAX), !story.rows(&query));
            let is_needed = |place| match kind {
                Kind::Proof => without(place) & refuting != 0,
                _ => without(place) != models,
            };
            let is_mentioned = premises
                .iter()
                .any(|it| it.formula.contains(query.formula.trim_start_matches('~')));
            let has_the_verdict = (models & refuting == 0) == (kind == Kind::Proof);
            if models & !refuting != 0
                && has_the_verdict
                && is_mentioned
                && (0..rows.len()).all(is_needed)
            {
                break (premises, query, story);
            }
        };
        let mut text: Vec<String> =
            premises.iter().map(|premise| sentence(&premise.text)).collect();
        text.extend(match kind {
            Kind::Proof => Some(format!("Show that {}.", query.text)),
            Kind::Counterexample => Some(format!("It does not follow that {}.", query.text)),
            _ => None,
        });
        Exercise {
            text: Some(text.join(" ")),
            words: Some(story.words(premises.iter())),
            premises: Some(premises.into_iter().map(|premise| premise.formula).collect()),
            query: (kind != Kind::Model).then_some(query.formula),
            ..Exercise::default()
        }
    }

    fn variable_count(&self) -> usize {
        [2, 3, 3][self.level - 1]
    }

    /// With so many connectives of two sides.
    fn formula(&mut self, size: usize) -> Formula {
        let formula = if size == 0 {
            let count = self.variable_count();
            Formula::Variable(Var::from_index(below(&mut self.rng, count)))
        } else {
            let left_size = below(&mut self.rng, size);
            let (left, right) = (self.formula(left_size), self.formula(size - 1 - left_size));
            match below(&mut self.rng, if self.level == 1 { 6 } else { 7 }) {
                _ if left.variables() == right.variables() => return self.formula(size),
                0 | 1 => Formula::And(vec![left, right]),
                2 | 3 => Formula::Or(vec![left, right]),
                4 | 5 => Formula::binary(Arrow::Implies, left, right),
                _ => Formula::binary(Arrow::Iff, left, right),
            }
        };
        if below(&mut self.rng, 4) == 0 { !formula } else { formula }
    }

    fn formula_that(&mut self, size: usize, is_wanted: impl Fn(&Formula, u64) -> bool) -> Formula {
        let variables = self.variable_count();
        let mut formulas = std::iter::repeat_with(|| self.formula(size));
        formulas.find(|it| is_wanted(it, rows_of(it, variables))).expect("there is no end to them")
    }

    fn of_one_formula(&mut self, kind: Kind) -> Exercise {
        let all_rows = (1 << (1 << self.variable_count())) - 1;
        let class =
            [0, 1, all_rows][if kind == Kind::Classify { below(&mut self.rng, 3) } else { 1 }];
        let is_in_cnf =
            |formula: &Formula| formula.conjuncts().iter().all(|it| it.as_clause().is_some());
        let formula = self.formula_that(self.level + 1, |formula, rows| {
            let found = if rows == 0 || rows == all_rows { rows } else { 1 };
            found == class && !(kind == Kind::Cnf && is_in_cnf(formula))
        });
        Exercise { formula: Some(shown(&formula)), ..Exercise::default() }
    }

    /// Half of them are sound, and none just because a premise says it all.
    fn rule(&mut self) -> Exercise {
        let is_sound = below(&mut self.rng, 2) == 0;
        let variables = self.variable_count();
        loop {
            let sizes =
                [1 + self.level / 3, usize::from(self.level > 1), usize::from(self.level > 1)];
            let [first, second, conclusion] = sizes.map(|size| self.formula(size));
            let [one, other, concluded] =
                [&first, &second, &conclusion].map(|it| rows_of(it, variables));
            let needs_both = one & !concluded != 0 && other & !concluded != 0;
            if one & other & concluded != 0
                && needs_both
                && (one & other & !concluded == 0) == is_sound
            {
                let premises = Some(vec![shown(&first), shown(&second)]);
                return Exercise {
                    premises,
                    query: Some(shown(&conclusion)),
                    ..Exercise::default()
                };
            }
        }
    }

    fn method(&mut self) -> Exercise {
        let methods: Vec<_> = METHODS.iter().filter(|method| method.level == self.level).collect();
        Exercise {
            method: methods.choose(&mut self.rng).map(|it| it.name.clone()),
            ..Exercise::default()
        }
    }
}

fn shown(formula: &Formula) -> String {
    let mut symbols = Symbols::default();
    ["P", "Q", "R"].iter().for_each(|name| _ = symbols.var(name));
    formula.show(&symbols)
}

impl Exercise {
    /// Itself, unless it has a level.
    pub fn generated(&self, seed: u64) -> Result<Self, InputError> {
        self.check_keys()?;
        let Some(level) = self.level else { return Ok(self.clone()) };
        if self.kind == Kind::Encode {
            return fail(ClassroomFault::NeedlessKey("level"));
        } else if !(1..=LEVELS).contains(&level) {
            return fail(ClassroomFault::NoSuchLevel(LEVELS));
        }
        let mut maker = Maker { rng: ChaCha8Rng::seed_from_u64(seed), level };
        let made = match self.kind {
            Kind::Translate => maker.translation(),
            Kind::Model | Kind::Counterexample | Kind::Proof => maker.word_problem(self.kind),
            Kind::Sound => maker.rule(),
            Kind::Complete => maker.method(),
            _ => maker.of_one_formula(self.kind),
        };
        Ok(Self { kind: self.kind, points: self.points, ..made })
    }
}
