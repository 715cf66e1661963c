//! Making a stranger's text safe to print.

/// `text` on one line, with nothing that a terminal would obey, and cut to `most` characters.
pub fn plain(text: &str, most: usize) -> String {
    let mut characters = text.chars();
    let shown = |character| if is_obeyed(character) { '\u{fffd}' } else { character };
    let mut line: String = characters.by_ref().take(most).map(shown).collect();
    line.extend(characters.next().map(|_| '…'));
    line
}

/// A player's name, cut to the length that a server allows.
pub(super) fn plain_name(name: &str) -> String {
    plain(name, 64)
}

/// Escapes and line breaks, and the marks that turn the rest of a line around.
fn is_obeyed(character: char) -> bool {
    character.is_control()
        || matches!(
            character,
            '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
        )
}
