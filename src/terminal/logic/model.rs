//! One assignment: every variable if there are few, and else only what is true.

use indexmap::{IndexMap, IndexSet};
use unicode_width::UnicodeWidthStr;

use crate::logic::{Indexed, Theory, Var};
use crate::terminal::wrap::{COLUMNS, INDENT, hanging, pad_left, pad_right};
use crate::text::say::logic as words;

const MOST_IN_FULL: usize = 12;
const TRUE_CELL: &str = "T";
const FALSE_CELL: &str = ".";
const TALLEST_GRID: usize = 100;
/// A grid has a variable in at least one of so many cells.
const SPARSEST_GRID: usize = 4;

/// How the models of a theory are written.
pub struct ModelLayout<'a> {
    pub(super) theory: &'a Theory,
    pub(super) shows_all: bool,
    variables: Vec<Var>,
    grids: Vec<VariableGrid<'a>>,
    /// The variables that are in no grid.
    others: Vec<Var>,
}

/// The variables of one stem with two indices; or with three, of which the last fills the cell.
struct VariableGrid<'a> {
    stem: &'a str,
    rows: IndexSet<&'a str>,
    columns: IndexSet<&'a str>,
    members: Vec<Member<'a>>,
}

struct Member<'a> {
    var: Var,
    indices: Vec<&'a str>,
}

impl<'a> ModelLayout<'a> {
    pub fn new(theory: &'a Theory, shows_all: bool) -> Self {
        Self::over(theory, (0..theory.var_count()).map(Var::from_index).collect(), shows_all)
    }

    /// Only the variables of the theory's projection.
    pub fn projected(theory: &'a Theory, shows_all: bool) -> Self {
        Self::over(theory, theory.shown(), shows_all)
    }

    fn over(theory: &'a Theory, variables: Vec<Var>, shows_all: bool) -> Self {
        let mut families: IndexMap<(&str, usize), Vec<Member>> = IndexMap::new();
        for &var in &variables {
            let name = Indexed::of(&theory.symbols.names[var.index()]);
            let indices: Vec<&str> = name.iter().flat_map(|name| name.indices.split(',')).collect();
            let stem = name.map_or("", |name| name.stem);
            families.entry((stem, indices.len())).or_default().push(Member { var, indices });
        }
        let mut grids = Vec::new();
        let mut others = Vec::new();
        for ((stem, _), members) in families {
            match VariableGrid::of(stem, members) {
                Ok(grid) => grids.push(grid),
                Err(members) => others.extend(members.iter().map(|member| member.var)),
            }
        }
        others.sort_unstable();
        Self { theory, shows_all, variables, grids, others }
    }

    pub(super) fn is_brief(&self) -> bool {
        !self.shows_all && self.variables.len() > MOST_IN_FULL
    }

    fn name(&self, var: Var) -> &str {
        &self.theory.symbols.names[var.index()]
    }

    /// Its first line starts with `lead`, and the others under that.
    pub(super) fn model(&self, lead: &str, values: &[bool]) -> String {
        if self.variables.is_empty() {
            return hanging(lead, words::NO_VARIABLES);
        } else if !self.is_brief() {
            let pair = |&var: &Var| format!("{}={}", self.name(var), values[var.index()]);
            return hanging(lead, &self.variables.iter().map(pair).collect::<Vec<_>>().join(", "));
        }
        let indent = " ".repeat(lead.width());
        let mut listed = self.others.clone();
        let mut text = String::new();
        for grid in &self.grids {
            match grid.lines(values) {
                Some(lines) => {
                    text += if text.is_empty() { "" } else { "\n" };
                    text.extend(lines.iter().map(|line| format!("{indent}{line}\n")));
                }
                None => listed.extend(grid.members.iter().map(|member| member.var)),
            }
        }
        let true_ones = listed.into_iter().filter(|var| values[var.index()]);
        let names = true_ones.map(|var| self.name(var)).collect::<Vec<_>>().join(", ");
        if !names.is_empty() || text.is_empty() {
            let names = if names.is_empty() { words::NONE } else { &names };
            text += &hanging(&format!("{indent}{}", words::ONLY_TRUE), names);
        }
        format!("{lead}{}", &text[indent.len()..])
    }

    /// To end an answer that shows models.
    pub(super) fn key(&self) -> String {
        if self.is_brief() { hanging("", words::REST_IS_FALSE) } else { String::new() }
    }
}

impl<'a> VariableGrid<'a> {
    fn of(stem: &'a str, members: Vec<Member<'a>>) -> Result<Self, Vec<Member<'a>>> {
        if !members.iter().all(|member| matches!(member.indices.len(), 2 | 3)) {
            return Err(members);
        }
        let [rows, columns] = [0, 1].map(|place| {
            let mut values: IndexSet<&str> = members.iter().map(|it| it.indices[place]).collect();
            // Numbers in their order, and then words as they came.
            values.sort_by_key(|value| value.parse().unwrap_or(i64::MAX));
            values
        });
        let cells = rows.len() * columns.len();
        let is_flat = rows.len() < 2 || columns.len() < 2;
        if is_flat || rows.len() > TALLEST_GRID || cells > SPARSEST_GRID * members.len() {
            return Err(members);
        }
        Ok(Self { stem, rows, columns, members })
    }

    /// `None` if it is too wide, or two true variables share a cell.
    fn lines(&self, values: &[bool]) -> Option<Vec<String>> {
        let mut cells = vec![vec![""; self.columns.len()]; self.rows.len()];
        for Member { var, indices } in &self.members {
            let cell = &mut cells[self.rows.get_index_of(indices[0])?]
                [self.columns.get_index_of(indices[1])?];
            *cell = match (*cell, values[var.index()]) {
                ("" | FALSE_CELL, true) => indices.get(2).copied().unwrap_or(TRUE_CELL),
                (_, true) => return None,
                ("", false) => FALSE_CELL,
                (filled, false) => filled,
            };
        }
        let headings: Vec<&str> = self.columns.iter().copied().collect();
        cells.insert(0, headings);
        let leads: Vec<&str> = [self.stem].into_iter().chain(self.rows.iter().copied()).collect();
        let lead_width = leads.iter().map(|lead| lead.width()).max()?;
        let width = |column: usize| cells.iter().map(|row| row[column].width()).max().unwrap_or(0);
        let widths: Vec<usize> = (0..self.columns.len()).map(|column| 1 + width(column)).collect();
        if INDENT.len() + lead_width + 2 + widths.iter().sum::<usize>() > COLUMNS {
            return None;
        }
        let line = |(lead, row): (&&str, &Vec<&str>)| {
            let row: String =
                row.iter().zip(&widths).map(|(cell, &it)| pad_left(cell, it)).collect();
            format!("{} |{row}", pad_right(lead, lead_width)).trim_end().to_owned()
        };
        let mut lines: Vec<String> = leads.iter().zip(&cells).map(line).collect();
        lines.insert(1, format!("{}-+{}", "-".repeat(lead_width), "-".repeat(widths.iter().sum())));
        Some(lines)
    }
}
