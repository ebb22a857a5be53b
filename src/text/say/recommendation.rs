//! The recommendation in words: what to do, one reason, and one number.

use super::words::{how_often, number, open_percent};
use super::{DeckProse, TableProse, audit, position, rules};
use crate::advice::{
    Accusation, Advice, Grounds, Hunch, Proposal, Reason, Route, Timing, TurnAction, TurnPlan,
};
use crate::audit::Audit;
use crate::game::{Board, CardSet, Event, Log, PawnMove, Setup};

const WORTH_CALLING_A_PROOF: f64 = 0.5;
const ALL_BUT_ROUNDING: f64 = 0.9999;

pub const NO_ROOM: &str = "No room is in reach.";
const NOTHING_TO_LEARN: &str =
    "Nothing more can be learned: no suggestion tells a face-down card from the envelope's.";

/// In a few words, for the top of a page.
pub fn title(advice: &Advice) -> &'static str {
    let Some(best) = advice.best() else { return position::headline(advice.position.verdict()) };
    match (best.then, advice.timing) {
        (TurnAction::Check(_), _) => "One check first",
        (TurnAction::Accuse(Accusation { grounds: Grounds::Gamble(_), .. }), _) => {
            "Take the gamble"
        }
        (TurnAction::Accuse(_), Timing::Later) => "Accuse on your turn",
        (TurnAction::Accuse(_), _) if best.way.is_some() => "Go and accuse",
        (TurnAction::Accuse(_), _) => "Accuse now",
        (_, Timing::Now) => "Your move",
        (_, Timing::Ending) => "Do not accuse yet",
        (_, Timing::Later) => "On your turn",
    }
}

/// What to do, in one sentence.
pub fn answer(advice: &Advice) -> String {
    let Some(best) = advice.best() else { return position::verdict(&advice.position) };
    let said = plan(advice, best);
    match advice.timing == Timing::Later && !matches!(best.then, TurnAction::Check(_)) {
        true => format!("On your turn, {}", uncapitalised(&said)),
        false => said,
    }
}

/// For a sentence that starts with one of the program's own verbs.
fn uncapitalised(sentence: &str) -> String {
    sentence[..1].to_lowercase() + &sentence[1..]
}

/// The answer with its reason.
pub fn whole(advice: &Advice) -> String {
    [answer(advice)].into_iter().chain(reason(advice)).collect::<Vec<_>>().join(" ")
}

/// As a sentence that starts with a verb.
pub fn plan(advice: &Advice, plan: &TurnPlan) -> String {
    let setup = advice.position.setup();
    let deck = setup.deck();
    let start =
        advice.route.as_ref().and_then(Route::itinerary).and_then(|it| it.placed.ways.from.stop());
    let way = plan.way.as_ref().zip(advice.board()).map(|(way, board)| moving(board, start, way));
    let has_arrived = plan.way.as_ref().is_some_and(|way| way.stop().is_some());
    let in_a_room = |cards: CardSet| deck.as_a_crime(cards - deck.rooms());
    match (plan.then, way) {
        (TurnAction::Check(_), _) => {
            match advice.audit.as_ref().map_or(0, Audit::questions_asked) {
                0 => "One check before you accuse.".to_owned(),
                _ => "One more check before you accuse.".to_owned(),
            }
        }
        (TurnAction::Suggest(Proposal { cards, .. }), way)
            if cards.len() > 1 && (way.is_some() || is_lost(advice)) =>
        {
            let way =
                way.unwrap_or_else(|| format!("Make for {}", deck.the(cards & deck.rooms(), "or")));
            format!("{way} and suggest {}.", in_a_room(cards))
        }
        (TurnAction::Suggest(proposal), _) => {
            format!("Suggest {}.", deck.as_a_crime(proposal.cards))
        }
        (TurnAction::Accuse(Accusation { cards, grounds, .. }), way) => {
            let cards = deck.commas(cards);
            let verb = if grounds == Grounds::Proven { "accuse" } else { "guess" };
            match (grounds, way) {
                (Grounds::Gamble(_), None) => format!("Take the gamble: accuse {cards}."),
                (Grounds::Gamble(_), Some(way)) => {
                    format!("{way} and take the gamble: accuse {cards}.")
                }
                (_, Some(way)) if has_arrived => format!("{way} and {verb} {cards}."),
                (_, Some(way)) => format!("{way}, on your way to {verb} {cards}."),
                (Grounds::Proven, None) if advice.timing != Timing::Later => {
                    format!("Accuse now: {cards}.")
                }
                (Grounds::Proven, None) => format!("Accuse {cards}."),
                (Grounds::NothingToLearn, None) => format!("Guess {cards}."),
            }
        }
        (TurnAction::Look, _) => "Go and look at the face-down cards.".to_owned(),
        (TurnAction::Nothing, Some(way)) => format!("{way}."),
        (TurnAction::Nothing, None) => "End your turn without accusing.".to_owned(),
    }
}

