//! From rows with wildcards to one answer for each combination of inputs.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Map, Value};

use super::{Column, Table, within_table};
use crate::input::names::Names;
use crate::input::{InputError, fail};
use crate::report::english::words::{counted, grouped, quoted};

const MOST_COLUMNS: usize = 16;
const MOST_VALUES: usize = 256;
const MOST_ROWS: usize = 20_000;
const MOST_COMBINATIONS: usize = 1 << 20;
/// How many combinations all rows may cover, counting overlaps.
const MOST_COVERED: usize = 8 * MOST_COMBINATIONS;
const NO_ROW: u16 = u16::MAX;

type Sets = BTreeMap<String, Vec<Value>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TableFile {
    #[serde(rename = "note")]
    _note: Option<String>,
    /// Each column is `{name: values}`. They are in lists because rows rely on their order, which
    /// tools that sort an object's keys would change.
    inputs: Vec<Map<String, Value>>,
    outputs: Vec<Map<String, Value>>,
    rows: Vec<RowFile>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RowFile {
    /// For each input: a value, a list of values, or `*`.
    when: Vec<Value>,
    then: Vec<Value>,
    #[serde(rename = "note")]
    _note: Option<String>,
}

impl TableFile {
    pub fn compile(&self, name: &str, sets: &Sets) -> Result<Table, InputError> {
        self.fill(name, sets).map_err(|error| within_table(error, name))
    }

    fn fill(&self, name: &str, sets: &Sets) -> Result<Table, InputError> {
        within_limit(self.inputs.len() + self.outputs.len(), MOST_COLUMNS, "columns")?;
        within_limit(self.rows.len(), MOST_ROWS, "rows")?;
        let (inputs, outputs) = (columns(&self.inputs, sets)?, columns(&self.outputs, sets)?);
        let size =
            inputs.iter().map(|column| column.values.all().len()).fold(1, usize::saturating_mul);
        within_limit(size, MOST_COMBINATIONS, "combinations of inputs")?;

        let mut table = Table {
            name: name.to_owned(),
            inputs,
            outputs,
            row_of: vec![NO_ROW; size],
            answers: Vec::new(),
        };
        let mut covered = 0;
        for (index, row) in self.rows.iter().enumerate() {
            let (cells, answer) =
                row.read(&table).map_err(|error| error.within(format!("row {}", index + 1)))?;
            covered += cells.len();
            within_limit(covered, MOST_COVERED, "combinations covered by rows")?;
            for cell in cells {
                let earlier = usize::from(table.row_of[cell]);
                match table.answers.get(earlier) {
                    Some(other) if *other != answer => {
                        let (first, second) = (
                            assignment(&table.outputs, other),
                            assignment(&table.outputs, &answer),
                        );
                        let (rows, input) = (
                            format!("rows {} and {}", earlier + 1, index + 1),
                            input_at(&table, cell),
                        );
                        return fail(format!(
                            "{rows} conflict at {input}: {first}, against {second}"
                        ));
                    }
                    _ => table.row_of[cell] = index as u16,
                }
            }
            table.answers.push(answer);
        }
        match table.row_of.iter().position(|&row| row == NO_ROW) {
            Some(gap) => fail(format!("no row covers {}", input_at(&table, gap))),
            None => Ok(table),
        }
    }
}

impl RowFile {
    /// The combinations that the row covers, and its answer.
    fn read(&self, table: &Table) -> Result<(Vec<usize>, Vec<usize>), InputError> {
        for (key, given, columns) in
            [("when", &self.when, &table.inputs), ("then", &self.then, &table.outputs)]
        {
            if given.len() != columns.len() {
                return fail(format!(
                    "\"{key}\" needs {}, but has {}",
                    counted(columns.len(), "value"),
                    given.len()
                ));
            }
        }
        let mut cells = vec![0];
        for (column, pattern) in table.inputs.iter().zip(&self.when) {
            let size = column.values.all().len();
            let mut values: Vec<usize> = match pattern {
                Value::String(text) if text == "*" => (0..size).collect(),
                Value::Array(listed) => {
                    listed.iter().map(|value| column.find(value)).collect::<Result<_, _>>()?
                }
                value => vec![column.find(value)?],
            };
            values.sort_unstable();
            values.dedup();
            cells = cells
                .iter()
                .flat_map(|cell| values.iter().map(move |value| cell * size + value))
                .collect();
        }
        let answer = table.outputs.iter().zip(&self.then).map(|(column, value)| column.find(value));
        Ok((cells, answer.collect::<Result<_, _>>()?))
    }
}

impl Column {
    fn find(&self, value: &Value) -> Result<usize, InputError> {
        let found = word(value)
            .and_then(|word| self.values.only(&word, self.values.exactly(&word).as_slice()));
        found.map_err(|error| error.within(quoted(&self.name)))
    }
}

fn word(value: &Value) -> Result<String, InputError> {
    match value {
        Value::String(text) => Ok(text.clone()),
        Value::Number(number) => Ok(number.to_string()),
        _ => fail("a value is text in quotes, or a number"),
    }
}

fn columns(listed: &[Map<String, Value>], sets: &Sets) -> Result<Vec<Column>, InputError> {
    let values = |given: &Value| {
        let listed = match given {
            Value::Array(listed) => listed,
            Value::String(name) => sets
                .get(name)
                .ok_or_else(|| InputError::new(format!("\"sets\" has no {}", quoted(name))))?,
            _ => return fail("a column is the name of a set, or a list of values"),
        };
        within_limit(listed.len(), MOST_VALUES, "values")?;
        let mut values = Names::new("value");
        for value in listed {
            match word(value)?.trim() {
                "*" => return fail("\"*\" is the wildcard, so it cannot be a value"),
                word => values.add(word)?,
            };
        }
        if listed.is_empty() { fail("a column needs at least one value") } else { Ok(values) }
    };
    let column = |(name, given): (&String, &Value)| {
        Ok(Column {
            name: name.clone(),
            values: values(given).map_err(|error| error.within(quoted(name)))?,
        })
    };
    if listed.iter().any(|column| column.len() != 1) {
        return fail("each column needs an object of its own, with one key");
    }
    listed.iter().flatten().map(column).collect()
}

fn within_limit(count: usize, limit: usize, what: &str) -> Result<(), InputError> {
    if count > limit {
        fail(format!("it has more than the limit of {} {what}", grouped(limit)))
    } else {
        Ok(())
    }
}

fn input_at(table: &Table, mut cell: usize) -> String {
    let mut values = vec![0; table.inputs.len()];
    for (value, column) in values.iter_mut().zip(&table.inputs).rev() {
        let size = column.values.all().len();
        (*value, cell) = (cell % size, cell / size);
    }
    assignment(&table.inputs, &values)
}

fn assignment(columns: &[Column], values: &[usize]) -> String {
    let pairs = columns
        .iter()
        .zip(values)
        .map(|(column, &value)| format!("{} = {}", column.name, column.values.all()[value]));
    pairs.collect::<Vec<_>>().join(", ")
}
