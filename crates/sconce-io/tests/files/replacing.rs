//! A save replaces a file whole or not at all, and keeps what its owner has set.

use std::fs::{self, Permissions};
use std::io::{self, Write};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use sconce_core::{DType, ErrorKind, Tensor};
use sconce_io::{FileFormat, Value, load, save, save_to};

use crate::describe::refused;
use crate::oracle::path;

#[test]
fn a_failed_save_leaves_the_old_file_and_nothing_else() {
    let one = |tensor: Tensor| Value::dict([("x", tensor.into())]);
    let ones = Tensor::must_ones([2]);
    let deep = (0..200).fold(Value::None, |inner, _| Value::List(vec![inner]));
    let cases = [
        ("a.npz", one(ones.must_to(DType::BF16)), "no dtype bfloat16"),
        ("a.npy", one(ones.clone()), "one tensor"),
        ("a.safetensors", one(ones.must_to_sparse()), "only dense"),
        (
            "a.safetensors",
            Value::dict([("epoch", 3.into())]),
            "`epoch`",
        ),
        (
            "a.ot",
            Value::dict([("a\"b", ones.clone().into())]),
            "cannot hold the name",
        ),
        (
            "a.pt",
            Value::dict([(vec![1], Value::None)]),
            "cannot be a key",
        ),
        ("a.pt", deep, "nested more than 100"),
        ("a.onnx", Value::None, "extension"),
    ];
    for (name, value, why) in cases {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join(name);
        fs::write(&file, "old").unwrap();
        refused(save(value, &file), &[name, why]);
        assert_eq!(fs::read(&file).unwrap(), b"old");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
    assert_eq!(
        refused(save(&ones, path("missing/a.pt")), &["missing/a.pt"]),
        ErrorKind::Io
    );
}

#[test]
fn a_save_keeps_links_and_permissions() {
    let (file, link) = (path("private.pt"), path("latest.pt"));
    save(1, &file).unwrap();
    fs::set_permissions(&file, Permissions::from_mode(0o600)).unwrap();
    // Only root can give a file away.
    let _ = chown(&file, Some(1234), Some(5678));
    let owner = || file.metadata().map(|it| (it.uid(), it.gid())).unwrap();
    let before = owner();
    symlink(&file, &link).unwrap();
    save(2, &link).unwrap();
    assert_eq!(load(&file).unwrap().as_int(), Some(2));
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    assert_eq!(owner(), before);

    fs::set_permissions(&file, Permissions::from_mode(0o444)).unwrap();
    refused(save(3, &link), &["read-only"]);
    assert_eq!(load(&file).unwrap().as_int(), Some(2));
}

#[test]
fn a_link_may_point_to_a_file_that_is_not_there_yet() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name| folder.path().join(name);
    symlink("second.pt", at("first.pt")).unwrap();
    symlink("real.pt", at("second.pt")).unwrap();
    save(1, at("first.pt")).unwrap();
    assert!(at("first.pt").is_symlink() && at("second.pt").is_symlink());
    assert_eq!(load(at("real.pt")).unwrap().as_int(), Some(1));
    symlink("round.pt", at("round.pt")).unwrap();
    refused(save(1, at("round.pt")), &["circle"]);
}

#[test]
fn threads_save_into_one_folder() {
    let folder = tempfile::tempdir().unwrap();
    let work = |own: i64| {
        let file = folder.path().join(format!("{own}.pt"));
        for round in 0..20 {
            save(100 * own + round, &file).unwrap();
            assert_eq!(load(&file).unwrap().as_int(), Some(100 * own + round));
        }
    };
    thread::scope(|scope| (0..4).for_each(|own| drop(scope.spawn(move || work(own)))));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 4);
}

/// Changes a tensor whenever it is written to.
struct Changing<F>(F);

fn trainer(weight: &Tensor) -> impl Write {
    Changing(|| weight.shallow_clone().add_scalar_(1).map(drop))
}

impl<F: FnMut() -> sconce_core::Result<()>> Write for Changing<F> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0().unwrap();
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[test]
fn a_tensor_that_changes_meanwhile_fails_the_save() {
    use FileFormat::*;
    let weight = Tensor::must_zeros([100_000]);
    let state = Value::dict([("weight", weight.must_detach().into())]);
    for format in [Torch, Safetensors, Npz, CppArchive] {
        refused(
            save_to(&state, trainer(&weight), format),
            &["changed a tensor", "`clone`"],
        );
        save_to(state.clone(), trainer(&weight), format).unwrap();
    }
}

