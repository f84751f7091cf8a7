//! Regular expressions that have a name and an example.

use regex::Regex;

/// Declares each `NAME like "an example" = part, part;`, compiled when it is first used.
macro_rules! patterns {
    ($($(#[$doc:meta])* $visibility:vis $name:ident like $example:literal = $($part:expr),+;)+) => {$(
        $(#[$doc])*
        $visibility static $name: std::sync::LazyLock<regex::Regex> = std::sync::LazyLock::new(|| {
            $crate::position_file::text::pattern::compile(&[$($part),+], $example)
        });
    )+};
}
pub(crate) use patterns;

/// Joins the parts of a pattern. A debug build, and so every test, also tries the example.
pub fn compile(parts: &[&str], example: &str) -> Regex {
    // Words end where ASCII's do, which keeps the fast engine at work on any text.
    let source = parts.concat().replace(r"\b", r"(?-u:\b)");
    let regex = Regex::new(&source).expect("the pattern is a constant");
    debug_assert!(regex.is_match(example), "{source} misses {example}");
    regex
}
