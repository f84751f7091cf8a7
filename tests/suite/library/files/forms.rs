//! Position files: each form, as people save it, and as they should not.

use std::fs;

use hsqueens::position_file::{self, Format, Loaded, Reader};
use hsqueens::{Board, Error, Square};
use proptest::prelude::*;

use crate::data;
use crate::model::columns_by_row;
use crate::positions::{lifted, scattered, seeded};
use crate::program::assert_has;

fn read(content: impl AsRef<[u8]>) -> Result<Loaded, Error> {
    Reader::new(8).read(content.as_ref())
}

fn by_row(board: &Board) -> Board {
    let mut queens = board.queens().to_vec();
    queens.sort_by_key(|queen| queen.row);
    Board::with_queens(board.size(), queens).unwrap()
}

fn grid(board: &Board, [queen, empty]: [&str; 2], separator: &str) -> Vec<String> {
    let lines = || 1..=board.size();
    let cell = |square| {
        if board.queens().contains(&square) {
            queen
        } else {
            empty
        }
    };
    let row =
        |row| Vec::from_iter(lines().map(|column| cell(Square { column, row }))).join(separator);
    lines().map(row).collect()
}

/// The same text as other programs and people would save it.
fn disguises(text: &str) -> Vec<Vec<u8>> {
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    vec![
        text.into(),
        text.trim_end_matches('\n').into(),
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        text.replace('\n', "\n\n").into(),
        format!("\u{feff}{text}").into(),
        format!("Puzzle of the week\n\n{text}").into(),
        [b"R\xe4tsel\n", text.as_bytes()].concat(),
        format!("# from the book\n{text}\n# the end\n").into(),
        utf16(&format!("\u{feff}{text}"), u16::to_le_bytes),
        utf16(&format!("\u{feff}{text}"), u16::to_be_bytes),
    ]
}

fn check_disguises(text: &str, expected: &Board) -> Result<(), TestCaseError> {
    for bytes in disguises(text) {
        let board = Reader::new(expected.size())
            .read(&bytes)
            .map(|loaded| loaded.board);
        prop_assert_eq!(
            board.as_ref(),
            Ok(expected),
            "{:?}",
            String::from_utf8_lossy(&bytes)
        );
    }
    Ok(())
}

#[test]
fn a_version_1_file_opens_and_is_still_what_we_write() {
    let text = data::text("version-1.queens");
    let board = read(&text).unwrap().board;
    assert_eq!(
        board,
        Board::with_queens(12, data::squares("(6,6) (1,12) (11,3)")).unwrap()
    );
    assert_eq!(position_file::write(&board, Format::Native), text);
}

