//! Lines of a CSV file that a spreadsheet opens safely.

/// With its line break.
pub fn line<S: AsRef<str>>(cells: impl IntoIterator<Item = S>, separator: u8) -> String {
    written([cells], separator)
}

/// Rows with commas between their cells.
pub fn table(rows: impl IntoIterator<Item = Vec<String>>) -> String {
    written(rows, b',')
}

fn written<Row: IntoIterator<Item: AsRef<str>>>(
    rows: impl IntoIterator<Item = Row>,
    separator: u8,
) -> String {
    // A spreadsheet may split at the other separator, and the writer quotes the sign of comments.
    let other = if separator == b';' { b',' } else { b';' };
    let mut writer =
        csv::WriterBuilder::new().delimiter(separator).comment(Some(other)).from_writer(Vec::new());
    for row in rows {
        let cells = row.into_iter().map(|cell| harmless(cell.as_ref()));
        writer.write_record(cells).expect("all rows are as long");
    }
    let bytes = writer.into_inner().expect("it is written to memory");
    String::from_utf8(bytes).expect("the cells are text")
}

/// A spreadsheet would run a cell that starts like a formula, and may first trim it.
fn harmless(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula { format!("'{text}") } else { text.to_owned() }
}
