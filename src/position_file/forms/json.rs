//! An object as `--json` prints it.

use serde::Deserialize;

use crate::position_file::fault::fault_at;
use crate::position_file::setup::Setup;
use crate::position_file::text::pattern::patterns;
use crate::quote::brief;
use crate::{Error, Square};

const VERSION: u64 = 1;

patterns! {
    QUEENS_AS_OBJECTS like r#""queens": [{"# = r#""queens"\s*:\s*\[\s*[{\]]"#;
}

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
}

/// Other programs' objects hold lists, but only ours gives each queen as an object.
pub fn claims(value: &str) -> bool {
    value.starts_with('{') && QUEENS_AS_OBJECTS.is_match(value)
}

pub fn read(line: usize, object: &str) -> Result<Setup, Error> {
    let position: Position = serde_json::from_str(object).map_err(|error| {
        let message = error.to_string();
        let cause = brief(message.split(" at line ").next().unwrap_or_default(), 100);
        let line = line + error.line().saturating_sub(1);
        fault_at(line, format!("this JSON is not a position: {cause}"))
    })?;
    if let Some(version) = position.version.filter(|&version| version > VERSION) {
        let ours = format!("this hsqueens reads version {VERSION}");
        let cause = format!("this is version {version} of our JSON, and {ours}");
        return Err(fault_at(line, cause));
    }
    let mut setup = Setup::new(position.size);
    for Queen { column, row } in position.queens {
        setup.add(Square { column, row }, line)?;
    }
    Ok(setup)
}
