//! Programs from `torch.export`. Python exports each, and records what the eager model gives.

mod bad_files;
mod formulas;
mod higher_order;
mod inputs;
mod passes;
mod requests;
mod running;
mod sharing;
mod tour;
mod tracing;

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use sconce::Value;
use sconce::export::Program;
use sconce::prelude::*;

/// Runs a script of this folder, and returns where it has saved its programs. With
/// `SCONCE_TEST_PROGRAMS`, they are in that folder already.
fn export(script: &str) -> PathBuf {
    if let Some(folder) = std::env::var_os("SCONCE_TEST_PROGRAMS") {
        return folder.into();
    }
    let folder = sconce_test::scratch("export").join(script);
    let _ = std::fs::remove_dir_all(&folder);
    std::fs::create_dir_all(&folder).unwrap();
    assert_succeeds(
        sconce_test::script(&format!("crates/sconce/tests/export/{script}.py")).arg(&folder),
    );
    folder
}

fn assert_succeeds(command: &mut std::process::Command) {
    let output = command.output().unwrap();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
}

fn small() -> &'static Path {
    static FOLDER: OnceLock<PathBuf> = OnceLock::new();
    FOLDER.get_or_init(|| export("programs"))
}

fn served() -> &'static Path {
    static FOLDER: OnceLock<PathBuf> = OnceLock::new();
    FOLDER.get_or_init(|| export("served"))
}

/// Runs `test` in a process of its own, with these variables and in the folder of its programs. It
/// returns what that has printed, or nothing in that process.
fn alone(
    folder: fn() -> &'static Path,
    variables: &[(&str, &str)],
    test: impl FnOnce(&Path) -> Result<()>,
) -> Option<String> {
    if std::env::var_os("SCONCE_TEST_CHILD").is_some() {
        test(Path::new(".")).unwrap();
        return None;
    }
    let mut child = sconce_test::this_test();
    let child = child
        .env("SCONCE_TEST_CHILD", "1")
        .envs(variables.iter().copied());
    let output = child.current_dir(folder()).output().unwrap();
    let [printed, errors] = [&output.stdout, &output.stderr].map(|it| String::from_utf8_lossy(it));
    assert!(
        output.status.success() && printed.contains("1 passed"),
        "{variables:?}\n{printed}{errors}"
    );
    Some(printed.into())
}

fn load(folder: &Path, name: &str) -> Program {
    Program::load(folder.join(format!("{name}.pt2")), Device::Cpu).unwrap()
}

/// The calls in order, and the state dict after them.
fn recorded(folder: &Path, name: &str) -> Value {
    sconce::load(folder.join(format!("{}.pt", name.trim_end_matches("-decomposed")))).unwrap()
}

fn tensors(list: &Value) -> Vec<Tensor> {
    list.as_slice()
        .unwrap()
        .iter()
        .map(|it| it.as_tensor().unwrap().shallow_clone())
        .collect()
}

/// Floats may differ by `tolerance` times the largest of them, or times 1 if that is more.
fn assert_close(found: &Value, wanted: &Value, tolerance: f64, what: &str) {
    match (found, wanted) {
        (Value::Tensor(a), Value::Tensor(b)) => {
            assert_eq!((a.dtype(), a.shape()), (b.dtype(), b.shape()), "{what}");
            let [a, b] = [a, b].map(|it| it.to(DType::ComplexF64).unwrap());
            let largest = b
                .must_abs()
                .must_to_vec::<f64>()
                .into_iter()
                .filter(|it| it.is_finite())
                .fold(1., f64::max);
            let is_close =
                a.must_allclose_with(&b, |o| o.rtol(0.).atol(tolerance * largest).equal_nan(true));
            assert!(
                is_close,
                "{what} differs by {}",
                (a - b).must_abs().must_max()
            );
        }
        (Value::Dict(a), Value::Dict(b)) => {
            let pairs = |entries: &[(Value, Value)]| {
                Value::list(entries.iter().flat_map(|(key, value)| [key, value]))
            };
            assert_close(&pairs(a), &pairs(b), tolerance, what);
        }
        (Value::List(a), Value::List(b)) | (Value::Tuple(a), Value::Tuple(b)) => {
            assert_eq!(a.len(), b.len(), "{what}");
            (a.iter().zip(b).enumerate())
                .for_each(|(n, (a, b))| assert_close(a, b, tolerance, &format!("{what}[{n}]")));
        }
        _ => assert_eq!(format!("{found:?}"), format!("{wanted:?}"), "{what}"),
    }
}

/// Makes the recorded calls with `run`.
fn assert_runs(program: &Program, record: &Value, tolerance: f64, what: &str) {
    let calls = record["calls"].as_slice().unwrap();
    assert!(!calls.is_empty());
    for call in calls {
        let inputs = tensors(&call["inputs"].clone());
        let outputs = program
            .run(&inputs)
            .unwrap_or_else(|error| panic!("{what}: {error}"));
        assert_close(&outputs.into(), &call["outputs"], tolerance, what);
        assert_close(
            &inputs.into(),
            &call["written"],
            tolerance,
            &format!("{what}, the inputs"),
        );
    }
}

/// Makes them with `call_with`.
fn assert_calls(program: &Program, record: &Value, tolerance: f64, what: &str) {
    for call in record["calls"].clone().as_slice().unwrap() {
        let keywords = call["kwargs"]
            .as_dict()
            .unwrap()
            .iter()
            .map(|(key, value)| (key.as_str().unwrap(), value.into()));
        let result = program.call_with(call["args"].as_slice().unwrap(), &Vec::from_iter(keywords));
        assert_close(
            &result.unwrap_or_else(|error| panic!("{what}: {error}")),
            &call["result"],
            tolerance,
            what,
        );
    }
}

/// The small programs that `run` takes.
const FLAT: [&str; 21] = [
    "mlp",
    "mlp-decomposed",
    "sizes",
    "numbers",
    "numbers-decomposed",
    "control",
    "modes",
    "modes-decomposed",
    "writes",
    "writes-decomposed",
    "tied",
    "dependent",
    "guarded",
    "paths",
    "paths-strict",
    "ranges",
    "convolutions",
    "convolutions-decomposed",
    "block",
    "block-decomposed",
    "aliases",
];
