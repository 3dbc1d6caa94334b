//! Deeply nested data gives a value or an error on a thread with the usual stack.

use std::{fs, thread};

use sconce_core::{Result, Tensor, Value};
use sconce_io::StateDict;
use sconce_nn::data::list_files_with;
use sconce_nn::optim::{Optimizer, SGD};

use crate::support::{assert_fails, scratch};

fn on_small_stack(work: impl FnOnce() -> Result<()> + Send + 'static) -> Result<()> {
    let thread = thread::Builder::new().stack_size(2 << 20).spawn(work)?;
    thread.join().unwrap()
}

const WRAPS: [fn(Value) -> Value; 5] = [
    |inner| Value::List(vec![inner]),
    |inner| Value::Tuple(vec![inner]),
    |inner| Value::Set(vec![inner]),
    |inner| Value::Dict(vec![(0.into(), inner)]),
    |inner| Value::Dict(vec![(inner, 0.into())]),
];

fn nested(depth: usize, wrap: fn(Value) -> Value) -> Value {
    (0..depth).fold(7.into(), |inner, _| wrap(inner))
}

/// Drops it level by level, and returns its depth if it holds a 7.
fn unwrap(mut value: Value) -> Option<usize> {
    for depth in 0.. {
        value = match value {
            Value::List(mut items) | Value::Tuple(mut items) | Value::Set(mut items) => {
                items.pop()?
            }
            Value::Dict(mut entries) => match entries.pop()? {
                (Value::Int(0), inner) | (inner, _) => inner,
            },
            Value::Int(7) => return Some(depth),
            _ => break,
        };
    }
    None
}

#[test]
fn a_deep_value_is_copied_shown_and_refused() -> Result<()> {
    on_small_stack(|| {
        for wrap in WRAPS {
            let value = nested(100_000, wrap);
            assert_eq!(unwrap(value.clone()), Some(100_000));
            assert_eq!(unwrap(Value::from(&value)), Some(100_000));
            assert!(format!("{value:?}").contains("..") && format!("{value:#?}").contains(".."));
            assert!(format!("{:?}", nested(128, wrap)).contains("Int(7)"));
            assert!(StateDict::try_from(&value).is_err());
            assert_eq!(unwrap(value), Some(100_000));
            assert!(sconce_io::save(nested(3000, wrap), scratch("deep.pt")).is_err());
        }
        let value = Value::dict([("a", Value::tuple([Value::None, 1.5.into()]))]);
        let shown = r#"Dict([(String("a"), Tuple([None, Float(1.5)]))])"#;
        assert_eq!(format!("{:?}", value.clone()), shown);
        Ok(())
    })
}

#[test]
fn a_deep_state_is_kept_or_refused() -> Result<()> {
    on_small_stack(|| {
        let mut sgd = SGD::new([Tensor::ones([1])?])?;
        let saved = sgd.state_dict()?;
        let with = |key: &str| {
            let mut group = saved["param_groups"][0].as_dict().unwrap().to_vec();
            group.push((key.into(), nested(3000, WRAPS[0])));
            let groups = Value::list([Value::Dict(group)]);
            Value::dict([("state", saved["state"].clone()), ("param_groups", groups)])
        };
        assert_fails(sgd.load_state_dict(&with("lr")), "`lr` cannot be");
        sgd.load_state_dict(&with("note"))?;
        let note = sgd.state_dict()?["param_groups"][0]["note"].clone();
        assert_eq!(unwrap(note), Some(3000));
        Ok(())
    })
}

#[test]
fn deep_folders_are_listed() -> Result<()> {
    let top = scratch("folders");
    let mut folder = top.clone();
    fs::create_dir(&folder)?;
    for _ in 0..300 {
        folder.push("a");
        fs::create_dir(&folder)?;
    }
    let file = folder.join("x");
    fs::write(&file, "")?;
    let list = || list_files_with(&top, |o| o.recursive(true));
    let small = thread::Builder::new().stack_size(128 << 10);
    let found = thread::scope(|scope| small.spawn_scoped(scope, list)?.join().unwrap())?;
    assert_eq!(found, [file]);
    Ok(fs::remove_dir_all(top)?)
}
