//! Finding what a person meant by a name, without ever guessing.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::OnceLock;

use unicode_normalization::UnicodeNormalization;

use super::titles;
use crate::error::{Help, InputError, NameFault, Noun, fail};

/// Longer names are not searched by their parts, which would cost quadratic work.
const MAX_WORDS_IN_PARTS: usize = 8;
/// With more names than this, an error gives the nearest one and not all of them.
const MOST_LISTED: usize = 15;
/// Comparing two names costs the product of their lengths.
const MOST_CHARS_COMPARED: usize = 40;
/// The share of letters that a mistyped name still has right.
const LIKE_A_TYPO: f64 = 0.6;

/// The marks that Unicode parts from a Latin, Greek or Cyrillic letter.
const ACCENTS: std::ops::RangeInclusive<char> = '\u{300}'..='\u{36F}';
/// Letters that it does not take apart.
const JOINED_LETTERS: [(char, &str); 4] = [('æ', "ae"), ('œ', "oe"), ('ø', "o"), ('ł', "l")];

/// Numbered things of one kind, found by any of their spellings.
#[derive(Clone, Debug)]
pub struct Names {
    noun: Noun,
    names: Vec<String>,
    by_plain: BTreeMap<String, usize>,
    /// Each with its thing's number.
    aliases: Vec<(usize, String)>,
    /// Made at the first search, as the players of a simulated game are never looked up.
    indexes: OnceLock<Indexes>,
}

#[derive(Clone, Debug, Default)]
struct Indexes {
    accented: Index,
    /// Asked last, so that names which differ only in an accent stay apart.
    unaccented: Index,
}

impl Indexes {
    fn add(&mut self, id: usize, spelling: &str) {
        self.accented.add(id, spelling);
        self.unaccented.add(id, &unaccented(spelling));
        if !spelling.is_ascii() {
            self.unaccented.add(id, &unaccented(&umlauts_spelled_out(spelling)));
        }
    }
}

/// Things by their `folded` spellings.
#[derive(Clone, Debug, Default)]
struct Index {
    wholes: BTreeMap<String, Vec<usize>>,
    /// By each run of a spelling's words.
    parts: BTreeMap<String, Vec<usize>>,
}

impl Index {
    fn add(&mut self, id: usize, spelling: &str) {
        let file = |map: &mut BTreeMap<String, Vec<usize>>, key: String| {
            if !key.is_empty() {
                let ids = map.entry(key).or_default();
                if !ids.contains(&id) {
                    ids.push(id);
                }
            }
        };
        file(&mut self.wholes, folded(spelling));
        parts_of(spelling).into_iter().for_each(|part| file(&mut self.parts, part));
    }

    fn get(&self, text: &str) -> Option<&[usize]> {
        let key = folded(text);
        self.wholes.get(&key).or_else(|| self.parts.get(&key)).map(Vec::as_slice)
    }
}

impl Names {
    pub fn new(noun: Noun) -> Self {
        Self {
            noun,
            names: Vec::new(),
            by_plain: BTreeMap::new(),
            aliases: Vec::new(),
            indexes: OnceLock::new(),
        }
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
        if self.by_plain.contains_key(&key) {
            return fail(NameFault::ListedTwice(self.noun, name.to_owned()));
        }
        Ok(self.push(name))
    }

    fn push(&mut self, name: &str) -> usize {
        let id = self.names.len();
        self.names.push(name.to_owned());
        self.by_plain.insert(plain(name), id);
        self.indexes.take();
        id
    }

