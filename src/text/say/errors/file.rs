//! Faults of files, names and rule tables.

use serde_json::Value;

use crate::error::{FileFault, Help, Limit, NameFault, Noun, Shape, TableFault};
use crate::text::Audience;
use crate::text::say::words::{counted, grouped, list, quoted};

fn all_quoted(names: &[String], conjunction: &str) -> String {
    list(names.iter().map(|name| quoted(name)), conjunction)
}

pub fn file(fault: &FileFault) -> String {
    use FileFault::*;
    match fault {
        NotUtf8 => {
            "this text is not UTF-8; open the file in your editor and save it as UTF-8".into()
        }
        Empty => "the input is empty".into(),
        CutShort => "the text ends too soon; it may have been cut short".into(),
        UnclosedComment => "this comment is never closed with */".into(),
        CurlyQuote(quote) => format!("found {quote} where JSON needs a straight double quote (\")"),
        MissingComma => "not valid JSON: a comma or a colon is missing before this".into(),
        LineBreakInText => "not valid JSON: a closing quote is missing on the line before".into(),
        Unexpected(sign) => format!(
            "not valid JSON: {sign} cannot stand here; check the quotes, commas and brackets"
        ),
        RepeatedKey(key) => format!("the key {} is repeated", quoted(key)),
        MissingKey(key) => format!("the key {} is missing", quoted(key)),
        WrongShape { wanted, found } => {
            format!("expected {}, but found {}", shape(*wanted), value(found))
        }
        WrongLength(length) => format!("a list of {length} cannot stand here"),
        NotWhole(text) => format!("{} is not a whole number that fits here", quoted(text)),
        VersionZero => "there is no version 0; versions count from 1".into(),
        LaterVersion { version, newest } => format!(
            "this is version {version} of the format, and this program reads up to version \
             {newest}; upgrade clue"
        ),
        NotALog => "a log is a JSON object with \"players\" and \"events\"".into(),
        IsSavedGame => "this is a saved game for clue play, and not a log".into(),
        NotAMap => "a map is a list of its lines, each in quotes".into(),
        HouseRuleTwice(key) => format!("the house rule \"{key}\" is given twice"),
        NotADeck => "a deck is {\"name\", \"categories\"}, or a log that has an \"edition\"".into(),
        NotAnEdition => "expected a name, or {\"name\", \"categories\"}".into(),
        NotAPlayer => "expected a name in quotes, or {\"name\", \"cards\"}".into(),
        NotAnEvent => "an event is an object in { }, with a \"type\"".into(),
        NoEventType { near, types } => {
            let found = near.as_ref().map(|key| format!(" (found {})", quoted(key)));
            let found = found.unwrap_or_default();
            format!("the key \"type\" is missing{found}; it is one of {}", types.join(", "))
        }
        DamagedSave => "the saved game is damaged: its deal, turn and events do not agree".into(),
        DamagedLink => "this link is damaged, or was cut short; ask for it again".into(),
        ProgramNotEntered(name) => format!(
            "the program {} plays in this game; enter it again with --program or --contest in \
             `clue play`",
            quoted(name)
        ),
        DamagedRow => {
            "the row is damaged: its seats, entrants, winner or setup cannot be right".into()
        }
        RowOfAnotherRun(what) => format!("this row is of another run: it differs in its {what}"),
        RowsOfTwoVersions => "rows of version 1 played each deal several times, so they cannot be \
                              counted with newer games; merge them by themselves, and write new rows to \
                              another file"
            .into(),
        RowsDisagree { game } => format!(
            "an earlier row has game {game} with another result, so they are of two runs, as when a \
             program was changed; merge each run by itself"
        ),
        NotALeague => {
            "these rows have different strategies at the table, and are not those of a league"
                .into()
        }
        NoSuchRoute => "there is no such route".into(),
        NotRounds(text) => format!(
            "{} is not a number of rounds; write a whole number from 0 to {}, such as 100, \
             1,000,000, 1_000_000 or 1e18",
            quoted(text),
            grouped(u64::MAX)
        ),
    }
}

