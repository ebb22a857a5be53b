//! Why a cell is marked so, and why a log is impossible.

use std::fmt;
use std::sync::Arc;

use super::{Guess, Position, Text};
use crate::report::json::{self, ImpossibleJson, ProofLineJson, WhyJson};
use crate::report::{Step, say, terminal};
use crate::{deduce, game, replay};

/// An argument that a person can follow.
#[derive(Clone, Debug)]
pub struct Explanation {
    events: Vec<usize>,
    steps: Vec<Step>,
}

impl Explanation {
    /// The events that it rests on, counted from 1.
    pub fn events(&self) -> &[usize] {
        &self.events
    }

    /// The steps, which cite each other by number from 1. For a `maybe`, a deal each way.
    pub fn steps(&self) -> impl Iterator<Item = &str> {
        self.steps.iter().map(|step| step.text.as_str())
    }
}

/// The answer to "why is this cell marked so?"
#[derive(Clone, Debug)]
pub struct Why {
    pub(super) position: Position,
    pub(super) inner: deduce::Why,
    pub(super) with_proof: bool,
}

impl Why {
    /// Its events and steps.
    pub fn explanation(&self) -> Explanation {
        let steps = say::reasons::steps(&self.position.log, &self.inner);
        Explanation { events: self.inner.events().to_vec(), steps }
    }

    /// Adds the resolution proof to the text and the JSON, where it is short enough to read.
    pub fn with_proof(self) -> Self {
        Self { with_proof: true, ..self }
    }

    /// What `clue why` prints.
    pub fn to_text(&self) -> Text {
        let log = &self.position.log;
        let mut text = terminal::reasons::why(log, &self.position.inner, &self.inner);
        if self.with_proof {
            let proof = self.inner.proof(log);
            text += &terminal::reasons::resolution(&log.setup, &self.inner, proof.as_deref());
        }
        Text(text)
    }

    /// What `clue why --json` prints.
    pub fn to_json(&self) -> String {
        let log = &self.position.log;
        let proof = || self.inner.proof(log).map(|proof| ProofLineJson::all(&proof, &*log.setup));
        let mut why = WhyJson::of(log, &self.inner);
        why.proof = self.with_proof.then(proof);
        json::to_string(&why)
    }
}

/// A log whose events cannot all be true.
#[derive(Clone, Debug)]
pub struct Contradiction {
    log: Arc<game::Log>,
    inner: replay::Contradiction,
}

impl Contradiction {
    /// The first event that cannot be, counted from 1.
    pub fn at(&self) -> usize {
        self.inner.at
    }

    /// A few events that conflict, and how.
    pub fn explanation(&self) -> Explanation {
        let conflict = &self.inner.conflict;
        Explanation {
            events: conflict.events.clone(),
            steps: say::argument::steps(&self.log, conflict),
        }
    }

    /// All guesses at the slip, likeliest first.
    /// [`Command::TakeGuess`](crate::Command::TakeGuess) takes one.
    pub fn guesses(&self) -> impl Iterator<Item = Guess> {
        self.inner.slips.iter().map(|slip| Guess::of(&self.log.setup, slip))
    }

    /// What `clue replay` prints: the checklist before the impossible event, and the conflict.
    pub fn to_text(&self) -> Text {
        let before = replay::Replay::new(&self.log.setup).advance(&self.log, self.inner.at - 1);
        let checklist = before.map(|position| terminal::position::checklist(&position) + "\n");
        Text(
            checklist.unwrap_or_default()
                + &terminal::reasons::contradiction(&self.log, &self.inner),
        )
    }

    /// What `clue replay --json` prints.
    pub fn to_json(&self) -> String {
        json::to_string(&ImpossibleJson::of(&self.log, &self.inner))
    }

    pub(super) fn new(log: &Arc<game::Log>, inner: replay::Contradiction) -> Self {
        Self { log: log.clone(), inner }
    }
}

impl fmt::Display for Contradiction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.inner.fmt(f)
    }
}

impl std::error::Error for Contradiction {}
