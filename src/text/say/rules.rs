//! The rules of a box and of a house.

use super::words::{counted, list};
use crate::game::{AccuseFrom, Look, Looks, RuleSet, SpareCards, Switch};

pub const HOW_TO_CHANGE: &str =
    "Change one as in: house accuse from a room. A - in place of the value takes a change back.";
pub const STAND_IN: &str =
    "The grid of this box is not known, so steps are counted on the classic board.";

/// With no name for it, "centre".
fn centre(rules: &RuleSet) -> String {
    let on_map = rules.charted().and_then(|board| Some(board.name(board.centre()?)));
    on_map.unwrap_or_else(|| rules.centre().unwrap_or("centre").to_owned())
}

pub fn how_to_look(rules: &RuleSet, looks: Looks) -> String {
    match looks {
        Looks::By(Look::WhenUnrefuted) => "Go unrefuted, and you may look at one.".to_owned(),
        Looks::By(Look::InRooms) => {
            "Enter the rooms that they lie in, and look at them.".to_owned()
        }
        Looks::By(Look::InCentre) => format!("Enter the {}, and look at them.", centre(rules)),
        Looks::Somehow => {
            "Look at them as your box allows. If they stay hidden at your table, set \
             the house rule \"look\" to \"never\"."
                .to_owned()
        }
        Looks::Never | Looks::By(Look::Never) => String::new(),
    }
}

/// A further sentence, with its leading space; empty if any place will do.
pub fn where_to_accuse(rules: &RuleSet) -> String {
    match rules.accuse_from() {
        AccuseFrom::Anywhere => String::new(),
        AccuseFrom::Room => " You must be in a room to accuse.".to_owned(),
        AccuseFrom::Centre => format!(" You must be in the {} to accuse.", centre(rules)),
    }
}

/// `None` if every card is dealt.
pub fn aside(SpareCards { face_down, face_up }: SpareCards) -> Option<String> {
    let piles =
        [(face_down, "face down"), (face_up, "face up")].into_iter().filter(|pile| pile.0 > 0);
    let piles =
        list(piles.map(|(count, side)| format!("{} {side}", counted(count, "card"))), "and");
    (!piles.is_empty()).then(|| format!("with this many players, the rules lay {piles}"))
}

/// A switch's value as it stands.
pub fn value(rules: &RuleSet, switch: Switch) -> String {
    match (rules.word(switch), switch) {
        (Some(word), Switch::BoardKind) if rules.is_on_stand_in() => {
            format!("{word}, as a stand-in")
        }
        (Some(word), _) => word.to_owned(),
        (None, Switch::DiceCount) => rules.dice().to_string(),
        (None, _) if rules.house().map().is_some() => "your own map".to_owned(),
        (None, _) => "from the rule tables".to_owned(),
    }
}

/// "look: never, a house rule (never, in rooms or in the centre)".
pub fn switch(rules: &RuleSet, switch: Switch) -> String {
    let source = if rules.house().has(switch) { ", a house rule" } else { "" };
    format!("{}: {}{source} ({})", switch.key(), value(rules, switch), list(switch.words(), "or"))
}

/// A further sentence, with its leading space; empty without house rules.
pub fn house(rules: &RuleSet) -> String {
    let changed = Switch::ALL.into_iter().filter(|&switch| rules.house().has(switch));
    let told: Vec<String> =
        changed.map(|switch| format!("{}: {}", switch.key(), value(rules, switch))).collect();
    if told.is_empty() { String::new() } else { format!(" House rules: {}.", told.join("; ")) }
}
