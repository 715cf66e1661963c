//! CSV for a spreadsheet, in which a user's text stays text.

use std::io::Write;

/// Without it at its start, Excel would not read a file as UTF-8.
pub(crate) const BYTE_ORDER_MARK: &str = "\u{feff}";

/// It writes no header by itself.
pub(crate) fn writer<W: Write>(out: W, line_end: csv::Terminator) -> csv::Writer<W> {
    csv::WriterBuilder::new().has_headers(false).terminator(line_end).from_writer(out)
}

/// Marked as text if a spreadsheet might take it for a formula, a number, a date or a truth value.
pub(crate) fn name_cell(text: &str) -> String {
    const MONTHS: &str = "jan feb mar apr may jun jul aug sep oct nov dec";
    let lower = text.trim_end().to_lowercase();
    let may_be_date = MONTHS.split(' ').any(|month| lower.starts_with(month))
        && lower.ends_with(|last: char| last.is_ascii_digit());
    let is_plain = text.starts_with(char::is_alphabetic)
        && !may_be_date
        && !["true", "false"].contains(&lower.as_str());
    marked(text, !is_plain)
}

/// A leading apostrophe is how spreadsheets mark text.
pub(crate) fn marked(text: &str, is_marked: bool) -> String {
    format!("{}{text}", if is_marked { "'" } else { "" })
}
