//! Runs the oracle, and compares values.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use sconce_core::{DType, Device, Result};
use sconce_io::Value;

pub fn scratch(name: &str) -> PathBuf {
    sconce_test::scratch(&format!("training-{}-{name}", std::process::id()))
}

pub fn python(mode: &str, file: &Path) {
    let mut command = sconce_test::script("crates/sconce-nn/tests/training/oracle.py");
    command.arg(mode).arg(file);
    assert!(command.status().unwrap().success(), "{command:?} failed");
}

/// What `oracle.py record` saves.
pub static RECORDED: LazyLock<Value> = LazyLock::new(|| {
    let file = scratch("recorded.pt");
    python("record", &file);
    let recorded = sconce_io::load(&file).unwrap().clone();
    std::fs::remove_file(file).unwrap();
    recorded
});

/// Requires the same structure and keys, and numbers that differ only by rounding.
pub fn assert_close(found: &Value, expected: &Value, path: &str) {
    match (found, expected) {
        (Value::Tensor(found), Value::Tensor(expected)) => {
            assert_eq!(
                (found.dtype(), found.shape()),
                (expected.dtype(), expected.shape()),
                "{path}"
            );
            assert_eq!(found.layout(), expected.layout(), "{path}");
            let (found, expected) = (
                &found.must_to(Device::Cpu).must_to_dense(),
                &expected.must_to_dense(),
            );
            let tolerance = if found.dtype() == DType::F32 {
                1e-5
            } else {
                1e-10
            };
            assert!(
                found.must_allclose_with(expected, |o| o.rtol(tolerance).atol(tolerance)),
                "{path} is off by {}",
                found
                    .must_sub(expected)
                    .must_abs()
                    .must_max()
                    .must_item_scalar()
            );
        }
        (Value::List(found), Value::List(expected))
        | (Value::Tuple(found), Value::Tuple(expected)) => {
            assert_eq!(found.len(), expected.len(), "{path}");
            for (index, (found, expected)) in found.iter().zip(expected).enumerate() {
                assert_close(found, expected, &format!("{path}[{index}]"));
            }
        }
        (Value::Dict(entries), Value::Dict(wanted)) => {
            // These are set only during a call of PyTorch's scheduler.
            let is_kept = |(key, _): &&(Value, Value)| {
                !matches!(
                    key.as_str(),
                    Some("_is_initial" | "_get_lr_called_within_step")
                )
            };
            assert_eq!(
                entries.len(),
                wanted.iter().filter(is_kept).count(),
                "{path}: {entries:?} {wanted:?}"
            );
            for (key, expected) in wanted.iter().filter(is_kept) {
                assert_close(&found[key], expected, &format!("{path}[{key:?}]"));
            }
        }
        _ => match (found.as_float(), expected.as_float()) {
            (Some(a), Some(b)) => assert!(
                a == b || (a - b).abs() <= 1e-10 * b.abs() + 1e-16,
                "{path}: {a} is not {b}"
            ),
            _ => assert_eq!(format!("{found:?}"), format!("{expected:?}"), "{path}"),
        },
    }
}

#[track_caller]
pub fn assert_fails<T>(result: Result<T>, words: &str) {
    match result {
        Ok(_) => panic!("expected an error about {words:?}"),
        Err(error) => assert!(
            error.to_string().contains(words),
            "{words:?} is not in: {error}"
        ),
    }
}
