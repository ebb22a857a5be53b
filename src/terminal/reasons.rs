//! Explanations and contradictions.

use super::style::{BOLD, ERROR, heading, paint};
use super::wrap::{hanging, paragraph};
use super::{Text, audit, position, proof, story};
use crate::deduce::Mark;
use crate::game::Setup;
use crate::logic::ProofLine;
use crate::replay::{Contradiction, PremiseOrigin, Replay, Support, Why};
use crate::text::{ArgumentStep, say};

pub fn why(why: &Why) -> String {
    let mut text = paint(BOLD, paragraph(&say::reasons::answer(why)));
    if !why.is_minimal() {
        text += &paragraph(label!("reasons-not-minimal"));
    }
    let told = say::reasons::steps(why);
    match why.support {
        Support::Proof(_) => text + "\n" + &steps(&told),
        Support::Open(_) => {
            text + &told.iter().map(|it| hanging("  ", &it.text)).collect::<String>()
        }
    }
}

/// What follows a `why` whose resolution proof was asked for.
pub fn resolution(setup: &Setup, why: &Why, found: Option<&[ProofLine<PremiseOrigin>]>) -> String {
    match found {
        Some(found) => {
            format!("\n{}\n{}", label!("reasons-by-resolution"), proof::lines(found, setup))
        }
        None if why.mark == Mark::Maybe => format!("\n{}\n", label!("reasons-nothing-to-prove")),
        None => format!("\n{}\n", label!("reasons-no-short-proof")),
    }
}

pub(super) fn step(step: &ArgumentStep, number: usize) -> String {
    hanging(&format!("{number:>3}. {}", "   ".repeat(step.depth)), &step.text)
}

fn steps(steps: &[ArgumentStep]) -> String {
    steps.iter().zip(1..).map(|(one, number)| step(one, number)).collect()
}

pub fn contradiction(found: &Contradiction) -> String {
    contradiction_after("", found)
}

/// With a sentence before it, in the same paragraph.
pub fn contradiction_after(lead: &str, found: &Contradiction) -> String {
    let opening = sentences![lead.to_owned(), say::reasons::contradiction(found)];
    let mut text = paint(ERROR, paragraph(&opening));
    if !found.conflict.minimal {
        text += &paragraph(label!("reasons-not-minimal"));
    }
    text += "\n";
    text.extend(found.conflict.events.iter().map(|&number| story::event(&found.log, number)));
    text += &format!("\n{}", heading(label!("reasons-why-not-all")));
    text += &steps(&say::argument::steps(&found.log, &found.conflict));
    if !found.slips.is_empty() {
        text += &format!("\n{}", slips(found, audit::SLIPS_SHOWN));
    }
    text
}

pub fn slips(found: &Contradiction, most: usize) -> String {
    let chances = found.slips.iter().map(|slip| (slip, slip.chance));
    let letter = |index: usize| format!("{:>3}.", say::audit::letter(index));
    heading(label!("audit-likely-slips")) + &audit::listing(&found.log.setup, chances, most, letter)
}

impl Why {
    /// What `clue why` prints.
    pub fn to_text(&self) -> Text {
        let log = &self.position.log;
        let mut text = why(self);
        if self.with_proof {
            let proof = self.proof();
            text += &resolution(&log.setup, self, proof.as_deref());
        }
        Text(text)
    }
}

impl Contradiction {
    /// What `clue replay` prints: the checklist before the impossible event, and the conflict.
    pub fn to_text(&self) -> Text {
        let before = Replay::new(&self.log.setup).advance(&self.log, self.at - 1);
        let checklist = before.map(|before| position::checklist(&before) + "\n");
        Text(checklist.unwrap_or_default() + &contradiction(self))
    }
}
