//! Faults of formulas and DIMACS files.

use crate::error::{Ambiguity, LogicFault, SignMeanings, Wanted};
use crate::text::say::words::{number, quoted};

pub fn logic(fault: &LogicFault) -> String {
    use LogicFault::*;
    match fault {
        Empty => "it is empty".into(),
        ClosesNothing(bracket) => format!("this {bracket} closes nothing"),
        NeverClosed(bracket) => {
            format!("this {bracket} is never closed, or a comma is missing at the end of a line")
        }
        LineEnds(next) => format!("expected {}, but the line ends", wanted(*next)),
        Found(next, text) => format!("expected {}, but found {}", wanted(*next), quoted(text)),
        StraySign(sign) => format!("{sign} is not understood; {}", instead_of(*sign)),
        UnknownCommand(name)
            if ["\\forall", "\\exists", "\\bigwedge", "\\bigvee"].contains(&&**name) =>
        {
            format!("{name} is not understood; {}", instead_of('∀'))
        }
        UnknownCommand(name) => format!(
            "the LaTeX command {} is not understood; the connectives are \\neg \\land \\lor \\to \\iff",
            quoted(name)
        ),
        NameStartsWithDigit => {
            "a name cannot start with a digit; the constants are true and false, \
                                and a label is written as 1. or (1)"
                .into()
        }
        SpacedName => {
            "two words follow each other. If they are one name, join them with _; if they \
                       are two, put a connective between them"
                .into()
        }
        Prefix(line) => format!(
            "this is prefix notation, but a connective goes between its parts. Perhaps you meant: {line}"
        ),
        Ambiguous(found) => ambiguity(found),
        Arguments { function, wanted, found } => {
            format!("{function} takes {} formulas, not {found}", number(*wanted))
        }
        ListAlone => {
            "a list is no formula; write all(...) if all of it holds, or any(...) for a clause"
                .into()
        }
        SetAsVariable(name) => format!(
            "{} is a set, not a variable; any({name}) says that a member holds",
            quoted(name)
        ),
        DefinedTwice(name) => format!("the set {} is defined twice", quoted(name)),
        DividesByZero => "this divides by zero".into(),
        Overflow => "this number is past the limit of 64 bits".into(),
        NotInLoop => "only premises and more loops can stand in a loop".into(),
        AfterConclusion => {
            "this comes after the conclusion; there can be only one, and it goes last".into()
        }
        RuleWithoutConclusion => {
            "under a line of dashes comes the conclusion, after the word therefore".into()
        }
        NoConclusion => {
            "there is no query; give one as the next argument, or end the premises with \
                         therefore and a conclusion"
                .into()
        }
        ArgumentAsFormula => "this is a whole argument, but one formula is wanted here".into(),
        UnendedClauses => {
            "no 0 ends a clause from here on; in DIMACS, each clause ends in 0".into()
        }
        BadHeader => "the header needs two whole numbers: p cnf VARIABLES CLAUSES".into(),
        LateHeader => "there can be only one header, and it goes before the clauses".into(),
        OtherFormat(name) => {
            format!("this is DIMACS of the kind {}, and only cnf is read", quoted(name))
        }
        BadProjection => "a projection lists the numbers of variables, and then 0".into(),
        NotALiteral { word, variables } => {
            format!("{} is not a number from -{variables} to {variables}", quoted(word))
        }
        PastWorkLimit => {
            "this is past the solver's work limit, so there is no verdict; --effort 10 \
                          allows ten times as much"
                .into()
        }
        DnfExplodes => "its DNF has too many terms to work out".into(),
        CnfExplodes => "an equivalent CNF would explode past the size limit; --linear gives a \
                        small, equisatisfiable one with helper variables"
            .into(),
        NothingProven => "the query does not follow, so there is no proof to export".into(),
        ProofOutOfReach => "the verdict is certain, but a proof to export is out of reach".into(),
    }
}

