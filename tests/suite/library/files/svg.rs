//! The picture, which is only written.

use hsqueens::Board;
use hsqueens::position_file::{self, Format};

use crate::data::squares;
use crate::program::assert_has;

#[test]
fn the_picture_has_a_shape_for_each_queen_and_no_chess_glyph() {
    let board = Board::with_queens(8, squares("(2,5) (4,4)")).unwrap();
    let svg = position_file::write(&board, Format::Svg);
    assert!(svg.is_ascii() && svg.starts_with("<svg ") && svg.ends_with("</svg>\n"));
    assert_eq!(svg.matches("<use ").count(), 2);
    assert_has(&svg, r#"x="100" y="400""#);
}
