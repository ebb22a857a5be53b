//! Names that may be meant as something else. Only the whole input, with its query, can tell.

use super::scan::{is_among, is_letter};
use crate::error::{Ambiguity, InputError, Location, fail};
use crate::logic::{Indexed, Mistaken, Notice, Symbols, Var};

/// What other libraries call a function, and this notation has no function for.
#[rustfmt::skip]
const FOREIGN_FUNCTIONS: [&str; 15] = [
    "oneof", "exactlyone", "atmostone", "atleastone", "if", "imp", "impl", "imply", "neg", "negation",
    "eq", "equal", "equals", "conjunction", "disjunction",
];
const WORDS_AROUND_V: [&str; 6] = ["avg", "ave", "eva", "ivo", "ivy", "ova"];
/// It keeps the work on a huge name small.
const MOST_SPLITS: usize = 4;
/// `ABCD`.
pub const LONGEST_PRODUCT: usize = 4;

#[derive(Default)]
pub struct Doubts {
    /// Those of the notation, each with the place where it first stands.
    pub variables: Vec<(Var, Location)>,
    pub uses_algebra: bool,
    pub first_primed: Option<(String, Location)>,
    /// Names that were taken to name a premise, and so must be no variable.
    pub assigned: Vec<(String, Location)>,
    /// The same, for an `A.` that was taken for a label.
    pub lone_labels: Vec<(String, Location)>,
    /// Names that were taken for variables, and so must stand somewhere else too.
    pub defined: Vec<(String, Location)>,
}

impl Doubts {
    /// Refuses the first name that has two readings.
    pub fn check(&self, symbols: &Symbols) -> Result<(), InputError> {
        if let Some(name) = symbols.with_two_meanings() {
            return fail(Ambiguity::Subscript(name.to_owned()));
        }
        let is_word = |name: &String| !is_letter(name) && letters_around_v(name).is_none();
        let has_words = symbols.names.iter().any(is_word);
        let has_capitalised_words =
            symbols.names.iter().any(|it| is_word(it) && factors(it).is_none());
        let of_variable = |name: &String| {
            if let Some(parts) = disjuncts(name, symbols, has_words) {
                return Some(Ambiguity::GluedOr { name: name.clone(), parts });
            }
            let is_meant = |parts: &Vec<String>| is_product(parts, symbols, has_capitalised_words);
            match factors(name).filter(|parts| self.uses_algebra && is_meant(parts)) {
                Some(parts) => Some(Ambiguity::Product { name: name.clone(), parts }),
                None if is_foreign_call(name, symbols) => Some(Ambiguity::Function(name.clone())),
                None => {
                    is_truth_letter(name, symbols).then(|| Ambiguity::TruthLetter(name.clone()))
                }
            }
        };
        let variables = self
            .variables
            .iter()
            .filter_map(|(var, place)| Some((of_variable(&symbols.names[var.index()])?, place)));
        let primed = self.first_primed.iter().filter(|_| !self.uses_algebra);
        let primed = primed.map(|(name, place)| (Ambiguity::Prime(name.clone()), place));
        let labels = self.lone_labels.iter().filter(|(name, _)| symbols.mentions(name) > 0);
        let labels = labels.map(|(name, place)| (Ambiguity::LabelOrFactor(name.clone()), place));
        let assigned = self.assigned.iter().filter(|(name, _)| symbols.mentions(name) > 0);
        let defined = self.defined.iter().filter(|(name, _)| symbols.mentions(name) == 1);
        let named =
            assigned.chain(defined).map(|(name, place)| (Ambiguity::Naming(name.clone()), place));
        match variables.chain(primed).chain(labels).chain(named).next() {
            Some((ambiguity, place)) => Err(InputError::new(ambiguity).within(place.clone())),
            None => Ok(()),
        }
    }
}

/// The parts of `HvK` or `Hv(K)`, if each `v` may be an "or". `has_words` says that some other
/// variable is a word, beside which `pvc` is one too.
fn disjuncts(name: &str, symbols: &Symbols, has_words: bool) -> Option<Vec<String>> {
    let is_known = |part: &String| symbols.find(part).is_some();
    if let Some(letters) = letters_around_v(name) {
        let stands_out = name.contains(char::is_uppercase) && name.contains(char::is_lowercase);
        let is_likely = stands_out || !has_words || letters.iter().any(is_known);
        return (is_likely && !is_among(name, &WORDS_AROUND_V)).then_some(letters);
    }
    // A word may have a v of its own, as in "HeavyvLight".
    let halves = |(at, _): (usize, &str)| vec![name[..at].to_owned(), name[at + 1..].to_owned()];
    let all = name.split('v').map(str::to_owned).collect::<Vec<_>>();
    let splits = name.match_indices('v').take(MOST_SPLITS).map(halves);
    splits
        .chain((all.len() > 2).then_some(all))
        .find(|parts| parts[0] != parts[1] && parts.iter().all(is_known))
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

/// Letters of one case, each perhaps with a number: `AB`, `x1x2`, `x_1x_2` or `A(B)`.
pub fn factors(name: &str) -> Option<Vec<String>> {
    let mut parts: Vec<String> = Vec::new();
    for sign in name.chars().filter(|sign| !"()".contains(*sign)) {
        match parts.last_mut() {
            Some(last) if sign.is_numeric() || sign == '_' => last.push(sign),
            _ => parts.push(sign.into()),
        }
    }
    let all_open_with =
        |test: fn(char) -> bool| parts.iter().all(|it| it.starts_with(test) && !it.ends_with('_'));
    let is_of_one_case = all_open_with(char::is_uppercase) || all_open_with(char::is_lowercase);
    (parts.len() > 1 && is_of_one_case).then_some(parts)
}

/// Beside `+` and `·`, a word such as `wet` is still a name, and so is `TV` beside `Radio`.
fn is_product(parts: &[String], symbols: &Symbols, has_capitalised_words: bool) -> bool {
    let letters: Vec<i32> = parts.iter().filter_map(|it| Some(it.chars().next()? as i32)).collect();
    // As in `abd` or `x1x2x3`, where a word would range over the alphabet.
    let is_a_run = letters.windows(2).all(|pair| matches!(pair[1] - pair[0], 0..=2));
    let is_short = parts.len() <= LONGEST_PRODUCT;
    let has_variable = parts.iter().any(|part| symbols.find(part).is_some());
    (has_variable && (is_short || is_a_run))
        || (!has_capitalised_words && (parts.len() == 2 || is_a_run))
}

fn is_foreign_call(name: &str, symbols: &Symbols) -> bool {
    Indexed::of(name).filter(|_| name.ends_with(')')).is_some_and(|call| {
        is_among(call.stem, &FOREIGN_FUNCTIONS)
            && call.indices.split(',').any(|it| symbols.find(it).is_some())
    })
}

/// Among `p` and `q`, a `T` stands out as a constant.
fn is_truth_letter(name: &str, symbols: &Symbols) -> bool {
    let is_truth = |name: &str| ["T", "F"].contains(&name);
    let mut others = symbols.names.iter().filter(|other| !is_truth(other)).peekable();
    is_truth(name)
        && others.peek().is_some()
        && others.all(|it| is_letter(it) && it.starts_with(char::is_lowercase))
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
