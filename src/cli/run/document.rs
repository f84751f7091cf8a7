//! What `save` puts in a file.

use hsqueens::position_file::{self, Format, Reader};
use hsqueens::{Drawing, Watch};

use super::abort::Abort;
use super::notation::Notation;
use super::state::State;
use super::{graph, limits};
use crate::cli::command::{Document, Overlay};

/// What follows the title of each of our pictures.
const PICTURE_MARK: &str = " board</title>\n<defs>\n<pattern id=\"squares\"";

/// Whether `text` is of a kind that [`write()`] makes. A graph or a picture is known by its
/// start, and a position must be exactly ours: one with a comment of the user's is not.
pub fn is_document(text: &str) -> bool {
    let is_position = |loaded: position_file::Loaded| {
        [Format::Native, Format::Fen, Format::Essence]
            .iter()
            .any(|&format| {
                position_file::write(&loaded.board, format)
                    .lines()
                    .eq(text.lines())
            })
    };
    text.starts_with(graph::OPENING)
        || (text.starts_with("<svg ") && text.contains(PICTURE_MARK))
        || Reader::new(1).read(text.as_bytes()).is_ok_and(is_position)
}

/// Adds to `notes` whatever its reader should know.
pub fn write(
    document: Document,
    state: &State,
    notes: &mut Vec<String>,
    watch: &Watch,
) -> Result<String, Abort> {
    let board = state.board();

    Ok(match document {
        Document::Position(format) => position_file::write(board, format),
        Document::Picture(Overlay::None) => drawing(state).svg(),
        Document::Picture(Overlay::Danger) => {
            let struck = state.zipper().struck();
            drawing(state).danger().crossed(&struck).svg()
        }
        Document::Picture(Overlay::Hint) => {
            drawing(state).heat_map_svg(&limits::hint(board, watch)?)
        }
        Document::Graph { depth } => graph::write(state, depth, notes, watch)?,
    })
}

/// For a position that is saved in the middle of a puzzle: what the file loses, and the line
/// that brings the game back as it stands.
pub fn game_note(state: &State) -> Option<String> {
    let puzzle = state.puzzle()?;
    let mut added = state.board().queens().to_vec();
    added.retain(|queen| !state.given().contains(queen));
    let closed = state.marks().squares();
    let loss = match (added.is_empty(), closed.is_empty()) {
        (true, true) => return None,
        (true, false) => "the file holds no marks",
        (false, true) => "the file holds your queens as if they were given",
        (false, false) => "the file holds your queens as if they were given, and no marks",
    };
    let Some(mut line) = puzzle.line(state.board().size()) else {
        return Some(format!("{loss}; `restart` goes back to the puzzle itself"));
    };
    for (command, squares) in [
        ("remove", state.lifted()),
        ("place", added),
        ("close", closed),
    ] {
        let names: Vec<String> = squares.iter().map(|&square| state.name(square)).collect();
        if !names.is_empty() {
            line += &format!(", {command} {}", names.join(" "));
        }
    }
    Some(format!("{loss}. This sets the game again:\n{line}"))
}

fn drawing(state: &State) -> Drawing {
    let mut drawing = state.board().drawing();
    if let Some(candidate) = state.candidate() {
        drawing = drawing.candidate(candidate);
    }
    if let Some(puzzle) = state.puzzle()
        && state.lifted().is_empty()
    {
        drawing = drawing.caption(&puzzle.caption(state.board()));
    } else if state.notation() == Notation::Pairs {
        drawing = drawing.labelled_as_pairs();
    }
    drawing
}
