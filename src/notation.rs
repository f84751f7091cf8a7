//! Squares, orders, branchings and boards as text and as data.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::quote::quoted;
use crate::{Board, Branching, Error, Order, Square};

fn not(expected: &str, text: &str) -> Error {
    let cause = format!("{} is not {expected}", quoted(text));
    Error::Notation { cause }
}

/// Reads `(column,row)`, with or without spaces.
///
/// ```
/// # use hsqueens::Square;
/// assert_eq!("(2, 5)".parse(), Ok(Square::from((2, 5))));
/// assert!("(2,5".parse::<Square>().is_err());
/// ```
impl FromStr for Square {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let read = || {
            let inside = text.trim().strip_prefix('(')?.strip_suffix(')')?;
            let (column, row) = inside.split_once(',')?;
            Some(Self::new(
                column.trim().parse().ok()?,
                row.trim().parse().ok()?,
            ))
        };
        read().ok_or_else(|| not("a square such as (2,5)", text))
    }
}

impl Order {
    /// Its name at the prompt, which is also how it prints.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Fewest => "fewest",
            Self::Original => "original",
            Self::Plain => "plain",
            Self::Most => "most",
        }
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Reads a [name](Order::name), in any case.
impl FromStr for Order {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        named(text, Self::ALL, "orders")
    }
}

impl Branching {
    /// Its name at the prompt, which is also how it prints.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Squares => "squares",
            Self::Rows => "rows",
            Self::Forward => "forward",
            Self::Mrv => "mrv",
            Self::Mac => "mac",
        }
    }
}

impl fmt::Display for Branching {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Reads a [name](Branching::name), in any case.
impl FromStr for Branching {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        named(text, Self::ALL, "branchings")
    }
}

/// The one of `all` that prints as `text`.
fn named<T: Copy + fmt::Display>(text: &str, all: &[T], kind: &str) -> Result<T, Error> {
    let names: Vec<String> = all.iter().map(T::to_string).collect();
    match names
        .iter()
        .position(|name| name.eq_ignore_ascii_case(text.trim()))
    {
        Some(index) => Ok(all[index]),
        None => Err(not(
            &format!("one of the {kind} {}", names.join(", ")),
            text,
        )),
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Board")]
struct Fields<Queens> {
    size: usize,
    queens: Queens,
}

/// As `size` and `queens`, in the order placed.
impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fields = Fields {
            size: self.size(),
            queens: self.queens(),
        };
        fields.serialize(serializer)
    }
}

/// Refuses what [`Board::with_queens`] refuses.
impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Fields::<Vec<Square>> { size, queens } = Fields::deserialize(deserializer)?;
        Self::with_queens(size, queens).map_err(de::Error::custom)
    }
}
