//! A rule set that is checked to be playable with a deck.

use std::sync::Arc;

use indexmap::IndexMap;
use serde_json::Value;

use crate::error::{InputError, Lack, SetupFault, fail};
use crate::game::{
    AccuseFrom, Board, BoardKind, Deck, House, Look, MAX_PLAYERS, RuleSet, RuleTables, SpareCards,
    Switch,
};

/// What a board is called in an error when it is the user's own.
const OWN_BOARD: &str = "your map";

pub struct Rulebook {
    pub rules: Arc<RuleSet>,
    pub deck: Arc<Deck>,
    pub board: Option<Arc<Board>>,
}

impl Rulebook {
    pub fn new(rules: Arc<RuleSet>, deck: Arc<Deck>) -> Result<Self, InputError> {
        let mut rules = rules.fitted(&deck)?;
        let is_box_board = !rules.moves_pawns() && !rules.house().has(Switch::BoardKind);
        if rules.has_board() && is_box_board {
            // These rules move no pawn, so the box's board stays in the box.
            rules = rules.in_house(&deck, rules.house().clone().with(BoardKind::Absent))?;
        }
        let rulebook = Self { board: rules.board()?.cloned(), rules, deck };
        if let Some((switch, lack)) = rulebook.lack() {
            let value = rulebook.rules.word(switch).unwrap_or(OWN_BOARD);
            return fail(SetupFault::Unplayable { rule: switch.key(), value, lack });
        } else if rulebook.rules.seats_anybody() && rulebook.table_sizes().next().is_none() {
            return fail(SetupFault::DeckTooSmall { rules: rulebook.rules.to_string() });
        }
        Ok(rulebook)
    }

    /// From the keys of a request.
    pub fn named(
        tables: &RuleTables,
        rules: &str,
        deck: Arc<Deck>,
        house: Option<&IndexMap<String, Value>>,
    ) -> Result<Self, InputError> {
        let house = house.map(House::from_file).transpose()?.unwrap_or_default();
        Self::new(RuleSet::named(tables, rules)?.in_house(&deck, house)?, deck)
    }

    /// A rule that would keep a game from ending, and what it needs.
    fn lack(&self) -> Option<(Switch, Lack)> {
        let rules = &self.rules;
        let has_centre = self.board.as_ref().is_some_and(|board| board.centre().is_some());
        let has_other_board = rules.house().has(Switch::BoardKind);
        let no_board = self.board.is_none().then_some(Lack::Board);
        let no_centre = no_board.or((!has_centre).then_some(Lack::Centre));
        let of_board = match self.board {
            Some(_) if !rules.moves_pawns() => Some(Lack::Board),
            None if rules.moves_pawns() => Some(Lack::OtherRules),
            Some(_) if rules.solo && has_other_board => no_centre,
            _ => None,
        };
        let of_look = match rules.look() {
            Look::InRooms => no_board,
            Look::InCentre => no_centre,
            Look::Never | Look::WhenUnrefuted => None,
        };
        let of_accusing = match rules.accuse_from() {
            AccuseFrom::Room if rules.solo => Some(Lack::OtherRules),
            AccuseFrom::Room => no_board,
            AccuseFrom::Centre => no_centre,
            AccuseFrom::Anywhere => None,
        };
        [(Switch::BoardKind, of_board), (Switch::Look, of_look), (Switch::AccuseFrom, of_accusing)]
            .into_iter()
            .find_map(|(switch, lack)| Some((switch, lack?)))
    }

    /// Whether pawns move square by square.
    pub fn has_grid(&self) -> bool {
        self.board.as_ref().is_some_and(|board| board.grid().is_some())
    }

    /// The numbers of players that may play: where there are suspects, each needs their own.
    pub fn table_sizes(&self) -> impl Iterator<Item = usize> {
        let suspects = Some(self.deck.suspects().len()).filter(|&count| count > 0);
        (1..=MAX_PLAYERS.min(suspects.unwrap_or(MAX_PLAYERS)))
            .filter(|&players| self.rules.aside(players).is_some())
    }

    /// How many cards are set aside, if that many can play.
    pub fn aside(&self, players: usize) -> Result<SpareCards, InputError> {
        let sizes: Vec<usize> = self.table_sizes().collect();
        match self.rules.aside(players) {
            Some(aside) if sizes.contains(&players) => Ok(aside),
            _ => fail(SetupFault::TableSize { rules: self.rules.to_string(), sizes, players }),
        }
    }
}
