//! What only Python could rebuild never costs the weights, runs nothing, and is not lost in a save.

use sconce_io::{StateDict, Value, load, save};

use crate::describe::{assert_same, loosely, refused};
use crate::oracle::{ask, path};

fn class(value: &Value) -> &str {
    value.as_object().unwrap().class()
}

#[test]
fn a_checkpoint_gives_up_its_weights_and_numbers() {
    let weights = ask("evaluate", "torch.load('state.pt')");
    let numbers = ask("evaluate", "[it.item() for it in foreign.scalars()]");
    for name in [
        "foreign2.pt",
        "foreign4.pt",
        "foreign5.pt",
        "foreign-legacy.pt",
    ] {
        let found = load(path(name)).unwrap();
        assert_same(&loosely(&found["model"]), &weights, name);
        assert_same(&loosely(&found["scalars"]), &numbers, name);

        assert_eq!(class(&found["args"]), "argparse.Namespace");
        assert_eq!(found["args"]["lr"].as_float(), Some(0.1));
        assert_eq!(class(&found["array"]), "numpy.ndarray");
        assert_eq!(found["config"]["inner"]["depth"].as_int(), Some(3));
        assert_eq!(found["history"][1].as_float(), Some(0.25));
        assert_eq!(found["point"][1].as_tensor().unwrap().shape(), [2]);
        assert_eq!(StateDict::try_from(&found["attributes"]).unwrap().len(), 1);
        assert_eq!(found["parent"]["child"]["size"].as_int(), Some(2));
        assert_eq!(class(&found["parent"]["child"]["parent"]), "<cycle>");
        assert_eq!(class(&found["x"]), "posix.mkdir");
    }
    assert!(!path("was-run").exists());
}

#[test]
fn a_whole_module_gives_its_state_dict() {
    let weights = ask("evaluate", "torch.load('state.pt')");
    for name in ["module.pt", "module-legacy.pt"] {
        let module = load(path(name)).unwrap();
        assert_eq!(class(&module), "torch.nn.modules.container.Sequential");
        assert_same(
            &loosely(StateDict::load(path(name)).unwrap()),
            &weights,
            name,
        );
        refused(
            save(module, path("module.safetensors")),
            &["Sequential", "try_from"],
        );
    }
}

#[test]
fn saving_an_object_again_is_faithful_or_an_error() {
    for name in ["faithful2.pt", "faithful4.pt", "faithful5.pt"] {
        save(load(path(name)).unwrap(), path("again.pt")).unwrap();
        assert_eq!(ask("foreign.differences", "again.pt"), "", "{name}");
    }
    let found = load(path("foreign2.pt")).unwrap();
    for key in ["cycle", "parent", "deep", "doubled", "whole"] {
        refused(save(&found[key], path("lost.pt")), &["would not get this"]);
    }
    assert!(!path("lost.pt").exists());
}

#[test]
fn arrays_that_no_tensor_can_hold_stay_beside_those_that_one_can() {
    let found = load(path("mixed.npz")).unwrap();
    let floats = ask("evaluate", "from_numpy(np.load('mixed.npz')['data'])");
    assert_eq!(loosely(&found["data"]), floats);
    assert_eq!(found["names"][0].as_str(), Some("größe"));
    assert_eq!(found["format"][0].as_bytes(), Some(&b"csr"[..]));
    assert_eq!(class(&found["objects"]), "numpy.ndarray");

    let state = StateDict::load(path("mixed.npz")).unwrap();
    assert!(state.keys().eq(["data"]));
    state.save(path("mixed-again.npz")).unwrap();
    let whole = |name| {
        ask(
            "evaluate",
            &format!("repr(sorted(np.load('{name}', allow_pickle=True).items()))"),
        )
    };
    assert_eq!(whole("mixed-again.npz"), whole("mixed.npz"));
    refused(state.save(path("mixed.safetensors")), &["only `.npz`"]);
    refused(state.save(path("mixed.pt")), &["numpy.ndarray"]);
}

#[test]
fn metadata_survives() {
    let state = StateDict::load(path("noted.safetensors")).unwrap();
    assert_eq!(state.metadata()["license"], "größe");
    state
        .strip_prefix("module.")
        .unwrap()
        .save(path("noted.pt"))
        .unwrap();
    let fits = "str(network().load_state_dict(torch.load('noted.pt', weights_only=True)))";
    assert_eq!(ask("evaluate", fits), "'<All keys matched successfully>'");
    save(
        load(path("noted.pt")).unwrap(),
        path("noted-again.safetensors"),
    )
    .unwrap();
    let texts = |name| {
        ask(
            "evaluate",
            &format!("sorted(safetensors.safe_open('{name}', 'pt').metadata().items())"),
        )
    };
    assert_eq!(texts("noted-again.safetensors"), texts("noted.safetensors"));

    refused(state.save(path("noted.npz")), &["metadata_mut"]);
    let mut plain = state;
    plain.metadata_mut().remove("license");
    plain.save(path("noted.npz")).unwrap();
}
