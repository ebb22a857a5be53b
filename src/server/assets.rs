//! The files of the page, embedded.

use std::borrow::Cow;

#[derive(rust_embed::Embed)]
#[folder = "web/src"]
struct Assets;

/// A file's media type and bytes.
pub fn find(name: &str) -> Option<(&'static str, Cow<'static, [u8]>)> {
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
