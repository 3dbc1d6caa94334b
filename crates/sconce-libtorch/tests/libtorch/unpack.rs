//! Local wheels and archives.

use std::fs;

use sconce_libtorch::{Libtorch, Result};

use crate::assert_error;
use crate::fixtures::{FakeWheel, NEEDED, libtorch, listing, zip};
use crate::sandbox::Sandbox;

fn unpack(sandbox: &Sandbox, bytes: &[u8]) -> Result<Libtorch> {
    fs::write(sandbox.path("given.zip"), bytes).unwrap();
    sandbox.cache().unpack(&sandbox.path("given.zip"))
}

#[test]
fn a_wheel_and_an_archive_unpack_without_python() {
    let mut sandbox = Sandbox::new();
    sandbox.set("PATH", sandbox.path("nothing"));
    for (version, bytes) in [
        ("2.16.0", FakeWheel::torch("2.16.0", &[]).bytes),
        ("2.15.0", zip(&libtorch("libtorch/", "2.15.0"))),
    ] {
        let unpacked = unpack(&sandbox, &bytes).unwrap();
        assert_eq!(unpacked.version(), version);
        assert_eq!(listing(unpacked.root()), NEEDED);
        assert_eq!(unpack(&sandbox, &bytes).unwrap(), unpacked);
    }
}

#[test]
fn a_member_cannot_leave_its_folder() {
    let sandbox = Sandbox::new();
    let mut files = libtorch("torch/", "2.16.0");
    files.push(("torch/include/../../../stray.h".into(), String::new()));
    let unpacked = unpack(&sandbox, &zip(&files)).unwrap();
    assert_eq!(listing(unpacked.root()), NEEDED);
    sandbox.assert_cached(&[unpacked.root()]);
}

#[test]
fn a_damaged_or_foreign_archive_leaves_nothing() {
    let sandbox = Sandbox::new();
    let mut bytes = FakeWheel::torch("2.16.0", &[]).bytes;
    for size in [0, bytes.len() / 2, bytes.len() - 10] {
        assert_error(
            unpack(&sandbox, &bytes[..size]),
            &["given.zip is truncated"],
        );
    }
    let first_members_data = 30 + "torch/".len() + NEEDED[0].len();
    bytes[first_members_data + 5] ^= 0xff;
    assert_error(
        unpack(&sandbox, &bytes),
        &["given.zip is truncated, corrupt"],
    );

    let foreign = FakeWheel::nvidia("nvidia-cuda-runtime", "13.2.86", "libcudart.so.13");
    assert_error(
        unpack(&sandbox, &foreign.bytes),
        &["given.zip is not a libtorch"],
    );
    assert_error(
        sandbox.cache().unpack(&sandbox.path("absent.whl")),
        &["cannot read", "absent.whl"],
    );
    sandbox.assert_cached(&[]);
}
