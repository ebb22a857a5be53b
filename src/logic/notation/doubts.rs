//! Names that may be meant as something else. Only the whole input, with its query, can tell.

use super::scan::{is_among, is_letter};
use crate::error::{Ambiguity, InputError, Location};
use crate::logic::{Indexed, Mistaken, Notice, Symbols, Var};

/// What other libraries call a function, and this notation has no function for.
#[rustfmt::skip]
const FOREIGN_FUNCTIONS: [&str; 15] = [
    "oneof", "exactlyone", "atmostone", "atleastone", "if", "imp", "impl", "imply", "neg", "negation",
    "eq", "equal", "equals", "conjunction", "disjunction",
];
/// It keeps the work on a huge name small.
const MOST_SPLITS: usize = 4;
/// `ABCD`.
const LONGEST_PRODUCT: usize = 4;

#[derive(Default)]
pub struct Doubts {
    /// Those of the notation, each with the place where it first stands.
    pub variables: Vec<(Var, Location)>,
    pub uses_algebra: bool,
    pub first_primed: Option<(String, Location)>,
    /// Names that were taken to name a premise, and so must be no variable.
    pub assigned: Vec<(String, Location)>,
    /// Names that were taken for variables, and so must stand somewhere else too.
    pub defined: Vec<(String, Location)>,
}

impl Doubts {
    /// Refuses the first name that has two readings.
    pub fn check(&self, symbols: &Symbols) -> Result<(), InputError> {
        let has_words =
            symbols.names.iter().any(|it| !is_letter(it) && letters_around_v(it).is_none());
        let of_variable = |(var, place): &(Var, Location)| {
            let name = &symbols.names[var.index()];
            let ambiguity = if let Some(parts) = disjuncts(name, symbols, has_words) {
                Ambiguity::GluedOr { name: name.clone(), parts }
            } else if self.uses_algebra && is_product(name, symbols) {
                Ambiguity::Product(name.clone())
            } else if is_call(name, symbols)
                && is_among(Indexed::of(name)?.stem, &FOREIGN_FUNCTIONS)
            {
                Ambiguity::Function(name.clone())
            } else {
                return None;
            };
            Some((ambiguity, place.clone()))
        };
        let primed = self.first_primed.iter().filter(|_| !self.uses_algebra);
        let primed = primed.map(|(name, place)| (Ambiguity::Prime(name.clone()), place.clone()));
        let assigned = self.assigned.iter().filter(|(name, _)| symbols.mentions(name) > 0);
        let defined = self.defined.iter().filter(|(name, _)| symbols.mentions(name) == 1);
        let named = assigned
            .chain(defined)
            .map(|(name, place)| (Ambiguity::Naming(name.clone()), place.clone()));
        match self.variables.iter().filter_map(of_variable).chain(primed).chain(named).next() {
            Some((ambiguity, place)) => Err(InputError::new(ambiguity).within(place)),
            None => Ok(()),
        }
    }
}

/// The parts of `HvK` or `Hv(K)`, if each `v` may be an "or". `has_words` says that some other
/// variable is a word, beside which `ivy` is one too.
fn disjuncts(name: &str, symbols: &Symbols, has_words: bool) -> Option<Vec<String>> {
    let is_known = |part: &String| symbols.find(part).is_some();
    if let Some(letters) = letters_around_v(name) {
        let stands_out = name.contains(char::is_uppercase) && name.contains(char::is_lowercase);
        return (stands_out || !has_words || letters.iter().any(is_known)).then_some(letters);
    }
    // A word may have a v of its own, as in "HeavyvLight".
    let halves = |(at, _): (usize, &str)| vec![name[..at].to_owned(), name[at + 1..].to_owned()];
    let all = name.split('v').map(str::to_owned).collect::<Vec<_>>();
    let splits = name.match_indices('v').take(MOST_SPLITS).map(halves);
    splits.chain((all.len() > 2).then_some(all)).find(|parts| parts.iter().all(is_known))
}

/// Different letters of one case, with a `v` between each two.
fn letters_around_v(name: &str) -> Option<Vec<String>> {
    let bare = name.replace(['(', ')'], "");
    let letters: Vec<String> = bare.split(['v', 'V']).map(str::to_owned).collect();
    let is_capital = |letter: &String| letter.starts_with(char::is_uppercase);
    let are_alike =
        letters.iter().all(|it| is_letter(it) && is_capital(it) == is_capital(&letters[0]));
    (are_alike && letters.iter().any(|letter| *letter != letters[0])).then_some(letters)
}

/// A few letters of one case, as in `AB` or `xyz`.
pub fn is_like_a_product(name: &str) -> bool {
    (2..=LONGEST_PRODUCT).contains(&name.chars().count())
        && (name.chars().all(char::is_uppercase) || name.chars().all(char::is_lowercase))
}

/// Beside `+` and `·`, a word such as `wet` is still a name.
fn is_product(name: &str, symbols: &Symbols) -> bool {
    let letters: Vec<char> = name.chars().collect();
    // As in `abd`, where a word would range over the alphabet.
    let is_a_run =
        || letters.windows(2).all(|pair| matches!(pair[1] as i32 - pair[0] as i32, 1 | 2));
    is_like_a_product(name)
        && (letters.len() == 2
            || letters[0].is_uppercase()
            || is_a_run()
            || letters.iter().any(|letter| symbols.find(&letter.to_string()).is_some()))
}

/// Whether all its indices are variables.
fn is_call(name: &str, symbols: &Symbols) -> bool {
    let indices = Indexed::of(name).filter(|_| name.ends_with(')')).map(|it| it.indices);
    indices.is_some_and(|all| all.split(',').all(|index| symbols.find(index).is_some()))
}

/// Names that have one reading, but may be a slip: the first of each kind.
pub fn of_names(symbols: &Symbols) -> Vec<Notice> {
    let looks_like = |name: &str, meant: Mistaken| match meant {
        Mistaken::Function => is_call(name, symbols),
        Mistaken::Label => has_label(name),
    };
    let first = |meant: Mistaken| {
        let name = symbols.names.iter().find(|name| looks_like(name, meant))?;
        Some(Notice::DoubtfulName { name: name.clone(), meant })
    };
    [Mistaken::Function, Mistaken::Label].into_iter().filter_map(first).collect()
}

/// `R1:A`. `P1:Rope` is more likely a player's card.
fn has_label(name: &str) -> bool {
    let number = name.split_once(':').and_then(|(label, _)| label.strip_prefix('R'));
    number.is_some_and(|number| number.parse::<u32>().is_ok())
}
