//! One line of input, and how to read it in bounded memory.

use std::io::{self, BufRead, Read};

use super::mistake::Mistake;

const MAX_BYTES: usize = 1 << 20;

/// How much of an overlong line is kept, to show which it was.
const SAMPLE_BYTES: usize = 60;

const BOM: &[u8] = "\u{feff}".as_bytes();

pub struct SourceLine {
    /// From 1. The `-c` lines and standard input each count their own.
    pub number: u64,
    /// Without its line end. Bytes that are not UTF-8 have been replaced.
    pub text: String,
    /// Why it cannot even be parsed.
    pub fault: Option<Mistake>,
}

impl SourceLine {
    pub fn new(number: u64, bytes: &[u8]) -> Self {
        let bytes = bytes.strip_prefix(BOM).unwrap_or(bytes);
        let bytes = bytes.strip_suffix(b"\n").unwrap_or(bytes);
        let mut bytes = bytes.strip_suffix(b"\r").unwrap_or(bytes);
        let fault = if bytes.len() > MAX_BYTES {
            bytes = &bytes[..SAMPLE_BYTES];
            Some("the line is over the limit of 1 MiB")
        } else if bytes.contains(&0) {
            Some("the line holds a NUL byte; if it is UTF-16, save it as UTF-8")
        } else {
            let is_invalid = str::from_utf8(bytes).is_err();
            is_invalid.then_some("the line is not valid UTF-8")
        };
        Self {
            number,
            text: String::from_utf8_lossy(bytes).into_owned(),
            fault: fault.map(|message| Mistake {
                message: message.to_owned(),
                span: None,
            }),
        }
    }
}

/// The lines of a stream. Each ends in LF, CR LF, or CR alone.
pub struct SourceLines<R> {
    reader: R,
    read: u64,
    /// An overlong line is refused at once, and the rest of it skipped afterwards.
    is_inside_line: bool,
    /// To look for the LF after a CR could mean waiting, so it is skipped when it comes.
    is_after_return: bool,
}

impl<R: BufRead> SourceLines<R> {
    pub fn new(reader: R) -> Self {
        Self {
            reader,
            read: 0,
            is_inside_line: false,
            is_after_return: false,
        }
    }

    pub fn read(&mut self) -> io::Result<Option<SourceLine>> {
        while self.is_inside_line {
            self.read_piece()?;
        }
        let Some(bytes) = self.read_piece()? else {
            return Ok(None);
        };
        self.read += 1;
        Ok(Some(SourceLine::new(self.read, &bytes)))
    }

    /// Reads to the end of the line, or until it is plainly too long. `None` if nothing is left.
    fn read_piece(&mut self) -> io::Result<Option<Vec<u8>>> {
        self.is_inside_line = false;
        let mut piece = Vec::new();
        for byte in (&mut self.reader).bytes() {
            let byte = byte?;
            let was_after_return = std::mem::replace(&mut self.is_after_return, byte == b'\r');
            match byte {
                b'\n' if was_after_return => {}
                b'\n' | b'\r' => return Ok(Some(piece)),
                _ => piece.push(byte),
            }
            if piece.len() > BOM.len() + MAX_BYTES {
                self.is_inside_line = true;
                break;
            }
        }
        Ok((!piece.is_empty()).then_some(piece))
    }
}
