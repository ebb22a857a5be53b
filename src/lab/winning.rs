//! Fits the chance of winning to games in which the advice plays, and now and then tries another move.

use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

use super::prior::SEED;
use super::{regression, watched};
use crate::advice::value::{Situation, WinFormula, WinFormulas};
use crate::advice::{Advisor, AdvisorConfig, SamplingEffort, fitted};
use crate::bots::Expert;
use crate::host::{Host, Waiting};
use crate::play::Game;
use crate::{Action, CardSet, Entrant, Holder, Rules, Tournament};

const GAMES: u64 = 16_000;
const LEARNER: &str = "learner";
const RIVALS: [&str; 10] = [
    LEARNER, LEARNER, LEARNER, "focused", "focused", "person", "person", "bluffer", "logic",
    "notepad",
];
const PLAYERS: [usize; 8] = [3, 3, 3, 3, 4, 5, 6, 2];
const ON_THE_BOARD: f64 = 0.15;
/// How often another suggestion is tried, out of the better half.
const TRIES_ANOTHER: f64 = 0.25;
/// How often an advised guess is left out, to see what waiting brings.
const WAITS_ANYWAY: f64 = 0.3;
const WAITS_WHEN_SURE: f64 = 0.08;
const NEARLY_SURE: f64 = 0.9;
/// A turn's result is this much of what followed, and the rest the next turn's fitted chance.
const HINDSIGHT: f64 = 0.5;
const REFITS: usize = 6;

/// One of a learner's turns with a suggestion.
struct LearnerTurn {
    /// `None` if no sample gave the answer that came.
    foreseen: Option<Situation>,
    reached: Situation,
    guess_was_right: bool,
    accused: bool,
}

/// One learner's game.
#[derive(Default)]
struct LearnerGame {
    steps: Vec<LearnerTurn>,
    won: bool,
}

pub fn tune() {
    let runs: Vec<LearnerGame> =
        watched::in_parallel(0..GAMES, play).into_iter().flatten().collect();
    let mut formulas = fitted::FORMULAS;
    for _ in 0..REFITS {
        formulas = WinFormulas {
            foreseen: fit(&runs, &formulas, |step| step.foreseen),
            reached: fit(&runs, &formulas, |step| Some(step.reached)),
        };
    }
    for (name, formula) in [("FORESEEN", formulas.foreseen), ("REACHED", formulas.reached)] {
        println!("pub const {name}: Formula = Formula {{");
        println!(
            "    outlasts: {:.3?},\n    prevails: {:.3?},\n}};",
            formula.outlasts, formula.prevails
        );
    }
}

fn fit(
    runs: &[LearnerGame],
    old: &WinFormulas,
    situation: fn(&LearnerTurn) -> Option<Situation>,
) -> WinFormula {
    let mut outlasts = Vec::new();
    let mut prevails = Vec::new();
    for run in runs {
        // The chance of winning from the next suggestion on; `None` if a rival won before it.
        let mut later = run.won.then_some(1.0);
        for step in run.steps.iter().rev() {
            if let Some(situation) = situation(step).filter(|_| !step.accused) {
                outlasts.push((situation.terms(), f64::from(later.is_some())));
                prevails.extend(later.map(|chance| (situation.terms(), chance)));
            }
            let waiting = old.reached.by_waiting(&step.reached, 0.0);
            later = Some(if step.accused || step.reached.top > waiting {
                f64::from(step.guess_was_right)
            } else {
                HINDSIGHT * later.unwrap_or(0.0) + (1.0 - HINDSIGHT) * waiting
            });
        }
    }
    WinFormula { outlasts: regression::fit(&outlasts), prevails: regression::fit(&prevails) }
}

