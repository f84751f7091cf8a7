//! JSON: an object as `--json` prints it, or a list of strings.

use serde::Deserialize;
use serde_json::Value;

use super::setup::{Setup, fault_at, several_positions};
use super::text::Line;
use super::{Reader, grid, squares};
use crate::{Error, Square};

const VERSION: u64 = 1;

/// A parsed list takes some thirty bytes an item, so it is limited.
const MAX_LIST_ITEMS: usize = 4_000_000;

#[derive(Deserialize)]
struct Position {
    version: Option<u64>,
    size: usize,
    queens: Vec<Queen>,
}

#[derive(Deserialize)]
struct Queen {
    column: usize,
    row: usize,
    /// Without this, serde would also take `[2, 5]` and guess which is the row.
    #[serde(flatten)]
    _needs_names: (),
}

/// Whether `lines` open an object, or a list that holds strings.
pub(super) fn starts(lines: &[Line]) -> bool {
    let mut signs = lines
        .iter()
        .take(4)
        .flat_map(|line| line.text.chars())
        .filter(|sign| !sign.is_whitespace());
    match signs.next() {
        Some('{') => signs.next() == Some('"'),
        Some('[') => matches!(signs.find(|&sign| sign != '['), Some('"' | '\'')),
        _ => false,
    }
}

pub(super) fn read(lines: &[Line], reader: Reader) -> Result<Setup, Error> {
    let read = |text: String| match text.trim_start().starts_with('{') {
        true => read_objects(&text, lines),
        false => read_list(&text, lines, reader),
    };
    let raw: Vec<&str> = lines.iter().map(|line| line.raw).collect();
    read(raw.join("\n")).or_else(|error| {
        let uncommented: Vec<&str> = lines.iter().map(|line| &*line.text).collect();
        read(uncommented.join("\n")).or(Err(error))
    })
}

fn syntax(error: &serde_json::Error, lines: &[Line]) -> Error {
    let message = error.to_string();
    let cause: String = message
        .split(" at line ")
        .next()
        .unwrap_or_default()
        .chars()
        .take(100)
        .collect();
    let line = &lines[error.line().clamp(1, lines.len()) - 1];
    fault_at(line.number, format!("this JSON is not a position: {cause}"))
}

fn read_objects(text: &str, lines: &[Line]) -> Result<Setup, Error> {
    let line = lines[0].number;
    let mut objects = serde_json::Deserializer::from_str(text).into_iter::<Position>();
    let position = match objects.next() {
        Some(parsed) => parsed.map_err(|error| syntax(&error, lines))?,
        None => return Err(fault_at(line, "the object is missing")),
    };
    let after_first = text.len() - text[objects.byte_offset()..].trim_start().len();
    let more = objects
        .try_fold(0, |more, parsed| parsed.map(|_| more + 1))
        .map_err(|error| syntax(&error, lines))?;
    if more > 0 {
        return Err(several_positions(
            1 + more,
            lines[text[..after_first].matches('\n').count()].number,
        ));
    }
    if let Some(version) = position.version.filter(|&version| version > VERSION) {
        return Err(fault_at(
            line,
            format!(
                "this is version {version} of our JSON, and this hsqueens reads version {VERSION}"
            ),
        ));
    }
    let mut setup = Setup::new(position.size);
    for Queen { column, row, .. } in position.queens {
        setup.add(Square { column, row }, line);
    }
    Ok(setup)
}

fn read_list(text: &str, lines: &[Line], reader: Reader) -> Result<Setup, Error> {
    let line = lines[0].number;
    if text.matches(',').count() > MAX_LIST_ITEMS {
        return Err(fault_at(
            line,
            format!("a JSON list may hold {MAX_LIST_ITEMS} items; give each row as one string"),
        ));
    }
    // Python prints its lists with single quotes.
    let items: Vec<Value> =
        serde_json::from_str(&text.replace('\'', "\"")).map_err(|error| syntax(&error, lines))?;
    let is_board = |item: &Value| item[0].as_str().is_some_and(|row| row.chars().count() > 1);
    let rows = match &items[..] {
        [only @ Value::Array(rows)] if is_board(only) => rows,
        [first, _, ..] if is_board(first) => return Err(several_positions(items.len(), line)),
        rows => rows,
    };
    let row = |item: &Value| match item {
        Value::Array(cells) => Some(
            cells
                .iter()
                .map(Value::as_str)
                .collect::<Option<Vec<_>>>()?
                .join(";"),
        ),
        _ => item.as_str().map(str::to_owned),
    };
    // A list written one item a line lets a message name the very line.
    let first_row = lines
        .iter()
        .position(|line| line.text.contains(['"', '\'']))
        .unwrap_or(0);
    let number = |index: usize| {
        if (rows.len()..=rows.len() + 4).contains(&lines.len()) {
            lines.get(first_row + index).map_or(line, |own| own.number)
        } else {
            line
        }
    };
    let rows: Option<Vec<Line>> = rows
        .iter()
        .enumerate()
        .map(|(index, item)| Some(Line::new(number(index), row(item)?)))
        .collect();
    let rows = rows.ok_or_else(|| fault_at(line, "each item of the list must be a string"))?;
    if !rows.is_empty() && rows.iter().all(|row| squares::fill(&row.text)) {
        return squares::read(&rows, reader);
    }
    grid::read(&rows)
}
