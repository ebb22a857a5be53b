//! The page's own messages, read for it, so that it needs no parser.

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use fluent_syntax::unicode::unescape_unicode_to_string;
use serde_json::{Map, Value, json};

use super::language::Language;

/// By id, a list of parts: text, a `variable`, or a variable that chooses among `variants`.
pub fn read(source: &str) -> Map<String, Value> {
    let resource = fluent_syntax::parser::parse_runtime(source).unwrap_or_else(|read| read.0);
    let message = |entry: &Entry<&str>| match entry {
        Entry::Message(it) => Some((it.id.name.to_owned(), parts(it.value.as_ref()?))),
        _ => None,
    };
    resource.body.iter().filter_map(message).collect()
}

fn parts(pattern: &Pattern<&str>) -> Value {
    let part = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => match Language::spoken().spelling() {
            Some(spell) => spell(value).into(),
            None => (*value).into(),
        },
        PatternElement::Placeable { expression: Expression::Inline(inline) } => match inline {
            InlineExpression::StringLiteral { value } => unescape_unicode_to_string(value).into(),
            _ => json!({"variable": variable(inline)}),
        },
        PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
            let mut by_key = Map::new();
            for variant in variants {
                let (VariantKey::Identifier { name: key }
                | VariantKey::NumberLiteral { value: key }) = variant.key;
                by_key.insert(
                    if variant.default { "*" } else { key }.to_owned(),
                    parts(&variant.value),
                );
            }
            json!({"variable": variable(selector), "variants": by_key})
        }
    };
    pattern.elements.iter().map(part).collect()
}

/// `None` for a term or a function, which the page does not know.
fn variable<'a>(expression: &InlineExpression<&'a str>) -> Option<&'a str> {
    match expression {
        InlineExpression::VariableReference { id } => Some(id.name),
        _ => None,
    }
}