#[test]
fn other_spellings_of_one_solution_all_read() {
    let expected = Board::with_queens(4, data::squares("(2,1) (4,2) (1,3) (3,4)")).unwrap();
    for text in [
        "2,4,1,3",
        "Solution 1: 2 4 1 3",
        "q = array1d(1..4, [2, 4, 1, 3]);\n----------\n==========\n",
        "[[0, 1, 0, 0], [0, 0, 0, 1],\n [1, 0, 0, 0], [0, 0, 1, 0]]",
        "[[0 1 0 0]\n [0 0 0 1]\n [1 0 0 0]\n [0 0 1 0]]",
        "[[0. 1. 0. 0.]\n [0. 0. 0. 1.]\n [1. 0. 0. 0.]\n [0. 0. 1. 0.]]",
        "['.Q..', '...Q', 'Q...', '..Q.']",
        "[[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"]]",
        "| | a | b | c | d |\n|---|---|---|---|---|\n| 4 | | Q | | |\n| 3 | | | | Q |\n| 2 | Q | | | |\n| 1 | | | Q | |",
        "┌─┬─┬─┬─┐\n│ │♕│ │ │\n│ │ │ │♕│\n│♕│ │ │ │\n│ │ │♕│ │\n└─┴─┴─┴─┘",
        ",A,B,C,D\n1,,x,,\n2,,,,x\n3,x,,,\n4,,,x,",
        "[ ][Q][ ][ ]\n[ ][ ][ ][Q]\n[Q][ ][ ][ ]\n[ ][ ][Q][ ]",
        "[FEN \"1Q2/3Q/Q3/2Q1 w - - 0 1\"]",
        "language ESSENCE' 1.0\n$ a comment\nletting n be 4\nletting init be [[0,1],[1,3],\n[2,0],[3,2]]",
        ",a,b,c,d\n1,,1,,\n2,,,,1\n3,1,,,\n4,,,1,",
        "My board,,,\n,,,\n,Q,,\n,,,Q\nQ,,,\n,,Q,",
        "| | | | |\n|--|--|--|--|\n| |Q| | |\n| | | |Q|\n|Q| | | |\n| | |Q| |",
        "----\n.Q..\n...Q\nQ...\n..Q.\n----",
        "2024-01-01\n# 4x4\n1.\n.Q..\n...Q\nQ...\n..Q.",
        "['.', 'Q', '.', '.']\n['.', '.', '.', 'Q']\n['Q', '.', '.', '.']\n['.', '.', 'Q', '.']",
        "array([[0, 1, 0, 0],\n [0, 0, 0, 1],\n [1, 0, 0, 0],\n [0, 0, 1, 0]])",
        "board = [\n  '.Q..',\n  '...Q',\n  'Q...',\n  '..Q.',\n]",
        "[\n  2,\n  4,\n  1,\n  3\n]",
        "[\"2\", \"4\", \"1\", \"3\"]",
        "4\n1 3 0 2",
        "Qs = [2,4,1,3].",
        "Just [2,4,1,3]",
        "2 4 1 3 # n=4",
        "Given: b4 d3\n2 4 1 3",
        "0100\n0001\n1000\n0010",
        ".Q..\n...Q\nQ...\n..Q.\nFen: 1Q2/3Q/Q3/2Q1 w - - 0 1",
        "Solution (n=4): 2413",
        "q = array1d(1..4,\n [2, 4, 1, 3]);",
        "Queen 1: b4\nQueen 2: d3\nQueen 3: a2\nQueen 4: c1",
        "Qb4, Qd3, Qa2, Qc1",
        "[(2,1),(4,2),(1,3),(3,4)]",
        "B = [0 1 0 0; 0 0 0 1; 1 0 0 0; 0 0 1 0];",
        "[[.Q.., ...Q, Q..., ..Q.]]",
        "False,True,False,False\nFalse,False,False,True\nTrue,False,False,False\nFalse,False,True,False",
        "> | . | **Q** | . | . |\n> | . | . | . | **Q** |\n> | Q | . | . | . |\n> | . | . | Q | . |",
        "2.000e+00 4.000e+00 1.000e+00 3.000e+00",
        "The answer is `[2, 4, 1, 3]`.",
        "L = [2,4,1,3] ? ",
        "Out[7]: [1, 3, 0, 2]",
        "[1] 2 4 1 3",
        "1. 2 4 1 3",
        "2 4 1 3\n1",
        "[1, 3, 0, 2]\n4",
        "[Q_3 = 1, Q_1 = 2, Q_4 = 3, Q_2 = 4]",
        "q[0] = 1\nq[1] = 3\nq[2] = 0\nq[3] = 2",
        "- b4\n- d3\n- a2\n- c1",
        "1.\nQ1: (2,1)\nQ2: (4,2)\nQ3: (1,3)\nQ4: (3,4)",
        "Queen at (2, 1)\nQueen at (4, 2)\nQueen at (1, 3)\nQueen at (3, 4)",
        "2 4 1 3\nQueen at (0, 1)\nQueen at (1, 3)",
        "Score: 3/4\nb4 d3 a2 c1",
        "x,y\n2,1\n4,2\n1,3\n3,4",
        "# row, col\n(1,2) (2,4) (3,1) (4,3)",
        "As (row, column) pairs\n(1,2) (2,4) (3,1) (4,3)",
        "     [,1] [,2] [,3] [,4]\n[1,] 0 1 0 0\n[2,] 0 0 0 1\n[3,] 1 0 0 0\n[4,] 0 0 1 0",
        "No. 1\n-----\n Q .\n. .Q\nQ. .\n. Q",
        " _ _ _ _\n|_|Q|_|_|\n|_|_|_|Q|\n|Q|_|_|_|\n|_|_|Q|_|",
        "[ ] [Q] [ ] [ ]\n[ ] [ ] [ ] [Q]\n[Q] [ ] [ ] [ ]\n[ ] [ ] [Q] [ ]",
        "[ ][1][ ][ ]\n[ ][ ][ ][1]\n[1][ ][ ][ ]\n[ ][ ][1][ ]",
        "[ |Q| | ]\n[ | | |Q]\n[Q| | | ]\n[ | |Q| ]",
        "⬜👑⬜⬛\n⬛⬜⬛👑\n👑⬛⬜⬛\n⬛⬜👑⬜",
        r#"[".\tQ\t.\t.", ".\t.\t.\tQ", "Q\t.\t.\t.", ".\t.\tQ\t."]"#,
    ] {
        let loaded = Reader::new(4).read(text.as_bytes());
        assert_eq!(
            loaded.map(|loaded| loaded.board).as_ref(),
            Ok(&expected),
            "{text}"
        );
    }
}

