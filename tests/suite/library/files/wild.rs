//! Position files as other programs, books and courses print them.

use hsqueens::position_file::Reader;

use crate::data;
use crate::program::assert_has;

#[test]
fn each_sample_is_read_or_refused_as_its_index_says() {
    for [name, size, expected] in data::table("wild/index.tsv") {
        let read = Reader::new(8).read(data::text(&format!("wild/{name}")).as_bytes());
        match expected.strip_prefix("error: ") {
            Some(cause) => assert_has(&read.expect_err(&name).to_string(), cause),
            None => {
                let board = read.expect(&name).board;
                assert_eq!(board.size().to_string(), size, "{name}");
                assert_eq!(board.queens(), data::squares(&expected), "{name}");
            }
        }
    }
}
