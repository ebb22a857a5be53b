//! The rules of a box and of a house.

use super::words::{self, list};
use super::{And, Or};
use crate::game::{AccuseFrom, Look, Looks, RuleSet, SpareCards, Switch};

/// With no name for it, "centre".
fn centre(rules: &RuleSet) -> String {
    let on_map = rules.charted().and_then(|board| Some(board.name(board.centre()?)));
    on_map.unwrap_or_else(|| rules.centre().unwrap_or(label!("rules-centre")).to_owned())
}

pub fn how_to_look(rules: &RuleSet, looks: Looks) -> Option<String> {
    Some(match looks {
        Looks::By(Look::WhenUnrefuted) => msg!("rules-look-when-unrefuted"),
        Looks::By(Look::InRooms) => msg!("rules-look-in-rooms"),
        Looks::By(Look::InCentre) => msg!("rules-look-in-centre", centre = centre(rules)),
        Looks::Somehow => msg!("rules-look-somehow"),
        Looks::Never | Looks::By(Look::Never) => return None,
    })
}

/// `None` if any place will do.
pub fn where_to_accuse(rules: &RuleSet) -> Option<String> {
    match rules.accuse_from() {
        AccuseFrom::Anywhere => None,
        AccuseFrom::Room => Some(msg!("rules-accuse-in-a-room")),
        AccuseFrom::Centre => Some(msg!("rules-accuse-in-centre", centre = centre(rules))),
    }
}

/// `None` if every card is dealt.
pub fn aside(SpareCards { face_down, face_up }: SpareCards) -> Option<String> {
    let down = (face_down > 0).then(|| msg!("rules-lay-down", cards = words::cards(face_down)));
    let up = (face_up > 0).then(|| msg!("rules-lay-up", cards = words::cards(face_up)));
    let piles = list(down.into_iter().chain(up), And);
    (!piles.is_empty()).then(|| msg!("rules-aside", piles))
}

/// A switch's value as it stands.
pub fn value(rules: &RuleSet, switch: Switch) -> String {
    match (rules.word(switch), switch) {
        (Some(word), Switch::BoardKind) if rules.is_on_stand_in() => {
            msg!("rules-as-stand-in", word)
        }
        (Some(word), _) => word.to_owned(),
        (None, Switch::DiceCount) => rules.dice().to_string(),
        (None, _) if rules.house().map().is_some() => msg!("rules-own-map"),
        (None, _) => msg!("rules-from-tables"),
    }
}

/// "look: never, a house rule (never, in rooms or in the centre)".
pub fn switch(rules: &RuleSet, switch: Switch) -> String {
    msg!(
        "rules-switch",
        rule = switch.key(),
        value = value(rules, switch),
        is_house_rule = rules.house().has(switch),
        choices = list(switch.words(), Or)
    )
}

pub fn house(rules: &RuleSet) -> Option<String> {
    let changed = Switch::ALL.into_iter().filter(|&switch| rules.house().has(switch));
    let told: Vec<String> =
        changed.map(|switch| format!("{}: {}", switch.key(), value(rules, switch))).collect();
    (!told.is_empty()).then(|| msg!("rules-house", rules = told.join("; ")))
}