fn shape(shape: Shape) -> &'static str {
    match shape {
        Shape::Flag => "true or false",
        Shape::Number => "a number",
        Shape::Text => "text in quotes",
        Shape::List => "a list in [ ]",
        Shape::Object => "an object in { }",
    }
}

fn value(value: &Value) -> String {
    match value {
        Value::String(text) => format!("the text {}", quoted(text)),
        Value::Array(_) => shape(Shape::List).into(),
        Value::Object(_) => shape(Shape::Object).into(),
        scalar => scalar.to_string(),
    }
}

pub fn limit(limit: &Limit) -> String {
    let past = |found: &usize, most: &usize, things: &str| {
        format!("{} {things} are past the limit of {} {things}", grouped(found), grouped(most))
    };
    let more_than = |most: &usize, things: &str| {
        format!("it has more than the limit of {} {things}", grouped(most))
    };
    let input = |most: &usize, things: &str| {
        format!("the input is past the limit of {} {things}", grouped(most))
    };
    use Limit::*;
    match limit {
        FileBytes(most) => format!("the input is larger than the limit of {} MiB", most >> 20),
        Nesting(most) => format!("lists and objects are nested more than {most} deep"),
        JsonValues(most) => input(most, "values"),
        Entries(most) => more_than(most, "entries"),
        EventsInList => more_than(&crate::game::MAX_EVENTS, "events"),
        Events { found, most } => past(found, most, "events"),
        Players { found, most } => past(found, most, "players"),
        Cards { found, most } => past(found, most, "cards"),
        Categories { found, most } => past(found, most, "categories"),
        Tables { found, most } => past(found, most, "tables"),
        Columns(most) => more_than(most, "columns"),
        Rows(most) => more_than(most, "rows"),
        Lines(most) => more_than(most, "lines"),
        Values(most) => more_than(most, "values"),
        Combinations(most) => more_than(most, "combinations of inputs"),
        Covered(most) => more_than(most, "combinations covered by rows"),
        FormulaNesting(most) => format!("the formula is nested past the limit of {most} levels"),
        Symbols(most) => input(most, "symbols, with its loops and counts written out"),
        Expansion(most) => input(most, "steps for its loops and sets"),
        PrintedClauses(most) => format!("the clauses are past the limit of {} MiB", most >> 20),
        Variables(most) => input(most, "variables"),
        TruthTable { variables, formulas } => {
            format!("a truth table has a limit of {variables} variables and {formulas} formulas")
        }
        TracedRounds(most) => format!("--trace has a limit of {} rounds", grouped(most)),
    }
}

fn noun(noun: Noun) -> &'static str {
    match noun {
        Noun::Answer => "answer",
        Noun::Card => "card",
        Noun::Category => "category",
        Noun::Choice => "choice",
        Noun::Command => "command",
        Noun::Edition => "edition",
        Noun::EventType => "event type",
        Noun::HouseRule => "house rule",
        Noun::Key => "key",
        Noun::Output => "output",
        Noun::Pawn => "pawn",
        Noun::Place => "place",
        Noun::Player => "player",
        Noun::Room => "room",
        Noun::Habit => "habit",
        Noun::RuleSet => "rule set",
        Noun::Shape => "shape",
        Noun::Strategy => "strategy",
        Noun::Table => "table",
        Noun::Value => "value",
    }
}

