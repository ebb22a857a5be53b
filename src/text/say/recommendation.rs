//! The recommendation in words: what to do, one reason, and one number.

use super::words::{how_often, open_percent, paragraph};
use super::{And, DeckProse, Or, TableProse, audit, position, rules};
use crate::advice::{
    Accusation, Advice, Grounds, Hunch, Proposal, Reason, Route, Timing, TurnAction, TurnPlan,
};
use crate::audit::Audit;
use crate::game::{Board, CardSet, Event, Log, PawnMove, Setup};

const WORTH_CALLING_A_PROOF: f64 = 0.5;
const ALL_BUT_ROUNDING: f64 = 0.9999;

/// In a few words, for the top of a page.
pub fn title(advice: &Advice) -> &'static str {
    let Some(best) = advice.best() else { return position::headline(advice.position.verdict()) };
    match (best.then, advice.timing) {
        (TurnAction::Check(_), _) => label!("recommendation-title-check"),
        (TurnAction::Accuse(Accusation { grounds: Grounds::Gamble(_), .. }), _) => {
            label!("recommendation-title-gamble")
        }
        (TurnAction::Accuse(_), Timing::Later) => label!("recommendation-title-accuse-later"),
        (TurnAction::Accuse(_), _) if best.way.is_some() => {
            label!("recommendation-title-go-and-accuse")
        }
        (TurnAction::Accuse(_), _) => label!("recommendation-title-accuse"),
        (_, Timing::Now) => label!("recommendation-title-now"),
        (_, Timing::Ending) => label!("recommendation-title-ending"),
        (_, Timing::Later) => label!("recommendation-title-later"),
    }
}

/// What to do, in one sentence.
pub fn answer(advice: &Advice) -> String {
    let Some(best) = advice.best() else { return position::verdict(&advice.position) };
    let said = plan(advice, best);
    match advice.timing == Timing::Later && !matches!(best.then, TurnAction::Check(_)) {
        true => msg!("recommendation-later", plan = uncapitalised(&said)),
        false => said,
    }
}

/// For a sentence that starts with one of the program's own verbs.
fn uncapitalised(sentence: &str) -> String {
    let mut chars = sentence.chars();
    chars.next().into_iter().flat_map(char::to_lowercase).chain(chars).collect()
}

/// The answer with its reason.
pub fn whole(advice: &Advice) -> String {
    sentences![answer(advice), reason(advice)]
}

/// As a sentence that starts with a verb.
pub fn plan(advice: &Advice, plan: &TurnPlan) -> String {
    let setup = advice.position.setup();
    let deck = setup.deck();
    let way = plan
        .way
        .as_ref()
        .zip(advice.board())
        .map(|(way, board)| moving(board, advice.starts_in, way));
    let has_arrived = plan.way.as_ref().is_some_and(|way| way.stop().is_some());
    let in_a_room = |cards: CardSet| deck.as_a_crime(cards - deck.rooms());
    match (plan.then, way) {
        (TurnAction::Check(_), _) => msg!(
            "recommendation-check",
            asked = advice.audit.as_ref().map_or(0, Audit::questions_asked)
        ),
        (TurnAction::Suggest(Proposal { cards, .. }), way)
            if cards.len() > 1 && (way.is_some() || is_lost(advice)) =>
        {
            let way = way.unwrap_or_else(|| {
                msg!("recommendation-make-for", room = deck.the(cards & deck.rooms(), Or))
            });
            msg!("recommendation-go-and-suggest", way, crime = in_a_room(cards))
        }
        (TurnAction::Suggest(proposal), _) => {
            msg!("recommendation-suggest", crime = deck.as_a_crime(proposal.cards))
        }
        (TurnAction::Accuse(Accusation { cards, grounds, .. }), way) => {
            let cards = deck.commas(cards);
            let is_proven = grounds == Grounds::Proven;
            match (grounds, way) {
                (Grounds::Gamble(_), None) => msg!("recommendation-gamble", cards),
                (Grounds::Gamble(_), Some(way)) => msg!("recommendation-go-and-gamble", way, cards),
                (_, Some(way)) if has_arrived => {
                    msg!("recommendation-go-and-accuse", way, is_proven, cards)
                }
                (_, Some(way)) => {
                    msg!("recommendation-on-the-way-to-accuse", way, is_proven, cards)
                }
                (Grounds::Proven, None) if advice.timing != Timing::Later => {
                    msg!("recommendation-accuse-now", cards)
                }
                (Grounds::Proven, None) => msg!("recommendation-accuse", cards),
                (Grounds::NothingToLearn, None) => msg!("recommendation-guess", cards),
            }
        }
        (TurnAction::Look, _) => msg!("recommendation-look"),
        (TurnAction::Nothing, Some(way)) => format!("{way}."),
        (TurnAction::Nothing, None) => msg!("recommendation-end-turn"),
    }
}

