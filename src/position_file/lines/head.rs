//! What starts an entry of a sheet, judged by its own line: `2:`, `[2]`, `#2`, `## Answer 2`.

use crate::position_file::forms::list;
use crate::position_file::text::pattern::patterns;
use crate::position_file::text::spelling::{WORD_FOR_ENTRY, has_word, plain_stem, stated_size};

/// A label that ends so is one wherever it stands: `:`, `=` or `(n=4):`.
const END_OF_LABEL: &str = r"(?: *\([^()]*\))? *[:=]+\**";

patterns! {
    WORDS_AND_NUMBER like "## Answer #2" =
        r"^[\s#%$/*=>-]*\pL\pL+(?: \pL+){0,2}\.? *#? *[0-9]+";
    BARE_NUMBER like "[2" = r"^\s*(?:#+ *|> )?\**[(\[]?[0-9]+";
    SIGN_AFTER_WORDS like " - " =
        r"^\**(?:", END_OF_LABEL, r"|(?:[.)]| +[-–—]+>?)\**(?:\s|$))";
    /// Only a colon needs no space after it, since `2.4` is one number.
    SIGN_AFTER_NUMBER like ") " = r"^\**(?:[)\]]?:\**|[.)\]]\**(?:\s|$))";
    NO_SIGN like " " = r"^\**(?:[\s,;]|$)";
    TIME like "12:00" = r"^\W*(?:\d\d:\d\d\b|\d:\d\d(?::| *\pL| *$))";
    /// NumPy writes whole numbers so.
    DECIMALS like "0. 1. 0." = r"^\W*\d+\. +\d+\.(?:\W|$)";
    /// Our own screen lists its choices so.
    CHOICES like "0:(1,3) 1:(2,4)" = r"^\s*\d+:(?:\(\d+,\d+\)|[a-z]\d+) +\d+:";
    TIMES_A_NUMBER like " x 8" = r"^ *[x×] *[1-9]";
    /// Not `#2`, which is a number, nor `##`, which starts a heading of Markdown.
    COMMENT like "# Answer 2" = r"^\s*(?:[%$]|//|#[^#0-9])";
    /// More tabs may part the cells of an empty row.
    GAP like " " = r"^ *\t? *";
    /// A count, a time, a tick or an initial. It would pass for a list, or for a row.
    ASIDE like "0.5 s" = r"^(?:\(\d+\)|[\d.]+ ?s|[^\s\d_Qq♛♕👑\[({]{1,3})\s*$";
    /// After words it is a score, and no square.
    FRACTION like "3/10" = r"^\d+/\d+\s*$";
}

#[derive(Clone, Copy)]
pub struct Head<'a> {
    /// The whole line, with any comment.
    pub line: &'a str,
    /// What stands before the number.
    stem: &'a str,
    pub number: usize,
    /// What ends the number. It may be empty, as in `Solution 2`.
    pub sign: &'a str,
    /// The rest of the line, where an answer may start.
    pub beside: &'a str,
}

impl<'a> Head<'a> {
    /// The head that `line` starts with, if it is one. Only the other lines can tell that.
    pub fn starting(line: &'a str) -> Option<Self> {
        let has_words = WORDS_AND_NUMBER.is_match(line);
        let (start, sign) = if has_words {
            (&WORDS_AND_NUMBER, &SIGN_AFTER_WORDS)
        } else {
            (&BARE_NUMBER, &SIGN_AFTER_NUMBER)
        };
        let up_to_number = start.find(line)?.as_str();
        let stem = up_to_number.trim_end_matches(|sign: char| sign.is_ascii_digit());
        let after_number = &line[up_to_number.len()..];
        let sign = sign.find(after_number).map_or("", |sign| sign.as_str());
        let mut beside = without_gap(&after_number[sign.len()..]);
        if sign.is_empty() {
            let is_marked = stem.trim_start() == "#";
            // `## 8 queens` counts something else.
            let is_heading = stem.contains('#')
                && (beside.is_empty() || (stem.contains("##") && !has_word(beside)));
            if !(has_words || is_marked || is_heading) {
                return None;
            }
            beside = without_gap(&after_number[NO_SIGN.find(after_number)?.end()..]);
        }
        let is_size = stated_size(up_to_number).is_some() || TIMES_A_NUMBER.is_match(after_number);
        let is_other_number = is_size
            || [&TIME, &DECIMALS, &CHOICES]
                .iter()
                .any(|other| other.is_match(line));
        if is_other_number || list::lacks_first_index(beside) {
            return None;
        }
        let is_aside = ASIDE.is_match(beside) || (has_words && FRACTION.is_match(beside));
        Some(Self {
            line,
            stem,
            number: up_to_number[stem.len()..].parse().ok()?,
            sign: sign.trim(),
            beside: if is_aside || COMMENT.is_match(line) {
                ""
            } else {
                beside
            },
        })
    }

    /// The line without what is beside it.
    pub fn text(&self) -> &'a str {
        self.line[..self.line.len() - self.beside.len()].trim()
    }

    /// This head, with what is beside it taken for more of its words.
    pub fn with_whole_line(self) -> Self {
        Self { beside: "", ..self }
    }

    pub fn has_words(&self) -> bool {
        self.stem.contains(char::is_alphabetic)
    }

    /// Whether nothing stands before its number.
    pub fn is_bare(&self) -> bool {
        self.stem.trim().is_empty()
    }

    pub fn series(&self) -> Series {
        Series {
            is_comment: COMMENT.is_match(self.line),
            may_count_other_things: self.has_words() && !WORD_FOR_ENTRY.is_match(self.stem),
            stem: plain_stem(self.stem),
        }
    }
}

fn without_gap(text: &str) -> &str {
    &text[GAP.find(text).map_or(0, |gap| gap.end())..]
}

/// What the heads of one sheet have in common.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Series {
    pub is_comment: bool,
    /// `Step 2` or `Row 2`, as against `Solution 2` and `2:`.
    pub may_count_other_things: bool,
    stem: String,
}
