//! Undo and redo for a game that the page stores. A step holds only what differs, so all are kept.

use serde::{Deserialize, Serialize};
use serde_json::Value;

#[cfg(test)]
use crate::game::file::{EventFile, LogFile};

const EVENTS: &str = "events";

/// From one moment to another: `count` events from index `start` give way to `events`.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct UndoStep {
    /// Whose turn it is then, after skipped ones.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turn: Option<String>,
    /// The log without its events, if that differs.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(as = "Option<LogFile>"))]
    set_up: Option<Value>,
    start: usize,
    count: usize,
    #[cfg_attr(test, ts(as = "Vec<EventFile>"))]
    events: Vec<Value>,
}

fn events_of(log: &Value) -> &[Value] {
    log[EVENTS].as_array().map_or(&[], Vec::as_slice)
}

fn with_events(log: &Value, events: Vec<Value>) -> Value {
    let keys = log.as_object().into_iter().flatten().filter(|(key, _)| *key != EVENTS);
    let copied = keys.map(|(key, value)| (key.clone(), value.clone()));
    Value::Object(copied.chain([(EVENTS.to_owned(), events.into())]).collect())
}

impl UndoStep {
    pub fn between(from: &Value, to: &Value, turn: Option<String>) -> Self {
        let (old, new) = (events_of(from), events_of(to));
        let start = old.iter().zip(new).take_while(|(old, new)| old == new).count();
        let ends = old[start..].iter().rev().zip(new[start..].iter().rev());
        let end = ends.take_while(|(old, new)| old == new).count();
        Self {
            turn,
            set_up: Some(with_events(to, Vec::new()))
                .filter(|it| *it != with_events(from, Vec::new())),
            start,
            count: old.len() - start - end,
            events: new[start..new.len() - end].to_vec(),
        }
    }

    pub fn applied_to(&self, log: &Value) -> Value {
        let old = events_of(log).iter();
        let kept = old.clone().skip(self.start.saturating_add(self.count));
        let events = old.take(self.start).chain(&self.events).chain(kept).cloned().collect();
        with_events(self.set_up.as_ref().unwrap_or(log), events)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use serde_json::json;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn a_step_leads_from_one_log_to_the_other(
            logs in prop::array::uniform2((0..2, prop::collection::vec(0..3, 0..6)))
        ) {
            let [from, to] = logs.map(|(me, events)| json!({"me": me, "events": events}));
            prop_assert_eq!(UndoStep::between(&from, &to, None).applied_to(&from), to);
        }
    }
}
