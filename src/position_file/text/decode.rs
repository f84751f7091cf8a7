//! From bytes to text, whatever the encoding, and without what cannot be seen.

use std::borrow::Cow;

use super::pattern::patterns;
use crate::position_file::fault::fault;
use crate::position_file::limits::MAX_BYTES;
use crate::{Error, Watch};

const COLOUR: &str = r"\x1b\[[0-9;]*m";
/// Byte-order marks, zero-width spaces, emoji selectors and the end-of-file mark of DOS.
const INVISIBLE: &str = r"[\u{feff}\u{200b}-\u{200f}\u{2060}\u{fe0e}\u{fe0f}\x1a]";

patterns! {
    UNSEEN like "\x1b[1;33m" = COLOUR, "|", INVISIBLE;
}

pub fn decode<'a>(bytes: &'a [u8], watch: &Watch) -> Result<Cow<'a, str>, Error> {
    if bytes.len() > MAX_BYTES {
        let limit = MAX_BYTES >> 20;
        return Err(fault(format!("the file is over the limit of {limit} MiB")));
    }
    let text: Cow<str> = match bytes {
        [b'P', b'K', 3, 4, ..] => {
            let cause = "this is a zip file, such as a spreadsheet; save it as CSV";
            return Err(fault(cause));
        }
        [0xff, 0xfe, 0, 0, ..] => utf32(bytes, u32::from_le_bytes, watch)?.into(),
        [0, 0, 0xfe, 0xff, ..] => utf32(bytes, u32::from_be_bytes, watch)?.into(),
        [0xff, 0xfe, ..] => utf16(bytes, u16::from_le_bytes, watch)?.into(),
        [0xfe, 0xff, ..] => utf16(bytes, u16::from_be_bytes, watch)?.into(),
        _ if is_often_zero(bytes, 1) => utf16(bytes, u16::from_le_bytes, watch)?.into(),
        _ if is_often_zero(bytes, 0) => utf16(bytes, u16::from_be_bytes, watch)?.into(),
        // An older encoding spoils only titles: no form takes the replacement character.
        _ => String::from_utf8_lossy(bytes),
    };
    watch.check()?;
    if text.contains('\0') {
        return Err(fault("this is not a text file"));
    }
    if UNSEEN.is_match(&text) {
        watch.check()?;
        return Ok(UNSEEN.replace_all(&text, "").into_owned().into());
    }
    Ok(text)
}

/// UTF-16 without a byte-order mark shows itself by the zero in each ASCII character.
/// `half` is the byte of each pair to look at.
fn is_often_zero(bytes: &[u8], half: usize) -> bool {
    let (units, rest) = bytes.as_chunks::<2>();
    let sample = &units[..units.len().min(256)];
    rest.is_empty() && 2 * sample.iter().filter(|unit| unit[half] == 0).count() > sample.len()
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16, watch: &Watch) -> Result<String, Error> {
    let (units, rest) = bytes.as_chunks();
    let characters = char::decode_utf16(units.iter().copied().map(unit)).map(Result::ok);
    let text = text_of(characters, watch)?.filter(|_| rest.is_empty());
    text.ok_or_else(|| fault("this is not text, or is damaged UTF-16"))
}

fn utf32(bytes: &[u8], unit: fn([u8; 4]) -> u32, watch: &Watch) -> Result<String, Error> {
    let (units, rest) = bytes.as_chunks();
    let characters = units.iter().map(|&four| char::from_u32(unit(four)));
    let text = text_of(characters, watch)?.filter(|_| rest.is_empty());
    text.ok_or_else(|| fault("this is not text, or is damaged UTF-32"))
}

/// `None` if any character is damaged.
fn text_of(
    characters: impl Iterator<Item = Option<char>>,
    watch: &Watch,
) -> Result<Option<String>, Error> {
    const BETWEEN_CHECKS: usize = 1 << 16;
    let mut text = String::new();
    for (at, character) in characters.enumerate() {
        if at.is_multiple_of(BETWEEN_CHECKS) {
            watch.check()?;
        }
        let Some(character) = character else {
            return Ok(None);
        };
        text.push(character);
    }
    Ok(Some(text))
}
