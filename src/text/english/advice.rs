//! Advice in words. Whatever rests on how people play says "likely", "seems" or "guess".

use super::words::{counted, list, of_category, open_percent};
use super::{DeckProse, TableProse, position, rules};
use crate::advice::{
    Accusation, Advice, Decision, Grounds, Reason, Recommendation, Rival, SeenCards, Shortlist,
    Show, ShowReason, Showing, Trait,
};
use crate::game::Setup;
use crate::replay::Position;

const WORTH_CALLING_A_PROOF: f64 = 0.5;
const ALL_BUT_ROUNDING: f64 = 0.9999;

pub const SUGGEST: &str = "Suggest, best first";
pub const SUGGEST_AFTER_WAITING: &str = "Suggest, if you wait and get another turn";
pub const SUGGEST_ANYWHERE: &str = "Suggest, best first, if you can get to the room";
pub const SUGGEST_INSTEAD: &str = "Suggest, if you go to a room after all";
pub const NO_ROOM: &str = "No room is in reach.";
pub const IN_THE_ENVELOPE: &str = "In the envelope";
pub const ENVELOPES: &str = " exact  likely  Envelopes";
pub const EXACT_AND_LIKELY: &str = "exact  likely (a guess from how the others play)";
pub const RIVALS: &str = "Rivals (guesses)";
pub const NOTHING_TO_LEARN: &str =
    "Nothing more can be learned: no suggestion tells an undealt card from the envelope's.";

/// What the figures of the suggestions mean, and why they come in their order.
pub fn order(advice: &Advice) -> String {
    let has_chances = advice.suggestions.iter().any(|advised| advised.proposal.wins.is_some());
    let chance = if has_chances {
        " The chance to win is from the moment of suggesting, and counts what the rivals hear."
    } else {
        ""
    };
    let order = match advice.is_by_route {
        true => " Rooms are ranked by the way ahead too.",
        false if has_chances => " Of two close chances, the one that tells more comes first.",
        false => "",
    };
    format!("One bit halves the doubt about the envelope.{chance}{order}")
}

/// Under a list that is cut, whose last chance and the next one are given.
pub fn left_out(count: Option<usize>, last: f64, next: f64) -> String {
    let more = count.map_or("more".to_owned(), |count| format!("{count} more"));
    let is_tie = open_percent(last) == open_percent(next);
    format!("and {more}, {}", if is_tie { "starting with a tie" } else { "less likely" })
}

pub fn shortlist_cut(shortlist: &Shortlist) -> Option<String> {
    Some(left_out(None, shortlist.candidates.last()?.likely, shortlist.next?))
}

/// Why a suggestion is worth making.
pub fn reason(setup: &Setup, Recommendation { proposal, reason }: &Recommendation) -> String {
    let deck = setup.deck();
    let unrefuted = open_percent(proposal.unrefuted);
    match *reason {
        Reason::EarnsALook => format!(
            "It likely goes unrefuted {unrefuted} of the time, which earns a look at a face-down card."
        ),
        Reason::NothingToTest => {
            "No rival can show a card that might be in the envelope.".to_owned()
        }
        Reason::Tests { tested, safe, safe_are_own, wasted } => {
            let mut parts = vec![format!("Tests {}.", deck.list(tested, "and"))];
            if !safe.is_empty() {
                let whose = if safe_are_own { "your own " } else { "" };
                parts.push(format!("Nobody can answer with {whose}{}.", deck.list(safe, "or")));
            }
            if !wasted.is_empty() {
                let cards = deck.list(wasted, "or");
                parts.push(format!("You may be shown {cards}, which is ruled out already."));
            }
            parts.extend(proposal.called_away().map(|rival| {
                format!("It calls {} away from where they likely need to be.", setup.name_of(rival))
            }));
            parts.push(match proposal.proves >= WORTH_CALLING_A_PROOF {
                true if proposal.proves > ALL_BUT_ROUNDING => {
                    "Any answer proves the envelope.".to_owned()
                }
                true => format!(
                    "Its answer likely proves the envelope {} of the time.",
                    open_percent(proposal.proves)
                ),
                false => format!(
                    "It likely tells {:.1} bits, and goes unrefuted {unrefuted} of the time.",
                    proposal.bits
                ),
            });
            parts.extend(
                proposal
                    .wins
                    .filter(|_| proposal.proves <= ALL_BUT_ROUNDING)
                    .map(|wins| format!("Likely chance to win: {}.", open_percent(wins))),
            );
            parts.join(" ")
        }
    }
}