#[test]
fn assumptions_are_noted() {
    assert_eq!(read("1Q2/3Q/Q3/2Q1").unwrap().notes, [""; 0]);
    assert_eq!(
        read("2 4 1 3").unwrap().notes,
        ["read as the column of each row"]
    );
    assert_has(&read("1 3 0 2").unwrap().notes.concat(), "from 0");
    assert_has(&read("(2,5)").unwrap().notes.concat(), "(column,row)");
    assert_has(
        &read("My \x1b]0;x\x07 board\n2 4 1 3")
            .unwrap()
            .notes
            .concat(),
        "My \\u{1b}]0;x\\u{7} board",
    );
    let swapped = Reader::new(8).row_first(true).read(b"(2,5) b1").unwrap();
    assert_eq!(swapped.board.queens(), data::squares("(5,2) (2,8)"));
}

#[test]
fn what_is_not_one_legal_position_is_refused_by_name() {
    for (text, cause) in [
        (
            "hsqueens-position 2\nsize 8\n",
            "version 2 of hsqueens-position",
        ),
        ("hsqueens-position 1\nsize 10001\n", "from 1 to 10000"),
        ("hsqueens-position 1\nsize 8\n(2,5)\n(4,", "line 4"),
        ("{\"version\":2,\"size\":4,\"queens\":[]}", "version 2"),
        (
            "{\"size\":4,\"queens\":[]}\n{\"size\":4,\"queens\":[]}",
            "2 positions",
        ),
        (".Q..\n...Q\nQ...", "must be square"),
        (".Q..\n...Q\nK...\n..Q.", "line 3: K is not a queen"),
        (
            ".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..",
            "2 positions",
        ),
        (".?..\n...?\n?...\n..?.", "UTF-8"),
        ("2 4 1 5", "5 is off the board"),
        ("2 4 -1 3", "line 1"),
        ("2 4 1 3.5", "whole number"),
        ("2,5\n4,4", "brackets"),
        ("b4 b4", "twice"),
        ("b4 d5\nand e7", "line 2"),
        ("Rb4", "R is not a queen"),
        ("8/8/8/3Q4/1Q7/8/8/8", "9 wide"),
        ("letting n = 8", "no `letting init`"),
        (
            "letting n = 99999999999999999999999\nletting init = []",
            "is no size",
        ),
        ("PK\x03\x04", "zip"),
        ("Dear reader,", "no position"),
        ("#1#ab: [\"Q\"]", "no position"),
        ("#", "no position"),
        ("n=8: 2 4 1 3", "gives the size 8"),
        ("2,4\n1,3", "brackets"),
        ("b4 d5\n-----\na7 h2", "2 positions"),
        ("2 4 1 3\nother: b1 d2 a3 c4", "2 positions"),
        (",Q,,\n,,,\nQ,,,", "a row is missing"),
        ("a b c d\n. Q .\n. . .\n. . .", "labels 4 columns"),
        (" Q  \n    \n    \n    ", "spaces"),
        (".Q..\n...Q\nQ...\n..Q.\n3 1 4 2", "2 positions"),
        ("Qb4 Qd3\nletting n = 4\nletting init = []", "2 positions"),
        ("1Q2/4/4/4 w - - 0 1 Q3/4/4/4 w - - 0 1", "2 positions"),
        ("Solution 1: 2 4 1 3\nSolution 2: 3 1 4 z", "line 2: `z`"),
        ("Qb4\nQd", "line 2"),
        ("Qbb4\nQd5", "line 1"),
        ("Queen 1: (2,5)\nQueen 2: (4,4", "line 2"),
        ("Qb4, Qd5: f7", "line 1"),
        ("White: Qb4, Qd5\nBlack: Ke8", "K is not a queen"),
        (
            "q = array1d(1..8, [2,4,1,3]);",
            "do not count the list's 4 rows",
        ),
        ("2,4,,1,3", "every row"),
        ("row,col\nNaN,3\n2,6", "line 2: `NaN` is no square"),
        ("row,col\n1,3\n2,", "line 3: `2` is no square"),
        ("My answer\n[NaN, 4, 1, 3]", "line 2"),
        (
            "letting n =\nletting init = []",
            "expected `letting NAME = VALUE`",
        ),
        ("[2 4 1 3] [3 1 4 2]", "2 positions share this line"),
        ("2 4 1 3\n3 1 4 2\n2", "the file holds 2 positions"),
        ("4 2 4 1 3", "without its first number"),
        ("7,2,1\n8,4,2\n9,1,3\n6,3,4", "a table of numbers"),
        ("[1: 2, 2: 4, 2: 1, 4: 3]", "the indices do not count"),
        ("Qs = [2, 4, ?, ?].", "line 1: the file holds no position"),
        ("1 -> 2\n2 -> 4\n3 -> 1\n4 -> 3", "no known form"),
        ("2\n4\n1\n3\n-", "line 5"),
        (
            "letting n = 4\nletting init = [[0,4]]",
            "as (column,row) from 1",
        ),
        ("\"\"", "no position"),
        ("{\"size\":8,\"queens\":[{\"row\":5}]}", "`column`"),
    ] {
        assert_has(&read(text).expect_err(text).to_string(), cause);
    }
}

