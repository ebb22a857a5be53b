//! Advice in words. Whatever rests on how people play says "likely", "seems" or "guess".

use crate::advice::Trait;

pub fn habit(habit: Trait) -> &'static str {
    match habit {
        Trait::Careless => "names cards at random",
        Trait::OnlyCrossesOff => "crosses off only the cards that are shown",
        Trait::Presses => "presses on cards that others passed on",
        Trait::NeverNamesOwn => "does not name own cards",
        Trait::Bluffs => "bluffs with own cards",
        Trait::ShowsAgain => "shows the same card again",
    }
}
