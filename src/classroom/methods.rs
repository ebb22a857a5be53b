//! Methods of inference, for asking whether one is complete.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::error::{InputError, Noun};
use crate::input::names::Names;

pub static METHODS: LazyLock<Vec<Method>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../seeds/classroom/methods.json"))
        .expect("the seed is well formed")
});

#[derive(Deserialize)]
pub struct Method {
    pub name: String,
    pub level: usize,
    pub text: String,
    /// An entailment that it cannot show, if it is not complete.
    pub misses: Option<String>,
    why: String,
}

impl Method {
    pub fn named(name: &str) -> Result<&'static Self, InputError> {
        Ok(&METHODS
            [Names::of(Noun::Value, METHODS.iter().map(|it| it.name.as_str())).find(name)?])
    }

    pub fn reason(&self) -> String {
        match &self.misses {
            Some(missed) => {
                format!("It is not complete, as it misses this: {missed}. {}", self.why)
            }
            None => format!("It is complete. {}", self.why),
        }
    }
}
