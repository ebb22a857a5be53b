//! Every way to write a formula means the same.

use rand::prelude::*;

use crate::error::Location;
use crate::logic::tests::{USUAL, any_formula, rows};
use crate::logic::{Arrow, Formula, Theory};
use crate::testing::games::rng;

const NOT: &[&str] = &["~", "¬", "\\neg ", "\\lnot ", "not ", "∼", "!", "−", "⌐"];
const AND: &[&str] = &["&", "/\\", "\\land", "\\wedge", "∧", "⋅", ".", "*", "AND", "\\text{ and }"];
const OR: &[&str] = &["|", "\\/", "\\lor", "\\vee", "∨", "or", "v", "+"];
const IMPLIES: &[&str] =
    &[">>", ">", "only if", "⊃", "⟹", "⟶", "implies", "\\to", "\\Rightarrow", "\\implies"];
const IFF: &[&str] =
    &["iff", "==", "xnor", "⟺", "⟷", "≡", "\\iff", "\\leftrightarrow", "\\Leftrightarrow"];

/// Its variables are P[0,1] to P[5,1].
fn written(formula: &Formula, rng: &mut impl Rng) -> String {
    let parts: Vec<String> = formula.parts().iter().map(|part| written(part, rng)).collect();
    let (signs, functions): (&[&str], &[&str]) = match formula {
        Formula::Constant(true) => return ["⊤", "\\top", "True"].choose(rng).unwrap().to_string(),
        Formula::Constant(false) => {
            return ["⊥", "\\bot", "_|_", "Or()"].choose(rng).unwrap().to_string();
        }
        Formula::Variable(var) => {
            let forms = ["P[#,1]", "P(#, 1)", "P_{#,1}", "P[#][3-2]", "\\text{P}_{#,1}", "P#,1"];
            return forms.choose(rng).unwrap().replace('#', &var.index().to_string());
        }
        Formula::Not(_) if rng.random() => return format!("Not({})", parts[0]),
        Formula::Not(_) => return format!("{}{}", NOT.choose(rng).unwrap(), parts[0]),
        Formula::Count(it) => {
            return format!("{}({}, {})", it.name(), it.number, parts.join(",\n"));
        }
        Formula::And(_) => (AND, &["And", "all"]),
        Formula::Or(_) => (OR, &["Or", "any"]),
        Formula::Binary(Arrow::Implies, _) => (IMPLIES, &["Implies", "Implication"]),
        Formula::Binary(Arrow::Iff, _) => (IFF, &["Equivalent", "Biconditional"]),
        Formula::Binary(Arrow::Xor, _) => (&["⊕", "\\oplus"], &["Xor"]),
    };
    if rng.random_ratio(1, 3) {
        return format!("{}({})", functions.choose(rng).unwrap(), parts.join(", "));
    }
    let (open, close) = [("(", ")"), ("[", "]"), ("\\left(", "\\right)")].choose(rng).unwrap();
    format!("{open}{}{close}", parts.join(&format!(" {} ", signs.choose(rng).unwrap())))
}

#[test]
fn every_notation_has_the_truth_table_of_its_formula_and_prints_back() {
    for seed in 0..2_000 {
        let rng = &mut rng(seed);
        let formula = any_formula(3, rng);
        let label =
            ["", "R1: ", "1. ", "(2) ", "a) ", "(b) ", "$R_{3}$: ", "TELL "].choose(rng).unwrap();
        let dollar = ["", "$"].choose(rng).unwrap();
        let text = format!(
            "any(P[i,1] for i in 0..5)\n{label}{dollar}{}{dollar};",
            written(&formula, rng)
        );
        let mut theory =
            Theory::read(text.as_bytes()).unwrap_or_else(|error| panic!("{text}\n{error}"));
        assert_eq!((theory.var_count(), theory.premises.len()), (6, 2), "{text}");
        let read = theory.premises[1].formula.clone();
        assert!(rows(6).all(|row| read.holds(&row) == formula.holds(&row)), "{text}");
        let printed = read.show(&theory.symbols);
        assert_eq!(theory.formula(&printed, Location::Query).unwrap(), read, "{text}");
    }
}

