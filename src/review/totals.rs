//! Several reviewed games, summed up.

use super::Review;

#[derive(Clone, Copy, Debug, Default)]
pub struct ReviewTotals {
    pub games: usize,
    /// Those that have a viewer and an ending.
    pub finished: usize,
    pub won: usize,
    pub wrong_accusations: usize,
    pub turns_late: usize,
    pub needless_shows: usize,
    pub suggestions: usize,
    /// Those of them that had a clearly better one.
    pub bettered: usize,
}

impl ReviewTotals {
    pub fn of<'a>(reviews: impl IntoIterator<Item = &'a Review>) -> Self {
        let mut totals = Self::default();
        for review in reviews {
            totals.games += 1;
            totals.finished += usize::from(review.has_won().is_some());
            totals.won += usize::from(review.has_won() == Some(true));
            totals.wrong_accusations +=
                usize::from(review.accusation.is_some_and(|first| !first.correct));
            totals.turns_late += review.turns_late;
            totals.needless_shows += review.needless_shows.len();
            totals.suggestions += review.lessons.len();
            totals.bettered +=
                review.lessons.iter().filter(|lesson| lesson.better.is_some()).count();
        }
        totals
    }
}

/// Several games in hindsight, summed up.
#[derive(Clone, Debug)]
pub struct Reviews(pub(crate) Vec<(String, Review)>);

impl Reviews {
    /// Each review comes with the name that it goes by.
    pub fn of(reviews: impl IntoIterator<Item = (String, Review)>) -> Self {
        Self(reviews.into_iter().collect())
    }
}
