//! Advice: the recommendation, and on request all that it rests on. Guesses are headed as guesses.

use super::Text;
use super::style::{BOLD, FAINT, LIKELY, PROVEN, heading, paint};
use super::wrap::{cut, hanging, numbered, pad_right, paragraph};
use crate::advice::{Advice, Grounds, Route, Timing, TurnAction, TurnPlan, WhyLikely};
use crate::game::Category;
use crate::ranking::sort_by_merit;
use crate::text::{Audience, say};

const CHOICES_SHOWN: usize = 5;
/// Of each category.
const CARDS_SHOWN: usize = 4;
const NAME_WIDTH: usize = 25;

/// What to do, in the style of what that rests on.
pub fn answer(advice: &Advice) -> String {
    let style = match advice.best().map(|best| best.then) {
        Some(TurnAction::Accuse(accusation)) if accusation.grounds == Grounds::Proven => PROVEN,
        Some(TurnAction::Accuse(_) | TurnAction::Check(_)) => LIKELY,
        _ => BOLD,
    };
    paint(style, paragraph(&say::recommendation::answer(advice)))
}

/// The recommendation, with what it takes to carry it out.
pub fn short(advice: &Advice, audience: Audience) -> String {
    let setup = advice.position.setup();
    let is_at_prompt = audience == Audience::Prompt;
    let mut how = Vec::from_iter(say::recommendation::next_turn(advice));
    if let Some(route) = advice.route.as_ref().filter(|_| how.is_empty()) {
        how.extend(route.itinerary().and_then(say::route::walk));
        how.extend(say::route::reminders(setup, route, audience));
        how.extend(route.itinerary().filter(|_| is_at_prompt).and_then(say::route::next_line));
    }
    how.extend(what_to_type(advice).filter(|_| is_at_prompt));
    let paragraphs = [
        say::recommendation::reason(advice),
        (!how.is_empty()).then(|| how.join(" ")),
        (!setup.rules().is_answered_as_usual()).then(|| msg!("advice-unusual-answers")),
    ];
    answer(advice) + &paragraphs.iter().flatten().map(|it| paragraph(it)).collect::<String>()
}

/// At a table whose game is typed in.
fn what_to_type(advice: &Advice) -> Option<String> {
    match advice.best()?.then {
        TurnAction::Check(_) => Some(say::audit::how_to_answer(
            advice.position.setup(),
            advice.audit.as_ref()?.hinge()?,
        )),
        TurnAction::Accuse(_) => Some(msg!("session-how-to-accuse")),
        _ => None,
    }
}

pub fn detailed(advice: &Advice, audience: Audience) -> String {
    let position = &advice.position;
    let parts = match position.solution() {
        _ if advice.best().is_none() => Vec::new(),
        Some(cards) => {
            let test = say::audit::test_by_suggesting(position.setup(), cards);
            let test = advice.may_test_by_suggesting().then(|| paragraph(&test));
            let caution = super::audit::rests_on(position.setup(), advice.audit.as_ref());
            vec![route(advice, audience), Some(caution + &test.unwrap_or_default())]
        }
        None if advice.rivals.is_empty() => {
            vec![
                route(advice, audience),
                suggestions(advice),
                Some(super::position::envelopes(position).trim_end().to_owned() + "\n"),
            ]
        }
        None => vec![
            route(advice, audience),
            choices(advice),
            suggestions(advice).filter(|_| advice.accusation().is_none()),
            Some(likeliest_cards(advice)),
            shortlist(advice),
            rivals(advice),
        ],
    };
    let parts = parts.into_iter().flatten().filter(|part| !part.is_empty());
    [short(advice, audience)].into_iter().chain(parts).collect::<Vec<_>>().join("\n")
}

fn route(advice: &Advice, audience: Audience) -> Option<String> {
    let route = advice.route.as_ref().filter(|route| matches!(route, Route::Planned(_)))?;
    let mut told = say::route::told(advice.position.setup(), route, audience);
    told.extend(route.itinerary().and_then(say::route::chances));
    let title = if advice.timing == Timing::Now {
        label!("route-heading")
    } else {
        label!("route-next-turn")
    };
    Some(heading(title) + &hanging("  ", &told.join(" ")))
}

