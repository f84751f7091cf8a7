//! Text as such: its encoding, comments, words and numbers. Nothing here knows of a form.

pub mod comments;
pub mod decode;
pub mod nested;
pub mod numbers;
pub mod pass;
pub mod pattern;
pub mod respell;
pub mod spelling;
pub mod table;
pub mod tokens;
