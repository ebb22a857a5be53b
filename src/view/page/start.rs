//! What a new game can be made from.

use serde::Serialize;

use crate::error::InputError;
use crate::game::file::LogFile;
use crate::game::{Deck, Habit, Log, MAX_PLAYERS, RuleSet, RuleTables, Rules};
use crate::input::MAX_FILE_BYTES;
use crate::puzzle::Grade;
use crate::text::language::Language;
use crate::text::say::{self, words::capitalised};
use crate::view::EditionJson;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PageStart {
    /// The first is the usual box of the language.
    editions: Vec<PageEdition>,
    rules: Vec<PageOption>,
    /// The rule set of a user's own deck.
    usual_rules: &'static str,
    /// The rule sets that only one can play.
    solo_rules: Vec<&'static str>,
    habits: Vec<PageOption>,
    /// The bots to play against, easiest first.
    opponents: Vec<PageOption>,
    /// Of puzzles, from grade 1.
    grades: Vec<PageOption>,
    most_players: usize,
    most_bytes: usize,
    sample: LogFile,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PageEdition {
    #[serde(flatten)]
    edition: EditionJson,
    /// The names of its suspects' pictures.
    portraits: Vec<Option<&'static str>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct PageOption {
    name: String,
    title: String,
    about: Option<String>,
}

impl PageOption {
    pub fn new(name: &str, title: impl Into<String>) -> Self {
        Self { name: name.to_owned(), title: title.into(), about: None }
    }

    fn about(self, about: impl Into<String>) -> Self {
        Self { about: Some(about.into()), ..self }
    }
}

impl PageStart {
    pub fn of(sample: &Log) -> Result<Self, InputError> {
        let usual = Deck::classic_in(Language::spoken().code());
        let mut decks: Vec<_> = Deck::all_built_in().collect();
        decks.sort_by_key(|deck| deck.name != usual.name);
        let edition = |deck: &Deck| {
            let portraits = deck.suspects().iter().map(|card| deck.art(card)).collect();
            Some(PageEdition { edition: EditionJson::of(deck)?, portraits })
        };
        let rules = |rules: Rules| {
            let (title, about) = say::page::rules(rules);
            PageOption::new(rules.name(), title).about(about)
        };
        let is_solo =
            |name: &&str| RuleSet::named(&RuleTables::default(), name).is_ok_and(|it| it.solo);
        let opponent = |bot| {
            PageOption::new(bot, say::play_page::opponent(bot))
                .about(say::play_page::about_opponent(bot))
        };
        let grade = |grade: Grade| {
            PageOption::new(&grade.number().to_string(), capitalised(say::puzzle::grade(grade)))
                .about(say::puzzle::about(grade))
        };
        Ok(Self {
            editions: decks.iter().filter_map(|deck| edition(deck)).collect(),
            rules: Rules::ALL.map(rules).into(),
            usual_rules: Rules::default().name(),
            solo_rules: Rules::ALL.into_iter().map(Rules::name).filter(is_solo).collect(),
            habits: Habit::ALL.map(|it| PageOption::new(it.word(), say::page::habit(it))).into(),
            opponents: say::play_page::OPPONENTS.map(opponent).into(),
            grades: Grade::all().map(grade).collect(),
            most_players: MAX_PLAYERS,
            most_bytes: MAX_FILE_BYTES,
            sample: sample.renamed(&usual)?.to_file(),
        })
    }
}