/// Half of the tables have rivals of one kind.
fn entrants(rng: &mut ChaCha8Rng) -> Vec<Entrant> {
    let players = *PLAYERS.choose(rng).unwrap();
    let kinds: Vec<&str> =
        if rng.random() { RIVALS.into() } else { vec![RIVALS.choose(rng).unwrap()] };
    let rivals = (1..players).map(|_| *kinds.choose(rng).unwrap());
    let entrant = |name: &str| {
        Entrant::built_in(name).unwrap_or_else(|_| Entrant::new(LEARNER, Expert::default))
    };
    [LEARNER].into_iter().chain(rivals).map(entrant).collect()
}

fn play(game: u64) -> Vec<LearnerGame> {
    let mut rng = ChaCha8Rng::seed_from_u64(game);
    let entrants = entrants(&mut rng);
    let rules = if rng.random_bool(ON_THE_BOARD) { Rules::Classic } else { Rules::Speed };
    let tournament = Tournament::new(rules, entrants.clone(), SEED).unwrap();
    let learners = (0..entrants.len()).filter(|&index| entrants[index].name() == LEARNER);
    let mut runs: Vec<(Holder, LearnerGame)> =
        learners.map(|index| (tournament.seat_of(index, game), LearnerGame::default())).collect();
    let mut played = tournament.deal(game).unwrap();
    loop {
        let in_turn = match played.host().waiting() {
            Waiting::Over(ending) => {
                let ended = |(seat, run)| LearnerGame { won: ending.winner() == Some(seat), ..run };
                return runs.into_iter().map(ended).collect();
            }
            waiting => runs.iter_mut().find(|(seat, _)| waiting == Waiting::Turn(*seat)),
        };
        match in_turn {
            Some((me, run)) if is_about_to_suggest(&mut played) => {
                run.steps.extend(take_turn(&mut played, *me, &mut rng))
            }
            _ => played.step().unwrap(),
        }
    }
}

fn is_about_to_suggest(played: &mut Game) -> bool {
    let has_board = played.host().rules().has_board();
    played.host().can_suggest()
        && (!has_board || matches!(played.intended_action(), Some(Action::Suggest(_))))
}

fn advisor(host: &Host, me: Holder) -> Advisor {
    let log = host.log(me);

    let config = AdvisorConfig { effort: SamplingEffort::LIGHT, ..AdvisorConfig::default() };
    Advisor::with(&log, me, log.replay().unwrap().checklist, config)
}

fn take_turn(played: &mut Game, me: Holder, rng: &mut ChaCha8Rng) -> Option<LearnerTurn> {
    let before = advisor(played.host(), me);
    let ranked = before.suggestions(played.host().rooms_to_name());
    // The better ones are tried more often.
    let depth =
        if rng.random_bool(TRIES_ANOTHER) { rng.random::<f64>().powi(3) / 2.0 } else { 0.0 };
    let cards = ranked[(depth * ranked.len() as f64).ceil() as usize % ranked.len()].cards;
    played.apply(Action::Suggest(cards)).unwrap();
    while let Waiting::Show { .. } = played.host().waiting() {
        played.step().unwrap();
    }
    let host = played.host();
    let after = advisor(host, me);
    let (guess, _) = after.posterior().envelopes[0];
    let guess_was_right = guess == host.deal()[host.setup().envelope()];
    let waits =
        if after.posterior().envelopes[0].1 > NEARLY_SURE { WAITS_WHEN_SURE } else { WAITS_ANYWAY };
    let accused = after.accusation(&host.status()).is_some() && !rng.random_bool(waits);
    let shown: CardSet =
        host.log(me).suggestions().last()?.showers().filter_map(|(_, card)| card).collect();
    played.apply(if accused { Action::Accuse(guess) } else { Action::End }).unwrap();
    let reached = after.situation()?;
    let branches = before.trials().try_out(cards);
    let came = branches.iter().find(|branch| {
        branch.shown == shown && branch.situation.heard.passes == reached.heard.passes
    });
    Some(LearnerTurn {
        foreseen: came.map(|branch| branch.situation),
        reached,
        guess_was_right,
        accused,
    })
}
