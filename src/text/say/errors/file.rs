//! Faults of files, names and rule tables.

use serde_json::Value;

use crate::error::{FileFault, Help, Limit, NameFault, Noun, Shape, TableFault};
use crate::text::Audience;
use crate::text::say::words::{Conjunction, grouped, list, quoted};
use crate::text::say::{And, Or};

fn all_quoted(names: &[String], conjunction: Conjunction) -> String {
    list(names.iter().map(|name| quoted(name)), conjunction)
}

pub fn file(fault: &FileFault) -> String {
    use FileFault::*;
    match fault {
        NotUtf8 => {
            msg!("file-error-not-utf8")
        }
        Empty => msg!("file-error-empty"),
        CutShort => msg!("file-error-cut-short"),
        UnclosedComment => msg!("file-error-unclosed-comment"),
        CurlyQuote(quote) => msg!("file-error-curly-quote", quote),
        MissingComma => msg!("file-error-missing-comma"),
        LineBreakInText => msg!("file-error-line-break-in-text"),
        Unexpected(sign) => msg!("file-error-unexpected", sign),
        RepeatedKey(key) => msg!("file-error-repeated-key", key = quoted(key)),
        MissingKey(key) => msg!("file-error-missing-key", key = quoted(key)),
        WrongShape { wanted, found } => {
            msg!("file-error-wrong-shape", wanted = shape(*wanted), found = value(found))
        }
        WrongLength(length) => msg!("file-error-wrong-length", length),
        NotWhole(text) => msg!("file-error-not-whole", text = quoted(text)),
        VersionZero => msg!("file-error-version-zero"),
        LaterVersion { version, newest } => msg!("file-error-later-version", version, newest),
        NotALog => msg!("file-error-not-a-log"),
        IsSavedGame => msg!("file-error-is-saved-game"),
        NotAMap => msg!("file-error-not-a-map"),
        HouseRuleTwice(key) => msg!("file-error-house-rule-twice", key),
        NotADeck => msg!("file-error-not-a-deck"),
        NotAnEdition => msg!("file-error-not-an-edition"),
        NotAPlayer => msg!("file-error-not-a-player"),
        NotAnEvent => msg!("file-error-not-an-event"),
        NoEventType { near: Some(key), types } => {
            msg!("file-error-event-type-misspelt", key = quoted(key), types = types.join(", "))
        }
        NoEventType { near: None, types } => {
            msg!("file-error-no-event-type", types = types.join(", "))
        }
        DamagedSave => msg!("file-error-damaged-save"),
        DamagedLink => msg!("file-error-damaged-link"),
        ProgramNotEntered(name) => msg!("file-error-program-not-entered", name = quoted(name)),
        DamagedRow => {
            msg!("file-error-damaged-row")
        }
        RowOfAnotherRun(what) => msg!("file-error-row-of-another-run", what),
        RowsOfTwoVersions => msg!("file-error-rows-of-two-versions"),
        RowsDisagree { game } => msg!("file-error-rows-disagree", game),
        NotALeague => {
            msg!("file-error-not-a-league")
        }
        NoSuchRoute => msg!("file-error-no-such-route"),
        NotRounds(text) => {
            msg!("file-error-not-rounds", text = quoted(text), most = grouped(u64::MAX))
        }
    }
}

fn shape(shape: Shape) -> &'static str {
    match shape {
        Shape::Flag => label!("file-error-shape-flag"),
        Shape::Number => label!("file-error-shape-number"),
        Shape::Text => label!("file-error-shape-text"),
        Shape::List => label!("file-error-shape-list"),
        Shape::Object => label!("file-error-shape-object"),
    }
}

fn value(value: &Value) -> String {
    match value {
        Value::String(text) => msg!("file-error-found-text", text = quoted(text)),
        Value::Array(_) => shape(Shape::List).into(),
        Value::Object(_) => shape(Shape::Object).into(),
        scalar => scalar.to_string(),
    }
}

pub fn limit(limit: &Limit) -> String {
    use Limit::*;
    match limit {
        FileBytes(most) => msg!("file-error-limit-bytes", most = most >> 20),
        Nesting(most) => msg!("file-error-limit-nesting", most),
        JsonValues(most) => too_much_input(*most, label!("file-error-values")),
        Entries(most) => too_many(*most, label!("file-error-entries")),
        EventsInList => too_many(crate::game::MAX_EVENTS, label!("file-error-events")),
        Events { found, most } => past(*found, *most, label!("file-error-events")),
        Players { found, most } => past(*found, *most, label!("file-error-players")),
        Cards { found, most } => past(*found, *most, label!("file-error-cards")),
        Categories { found, most } => past(*found, *most, label!("file-error-categories")),
        Tables { found, most } => past(*found, *most, label!("file-error-tables")),
        Columns(most) => too_many(*most, label!("file-error-columns")),
        Rows(most) => too_many(*most, label!("file-error-rows")),
        Lines(most) => too_many(*most, label!("file-error-lines")),
        Values(most) => too_many(*most, label!("file-error-values")),
        Combinations(most) => too_many(*most, label!("file-error-combinations")),
        Covered(most) => too_many(*most, label!("file-error-covered")),
        FormulaNesting(most) => msg!("file-error-limit-formula", most),
        Symbols(most) => too_much_input(*most, label!("file-error-symbols")),
        Expansion(most) => too_much_input(*most, label!("file-error-steps")),
        PrintedClauses(most) => msg!("file-error-limit-clauses", most = most >> 20),
        Variables(most) => too_much_input(*most, label!("file-error-variables")),
        TruthTable { variables, formulas } => {
            msg!("file-error-limit-truth-table", variables, formulas)
        }
        TracedRounds(most) => msg!("file-error-limit-trace", most = grouped(most)),
    }
}