fn is_lost(advice: &Advice) -> bool {
    matches!(advice.route, Some(Route::Unknown(_)))
}

fn moving(board: &Board, start: Option<usize>, way: &PawnMove) -> String {
    match way {
        PawnMove::Stay(stop) => msg!("recommendation-way-stay", room = board.name(*stop)),
        PawnMove::Passage(to) => msg!("recommendation-way-passage", room = board.name(*to)),
        PawnMove::Walk(walk) => {
            let room = board.name(walk.toward);
            match walk.steps_left {
                0 => msg!("recommendation-way-enter", room),
                _ if start == Some(walk.toward) => msg!("recommendation-way-step-out", room),
                _ => msg!("recommendation-way-head-for", room),
            }
        }
        PawnMove::Roll => msg!("recommendation-way-roll"),
        PawnMove::Wait => msg!("recommendation-way-wait"),
    }
}

/// A sentence or two.
pub fn reason(advice: &Advice) -> Option<String> {
    let setup = advice.position.setup();
    let best = advice.best()?;
    let why = match best.then {
        TurnAction::Check(accusation) => {
            let hinge = advice.audit.as_ref().and_then(Audit::hinge)?;
            let then = match best.way {
                Some(_) => uncapitalised(&plan(
                    advice,
                    &TurnPlan { then: TurnAction::Accuse(accusation), ..best.clone() },
                )),
                None => sentences![
                    msg!(
                        "recommendation-then-accuse",
                        cards = setup.deck().commas(accusation.cards)
                    ),
                    rules::where_to_accuse(setup.rules())
                ],
            };
            return Some(audit::question(setup, hinge, &then));
        }
        TurnAction::Accuse(accusation) => return Some(why_accuse(advice, best, accusation)),
        _ if let Some(looks) = advice.only_looks => {
            let how = rules::how_to_look(setup.rules(), looks);
            Some(sentences![msg!("recommendation-only-looks"), how])
        }
        TurnAction::Suggest(proposal) => {
            advice.suggestions.first().map(|&(_, reason)| why_suggest(setup, &proposal, reason))
        }
        TurnAction::Look | TurnAction::Nothing => why_nothing(advice, best),
    };
    Some(with_chance(why, best.wins)).filter(|it| !it.is_empty())
}

pub fn with_chance(reason: Option<String>, wins: Option<f64>) -> String {
    let chance = wins.map(|wins| msg!("recommendation-wins", often = how_often(wins)));
    paragraph(reason.into_iter().chain(chance))
}

fn why_nothing(advice: &Advice, best: &TurnPlan) -> Option<String> {
    let setup = advice.position.setup();
    let deck = setup.deck();
    let ahead = advice.suggestions.first().map(|(next, _)| deck.the(next.cards & deck.rooms(), Or));
    match &best.way {
        None if advice.timing != Timing::Ending => Some(msg!("recommendation-no-room")),
        None => Some(msg!("recommendation-no-guess")),
        Some(PawnMove::Roll) => ahead.map(|room| msg!("recommendation-after-the-roll", room)),
        Some(PawnMove::Wait) => Some(msg!("recommendation-boxed-in")),
        Some(_) if advice.recommendation.as_ref()?.plans().any(|it| it.suggestion().is_some()) => {
            Some(msg!("recommendation-worth-the-walk"))
        }
        Some(_) if setup.rules().solo => Some(msg!("recommendation-way-to-learn")),
        Some(way) => way.stop().is_none().then(|| msg!("recommendation-no-room")),
    }
}

