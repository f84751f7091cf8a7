//! Carries out commands. It prints nothing, and is handed its view and its files.

mod abort;
mod answer;
mod branches;
mod document;
mod draft;
mod experiment;
mod graph;
mod host;
mod interpreter;
mod limits;
mod moves;
mod outcome;
mod page;
mod queries;
mod reading;
mod rules;
mod squares;
mod state;
mod stepping;
mod timeline;

pub use self::abort::Abort;
pub use self::answer::Answer;
pub use self::branches::{Node, Prospect};
pub use self::document::is_document;
pub use self::draft::Settings;
pub use self::experiment::{Comparison, Costs, Spread};
pub use self::host::{Files, Monitor, Source, View, cannot_play};
pub use self::interpreter::Interpreter;
pub use self::outcome::{Outcome, Report, Status};
pub use self::page::Page;
pub use self::reading::load;
pub use self::rules::{Rules, Sorting};
pub use self::state::{Standing, State};
pub use self::stepping::Stepping;
