//! What is saved here loads in Python, and a failed save changes nothing.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};

use sconce_core::{DType, ErrorKind, Tensor};
use sconce_io::{StateDict, Value, load, save};

use crate::describe::{assert_same, exactly, loosely, refused};
use crate::oracle::{ask, path};

#[test]
fn torch_files_pass_weights_only() {
    for name in ["zip2.pt", "narrow.pt", "training.pt"] {
        let copy = format!("ours-{name}");
        save(load(path(name)).unwrap(), path(&copy)).unwrap();
        assert_same(&ask("read", &copy), &ask("read", name), name);
    }
    assert_eq!(
        ask("resume", "ours-training.pt"),
        ask("resume", "training.pt")
    );

    let floats = Tensor::must_randn([4]);
    let bits = floats.must_view_dtype(DType::I16);
    let value = Value::list([
        floats.into(),
        bits.into(),
        Value::Bytes(Vec::new()),
        Value::from(u64::MAX),
    ]);
    save(&value, path("two-dtypes.pth")).unwrap();
    assert_same(
        &ask("read", "two-dtypes.pth"),
        &exactly(&value),
        "one storage of two dtypes",
    );
}

#[test]
fn named_tensors_go_to_every_format() {
    let grid = Tensor::must_randn([3, 4]);
    let mut state = StateDict::load(path("state.pt")).unwrap();
    state.insert("transposed", grid.must_t());
    state.insert("row", grid.must_select(0, 1));
    state.insert("größe 1", grid.must_gt_scalar(0));
    state.insert("empty", Tensor::must_ones([0, 2]));
    for extension in ["safetensors", "npz", "ot", "PT"] {
        let name = format!("named.{extension}");
        state.save(path(&name)).unwrap();
        assert_same(
            &loosely(load(path(&name)).unwrap()),
            &loosely(&state),
            &name,
        );
    }
    for name in ["named.npz", "named.ot"] {
        assert_same(&ask("read", name), &loosely(&state), name);
    }
    // Python's safetensors orders by position in the file.
    let keys = serde_json::to_string(&Vec::from_iter(state.keys())).unwrap();
    let pythons =
        format!("{{k: safetensors.torch.load_file('named.safetensors')[k] for k in {keys}}}");
    assert_same(&ask("evaluate", &pythons), &loosely(&state), "safetensors");
}

#[test]
fn every_dtype_goes_to_safetensors_and_numpy() {
    for name in ["all.safetensors", "arrays/stored.npz"] {
        let copy = format!("ours-{}", name.replace('/', "-"));
        save(load(path(name)).unwrap(), path(&copy)).unwrap();
        assert_same(&ask("read", &copy), &ask("read", name), name);
    }
}

#[test]
fn one_tensor_goes_to_numpy_and_cpp() {
    let tensor = Tensor::must_randn_with([2, 3], |o| o.dtype(DType::ComplexF32)).must_conj();
    save(&tensor, path("one.npy")).unwrap();
    assert_eq!(ask("read", "one.npy"), loosely(&tensor));
    save(&tensor, path("one.ot")).unwrap();
    assert_eq!(
        ask("read", "one.ot"),
        loosely(Value::dict([("0", (&tensor).into())]))
    );
    assert_eq!(loosely(load(path("one.ot")).unwrap()), loosely(&tensor));
}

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
    fs::set_permissions(&file, fs::Permissions::from_mode(0o600)).unwrap();
    symlink(&file, &link).unwrap();
    save(2, &link).unwrap();
    assert_eq!(load(&file).unwrap().as_int(), Some(2));
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o600);
}
