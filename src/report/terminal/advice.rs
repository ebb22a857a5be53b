//! Advice for people. Guesses are headed as guesses.

use crate::advice::{Advice, Grounds, card_to_show};
use crate::game::{CardSet, Holder, Log};
use crate::replay::Position;
use crate::report::english::words::open_percent;

use super::style::{BOLD, FAINT, LIKELY, PROVEN, paint};
use super::wrap::{cut, hanging, pad_right, paragraph};

/// Of each category.
const CARDS_SHOWN: usize = 4;

pub fn full(position: &Position, advice: &Advice) -> String {
    let may_act = position.setup.me().is_some_and(|me| position.status.may_act(me));
    if position.solution().is_some() || !may_act {
        return verdict(advice);
    }
    let mut text = paint(BOLD, "Suggest, best first") + "\n" + &suggestions(position, advice, 3);
    text += &format!(
        "\n{}\n",
        paint(
            BOLD,
            pad_right("In the envelope", 28) + "exact  likely (a guess from how the others play)"
        )
    );
    let setup = &position.setup;
    for category in &setup.edition().categories {
        let mut cards: Vec<_> =
            advice.likely.iter().filter(|(card, _)| category.cards.contains(*card)).collect();
        cards.sort_by(|a, b| b.1.total_cmp(&a.1));
        for &&(card, likely) in cards.iter().take(CARDS_SHOWN) {
            let name = pad_right(&cut(setup.edition().name_of(card), 25), 25);
            text += &match cards.len() {
                1 => format!("  {name}{}\n", paint(PROVEN, "proven")),
                _ => format!(
                    "  {name}{:>6}{:>8}\n",
                    position.chance(position.odds.cells[(setup.envelope(), card)]),
                    open_percent(likely)
                ),
            };
        }
        if cards.len() > CARDS_SHOWN {
            text += &paint(FAINT, format!("  and {} less likely\n", cards.len() - CARDS_SHOWN));
        }
    }
    if !advice.rivals.is_empty() {
        text += &format!("\n{}\n", paint(BOLD, "Rivals (guesses)"));
        text.extend(advice.rivals.iter().map(|(_, portrait)| hanging("  ", portrait)));
    }
    text + "\n" + &verdict(advice)
}

pub fn suggestions(position: &Position, advice: &Advice, count: usize) -> String {
    if advice.suggestions.is_empty() {
        return "  No room is in reach.\n".to_owned();
    }
    let entries =
        advice.suggestions.iter().take(count).zip(1..).map(|((proposal, reason), rank)| {
            hanging(&format!("{rank:>3}. "), &position.setup.edition().commas(proposal.cards))
                + &hanging("     ", reason)
        });
    entries.collect()
}

pub fn verdict(advice: &Advice) -> String {
    let style = match advice.accusation {
        Some((accusation, _)) if accusation.grounds == Grounds::Proven => PROVEN,
        Some(_) => LIKELY,
        None => BOLD,
    };
    paint(style, paragraph(&advice.verdict))
}

/// Which of the player's cards among `matches` to show.
pub fn showing(log: &Log, me: Holder, to: Holder, matches: CardSet) -> String {
    if matches.is_empty() {
        return "You hold none of those cards, so you pass.\n".to_owned();
    }
    let (card, reason) = card_to_show(log, me, to, matches);
    paragraph(&format!("Show {}: {reason}.", log.setup().edition().name_of(card)))
}
