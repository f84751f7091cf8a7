//! Boards as SVG.

use hsqueens::Board;
use tempfile::tempdir;

use crate::program::{assert_has, shell};

/// The file that `save` writes, after `moves` on a board of size 4.
fn saved(moves: &str, file: &str, what: &str) -> String {
    let script = format!("hsqueens 4 -c '{moves}, save {file} {what}' && cat {file}");
    shell(tempdir().unwrap().path(), &script, "")
}

#[test]
fn a_picture_has_each_mark_on_its_square() {
    let (queen, attacks) = (
        r##"href="#queen" x="100" y="0""##,
        r##"href="#attacks" x="100" y="0""##,
    );
    let plain = saved("b4", "b.svg", "");
    assert!(plain.contains(queen) && !plain.contains(attacks), "{plain}");
    assert_has(&saved("b4", "b.svg", "danger"), attacks);
    assert_has(&saved("step", "b.svg", ""), r#"<text x="50" y="178""#);

    let counts = saved("b4", "b.svg", "hint");
    let text_in = |x, y| {
        let (_, rest) = counts.split_once(&format!(r#"<text x="{x}" y="{y}""#))?;
        rest.split(['>', '<']).nth(1)
    };
    assert_eq!(text_in(350, 164), Some("1"));
    assert_eq!(text_in(50, 364), Some("0"));
    assert_eq!(text_in(150, 364), None);
}

/// The text of each `<text>` of a picture, in order.
pub fn texts(picture: &str) -> Vec<&str> {
    let ends = picture.match_indices("</text>");
    ends.map(|(end, _)| picture[..end].rsplit('>').next().unwrap())
        .collect()
}

#[test]
fn a_picture_has_one_system_of_labels() {
    let chess = saved("top", "b.svg", "");
    assert_eq!(texts(&chess), ["a", "4", "b", "3", "c", "2", "d", "1"]);
    assert_has(&chess, r#"y="440">a</text><text x="-30" y="62">4<"#);
    assert_eq!(texts(&saved("size 26", "b.svg", ""))[50..], ["z", "1"]);

    let pairs = saved("size 27", "b.svg", "");
    assert_has(&pairs, r#"y="-18">1</text><text x="-30" y="62">1<"#);
    assert_eq!(texts(&pairs)[52..], ["27", "27"]);
}

#[test]
fn a_caption_stays_text() {
    let drawing = Board::new(41).unwrap().drawing();
    let picture = drawing.caption("<b> & \u{1b}\nsecond").svg();
    assert_eq!(texts(&picture), [r"&lt;b&gt; &amp; \u{1b}", "second"]);
}
