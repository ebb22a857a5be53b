//! The envelope's odds and the chance to win over a game, as a chart.

use super::{Panel, Series};
use crate::chart;
use crate::game::{Card, Category};
use crate::ranking::sort_by_merit;
use crate::review::Review;
use crate::text::say;

impl Review {
    /// A chart of the envelope's odds, and of the chance to win, over the game.
    pub fn to_svg(&self) -> String {
        odds_chart(self)
    }
}

fn odds_chart(review: &Review) -> String {
    const PANEL_HEIGHT: f64 = 120.0;
    let deck = review.last.setup().deck();
    let odds = |card: Card| review.envelope_odds.iter().map(move |odds| odds[card.index()]);
    // The card that is likeliest at the end leads, then those that were likely for longest.
    let rank = |card: Card| odds(card).next_back().unwrap_or(0.0) * 1e6 + odds(card).sum::<f64>();
    let series = |card: Card| Series {
        label: deck.name_of(card).to_owned(),
        points: (0..).map(f64::from).zip(odds(card)).collect(),
    };
    let panel = |category: &Category| {
        let mut cards: Vec<Card> = category.cards.iter().collect();
        sort_by_merit(&mut cards, |&it| rank(it));
        Panel {
            title: say::words::category_heading(&category.name),
            series: cards.into_iter().map(series).collect(),
        }
    };
    let panels: Vec<Panel> = deck.categories.iter().map(panel).chain(winning(review)).collect();
    let events = review.last.event_count();
    chart::lines(
        label!("review-chart-title"),
        label!("review-chart-axis"),
        events,
        PANEL_HEIGHT,
        &panels,
    )
}

/// `None` if no turn against rivals was judged.
fn winning(review: &Review) -> Option<Panel> {
    let first = review.lessons.first()?;
    let start = ((first.event - 1) as f64, first.made.wins?);
    let turns = review
        .lessons
        .iter()
        .filter_map(|lesson| Some((lesson.event as f64, lesson.chance_after?)));
    let end = review.has_won().map(|won| (review.last.event_count() as f64, f64::from(won)));
    let points = [start].into_iter().chain(turns).chain(end).collect();
    Some(Panel {
        title: msg!("review-chart-of-winning"),
        series: vec![Series { label: msg!("review-chart-you"), points }],
    })
}
