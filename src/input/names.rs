//! Finding what a person meant by a name, without ever guessing.

use std::collections::BTreeMap;

use unicode_normalization::UnicodeNormalization;

use crate::error::{Help, InputError, NameFault, Noun, fail};

/// Longer names are not searched by their parts, which would cost quadratic work.
const MAX_WORDS_IN_PARTS: usize = 8;
/// With more names than this, an error gives the nearest one and not all of them.
const MOST_LISTED: usize = 15;
/// Comparing two names costs the product of their lengths.
const MOST_CHARS_COMPARED: usize = 40;
/// The share of letters that a mistyped name still has right.
const LIKE_A_TYPO: f64 = 0.6;

/// Numbered things of one kind, found by any of their spellings.
#[derive(Clone, Debug)]
pub struct Names {
    noun: Noun,
    names: Vec<String>,
    /// By `plain` spelling, by `folded` spelling, and by runs of words; strictest first.
    tiers: [BTreeMap<String, Vec<usize>>; 3],
}

impl Names {
    pub fn new(noun: Noun) -> Self {
        Self { noun, names: Vec::new(), tiers: Default::default() }
    }

    /// For a fixed list of distinct names.
    pub fn of<S: AsRef<str>>(noun: Noun, names: impl IntoIterator<Item = S>) -> Self {
        let mut index = Self::new(noun);
        for name in names {
            index.push(name.as_ref());
        }
        index
    }

    /// Adds the next thing, refusing a name that is blank or taken.
    pub fn add(&mut self, name: &str) -> Result<usize, InputError> {
        let key = plain(name);
        if key.is_empty() {
            return fail(NameFault::Blank(self.noun));
        }
        if self.tiers[0].contains_key(&key) {
            return fail(NameFault::ListedTwice(self.noun, name.to_owned()));
        }
        Ok(self.push(name))
    }

    fn push(&mut self, name: &str) -> usize {
        let id = self.names.len();
        self.names.push(name.to_owned());
        self.tiers[0].insert(plain(name), vec![id]);
        self.add_spelling(id, name);
        id
    }

    /// Adds other spellings of each name, except those that already mean something.
    pub fn add_aliases<'a>(&mut self, aliases_of: impl Fn(&str) -> &'a [String]) {
        let mut free = Vec::new();
        for (id, name) in self.names.iter().enumerate() {
            let aliases = aliases_of(name).iter();
            free.extend(
                aliases.filter(|alias| self.spelled(alias).is_empty()).map(|alias| (id, alias)),
            );
        }
        for (id, alias) in free {
            self.add_spelling(id, alias);
        }
    }

    fn add_spelling(&mut self, id: usize, spelling: &str) {
        self.file_under(1, folded(spelling), id);
        parts_of(spelling).into_iter().for_each(|part| self.file_under(2, part, id));
    }

    fn file_under(&mut self, tier: usize, key: String, id: usize) {
        if !key.is_empty() {
            let ids = self.tiers[tier].entry(key).or_default();
            if !ids.contains(&id) {
                ids.push(id);
            }
        }
    }

    pub fn all(&self) -> &[String] {
        &self.names
    }

    /// The thing with just this name, but for case and spacing.
    pub fn exactly(&self, text: &str) -> Option<usize> {
        self.tiers[0].get(&plain(text)).map(|ids| ids[0])
    }

    /// Like `spelled`, but also takes the start of a name or of a word in it. A thing's own name
    /// beats another's alias, so "rev" is Revolver and not Rev. Green.
    pub fn begun(&self, text: &str) -> Vec<usize> {
        let (spelled, key) = (self.spelled(text), folded(text));
        let own_parts = |id: usize| parts_of(&self.names[id]);
        if key.is_empty()
            || self.exactly(text).is_some()
            || spelled.iter().any(|&id| own_parts(id).contains(&key))
        {
            return spelled.to_vec();
        }
        let starting = self.tiers[1..].iter().flat_map(|tier| {
            tier.range(key.clone()..).take_while(|(name, _)| name.starts_with(&key))
        });
        let mut ids: Vec<usize> = starting.flat_map(|(_, ids)| ids).copied().collect();
        ids.sort_unstable();
        ids.dedup();
        let is_own = |id: &usize| own_parts(*id).iter().any(|part| part.starts_with(&key));
        if ids.iter().any(is_own) {
            ids.retain(is_own);
        }
        ids
    }

    /// What `text` spells out: a whole name or alias, or whole words of one.
    pub fn spelled(&self, text: &str) -> &[usize] {
        let exact = self.tiers[0].get(&plain(text));
        let loose = || {
            let key = folded(text);
            self.tiers[1].get(&key).or_else(|| self.tiers[2].get(&key))
        };
        exact.or_else(loose).map_or(&[], Vec::as_slice)
    }

    pub fn find(&self, text: &str) -> Result<usize, InputError> {
        self.only(text, self.spelled(text))
    }

    /// The one candidate, or an error that says why there is not exactly one.
    pub fn only(&self, text: &str, candidates: &[usize]) -> Result<usize, InputError> {
        match candidates {
            [id] => Ok(*id),
            [] => fail(self.unknown(text, MOST_LISTED)),
            several => {
                let meanings = several.iter().map(|&id| self.names[id].clone()).collect();
                fail(NameFault::Ambiguous { text: text.to_owned(), meanings })
            }
        }
    }

    /// Where nothing is close, it lists up to `most_listed` names, or else gives the nearest.
    pub fn unknown(&self, text: &str, most_listed: usize) -> NameFault {
        let head = |text: &str| text.chars().take(MOST_CHARS_COMPARED).collect::<String>();
        let typed = head(&folded(text));
        let mut nearest = None;
        let mut best = f64::MIN;
        for (key, ids) in self.tiers[1].iter().chain(&self.tiers[2]) {
            let likeness = strsim::normalized_damerau_levenshtein(&typed, &head(key));
            if likeness > best {
                best = likeness;
                nearest = Some(&self.names[ids[0]]);
            }
        }
        let help = match nearest {
            Some(name) if best >= LIKE_A_TYPO => Help::Meant(name.clone()),
            Some(name) if self.names.len() > most_listed => Help::Nearest(name.clone()),
            _ => Help::Choices(self.names.clone()),
        };
        NameFault::Unknown { noun: self.noun, text: text.to_owned(), help }
    }
}

