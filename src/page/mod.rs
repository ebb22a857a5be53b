//! The one stateless function behind the page, whether it is served or runs as WebAssembly.

#[cfg(test)]
mod declarations;
mod passing;
mod playing;
mod request;
#[cfg(test)]
mod tests;
mod undo;

use serde::Serialize;
use serde::de::DeserializeOwned;

use self::request::{PageRequest, PuzzleRequest};
use crate::advice::Showing;
use crate::error::{CommandFault, FileFault, InputError, OrFail, fail};
use crate::game::Log;
use crate::input::json::parse;
use crate::input::typed;
use crate::puzzle::{Grade, Puzzle};
use crate::review::{NoteCheck, Review};
use crate::session::OddsPoint;
use crate::text::Audience;
use crate::text::language::Language;
use crate::text::review_sections::{of_notes, sections};
use crate::view::page::{
    PageAdvice, PageAudit, PageCaution, PageNoteCheck, PagePoint, PagePuzzle, PageRefusal,
    PageStart, PageSupposed, PageTable, PageView, PageWhy,
};
use crate::view::{ImpossibleJson, PositionJson, ShowJson, to_string};
use crate::work::Supervisor;

const SAMPLE_GAME: &[u8] = include_bytes!("../../examples/six-players.json");

/// The JSON that answers a request, or else the JSON that refuses it.
///
/// A route may start with a language, as in `en/view`. If the supervisor has stopped the work, the
/// answer must be thrown away.
pub fn respond(supervisor: &Supervisor, route: &str, body: &[u8]) -> Result<String, String> {
    let (language, route) = Language::of_route(route);
    language.speak(|| dispatch(supervisor, route, body))
}

fn dispatch(supervisor: &Supervisor, route: &str, body: &[u8]) -> Result<String, String> {
    let of_request = |answer: fn(&PageRequest) -> Result<String, InputError>| {
        let request = parse(body).and_then(|file| typed::<PageRequest>(&file.value));
        let answered = request.and_then(|request| answer(&request.supervised(supervisor)));
        (answered, Audience::Page)
    };
    let (answer, audience) = match route {
        "replay" => (replay(body, supervisor), Audience::File),
        "import" => (Log::read(body).map(|log| to_string(&log.to_file())), Audience::File),
        "start" => (
            Log::read(SAMPLE_GAME).and_then(|log| PageStart::of(&log)).map(|it| to_string(&it)),
            Audience::Page,
        ),
        "view" => of_request(view),
        "why" => of_request(why),
        "advice" => of_request(advice),
        "audit" => of_request(audit),
        "warning" => of_request(warning),
        "show" => of_request(show),
        "chart" => of_request(chart),
        "suppose" => of_request(suppose),
        "review" => of_request(review),
        "notes" => of_request(notes),
        "seating" => of_own_request(body, playing::seating),
        "deal" => of_own_request(body, playing::deal),
        "play" => of_own_request(body, |request| playing::play(request, supervisor)),
        "knew" => of_own_request(body, |request| playing::knew(request, supervisor)),
        "link" => of_own_request(body, playing::link),
        "hint" => of_own_request(body, |request| playing::hint(request, supervisor)),
        "pass" => of_own_request(body, passing::pass),
        "pass-hint" => of_own_request(body, |request| passing::hint(request, supervisor)),
        "pass-knew" => of_own_request(body, |request| passing::knew(request, supervisor)),
        "puzzle" => of_own_request(body, puzzle),
        "table" => of_request(|request| Ok(to_string(&PageTable::of(&request.log()?.setup)))),
        _ => (fail(FileFault::NoSuchRoute), Audience::Page),
    };
    answer.map_err(|error| to_string(&PageRefusal::of(&error, audience)))
}

fn of_own_request<Request: DeserializeOwned, Answer: Serialize>(
    body: &[u8],
    answer: impl Fn(&Request) -> Result<Answer, InputError>,
) -> (Result<String, InputError>, Audience) {
    let answered = parse(body).and_then(|file| answer(&typed(&file.value)?));
    (answered.map(|answer| to_string(&answer)), Audience::Page)
}

