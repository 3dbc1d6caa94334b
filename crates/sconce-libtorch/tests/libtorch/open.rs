//! Releases, and the folders that hold one.

use std::fs;

use sconce_libtorch::{Libtorch, Release};
use tempfile::TempDir;

use crate::assert_error;
use crate::fixtures::{libtorch, write};

#[test]
fn a_release_has_one_spelling_and_is_ordered_by_number() {
    assert_eq!("2.10".parse::<Release>().unwrap(), Release::new(2, 10));
    assert_eq!(Release::new(2, 10).to_string(), "2.10");
    assert!(Release::new(2, 9) < Release::new(2, 10));
    for text in [
        "", "2", "2.", "2.16.0", "2.016", "+2.16", " 2.16", "2.256", "two",
    ] {
        assert_error(text.parse::<Release>(), &["is not a release"]);
    }
}

#[test]
fn every_layout_opens() {
    let site = "lib/python3.12/site-packages/torch/";
    for prefix in ["", "libtorch/", "torch/", site] {
        let folder = TempDir::new().unwrap();
        write(folder.path(), &libtorch(prefix, "2.14.1"));
        let root = folder.path().canonicalize().unwrap().join(prefix);

        let found = Libtorch::open(folder.path()).unwrap();
        assert_eq!(
            (found.release(), found.version()),
            (Release::new(2, 14), "2.14.1")
        );
        assert_eq!((found.root(), found.lib_dir()), (&*root, root.join("lib")));
        assert_eq!(found.include_dirs()[0], root.join("include"));
        assert!(found.declarations().is_file());
        assert_eq!(Libtorch::open(found.root()).unwrap(), found);
    }
}

#[test]
fn a_release_before_2_10_is_refused() {
    let folder = TempDir::new().unwrap();
    let mut files = libtorch("", "2.9.1");
    files[1].0 = "include/torch/csrc/api/include/torch/version.h".into();
    write(folder.path(), &files);
    assert_error(Libtorch::open(folder.path()), &["from 2.10 on"]);
}

#[test]
fn what_is_no_libtorch_is_refused_with_the_reason() {
    let folder = TempDir::new().unwrap();
    let root = folder.path();
    assert_error(
        Libtorch::open(&root.join("absent")),
        &["absent is not a libtorch", "No such file"],
    );
    assert_error(
        Libtorch::open(root),
        &["has no include/ATen/RegistrationDeclarations.h"],
    );

    write(root, &libtorch("", "2.16.0"));
    assert_error(
        Libtorch::open(&root.join("lib/libc10.so")),
        &["a file, not a folder"],
    );
    fs::write(root.join("include/torch/headeronly/version.h"), "").unwrap();
    assert_error(Libtorch::open(root), &["has no version"]);
}