#[test]
fn counts_of_many_variables_are_binomial() {
    let choose = |n: u128, k: u128| (0..k).fold(1, |ways, taken| ways * (n - taken) / (taken + 1));
    let all = (1..=12).flat_map(|n| (0..=n).map(move |k| (n, k)));
    for (n, k) in all.chain([(70, 1), (70, 69), (30, 15)]) {
        let sum = |counts: std::ops::RangeInclusive<u128>| {
            counts.map(|k| choose(n, k.min(n - k))).sum::<u128>()
        };
        for (name, ways) in
            [("exactly", sum(k..=k)), ("atmost", sum(0..=k.min(n))), ("atleast", sum(k..=n))]
        {
            for (sign, ways) in [("", ways), ("~", (1 << n) - ways)] {
                let text = format!("{sign}{name}({k}, P[i] for i in 1..{n})");
                let count = Theory::read(text.as_bytes()).unwrap().models(1, USUAL).unwrap().count;
                assert_eq!(count, Some(ways.into()), "{text}");
            }
        }
    }
}

#[test]
fn the_new_words_are_still_names_wherever_a_name_could_stand() {
    let names = "for set in if implies iff exactly any all TELL ask v a i P_1 _ Implies abs nor unless then";
    let names: Vec<&str> = names.split(' ').collect();
    for (first, second) in names.iter().flat_map(|a| names.iter().map(move |b| (a, b))) {
        for shape in
            ["X", "(X)", "X | Y", "(X) and(Y)", "X or (Y)", "X xor Y", "not(X) -> Y", "X\nY"]
        {
            let text: String = shape
                .chars()
                .map(|c| match c {
                    'X' => first.to_string(),
                    'Y' => second.to_string(),
                    c => c.to_string(),
                })
                .collect();
            if text == "TELL\nask" {
                continue;
            }
            let plain = if first == second { shape.replace('Y', "X") } else { shape.to_owned() };
            let [read, meant] = [&text, &plain].map(|text| Theory::read(text.as_bytes()).unwrap());
            assert!(read.formulas().eq(meant.formulas()), "{text}");
        }
    }
}

#[test]
fn no_text_makes_the_reader_panic() {
    let pieces = "A é v 1 0 -2 ~ ¬ & | => <=> xor ( ) [ ] { } # ^ ' \" \u{1b} \u{301} true _ _{ , ; : . .. \
                  for in if set = == + / // $ \\ \\text{ \\neg exactly( And( ∴ TELL ASK P1,2 --- - Pv vQ _|_ nand then unless ₁ Ā \u{305} > ! :-";
    let more =
        [" ", " ", " ", "\n", "\r", "p cnf 2 1\n", "c var 1 ", "c ind ", "for i in 1..2: ", "P[i"];
    let pieces: Vec<&str> = pieces.split(' ').chain(more).collect();
    let rng = &mut rng(0);
    let text =
        |_| (0..rng.random_range(0..9)).map(|_| *pieces.choose(rng).unwrap()).collect::<String>();
    let read = (0..60_000).map(text).filter(|text| Theory::read(text.as_bytes()).is_ok()).count();
    assert!((1_000..59_000).contains(&read), "{read}");
}

#[test]
fn nesting_is_read_up_to_its_limit_and_refused_past_it() {
    for (start, deep) in [
        ("", "("),
        ("", "~"),
        ("", "A => "),
        ("", "A xor "),
        ("", "And("),
        ("P[", "-"),
        ("P[", "("),
        ("", "for i in S: "),
        ("for i in S", " if 1"),
    ] {
        let error =
            Theory::read(format!("{start}{}", deep.repeat(100_000)).as_bytes()).err().unwrap();
        assert!(error.to_string().contains("nested past the limit"), "{deep}: {error}");
    }
    let deepest = format!("{}A{}", "(A | B & ".repeat(200), ")".repeat(200));
    let models = Theory::read(deepest.as_bytes()).unwrap().models(1, USUAL).unwrap();
    assert_eq!(models.count, Some(2u8.into()));
}