fn chance_column(wins: Option<f64>) -> String {
    wins.map_or("  - ".to_owned(), |wins| format!("{:>6}  ", say::words::open_percent(wins)))
}

/// `None` where all the choices are suggestions, which have a list of their own.
fn choices(advice: &Advice) -> Option<String> {
    let recommendation = advice.recommendation.as_ref().filter(|it| !it.others.is_empty())?;
    recommendation.plans().find(|plan| plan.way.is_some() || plan.suggestion().is_none())?;
    let line = |plan: &TurnPlan| {
        hanging(&chance_column(plan.wins), &say::recommendation::plan(advice, plan))
    };
    let lines: String = recommendation.plans().take(CHOICES_SHOWN).map(line).collect();
    Some(heading(label!("advice-choices")) + &lines)
}

fn suggestions(advice: &Advice) -> Option<String> {
    let setup = advice.position.setup();
    let mut text = heading(match advice.suggestions.first()?.0.wins {
        Some(_) if advice.timing == Timing::Now => label!("advice-suggestions"),
        Some(_) => label!("advice-next-suggestions"),
        None => label!("advice-telling-suggestions"),
    });
    for (proposal, reason) in &advice.suggestions {
        let cards = setup.deck().commas(proposal.cards);
        let reason = say::recommendation::why_suggest(setup, proposal, *reason);
        text += &hanging(&chance_column(proposal.wins), &format!("{cards}. {reason}"));
    }
    Some(text)
}

fn rivals(advice: &Advice) -> Option<String> {
    let told = |rival| hanging("  ", &say::advice::rival(advice.position.setup(), rival));
    let mut rivals: Vec<_> = advice.rivals.iter().filter(|it| it.stands_out()).collect();
    sort_by_merit(&mut rivals, |it| it.hazard);
    let told: String = rivals.into_iter().map(told).collect();
    (!told.is_empty()).then(|| heading(label!("advice-rivals")) + &told)
}

/// `None` while no envelope stands out, and once one is proven.
pub fn shortlist(advice: &Advice) -> Option<String> {
    let position = &advice.position;
    advice.shortlist.candidates.first().filter(|_| position.solution().is_none())?;
    let mut text = heading(label!("advice-envelopes"));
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

fn likeliest_cards(advice: &Advice) -> String {
    let columns = pad_right(label!("advice-in-the-envelope"), NAME_WIDTH + 3)
        + label!("advice-exact-and-likely");
    let categories = advice.position.setup().deck().categories.iter();
    heading(&columns) + &categories.map(|it| of_category(advice, it)).collect::<String>()
}

fn of_category(advice: &Advice, category: &Category) -> String {
    let position = &advice.position;
    let setup = position.setup();
    let cards = advice.likeliest_of(category.cards);
    let mut text = String::new();
    for &(card, likely) in cards.iter().take(CARDS_SHOWN) {
        let name = pad_right(&cut(setup.deck().name_of(card), NAME_WIDTH), NAME_WIDTH);
        let exact = say::position::chance(position, position.odds.cells[(setup.envelope(), card)]);
        text += &match cards.len() {
            1 => format!("  {name}{}\n", paint(PROVEN, label!("position-proven"))),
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

impl Advice {
    /// What `clue advise` prints. After [`Self::answering`], that is just the card to show.
    pub fn to_text(&self) -> Text {
        Text(match self.showing {
            Some(showing) => paragraph(&say::advice::showing(self.position.setup(), showing)),
            None if self.has_details || self.best().is_none() => detailed(self, Audience::File),
            None => short(self, Audience::File) + &paint(FAINT, paragraph(label!("advice-more"))),
        })
    }
}

impl WhyLikely {
    /// What `clue why --likely` prints.
    pub fn to_text(&self) -> Text {
        let mut text = paint(BOLD, paragraph(&say::advice::likely_chance(self)));
        for &hunch in &self.hunches {
            text += &numbered(hunch.influence.event, &say::advice::shift(self, hunch));
        }
        if !self.hunches.is_empty() {
            text += &paint(FAINT, paragraph(label!("advice-either-way")));
        } else if 0.0 < self.exact && self.exact < 1.0 {
            text += &paragraph(label!("advice-no-hunch"));
        }
        Text(text)
    }
}
