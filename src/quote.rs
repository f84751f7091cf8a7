//! Makes a user's text safe to show: it must never act on the terminal.

/// Rust would escape these too, though they are safe to show.
const HARMLESS: [char; 3] = ['"', '\'', '\\'];

/// `text` with control and invisible characters escaped.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for piece in text.split_inclusive(HARMLESS) {
        let before = piece.trim_end_matches(HARMLESS);
        shown.extend(before.escape_debug());
        shown.push_str(&piece[before.len()..]);
    }
    shown
}

/// At most `characters` of `text`, printable, with dots for the rest.
pub fn brief(text: &str, characters: usize) -> String {
    match text.char_indices().nth(characters) {
        Some((end, _)) => printable(&text[..end]) + "...",
        None => printable(text),
    }
}

/// A word of the input, for a message.
pub fn quoted(text: &str) -> String {
    format!("`{}`", brief(text, 30))
}