pub fn name(fault: &NameFault, audience: Audience) -> String {
    use NameFault::*;
    match fault {
        Blank(what) => format!("a {} needs a name", noun(*what)),
        ListedTwice(what, name) => format!("the {} {} is listed twice", noun(*what), quoted(name)),
        Ambiguous { text, meanings } => {
            format!("{} is ambiguous: it could be {}", quoted(text), all_quoted(meanings, "or"))
        }
        Unknown { noun: what, text, help } => {
            let help = match help {
                Help::Meant(name) => format!("did you mean {}?", quoted(name)),
                Help::Nearest(name) => format!("the nearest is {}", quoted(name)),
                Help::Choices(names) => format!("the choices are {}", all_quoted(names, "and")),
            };
            format!("unknown {} {}; {help}", noun(*what), quoted(text))
        }
        NotAPlayer(text) => format!("{} is not a player", quoted(text)),
        NoSuchPile(_) if audience == Audience::Page => {
            "it names spare cards that would no longer be on the table".into()
        }
        NoSuchPile(key) => format!("this game has no \"{key}\" cards"),
        NotARoom(card) => format!("{card} is not a room"),
        CardTwice(card) => format!("{card} is named twice"),
    }
}

pub fn table(fault: &TableFault) -> String {
    use TableFault::*;
    match fault {
        Missing { name, present } => {
            let present =
                if present.is_empty() { "none".into() } else { all_quoted(present, "and") };
            format!("the table {} is missing; the file has {present}", quoted(name))
        }
        WrongInputs(inputs) => {
            format!("its inputs must be {}, in that order", all_quoted(inputs, "and"))
        }
        MissingValue { input, value } => {
            format!("the input {} must list {}", quoted(input), quoted(value))
        }
        MissingOutput(name) => format!("the output {} is missing", quoted(name)),
        NotANumber(value) => format!("{} is neither a number up to 255 nor \"-\"", quoted(value)),
        Conflict { rows: [earlier, later], input, outputs: [first, second] } => {
            format!("rows {earlier} and {later} conflict at {input}: {first}, against {second}")
        }
        Gap(input) => format!("no row covers {input}"),
        RowLength { key, wanted, found } => {
            format!("\"{key}\" needs {}, but has {found}", counted(*wanted, "value"))
        }
        NotAValue => "a value is text in quotes, or a number".into(),
        NoSuchSet(name) => format!("\"sets\" has no {}", quoted(name)),
        NotAColumn => "a column is the name of a set, or a list of values".into(),
        WildcardAsValue => "\"*\" is the wildcard, so it cannot be a value".into(),
        EmptyColumn => "a column needs at least one value".into(),
        ColumnNeedsOneKey => "each column needs an object of its own, with one key".into(),
        NoTries(rules) => format!("the rule set {} needs at least one try", quoted(rules)),
        WrongDice(rules) => format!(
            "the rule set {} may have up to six dice, and with a board needs at least one",
            quoted(rules)
        ),
        NeedsABoard(rules) => format!(
            "the rule set {} has no board, but its \"turn\" table lets nobody suggest without \
             moving; make it like \"speed\"",
            quoted(rules)
        ),
        TurnNeverEnds(rules) => format!(
            "the rule set {} is not solo, but no row of its \"turn\" table ends a turn",
            quoted(rules)
        ),
        BuiltInName(rules) => format!(
            "{} is built in; list it in a table to change it, or choose another name",
            quoted(rules)
        ),
        PlacesDiffer => "\"from\" and \"to\" must list the same places, in the same order".into(),
        ShapesDiffer => {
            "its first two inputs must list the same shapes as \"beats\" does, in the same order"
                .into()
        }
        BeatEachOther([one, other]) => format!("{one} beats {other}, and {other} beats {one}"),
        NotANextShape(value) => format!(
            "{} is not a shape, \"own\", \"other\", \"beat own\" or \"beat other\"",
            quoted(value)
        ),
        NoBetterShape(shape) => format!(
            "it needs the better shape against {shape}, but no shape beats both it and all others \
             that beat it"
        ),
        RuleSetNotCovered(name) => format!(
            "nothing gives this for the rule set {}; give it in the table, or say under \
             \"rule sets\" which built-in one it is \"like\"",
            quoted(name)
        ),
    }
}
