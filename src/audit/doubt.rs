//! Going on without knowing what slipped.

use crate::deduce::{Conflict, Fit, FitChecker};
use crate::error::{CommandFault, InputError, fail};
use crate::game::{Constraints, Fact, Log, Reply, Response};

/// The log with the answers of each conflict made doubtful, until it is possible.
pub fn doubting(log: &Log) -> Result<Log, InputError> {
    let mut log = log.clone();
    let mut oracle = FitChecker::default();
    while oracle.fit(&Constraints::from_events(&log.setup, log.events())) == Fit::Impossible {
        let at = oracle.first_impossible(&log, 0, log.event_count());
        let events = Conflict::find(&log, at, None).events;
        let answers = to_doubt(&log, &events, &mut oracle);
        if answers.is_empty() {
            return fail(CommandFault::NothingToDoubt(events));
        }
        for (number, answer) in answers {
            log.judge_answers(number, answer.player.alone(), false)?;
        }
    }
    Ok(log)
}

/// The answers that the conflict needs, each with its event. Others in those events stay.
fn to_doubt(log: &Log, events: &[usize], oracle: &mut FitChecker) -> Vec<(usize, Response)> {
    let setup = &log.setup;
    let statements =
        events.iter().map(|&number| log.event(number)).filter(|event| event.asked().is_none());
    let base = Constraints::from_events(setup, statements);
    let mut needed: Vec<(usize, Response, Fact)> = Vec::new();
    for &number in events {
        if let Some(asked) = log.event(number).asked() {
            let answers = asked.trusted(setup).into_iter();
            needed.extend(answers.map(|answer| (number, answer, Fact::of_answer(asked, answer))));
        }
    }
    for index in (0..needed.len()).rev() {
        let left_out = needed.remove(index);
        let mut constraints = base.clone();
        constraints.extend(needed.iter().map(|&(_, _, fact)| fact));
        if oracle.fit(&constraints) != Fit::Impossible {
            needed.insert(index, left_out);
        }
    }
    let is_confirmed = |number: usize, answer: Response| {
        log.event(number).asked().is_some_and(|asked| asked.confirmed.contains(answer.player))
    };
    needed.retain(|&(number, answer, _)| !is_confirmed(number, answer));
    let is_pass = |(_, answer, _): &(usize, Response, Fact)| answer.reply == Reply::Passed;
    // Where a program records the game, a card that was shown was shown.
    if log.trust.is_recorded_exactly && needed.iter().any(is_pass) {
        needed.retain(is_pass);
    }
    needed.into_iter().map(|(number, answer, _)| (number, answer)).collect()
}
