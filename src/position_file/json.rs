//! JSON: an object as `--json` prints it, or a list of strings.

use serde::Deserialize;
use serde_json::Value;

use super::setup::{Setup, fault_at, quote, several_positions};
use super::text::{Line, without_label};
use super::{Reader, columns, grid, squares};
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
    let first = without_label(&lines[0].text).1.trim();
    // Python prints a board row by row as `['.', 'Q']`, which is a grid.
    let is_row = |text: &str| {
        text.starts_with("['")
            && text.ends_with("']")
            && text
                .split(',')
                .all(|cell| cell.trim_matches([' ', '[', ']']).chars().count() == 3)
    };
    if is_row(first) && first.contains(',') && !first.contains(|sign| matches!(sign, '2'..='9')) {
        return false;
    }
    let later = lines[1..].iter().take(3).flat_map(|line| line.text.chars());
    let mut signs = first
        .chars()
        .chain(later)
        .filter(|sign| !sign.is_whitespace());
    match signs.next() {
        Some('{') => signs.next() == Some('"'),
        Some('[') => matches!(signs.find(|&sign| sign != '['), Some('"' | '\'')),
        _ => false,
    }
}

pub(super) fn read(lines: &[Line], reader: Reader) -> Result<Setup, Error> {
    let read = |text: String| match without_label(&text).1 {
        text if text.trim_start().starts_with('{') => read_objects(text, lines),
        text => read_list(text, lines, reader),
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
    // Python's lists have single quotes, and often a comma after the last item.
    let mut text = text.replace('\'', "\"");
    let last_item = text.trim_end().strip_suffix(']').map(str::trim_end);
    if let Some(before) = last_item.and_then(|text| text.strip_suffix(',')) {
        text.remove(before.len());
    }
    let items: Vec<Value> = serde_json::from_str(&text).map_err(|error| syntax(&error, lines))?;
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
    let is_column = |row: &Line| {
        row.text
            .parse::<usize>()
            .is_ok_and(|column| (2..=rows.len()).contains(&column) && !row.text.starts_with('0'))
    };
    if rows.iter().any(is_column) && rows.iter().any(|row| row.text.len() == 1) {
        return columns::read(&rows);
    }
    let setup = grid::read(&rows)?;
    match setup.skipped.first() {
        Some(item) => Err(fault_at(
            item.number,
            format!("{} is no row", quote(&item.text)),
        )),
        None => Ok(setup),
    }
}
