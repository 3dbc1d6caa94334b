//! A bad file gets an error that names it and the cause.

use std::fs;

use sconce_core::ErrorKind;
use sconce_io::{load, load_with};

use crate::describe::{exactly, refused};
use crate::oracle::{ask, path};

#[track_caller]
fn assert_bad(name: &str, why: &[&str]) {
    assert_eq!(
        refused(load(path(name)), &[&[name], why].concat()),
        ErrorKind::Format,
        "{name}"
    );
}

#[track_caller]
fn assert_bad_bytes(name: &str, bytes: &[u8], why: &str) {
    fs::write(path(name), bytes).unwrap();
    assert_bad(name, &[why]);
}

#[test]
fn other_files_are_called_what_they_are() {
    let pointer = b"version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 12345\n";
    for (bytes, why) in [
        (&pointer[..], "Git LFS pointer"),
        (b"\n<!DOCTYPE html>\n<html><body>Sign in", "HTML page"),
        (b"", "empty"),
        (b"Entry not found", "text, starting with `Entry not found`"),
        (b"{\"error\": \"gated\"}", "JSON, but not an index"),
        (b"\x1f\x8b\x08\0", "gzip"),
        (b"GGUF\x03\0\0\0", "GGUF"),
        (&[0; 600], "unfinished download"),
        (b"\x80\x04K\x01.", "`torch.save` did not write it"),
    ] {
        assert_bad_bytes("model.pt", bytes, why);
    }
    assert_bad("other.zip", &["zip archive, but not"]);
    assert_bad("first.tar", &["PyTorch 0.1", "save it again"]);
    assert_bad("objects.npy", &["pickled objects"]);
    assert_bad("strings.npy", &["strings"]);
    assert_bad("records.npy", &["records"]);
    assert_bad("big-endian.pt", &["big-endian machine"]);
    assert_eq!(
        refused(load(path("absent.pt")), &["absent.pt"]),
        ErrorKind::Io
    );
    assert_eq!(refused(load(path("arrays")), &["folder"]), ErrorKind::Io);
}

#[test]
fn a_file_cut_anywhere_is_truncated() {
    for name in [
        "state.pt",
        "state-legacy.pt",
        "state.safetensors",
        "arrays/fortran.npy",
    ] {
        let bytes = fs::read(path(name)).unwrap();
        for len in (12..bytes.len()).step_by(7) {
            assert_bad_bytes("cut", &bytes[..len], "truncated");
        }
    }
}

#[test]
fn lies_about_sizes_are_caught() {
    assert_bad("strides.pt", &["308 bytes is too small", "[127, 1]"]);
    assert_bad("short.pt", &["should have 308 bytes, but has 8"]);
    assert_bad("lacking.pt", &["data/0` is missing"]);
    assert_bad("sparse.pt", &["100000000"]);

    let safetensors = |shape: &str, offsets: &str| {
        let header =
            format!(r#"{{"x":{{"dtype":"U8","shape":{shape},"data_offsets":{offsets}}}}}"#);
        [&header.len().to_le_bytes(), header.as_bytes(), &[0; 4]].concat()
    };
    let npy = |shape: &str| {
        let header = format!("{{'descr': '<f4', 'fortran_order': False, 'shape': {shape}}}");
        [
            b"\x93NUMPY\x01\0",
            &[header.len() as u8, 0][..],
            header.as_bytes(),
        ]
        .concat()
    };
    for (bytes, why) in [
        (
            safetensors("[1099511627776]", "[0,1099511627776]"),
            "needs 1099511627776",
        ),
        (safetensors("[5]", "[0,4]"), "header is wrong"),
        (safetensors("4", "[0,4]"), "`shape`: expected a list"),
        (safetensors("[4.0]", "[0,4]"), "`shape`: expected a list"),
        (
            safetensors("{\"a\":4}", "[0,4]"),
            "`shape`: expected a list",
        ),
        (safetensors("[4,]", "[0,4]"), "at byte 30"),
        (safetensors("[4]", "[0,4]}}"), "end of file"),
        (safetensors(&"[".repeat(100_000), "[0,4]"), "depth"),
        (safetensors("[2]", "[2,4]"), "offset"),
        (safetensors("[2]", "[0,2]"), "2 bytes after"),
        ([&[0xff; 8][..], b"{\"x\""].concat(), "wrong about a size"),
        (npy("(1099511627776,)"), "needs 4398046511104"),
        (
            npy("(1099511627776, 1099511627776)"),
            "no tensor has the shape",
        ),
        (npy("(-1,)"), "malformed"),
        (b"\x93NUMPY\x02\0\xff\xff\xff\xff".into(), "over the limit"),
        (
            b"\x80\x04\x8e\xff\xff\xff\xff\xff\x7f\0\0".into(),
            "announces",
        ),
    ] {
        assert_bad_bytes("lying", &bytes, why);
    }
}

#[test]
fn a_flipped_bit_fails_the_checksum() {
    let mut bytes = fs::read(path("threads.pt")).unwrap();
    bytes[10_000_000] ^= 1;
    assert_bad_bytes("flipped.pt", &bytes, "verify_checksums(false)");
    let anyway = load_with(path("flipped.pt"), |o| o.verify_checksums(false)).unwrap();
    assert_eq!(exactly(&anyway), ask("read", "flipped.pt"));
}

#[test]
fn limits_stop_what_grows_without_end() {
    assert_bad("deep.pt", &["more than 128 levels"]);
    assert_bad("doubled.pt", &["repeats objects"]);
    assert_bad("bomb.npz", &["zip bomb", "max_unpacked"]);
    let zeros = load_with(path("bomb.npz"), |o| o.max_unpacked(1 << 30)).unwrap();
    assert_eq!(zeros["zeros"].as_tensor().unwrap().shape(), [320 << 20]);
}

#[test]
fn an_index_is_held_to_its_shards() {
    for (shard, why) in [
        ("../state.pt", "outside"),
        ("/state.pt", "outside"),
        ("state.pt", "lacks `x`"),
        ("wrong.json", "where tensors were expected"),
    ] {
        let index = format!(r#"{{"weight_map": {{"x": "{shard}"}}}}"#);
        assert_bad_bytes("wrong.json", index.as_bytes(), why);
    }
    fs::write(path("wrong.json"), r#"{"weight_map": {"x": "gone.bin"}}"#).unwrap();
    assert_eq!(
        refused(load(path("wrong.json")), &["gone.bin"]),
        ErrorKind::Io
    );
}
