//! What takes a process of its own: the environment, locks, and Python's client.

use std::path::PathBuf;
use std::process::{Child, Stdio};
use std::time::Duration;
use std::{env, fs};

use sconce_io::hub;

use super::mock::{Hub, Reply};
use super::{LARGE, MODEL, small_and_large};

/// In a process that [`start`] has made, this prints the path of the large file.
fn is_child() -> bool {
    let is_child = env::var_os("SCONCE_TEST_IS_CHILD").is_some();
    if is_child {
        println!("\nat {}", hub::file(MODEL, "large").unwrap().display());
    }
    is_child
}

/// Runs the calling test again, with the hub's cache as its home and no other variables of the hub's.
fn start(hub: &Hub, variables: &[(&str, &str)]) -> Child {
    let mut command = sconce_test::this_test();
    command
        .env_clear()
        .env("SCONCE_TEST_IS_CHILD", "1")
        .env("HOME", hub.cache.path());
    command
        .env("HF_ENDPOINT", &hub.address)
        .envs(variables.iter().copied());
    command.stdout(Stdio::piped()).spawn().unwrap()
}

fn finish(child: Child) -> PathBuf {
    let said = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
    let path = said
        .lines()
        .find_map(|line| line.strip_prefix("at "))
        .expect(&said);
    assert!(fs::read(path).unwrap() == *LARGE);
    path.into()
}

#[test]
fn the_cache_and_the_token_are_where_python_looks() {
    if is_child() {
        return;
    }
    let cases: [(&[_], _, _); 6] = [
        (&[], ".cache/huggingface/hub", None),
        (&[("HF_HOME", "~/hf")], "hf/hub", Some("stored")),
        (
            &[("HF_HOME", "$HOME/hf"), ("HF_HUB_CACHE", "~/own")],
            "own",
            Some("stored"),
        ),
        (
            &[("HF_HOME", "~/hf"), ("HF_TOKEN", "")],
            "hf/hub",
            Some("stored"),
        ),
        (
            &[("XDG_CACHE_HOME", "~/x"), ("HF_TOKEN", " given\n")],
            "x/huggingface/hub",
            Some("given"),
        ),
        (
            &[
                ("HF_TOKEN", "given"),
                ("HF_HUB_DISABLE_IMPLICIT_TOKEN", "1"),
            ],
            ".cache/huggingface/hub",
            None,
        ),
    ];
    for (variables, cache, token) in cases {
        let hub = small_and_large();
        fs::create_dir(hub.cache.path().join("hf")).unwrap();
        fs::write(hub.cache.path().join("hf/token"), "stored\r\n").unwrap();
        let path = finish(start(&hub, variables));
        assert!(
            path.starts_with(hub.cache.path().join(cache).join("models--own--model")),
            "{path:?}"
        );
        let sent = hub.requests()[0].headers.get("authorization").cloned();
        assert_eq!(
            sent,
            token.map(|token| format!("Bearer {token}")),
            "{variables:?}"
        );
    }
}

#[test]
fn a_proxy_is_used_unless_the_host_is_exempt() {
    if is_child() {
        return;
    }
    for (exempt, is_used) in [
        ("example.org", true),
        ("example.org, 127.0.0.1", false),
        ("*", false),
    ] {
        let (hub, proxy) = (small_and_large(), small_and_large());
        proxy.misbehave(|request, reply| {
            if request.is_get {
                Reply::of(200, &LARGE)
            } else {
                reply
            }
        });
        finish(start(
            &hub,
            &[("HTTP_PROXY", &proxy.address), ("NO_PROXY", exempt)],
        ));
        assert_eq!(
            [hub.requests().is_empty(), !proxy.requests().is_empty()],
            [is_used; 2],
            "{exempt}"
        );
    }
}

#[test]
fn a_stalled_transfer_is_given_up_and_resumed() {
    if is_child() {
        return;
    }
    let hub = small_and_large();
    hub.misbehave(
        |request, reply| match request.is_for_storage && reply.status == 200 {
            true => Reply {
                pause: Duration::from_secs(3600),
                ..reply
            },
            false => reply,
        },
    );
    finish(start(&hub, &[("HF_HUB_DOWNLOAD_TIMEOUT", "1")]));
    assert!(hub.requests().last().unwrap().headers.contains_key("range"));
}

#[test]
fn two_processes_share_one_slow_download() {
    if is_child() {
        return;
    }
    let hub = small_and_large();
    hub.misbehave(|request, reply| Reply {
        pause: Duration::from_secs(6 * u64::from(request.is_for_storage)),
        ..reply
    });
    let [first, second] = [start(&hub, &[]), start(&hub, &[])].map(finish);
    assert_eq!(first, second);
    assert_eq!(
        hub.requests().iter().filter(|it| it.is_for_storage).count(),
        1
    );
}

#[test]
#[ignore = "needs the packages of the suite `models`"]
fn python_reads_our_cache_and_we_read_its() {
    let hub = small_and_large();
    let python = |name: &str, is_offline: bool| {
        let program = "import sys, huggingface_hub as hub\n\
                       path = hub.hf_hub_download('own/model', sys.argv[1], cache_dir=sys.argv[2])\n\
                       assert not hub.scan_cache_dir(sys.argv[2]).warnings\n\
                       print(path, end='')";
        let mut command = sconce_test::python();
        command.args(["-c", program, name]).arg(hub.cache.path());
        command.env("PYTHONPATH", env::var_os("SCONCE_TEST_PACKAGES").unwrap());
        command
            .env("HF_ENDPOINT", &hub.address)
            .env("HF_HUB_DISABLE_TELEMETRY", "1");
        let end = command
            .env("HF_HUB_OFFLINE", is_offline.to_string())
            .output()
            .unwrap();
        assert!(
            end.status.success(),
            "{}",
            String::from_utf8_lossy(&end.stderr)
        );
        PathBuf::from(String::from_utf8(end.stdout).unwrap())
    };
    let ours = |name, is_offline| {
        hub::file_with(MODEL, name, |o| hub.options(o).offline(is_offline)).unwrap()
    };
    assert_eq!(ours("large", false), python("large", true));
    assert_eq!(python("a b/c", false), ours("a b/c", true));

    // Each finds the other's blob for a new commit.
    hub.push(&[("large", &LARGE), ("a b/c", b"nested")]);
    hub.requests();
    assert_eq!(python("large", false), ours("large", true));
    assert_eq!(ours("a b/c", false), python("a b/c", true));
    assert!(
        hub.requests()
            .iter()
            .all(|it| !it.is_get || !it.path.contains("resolve"))
    );
}
