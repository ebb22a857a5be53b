//! Cards with their articles and cases, as `CARD($room, "in")` asks for them in a message.
//!
//! A language's `cards.ftl` has a message for each card of its box, with the forms as attributes.

use fluent_bundle::{FluentArgs, FluentResource};
use fluent_syntax::ast::{Entry, PatternElement};

use super::catalogue::Bundle;

/// Its forms need no gender, so they suit any name.
const OTHER: &str = "card-other";

/// The names of the cards, and the ids of their messages.
pub struct CardForms(Vec<(String, String)>);

impl CardForms {
    pub fn of(resource: &FluentResource) -> Self {
        let card = |entry: &Entry<&str>| {
            let Entry::Message(message) = entry else { return None };
            let [PatternElement::TextElement { value }] = message.value.as_ref()?.elements[..]
            else {
                return None;
            };
            message.id.name.starts_with("card-").then(|| (value.into(), message.id.name.into()))
        };
        Self(resource.entries().filter_map(card).collect())
    }

    /// `cards` is one name, or a list of them that is joined by commas and one of `conjunctions`.
    pub fn put(&self, bundle: &Bundle, cards: &str, form: &str, conjunctions: &[String]) -> String {
        let joints = conjunctions.iter().map(String::as_str).chain([", "]);
        let parted = joints.filter_map(|joint| Some((cards.rsplit_once(joint)?, joint))).next();
        if let Some(((rest, last), joint)) = parted {
            let put = |part| self.put(bundle, part, form, conjunctions);
            return put(rest) + joint + &put(last);
        }
        let own = self.0.iter().find(|(name, _)| name == cards).map(|(_, id)| id.as_str());
        let mut messages = own.into_iter().chain([OTHER]).filter_map(|id| bundle.get_message(id));
        let Some(found) = messages.find_map(|message| message.get_attribute(form)) else {
            return cards.to_owned();
        };
        let arguments = FluentArgs::from_iter([("card", cards)]);
        bundle.format_pattern(found.value(), Some(&arguments), &mut Vec::new()).into_owned()
    }
}