    /// Adds other spellings of each name, except those that already mean something.
    pub fn add_aliases<'a>(&mut self, aliases_of: impl Fn(&str) -> &'a [String]) {
        let mut free = Vec::new();
        for (id, name) in self.names.iter().enumerate() {
            let aliases = aliases_of(name).iter();
            free.extend(
                aliases.filter(|alias| self.indexed(alias).is_empty()).map(|alias| (id, alias)),
            );
        }
        self.aliases.extend(free.into_iter().map(|(id, alias)| (id, alias.clone())));
        self.indexes.take();
    }

    fn indexes(&self) -> &Indexes {
        self.indexes.get_or_init(|| {
            let mut indexes = Indexes::default();
            self.spellings().for_each(|(id, it)| indexes.add(id, it));
            indexes
        })
    }

    pub fn all(&self) -> &[String] {
        &self.names
    }

    /// The thing with just this name, but for case and spacing.
    pub fn exactly(&self, text: &str) -> Option<usize> {
        self.by_plain.get(&plain(text)).copied()
    }

    /// Like `spelled`, but also takes the start of a name or of a word in it. A thing's own name
    /// beats another's alias, so "rev" is Revolver and not Rev. Green.
    pub fn begun(&self, text: &str) -> Vec<usize> {
        let spelled = self.indexed(text);
        let key = folded(&unaccented(text));
        let own_parts = |id: usize| parts_of(&unaccented(&self.names[id]));
        if key.is_empty()
            || self.exactly(text).is_some()
            || spelled.iter().any(|&id| own_parts(id).contains(&key))
        {
            return spelled.to_vec();
        }
        let starting = [&self.indexes().unaccented.wholes, &self.indexes().unaccented.parts]
            .into_iter()
            .flat_map(|tier| {
                tier.range(key.clone()..).take_while(|(name, _)| name.starts_with(&key))
            });
        let mut ids: Vec<usize> = starting.flat_map(|(_, ids)| ids).copied().collect();
        ids.sort_unstable();
        ids.dedup();
        let is_own = |id: &usize| own_parts(*id).iter().any(|part| part.starts_with(&key));
        if ids.iter().any(is_own) {
            ids.retain(is_own);
        }
        if ids.is_empty() { self.begun_with_title(text) } else { ids }
    }

    /// Like `spelled` for a name with a shortened title, but its last word may be cut short.
    pub fn begun_with_title(&self, text: &str) -> Vec<usize> {
        self.titled(text, |typed, word| word.starts_with(typed))
    }

    fn titled(&self, text: &str, ends_alike: fn(&str, &str) -> bool) -> Vec<usize> {
        let typed = words_of(&unaccented(text));
        if typed.len() < 2 || !titles::is_title(&typed[0]) {
            return Vec::new();
        }
        let fits = |spelling: &str| {
            let ways = [unaccented(spelling), unaccented(&umlauts_spelled_out(spelling))];
            ways.iter().any(|way| titles::shortens(&typed, &words_of(way), ends_alike))
        };
        // By way of the alias "Prof. Plum", the typo "Profesor Plum" would pass for a title.
        let is_in_full = titles::is_in_full(&typed[0]);
        let is_meant = |&(id, spelling): &(usize, &String)| {
            let is_short_alias = *spelling != self.names[id] && spelling.contains('.');
            !(is_in_full && is_short_alias) && fits(spelling)
        };
        let ids = self.spellings().filter(is_meant).map(|(id, _)| id);
        ids.collect::<BTreeSet<_>>().into_iter().collect()
    }

    fn spellings(&self) -> impl Iterator<Item = (usize, &String)> {
        self.names.iter().enumerate().chain(self.aliases.iter().map(|(id, alias)| (*id, alias)))
    }

    /// What `text` spells out: a whole name or alias, whole words of one, or one with a short title.
    pub fn spelled(&self, text: &str) -> Vec<usize> {
        match self.indexed(text) {
            [] => self.titled(text, |typed, word| typed == word),
            ids => ids.to_vec(),
        }
    }

    fn indexed(&self, text: &str) -> &[usize] {
        let exact = self.by_plain.get(&plain(text)).map(std::slice::from_ref);
        let loose = || {
            self.indexes()
                .accented
                .get(text)
                .or_else(|| self.indexes().unaccented.get(&unaccented(text)))
        };
        exact.or_else(loose).unwrap_or_default()
    }

    pub fn find(&self, text: &str) -> Result<usize, InputError> {
        self.only(text, &self.spelled(text))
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
        // After a wrong title, the rest of the name tells more.
        let words = words_of(&unaccented(text));
        let has_title = words.len() > 1 && titles::is_title(&words[0]);
        let typed = head(&words[usize::from(has_title)..].concat());
        let mut nearest = None;
        let mut best = f64::MIN;
        for (key, ids) in
            self.indexes().unaccented.wholes.iter().chain(&self.indexes().unaccented.parts)
        {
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

pub fn is_title(word: &str) -> bool {
    titles::is_title(&folded(&unaccented(word)))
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

fn unaccented(text: &str) -> String {
    let letters = text.nfkd().filter(|sign| !ACCENTS.contains(sign));
    let bare: String = letters.flat_map(char::to_lowercase).collect();
    JOINED_LETTERS.iter().fold(bare, |text, (letter, plain)| text.replace(*letter, plain))
}

/// "Küche" as "kueche", which is how German is typed without its keyboard.
fn umlauts_spelled_out(text: &str) -> String {
    text.nfkd().collect::<String>().replace('\u{308}', "e")
}

/// Folded, and without accents.
pub fn bare(text: &str) -> String {
    folded(&unaccented(text))
}

/// What `bare` gives for a word that is typed without its accents, or with its umlauts spelled out.
pub fn bare_spellings(word: &str) -> [String; 2] {
    [bare(word), bare(&umlauts_spelled_out(word))]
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
    fn accents_may_be_left_out_unless_they_tell_names_apart() {
        let names = Names::of(Noun::Card, ["Clé anglaise", "Küche", "Zoe Ray", "Zoë Lee", "Søren"]);
        let found = ["cle", "kuche", "KUECHE", "zoe", "zoë", "soren", "ánglaise"];
        assert_eq!(found.map(|text| names.find(text).unwrap()), [0, 1, 1, 2, 3, 4, 0]);
        assert_eq!([names.begun("ku"), names.begun("kü"), names.begun("kue")], [[1]; 3]);
    }

    #[test]
    fn a_prefix_prefers_own_names_to_aliases() {
        let deck = crate::game::Deck::classic();
        let meant = |text: &str| {
            deck.names()
                .begun(text)
                .into_iter()
                .map(|id| &deck.names().all()[id])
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
