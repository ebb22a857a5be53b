//! Lines of a CSV file that a spreadsheet opens safely.

/// With its line break.
pub fn line<S: AsRef<str>>(cells: impl IntoIterator<Item = S>, separator: u8) -> String {
    // A spreadsheet may split at the other separator, and the writer quotes the sign of comments.
    let other = if separator == b';' { b',' } else { b';' };
    let mut writer =
        csv::WriterBuilder::new().delimiter(separator).comment(Some(other)).from_writer(Vec::new());
    let cells = cells.into_iter().map(|cell| harmless(cell.as_ref()));
    let bytes = writer.write_record(cells).ok().and_then(|()| writer.into_inner().ok());
    bytes.and_then(|bytes| String::from_utf8(bytes).ok()).expect("text is written to memory")
}

/// Rows with commas between their cells.
pub fn table(rows: impl IntoIterator<Item = Vec<String>>) -> String {
    rows.into_iter().map(|row| line(row, b',')).collect()
}

/// A spreadsheet would run a cell that starts like a formula, and may first trim it.
fn harmless(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula { format!("'{text}") } else { text.to_owned() }
}
