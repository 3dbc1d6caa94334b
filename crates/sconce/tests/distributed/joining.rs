//! The ways to meet, and wrong settings.

use std::net::TcpListener;
use std::time::Duration;

use sconce::ErrorKind;
use sconce::distributed::{self, Backend, init_process_group_with};
use sconce::prelude::*;

use crate::collectives::exercise;
use crate::ranks::{PATIENCE, Scratch, each, fails, free_port, join, processes};

#[test]
fn by_the_environment() {
    processes(2, &[0, 1], &[], || {
        let group = distributed::init_process_group()?;
        assert_eq!((group.world_size(), group.backend()), (2, Backend::Gloo));
        exercise(&group, Device::Cpu)
    });
}

#[test]
fn twice_through_one_store() {
    let scratch = Scratch::new();
    let tcp = |host| format!("tcp://{host}:{}", free_port());
    for url in [scratch.url(), tcp("127.0.0.1"), tcp("localhost")] {
        each(2, |rank| {
            let first = join(&url, rank, 2, PATIENCE)?;
            let second = join(&url, rank, 2, Duration::MAX)?;
            exercise(&second, Device::Cpu)?;
            exercise(&first, Device::Cpu)
        });
    }
}

#[test]
fn wrong_settings_are_named() {
    let (scratch, value) = (Scratch::new(), ErrorKind::Value);
    let url = scratch.url();
    fails(
        distributed::init_process_group(),
        value,
        &["RANK", "torchrun"],
    );
    fails(distributed::local_rank(), value, &["LOCAL_RANK"]);
    fails(join("env://", 0, 1, PATIENCE), value, &["MASTER_ADDR"]);
    fails(join(&url, 2, 2, PATIENCE), value, &["rank 2", "size 2"]);
    fails(join(&url, 0, usize::MAX, PATIENCE), value, &["size"]);
    fails(join(&url, 0, 1, Duration::ZERO), value, &["timeout"]);
    for url in [
        "127.0.0.1:1",
        "tcp://127.0.0.1",
        "tcp://:1",
        "tcp://127.0.0.1:70000",
    ] {
        fails(join(url, 0, 1, PATIENCE), value, &["tcp://HOST:PORT", url]);
    }
    fails(
        join("tcp://127.0.0.1:0", 0, 1, PATIENCE),
        value,
        &["port 0"],
    );
    let nowhere = format!("{url}/missing/store");
    fails(join(&nowhere, 0, 1, PATIENCE), ErrorKind::Io, &["missing"]);

    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("tcp://{}", taken.local_addr().unwrap());
    fails(
        join(&url, 0, 1, PATIENCE),
        ErrorKind::Distributed,
        &["in use"],
    );
}

#[test]
fn nccl_without_a_gpu_is_unsupported() {
    assert!(Backend::Gloo.is_available());
    assert_eq!(Backend::Nccl.is_available(), sconce::cuda::is_available());
    let (scratch, nccl) = (Scratch::new(), Backend::Nccl);
    let url = scratch.url();
    let joined =
        init_process_group_with(|o| o.backend(nccl).init_method(url).rank(0).world_size(1));
    if nccl.is_available() {
        assert_eq!(joined.unwrap().backend(), nccl);
    } else {
        fails(joined, ErrorKind::Unsupported, &["NCCL needs a GPU"]);
    }
}
