//! An exercise, as a sheet has it and as it is worked on.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::asking::Asker;
use super::methods::Method;
use crate::error::{ClassroomFault, FileFault, InputError, Limit, Location, fail};
use crate::logic::{Formula, Premise, PremiseSource, Theory, Var};
use crate::text::say::And;
use crate::text::say::words::list;

/// More rows than anybody should have to fill in.
const MOST_TABLE_VARIABLES: usize = 5;
const MOST_VARIABLES: usize = 40;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ExerciseKind"))]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    #[default]
    Table,
    Classify,
    Model,
    Counterexample,
    Translate,
    Cnf,
    Proof,
    Sound,
    Complete,
    Encode,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct Exercise {
    pub kind: Kind,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub points: Option<u16>,
    /// With it, the exercise is generated.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<usize>,
    /// The sentence to translate, or the story of any other kind.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    /// What each variable says, and after a `/` what its negation does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub words: Option<IndexMap<String, String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub formula: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub premises: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub query: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub method: Option<String>,
    /// Of a translation. It is left out of what students get.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<String>,
}

/// An exercise with its formulas read.
pub struct Task<'a> {
    pub exercise: &'a Exercise,
    /// Its premises are the exercise's premises, or its one formula.
    pub theory: Theory,
    /// The query, or a translation's solution.
    pub goal: Option<Formula>,
    /// The variables that the exercise itself has.
    pub known: usize,
}

impl Kind {
    pub const ALL: [Self; 10] = [
        Self::Table,
        Self::Classify,
        Self::Model,
        Self::Counterexample,
        Self::Translate,
        Self::Cnf,
        Self::Proof,
        Self::Sound,
        Self::Complete,
        Self::Encode,
    ];

    pub fn title(self) -> &'static str {
        match self {
            Self::Table => "Fill in a truth table",
            Self::Classify => "Classify a formula",
            Self::Model => "Give a model",
            Self::Counterexample => "Give a counterexample",
            Self::Translate => "Put a sentence into logic",
            Self::Cnf => "Convert to CNF",
            Self::Proof => "Prove by resolution",
            Self::Sound => "Is the rule sound?",
            Self::Complete => "Is the method complete?",
            Self::Encode => "Build the Clue reasoner",
        }
    }

    fn needed_keys(self) -> &'static [&'static str] {
        match self {
            Self::Table | Self::Classify | Self::Cnf => &["formula"],
            Self::Model => &["premises"],
            Self::Counterexample | Self::Proof | Self::Sound => &["premises", "query"],
            Self::Translate => &["text", "words"],
            Self::Complete => &["method"],
            Self::Encode => &[],
        }
    }
}

impl Exercise {
    pub fn points(&self) -> u16 {
        self.points.unwrap_or(1)
    }

    pub fn check_keys(&self) -> Result<(), InputError> {
        let needed = if self.level.is_some() { &[] } else { self.kind.needed_keys() };
        let is_optional = |key| {
            self.level.is_none()
                && (["text", "words"].contains(&key)
                    || (key == "solution" && self.kind == Kind::Translate))
        };
        let keys = [
            ("text", self.text.is_some()),
            ("words", self.words.is_some()),
            ("formula", self.formula.is_some()),
            ("premises", self.premises.is_some()),
            ("query", self.query.is_some()),
            ("method", self.method.is_some()),
            ("solution", self.solution.is_some()),
        ];
        keys.into_iter().try_for_each(|(key, is_given)| match (needed.contains(&key), is_given) {
            (true, false) => fail(FileFault::MissingKey(key.to_owned())),
            (false, true) if !is_optional(key) => fail(ClassroomFault::NeedlessKey(key)),
            _ => Ok(()),
        })
    }

