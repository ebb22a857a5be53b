//! Titles as people shorten them: "Prof. Bloom", "Mme Leblanc", "Oberst Gatow".

/// Each title in full, and its short forms. All are in lower case, without accents or full stops.
#[rustfmt::skip]
const TITLES: [(&[&str], &[&str]); 29] = [
    (&["professor", "professeur", "profesor", "professore"], &["prof", "pr"]),
    (&["doctor", "docteur", "doktor", "dokter", "dottor", "doutor"], &["dr", "doc", "dott"]),
    (&["doctora", "dottoressa", "doutora"], &["dr", "dra", "dottssa"]),
    (&["colonel", "colonnello", "coronel", "kolonel"], &["col", "kol", "cor", "cel", "cnel", "crnl"]),
    (&["oberst"], &["ob", "obst"]),
    (&["sergeant", "sergent", "sargento"], &["sgt", "sarg", "sgto"]),
    (&["captain", "capitaine", "capitan"], &["capt", "cap", "cpt"]),
    (&["lieutenant"], &["lt", "lieut"]),
    (&["general"], &["gen"]),
    (&["inspector", "inspecteur"], &["insp"]),
    (&["reverend", "reverendo"], &["rev", "revd"]),
    (&["dominee"], &["ds", "dom"]),
    (&["padre"], &["p", "pe"]),
    (&["direktor"], &["dir"]),
    (&["baron", "baronin"], &["bar"]),
    (&["mister"], &["mr"]),
    (&["miss"], &["ms"]),
    (&["missus"], &["mrs"]),
    (&["herr"], &["hr"]),
    (&["mejuffrouw"], &["mej"]),
    (&["monsieur"], &["m", "mr", "mons"]),
    (&["madame"], &["mme", "mad"]),
    (&["mademoiselle"], &["mlle", "melle"]),
    (&["frau"], &["fr"]),
    (&["fraulein", "fraeulein"], &["frl"]),
    (&["senor", "senhor", "signor", "signore"], &["sr", "sig"]),
    (&["senora", "senhora", "signora", "dona"], &["sra", "sigra", "siga", "sig", "d", "da"]),
    (&["senorita", "senhorita", "signorina"], &["srta", "sta", "signa"]),
    (&["mevrouw"], &["mevr", "mw"]),
];

/// Whether the words are `name`, with its title in another form or words left out after it. The
/// last word may be cut short if `ends_alike` allows that.
pub fn shortens(typed: &[String], name: &[String], ends_alike: fn(&str, &str) -> bool) -> bool {
    let ([title @ .., last], [own_title, own_rest @ ..]) = (typed, name) else { return false };
    // A full stop inside a title, as in "Sig.ra", parts it in two.
    (1..=title.len().min(2)).any(|length| {
        let (title, between) = title.split_at(length);
        let mut own_rest = own_rest.iter();
        is_same_title(&title.concat(), own_title)
            && between.iter().all(|word| own_rest.any(|own| is_word_or_initial(word, own)))
            && own_rest.any(|own| ends_alike(last, own))
    })
}

/// As the "v." of "Oberst v. Gatow".
fn is_word_or_initial(typed: &str, word: &str) -> bool {
    typed == word || (typed.len() == 1 && word.starts_with(typed))
}

/// Two full forms never stand for each other, as one of them would be a typo.
fn is_same_title(one: &str, other: &str) -> bool {
    TITLES.iter().any(|(full, short)| {
        let is_of_it = |word: &str| full.contains(&word) || short.contains(&word);
        let has_short = short.contains(&one) || short.contains(&other);
        is_of_it(one) && is_of_it(other) && (has_short || one == other)
    })
}

/// This spares most texts the search.
pub fn is_title(word: &str) -> bool {
    TITLES.iter().any(|(full, short)| full.contains(&word) || short.contains(&word))
}

pub fn is_in_full(word: &str) -> bool {
    TITLES.iter().any(|(full, _)| full.contains(&word))
}
