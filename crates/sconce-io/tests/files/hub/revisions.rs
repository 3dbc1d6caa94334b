//! A branch is followed, and each commit's files stay together.

use std::fs;

use sconce_io::{StateDict, hub};

use super::mock::{Hub, Reply, commit};
use super::{MODEL, small_and_large};
use crate::describe::{loosely, refused};
use crate::oracle::{ask, path};

const INDEX: &str = "pytorch_model.bin.index.json";

fn sharded() -> Hub {
    let [index, first, second] =
        ["bin.index.json", "shard-0.bin", "shard-1.bin"].map(|name| fs::read(path(name)).unwrap());
    Hub::new(&[
        (INDEX, &index),
        ("shard-0.bin", &first),
        ("shard-1.bin", &second),
    ])
}

fn assert_whole(index: &std::path::Path) {
    assert_eq!(
        loosely(StateDict::load(index).unwrap()),
        ask("evaluate", "torch.load('state.pt')")
    );
}

#[test]
fn a_model_is_fetched_with_its_shards_and_then_works_offline() {
    for is_mirror in [false, true] {
        let hub = sharded();
        // A mirror gives a file's commit and tag only in answer to a HEAD.
        hub.misbehave(move |request, mut reply| {
            reply
                .headers
                .retain(|name, _| !(is_mirror && request.is_get && name.starts_with(['X', 'E'])));
            reply
        });
        let at = |o| hub.options(o);
        refused(
            hub::weights_with(MODEL, |o| at(o).offline(true)),
            &[MODEL, "not in the cache"],
        );
        let index = hub::weights_with(MODEL, at).unwrap();
        assert_whole(&index);
        assert_eq!(
            hub::weights_with(MODEL, |o| at(o).offline(true)).unwrap(),
            index
        );

        refused(
            hub::weights_with("own/absent", at),
            &["own/absent", "found none of"],
        );
        refused(hub.read("absent.json"), &["absent.json", "no such"]);
        refused(hub.read("../state.pt"), &["outside"]);
    }
}

#[test]
fn a_newer_main_is_fetched_and_the_cache_serves_when_the_server_cannot() {
    let hub = small_and_large();
    assert_eq!(hub.read("small").unwrap(), b"first");
    assert_eq!(hub.read("a b/c").unwrap(), b"nested");
    hub.push(&[("small", b"second")]);
    assert_eq!(hub.read("small").unwrap(), b"second");
    hub.requests();
    assert_eq!(hub.read("small").unwrap(), b"second");
    assert!(hub.requests().iter().all(|it| !it.is_get));

    hub.misbehave(|_, _| Reply::of(503, b""));
    assert_eq!(hub.read("small").unwrap(), b"second");
    let closed = std::net::TcpListener::bind("127.0.0.1:0")
        .unwrap()
        .local_addr()
        .unwrap();
    assert_eq!(
        hub.read_with("small", |o| o.endpoint(format!("http://{closed}")))
            .unwrap(),
        b"second"
    );
}

#[test]
fn each_file_stays_with_its_commit() {
    let hub = Hub::new(&[("a", b"old a"), ("b", b"old b")]);
    hub.read("a").unwrap();
    hub.push(&[("a", b"new a"), ("b", b"new b")]);
    hub.read("b").unwrap();
    hub.requests();
    assert_eq!(
        hub.read_with("a", |o| o.revision(commit(0))).unwrap(),
        b"old a"
    );
    assert_eq!(
        hub.read_with("b", |o| o.revision(commit(1))).unwrap(),
        b"new b"
    );
    assert_eq!(hub.read_with("b", |o| o.offline(true)).unwrap(), b"new b");
    refused(
        hub.read_with("a", |o| o.offline(true)),
        &["not in the cache"],
    );
    assert!(hub.requests().is_empty());
}

#[test]
fn shards_are_of_one_commit_although_main_moves() {
    let hub = std::sync::Arc::new(sharded());
    let mover = hub.clone();
    let report = move |_, _| mover.push(&[(INDEX, b"{}"), ("shard-0.bin", b"other")]);
    let index = hub::weights_with(MODEL, |o| hub.options(o).progress(report)).unwrap();
    assert!(index.parent().unwrap().ends_with(commit(0)));
    assert_whole(&index);
}