    pub fn task(&self) -> Result<Task<'_>, InputError> {
        self.check_keys()?;
        let texts = [&self.formula, &self.query, &self.solution].into_iter().flatten();
        // JSON reads "\top" as a tab and "op".
        if texts.chain(self.premises.iter().flatten()).any(|it| it.contains(char::is_control)) {
            return fail(ClassroomFault::LoneBackslash);
        }
        let mut theory = Theory::default();
        let words = || self.words.iter().flat_map(IndexMap::keys);
        if self.kind == Kind::Translate {
            words().try_for_each(|name| {
                theory.formula(name, Location::Key("words".to_owned())).map(drop)
            })?;
        }
        let listed = theory.var_count();
        let keyed = self.formula.iter().map(|it| ("formula", it));
        for (line, (key, text)) in
            keyed.chain(self.premises.iter().flatten().map(|it| ("premises", it))).enumerate()
        {
            let formula = theory.formula(text, Location::Key(key.to_owned()))?;
            theory.premises.push(Premise {
                source: PremiseSource { line: line + 1, ..PremiseSource::default() },
                formula,
            });
        }
        let goal = self
            .query
            .as_ref()
            .map(|it| ("query", it))
            .or(self.solution.as_ref().map(|it| ("solution", it)));
        let goal = goal
            .map(|(key, text)| theory.formula(text, Location::Key(key.to_owned())))
            .transpose()?;
        theory.check_names()?;
        let known = theory.var_count();
        let unlisted = theory.symbols.names.get(listed).filter(|_| self.kind == Kind::Translate);
        if let Some(name) = words().find(|name| theory.symbols.find(name).is_none()).or(unlisted) {
            return fail(ClassroomFault::NeedlessWord(name.clone()));
        }
        let most = if self.kind == Kind::Table { MOST_TABLE_VARIABLES } else { MOST_VARIABLES };
        if known > most {
            return fail(Limit::Variables(most));
        }
        self.method.as_deref().map(Method::named).transpose()?;
        Ok(Task { exercise: self, theory, goal, known })
    }
}

impl Task<'_> {
    /// The premises together, or the one formula.
    pub fn given(&self) -> Formula {
        Formula::join(true, self.theory.formulas().cloned().collect())
    }

    pub fn query(&self) -> Formula {
        self.goal.clone().unwrap_or(Formula::Constant(false))
    }

    pub fn model_of(&self, formulas: &[Formula]) -> Result<Option<Vec<bool>>, InputError> {
        Asker::default().model(self.theory.var_count(), formulas)
    }

    /// The premises are true in it, and the query is false.
    pub fn counterexample(&self) -> Result<Option<Vec<bool>>, InputError> {
        self.model_of(&[self.given(), !self.query()])
    }

    pub fn check_is_answerable(&self) -> Result<(), InputError> {
        let is_answerable = match self.exercise.kind {
            Kind::Model | Kind::Counterexample => self.counterexample()?.is_some(),
            Kind::Proof => self.counterexample()?.is_none(),
            _ => true,
        };
        if is_answerable { Ok(()) } else { fail(ClassroomFault::NoRightAnswer) }
    }

    /// What the variable says, and what its negation does.
    pub fn words_of(&self, var: Var) -> Option<(String, String)> {
        let is_it = |(name, _): &(&String, &String)| self.theory.symbols.find(name) == Some(var);
        let (_, words) = self.exercise.words.as_ref()?.iter().find(is_it)?;
        Some(match words.split_once(" / ") {
            Some((yes, no)) => (yes.to_owned(), no.to_owned()),
            None => (words.clone(), format!("it is not so that {words}")),
        })
    }

    /// An assignment in the exercise's own words: "it rains and the door is not locked".
    pub fn described(&self, values: &[bool]) -> String {
        let told = |(index, &value): (usize, &bool)| match self.words_of(Var::from_index(index)) {
            Some((yes, no)) => {
                if value {
                    yes
                } else {
                    no
                }
            }
            None => format!("{} is {value}", self.theory.symbols.names[index]),
        };
        list(values.iter().take(self.known).enumerate().map(told), And)
    }
}
