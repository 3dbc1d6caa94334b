//! Checkpoints in memory and in pipes.

use std::process::Command;
use std::{fs, io, thread};

use sconce_core::{Device, ErrorKind, Tensor};
use sconce_io::{
    FileFormat, StateDict, Value, load, load_bytes, load_bytes_with, load_from, save_to,
};

use crate::describe::{assert_same, exactly, loosely, refused};
use crate::oracle::{ask, path};

#[test]
fn bytes_load_as_their_file_does() {
    let names = "zip2.pt legacy2.pt deflated.pt threads.pt all.safetensors script.pt arrays/big5.npy arrays/compressed.npz";
    for name in names.split(' ') {
        let bytes = fs::read(path(name)).unwrap();
        assert_same(
            &exactly(&load_bytes(&bytes).unwrap()),
            &exactly(&load(path(name)).unwrap()),
            name,
        );
        assert_eq!(
            refused(load_bytes(&bytes[..bytes.len() - 30]), &["truncated"]),
            ErrorKind::Format
        );
    }
    let bytes = fs::read(path("one.pt")).unwrap();
    let shape = load_bytes_with(&bytes, |o| o.device(Device::Meta)).unwrap();
    assert_eq!(loosely(shape), "meta float32 [7, 11]");
    refused(
        load_bytes(&fs::read(path("bin.index.json")).unwrap()),
        &["JSON"],
    );
}

#[test]
fn every_format_goes_through_a_pipe() {
    use FileFormat::*;
    let state = Value::from(StateDict::load(path("state.pt")).unwrap());
    let one = Value::from(Tensor::must_randn([300, 300]));
    for (format, value) in [
        (Torch, &state),
        (Safetensors, &state),
        (Npz, &state),
        (CppArchive, &state),
        (Npy, &one),
    ] {
        let (reader, writer) = io::pipe().unwrap();
        let found = thread::scope(|scope| {
            scope.spawn(|| save_to(value, writer, format).unwrap());
            load_from(reader).unwrap()
        });
        assert_same(&loosely(found), &loosely(value), &format!("{format:?}"));
    }
    let mut bytes = Vec::new();
    save_to(&state, &mut bytes, Torch).unwrap();
    fs::write(path("streamed.pt"), bytes).unwrap();
    assert_same(
        &ask("read", "streamed.pt"),
        &ask("read", "state.pt"),
        "in Python",
    );
    assert_eq!(
        refused(save_to(&one, &mut [0; 100][..], Torch), &["cannot save"]),
        ErrorKind::Io
    );
}

#[test]
fn a_named_pipe_is_written_and_read_in_place() {
    let (state, pipe) = (StateDict::load(path("state.pt")).unwrap(), path("pipe.pt"));
    assert!(
        Command::new("mkfifo")
            .arg(&pipe)
            .status()
            .unwrap()
            .success()
    );
    let found = thread::scope(|scope| {
        scope.spawn(|| state.save(&pipe).unwrap());
        load(&pipe).unwrap()
    });
    assert_same(&loosely(found), &loosely(&state), "through the pipe");
}
