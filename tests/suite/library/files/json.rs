//! Objects as `--json` prints them.

use super::checks::assert_refusals;

#[test]
fn a_fault_is_refused_by_name() {
    assert_refusals(&[
        ("{\"version\":2,\"size\":4,\"queens\":[]}", "version 2"),
        ("{\"size\":8,\"queens\":[{\"row\":5}]}", "`column`"),
    ]);
}
