//! The `hsqueens` program: arguments in, exit status out.

mod cli;
// The library has these two as well. Each compiles its own copy, so that neither is public.
#[expect(
    dead_code,
    reason = "only the library reads the piece and the square of a name"
)]
mod chess;
mod quote;

use std::process::ExitCode;

use hsqueens::Square;

fn main() -> ExitCode {
    ExitCode::from(cli::main(std::env::args_os()) as u8)
}