#[test]
fn so_does_an_inference_tensor() {
    let _guard = sconce_core::inference_mode_guard();
    let cache = Tensor::must_zeros([100_000]);
    let noticed = |tensor: &Tensor, write: fn(Tensor) -> sconce_core::Result<()>| {
        let changing = Changing(|| write(tensor.shallow_clone()));
        refused(
            save_to(tensor, changing, FileFormat::Torch),
            &["changed a tensor"],
        );
        save_to(tensor, trainer(&Tensor::must_zeros([9])), FileFormat::Torch).unwrap();
    };
    noticed(&cache, |mut it| it.add_scalar_(1).map(drop));
    // One that is undone, one to an imaginary part, and those under an expanded or a sparse tensor.
    noticed(&cache, |mut it| it.neg_()?.neg_().map(drop));
    noticed(&cache.must_complex(&cache), |it| {
        it.imag()?.add_scalar_(1).map(drop)
    });
    noticed(&cache.must_expand([9, 100_000]), |it| {
        it.select(0, 0)?.add_scalar_(1).map(drop)
    });
    noticed(&cache.must_to_sparse(), |it| {
        it.values()?.add_scalar_(1).map(drop)
    });
    noticed(&cache.must_to_sparse(), |mut it| it.neg_().map(drop));
}

#[test]
fn so_do_other_writes_that_autograd_does_not_count() {
    let cache = sconce_core::inference_mode(|| Tensor::must_zeros([100_000]));
    let write = || sconce_core::inference_mode(|| cache.shallow_clone().add_scalar_(1).map(drop));
    let saved = save_to(cache.must_detach(), Changing(write), FileFormat::Torch);
    refused(saved, &["changed a tensor"]);

    let (mean, x) = (Tensor::must_zeros([9000]), Tensor::must_ones([2, 9000]));
    let normalize = || {
        let (mut mean, mut variance) = (mean.shallow_clone(), mean.ones_like()?);
        (x.native_batch_norm(None, None, &mut mean, &mut variance, true, 0.1, 1e-5)).map(drop)
    };
    let saved = save_to(&mean, Changing(normalize), FileFormat::Torch);
    refused(saved, &["changed a tensor"]);
}

#[test]
fn a_save_in_the_background_leaves_a_file_that_loads() {
    let (weight, file) = (Tensor::must_zeros([1 << 20]), path("background.pt"));
    let is_done = AtomicBool::new(false);
    save(&weight, &file).unwrap();
    let loads: Vec<_> = thread::scope(|scope| {
        scope.spawn(|| {
            while !is_done.load(Ordering::Relaxed) {
                weight.shallow_clone().must_add_scalar_(1);
            }
        });
        let loads = (0..10)
            .map(|_| (save(&weight, &file), load(&file)).1)
            .collect();
        is_done.store(true, Ordering::Relaxed);
        loads
    });
    for found in loads {
        let found = found.unwrap();
        let found = found.as_tensor().unwrap();
        assert!(found.must_max().must_equal(&found.must_min()));
    }
}

#[test]
fn a_save_during_one_long_write_fails_or_has_one_state() {
    let (weight, ones) = (
        Tensor::must_zeros([700, 700]),
        Tensor::must_ones([700, 700]),
    );
    for round in 0..10 {
        let mut bytes = Vec::new();
        let saved = thread::scope(|scope| {
            scope.spawn(|| weight.shallow_clone().must_addmm_(&ones, &ones).numel());
            thread::sleep(std::time::Duration::from_micros(300 * round));
            save_to(weight.must_detach(), &mut bytes, FileFormat::Torch)
        });
        if saved.is_err() {
            refused(saved, &["changed a tensor"]);
            continue;
        }
        let file = path("long_write.pt");
        fs::write(&file, bytes).unwrap();
        let found = load(&file).unwrap();
        let found = found.as_tensor().unwrap();
        assert!(found.must_max().must_equal(&found.must_min()));
    }
}
