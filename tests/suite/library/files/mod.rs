//! Position files, read and written.

mod encodings;
mod forms;
mod misreads;
mod rules;
mod wild;