/// Both readings, and how to write each.
fn ambiguity(found: &Ambiguity) -> String {
    use Ambiguity::*;
    let (text, one, other) = match found {
        Grouping([one, other]) => {
            return format!("this has two readings, so write either {one} or {other}");
        }
        Sign(sign, meanings) => {
            let [one, other] = meanings_of(*meanings);
            (quoted(sign), one.to_owned(), other.to_owned())
        }
        GluedOr { name, parts } => (
            quoted(name),
            format!("an \"or\" (write {})", parts.join(" | ")),
            format!("one variable (give it another name, such as {})", parts.join("_v_")),
        ),
        Product { name, parts } => (
            quoted(name),
            format!("an \"and\" (write {})", parts.join(" & ")),
            "one variable (then use & | ~ for the connectives)".to_owned(),
        ),
        LabelOrFactor(name) => (
            format!("{} at the start", quoted(name)),
            format!("a variable and an \"and\" (write {name} & ...)"),
            format!("a label (write {name}: ...)"),
        ),
        NegatedProduct { name, parts } => {
            let (last, earlier) = parts.split_last().expect("a product has factors");
            let product = format!("{} & ~{last}", earlier.join(" & "));
            (
                format!("the mark after {}", quoted(name)),
                format!("\"not\" for the last letter (write {product})"),
                format!(
                    "\"not\" for one variable of that name (write Not({name}), with & and | around it)"
                ),
            )
        }
        Prime(name) => (
            format!("the ' after {}", quoted(name)),
            format!("\"not\" (write ~{name})"),
            format!("part of another variable's name (write {name}_next)"),
        ),
        Naming(name) => (
            format!("the = after {}", quoted(name)),
            format!("\"if and only if\" (write {name} <=> ...)"),
            format!("a name for the premise (write {name}: ...)"),
        ),
        TruthLetter(name) => (
            quoted(name),
            "a constant (write true or false)".to_owned(),
            "a variable (give it another name)".to_owned(),
        ),
        Function(name) => (
            quoted(name),
            "a function (write it with Not, And, Or, Implies, Equivalent or exactly)".to_owned(),
            "one variable (write its indices in [ ])".to_owned(),
        ),
        Subscript(name) => (
            quoted(name),
            "the variable with _ before its digits".to_owned(),
            "the one without (write it as one of those)".to_owned(),
        ),
        Condition => (
            "in a loop, this sign".to_owned(),
            "a connective (write => or <=> or xor)".to_owned(),
            "a condition on the loop's variables (put it after for ... in ..., with if)".to_owned(),
        ),
    };
    format!("{text} has two readings: {one}, or {other}")
}

fn meanings_of(meanings: SignMeanings) -> [&'static str; 2] {
    use SignMeanings::*;
    match meanings {
        AndOrXor => ["\"and\" (write &)", "\"exclusive or\" (write xor)"],
        AndOrName => ["\"and\" (write &)", "part of a name (write _)"],
        IffOrXor => ["\"if and only if\" (write <=>)", "\"differs from\" (write xor)"],
        EitherArrow => ["\"implies\" (write ->)", "\"follows from\" (write <-)"],
        RuleOrLabel => ["\"follows from\" (write <-)", "a label and \"not\" (write : ~)"],
        ThereforeOrNot => ["\"therefore\" (write |=)", "\"or not\" (write | ~)"],
        NotOrBullet => ["\"not\" (write ~)", "a bullet or a comment (leave it out, or write #)"],
    }
}

fn wanted(wanted: Wanted) -> String {
    match wanted {
        Wanted::Connective => "a connective".into(),
        Wanted::Close(bracket) => format!("a connective, a comma or {bracket}"),
        Wanted::Operand => "a variable, ~ or (".into(),
        Wanted::Sign(sign) => quoted(sign),
        Wanted::Name => "a name".into(),
        Wanted::Number => "a number".into(),
        Wanted::NumberOrName => "a number or a name".into(),
        Wanted::Set => "a set, such as 1..4, {Ann, Bob} or one that an earlier line defines".into(),
        Wanted::BracesAroundSet => "{ and } around the members".into(),
        Wanted::Condition => "a comparison".into(),
    }
}

fn instead_of(sign: char) -> &'static str {
    match sign {
        '-' | '−' => "write -> for \"implies\", & ~ for \"and not\", and _ inside a name",
        '+' | '*' => "it needs a formula on each side",
        '<' => "write <- for \"follows from\", or <=> for \"if and only if\"",
        '\'' | '"' => "a name has no quotes",
        '.' => "a name has only letters, digits and _",
        '∀' | '∃' => "write all(P[x] for x in S) or any(P[x] for x in S), over a finite set",
        _ => "the connectives are ~ & | => <=> xor",
    }
}
