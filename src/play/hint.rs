//! The advice, fitted to the moment of a game. It reads only the player's own view.

use super::Game;
use crate::advice::{Advice, Advisor, Recommendation, Rival, Showing, nothing_to_learn};
use crate::error::{CommandFault, InputError, OrFail};
use crate::game::{CardSet, Category, Holder};
use crate::host::{Action, Stop, Waiting};
use crate::replay::{Position, Verdict};
use crate::session::View;

pub enum Hint {
    Show(Showing),
    /// Without a `next` move, it is time to accuse.
    Turn {
        next: Option<HintedMove>,
        prospects: Prospects,
    },
}

pub enum HintedMove {
    Suggest(Recommendation),
    Go(Stop),
    Passage(Stop),
    /// With the best suggestion anywhere, while there is one to look for.
    Roll(Option<CardSet>),
    End,
}

/// How the game stands for the player.
pub enum Prospects {
    AmongRivals(Box<Advice>),
    // The rest are for a player who is alone.
    Proven,
    MoreToLearn(BestGuess),
    /// With the chance that the best play wins, where guesses are answered by card.
    TimeToGuess(BestGuess, Option<f64>),
}

/// The likeliest envelope, with its exact chance.
#[derive(Clone, Copy)]
pub struct BestGuess {
    pub cards: CardSet,
    pub p: f64,
}

/// What is said without being asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nudge {
    Proven,
    TimeToGuess,
}

impl Hint {
    /// The rival who seems nearest to winning, if any stands out.
    pub fn closest_rival(&self) -> Option<&Rival> {
        let Self::Turn { prospects: Prospects::AmongRivals(advice), .. } = self else {
            return None;
        };
        let standing_out = advice.rivals.iter().filter(|rival| rival.stands_out());
        standing_out.max_by(|a, b| a.hazard.total_cmp(&b.hazard))
    }
}

impl Nudge {
    pub fn of(view: &View) -> Result<Option<Self>, InputError> {
        let position = view.known()?;
        let setup = view.setup();
        let is_stuck =
            setup.rules().solo && nothing_to_learn(setup, setup.viewer()?, &position.checklist);
        Ok(match position.verdict() {
            Verdict::Accuse(_) => Some(Self::Proven),
            _ => is_stuck.then_some(Self::TimeToGuess),
        })
    }
}

impl Game {
    /// For the awaited player, whose `view` this is. Its move is that of the seat's strategy.
    pub fn hint(&mut self, view: &View) -> Result<Hint, InputError> {
        if let Waiting::Show { to, matches, .. } = self.host().waiting() {
            return view.showing(to, matches).map(Hint::Show);
        }
        let position = view.known()?;
        let me = view.setup().viewer()?;
        let rooms = view.setup().deck().rooms();
        let advisor = Advisor::of(&view.now.log, me, position.checklist);
        let is_searching = position.solution().is_none() && !advisor.nothing_to_learn();
        let next = match self.intended_action() {
            Some(Action::Suggest(cards)) => {
                Some(HintedMove::Suggest(advisor.recommend(advisor.judge(cards))))
            }
            Some(Action::Go(to)) => Some(HintedMove::Go(to)),
            Some(Action::Passage) => self.host().passage().map(|to| HintedMove::Passage(Stop(to))),
            Some(Action::Roll) => {
                Some(HintedMove::Roll(is_searching.then(|| advisor.suggestions(rooms)[0].cards)))
            }
            Some(Action::End) => Some(HintedMove::End),
            Some(Action::Accuse(_) | Action::Show(_)) | None => None,
        };
        let prospects = match view.setup().rules().solo {
            true => alone(&position, me, is_searching).or_fail(CommandFault::WorkRanOut)?,
            false => Prospects::AmongRivals(advisor.advice(&position, rooms).into()),
        };
        Ok(Hint::Turn { next, prospects })
    }
}

/// `None` if the work ran out before any deal was found.
fn alone(position: &Position, me: Holder, is_searching: bool) -> Option<Prospects> {
    let setup = position.setup();
    let (cards, p) = *position.odds.envelopes.first()?;
    // Each try tests one new card of every category, and the categories are independent.
    let finds = |category: &Category| {
        let open = (category.cards & position.checklist.possible[setup.envelope()]).len();
        (position.status.tries_left(me) as f64 / open as f64).min(1.0)
    };
    let wins =
        setup.rules().feedback_by_card.then(|| setup.deck().categories.iter().map(finds).product());
    Some(match position.solution() {
        Some(_) => Prospects::Proven,
        None if is_searching => Prospects::MoreToLearn(BestGuess { cards, p }),
        None => Prospects::TimeToGuess(BestGuess { cards, p }, wins),
    })
}
