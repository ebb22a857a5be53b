//! The files of the page, embedded.

use std::borrow::Cow;

use crate::text::language::Language;
use crate::text::page_messages;
use crate::view::to_string;

#[derive(rust_embed::Embed)]
#[folder = "web/src"]
struct Assets;

/// A file's media type and bytes.
pub fn find(name: &str) -> Option<(&'static str, Cow<'static, [u8]>)> {
    if let Some(code) = name.strip_prefix("messages/").and_then(|it| it.strip_suffix(".json")) {
        let language = Language::from_code(code)?;
        let messages = language.speak(|| page_messages::read(language.page_source()));
        return Some(("application/json", to_string(&messages).into_bytes().into()));
    }
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css",
        Some("js") => "text/javascript",
        Some("png") => "image/png",
        Some("svg") => "image/svg+xml",
        Some("json") => "application/json",
        _ => return None,
    };
    Some((kind, Assets::get(name)?.data))
}
