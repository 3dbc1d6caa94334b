//! Versions that have no pins yet.

use std::fs;

use crate::assert_error;
use crate::fixtures::FakeWheel;
use crate::index::Health;
use crate::sandbox::Sandbox;

#[test]
fn the_runtime_is_found_through_the_metapackage() {
    let sandbox = Sandbox::new();
    let pins = sandbox.publish(&[
        FakeWheel::torch(
            "2.14.1",
            &[
                "numpy",
                "cuda-toolkit[cublas,cudart,cupti]==13.0.3; platform_system == \"Linux\"",
                "nvidia-cudnn-cu13==9.20.0.48",
            ],
        ),
        FakeWheel::nvidia("nvidia-cuda-cupti", "13.0.85", "libcupti.so.13"),
        FakeWheel::nvidia("nvidia-cuda-runtime", "13.0.96", "libcudart.so.13"),
        FakeWheel::nvidia("nvidia-cublas", "13.1.1", "libcublas.so.13"),
        FakeWheel::nvidia("nvidia-cudnn-cu13", "9.20.0.48", "libcudnn.so.9"),
    ]);
    let toolkit = [
        "nvidia-cublas==13.1.*; extra == 'cublas'",
        "nvidia-cuda-cupti==13.0.85.*; extra == 'all'",
        "nvidia-cuda-runtime==13.0.96.*; sys_platform == 'linux' and extra == 'cudart'",
        "nvidia-cuda-cupti==13.0.85.*; extra == 'cupti'",
    ];
    sandbox.publish(&[
        FakeWheel::new(
            "cuda-toolkit",
            "13.0.3",
            "py2.py3-none-any",
            &toolkit,
            Vec::new(),
        ),
        FakeWheel::nvidia("nvidia-cuda-runtime", "13.2.86", "libcudart.so.13"),
        FakeWheel::torch("2.14.0", &[]),
        FakeWheel::torch("2.15.0", &[]),
    ]);

    let resolved = sandbox.cache().resolve("2.14").unwrap();
    let libtorch = &resolved.0;
    assert_eq!((libtorch.version(), &resolved.1), ("2.14.1", &pins));
    assert_eq!(
        fs::read(libtorch.lib_dir().join("libcudart.so.13")).unwrap(),
        b"13.0.96"
    );
    assert!(!libtorch.lib_dir().join("libcublas.so.13").exists());
    sandbox.assert_cached(&[libtorch.root()]);

    sandbox.index.state().health = Health::Down;
    assert_eq!(
        &sandbox.cache().fetch(libtorch.release(), &pins).unwrap(),
        libtorch
    );
    assert_eq!(sandbox.cache().resolve("2.14.1").unwrap(), resolved);
}

#[test]
fn an_older_release_names_the_runtime_itself() {
    let sandbox = Sandbox::new();
    let requires = [
        "nvidia-cuda-runtime-cu12 (==12.8.90) ; platform_system == \"Linux\"",
        "nvidia-cuda-nvrtc-cu12==12.8.93",
    ];
    let pins = sandbox.publish(&[
        FakeWheel::torch("2.10.0", &requires),
        FakeWheel::nvidia("nvidia-cuda-runtime-cu12", "12.8.90", "libcudart.so.12"),
        FakeWheel::nvidia("nvidia-cuda-nvrtc-cu12", "12.8.93", "libnvrtc.so.12"),
    ]);
    sandbox.publish(&[FakeWheel::torch("2.10.1", &[])]);
    assert_eq!(sandbox.cache().resolve("2.10.0").unwrap().1, pins);
}

#[test]
fn latest_is_the_newest_and_an_unknown_version_changes_nothing() {
    let sandbox = Sandbox::new();
    sandbox.publish(&[
        FakeWheel::torch("2.9.1", &[]),
        FakeWheel::torch("2.16.0", &[]),
    ]);
    assert_error(
        sandbox.cache().resolve("2.99"),
        &["no such release", "2.9.1, 2.16.0"],
    );
    for bad in ["", "2", "2.16.0.1", "v2.16", "2.16 --pre", "2.*"] {
        assert_error(
            sandbox.cache().resolve(bad),
            &["is not a version of libtorch"],
        );
    }
    sandbox.assert_cached(&[]);
    assert_eq!(
        sandbox.cache().resolve("latest").unwrap().0.version(),
        "2.16.0"
    );
}

#[test]
fn a_local_wheel_gets_its_runtime_only_if_it_is_to_run() {
    let sandbox = Sandbox::new();
    sandbox.publish(&[FakeWheel::nvidia(
        "nvidia-cuda-runtime",
        "13.0.96",
        "libcudart.so.13",
    )]);
    let torch = FakeWheel::torch("2.14.1", &["nvidia-cuda-runtime==13.0.96"]);
    let path = sandbox.path(&torch.file);
    fs::write(&path, &torch.bytes).unwrap();

    let to_read = sandbox.cache().unpack(&path).unwrap();
    assert_eq!(sandbox.downloads(), 0);
    assert!(!to_read.lib_dir().join("libcudart.so.13").exists());
    let to_run = sandbox.cache().unpack_to_run(&path).unwrap();
    assert!(to_run.lib_dir().join("libcudart.so.13").is_file());
}

#[test]
fn a_version_that_is_cached_or_too_old_needs_no_network() {
    let sandbox = Sandbox::new();
    sandbox.publish(&[FakeWheel::torch("2.14.1", &[])]);
    let libtorch = sandbox.cache().any_of_version("2.14").unwrap();
    assert_eq!(libtorch.version(), "2.14.1");

    sandbox.index.state().health = Health::Down;
    for version in ["2.14", "2.14.1"] {
        assert_eq!(sandbox.cache().any_of_version(version).unwrap(), libtorch);
    }
    for old in ["2.9", "2.9.1", "1.13"] {
        let error = sandbox.cache().resolve(old).unwrap_err().to_string();
        assert!(error.contains("too old"), "{error}");
    }
}
