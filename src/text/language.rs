//! The languages of `locales/`, and the one that is being spoken.

use std::borrow::Cow;
use std::cell::Cell;

macro_rules! files {
    ($code:literal: $($name:literal)*) => {
        concat!($(include_str!(concat!("../../locales/", $code, "/", $name, ".ftl")), "\n"),*)
    };
}

macro_rules! locales {
    ($($code:literal)*) => {
        const CODES: &[&str] = &[$($code,)* "en-XA"];

        /// What the library says.
        const LIBRARY: [&str; CODES.len() - 1] = [$(files!($code:
            "advice" "argument" "audit" "board" "both" "cards" "events" "page" "play" "play-page"
            "position" "prose" "puzzle" "reasons" "recommendation" "review" "route" "rules" "server"
            "session" "terminal" "together" "typed" "words"
            "errors/file" "errors/game" "errors/line" "errors/map" "errors/place" "errors/together"
        )),*];

        /// What the page says by itself.
        #[cfg(any(test, feature = "cli"))]
        const PAGE: [&str; CODES.len() - 1] = [$(files!($code:
            "page/advice" "page/app" "page/board" "page/entry" "page/games" "page/grid" "page/home"
            "page/keeping" "page/odds" "page/play" "page/puzzle" "page/setup" "page/table"
            "page/together" "page/ui" "both"
        )),*];
    };
}

locales!("en" "fr" "de" "es" "it" "nl");

/// The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language(usize);

thread_local! {
    /// `Display` takes no arguments, so the language cannot be passed to all that words a message.
    static SPOKEN: Cell<Language> = Cell::default();
}

impl Language {
    pub const COUNT: usize = CODES.len();
    pub const ENGLISH: Self = Self(0);
    /// Longer English in accented letters. It shows what a translation would miss or overflow.
    pub const PSEUDO: Self = Self(Self::COUNT - 1);

    /// Those that people speak.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::PSEUDO.0).map(Self)
    }

    pub fn code(self) -> &'static str {
        CODES[self.0]
    }

    pub(super) fn index(self) -> usize {
        self.0
    }

    /// From a code such as `fr`, or a locale such as `fr-CA` or `fr_BE.UTF-8`.
    pub fn from_code(code: &str) -> Option<Self> {
        let main = code.split(['-', '_', '.']).next()?;
        let find = |code: &str| CODES.iter().position(|known| known.eq_ignore_ascii_case(code));
        find(code).or_else(|| find(main)).map(Self)
    }

    /// A route may start with a language, as in `en/view`. Gives it, and the rest.
    pub fn of_route(route: &str) -> (Self, &str) {
        let spoken = route.split_once('/').and_then(|it| Some((Self::from_code(it.0)?, it.1)));
        spoken.unwrap_or((Self::default(), route))
    }

    pub fn spoken() -> Self {
        SPOKEN.get()
    }

    /// All messages that `work` makes on this thread are in this language.
    pub fn speak<T>(self, work: impl FnOnce() -> T) -> T {
        let before = SPOKEN.replace(self);
        let result = work();
        SPOKEN.set(before);
        result
    }

    /// A WebAssembly module holds English alone, so that a phone loads only its own translation.
    pub(super) fn library_source(self) -> &'static str {
        const ENGLISH: &str = LIBRARY[0];
        match cfg!(target_arch = "wasm32") {
            true => ENGLISH,
            false => LIBRARY.get(self.0).unwrap_or(&ENGLISH),
        }
    }

    #[cfg(any(test, feature = "cli"))]
    pub fn page_source(self) -> &'static str {
        PAGE.get(self.0).unwrap_or(&PAGE[0])
    }

    /// A message's own text, as this language has it.
    pub(super) fn spelling(self) -> Option<fn(&str) -> Cow<str>> {
        (self == Self::PSEUDO).then_some(pseudo)
    }
}

/// Every letter gets an accent and every vowel is doubled, which makes English about 40% longer.
fn pseudo(text: &str) -> Cow<'_, str> {
    const ACCENTED: &str = "áƀçďéƒĝĥíĵķļɱñóþǫŕšţúʋŵẋýž";
    let respelled = |letter: char| {
        let plain = letter.to_ascii_lowercase();
        let accented = ('a'..='z').zip(ACCENTED.chars()).find(|pair| pair.0 == plain);
        let times = if "aeiouy".contains(plain) { 2 } else { 1 };
        std::iter::repeat_n(accented.map_or(letter, |pair| pair.1), times)
    };
    text.chars().flat_map(respelled).collect()
}