/// Why to accuse now, or why not.
pub fn decision(position: &Position, decision: Decision) -> String {
    let deck = position.setup().deck();
    match decision {
        Decision::Barred => position::verdict(position),
        Decision::LookFirst(looks) => format!(
            "Do not accuse yet. Only the face-down cards can tell more. {}",
            rules::how_to_look(position.setup().rules(), looks)
        ),
        Decision::Unless { accusation, exact } => format!(
            "Make your suggestion before you accuse. If this turn has none: {}",
            self::decision(position, Decision::Accuse { accusation, exact })
        ),
        Decision::Wait(None) => "Do not accuse yet.".to_owned(),
        Decision::Wait(Some((cards, likely))) => format!(
            "Do not accuse yet. The best guess is {}, likely {}.",
            deck.commas(cards),
            open_percent(likely)
        ),
        Decision::Accuse { accusation: Accusation { cards, likely, grounds }, exact } => {
            let cards = deck.commas(cards);
            let right = format!("right in {} of the deals that fit", open_percent(exact));
            match grounds {
                Grounds::Proven => position::verdict(position),
                Grounds::NothingToLearn => {
                    format!("{NOTHING_TO_LEARN} Guess {cards}, which is {right}.")
                }
                Grounds::BeatsWaiting(waiting) => format!(
                    "Accusing now is the better bet, though it is not proven: {cards}. It is \
                     {right}, and likely {} by how the others have played. Waiting likely wins {}, \
                     as a rival may finish first.",
                    open_percent(likely),
                    open_percent(waiting)
                ),
            }
        }
    }
}

pub fn rival(setup: &Setup, rival: &Rival) -> String {
    let mut text = format!(
        "{} seems down to about {}, and wins next turn {} of the time.",
        setup.name_of(rival.player),
        counted(rival.envelopes.round() as usize, "envelope"),
        open_percent(rival.hazard)
    );
    if !rival.habits.is_empty() {
        text += &format!(" Apparently {}.", list(rival.habits.iter().copied().map(habit), "and"));
    }
    text
}

pub fn showing(setup: &Setup, showing: Showing) -> String {
    match showing {
        Showing::Show(show) => {
            format!("Show {}: {}.", setup.deck().name_of(show.card), why_show(setup, show))
        }
        Showing::Pass => "You hold none of those cards, so you pass.".to_owned(),
        Showing::HandUnknown => "Enter your hand, and it can say which card to show.".to_owned(),
    }
}

pub fn why_show(setup: &Setup, Show { card, reason }: Show) -> String {
    match reason {
        ShowReason::OnlyOne => "it is the only one that you hold".to_owned(),
        ShowReason::SeenAlready(player) => format!("{} has seen it already", setup.name_of(player)),
        ShowReason::LargestCategory => {
            let category = setup.deck().category_of(card);
            let size = category.cards.len();
            let cards = of_category(size, &category.name);
            format!("it is one of {size} {cards}, so it narrows the search least")
        }
        ShowReason::ShownBefore(players) => {
            format!("you have shown it to {} before", setup.list(players, "and"))
        }
        ShowReason::HelpsLeast(player) => {
            format!(
                "it likely helps {} least, which keeps your best chance to win",
                setup.name_of(player)
            )
        }
        ShowReason::AllAlike => "each gives away as much as the other".to_owned(),
    }
}

pub fn seen(setup: &Setup, seen: &SeenCards) -> String {
    let deck = setup.deck();
    let name = setup.name_of(seen.player);
    if seen.is_empty() {
        return format!("{name} has seen none of your cards.");
    }
    let known = (!seen.cards.is_empty()).then(|| format!("your {}", deck.list(seen.cards, "and")));
    let unrecorded = seen.one_of.iter().map(|&cards| format!("one of {}", deck.list(cards, "or")));
    let parts: Vec<String> = known.into_iter().chain(unrecorded).collect();
    format!("{name} has seen {}.", parts.join(", and "))
}

pub fn habit(habit: Trait) -> &'static str {
    match habit {
        Trait::Careless => "names cards at random",
        Trait::Forgets => "names cards that were already shown",
        Trait::Repeats => "names the same card again",
        Trait::OnlyCrossesOff => "crosses off only the cards that are shown",
        Trait::Presses => "presses on cards that others passed on",
        Trait::NeverNamesOwn => "does not name own cards",
        Trait::Bluffs => "bluffs with own cards",
        Trait::ShowsAgain => "shows the same card again",
    }
}

pub const UNUSUAL_ANSWERS: &str = "The advice and the bots are made for games in which players \
    answer until one shows a card, or all answer. These rules differ, so their choices may be poor. \
    Marks and exact odds still hold.";
