//! Names and formulas as LaTeX that needs no package.

use crate::logic::{Arrow, Formula, GREEK, Indexed, Symbols};

pub fn formula(whole: &Formula, symbols: &Symbols) -> String {
    let operand = |part: &Formula| match part {
        Formula::And(_) | Formula::Or(_) | Formula::Binary(..) => {
            format!("({})", formula(part, symbols))
        }
        _ => formula(part, symbols),
    };
    let joined = |sign: &str| whole.parts().iter().map(operand).collect::<Vec<_>>().join(sign);
    match whole {
        Formula::Constant(true) => "\\top".to_owned(),
        Formula::Constant(false) => "\\bot".to_owned(),
        Formula::Variable(var) => in_math(&symbols.names[var.index()]),
        Formula::Not(inner) => format!("\\neg {}", operand(inner)),
        Formula::And(_) => joined(" \\land "),
        Formula::Or(_) => joined(" \\lor "),
        Formula::Binary(Arrow::Implies, _) => joined(" \\to "),
        Formula::Binary(Arrow::Iff, _) => joined(" \\leftrightarrow "),
        Formula::Binary(Arrow::Xor, _) => joined(" \\oplus "),
        Formula::Count(it) => format!("\\mathrm{{{}}}({}, {})", it.name(), it.number, joined(", ")),
    }
}

pub fn in_math(name: &str) -> String {
    let word = |word: &str| format!("\\mbox{{\\textit{{{}}}}}", in_text(word));
    match Indexed::of(name) {
        Some(Indexed { stem, indices }) if !name.ends_with(char::is_alphabetic) => {
            format!("{}_{{\\mbox{{\\scriptsize {}}}}}", word(stem), in_text(indices))
        }
        _ => word(name),
    }
}

pub fn in_text(text: &str) -> String {
    let escaped = |c: char| match GREEK.iter().find(|(_, letter)| letter.starts_with(c)) {
        Some((command, _)) => format!("$\\{command}$"),
        None if "_{}".contains(c) => format!("\\{c}"),
        None => c.to_string(),
    };
    text.chars().map(escaped).collect()
}
