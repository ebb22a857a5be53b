//! Results as JSON, the same for the command line, the server and the page.

use serde_json::{Map, Value, json};

use crate::advice::Advice;
use crate::deduce::{Mend, Step, Why};
use crate::game::{Card, Cells, Edition, Holder, Setup};
use crate::odds::Basis;
use crate::replay::{Contradiction, Position};

/// An object with a key for each holder.
pub fn by_holder(setup: &Setup, value: impl Fn(Holder) -> Value) -> Value {
    let entries =
        setup.holders().iter().map(|holder| (setup.key_of(holder).to_owned(), value(holder)));
    Value::Object(entries.collect())
}

/// An object with a key for each card.
pub fn by_card(setup: &Setup, value: impl Fn(Card) -> Value) -> Value {
    let entries =
        setup.cards().iter().map(|card| (setup.edition().key_of(card).to_owned(), value(card)));
    Value::Object(entries.collect())
}

fn texts(steps: &[Step]) -> Vec<&str> {
    steps.iter().map(|step| step.text.as_str()).collect()
}

fn depths(steps: &[Step]) -> Vec<usize> {
    steps.iter().map(|step| step.depth).collect()
}

impl Edition {
    pub fn to_json(&self) -> Value {
        json!({"name": self.name, "title": self.title, "rules": self.rules, "categories": self.to_file().categories})
    }
}

impl Position {
    pub fn to_json(&self) -> Value {
        let (setup, edition, odds) = (&self.setup, self.setup.edition(), &self.odds);
        let cell = |holder: Holder, card: Card| json!({"mark": self.checklist.mark(holder, card), "p": odds.cells[(holder, card)]});
        let solutions = odds
            .envelopes
            .iter()
            .map(|&(cards, p)| json!({"cards": edition.keys_of(cards), "p": p}));
        let (deals, error) = match &odds.basis {
            Basis::Counted { deals } => (Some(deals.to_string()), None),
            Basis::Estimated { error } => (None, Some(error)),
        };
        let mut state = Map::new();
        state.insert("events".into(), self.events.into());
        state.insert("complete".into(), self.checklist.is_complete().into());
        state.insert("exact".into(), self.is_exact().into());
        state.insert("deals".into(), deals.into());
        state.extend(error.map(|&error| ("error".into(), error.into())));
        state.insert(
            "checklist".into(),
            by_card(setup, |card| by_holder(setup, |holder| cell(holder, card))),
        );
        state.insert("solutions".into(), solutions.collect());
        state.insert("accuse".into(), self.solution().map(|cards| edition.keys_of(cards)).into());
        Value::Object(state)
    }
}

impl Contradiction {
    pub fn to_json(&self) -> Value {
        let slips = self.slips.iter().map(|slip| {
            let event =
                if let Mend::Replace(number, _) = slip.choices[0].1 { Some(number) } else { None };
            json!({"text": slip.text, "event": event})
        });
        json!({"contradiction": {
            "at": self.at,
            "events": self.conflict.events,
            "minimal": self.conflict.minimal,
            "steps": texts(&self.conflict.steps),
            "depths": depths(&self.conflict.steps),
            "slips": slips.collect::<Value>(),
        }})
    }
}

impl Why {
    pub fn to_json(&self, setup: &Setup) -> Value {
        let edition = setup.edition();
        let deal = |deal: Option<Cells>| {
            deal.map(|deal| by_holder(setup, |holder| edition.keys_of(deal[holder]).into()))
        };
        let mut why = json!({
            "card": edition.key_of(self.card),
            "holder": setup.key_of(self.holder),
            "mark": self.mark,
            "events": self.events,
            "minimal": self.minimal,
            "steps": texts(&self.steps),
            "depths": depths(&self.steps),
        });
        if self.deals.iter().any(Option::is_some) {
            why["deals"] = json!({"yes": deal(self.deals[0]), "no": deal(self.deals[1])});
        }
        why
    }
}

impl Advice {
    pub fn to_json(&self, setup: &Setup) -> Value {
        let edition = setup.edition();
        let suggestions = self.suggestions.iter().map(|(proposal, reason)| {
            json!({"cards": edition.keys_of(proposal.cards), "reason": reason, "bits": proposal.bits, "unrefuted": proposal.unrefuted})
        });
        let rivals = self.rivals.iter().map(|(rival, text)| {
            json!({"player": setup.key_of(rival.player), "envelopes": rival.envelopes, "wins_next_turn": rival.hazard, "habits": rival.habits.iter().map(|&habit| super::say::advice::habit(habit)).collect::<Value>(), "text": text})
        });
        let likely =
            self.likely.iter().map(|&(card, p)| (edition.key_of(card).to_owned(), p.into()));
        json!({
            "suggestions": suggestions.collect::<Value>(),
            "accuse": self.accusation.map(|(accusation, p)| json!({"cards": edition.keys_of(accusation.cards), "p": p, "likely": accusation.likely})),
            "verdict": self.verdict,
            "likely": Value::Object(likely.collect()),
            "rivals": rivals.collect::<Value>(),
            "threat": self.threat,
        })
    }
}
