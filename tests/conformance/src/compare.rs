//! Replays one case, and says how it differs from the record.

use sconce_core::{Error, ErrorKind};
use sconce_dispatch::{Adapter, Failure, Overload, Value};

use crate::Result;
use crate::arguments::{Builder, can_express};
use crate::differences::{self, Difference};
use crate::observe::Observer;
use crate::record::{Fields, Tree};

/// How a case agrees with PyTorch.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Agreement {
    /// The same results, and the same arguments afterwards.
    Values,
    /// The same, apart from the contents of a tensor that holds unwritten memory.
    Properties,
    /// An error of the same kind.
    Error,
    /// An error of the same kind, from a check that refuses the call before libtorch can.
    Refused,
    /// PyTorch raises an error, and the Rust signature rules the argument out.
    RuledOut,
    /// It differs in the way that `differences.rs` lists for the op.
    Listed,
    /// The function follows an older schema, which has no way to make the call.
    Inexpressible,
}

/// # Errors
/// The mismatch.
pub fn replay(overload: &Overload, case: &Tree) -> Result<Agreement> {
    if !can_express(overload, &case["arguments"]) {
        return Ok(Agreement::Inexpressible);
    }
    let outcome = &case["outcome"];
    let mut arguments = Builder::new(case)?.arguments(overload, &case["arguments"])?;
    sconce_core::manual_seed(case["seed"].as_u64().expect("a seed"))?;
    // SAFETY: PyTorch has made the same call, with the same kernels.
    let result = unsafe { overload.call(&mut arguments) };
    match (result, outcome["error"].as_str()) {
        (Ok(results), None) => {
            check_writes(overload, case)?;
            compare_values(overload, arguments, results, outcome)
        }
        (Err(Failure::Error(error)), Some(class)) => {
            compare_error(overload, &error, class, outcome["message"].text())
        }
        (Err(Failure::Misfit(_)), Some(_)) => Ok(Agreement::RuledOut),
        (Err(Failure::Misfit(name)), None) => {
            Err(format!("`{name}` cannot be given this value").into())
        }
        (Err(Failure::Error(error)), None) => match differences::of(overload.name) {
            Some(Difference::Refuses(words)) if error.message().contains(words) => {
                Ok(Agreement::Listed)
            }
            _ => Err(format!("failed: {}", error.message()).into()),
        },
        (Ok(_), Some(class)) => {
            Err(format!("PyTorch raises {class}: {}", outcome["message"]).into())
        }
    }
}

/// An argument that changes must be borrowed mutably.
fn check_writes(overload: &Overload, case: &Tree) -> Result<()> {
    let changed = |name: &str| {
        case["written"]
            .list()
            .iter()
            .any(|written| written.text() == name)
    };
    match overload
        .params
        .iter()
        .find(|param| changed(param.name) && !param.is_written)
    {
        Some(param) => Err(format!(
            "writes to `{}`, which needs `mutates` in ops.yaml",
            param.name
        )
        .into()),
        None => Ok(()),
    }
}

fn compare_error(
    overload: &Overload,
    error: &Error,
    class: &str,
    message: &str,
) -> Result<Agreement> {
    let kind = match class {
        "IndexError" => ErrorKind::Index,
        "ValueError" => ErrorKind::Value,
        "TypeError" => ErrorKind::Type,
        "NotImplementedError" => ErrorKind::NotImplemented,
        "_LinAlgError" => ErrorKind::LinAlg,
        "RuntimeError" if message.contains("DefaultCPUAllocator: ") => ErrorKind::OutOfMemory,
        "RuntimeError" => ErrorKind::Runtime,
        _ => return Err(format!("no kind of error stands for {class}: {message}").into()),
    };
    if error.kind() != kind {
        return Err(format!("{error:?}; PyTorch raises {class}: {message}").into());
    }
    if error.message().starts_with(message) {
        Ok(Agreement::Error)
    } else if overload.is_checked || error.message().starts_with("two outputs must not") {
        // A check names the bad argument, where PyTorch reports whichever step trips on it.
        Ok(Agreement::Refused)
    } else {
        let ours = error.message();
        Err(format!("the message is {ours:?}, and PyTorch's {message:?}").into())
    }
}

