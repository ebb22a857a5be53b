//! The page's type declarations, made from the structs behind its JSON.

use std::collections::BTreeMap;

use ts_rs::{Config, TS, TypeVisitor};

use super::passing::{PassQuestion, PassRequest, PassedTable};
use super::playing::{PageSeating, PlayRequest};
use super::request::{PageRequest, PuzzleRequest};
use crate::classroom::page::{LearnAnswers, LearnRequest};
use crate::game::file::LogFile;
use crate::text::review_sections::Section;
use crate::view::ShowJson;
use crate::view::page::{
    PageAdvice, PageAudit, PageCaution, PageHint, PageKnew, PageNoteCheck, PagePlay, PagePoint,
    PagePuzzle, PageRefusal, PageStart, PageSupposed, PageTable, PageWhy, PlayDeal,
};

const FILE: &str = "web/src/api.d.ts";
const HEADER: &str =
    "// Generated from the Rust structs by `CLUE_WRITE_TYPES=1 cargo test --lib`.\n";

/// What each route answers.
#[derive(TS)]
#[expect(dead_code, reason = "only its declaration is used")]
struct Routes {
    start: PageStart,
    import: LogFile,
    view: super::StoredView,
    why: PageWhy,
    advice: PageAdvice,
    audit: PageAudit,
    warning: Option<PageCaution>,
    show: ShowJson,
    chart: Vec<PagePoint>,
    table: PageTable,
    suppose: PageSupposed,
    review: Vec<Section>,
    notes: PageNoteCheck,
    seating: PageSeating,
    deal: PagePlay,
    play: PagePlay,
    hint: PageHint,
    knew: PageKnew,
    link: PlayDeal,
    puzzle: PagePuzzle,
    pass: PassedTable,
    #[ts(rename = "pass-hint")]
    pass_hint: PageHint,
    #[ts(rename = "pass-knew")]
    pass_knew: PageKnew,
}

/// What the routes take that do not take a `PageRequest`.
#[derive(TS)]
#[expect(dead_code, reason = "only its declaration is used")]
struct Requests {
    seating: PlayDeal,
    deal: PlayDeal,
    play: PlayRequest,
    hint: PlayRequest,
    knew: PlayRequest,
    link: PlayRequest,
    puzzle: PuzzleRequest,
    pass: PassRequest,
    #[ts(rename = "pass-hint")]
    pass_hint: PassQuestion,
    #[ts(rename = "pass-knew")]
    pass_knew: PassQuestion,
}

struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Only types of our own have a place to be exported to.
        if T::output_path().is_some() && !self.by_name.contains_key(&T::ident(&self.config)) {
            let text = format!("\n{}{}\n", T::docs().unwrap_or_default(), T::decl(&self.config));
            self.by_name.insert(T::ident(&self.config), text);
            T::visit_dependencies(self);
        }
    }
}

#[test]
fn the_pages_types_are_those_of_the_structs() {
    let config = Config::new().with_large_int("number");
    let mut declarations = Declarations { config, by_name: BTreeMap::new() };
    declarations.visit::<Routes>();
    declarations.visit::<Requests>();
    declarations.visit::<PageRequest>();
    declarations.visit::<PageRefusal>();
    declarations.visit::<LearnRequest>();
    declarations.visit::<LearnAnswers>();
    let text = HEADER.to_owned() + &declarations.by_name.into_values().collect::<String>();
    let text: String = text.lines().map(|line| format!("{}\n", line.trim_end())).collect();
    if std::env::var_os("CLUE_WRITE_TYPES").is_some() {
        std::fs::write(FILE, &text).unwrap();
    }
    assert!(std::fs::read_to_string(FILE).unwrap() == text, "{FILE} is out of date.\n{HEADER}");
}
