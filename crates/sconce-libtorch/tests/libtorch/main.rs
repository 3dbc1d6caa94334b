//! Finding, fetching and unpacking, with tiny wheels, the real pip and a package index of our own.

mod fetch;
mod find;
mod fixtures;
mod index;
mod open;
mod platforms;
mod resolve;
mod sandbox;
mod unpack;

/// Asserts that `result` is an error whose message has all of `parts`, and a remedy.
#[track_caller]
fn assert_error<T: std::fmt::Debug>(result: sconce_libtorch::Result<T>, parts: &[&str]) {
    let message = result.expect_err("it should fail").to_string();
    for part in parts.iter().chain(&["\nhelp: "]) {
        assert!(message.contains(part), "{part:?} is not in:\n{message}");
    }
}
