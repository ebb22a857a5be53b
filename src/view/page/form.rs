//! What the page needs to take an entry: the next step, and who answers whom.

use serde::Serialize;

use crate::game::{Holder, Setup};
use crate::session::{NextStep, View};
use crate::text::say;

/// What the big button does.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct PageStep {
    /// Null starts a new game.
    enters: Option<PageEntry>,
    label: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "lowercase")]
enum PageEntry {
    Hand { player: String },
    Suggest { by: String },
}

/// What the rules mean for entering a suggestion.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct PageForm {
    /// Pawns walk from room to room.
    has_board: bool,
    /// Several may show a card.
    lists_answers: bool,
    /// I am sure to be asked, so my answer follows from my hand.
    answers_for_me: bool,
    /// Null until it is entered.
    my_hand: Option<Vec<String>>,
    seats: Vec<PageSeat>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PageSeat {
    name: String,
    /// Who answers their suggestions, in order.
    asked: Vec<String>,
    /// Those among them whose card I get to see.
    seen: Vec<String>,
    /// Who cannot have shown a card if I hold a named one, and if I hold none. Null is nobody.
    #[serde(rename = "notIfIHold")]
    not_if_i_hold: Vec<Option<String>>,
    #[serde(rename = "notUnlessIHold")]
    not_unless_i_hold: Vec<Option<String>>,
    /// The step of their turn, and whose turn follows it.
    step: PageStep,
    next: String,
}

impl PageStep {
    pub fn of(setup: &Setup, step: NextStep) -> Self {
        let name = |player: Holder| setup.key_of(player).to_owned();
        let enters = match step {
            NextStep::Hand(me) => Some(PageEntry::Hand { player: name(me) }),
            NextStep::Suggestion(by) => Some(PageEntry::Suggest { by: name(by) }),
            NextStep::NewGame => None,
        };
        Self { enters, label: say::page::next_step(setup, step) }
    }
}

impl PageForm {
    pub fn of(view: &View) -> Self {
        let setup = view.setup();
        let rules = setup.rules();
        let name = |player: Holder| setup.key_of(player).to_owned();
        let my_hand = setup.me().and_then(|me| view.now.log.hand_of(me));
        let seat = |by: Holder| {
            let bound =
                setup.me().filter(|&me| me != by && my_hand.is_some() && rules.written_cards_match);
            let after_me = setup.after(by).skip_while(|&player| Some(player) != bound).skip(1);
            let unasked = after_me.filter(|_| rules.first_refuter_only()).map(|it| Some(name(it)));
            let is_reached = rules.first_refuter_only() || rules.everyone_answers();
            let is_seen =
                |shower: &Holder| setup.me().is_some_and(|me| [by, *shower].contains(&me));
            PageSeat {
                name: name(by),
                asked: setup.after(by).map(name).collect(),
                seen: setup.after(by).filter(is_seen).map(name).collect(),
                not_if_i_hold: unasked.chain(bound.filter(|_| is_reached).map(|_| None)).collect(),
                not_unless_i_hold: bound.into_iter().map(|me| Some(name(me))).collect(),
                step: PageStep::of(setup, NextStep::Suggestion(by)),
                next: name(view.status.player_after(by)),
            }
        };
        Self {
            has_board: rules.has_board() && !rules.solo,
            lists_answers: !rules.first_refuter_only(),
            answers_for_me: rules.everyone_answers() && rules.written_cards_match,
            my_hand: my_hand.map(|cards| setup.deck().keys_of(cards)),
            seats: setup.players().iter().map(seat).collect(),
        }
    }
}
