//! The names of variables.

use std::borrow::Cow;
use std::collections::{BTreeSet, HashMap, HashSet};
use std::ops::RangeInclusive;

use unicode_normalization::UnicodeNormalization;

use super::{Lit, Var};

/// Numbered in the order that they appear. `P[1,2]`, `P(1,2)` and `P_{1,2}` are one variable,
/// which keeps its first spelling.
#[derive(Clone, Debug, Default)]
pub struct Symbols {
    pub names: Vec<String>,
    numbers: HashMap<String, Var>,
    /// For each variable, how often it was named.
    mentions: Vec<usize>,
    /// The names that end in subscript digits, and the keys of all the others.
    subscripted: BTreeSet<String>,
    plain_keys: HashSet<String>,
}

/// A name taken apart.
pub struct Indexed<'a> {
    pub stem: &'a str,
    /// With commas between.
    pub indices: &'a str,
}

impl<'a> Indexed<'a> {
    /// As in LaTeX, `P_1` is `P_{1}`.
    pub fn of(name: &'a str) -> Option<Self> {
        let (stem, indices) = match name.strip_suffix([']', ')', '}']) {
            Some(open) if name.ends_with('}') => open.split_once("_{")?,
            Some(open) => open.split_once(['[', '('])?,
            None => name.rsplit_once('_')?,
        };
        (!stem.is_empty() && !indices.is_empty()).then_some(Self { stem, indices })
    }
}

/// The italic letters that copying from a PDF gives.
const MATHEMATICAL_LETTERS: RangeInclusive<char> = '\u{1D400}'..='\u{1D7CB}';

pub fn is_subscript(sign: char) -> bool {
    ('₀'..='₉').contains(&sign)
}

fn key(name: &str) -> String {
    let is_italic = name.contains(|sign| MATHEMATICAL_LETTERS.contains(&sign) || sign == 'ℎ');
    let name: Cow<str> = if is_italic { name.nfkc().collect() } else { name.into() };
    Indexed::of(&name).map_or_else(|| name.to_string(), |it| format!("{}[{}]", it.stem, it.indices))
}

/// Whoever cannot type `x₁` writes `x_1` or `x1`, so it has both their keys.
fn keys(name: &str) -> impl Iterator<Item = String> + use<> {
    let stem = name.trim_end_matches(|sign| is_subscript(sign) || sign == ',');
    let digits: String = name[stem.len()..].nfkc().collect();
    let spellings = match digits.is_empty() {
        true => [Some(key(name)), None],
        false => [format!("{stem}_{digits}"), format!("{stem}{digits}")].map(|it| Some(key(&it))),
    };
    spellings.into_iter().flatten()
}

impl Symbols {
    pub fn find(&self, name: &str) -> Option<Var> {
        keys(name).find_map(|key| self.numbers.get(&key).copied())
    }

    /// A name such as `x₁`, if both `x_1` and `x1` are variables, in whichever order they came.
    pub fn with_two_meanings(&self) -> Option<&str> {
        let is_torn = |name: &&String| keys(name).all(|key| self.plain_keys.contains(&key));
        self.subscripted.iter().find(is_torn).map(String::as_str)
    }

    pub fn mentions(&self, name: &str) -> usize {
        self.find(name).map_or(0, |var| self.mentions[var.index()])
    }

    pub fn var(&mut self, name: &str) -> Var {
        let var = self.find(name).unwrap_or_else(|| {
            self.names.push(name.to_owned());
            self.mentions.push(0);
            Var::from_index(self.names.len() - 1)
        });
        self.mentions[var.index()] += 1;
        let is_new = match name.ends_with(is_subscript) {
            true => self.subscripted.insert(name.to_owned()),
            false => self.plain_keys.insert(key(name)),
        };
        if is_new {
            self.numbers.extend(keys(name).map(|key| (key, var)));
        }
        var
    }

    /// "A" or "~A".
    pub fn lit(&self, lit: Lit) -> String {
        format!("{}{}", if lit.is_positive() { "" } else { "~" }, self.names[lit.index()])
    }

    /// About how many bytes it takes to print these clauses.
    pub fn printed_size<'a>(&self, clauses: impl Iterator<Item = &'a Vec<Lit>>) -> usize {
        const SIGNS: usize = 8;
        clauses.flatten().map(|lit| self.names[lit.index()].len() + SIGNS).sum()
    }
}