#[test]
fn the_picture_has_a_shape_for_each_queen_and_no_chess_glyph() {
    let board = Board::with_queens(8, data::squares("(2,5) (4,4)")).unwrap();
    let svg = position_file::write(&board, Format::Svg);
    assert!(svg.is_ascii() && svg.starts_with("<svg ") && svg.ends_with("</svg>\n"));
    assert_eq!(svg.matches("<use ").count(), 2);
    assert_has(&svg, r#"x="100" y="400""#);
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn each_written_form_reads_back(model in prop_oneof![scattered(1..=5, 0..=5), scattered(1..=30, 0..=30)]) {
        let board = model.board();
        check_disguises(&position_file::write(&board, Format::Native), &board)?;
        check_disguises(&position_file::write(&board, Format::Essence), &board)?;
        check_disguises(&position_file::write(&board, Format::Fen), &by_row(&board))?;
        check_disguises(&board.to_string(), &by_row(&board))?;
        check_disguises(&board.drawing().danger().to_string(), &by_row(&board))?;
    }

    #[test]
    fn grids_read_with_any_marks_and_separators(
        model in scattered(4..=22, 0..=12),
        queen in prop::sample::select(&["♛", "♕", "Q", "q", "1", "X"][..]),
        empty in prop::sample::select(&[".", "_", "-", "#", "0", ""][..]),
        separator in prop::sample::select(&["", " ", "\t", ",", ", ", ";", "|", " | "][..]),
    ) {
        prop_assume!(!model.queens.is_empty());
        prop_assume!(!empty.is_empty() || !matches!(separator, "" | " "));
        let board = model.board();
        let text = grid(&board, [queen, empty], separator).join("\n") + "\n";
        check_disguises(&text, &by_row(&board))?;
        if !separator.is_empty() {
            let letters = ('a'..='z').take(model.size).map(|file| format!("{separator}{file}"));
            let rows = (1..).zip(text.lines()).map(|(row, cells)| format!("\n{row}{separator}{cells}"));
            check_disguises(&String::from_iter(letters.chain(rows)), &by_row(&board))?;
        }
    }

    #[test]
    fn columns_read_with_any_separator(
        model in lifted(4..=14, 0..=0),
        separator in prop::sample::select(&[" ", ",", ", ", ";", "\t", "\n"][..]),
        first in 0..2usize,
    ) {
        let columns = columns_by_row(&model.queens).into_iter().map(|column| (column - 1 + first).to_string());
        check_disguises(&(Vec::from_iter(columns).join(separator) + "\n"), &by_row(&model.board()))?;
    }
}

fn samples() -> Vec<Vec<u8>> {
    let rows = data::table("positions/index.tsv");
    let files = rows
        .iter()
        .map(|[name, _]| fs::read(data::path(&format!("positions/{name}"))).unwrap());
    files
        .chain([data::text("version-1.queens").into()])
        .collect()
}

/// Up to so many bytes at some place, replaced by others.
fn edit() -> impl Strategy<Value = (prop::sample::Index, usize, Vec<u8>)> {
    let signs = "[\\[\\](){}|,;:=/#%$\"' \t\r\n.Q♛01a9?+-]{0,4}".prop_map(String::into_bytes);
    let words = r#"letting |init = |size |n = 4|ab: |array1d\(1\.\.|array\(\[|\[\[|\]\]|\["|"\]|\{"|----\n|a b c|b4|#1#|4x4|9{20}|│"#;
    let words = words.prop_map(String::into_bytes);
    (
        any::<prop::sample::Index>(),
        prop_oneof![0..3usize, 0..200usize],
        prop_oneof![4 => signs, 3 => words, 1 => prop::collection::vec(any::<u8>(), 0..4)],
    )
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn damaged_files_give_a_board_or_a_harmless_message(
        mut bytes in prop::sample::select(samples()),
        edits in prop::collection::vec(edit(), 1..6),
    ) {
        for (place, length, others) in edits {
            let start = place.index(bytes.len() + 1);
            bytes.splice(start..bytes.len().min(start + length), others);
        }
        let said = read(&bytes).map_or_else(|error| error.to_string(), |loaded| loaded.notes.concat());
        prop_assert!(!said.contains(char::is_control) && said.len() < 600, "{}", said);
    }
}
