//! Whatever a server does, the cache gets the right bytes or none, and only the hub sees the token.

use std::fs;
use std::sync::mpsc;

use sconce_core::ErrorKind;
use sconce_io::hub;

use super::mock::{Reply, sha256};
use super::{LARGE, small_and_large};
use crate::describe::refused;

type Fault = fn(Reply) -> Reply;

#[test]
fn the_token_goes_only_to_the_hub() {
    let hub = small_and_large();
    assert_eq!(hub.read("large").unwrap(), *LARGE);
    let renamed = hub::file_with("own/renamed", "large", |o| hub.options(o)).unwrap();
    assert_eq!(fs::read(renamed).unwrap(), *LARGE);
    let requests = hub.requests();
    assert_eq!(requests.iter().filter(|it| it.is_for_storage).count(), 2);
    for request in requests {
        let token = request.headers.get("authorization").map(String::as_str);
        assert_eq!(
            token,
            (!request.is_for_storage).then_some("Bearer secret"),
            "{request:?}"
        );
    }
    let error = hub
        .read_with("small", |o| o.token("sec\nret"))
        .unwrap_err()
        .to_string();
    assert!(
        error.contains("token") && !error.contains("sec\n"),
        "{error}"
    );
}

#[test]
fn a_cut_connection_is_resumed_or_begun_again() {
    let faults: [Fault; 4] = [
        |proper| proper,
        |_| Reply::of(200, &LARGE),
        |_| Reply::of(206, &LARGE[10..]).with("Content-Range", "bytes 10-102399/102400"),
        |proper| Reply {
            body: vec![0; proper.body.len()],
            ..proper
        },
    ];
    for fault in faults {
        let (hub, mut count) = (small_and_large(), 0);
        hub.misbehave(move |request, mut reply| {
            count += usize::from(request.is_for_storage);
            match count {
                _ if !request.is_for_storage => {}
                1 => reply.body.truncate(5000),
                2 => reply = fault(reply),
                _ => {}
            }
            reply
        });
        assert!(hub.read("large").unwrap() == *LARGE);
        let mut transfers = hub.requests().into_iter().filter(|it| it.is_for_storage);
        assert_eq!(transfers.nth(1).unwrap().headers["range"], "bytes=5000-");
    }
}

#[test]
fn other_bytes_than_were_announced_are_not_cached() {
    for (name, body, why) in [
        ("large", vec![0; LARGE.len()], "SHA-256"),
        (
            "large",
            [&LARGE[..], b"more"].concat(),
            "more than the 102400 bytes",
        ),
        ("small", b"<html>Sign in".into(), "more than the 5 bytes"),
    ] {
        let hub = small_and_large();
        hub.misbehave(
            move |request, reply| match request.is_get && reply.status == 200 {
                true => Reply::of(200, &body),
                false => reply,
            },
        );
        assert_eq!(refused(hub.read(name), &[name, why]), ErrorKind::Format);
        refused(
            hub.read_with(name, |o| o.offline(true)),
            &["not in the cache"],
        );
        let blobs = hub.cache.path().join("models--own--model/blobs");
        assert_eq!(fs::read_dir(blobs).unwrap().count(), 0);
    }
}

#[test]
fn a_cached_file_of_the_wrong_size_is_fetched_again() {
    let hub = small_and_large();
    let path = hub::file_with(super::MODEL, "large", |o| hub.options(o)).unwrap();
    fs::write(&path, [&LARGE[..5000], &LARGE[..]].concat()).unwrap();
    assert!(hub.read("large").unwrap() == *LARGE);
}

#[test]
fn a_passing_failure_is_retried_and_a_lasting_one_is_named() {
    for status in [429, 503] {
        let (hub, mut failed) = (small_and_large(), Vec::new());
        hub.misbehave(move |request, reply| {
            let kind = (request.is_get, request.is_for_storage);
            if failed.contains(&kind) {
                return reply;
            }
            failed.push(kind);
            Reply::of(status, b"").with("Retry-After", 0)
        });
        assert!(hub.read("large").unwrap() == *LARGE);
    }
    let hub = small_and_large();
    let faults: [(Fault, _); 5] = [
        (|_| Reply::of(401, b""), "HF_TOKEN"),
        (
            |_| Reply::of(429, b"").with("Retry-After", 86_400),
            "status 429",
        ),
        (
            |_| Reply::of(302, b"").with("Location", "/again"),
            "redirects more than",
        ),
        (
            |proper| proper.with("ETag", "\"../../escaped\""),
            "no usable ETag",
        ),
        (
            |proper| proper.with("X-Repo-Commit", "../escaped"),
            "which commit",
        ),
    ];
    for (fault, why) in faults {
        hub.misbehave(move |_, reply| fault(reply));
        assert_eq!(
            refused(hub.read("small"), &["own/model", why]),
            ErrorKind::Io
        );
    }
    assert_eq!(fs::read_dir(&hub.cache).unwrap().count(), 0);
}

#[test]
fn a_url_is_cached_only_with_the_right_sum() {
    let (hub, sum, wrong) = (small_and_large(), sha256(&LARGE), "0".repeat(64));
    let (url, at) = (
        format!("{}/own/model/resolve/main/large", hub.address),
        |o| hub.options(o),
    );
    assert_eq!(
        refused(hub::url_with(&url, &wrong, at), &[&url, &sum]),
        ErrorKind::Format
    );
    refused(
        hub::url_with(&url, &wrong, |o| at(o).offline(true)),
        &["not in the cache"],
    );
    refused(hub::url_with(&url, "abc", at), &["64 hexadecimal digits"]);

    let (sender, reports) = mpsc::channel();
    let report = move |done, all| sender.send((done, all)).unwrap();
    let file = hub::url_with(&url, &sum, |o| at(o).progress(report)).unwrap();
    assert!(fs::read(&file).unwrap() == *LARGE);
    assert_eq!(reports.try_iter().last().unwrap(), (102_400, Some(102_400)));
    assert_eq!(
        hub::url_with(&url, &sum, |o| at(o).offline(true)).unwrap(),
        file
    );
    assert!(
        hub.requests()
            .iter()
            .all(|it| !it.headers.contains_key("authorization"))
    );
}
