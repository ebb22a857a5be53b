//! How well the audit and the repairs find slips, and what the audit is worth to the expert.

use super::{Args, in_parallel};
use crate::audit::{Audit, AuditBudget, Mistake};
use crate::game::{Basis, CardSet, Cells, Deck, Event, Log, Trust};
use crate::replay::Replay;
use crate::testing::games::{self, RandomGame};
use crate::testing::mistakes;
use crate::text::say;
use crate::{Entrant, Rules, SlipRate, Tournament};

const CARELESS: f64 = 0.05;
const FIRST_FEW: usize = 3;

fn careless() -> SlipRate {
    SlipRate::new(CARELESS).unwrap()
}

fn percent(part: usize, whole: usize) -> String {
    format!("{:.1}%", 100.0 * part as f64 / whole as f64)
}

fn players(game: u64) -> usize {
    3 + game as usize % 4
}

/// A game of three to six players as a person would have typed it, and its true deal.
fn game(Args { seed, kinds, .. }: &Args, number: u64, rate: SlipRate) -> (Log, Cells) {
    let usual = ["focused", "logic", "bluffer", "focused", "logic", "focused"];
    let name =
        |seat: usize| kinds.get(seat % kinds.len().max(1)).map_or(usual[seat], String::as_str);
    let entrants = (0..players(number)).map(|seat| Entrant::built_in(name(seat)).unwrap());
    let tournament =
        Tournament::new(Rules::Speed, entrants.collect(), *seed).unwrap().with_slip_rate(rate);
    let mut played = tournament.deal(number).unwrap();
    played.play_out().unwrap();
    let mut log = played.host().log(tournament.seat_of(0, number));
    log.trust = Trust::default();
    let is_solved = |event: &Event| matches!(event, Event::Accuse { correct: true, .. });
    let before_the_end = log.events().position(is_solved).unwrap_or(log.event_count());
    (log.first(before_the_end).unwrap(), *played.host().deal())
}

/// The log up to its first proof, if that comes before any contradiction.
fn first_proof(log: &Log) -> Option<(Log, CardSet)> {
    let mut replay = Replay::new(&log.setup);
    let mut positions = (1..=log.event_count()).map_while(|count| replay.advance(log, count).ok());
    positions
        .find_map(|position| Some((log.first(position.event_count()).ok()?, position.solution()?)))
}

/// Answers the first check truly, again and again. Gives the number of questions that stood, and
/// whether the next one found a slip. With `insists`, it asks three times whatever the risk.
fn questioned(log: &Log, deal: &Cells, proven: CardSet, insists: bool) -> (usize, bool) {
    let mut log = log.clone();
    for asked in 0.. {
        let audit = Audit::of(&log, Some(proven), AuditBudget::Full).unwrap();
        let first = audit.harmful_slips().first().copied().filter(|_| asked < FIRST_FEW);
        match if insists { first } else { audit.hinge() }.map(|slip| slip.mistake) {
            None => return (asked, false),
            Some(Mistake::Pass { event, player })
                if deal[player].meets(log.event(event).cards()) =>
            {
                return (asked, true);
            }
            Some(Mistake::Pass { event, player }) => {
                log.judge_answers(event, player.alone(), true).unwrap()
            }
            Some(mistake) => log.set_basis(mistake.event(), Some(Basis::Checked)),
        }
    }
    unreachable!("at most three questions are asked")
}

pub fn risk(args: &Args) {
    const EDGES: [f64; 8] = [0.0, 0.02, 0.05, 0.1, 0.2, 0.3, 0.5, 1.0];
    let audited = |number: u64| {
        let (log, deal) = game(args, number, careless());
        let (mut log, proven) = first_proof(&log)?;
        log.trust.given_rate = Some(careless());
        let risk = Audit::of(&log, Some(proven), AuditBudget::Full)?.risk()?;
        let is_wrong = proven != deal[log.setup.envelope()];
        let outlasts =
            [true, false].map(|insists| is_wrong && !questioned(&log, &deal, proven, insists).1);
        Some((risk, is_wrong, outlasts))
    };
    let proofs: Vec<_> = in_parallel(0..args.games, audited).into_iter().flatten().collect();
    println!("| Risk | Proofs | Mean risk | Wrong |\n|---|---|---|---|");
    for range in EDGES.windows(2).map(|pair| pair[0]..pair[1]).chain([0.3..1.0, 0.0..1.0]) {
        let within: Vec<_> = proofs.iter().filter(|it| range.contains(&it.0)).collect();
        let mean = 100.0 * within.iter().map(|it| it.0).sum::<f64>() / within.len() as f64;
        let wrong = percent(within.iter().filter(|it| it.1).count(), within.len());
        println!("| {range:?} | {} | {mean:.1}% | {wrong} |", within.len());
    }
    let [three, advised] =
        [0, 1].map(|way| percent(proofs.iter().filter(|it| it.2[way]).count(), proofs.len()));
    println!(
        "Of all proofs, {three} are false after three checks, and {advised} after the advised questions."
    );
}

/// The place of the real slip among the guesses at the first contradiction that it leads to.
fn place_of_slip(seed: u64, number: u64, kind: &str) -> Option<Option<usize>> {
    /// Long enough for a wrong hand size to come to light.
    const EVENTS: usize = 40;
    let rng = &mut games::rng(seed << 32 | number);
    let game = RandomGame::plain(games::table(Deck::classic(), players(number)), EVENTS, rng);
    let (mut spoilt, event) = mistakes::spoil(&game.log, &game.deal, kind, rng)?;
    spoilt.trust.given_rate = Some(careless());
    let at = spoilt.replay().err()?.at;
    let slips = spoilt.first(at).ok()?.replay().err()?.slips;
    Some(
        slips.iter().position(|slip| {
            (say::audit::kind(slip.mistake), slip.mistake.event()) == (kind, event)
        }),
    )
}

pub fn repairs(seed: u64) {
    const OF_EACH_KIND: usize = 300;
    let row = |name: &str, places: &[Option<usize>]| {
        let within = |count: usize| {
            percent(places.iter().flatten().filter(|&&place| place < count).count(), places.len())
        };
        println!("| {name} | {} |", [1, FIRST_FEW, usize::MAX].map(within).join(" | "));
    };
    println!("| Slip | First | In the first three | Listed |\n|---|---|---|---|");
    let mut all = Vec::new();
    for kind in mistakes::KINDS {
        let places: Vec<_> = (0..)
            .filter_map(|number| place_of_slip(seed, number, kind))
            .take(OF_EACH_KIND)
            .collect();
        row(kind, &places);
        all.extend(places);
    }
    row("all", &all);
}

pub fn warnings(args: &Args) {
    let clean = |number: u64| {
        let (log, deal) = game(args, number, SlipRate::ZERO);
        let has_alarm = |count: usize| {
            let audit = Audit::of(&log.first(count).unwrap(), None, AuditBudget::Glance);
            audit.is_some_and(|audit| audit.alarm().is_some())
        };
        let questions =
            first_proof(&log).map(|(log, proven)| questioned(&log, &deal, proven, false).0);
        ((1..=log.event_count()).any(has_alarm), questions)
    };
    let games = in_parallel(0..args.games, clean);
    let warned = percent(games.iter().filter(|game| game.0).count(), games.len());
    let proofs = [0, 1, 2, 3].map(|count| games.iter().filter(|it| it.1 == Some(count)).count());
    println!(
        "{warned} of clean games get a warning. Proofs with 0, 1, 2 and 3 questions: {proofs:?}"
    );
}
