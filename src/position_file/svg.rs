//! A picture for a slide. The queens are shapes, so no chess font is needed,
//! and the squares are a pattern, so its length is linear in the size.

use std::fmt::Write;

use crate::Board;

const LIGHT: &str = "#f0e4cc";
const DARK: &str = "#b9936c";
const INK: &str = "#26221d";

/// Past this size the labels would be too small to read.
const LARGEST_LABELLED: usize = 40;

/// A queen on a square 100 across: a crown with five pearls, on a foot.
const QUEEN: &str = concat!(
    r#"<path d="M27 69 16 33 32 54 32 24 43 51 50 20 57 51 68 24 68 54 84 33 73 69Z"/>"#,
    r#"<rect x="27" y="72" width="46" height="5" rx="2"/>"#,
    r#"<rect x="22" y="80" width="56" height="7" rx="3"/>"#,
    r#"<circle cx="15" cy="30" r="5"/><circle cx="32" cy="21" r="5"/><circle cx="50" cy="17" r="5"/>"#,
    r#"<circle cx="68" cy="21" r="5"/><circle cx="85" cy="30" r="5"/>"#,
);

pub(super) fn write(board: &Board) -> String {
    let (size, queens) = (board.size(), board.queens().len());
    let side = 100 * size;
    let margin = if size <= LARGEST_LABELLED {
        60
    } else {
        side / 100
    };
    let whole = side + 2 * margin;
    let mut svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="720" height="720" viewBox="-{margin} -{margin} {whole} {whole}" role="img">
<title>{queens} of {size} queens on a {size} by {size} board</title>
<defs>
<pattern id="squares" width="200" height="200" patternUnits="userSpaceOnUse"><path d="M100 0h100v100H0v100h100z" fill="{DARK}"/></pattern>
<g id="queen" fill="{INK}">{QUEEN}</g>
</defs>
<rect x="-{margin}" y="-{margin}" width="{whole}" height="{whole}" rx="12" fill="#fff"/>
<rect width="{side}" height="{side}" fill="{LIGHT}"/>
<rect width="{side}" height="{side}" fill="url(#squares)" stroke="{INK}" stroke-width="3"/>
"##
    );
    for queen in board.queens() {
        let (x, y) = (100 * (queen.column - 1), 100 * (queen.row - 1));
        let _ = writeln!(svg, r##"<use xlink:href="#queen" x="{x}" y="{y}"/>"##);
    }
    if size <= LARGEST_LABELLED {
        svg += &labels(size);
    }
    svg + "</svg>\n"
}

/// Columns along the top and rows down the left, as squares are written.
fn labels(size: usize) -> String {
    let mut labels = format!(
        "<g font-family=\"sans-serif\" font-size=\"32\" text-anchor=\"middle\" fill=\"{INK}\">\n"
    );
    for line in 1..=size {
        let (x, y) = (100 * line - 50, 100 * line - 38);
        let _ = writeln!(
            labels,
            r#"<text x="{x}" y="-18">{line}</text><text x="-30" y="{y}">{line}</text>"#
        );
    }
    labels + "</g>\n"
}
