//! What is saved here loads in Python.

use std::fs;

use sconce_core::{DType, Tensor};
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
fn a_safetensors_name_may_hold_any_character() {
    let name = String::from_iter(('\0'..='\u{ff}').chain(['😀']));
    let mut state = StateDict::new();
    state.insert(&name, Tensor::must_ones([1]));
    state.save(path("escapes.safetensors")).unwrap();
    let names = "[*safetensors.torch.load_file('escapes.safetensors')]";
    let is_same = format!("{names} == [''.join(map(chr, range(256))) + '😀']");
    assert_eq!(ask("evaluate", &is_same), ask("evaluate", "True"));
    let loaded = StateDict::load(path("escapes.safetensors")).unwrap();
    assert!(loaded.keys().eq([&name]));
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
fn the_last_extension_that_names_a_format_decides() {
    let state = StateDict::load(path("state.pt")).unwrap();
    let pythons = ask("evaluate", "torch.load('state.pt')");
    for name in [
        "m.pkl",
        "m.pt.tmp",
        "checkpoint-500",
        "m.loss=0.25",
        "m.onnx.pt",
    ] {
        state.save(path(name)).unwrap();
        assert_same(
            &ask("evaluate", &format!("torch.load('{name}')")),
            &pythons,
            name,
        );
    }
    state.save(path("m.safetensors.tmp")).unwrap();
    let count = ask(
        "evaluate",
        "len(safetensors.torch.load_file('m.safetensors.tmp'))",
    );
    assert_eq!(count, state.len().to_string());
    for name in ["m.onnx", "m.pt.gz", "m.gguf.tmp"] {
        refused(state.save(path(name)), &["extension"]);
        assert!(fs::metadata(path(name)).is_err());
    }
}

#[test]
fn whatever_requires_a_gradient_loads_here_and_in_python() {
    let floats = Tensor::must_ones([2, 2]);
    let narrow = [DType::F8E4M3Fn, DType::F8E5M2].map(|dtype| floats.must_to(dtype));
    let shared = [floats.must_view_dtype(DType::F16), floats.must_detach()];
    let tensors = narrow
        .into_iter()
        .chain(shared)
        .chain([floats.must_to_sparse()]);
    let value = Value::list(tensors.map(|tensor| tensor.must_with_grad()));
    save(&value, path("learning.pt")).unwrap();
    assert_same(&ask("read", "learning.pt"), &exactly(&value), "in Python");
    let all = "all(it.requires_grad for it in torch.load('learning.pt'))";
    assert_eq!(ask("evaluate", all), "true");
    let again = load(path("learning.pt")).unwrap();
    assert_same(&exactly(&again), &exactly(&value), "here");
    assert!(again[4].as_tensor().unwrap().requires_grad());
}

#[test]
fn a_state_dict_whose_only_key_is_that_of_a_lone_tensor_comes_back() -> sconce_core::Result<()> {
    let folder = tempfile::tempdir()?;
    let (file, tensor) = (folder.path().join("one.ot"), Tensor::new([1f32, 2.])?);
    StateDict::from_iter([("0", tensor.clone())]).save(&file)?;
    assert!(StateDict::load(&file)?["0"].equal(&tensor)?);
    Ok(())
}
