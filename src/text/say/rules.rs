//! The rules of a box and of a house.

use super::words::{self, list};
use super::{And, Or, page};
use crate::game::{AccuseFrom, Look, Looks, RuleSet, SpareCards, Switch};
use crate::text::language::Language;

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
    let told = |switch: Switch| {
        let value = rules.word(switch).map_or_else(|| value(rules, switch), page::house_value);
        msg!("rules-house-rule", value, rule = page::house_rule(switch))
    };
    let told = words::paragraph(changed.map(told));
    (!told.is_empty()).then(|| msg!("rules-house", rules = told))
}

fn built_in_rulings() -> [&'static str; 12] {
    [
        label!("rules-says-no-board"),
        label!("rules-says-choose-first"),
        label!("rules-says-roll-first"),
        label!("rules-says-moved-already"),
        label!("rules-says-no-passage"),
        label!("rules-says-not-in-a-room"),
        label!("rules-says-cellar-has-no-card"),
        label!("rules-says-guess-in-cellar"),
        label!("rules-says-suggest-first"),
        label!("rules-says-suggested-already"),
        label!("rules-says-leave-first"),
        label!("rules-says-no-turn-to-pass"),
    ]
}

/// A sentence of the turn table. One that a user wrote stays as it is.
pub fn ruling(sentence: &str) -> String {
    let place = Language::ENGLISH.speak(built_in_rulings).iter().position(|&it| it == sentence);
    place.map_or(sentence, |place| built_in_rulings()[place]).to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_catalogue_has_each_sentence_of_the_turn_table() {
        let tables = include_str!("../../../seeds/tables/clue.json");
        let (_, from_says) = tables.split_once(r#""says": ["#).unwrap();
        let (listed, _) = from_says.split_once(']').unwrap();
        let sentences: Vec<&str> = listed.split('"').skip(3).step_by(2).collect();
        assert_eq!(sentences, built_in_rulings());
        assert_ne!(Language::PSEUDO.speak(|| ruling(sentences[0])), sentences[0]);
    }
}