fn is_lost(advice: &Advice) -> bool {
    matches!(advice.route, Some(Route::Unknown(_)))
}

fn moving(board: &Board, start: Option<usize>, way: &PawnMove) -> String {
    match way {
        PawnMove::Stay(stop) => format!("Stay in the {}", board.name(*stop)),
        PawnMove::Passage(to) => format!("Take the secret passage to the {}", board.name(*to)),
        PawnMove::Walk(walk) if walk.steps_left == 0 => {
            format!("Go to the {}", board.name(walk.toward))
        }
        PawnMove::Walk(walk) if start == Some(walk.toward) => {
            format!("Step out, to come back to the {}", board.name(walk.toward))
        }
        PawnMove::Walk(walk) => format!("Head for the {}", board.name(walk.toward)),
        PawnMove::Roll => "Roll the dice".to_owned(),
        PawnMove::Wait => "Stay where you are".to_owned(),
    }
}

/// A sentence or two.
pub fn reason(advice: &Advice) -> Option<String> {
    let setup = advice.position.setup();
    let best = advice.best()?;
    let why = match best.then {
        TurnAction::Check(accusation) => {
            let question = audit::question(setup, advice.audit.as_ref().and_then(Audit::hinge)?);
            let then = match best.way {
                Some(_) => uncapitalised(&plan(
                    advice,
                    &TurnPlan { then: TurnAction::Accuse(accusation), ..best.clone() },
                )),
                None => format!(
                    "accuse {}.{}",
                    setup.deck().commas(accusation.cards),
                    rules::where_to_accuse(setup.rules())
                ),
            };
            return Some(format!("{question} {then}"));
        }
        TurnAction::Accuse(accusation) => return Some(why_accuse(advice, best, accusation)),
        _ if let Some(looks) = advice.only_looks => {
            let how = rules::how_to_look(setup.rules(), looks);
            Some(format!("Only the face-down cards can tell more. {how}"))
        }
        TurnAction::Suggest(proposal) => {
            advice.suggestions.first().map(|&(_, reason)| why_suggest(setup, &proposal, reason))
        }
        TurnAction::Look | TurnAction::Nothing => why_nothing(advice, best),
    };
    Some(with_chance(why, best.wins)).filter(|it| !it.is_empty())
}

pub fn with_chance(reason: Option<String>, wins: Option<f64>) -> String {
    let chance = wins.map(|wins| format!("You win {}.", how_often(wins)));
    reason.into_iter().chain(chance).collect::<Vec<_>>().join(" ")
}

fn why_nothing(advice: &Advice, best: &TurnPlan) -> Option<String> {
    let setup = advice.position.setup();
    let deck = setup.deck();
    let ahead =
        advice.suggestions.first().map(|(next, _)| deck.the(next.cards & deck.rooms(), "or"));
    match &best.way {
        None if advice.timing != Timing::Ending => Some(NO_ROOM.to_owned()),
        None => Some("No guess is likely enough yet.".to_owned()),
        Some(PawnMove::Roll) => ahead.map(|room| format!("If the roll allows, go to {room}.")),
        Some(PawnMove::Wait) => Some("Other pawns leave you no way out.".to_owned()),
        Some(_) if advice.recommendation.as_ref()?.plans().any(|it| it.suggestion().is_some()) => {
            Some("That is worth more than any room in reach.".to_owned())
        }
        Some(_) if setup.rules().solo => {
            Some("That is the way to where you learn most.".to_owned())
        }
        Some(way) => way.stop().is_none().then(|| NO_ROOM.to_owned()),
    }
}

