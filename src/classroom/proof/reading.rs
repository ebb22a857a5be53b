//! The lines of a proof, as `entails` prints them and as people type them.

const EMPTY_CLAUSES: [&str; 7] = ["□", "◻", "∅", "nil", "empty", "contradiction", "()"];
const JOINING_WORDS: [&str; 4] = ["v", "or", "and", "xor"];
const JOINING_SIGNS: [&str; 12] = ["|", "∨", "+", "&", "∧", "=", "<", "->", "→", "↔", "/\\", "\\"];
/// A reason that opens with one of these cites a premise, even if it has numbers.
const OF_A_PREMISE: [&str; 6] = ["premise", "premises", "given", "query", "negated", "cnf"];

pub struct WrittenStep {
    pub number: usize,
    pub clause: String,
    pub citation: Citation,
}

pub enum Citation {
    Nothing,
    /// Any reason that cites no lines of the proof.
    Premise,
    Lines {
        numbers: Vec<usize>,
        on: Option<String>,
        /// It opens with a number, so it can only be about lines of the proof.
        is_bare: bool,
    },
}

/// "7. rest", "7) rest", "(7) rest", "7: rest" or "7 rest".
fn numbered(line: &str) -> Option<(usize, &str)> {
    let line = line.trim_start().trim_start_matches(['(', '[']);
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let number = line[..line.len() - rest.len()].parse().ok()?;
    Some((number, rest.strip_prefix(['.', ')', ']', ':', ' ', '\t'])?.trim()))
}

/// What stands before step 1 is passed over, as `entails` prints its verdict there. After it, a line
/// without a number gives its place in the text.
pub fn steps(text: &str) -> impl Iterator<Item = Result<WrittenStep, usize>> {
    let lines = || text.lines().map(|line| line.split('#').next().unwrap_or_default().trim());
    let is_first = |line| numbered(line).is_some_and(|(number, _)| number <= 1);
    let start = lines().position(is_first).or(lines().position(|line| numbered(line).is_some()));
    let is_remark = |line: &str| {
        let bare = line.trim_matches(['.', '-', '=', '_', '∎']);
        bare.is_empty() || line.starts_with("//") || bare.eq_ignore_ascii_case("qed")
    };
    let step = |(line, place): (&str, usize)| {
        let (number, rest) = numbered(line).ok_or(place)?;
        let (clause, reason) = rest.split_at(end_of_clause(rest));
        Ok(WrittenStep { number, clause: as_formula(clause), citation: citation(reason) })
    };
    lines().zip(1..).skip(start.unwrap_or(usize::MAX)).filter(move |it| !is_remark(it.0)).map(step)
}

/// The clause ends at the first space that has no connective beside it, and no bracket around it.
fn end_of_clause(text: &str) -> usize {
    let is_word = |word: &str| JOINING_WORDS.iter().any(|it| word.eq_ignore_ascii_case(it));
    let goes_on = |before: &str, after: &str| {
        let (last, next) = (before.split_whitespace().next_back(), after.split_whitespace().next());
        let is_open = before.ends_with(['|', '∨', '+', '&', '∧', '>', '→', '↔', '/', '\\', '~', '¬', '!'])
            || last.is_some_and(|word| ["not", "\\neg", "\\lnot", "\\lor", "\\vee"].contains(&word))
            // A variable may be called `v`, so it joins only after an operand.
            || last.is_some_and(|word| is_word(word) && word.len() < before.len() && !ends_in_a_sign(&before[..before.len() - word.len()]));
        is_open
            || next.is_some_and(is_word)
            || JOINING_SIGNS.iter().any(|sign| after.starts_with(sign))
    };
    let mut depth = 0usize;
    let mut previous = ' ';
    for (at, sign) in text.char_indices() {
        match sign {
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth = depth.saturating_sub(1),
            _ if depth > 0 || !sign.is_whitespace() || previous.is_whitespace() => {}
            _ if goes_on(&text[..at], text[at..].trim_start()) => {}
            _ => return at,
        }
        previous = sign;
    }
    text.len()
}

fn ends_in_a_sign(text: &str) -> bool {
    text.trim_end().ends_with(['|', '∨', '~', '¬'])
}

/// A clause may be written as a set, as in `{A, ~B}`.
fn as_formula(clause: &str) -> String {
    let clause = clause.trim_end_matches([',', ';']);
    let members = clause.strip_prefix(['{', '[']).and_then(|rest| rest.strip_suffix(['}', ']']));
    match members.map(str::trim) {
        _ if EMPTY_CLAUSES.iter().any(|it| clause.eq_ignore_ascii_case(it)) => "false".to_owned(),
        Some("") => "false".to_owned(),
        Some(members) => format!("any({members})"),
        None => clause.to_owned(),
    }
}

fn citation(reason: &str) -> Citation {
    let (cited, on) = reason.split_once(" on ").map_or((reason, None), |it| (it.0, Some(it.1)));
    let words = cited.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let numbers: Vec<usize> = words.clone().filter_map(|word| word.parse().ok()).collect();
    let mut lead = words.take_while(|word| word.parse::<usize>().is_err());
    if reason.trim().is_empty() {
        return Citation::Nothing;
    } else if numbers.len() < 2 || lead.any(|it| OF_A_PREMISE.contains(&&*it.to_lowercase())) {
        return Citation::Premise;
    }
    let on = on.map(|name| {
        let name = name.trim().trim_start_matches(['~', '¬', '-', '!']).trim_end_matches('.');
        let is_in_brackets = cited.matches(['(', '[']).count() > cited.matches([')', ']']).count();
        name.strip_suffix([')', ']']).filter(|_| is_in_brackets).unwrap_or(name).to_owned()
    });
    let is_bare =
        cited.trim_start_matches([' ', '(', '[']).starts_with(|c: char| c.is_ascii_digit());
    Citation::Lines { numbers, on, is_bare }
}
