//! Misuse that the compiler must refuse, with the message that it gives.
//!
//! `TRYBUILD=overwrite cargo test -p sconce --test compile_fail` rewrites the messages.

#[test]
fn misuse_does_not_compile() {
    trybuild::TestCases::new().compile_fail("tests/compile_fail/*.rs");
}