fn replay(body: &[u8], supervisor: &Supervisor) -> Result<String, InputError> {
    let log = Log::read(body)?.supervised(supervisor);
    Ok(match log.replay() {
        Ok(position) => to_string(&PositionJson::of(&position)),
        Err(found) => to_string(&ImpossibleJson::of(&found)),
    })
}

/// The view of a game that the page stores.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct StoredView {
    #[serde(flatten)]
    view: PageView,
    /// What takes the command back, if it changed anything.
    back: Option<undo::UndoStep>,
}

fn view(request: &PageRequest) -> Result<String, InputError> {
    let (view, back) = request.answer()?;
    Ok(to_string(&StoredView { view, back }))
}

fn why(request: &PageRequest) -> Result<String, InputError> {
    let view = request.view_at_event()?;
    let setup = view.setup();
    let card = request.cards(setup)?.only().or_fail(CommandFault::OneCardWanted)?;
    let holder = request.holder.as_ref().map(|name| setup.holder(name)).transpose()?;
    let why = view.known()?.explain(card, holder)?;
    Ok(to_string(&PageWhy::of(&why)))
}

fn advice(request: &PageRequest) -> Result<String, InputError> {
    let view = request.view_at_event()?;
    let advice = view.advice(request.reach(view.setup())?)?;
    Ok(to_string(&PageAdvice::of(&advice)))
}

fn audit(request: &PageRequest) -> Result<String, InputError> {
    let view = request.view_at_event()?;
    let (audit, envelopes) = view.audited()?;
    Ok(to_string(&PageAudit::of(&view.now.log, audit, envelopes)))
}

/// Apart from the view, so that a tap does not wait for it.
fn warning(request: &PageRequest) -> Result<String, InputError> {
    let view = request.view_at_event()?;
    Ok(to_string(&view.now.alarm().map(|slip| PageCaution::alarm(&view.now.log, slip))))
}

/// It must work during a conflict too, so it goes by the last possible moment.
fn show(request: &PageRequest) -> Result<String, InputError> {
    let view = request.view_at_event()?;
    let setup = view.setup();
    let to = setup.player(request.holder.as_deref().unwrap_or_default())?;
    let checklist = view.moment(None)?.position.checklist;
    let showing = Showing::for_viewer(&view.now.log, &checklist, to, request.cards(setup)?)?;
    Ok(to_string(&ShowJson::of(setup, showing.show().or_fail(CommandFault::NothingToShow)?)))
}

fn chart(request: &PageRequest) -> Result<String, InputError> {
    let samples = OddsPoint::over(&request.log()?);
    Ok(to_string(&samples.into_iter().map(PagePoint::of).collect::<Vec<_>>()))
}

fn suppose(request: &PageRequest) -> Result<String, InputError> {
    request.view_at_event()?.now.possible()?;
    let view = request.view_after_command()?;
    Ok(to_string(&PageSupposed::of(&view, &view.moment(None)?)))
}

fn review(request: &PageRequest) -> Result<String, InputError> {
    let view = request.view_at_event()?;
    view.now.possible()?;
    let review = Review::of(&view.now.log).ok().or_fail(CommandFault::WorkRanOut)?;
    Ok(to_string(&sections(&review.with_details())))
}

fn notes(request: &PageRequest) -> Result<String, InputError> {
    let log = request.log()?;
    let setup = &log.setup;
    let hands = request.hands(setup)?;
    let check = NoteCheck::of(&log, &request.notes(setup)?, hands.as_ref())?;
    // Before the end, what the marks have missed would give the answer away.
    let told = if hands.is_some() { usize::MAX } else { usize::from(request.hint == Some(true)) };
    let sections = of_notes(setup, &check, told);
    Ok(to_string(&PageNoteCheck { sections, has_hint: told == 0 && !check.missed.is_empty() }))
}

fn puzzle(request: &PuzzleRequest) -> Result<PagePuzzle, InputError> {
    let grade = Grade::new(request.grade).or_fail(CommandFault::NoSuchPuzzle)?;
    let seed = request.seed.parse().ok().or_fail(CommandFault::NoSuchPuzzle)?;
    let puzzle = match &request.clues {
        Some(clues) => Puzzle::from_clues(grade, seed, clues)?,
        None => Puzzle::new(grade, seed),
    };
    PagePuzzle::of(&puzzle.in_edition(request.edition.as_deref())?)
}