/// The fault of a name that is none of a fixed few.
pub fn unknown_among(noun: Noun, text: &str, valid: &[&str]) -> NameFault {
    Names::of(noun, valid).unknown(text, MOST_LISTED)
}

/// Each run of a name's words, folded.
fn parts_of(name: &str) -> Vec<String> {
    let words = words_of(name);
    if words.len() > MAX_WORDS_IN_PARTS {
        return vec![words.concat()];
    }
    (1..=words.len()).flat_map(|length| words.windows(length).map(<[String]>::concat)).collect()
}

/// Lower case with single spaces. Names that agree in this are the same name.
fn plain(text: &str) -> String {
    let lower: String = text.nfkc().flat_map(char::to_lowercase).collect();
    lower.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Letters and digits only, in lower case.
pub fn folded(text: &str) -> String {
    words_of(text).concat()
}

fn words_of(text: &str) -> Vec<String> {
    let joined = plain(text).replace(['\'', '’'], "").replace('ß', "ss").replace('ς', "σ");
    let words = joined.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(str::to_owned).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_spacing_punctuation_and_distinctive_words_are_free() {
        let names =
            Names::of(Noun::Card, ["The Hog's Head", "Dining Room", "Billiard Room", "Zoë"]);
        for text in ["THE HOGS  HEAD ", "hog’s head", "thehogshead", "hogs"] {
            assert_eq!(names.find(text), Ok(0), "{text}");
        }
        assert_eq!(names.find("ZOE\u{308}"), Ok(3));
        assert!(names.find("room").unwrap_err().to_string().contains("ambiguous"));
        assert!(names.find("dinning").unwrap_err().to_string().contains("mean \"Dining Room\""));
        assert!(names.find("din").is_err());
    }

    #[test]
    fn a_prefix_prefers_own_names_to_aliases() {
        let edition = crate::game::Edition::classic();
        let meant = |text: &str| {
            edition
                .names()
                .begun(text)
                .into_iter()
                .map(|id| &edition.names().all()[id])
                .collect::<Vec<_>>()
        };
        assert_eq!(
            [meant("rev"), meant("pi"), meant("span")],
            [["Revolver"], ["Lead Pipe"], ["Wrench"]]
        );
        assert_eq!(meant("k"), ["Knife", "Kitchen"]);
    }

    #[test]
    fn a_whole_name_beats_a_part_of_another() {
        let names = Names::of(Noun::Card, ["Great Hall", "Hall", "C++", "C#", "🎩"]);
        assert_eq!(names.find("hall"), Ok(1));
        assert_eq!(names.find("c#"), Ok(3));
        assert_eq!(names.find("🎩"), Ok(4));
        assert!(names.find("c").is_err());
    }
}
