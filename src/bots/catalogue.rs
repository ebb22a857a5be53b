//! The built-in strategies by name.

use super::baselines::{Focused, Logic, NotepadBot, Random};
use super::minimax::Minimax;
use super::{Expert, Person, Strategy, Traits};
use crate::advice::AdvisorConfig;
use crate::error::{InputError, Noun};
use crate::input::names::Names;

pub type MakeStrategy = fn() -> Box<dyn Strategy>;

const BUILT_IN: &[(&str, MakeStrategy)] = &[
    ("random", || Box::new(Random)),
    ("notepad", || Box::new(NotepadBot)),
    ("logic", || Box::new(Logic)),
    ("focused", || Box::new(Focused { bluffs: 0.0 })),
    ("minimax", || Box::new(Minimax)),
    ("bluffer", || Box::new(Focused { bluffs: 1.0 / 3.0 })),
    ("expert", || Box::new(Expert::default())),
    ("quick", || Box::new(Expert::with(AdvisorConfig::quick()))),
    ("person", || Box::new(Person(None))),
    ("forgetful", || Box::new(Person(Some(Traits::FORGETFUL)))),
    ("stubborn", || Box::new(Person(Some(Traits::STUBBORN)))),
    ("gambler", || Box::new(Person(Some(Traits::GAMBLER)))),
];

pub fn names() -> Vec<&'static str> {
    BUILT_IN.iter().map(|&(name, _)| name).collect()
}

/// The strategy that a person means by `name`, with its full name.
pub fn find(name: &str) -> Result<(&'static str, MakeStrategy), InputError> {
    Names::of(Noun::Strategy, names()).find(name).map(|index| BUILT_IN[index])
}