pub fn why_suggest(setup: &Setup, proposal: &Proposal, reason: Reason) -> String {
    let deck = setup.deck();
    match reason {
        Reason::EarnsALook => {
            msg!("recommendation-earns-a-look")
        }
        Reason::NothingToTest => {
            msg!("recommendation-nothing-to-test")
        }
        _ if proposal.proves > ALL_BUT_ROUNDING => msg!("recommendation-sure-proof"),
        _ if proposal.proves >= WORTH_CALLING_A_PROOF => {
            msg!("recommendation-likely-proof")
        }
        Reason::Tests { own, wasted, .. } if !own.is_empty() && wasted.is_empty() => {
            msg!("recommendation-own-cards", cards = deck.the(own, And))
        }
        Reason::Tests { tested, .. } => {
            msg!("recommendation-tests", cards = deck.the(tested, And))
        }
    }
}

fn why_accuse(advice: &Advice, best: &TurnPlan, accusation: Accusation) -> String {
    let position = &advice.position;
    let rules = position.setup().rules();
    let place = rules::where_to_accuse(rules).filter(|_| best.way.is_none());
    match accusation.grounds {
        Grounds::Proven => {
            let doubt = advice
                .audit
                .as_ref()
                .and_then(Audit::risk)
                .filter(|_| advice.audit.as_ref().is_some_and(Audit::is_shaky));
            let proven = match doubt {
                Some(risk) => msg!("recommendation-proven-unless", risk = open_percent(risk)),
                None => msg!("recommendation-proven"),
            };
            sentences![proven, place]
        }
        Grounds::NothingToLearn => {
            let right = position::chance(position, advice.exact_chance(accusation));
            let with_tries = advice.chance_with_all_tries().map(|wins| match wins {
                1.0 => msg!("recommendation-tries-always-win"),
                _ => msg!("recommendation-tries-win", chance = position::chance(position, wins)),
            });
            sentences![
                msg!("recommendation-nothing-to-learn"),
                msg!("recommendation-guess-is-right", right),
                with_tries
            ]
        }
        Grounds::Gamble(waiting) => {
            let guess = match advice.hunch {
                Some(it) => msg!("recommendation-guess-because", hunch = hunch(&position.log, it)),
                None => msg!("recommendation-just-a-guess"),
            };
            sentences![
                msg!(
                    "recommendation-gamble-wins",
                    often = how_often(best.wins.unwrap_or(accusation.likely)),
                    waiting = open_percent(waiting)
                ),
                guess
            ]
        }
    }
}

/// What a rival did, as a clause.
pub fn hunch(log: &Log, Hunch { card, influence, times_named }: Hunch) -> String {
    let setup = &log.setup;
    let deck = setup.deck();
    let name = setup.name_of(influence.player);
    let it = deck.the(card.alone(), And);
    let event = log.event(influence.event);
    let shown = event.asked().into_iter().flat_map(|asked| asked.showers());
    let shown: CardSet =
        shown.filter(|it| it.0 == influence.player).filter_map(|it| it.1).collect();
    let instead = event.cards() & deck.category_of(card).cards;
    match event {
        _ if !shown.is_empty() && event.cards().contains(card) => {
            msg!("recommendation-hunch-showed-instead", name, it, shown = deck.the(shown, And))
        }
        _ if !shown.is_empty() => {
            msg!("recommendation-hunch-showed", name, shown = deck.the(shown, And))
        }
        Event::Suggest(made) if made.cards.contains(card) => {
            msg!("recommendation-hunch-asked", name, it, times = times_named)
        }
        _ if instead.is_empty() => {
            msg!("recommendation-hunch-asked", name, it = deck.the(event.cards(), And), times = 1)
        }
        _ => msg!("recommendation-hunch-asked-instead", name, it, instead = deck.the(instead, And)),
    }
}

/// After a turn that is ending.
pub fn next_turn(advice: &Advice) -> Option<String> {
    let (next, _) = advice.suggestions.first()?;
    let deck = advice.position.setup().deck();
    (advice.timing == Timing::Ending && advice.accusation_now().is_none())
        .then(|| msg!("recommendation-next-turn", crime = deck.as_a_crime(next.cards)))
}
