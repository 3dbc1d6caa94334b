//! Pinned downloads.

use std::os::unix::fs::PermissionsExt;
use std::time::SystemTime;
use std::{fs, thread};

use sconce_libtorch::{Cache, Release, Wheel};

use crate::assert_error;
use crate::fixtures::{FakeWheel, NEEDED, libtorch, listing, write};
use crate::index::Health;
use crate::sandbox::Sandbox;

const RELEASE: Release = Release::new(2, 16);

fn with_torch() -> (Sandbox, Vec<Wheel>) {
    let sandbox = Sandbox::new();
    let pins = sandbox.publish(&[FakeWheel::torch("2.16.0", &[])]);
    (sandbox, pins)
}

#[test]
fn it_keeps_what_the_cpu_needs_and_then_works_offline() {
    let (mut sandbox, mut pins) = with_torch();
    pins.extend(sandbox.publish(&[FakeWheel::nvidia(
        "nvidia-cuda-runtime",
        "13.2.86",
        "libcudart.so.13",
    )]));
    let elsewhere = "torch-2.16.0-cp312-cp312-win_amd64.whl";
    pins.push(Wheel {
        file: elsewhere.into(),
        sha256: "0".repeat(64),
    });
    sandbox.publish(&[FakeWheel::torch("2.16.1", &[])]);

    let start = SystemTime::now();
    let fetched = sandbox.cache().fetch(RELEASE, &pins).unwrap();
    assert_eq!(fetched.version(), "2.16.0");
    let mut expected = [&NEEDED[..], &["lib/libcudart.so.13"]].concat();
    expected.sort();
    assert_eq!(listing(fetched.root()), expected);
    sandbox.assert_cached(&[fetched.root()]);
    // Cargo would run a build script again for a watched file that is newer than its start.
    assert!(
        fs::metadata(&fetched.libraries()[0])
            .unwrap()
            .modified()
            .unwrap()
            < start
    );

    sandbox.set("PATH", sandbox.path("nothing"));
    pins.reverse();
    assert_eq!(sandbox.cache().fetch(RELEASE, &pins).unwrap(), fetched);
}

#[test]
fn an_altered_wheel_is_refused_even_when_the_release_is_cached() {
    let (sandbox, mut pins) = with_torch();
    let fetched = sandbox.cache().fetch(RELEASE, &pins).unwrap();
    pins[0].sha256 = FakeWheel::torch("2.16.0", &["numpy"]).pin().sha256;
    assert_error(
        sandbox.cache().fetch(RELEASE, &pins),
        &[&pins[0].file, "pinned SHA-256 sum"],
    );
    sandbox.assert_cached(&[fetched.root()]);
}

#[test]
fn a_failing_network_leaves_nothing_and_the_next_try_works() {
    let (sandbox, pins) = with_torch();
    sandbox.index.state().health = Health::Down;
    assert_error(
        sandbox.cache().fetch(RELEASE, &pins),
        &["index cannot be reached", "set LIBTORCH"],
    );
    sandbox.assert_cached(&[]);

    sandbox.index.state().health = Health::Cutting;
    assert_error(
        sandbox.cache().fetch(RELEASE, &pins),
        &["cut short", "try again"],
    );
    sandbox.assert_cached(&[]);

    sandbox.index.state().health = Health::Good;
    let fetched = sandbox.cache().fetch(RELEASE, &pins).unwrap();
    sandbox.assert_cached(&[fetched.root()]);
}

#[test]
fn what_a_killed_process_left_is_cleared_and_a_damaged_release_replaced() {
    let (sandbox, pins) = with_torch();
    let fetched = sandbox.cache().fetch(RELEASE, &pins).unwrap();
    write(
        &fetched.root().with_file_name("partial-1"),
        &libtorch("tree/", "2.16.0"),
    );
    fs::remove_file(&fetched.libraries()[0]).unwrap();

    assert_eq!(sandbox.cache().fetch(RELEASE, &pins).unwrap(), fetched);
    assert!(fetched.libraries()[0].is_file());
    sandbox.assert_cached(&[fetched.root()]);
}

#[test]
fn two_at_once_download_once() {
    let (sandbox, pins) = with_torch();
    let cache = sandbox.cache();
    let [first, second] = thread::scope(|scope| {
        [(); 2]
            .map(|()| scope.spawn(|| cache.fetch(RELEASE, &pins).unwrap()))
            .map(|thread| thread.join().unwrap())
    });
    assert_eq!(first, second);
    assert_eq!(sandbox.downloads(), 1);
    sandbox.assert_cached(&[first.root()]);
}

#[test]
fn without_python_or_pip_it_says_how_to_set_libtorch() {
    let (mut sandbox, pins) = with_torch();
    sandbox.set("PATH", sandbox.path("bin"));
    assert_error(
        sandbox.cache().fetch(RELEASE, &pins),
        &["no `python3`", "set LIBTORCH"],
    );

    write(
        &sandbox.path("bin"),
        &vec![("python3".into(), "#!/bin/sh\nexit 1\n".into())],
    );
    fs::set_permissions(
        sandbox.path("bin/python3"),
        fs::Permissions::from_mode(0o755),
    )
    .unwrap();
    assert_error(
        sandbox.cache().fetch(RELEASE, &pins),
        &["`python3` does not have", "set LIBTORCH"],
    );
    sandbox.assert_cached(&[]);
}

#[test]
fn a_wheel_that_holds_another_release_is_not_cached() {
    let sandbox = Sandbox::new();
    let wheel = FakeWheel::new(
        "torch",
        "2.16.0",
        "py3-none-any",
        &[],
        libtorch("torch/", "2.15.0"),
    );
    let pins = sandbox.publish(&[wheel]);
    assert_error(
        sandbox.cache().fetch(RELEASE, &pins),
        &["does not hold libtorch 2.16"],
    );
    sandbox.assert_cached(&[]);
}

#[test]
fn bad_pins_are_refused_before_any_download() {
    let (sandbox, pins) = with_torch();
    let fetch = |file: &str, sha256: &str| {
        sandbox.cache().fetch(
            RELEASE,
            &[Wheel {
                file: file.into(),
                sha256: sha256.into(),
            }],
        )
    };
    let Wheel { file, sha256 } = &pins[0];
    for bad in [
        "",
        "torch.whl",
        "torch-2.16.0.tar.gz",
        &format!("../{file}"),
        &format!("-{file}"),
        &file.replace(".0-", ".0 x-"),
        &file.replace(".0-", ".0\nx-"),
    ] {
        assert_error(fetch(bad, sha256), &["is not the file name of a wheel"]);
    }
    for bad in ["", &sha256[1..], &"G".repeat(64), &"é".repeat(32)] {
        assert_error(fetch(file, bad), &["is not a SHA-256 sum"]);
    }
    assert_error(
        fetch(&file.replace("2.16", "2.15"), sha256),
        &["is another release"],
    );
    assert_error(
        fetch(&file.replace("manylinux_2_28_x86_64", "win_amd64"), sha256),
        &["no download of libtorch 2.16 is pinned", "set LIBTORCH"],
    );
    assert_eq!(sandbox.downloads(), 0);
}

#[test]
fn a_cache_that_cannot_be_written_is_named() {
    let (sandbox, pins) = with_torch();
    fs::write(sandbox.path("file"), "").unwrap();
    assert_error(
        Cache::at(sandbox.path("file")).fetch(RELEASE, &pins),
        &["cannot create", "XDG_CACHE_HOME"],
    );
}