fn compare_values(
    overload: &Overload,
    arguments: Vec<Value>,
    results: Value,
    outcome: &Tree,
) -> Result<Agreement> {
    let difference = differences::of(overload.name);
    let handle = |value: &Value| match value {
        Value::Tensor(tensor) => Some(Value::Tensor(tensor.shallow_clone())),
        _ => None,
    };
    let handles: Vec<_> = arguments
        .iter()
        .chain([&results])
        .filter_map(handle)
        .collect();
    let mut observer = Observer::default();
    let mut seen = Vec::new();
    for (param, value) in overload.params.iter().zip(arguments) {
        let expected = &outcome["arguments"][param.name];
        if !expected.is_nil() {
            seen.push((param.name, observer.value(value)?, expected.clone()));
        }
    }
    let (mut found, mut expected) = (observer.value(results)?, outcome["results"].clone());
    if let Some(Adapter { results, .. }) = overload.adapter
        && let Some(all) = expected
            .as_array()
            .filter(|all| !results.iter().copied().eq(0..all.len()))
        && !results.is_empty()
    {
        // Storages are numbered in the order in which they are met.
        let mut picked = Vec::from_iter(results.iter().map(|&position| all[position].clone()));
        let own = match &mut found {
            Tree::Array(own) if results.len() > 1 => own.as_mut_slice(),
            only => std::slice::from_mut(only),
        };
        forget(
            &mut Vec::from_iter(picked.iter_mut().chain(own)),
            &["storage"],
        );
        expected = if results.len() > 1 {
            Tree::Array(picked)
        } else {
            picked.remove(0)
        };
    }
    seen.push(("result", found, expected));
    if difference == Some(Difference::CopiesIndices) {
        differences::check_own_indices(&handles)?;
    }

    let mut agreement = Agreement::Values;
    for (path, mut found, mut expected) in seen {
        if difference == Some(Difference::CopiesIndices) && path == "result" {
            forget(
                &mut [&mut found, &mut expected],
                &["storage", "offset", "strides"],
            );
        }
        let Err(mismatch) = compare(path, &found, &expected, &mut agreement) else {
            continue;
        };
        let Some(Difference::OtherValues(_)) = difference else {
            return Err(mismatch);
        };
        if found.is_map() {
            forget(&mut [&mut found, &mut expected], &["data", "parts"]);
            compare(path, &found, &expected, &mut agreement)?;
        }
        return Ok(Agreement::Listed);
    }
    Ok(agreement)
}

fn forget(trees: &mut [&mut Tree], keys: &[&str]) {
    for tree in trees {
        if let Tree::Map(fields) = tree {
            fields.retain(|(key, _)| !keys.contains(&key.text()));
        }
    }
}

fn compare(path: &str, found: &Tree, expected: &Tree, agreement: &mut Agreement) -> Result<()> {
    match (found, expected) {
        (Tree::Map(fields), Tree::Map(wanted)) => {
            for (key, value) in wanted {
                compare(
                    &format!("{path}.{}", key.text()),
                    &found[key.text()],
                    value,
                    agreement,
                )?;
            }
            match fields.iter().find(|(key, _)| expected[key.text()].is_nil()) {
                Some((key, _)) if key.text() == "data" => *agreement = Agreement::Properties,
                Some((key, _)) => return Err(format!("{path} has no {key} in PyTorch").into()),
                None => {}
            }
        }
        (Tree::Array(values), Tree::Array(wanted)) if values.len() == wanted.len() => {
            for (index, (value, wanted)) in values.iter().zip(wanted).enumerate() {
                compare(&format!("{path}[{index}]"), value, wanted, agreement)?;
            }
        }
        (Tree::F64(value), Tree::F64(wanted)) if value.to_bits() == wanted.to_bits() => {}
        (Tree::Binary(bytes), Tree::Binary(wanted)) if bytes != wanted => {
            let at = bytes.iter().zip(wanted).take_while(|(a, b)| a == b).count() / 8 * 8;
            let (ours, theirs) = (
                &bytes[at..bytes.len().min(at + 8)],
                &wanted[at..wanted.len().min(at + 8)],
            );
            return Err(format!(
                "{path} has {ours:02x?} at byte {at}, and {theirs:02x?} in PyTorch"
            )
            .into());
        }
        _ if found == expected && !found.is_f64() => {}
        _ => {
            return Err(format!(
                "{path} is {:.80}, and {:.80} in PyTorch",
                found.to_string(),
                expected.to_string()
            )
            .into());
        }
    }
    Ok(())
}
