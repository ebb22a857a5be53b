//! Each translation against the English catalogue.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

use crate::game::Deck;
use crate::input::names::folded;
use crate::notation::is_reserved;
use crate::text::language::Language;
use crate::text::say::{And, DeckProse, typed, words};

/// What a message asks of the code, and of the language's cards.
#[derive(Default)]
struct Needs {
    variables: BTreeSet<&'static str>,
    /// Those that its comment names, as only other languages need them.
    offered: BTreeSet<&'static str>,
    printed: BTreeSet<&'static str>,
    /// The keys of variants, other than those of plurals.
    keys: BTreeSet<&'static str>,
    functions: BTreeSet<&'static str>,
    /// The forms that it asks `CARD` for.
    asked: BTreeSet<&'static str>,
    attributes: BTreeSet<&'static str>,
    text: String,
}

impl Needs {
    fn read(&mut self, pattern: &Pattern<&'static str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text += value,
                PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                    let variable = self.variable_of(inline);
                    self.printed.extend(variable);
                }
                PatternElement::Placeable {
                    expression: Expression::Select { selector, variants },
                } => {
                    self.variable_of(selector);
                    for variant in variants {
                        if let VariantKey::Identifier { name } = variant.key {
                            self.keys.insert(name);
                        }
                        self.read(&variant.value);
                    }
                    self.keys.retain(|key| !["one", "many", "other"].contains(key));
                }
            }
        }
    }

    fn variable_of(&mut self, inline: &InlineExpression<&'static str>) -> Option<&'static str> {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.variables.insert(id.name);
                Some(id.name)
            }
            InlineExpression::FunctionReference { id, arguments } => {
                self.functions.insert(id.name);
                if let [_, InlineExpression::StringLiteral { value }] = arguments.positional[..] {
                    self.asked.insert(value);
                }
                self.variable_of(&arguments.positional[0])
            }
            InlineExpression::StringLiteral { .. } => None,
            other => panic!("the catalogue does not know {other:?}"),
        }
    }
}

fn messages(source: &'static str) -> BTreeMap<&'static str, Needs> {
    let mut messages = BTreeMap::new();
    for entry in fluent_syntax::parser::parse(source).map_err(|it| it.1).unwrap().body {
        let Entry::Message(message) = entry else { continue };
        let mut needs = Needs::default();
        let noted = message.comment.iter().flat_map(|it| &it.content);
        let noted = noted.flat_map(|line| line.split([' ', ',', '.']));
        needs.offered.extend(noted.filter_map(|word| word.strip_prefix('$')));
        needs.read(&message.value.unwrap());
        needs.attributes.extend(message.attributes.iter().map(|it| it.id.name));
        assert!(messages.insert(message.id.name, needs).is_none(), "{} twice", message.id.name);
    }
    messages
}

/// What is wrong with a translation, in words.
fn faults(english: &'static str, translation: &'static str, functions: &[&str]) -> Vec<String> {
    let (english, mut own) = (messages(english), messages(translation));
    let forms = own.get("card-other").map(|it| it.attributes.clone()).unwrap_or_default();
    own.retain(|id, _| !id.starts_with("card-"));
    let unknown = own.keys().filter(|id| !english.contains_key(*id));
    let mut faults: Vec<String> = unknown.map(|id| format!("{id} is unknown")).collect();
    for (id, wanted) in &english {
        let fault = match own.get(id) {
            None => "is missing",
            Some(it) if !it.variables.is_subset(&(&wanted.variables | &wanted.offered)) => {
                "has an unknown variable"
            }
            Some(it) if !it.printed.is_superset(&wanted.printed) => "leaves a variable out",
            Some(it) if !it.keys.is_superset(&wanted.keys) => "lacks a variant",
            Some(it) if !it.asked.is_subset(&forms) => "asks for a form that card-other lacks",
            Some(it) if !it.functions.iter().all(|name| functions.contains(name)) => {
                "calls an unknown function"
            }
            Some(_) => continue,
        };
        faults.push(format!("{id} {fault}"));
    }
    faults
}

#[test]
fn every_language_has_the_english_messages_with_their_variables() {
    let english = Language::ENGLISH;
    for language in Language::all() {
        let functions = ["CARD", "GROUPED", "SPELLED"];
        let mut found = faults(english.library_source(), language.library_source(), &functions);
        found.extend(faults(english.page_source(), language.page_source(), &[]));
        assert!(found.is_empty(), "{}: {found:#?}", language.code());
    }
}

#[test]
fn a_missing_message_an_unknown_one_and_a_wrong_variable_are_found() {
    let found = faults("a = A\nb = { $name }\nc = { $x }", "b = { $nom }\nc = C\nd = D", &[]);
    let expected =
        ["d is unknown", "a is missing", "b has an unknown variable", "c leaves a variable out"];
    assert_eq!(found, expected);
}

#[test]
fn every_card_of_a_languages_box_has_its_forms() {
    for language in Language::all().skip(1) {
        let own = messages(language.library_source());
        let deck = Deck::classic_in(language.code());
        assert_eq!(deck.language(), Some(language.code()));
        for name in deck.names().all() {
            let is_listed = own.iter().any(|(id, it)| id.starts_with("card-") && it.text == *name);
            assert!(is_listed, "{}: {name}", language.code());
        }
    }
}

#[test]
fn a_card_takes_its_article_and_case_and_a_strange_one_needs_none() {
    let said = |code: &str, edition: &str, cards: &[&str]| {
        let deck = Deck::named(edition).unwrap();
        Language::from_code(code).unwrap().speak(|| deck.as_a_crime(deck.card_set(cards).unwrap()))
    };
    assert!(
        said("fr", "fr", &["Moutarde", "Corde", "Cuisine"]).ends_with("la Corde dans la Cuisine")
    );
    assert!(said("de", "de", &["Bloom", "Seil", "Salon"]).ends_with("mit dem Seil im Salon"));
    assert!(!said("de", "classic", &["Plum", "Rope", "Hall"]).contains("dem Rope"));

    let cards = || words::list(["Seil", "Zauberstab", "Küche"], And);
    let german = Language::from_code("de").unwrap();
    let held = german.speak(|| msg!("recommendation-own-cards", cards = cards()));
    assert!(held.contains("das Seil, Zauberstab und die Küche"), "{held}");
}

#[test]
fn numbers_follow_the_language() {
    let said = || [words::grouped(13_608), words::in_tenths(0.64), words::open_percent(0.61)];
    assert_eq!(said(), ["13,608", "0.6", "61%"]);
    assert_eq!(Language::from_code("de-AT").unwrap().speak(said), ["13.608", "0,6", "61\u{a0}%"]);
}

#[test]
fn a_typed_word_has_one_meaning_and_leaves_the_english_words_theirs() {
    for language in Language::all() {
        for (own, english) in language.speak(typed::words) {
            let word = folded(own);
            assert!(!own.contains(' '), "{own}");
            assert!(!is_reserved(&word) || word.starts_with(english), "{own} is English too");
            assert_eq!(language.speak(|| typed::translated(own)), Some(english), "{own}");
        }
    }
    let german = Language::from_code("de").unwrap();
    for word in ["Rückgängig", "ruckgangig", "rueckgaengig"] {
        assert_eq!(german.speak(|| typed::translated(word)), Some("undo"));
    }
}
