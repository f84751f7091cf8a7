//! Files that invite a wrong reading, and refusals that must name the true cause.

use hsqueens::position_file::{Loaded, Reader};
use hsqueens::{Error, Square};

use crate::data::squares;
use crate::program::assert_has;

#[track_caller]
fn loaded(text: &str) -> Loaded {
    Reader::new(8).read(text.as_bytes()).expect(text)
}

#[track_caller]
fn refusal(text: &str) -> String {
    let read = Reader::new(8).read(text.as_bytes());
    read.expect_err(text).to_string()
}

#[test]
fn hashes_among_dots_are_queens_and_the_note_says_so() {
    let loaded = loaded(".#..\n...#\n#...\n..#.");
    assert_eq!(loaded.board.queens(), squares("(2,1) (4,2) (1,3) (3,4)"));
    assert_eq!(loaded.notes, ["each mark in `#` is read as a queen"]);
}

#[test]
fn no_cell_is_taken_for_a_margin_a_label_or_a_size() {
    let [light, dark] = ["|   |###|   |###|   |\n", "|###|   |###|   |###|\n"];
    for (text, queen) in [
        (
            &*[light, dark, "|   |###| Q |###|   |\n", dark, light].concat(),
            "(3,3)",
        ),
        ("#####\n#####\n1####\n#####\n#####", "(1,3)"),
        ("00000\n00x00\n00000\n00000\n00000", "(3,2)"),
    ] {
        let board = loaded(text).board;
        assert_eq!((board.size(), board.queens()), (5, &*squares(queen)));
    }
}

#[test]
fn a_slip_after_a_label_is_no_title() {
    assert_has(&refusal("Queen 1: b4\nQueen 2: dd5"), "line 2: `dd5`");
    assert_has(&refusal("Queen 1: cc4\nQueen 2: d5"), "line 1: `cc4`");
}

#[test]
fn excluded_diagonals_are_not_queens() {
    assert_has(&refusal("diags = [[5, 1]]"), "line 1: diags are not queens");
}

#[test]
fn the_note_names_the_size_that_pairs_are_given() {
    let pairs = "(3,1) (6,2) (2,3) (5,4) (1,5) (4,6)";
    let (assumed, stated) = (loaded(pairs), loaded(&format!("n = 6\n{pairs}")));
    assert_eq!((assumed.board.size(), stated.board.size()), (8, 6));
    assert_has(&assumed.notes.concat(), "the size is taken to be 8");
    assert_has(&stated.notes.concat(), "the size is 6, as stated");
}

#[test]
fn row_first_holds_for_the_pairs_of_a_caption() {
    let read = |row_first, given| {
        let text = format!("Given: {given}\n2 4 1 3");
        Reader::new(8).row_first(row_first).read(text.as_bytes())
    };
    for (row_first, right, wrong) in [(true, "(1,2)", "(2,1)"), (false, "(2,1)", "(1,2)")] {
        assert_eq!(read(row_first, right).unwrap().board, loaded("2413").board);
        let refusal = read(row_first, wrong).unwrap_err().to_string();
        assert_has(&refusal, "2 positions");
    }
}

#[test]
fn a_harmless_title_is_never_blamed() {
    for title in ["Week 3, 2026", "Solution #1", "2024-01-05", "The 8 queens"] {
        for (position, cause) in [
            (".Q..\n...Q\nQ..\n..Q.", "line 4: the row has 3 squares"),
            ("2 4 1 9", "line 2: 9 is off the board"),
            ("b4 d55", "line 2: `d55` is no square"),
            ("1Q2/3Q/Q4/2Q1", "line 2: row 3"),
        ] {
            assert_has(&refusal(&format!("{title}\n{position}")), cause);
        }
    }
}

#[test]
fn a_file_with_content_but_no_position_has_a_line_quoted() {
    let refusal = refusal("\n# a letter\nDear reader,\nthank you.");
    assert_has(&refusal, "line 3");
    assert_has(&refusal, "`Dear reader,` is in no known form");
}

#[test]
fn two_plausible_readings_are_both_named() {
    for (text, one, other) in [
        ("1 2 2 4 3 1 4 3", "list of columns", "pairs"),
        ("+*\n*+", "`*` or `+`", "could be a queen"),
        (
            ",Q,,\n,,,\nQ,,,",
            "a row is missing",
            "a separator too many",
        ),
    ] {
        assert_has(&refusal(text), one);
        assert_has(&refusal(text), other);
    }
}

#[test]
fn a_clash_is_read_and_only_then_judged() {
    let setup = Reader::new(8).setup(b"Q...\n....\n..Q.\n....").unwrap();
    assert_eq!(setup.queens(), squares("(1,1) (3,3)"));
    let Err(Error::PositionFile { line, clash, .. }) = setup.board() else {
        panic!("the queens share a diagonal");
    };
    assert_eq!(line, Some(3));
    assert_eq!(clash, Some([Square::new(1, 1), Square::new(3, 3)]));
}

#[test]
fn a_setup_names_any_square_as_its_file_would() {
    for (text, name) in [
        ("b4 d5", "c8"),
        ("8/8/8/3Q4/1Q6/8/8/8", "c8"),
        ("(2,5)", "(3,1)"),
        ("(0,5)", "(2,0)"),
        ("row,col\n2,5", "(1,3)"),
        ("letting n = 8\nletting init = [[4,1]]", "(0,2)"),
        ("1 3 0 2", "(3,1)"),
        (".Q..\n...Q\nQ...\n..Q.", "(3,1)"),
        // The square is off this board, and so has no name in chess.
        ("Q1/2", "(3,1)"),
    ] {
        let setup = Reader::new(8).setup(text.as_bytes()).expect(text);
        assert_eq!(setup.name(Square::new(3, 1)), name, "{text}");
    }
}

#[test]
fn junk_is_refused_at_a_line_long_before_its_end() {
    assert_has(&refusal(&"x\n".repeat(400_000)), "line 200001: ");
    assert_has(&refusal(&"word ".repeat(400_000)), "line 1: this line");
    assert_has(&refusal(&"\"a\" ".repeat(400_000)), "line 1: this line");
    assert_has(&refusal(&"[[1]] ".repeat(400_000)), "line 1: the text");
}

#[test]
fn a_spreadsheet_s_error_is_no_comment() {
    assert_has(&refusal("row,col\n#DIV/0!,2\n2,4"), "line 2: `#DIV/0!`");
    assert_has(&refusal("2\n4\n1\n3\n#N/A"), "line 5: `#N/A`");
}

#[test]
fn a_list_may_start_beside_its_label_and_go_on_below() {
    let board = loaded("Solution: 5,\n2,\n4,\n1,\n3").board;
    assert_eq!(board.queens(), squares("(5,1) (2,2) (4,3) (1,4) (3,5)"));
}
