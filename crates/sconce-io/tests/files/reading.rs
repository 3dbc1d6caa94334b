//! What Python wrote loads as Python loads it.

use std::fs;

use sconce_core::{Device, ErrorKind, Tensor};
use sconce_io::{StateDict, Value, load, load_with, save};

use crate::describe::{assert_same, exactly, loosely, refused};
use crate::oracle::{ask, path};

fn mapped(name: &str) -> Value {
    // SAFETY: no test writes to a file that it has mapped.
    load_with(path(name), |o| unsafe { o.mmap(true) }).unwrap()
}

#[test]
fn torch_files_keep_values_dtypes_strides_and_sharing() {
    let names = "state training narrow threads zip2 deflated cuda unsummed";
    for name in names.split(' ').map(|name| format!("{name}.pt")) {
        let pythons = ask("read", &name);
        assert_same(&exactly(&load(path(&name)).unwrap()), &pythons, &name);
        assert_same(&exactly(&mapped(&name)), &pythons, &name);
    }
}

#[test]
fn every_pickle_protocol_loads_with_and_without_zip() {
    for name in (1..=5).flat_map(|n| [format!("zip{n}.pt"), format!("legacy{n}.pt")]) {
        let pythons = ask("read_fully", &name);
        assert_same(&exactly(&load(path(&name)).unwrap()), &pythons, &name);
        assert_same(&exactly(&mapped(&name)), &pythons, &name);
    }
}

#[test]
fn safetensors_and_numpy_arrays_load() {
    let arrays = fs::read_dir(path("arrays")).unwrap();
    let mut names: Vec<_> = arrays
        .map(|file| file.unwrap().path().display().to_string())
        .collect();
    // Four hold a `longdouble` of x86.
    assert_eq!(
        names.len(),
        if cfg!(target_arch = "x86_64") { 41 } else { 37 }
    );
    names.push("all.safetensors".into());
    for name in names {
        let pythons = ask("read", &name);
        assert_same(&loosely(load(path(&name)).unwrap()), &pythons, &name);
        assert_same(&loosely(mapped(&name)), &pythons, &name);
    }
    let fortran = load(path("arrays/fortran.npy")).unwrap();
    assert_eq!(fortran.as_tensor().unwrap().must_strides(), [1, 2, 6]);
}

#[test]
fn a_checkpoint_loads_whatever_the_length_of_its_name() {
    let save = "import sys, torch\nfor n in range(1, 41): torch.save(n, sys.argv[1] + '/' + 'n' * n + '.pt')";
    let folder = path("names");
    fs::create_dir_all(&folder).unwrap();
    assert!(
        sconce_test::python()
            .args(["-c", save])
            .arg(&folder)
            .status()
            .unwrap()
            .success()
    );
    for len in 1..=40 {
        let loaded = load(folder.join("n".repeat(len) + ".pt")).unwrap();
        assert_eq!(loaded.as_int(), Some(len as i64));
    }
}

#[test]
fn shards_load_by_their_index() {
    let pythons = ask("evaluate", "torch.load('state.pt')");
    for name in ["safetensors.index.json", "bin.index.json"] {
        assert_same(
            &loosely(StateDict::load(path(name)).unwrap()),
            &pythons,
            name,
        );
    }
    let text = fs::read_to_string(path("bin.index.json")).unwrap();
    fs::write(
        path("windows.json"),
        format!("\u{feff}{}", text.replace('\n', "\r\n")),
    )
    .unwrap();
    assert_same(
        &loosely(load(path("windows.json")).unwrap()),
        &pythons,
        "with a mark and CRLF",
    );
}

#[test]
fn a_shard_gives_the_tensors_that_its_index_does_not_list() {
    let index = r#"{"weight_map": {"0.weight": "state.safetensors"}}"#;
    fs::write(path("partial.json"), index).unwrap();
    let mut keys = Vec::from_iter(
        StateDict::load(path("partial.json"))
            .unwrap()
            .keys()
            .map(Value::from),
    );
    keys.sort_by(|a, b| a.as_str().cmp(&b.as_str()));
    assert_eq!(
        loosely(Value::List(keys)),
        ask("evaluate", "sorted(network().state_dict())")
    );
}

#[test]
fn the_content_tells_the_format() {
    fs::copy(path("all.safetensors"), path("misnamed.pt")).unwrap();
    assert_eq!(
        loosely(load(path("misnamed.pt")).unwrap()),
        ask("read", "all.safetensors")
    );
    // The lengths of these headers start as a pickle and as JSON do.
    for len in [0x280, usize::from(b'{')] {
        let header = format!("{:len$}", "{}");
        fs::write(
            path("padded"),
            [&len.to_le_bytes(), header.as_bytes()].concat(),
        )
        .unwrap();
        assert!(StateDict::load(path("padded")).unwrap().is_empty());
    }
}

#[test]
fn a_training_checkpoint_is_a_nested_value() {
    let checkpoint = load(path("training.pt")).unwrap();
    assert_eq!(checkpoint["epoch"].as_int(), Some(3));
    assert!(checkpoint["note"].is_none());
    assert_eq!(
        checkpoint["optimizer"]["state"][0]["step"]
            .as_tensor()
            .unwrap()
            .must_item::<f32>(),
        2.
    );
    let model = StateDict::try_from(&checkpoint["model"]).unwrap();
    assert!(model.keys().take(3).eq(["0.weight", "0.bias", "1.weight"]));
    let kind = refused(
        StateDict::load(path("training.pt")),
        &["training.pt", "`model`", "sconce::load"],
    );
    assert_eq!(kind, ErrorKind::Type);
}

#[test]
fn loading_chooses_the_device() {
    let pythons = ask("evaluate", "torch.load('state.pt', map_location='meta')");
    for name in ["state.pt", "state-legacy.pt", "safetensors.index.json"] {
        let state = StateDict::load_with(path(name), |o| o.device(Device::Meta)).unwrap();
        assert_same(&loosely(state), &pythons, name);
    }
}

#[test]
fn mapped_tensors_are_private_and_outlive_their_file() {
    save(Tensor::must_ones([4]), path("mapped.pt")).unwrap();
    let first = mapped("mapped.pt");
    first.as_tensor().unwrap().shallow_clone().must_zero_();
    let second = mapped("mapped.pt");
    save(Value::None, path("mapped.pt")).unwrap();
    assert_eq!(first.as_tensor().unwrap().must_to_vec::<f32>(), [0.; 4]);
    assert_eq!(second.as_tensor().unwrap().must_to_vec::<f32>(), [1.; 4]);
}

#[test]
fn prefixes_are_added_and_stripped() {
    let state = StateDict::load(path("state.pt")).unwrap();
    for prefix in ["module.", "_orig_mod"] {
        let mut wrapped = StateDict::new();
        wrapped.nest(prefix, state.shallow_clone());
        assert!(wrapped.sub(prefix).keys().eq(state.keys()));
        wrapped.insert("modules", Tensor::must_ones([1]));
        let stripped = wrapped.strip_prefix(prefix).unwrap();
        assert!(stripped.keys().eq(state.keys().chain(["modules"])));
        wrapped.insert("0.bias", Tensor::must_ones([1]));
        refused(wrapped.strip_prefix(prefix), &["0.bias", "same name"]);
    }
}
