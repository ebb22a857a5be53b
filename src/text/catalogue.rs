//! The messages of `locales/`, and the language that they are given in.

use std::borrow::Cow;
use std::cell::Cell;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::say::words;

/// A message of the catalogue, with its variables: `msg!("events-out", name, count = 3)`.
macro_rules! msg {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::text::catalogue::message($id, &[$((
            stringify!($name),
            &variable!($name $(= $value)?) as &dyn $crate::text::catalogue::Variable,
        )),*])
        .into_owned()
    };
}

macro_rules! variable {
    ($name:ident) => {
        $name
    };
    ($name:ident = $value:expr) => {
        $value
    };
}

/// A message without variables, which is borrowed from the catalogue.
macro_rules! label {
    ($id:literal) => {
        $crate::text::catalogue::label($id)
    };
}

/// Joins sentences, of which some may be `None`.
macro_rules! sentences {
    ($($sentence:expr),* $(,)?) => {
        $crate::text::say::words::paragraph([$(Option::<String>::from($sentence)),*].into_iter().flatten())
    };
}

macro_rules! files {
    ($($name:literal)*) => {
        concat!($(include_str!(concat!("../../locales/en/", $name, ".ftl"))),*)
    };
}

/// What the library says.
pub const LIBRARY: &str = files!(
    "advice" "argument" "audit" "board" "both" "events" "page" "play" "play-page" "position" "prose"
    "puzzle" "reasons" "recommendation" "review" "route" "rules" "server" "session" "terminal"
    "together" "words"
    "errors/file" "errors/game" "errors/line" "errors/map" "errors/place" "errors/together"
);

/// What the page says by itself.
pub const PAGE: &str = files!(
    "page/advice" "page/app" "page/board" "page/entry" "page/games" "page/grid" "page/home"
    "page/keeping" "page/odds" "page/play" "page/puzzle" "page/setup" "page/table"
    "page/together" "page/ui" "both"
);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    /// Longer English in accented letters. It shows what a translation would miss or overflow.
    Pseudo,
}

thread_local! {
    /// `Display` takes no arguments, so the language cannot be passed to all that words a message.
    static SPOKEN: Cell<Language> = Cell::default();
}

impl Language {
    pub fn from_code(code: &str) -> Option<Self> {
        match code {
            "en" => Some(Self::English),
            "en-XA" => Some(Self::Pseudo),
            _ => None,
        }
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

    /// A message's own text, as this language has it.
    pub(super) fn spelling(self) -> Option<fn(&str) -> Cow<str>> {
        match self {
            Self::English => None,
            Self::Pseudo => Some(pseudo),
        }
    }

    fn catalogue(self) -> &'static Catalogue {
        static CATALOGUES: [OnceLock<Catalogue>; 2] = [const { OnceLock::new() }; 2];
        CATALOGUES[self as usize].get_or_init(|| Catalogue::of(self))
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

struct Catalogue {
    bundle: FluentBundle<FluentResource>,
    /// Those messages of several parts that were asked for as labels.
    joined: std::sync::Mutex<Vec<(&'static str, &'static str)>>,
}

impl Catalogue {
    fn of(language: Language) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("a language code")]);
        // A terminal would print the marks that isolate a name, and the page adds its own.
        bundle.set_use_isolating(false);
        bundle.set_transform(language.spelling());
        let spelled: fn(usize) -> String = words::number;
        for (name, function) in [("SPELLED", spelled), ("GROUPED", words::grouped)] {
            let added = bundle.add_function(name, move |arguments, _| match arguments {
                [FluentValue::Number(number)] => function(number.value as usize).into(),
                _ => FluentValue::Error,
            });
            added.expect("each function has its own name");
        }
        let resource = FluentResource::try_new(LIBRARY.to_owned()).unwrap_or_else(|read| read.0);
        bundle.add_resource_overriding(resource);
        Self { bundle, joined: Default::default() }
    }
}

/// What may stand for a variable. Numbers choose plurals, and a flag is `yes` or `no`.
pub trait Variable {
    fn value(&self) -> FluentValue<'_>;
}

impl Variable for str {
    fn value(&self) -> FluentValue<'_> {
        self.into()
    }
}

impl Variable for String {
    fn value(&self) -> FluentValue<'_> {
        self.as_str().into()
    }
}

impl Variable for bool {
    fn value(&self) -> FluentValue<'_> {
        if *self { "yes" } else { "no" }.into()
    }
}

impl Variable for char {
    fn value(&self) -> FluentValue<'_> {
        self.to_string().into()
    }
}

macro_rules! numbers_are_variables {
    ($($number:ty),*) => {
        $(impl Variable for $number {
            fn value(&self) -> FluentValue<'_> {
                // Fluent's numbers are floats, which would change the digits of a large one.
                u32::try_from(*self as i128).map_or_else(|_| self.to_string().into(), Into::into)
            }
        })*
    };
}

numbers_are_variables!(u8, i32, u64, usize);

impl<T: Variable + ?Sized> Variable for &T {
    fn value(&self) -> FluentValue<'_> {
        (**self).value()
    }
}

pub fn message(id: &'static str, variables: &[(&str, &dyn Variable)]) -> Cow<'static, str> {
    let bundle = &Language::spoken().catalogue().bundle;
    let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
        return id.into();
    };
    let arguments: FluentArgs = variables.iter().map(|&(name, it)| (name, it.value())).collect();
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
    debug_assert!(errors.is_empty(), "{id}: {errors:?}");
    text
}

pub fn label(id: &'static str) -> &'static str {
    let text = match message(id, &[]) {
        Cow::Borrowed(text) => return text,
        Cow::Owned(text) => text,
    };
    let mut joined = crate::lock::locked(&Language::spoken().catalogue().joined);
    if let Some(&(_, kept)) = joined.iter().find(|kept| kept.0 == id) {
        return kept;
    }
    let kept = text.leak();
    joined.push((id, kept));
    kept
}