pub fn why_suggest(setup: &Setup, proposal: &Proposal, reason: Reason) -> String {
    let deck = setup.deck();
    match reason {
        Reason::EarnsALook => {
            "If nobody can show a card, you may look at a face-down one.".to_owned()
        }
        Reason::NothingToTest => {
            "No rival can show a card that might be in the envelope.".to_owned()
        }
        _ if proposal.proves > ALL_BUT_ROUNDING => "Any answer proves the envelope.".to_owned(),
        _ if proposal.proves >= WORTH_CALLING_A_PROOF => {
            "Its answer is likely to prove the envelope.".to_owned()
        }
        Reason::Tests { own, wasted, .. } if !own.is_empty() && wasted.is_empty() => {
            format!("You hold {}, so any card that you are shown is news.", deck.the(own, "and"))
        }
        Reason::Tests { tested, .. } => {
            format!("It tests {}, which may be in the envelope.", deck.the(tested, "and"))
        }
    }
}

fn why_accuse(advice: &Advice, best: &TurnPlan, accusation: Accusation) -> String {
    let position = &advice.position;
    let rules = position.setup().rules();
    let place = if best.way.is_none() { rules::where_to_accuse(rules) } else { String::new() };
    match accusation.grounds {
        Grounds::Proven => {
            let doubt = advice
                .audit
                .as_ref()
                .and_then(Audit::risk)
                .filter(|_| advice.audit.as_ref().is_some_and(Audit::is_shaky));
            match doubt {
                Some(risk) => format!(
                    "It is proven unless somebody has slipped, which has a chance of {}.{place}",
                    open_percent(risk)
                ),
                None => format!("It is proven.{place}"),
            }
        }
        Grounds::NothingToLearn => {
            let right = position::chance(position, advice.exact_chance(accusation));
            let with_tries = advice.chance_with_all_tries().map(|wins| match wins {
                1.0 => " With the tries that are left, the best play wins every time.".to_owned(),
                _ => format!(
                    " With the tries that are left, the best play wins {} of the time.",
                    position::chance(position, wins)
                ),
            });
            let with_tries = with_tries.unwrap_or_default();
            format!(
                "{NOTHING_TO_LEARN} This guess is right in {right} of the deals that fit.{with_tries}"
            )
        }
        Grounds::Gamble(waiting) => {
            let hunch = advice.hunch.map(|it| format!(": {}", hunch(&position.log, it)));
            format!(
                "You win {}, and {} if you wait. It is a guess{}.",
                how_often(best.wins.unwrap_or(accusation.likely)),
                open_percent(waiting),
                hunch.unwrap_or_default()
            )
        }
    }
}

/// What a rival did, as a clause.
pub fn hunch(log: &Log, Hunch { card, influence, times_named }: Hunch) -> String {
    let setup = &log.setup;
    let deck = setup.deck();
    let name = setup.name_of(influence.player);
    let it = deck.the(card.alone(), "and");
    let event = log.event(influence.event);
    let shown = event.asked().into_iter().flat_map(|asked| asked.showers());
    let shown: CardSet =
        shown.filter(|it| it.0 == influence.player).filter_map(|it| it.1).collect();
    let instead = event.cards() & deck.category_of(card).cards;
    match event {
        _ if !shown.is_empty() && event.cards().contains(card) => {
            format!("{name} showed you {} and not {it}", deck.the(shown, "and"))
        }
        _ if !shown.is_empty() => format!("{name} chose to show you {}", deck.the(shown, "and")),
        Event::Suggest(made) if made.cards.contains(card) => match times_named {
            1 => format!("{name} asked about {it}"),
            2 => format!("{name} asked about {it} twice"),
            times => format!("{name} asked about {it} {} times", number(times)),
        },
        _ if instead.is_empty() => format!("{name} asked about {}", deck.the(event.cards(), "and")),
        _ => format!("{name} asked about {} and not {it}", deck.the(instead, "and")),
    }
}

/// After a turn that is ending.
pub fn next_turn(advice: &Advice) -> Option<String> {
    let (next, _) = advice.suggestions.first()?;
    let deck = advice.position.setup().deck();
    (advice.timing == Timing::Ending && advice.accusation_now().is_none()).then(|| {
        format!("As things stand, your next suggestion would be {}.", deck.as_a_crime(next.cards))
    })
}
