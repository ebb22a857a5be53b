//! The files of the page, embedded.

macro_rules! embed {
    ($($name:literal),*) => {
        &[$(($name, include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/web/src/", $name)))),*]
    };
}

const ASSETS: &[(&str, &[u8])] = embed![
    "accusing.js",
    "addresses.js",
    "advice.js",
    "app.js",
    "art.js",
    "audit.js",
    "backend.js",
    "base.css",
    "board.css",
    "board.js",
    "chart.js",
    "chips.js",
    "choosing.js",
    "columns.js",
    "config.js",
    "conflict.js",
    "deck.js",
    "dock.js",
    "dom.js",
    "draft.js",
    "drafts.js",
    "ending.js",
    "entry.js",
    "entryform.js",
    "extras.js",
    "files.js",
    "floor.js",
    "foresight.js",
    "frame.css",
    "games.js",
    "grid.css",
    "grid.js",
    "headings.js",
    "history.js",
    "house.js",
    "icon.png",
    "icon.svg",
    "index.html",
    "lobby.js",
    "log.js",
    "manifest.json",
    "moves.js",
    "notices.js",
    "outcome.js",
    "pencil.js",
    "pieces.css",
    "plan.js",
    "play.css",
    "played.js",
    "playing.js",
    "plays.js",
    "puzzle.js",
    "records.js",
    "review.js",
    "route.js",
    "scene.js",
    "screens.js",
    "seats.js",
    "session.js",
    "setup.js",
    "share.js",
    "sheet.css",
    "sheet.js",
    "shelf.js",
    "stage.js",
    "status.js",
    "storage.js",
    "taps.js",
    "text.js",
    "timeline.js",
    "timing.js",
    "whatif.js",
    "why.js"
];

/// A file's media type and bytes.
pub fn find(name: &str) -> Option<(&'static str, &'static [u8])> {
    let &(_, bytes) = ASSETS.iter().find(|(known, _)| *known == name)?;
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css",
        Some("js") => "text/javascript",
        Some("png") => "image/png",
        Some("svg") => "image/svg+xml",
        _ => "application/json",
    };
    Some((kind, bytes))
}
