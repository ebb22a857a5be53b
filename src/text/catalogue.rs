//! The messages of `locales/`, in the language that is being spoken.

use std::borrow::Cow;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::card_forms::CardForms;
use super::language::Language;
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

pub type Bundle = FluentBundle<FluentResource>;

struct Catalogue {
    bundle: Bundle,
    cards: CardForms,
    /// Those messages of several parts that were asked for as labels.
    joined: std::sync::Mutex<Vec<(&'static str, &'static str)>>,
}

impl Catalogue {
    /// The first to ask for a language's catalogue gives its source.
    fn of(language: Language, source: &str) -> &'static Self {
        static CATALOGUES: [OnceLock<Catalogue>; Language::COUNT] = [const { OnceLock::new() }; _];
        CATALOGUES[language.index()].get_or_init(|| Self::read(language, source))
    }

    fn spoken() -> &'static Self {
        let language = Language::spoken();
        Self::of(language, language.library_source())
    }

    fn read(language: Language, source: &str) -> Self {
        let locale = language.code().parse().expect("a language code");
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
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
        let added = bundle.add_function("CARD", |arguments, _| match arguments {
            [FluentValue::String(cards), FluentValue::String(form)] => {
                let Self { bundle, cards: forms, .. } = Self::spoken();
                forms.put(bundle, cards, form, &words::conjunctions()).into()
            }
            _ => FluentValue::Error,
        });
        added.expect("each function has its own name");
        let resource = FluentResource::try_new(source.to_owned()).unwrap_or_else(|read| read.0);
        let cards = CardForms::of(&resource);
        bundle.add_resource_overriding(resource);
        Self { bundle, cards, joined: Default::default() }
    }
}

/// Gives the messages of the spoken language to a build that does not hold them.
#[cfg(target_arch = "wasm32")]
pub fn learn(source: &str) {
    Catalogue::of(Language::spoken(), source);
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
    let bundle = &Catalogue::spoken().bundle;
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
    let mut joined = crate::lock::locked(&Catalogue::spoken().joined);
    if let Some(&(_, kept)) = joined.iter().find(|kept| kept.0 == id) {
        return kept;
    }
    let kept = text.leak();
    joined.push((id, kept));
    kept
}
