//! What an event would prove.

use serde::Serialize;

use super::grid::PageEnvelope;
use crate::session::{Moment, View};
use crate::text::say;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PageSupposed {
    /// The event as a sentence.
    entry: String,
    /// That it cannot happen, or what would follow.
    findings: Vec<String>,
    envelopes: Vec<PageEnvelope>,
}

impl PageSupposed {
    /// `view` has the supposed event as its last.
    pub fn of(view: &View, moment: &Moment) -> Self {
        let setup = view.setup();
        let last = view.now.log.events().next_back();
        let entry = last.map(|event| say::events::event(setup, event)).unwrap_or_default();
        if let Err(found) = view.now.state() {
            let findings = vec![say::session::cannot_happen(found)];
            return Self { entry, findings, envelopes: Vec::new() };
        }
        let position = &moment.position;
        let proof = position.solution().map(|cards| say::session::would_prove(setup, cards));
        let mut findings = Vec::from_iter(proof);
        findings.extend(moment.news().into_iter().map(|news| say::position::finding(setup, news)));
        if findings.is_empty() {
            findings.push(msg!("position-nothing-new"));
        }
        findings.push(format!("{}.", say::position::deals(position)));
        Self { entry, findings, envelopes: PageEnvelope::all(position) }
    }
}
