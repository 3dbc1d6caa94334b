//! Downloads, from a server of the test's own that answers as Hugging Face does.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::sync::mpsc;
use std::{fs, thread};

use sconce_core::ErrorKind;
use sconce_io::{StateDict, hub};

use crate::describe::{loosely, refused};
use crate::oracle::{ask, path};

/// Serves `own/sharded`, whose only weights are `bin.index.json` and its shards, and `/state.pt`.
/// A mirror gives a file's commit and tag only in answer to a HEAD.
fn serve(is_mirror: bool) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}", listener.local_addr().unwrap());
    thread::spawn(move || {
        for mut stream in listener.incoming().map(Result::unwrap) {
            let lines = BufReader::new(&stream).lines().map(Result::unwrap);
            let request: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
            let name = request[0].split(' ').nth(1).unwrap();
            let name = name
                .strip_prefix("/own/sharded/resolve/main")
                .unwrap_or(name);
            let head = |status| format!("HTTP/1.1 {status}\r\nConnection: close\r\n");
            let reply = match fs::read(path(&name[1..].replace("pytorch_model.", ""))) {
                Err(_) => (head("404 Not Found") + "Content-Length: 0\r\n\r\n").into_bytes(),
                Ok(body) => {
                    let (len, tag) = (body.len(), crc32fast::hash(&body));
                    let about = match is_mirror && !request[0].starts_with("HEAD") {
                        true => String::new(),
                        false => format!("X-Repo-Commit: abc\r\nETag: \"{tag}\"\r\n"),
                    };
                    let fields = format!(
                        "{about}Content-Length: {len}\r\nContent-Range: bytes 0-{}/{len}\r\n\r\n",
                        len - 1
                    );
                    [(head("200 OK") + &fields).into_bytes(), body].concat()
                }
            };
            // A client that wants only the head may have left.
            let _ = stream.write_all(&reply);
        }
    });
    address
}

#[test]
fn a_model_is_fetched_with_its_shards_and_then_works_offline() {
    fetch_a_model(serve(false));
}

#[test]
fn so_is_one_from_a_mirror() {
    fetch_a_model(serve(true));
}

fn fetch_a_model(server: String) {
    let cache = tempfile::tempdir().unwrap();
    let at = |o: hub::Options| o.endpoint(&server).cache(cache.path()).offline(false);
    refused(
        hub::weights_with("own/sharded", |o| at(o).offline(true)),
        &["own/sharded", "not in the cache"],
    );
    let index = hub::weights_with("own/sharded", at).unwrap();
    assert_eq!(
        loosely(StateDict::load(&index).unwrap()),
        ask("evaluate", "torch.load('state.pt')")
    );
    assert_eq!(
        hub::weights_with("own/sharded", |o| at(o).offline(true)).unwrap(),
        index
    );

    refused(
        hub::weights_with("own/absent", at),
        &["own/absent", "found none of"],
    );
    refused(
        hub::file_with("own/sharded", "absent.json", at),
        &["absent.json", "no such"],
    );
    refused(
        hub::file_with("own/sharded", "../state.pt", at),
        &["outside"],
    );
}

#[test]
fn a_url_is_cached_only_with_the_right_sum() {
    let (url, cache) = (serve(false) + "/state.pt", tempfile::tempdir().unwrap());
    let at = |o: hub::Options| o.cache(cache.path()).offline(false);
    let bytes = fs::read(path("state.pt")).unwrap();
    let sum = ask(
        "evaluate",
        "__import__('hashlib').sha256(open('state.pt', 'rb').read()).hexdigest()",
    );
    let (sum, wrong) = (sum.trim_matches('\''), "0".repeat(64));

    assert_eq!(
        refused(hub::url_with(&url, &wrong, at), &[&url, sum]),
        ErrorKind::Format
    );
    refused(
        hub::url_with(&url, &wrong, |o| at(o).offline(true)),
        &["not in the cache"],
    );
    refused(hub::url_with(&url, "abc", at), &["64 hexadecimal digits"]);

    let (sender, reports) = mpsc::channel();
    let file = hub::url_with(&url, sum, |o| {
        at(o).progress(move |done, all| sender.send((done, all)).unwrap())
    })
    .unwrap();
    assert_eq!(fs::read(&file).unwrap(), bytes);
    assert_eq!(
        reports.try_iter().last().unwrap(),
        (bytes.len() as u64, Some(bytes.len() as u64))
    );
    assert_eq!(
        hub::url_with(&url, sum, |o| at(o).offline(true)).unwrap(),
        file
    );
}