fn past(found: usize, most: usize, things: &str) -> String {
    msg!("file-error-limit-past", found, things, most)
}

fn too_many(most: usize, things: &str) -> String {
    msg!("file-error-limit-part", most, things)
}

fn too_much_input(most: usize, things: &str) -> String {
    msg!("file-error-limit-input", most, things)
}

fn noun(noun: Noun) -> &'static str {
    match noun {
        Noun::Answer => label!("file-error-noun-answer"),
        Noun::Card => label!("file-error-noun-card"),
        Noun::Category => label!("file-error-noun-category"),
        Noun::Choice => label!("file-error-noun-choice"),
        Noun::Command => label!("file-error-noun-command"),
        Noun::Edition => label!("file-error-noun-edition"),
        Noun::EventType => label!("file-error-noun-event-type"),
        Noun::HouseRule => label!("file-error-noun-house-rule"),
        Noun::Key => label!("file-error-noun-key"),
        Noun::Output => label!("file-error-noun-output"),
        Noun::Pawn => label!("file-error-noun-pawn"),
        Noun::Place => label!("file-error-noun-place"),
        Noun::Player => label!("file-error-noun-player"),
        Noun::Room => label!("file-error-noun-room"),
        Noun::Habit => label!("file-error-noun-habit"),
        Noun::RuleSet => label!("file-error-noun-rule-set"),
        Noun::Shape => label!("file-error-noun-shape"),
        Noun::Strategy => label!("file-error-noun-strategy"),
        Noun::Table => label!("file-error-noun-table"),
        Noun::Value => label!("file-error-noun-value"),
    }
}

pub fn name(fault: &NameFault, audience: Audience) -> String {
    use NameFault::*;
    match fault {
        Blank(what) => msg!("file-error-blank", what = noun(*what)),
        ListedTwice(what, name) => {
            msg!("file-error-listed-twice", what = noun(*what), name = quoted(name))
        }
        Ambiguous { text, meanings } => {
            msg!("file-error-ambiguous", text = quoted(text), meanings = all_quoted(meanings, Or))
        }
        Unknown { noun: what, text, help } => {
            let help = match help {
                Help::Meant(name) => msg!("file-error-did-you-mean", name = quoted(name)),
                Help::Nearest(name) => msg!("file-error-nearest", name = quoted(name)),
                Help::Choices(names) => msg!("file-error-choices", names = all_quoted(names, And)),
            };
            msg!("file-error-unknown", help, what = noun(*what), text = quoted(text))
        }
        NotAPlayer(text) => msg!("file-error-name-is-no-player", text = quoted(text)),
        NoSuchPile(_) if audience == Audience::Page => {
            msg!("file-error-no-such-pile")
        }
        NoSuchPile(key) => msg!("file-error-no-such-pile-in-file", key),
        NotARoom(card) => msg!("file-error-not-a-room", card),
        CardTwice(card) => msg!("file-error-card-twice", card),
    }
}

pub fn table(fault: &TableFault) -> String {
    use TableFault::*;
    match fault {
        Missing { name, present } => {
            let present = if present.is_empty() {
                msg!("file-error-no-tables")
            } else {
                all_quoted(present, And)
            };
            msg!("file-error-missing", present, name = quoted(name))
        }
        WrongInputs(inputs) => {
            msg!("file-error-wrong-inputs", inputs = all_quoted(inputs, And))
        }
        MissingValue { input, value } => {
            msg!("file-error-missing-value", input = quoted(input), value = quoted(value))
        }
        MissingOutput(name) => msg!("file-error-missing-output", name = quoted(name)),
        NotANumber(value) => msg!("file-error-not-a-number", value = quoted(value)),
        Conflict { rows: [earlier, later], input, outputs: [first, second] } => {
            msg!("file-error-conflict", earlier, later, input, first, second)
        }
        Gap(input) => msg!("file-error-gap", input),
        RowLength { key, wanted, found } => {
            msg!("file-error-row-length", key, wanted, found)
        }
        NotAValue => msg!("file-error-not-a-value"),
        NoSuchSet(name) => msg!("file-error-no-such-set", name = quoted(name)),
        NotAColumn => msg!("file-error-not-a-column"),
        WildcardAsValue => msg!("file-error-wildcard-as-value"),
        EmptyColumn => msg!("file-error-empty-column"),
        ColumnNeedsOneKey => msg!("file-error-column-needs-one-key"),
        NoTries(rules) => msg!("file-error-no-tries", rules = quoted(rules)),
        WrongDice(rules) => msg!("file-error-wrong-dice", rules = quoted(rules)),
        NeedsABoard(rules) => msg!("file-error-needs-a-board", rules = quoted(rules)),
        TurnNeverEnds(rules) => msg!("file-error-turn-never-ends", rules = quoted(rules)),
        BuiltInName(rules) => msg!("file-error-built-in-name", rules = quoted(rules)),
        PlacesDiffer => msg!("file-error-places-differ"),
        ShapesDiffer => {
            msg!("file-error-shapes-differ")
        }
        BeatEachOther([one, other]) => msg!("file-error-beat-each-other", one, other),
        NotANextShape(value) => msg!("file-error-not-a-next-shape", value = quoted(value)),
        NoBetterShape(shape) => msg!("file-error-no-better-shape", shape),
        RuleSetNotCovered(name) => msg!("file-error-rule-set-not-covered", name = quoted(name)),
    }
}
