//! Advice. Guesses are headed as guesses.

use super::Text;
use super::style::{BOLD, FAINT, LIKELY, PROVEN, heading, paint};
use super::wrap::{INDENT, cut, hanging, numbered, pad_right, paragraph};
use crate::advice::{Advice, Grounds, PawnMove, Route};
use crate::game::Category;
use crate::replay::{Position, Verdict};
use crate::text::{Audience, say};

const SUGGESTIONS_SHOWN: usize = 3;
/// Of each category.
const CARDS_SHOWN: usize = 4;
const NAME_WIDTH: usize = 25;

pub fn full(position: &Position, advice: &Advice, audience: Audience) -> String {
    let way = advice.route.as_ref().map(|route| {
        heading(say::route::HEADING) + &self::route(position, route, audience, "  ") + "\n"
    });
    let way = way.unwrap_or_default();
    if position.verdict() != Verdict::Open {
        return way + &decision(position, advice);
    }
    let step = advice.route.as_ref().and_then(Route::itinerary).map(|itinerary| &itinerary.step);
    let title = match step {
        _ if advice.accusation_now().is_some() => say::advice::SUGGEST_AFTER_WAITING,
        _ if advice.reach.is_none() => say::advice::SUGGEST_ANYWHERE,
        Some(PawnMove::Roll) => say::advice::SUGGEST_ANYWHERE,
        Some(step) if step.stop().is_none() => say::advice::SUGGEST_INSTEAD,
        _ => say::advice::SUGGEST,
    };
    let columns =
        pad_right(say::advice::IN_THE_ENVELOPE, NAME_WIDTH + 3) + say::advice::EXACT_AND_LIKELY;
    let is_only_a_move = advice.suggestions.is_empty() && advice.route.is_some();
    let suggested = if is_only_a_move {
        String::new()
    } else {
        heading(title) + &suggestions(position, advice) + "\n"
    };
    let mut text = way + &suggested + &heading(&columns);
    for category in &position.setup().deck().categories {
        text += &likeliest_cards(position, advice, category);
    }
    text.extend(shortlist(position, advice).map(|list| format!("\n{list}")));
    let told = advice.rivals.iter().filter(|rival| rival.stands_out());
    let told: String =
        told.map(|rival| hanging("  ", &say::advice::rival(position.setup(), rival))).collect();
    if !told.is_empty() {
        text += &format!("\n{}{told}", heading(say::advice::RIVALS));
    }
    text + "\n" + &decision(position, advice)
}

/// `lead` opens the first line.
fn route(position: &Position, route: &Route, audience: Audience, lead: &str) -> String {
    let mut told = say::route::sentences(position.setup(), route, audience);
    told.extend(route.itinerary().and_then(say::route::chances));
    if audience == Audience::Prompt {
        told.extend(route.itinerary().and_then(say::route::next_line));
    }
    hanging(lead, &told.join(" "))
}

/// In a few lines at the prompt: where to go, and what to suggest if that is settled.
pub fn turn(position: &Position, advice: &Advice, lead: &str) -> String {
    let best = advice.suggestion_now().map(|best| say::session::suggest(position.setup(), best));
    let Some(way) = &advice.route else {
        return best.map(|best| hanging(lead, &best)).unwrap_or_default();
    };
    let best = best.map(|best| hanging(&" ".repeat(lead.len()), &say::words::capitalised(&best)));
    route(position, way, Audience::Prompt, lead) + &best.unwrap_or_default()
}

/// `None` while no envelope stands out, and once one is proven.
pub fn shortlist(position: &Position, advice: &Advice) -> Option<String> {
    advice.shortlist.candidates.first().filter(|_| position.solution().is_none())?;
    let mut text = heading(say::advice::ENVELOPES);
    for candidate in &advice.shortlist.candidates {
        let exact = say::position::chance(position, candidate.exact);
        let chances = format!("{exact:>6}{:>8}  ", say::words::open_percent(candidate.likely));
        text += &hanging(&chances, &position.setup().deck().commas(candidate.cards));
    }
    text.extend(
        say::advice::shortlist_cut(&advice.shortlist).map(|cut| paint(FAINT, hanging("  ", &cut))),
    );
    Some(text)
}

fn suggestions(position: &Position, advice: &Advice) -> String {
    if advice.suggestions.is_empty() {
        return hanging("  ", say::advice::NO_ROOM);
    }
    let setup = position.setup();
    let mut text = String::new();
    for (advised, rank) in advice.suggestions.iter().take(SUGGESTIONS_SHOWN).zip(1..) {
        text += &numbered(rank, &setup.deck().commas(advised.proposal.cards));
        text += &hanging(INDENT, &say::advice::reason(setup, advised));
    }
    text + &paint(FAINT, hanging("  ", &say::advice::order(advice)))
}

fn likeliest_cards(position: &Position, advice: &Advice, category: &Category) -> String {
    let setup = position.setup();
    let cards = advice.likeliest_of(category.cards);
    let mut text = String::new();
    for &(card, likely) in cards.iter().take(CARDS_SHOWN) {
        let name = pad_right(&cut(setup.deck().name_of(card), NAME_WIDTH), NAME_WIDTH);
        let exact = say::position::chance(position, position.odds.cells[(setup.envelope(), card)]);
        text += &match cards.len() {
            1 => format!("  {name}{}\n", paint(PROVEN, say::position::PROVEN)),
            _ => format!("  {name}{exact:>6}{:>8}\n", say::words::open_percent(likely)),
        };
    }
    if cards.len() > CARDS_SHOWN {
        let rest = say::advice::left_out(
            Some(cards.len() - CARDS_SHOWN),
            cards[CARDS_SHOWN - 1].1,
            cards[CARDS_SHOWN].1,
        );
        text += &paint(FAINT, hanging("  ", &rest));
    }
    text
}

pub fn decision(position: &Position, advice: &Advice) -> String {
    as_decision(position, advice, paragraph(&say::advice::decision(position, advice.decision)))
}

/// Paints `lines` in the style of the decision, and adds what that rests on.
pub fn as_decision(position: &Position, advice: &Advice, lines: String) -> String {
    let style = match advice.accusation_now() {
        Some(accusation) if accusation.grounds == Grounds::Proven => PROVEN,
        Some(_) => LIKELY,
        None => BOLD,
    };
    let mut text = paint(style, lines);
    if !position.setup().rules().is_answered_as_usual() {
        text += &paragraph(say::advice::UNUSUAL_ANSWERS);
    }
    if let Verdict::Accuse(_) = position.verdict() {
        text += &super::audit::rests_on(position.setup(), advice.audit.as_ref());
        text.extend(
            say::audit::course(position.setup(), advice.course).map(|said| paragraph(&said)),
        );
    }
    text
}

impl Advice {
    /// What `clue advise` prints. After [`Self::answering`], that is just the card to show.
    pub fn to_text(&self) -> Text {
        let position = &self.position;
        Text(match self.showing {
            Some(showing) => paragraph(&say::advice::showing(position.setup(), showing)),
            None => full(position, self, Audience::File),
        })
    }
}
