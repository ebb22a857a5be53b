//! A position for people: the grid, the likeliest envelopes and the verdict.

use clue::internal::odds::Basis;
use clue::internal::replay::Position;
use clue::internal::words::{self, counted, grouped};

use super::grid::{chance, grid};
use super::style::{BOLD, PROVEN, paint};
use super::wrap::{hanging, paragraph};

const ENVELOPES_SHOWN: usize = 5;

pub fn full(position: &Position) -> String {
    format!(
        "{}\n{}\n{}{}",
        heading(position),
        grid(position),
        envelopes(position),
        verdict(position)
    )
}

/// Without a verdict, since one of the events that it rests on may be the faulty one.
pub fn before_contradiction(position: &Position) -> String {
    format!("{}\n{}", heading(position), grid(position))
}

fn heading(position: &Position) -> String {
    let setup = &position.setup;
    let view =
        setup.me().map_or("a spectator's".to_owned(), |me| format!("{}'s", setup.name_of(me)));
    let mut text = paragraph(&format!(
        "After {}, from {view} seat: {}.",
        counted(position.events, "event"),
        deals(position)
    ));
    if let Basis::Estimated { error } = position.odds.basis {
        text += &paragraph(&format!(
            "The odds are estimates from sampled deals, each within about {:.1} percentage points \
             (95% confidence). Every YES and - is still proven.",
            (error * 100.0).max(0.1)
        ));
    }
    if !position.checklist.is_complete() {
        let cells = counted(position.checklist.unsettled.iter().count(), "open cell");
        text += &paragraph(&format!(
            "The checklist is incomplete: the work ran out on {cells}, which may be provable."
        ));
    }
    text
}

/// "2,604 deals fit".
pub fn deals(position: &Position) -> String {
    match &position.odds.basis {
        Basis::Counted { deals } => match deals.to_string() {
            one if one == "1" => "1 deal fits".to_owned(),
            huge if huge.len() > 24 => {
                format!("about {}.{} x 10^{} deals fit", &huge[..1], &huge[1..3], huge.len() - 1)
            }
            count => format!("{} deals fit", grouped(count)),
        },
        Basis::Estimated { .. } => "too many deals to count".to_owned(),
    }
}

/// Nothing once the envelope is proven.
pub fn envelopes(position: &Position) -> String {
    if position.solution().is_some() {
        return String::new();
    }
    let all = &position.odds.envelopes;
    let mut text = paint(BOLD, "Likeliest envelopes") + "\n";
    for &(cards, p) in all.iter().take(ENVELOPES_SHOWN) {
        text += &hanging(
            &format!("{:>6}  ", chance(position, p)),
            &position.setup.edition().commas(cards),
        );
    }
    if all
        .get(ENVELOPES_SHOWN)
        .is_some_and(|next| next.1 >= all[ENVELOPES_SHOWN - 1].1 * (1.0 - 1e-9))
    {
        text += "        and more as likely as the last\n";
    }
    text + "\n"
}

pub fn verdict(position: &Position) -> String {
    let (setup, edition) = (&position.setup, position.setup.edition());
    if let Some(solution) = position.solution() {
        return paint(
            PROVEN,
            paragraph(&format!("Accuse now: {}. It is proven.", edition.commas(solution))),
        );
    }
    let (proven, possible) =
        (position.checklist.held(setup.envelope()), position.checklist.possible[setup.envelope()]);
    let open = edition.categories.iter().filter(|category| !category.cards.meets(proven));
    let open = words::list(
        open.map(|category| counted((category.cards & possible).len(), &category.name)),
        "and",
    );
    let known = if proven.is_empty() {
        String::new()
    } else {
        format!(" The envelope has {}.", edition.list(proven, "and"))
    };
    paint(BOLD, paragraph(&format!("Do not accuse yet.{known} Still possible: {open}.")))
}
