//! Other programs' spellings of a cell or an entry, turned into the plain ones.

use std::borrow::Cow;

use super::pattern::patterns;

patterns! {
    MARKDOWN_QUOTATION like "> .Q.." = "^> ";
    MARKDOWN_BOLD_CELL like "| **Q** |" = r"\| \*\*([^\s*]+)\*\* ";
    MARKDOWN_CODE like "`[2, 4, 1, 3]`" = r"`(\[[^`]*\])`";
    /// These become the entries of an indexed list.
    SOLVER_VARIABLE like "q[0] = 4" = r"\b[Qq][_\[]?(\d+)\]? *= *(\d+)\b";
    /// Python and Java print an object so. Its name adds nothing to the square.
    QUEEN_OBJECT like "Queen(row=0, col=1)" = r"\b[Qq]ueen *([(\[{](?:row|col))";
    /// NumPy and spreadsheets may write 1 so.
    ZERO_EXPONENT like "1.000000e+00" = r"(?:\.0+)?[eE]\+00\b";
    /// Prolog asks whether to go on.
    PROLOG_QUESTION like "L = [2,4,1,3] ? ;" = r"\] \?[ ;]*$";
    TRUTH_VALUES like "False,True" = r"(?i)^\W*(?:(?:true|false)\b\W*){2,}$";
}

pub fn plainly(mut line: Cow<'_, str>) -> Cow<'_, str> {
    for (pattern, plain) in [
        (&MARKDOWN_QUOTATION, ""),
        (&MARKDOWN_BOLD_CELL, "| $1 "),
        (&MARKDOWN_CODE, "$1"),
        (&SOLVER_VARIABLE, "$1: $2"),
        (&QUEEN_OBJECT, "$1"),
        (&ZERO_EXPONENT, ""),
        (&PROLOG_QUESTION, "]"),
    ] {
        if pattern.is_match(&line) {
            line = pattern.replace_all(&line, plain).into_owned().into();
        }
    }
    if TRUTH_VALUES.is_match(&line) {
        let digits = line.to_lowercase().replace("true", "1");
        return digits.replace("false", "0").into();
    }
    line
}
