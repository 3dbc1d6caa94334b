//! The order of a build's search.

use std::fs;

use sconce_libtorch::{Release, Wheel, find, find_with_cuda};

use crate::assert_error;
use crate::fixtures::{FakeWheel, libtorch, write};
use crate::sandbox::Sandbox;

fn listed(sandbox: &Sandbox) -> Vec<(Release, Vec<Wheel>)> {
    let pins = |minor| sandbox.publish(&[FakeWheel::torch(&format!("2.{minor}.0"), &[])]);
    (11..=16)
        .map(|minor| (Release::new(2, minor), pins(minor)))
        .collect()
}

/// Puts a libtorch in a folder, and names that folder in `variable`.
fn install(sandbox: &mut Sandbox, variable: &str, prefix: &str, version: &str) {
    write(&sandbox.path(variable), &libtorch(prefix, version));
    sandbox.set(variable, sandbox.path(variable));
}

#[test]
fn each_place_comes_before_the_next() {
    let mut sandbox = Sandbox::new();
    let listed = listed(&sandbox);
    let found = || find(&listed, true).unwrap().version().to_owned();
    let site = "lib/python3.12/site-packages/torch/";

    sandbox.cache().fetch(listed[0].0, &listed[0].1).unwrap();
    assert_eq!(found(), "2.11.0");
    install(&mut sandbox, "CONDA_PREFIX", "", "2.12.1");
    assert_eq!(found(), "2.12.1");
    install(&mut sandbox, "VIRTUAL_ENV", site, "2.8.0");
    assert_eq!(found(), "2.12.1", "an unlisted release is passed over");
    install(&mut sandbox, "VIRTUAL_ENV", site, "2.13.0");
    assert_eq!(found(), "2.13.0");
    sandbox.set("LIBTORCH", "");
    assert_eq!(found(), "2.13.0");
    install(&mut sandbox, "LIBTORCH", "", "2.14.1");
    assert_eq!(found(), "2.14.1");
    assert_eq!(sandbox.downloads(), 1);
}

#[test]
fn the_newest_release_is_downloaded_if_that_is_allowed() {
    let sandbox = Sandbox::new();
    let listed = listed(&sandbox);
    assert_error(
        find(&listed, false),
        &["the feature `download` is off", "set LIBTORCH"],
    );
    assert_eq!(sandbox.downloads(), 0);

    let downloaded = find(&listed, true).unwrap();
    assert_eq!(downloaded.version(), "2.16.0");
    sandbox.assert_cached(&[downloaded.root()]);
    assert_eq!(find(&listed, false).unwrap(), downloaded);
}

#[test]
fn for_cuda_a_libtorch_without_it_is_passed_over() {
    let mut sandbox = Sandbox::new();
    let mut listed = listed(&sandbox);
    assert_error(
        find_with_cuda(&listed),
        &["libtorch 2.16 with CUDA", "set LIBTORCH"],
    );
    let cublas = FakeWheel::nvidia("nvidia-cublas", "13.1.1", "libcublas.so.13");
    listed[5].1.extend(sandbox.publish(&[cublas]));
    let for_cpu = find(&listed, true).unwrap();
    assert_eq!(sandbox.downloads(), 1);

    install(&mut sandbox, "CONDA_PREFIX", "", "2.12.1");
    fs::remove_file(sandbox.path("CONDA_PREFIX/lib/libtorch_cuda.so")).unwrap();
    let for_gpu = find_with_cuda(&listed).unwrap();
    assert_eq!(for_gpu.version(), "2.16.0");
    for name in ["libtorch_cuda.so", "libc10_cuda.so", "libcublas.so.13"] {
        assert!(for_gpu.lib_dir().join(name).is_file(), "{name}");
        assert!(!for_cpu.lib_dir().join(name).exists(), "{name}");
    }
    assert_eq!(find_with_cuda(&listed).unwrap(), for_gpu);
    assert_eq!(sandbox.downloads(), 3);

    install(&mut sandbox, "VIRTUAL_ENV", "", "2.13.0");
    assert_eq!(find_with_cuda(&listed).unwrap().version(), "2.13.0");
}

#[test]
fn a_wrong_libtorch_variable_is_an_error_and_no_reason_to_download() {
    let mut sandbox = Sandbox::new();
    let listed = listed(&sandbox);
    sandbox.set("LIBTORCH", sandbox.path("LIBTORCH"));
    assert_error(find(&listed, true), &["LIBTORCH: ", "is not a libtorch"]);

    install(&mut sandbox, "LIBTORCH", "", "2.17.0");
    assert_error(
        find(&listed, true),
        &["is libtorch 2.17.0", "2.11, 2.12", "cargo gen upgrade 2.17"],
    );

    install(&mut sandbox, "LIBTORCH", "", "2.16.0");
    fs::remove_file(sandbox.path("LIBTORCH/lib/libc10.so")).unwrap();
    assert_error(find(&listed, true), &["libc10.so is missing"]);
    assert_eq!(sandbox.downloads(), 0);
}
