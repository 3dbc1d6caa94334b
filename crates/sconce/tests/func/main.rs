//! Function transforms. The tests of `sconce-nn` run every layer under them.

mod kept;
mod oracle;
mod safety;

use sconce::prelude::*;

#[track_caller]
fn assert_fails<T: std::fmt::Debug>(result: Result<T>, words: &str) {
    let error = result.unwrap_err().to_string();
    assert!(error.contains(words), "{words:?} is not in: {error}");
}
