//! The README's picture is the real program's screen, with the clock set to noon.
//!
//! To draw it again: `UPDATE_PICTURE=1 cargo test picture`.

use std::fmt::Write;
use std::fs;

use vt100::{Color, Screen};

use super::pty::{Pty, Setup, USUAL};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/screen.svg");
const CELL_WIDTH: u16 = 10;
const CELL_HEIGHT: u16 = 20;
const NOON: &str = "12:00:00";

#[test]
fn the_picture_shows_todays_program() {
    let mut pty = Pty::open(Setup {
        columns: 72,
        rows: 22,
        ..USUAL
    });
    pty.enter("go 0");
    pty.enter("compare");
    let svg = draw(pty.screen());
    if std::env::var_os("UPDATE_PICTURE").is_some() {
        fs::write(FILE, &svg).unwrap();
    }
    assert!(
        fs::read_to_string(FILE).unwrap() == svg,
        "run: UPDATE_PICTURE=1 cargo test picture"
    );
}

fn draw(screen: &Screen) -> String {
    let (rows, columns) = (screen.size().0.get(), screen.size().1.get());
    let (width, height) = ((columns + 2) * CELL_WIDTH, (rows + 1) * CELL_HEIGHT);
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' \
         font-family='DejaVu Sans Mono,Menlo,Consolas,monospace' font-size='16' fill='#ddd'>\n\
         <rect width='100%' height='100%' rx='8' fill='#1c1c1c'/>\n"
    );
    for (row, line) in (0..).zip(screen.rows(0, columns)) {
        let is_prompt = line.get(NOON.len()..=NOON.len()) == Some(">");
        let y = row * CELL_HEIGHT + CELL_HEIGHT / 2;
        for column in 0..columns {
            let (cell, x) = (screen.cell(row, column).unwrap(), (column + 1) * CELL_WIDTH);
            if let Some(fill) = fill(cell.bgcolor()) {
                write!(svg, "<path d='M{x} {y}h{CELL_WIDTH}v{CELL_HEIGHT}H{x}'{fill} shape-rendering='crispEdges'/>").unwrap();
            }
            let clock = NOON
                .get(column.into()..=column.into())
                .filter(|_| is_prompt);
            let glyph = clock
                .unwrap_or(cell.contents())
                .replace('&', "&amp;")
                .replace('<', "&lt;");
            if !glyph.trim().is_empty() {
                let fill = fill(cell.fgcolor()).unwrap_or_default();
                write!(svg, "<text x='{x}' y='{}'{fill}>{glyph}</text>", y + 15).unwrap();
            }
        }
        svg.push('\n');
    }
    svg + "</svg>\n"
}

/// A colour of xterm's cube or of its greys.
fn fill(color: Color) -> Option<String> {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let [red, green, blue] = match color {
        Color::Idx(grey @ 232..) => [8 + 10 * (grey - 232); 3],
        Color::Idx(cube @ 16..) => [36, 6, 1].map(|unit| level((cube - 16) / unit % 6)),
        _ => return None,
    };
    Some(format!(" fill='#{red:02x}{green:02x}{blue:02x}'"))
}
