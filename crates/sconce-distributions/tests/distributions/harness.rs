//! Runs each case in Rust as `oracle.py` does in Python, and compares all that they give.

use std::collections::{BTreeMap, BTreeSet};

use sconce_core::{ErrorKind, Result, Tensor, autograd, manual_seed};
use sconce_distributions::{Distribution, kl_divergence};
use sconce_io::StateDict;

pub struct Case {
    pub python: &'static str,
    pub inputs: &'static str,
    pub build: fn(&[Tensor]) -> Result<Box<dyn Distribution>>,
}

type Tensors = BTreeMap<String, Tensor>;

/// Panics with every difference.
pub fn compare(cases: &[Case]) -> Result<()> {
    let [list, results] =
        ["tsv", "pt"].map(|it| sconce_test::scratch(&format!("distributions.{it}")));
    let lines = cases
        .iter()
        .map(|it| format!("{}\t{}\n", it.python, it.inputs));
    std::fs::write(&list, String::from_iter(lines))?;
    let mut python =
        sconce_test::script("crates/sconce-distributions/tests/distributions/oracle.py");
    assert!(python.args([&list, &results]).status()?.success());
    let oracle = StateDict::load(&results)?;
    let oracle = Tensors::from_iter(
        oracle
            .iter()
            .map(|(key, it)| (key.to_owned(), it.shallow_clone())),
    );

    let (mut faults, mut pairs) = (Vec::new(), BTreeSet::new());
    for (dtype, tolerance) in [("float32", 1e-4), ("float64", 1e-9)] {
        let build = |side: &str, number: usize| -> Result<_> {
            let inputs = under(&oracle, &format!("{dtype}.{side}.{number}."));
            let x = inputs.into_values().map(|it| it.detach()?.with_grad());
            let x = x.collect::<Result<Vec<_>>>()?;
            Ok(((cases[number].build)(&x)?, x))
        };
        for (i, case) in cases.iter().enumerate() {
            let mut note = |what: &str, found: Result<Tensors>, expected: &Tensors| {
                let found = found.and_then(|it| differences(&it, expected, tolerance));
                let texts = found.unwrap_or_else(|error| vec![error.to_string()]);
                let place = format!("{dtype} {} of {} {what}", case.python, case.inputs);
                faults.extend(texts.iter().take(3).map(|text| format!("{place}: {text}")));
            };
            let (p, x) = build("p", i)?;
            let expected = under(&oracle, &format!("{dtype}.alone.{i}."));
            note("alone", observe(&*p, &x, &expected), &expected);
            for (j, other) in cases.iter().enumerate() {
                let ((p, mut x), (q, y)) = (build("p", i)?, build("q", j)?);
                x.extend(y);
                let expected = under(&oracle, &format!("{dtype}.pair.{i}.{j}."));
                if !expected.is_empty() {
                    pairs.insert([case, other].map(|it| it.python.split('(').next()));
                }
                let what = format!("with {} of {}", other.python, other.inputs);
                note(&what, divergence(&*p, &*q, &x), &expected);
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    // PyTorch has a formula for this many pairs of these families.
    assert_eq!(pairs.len(), 44);
    println!("{} tensors agree with PyTorch", oracle.len());
    Ok(())
}

fn under(tensors: &Tensors, prefix: &str) -> Tensors {
    let rest = tensors.range(prefix.to_owned()..);
    rest.map_while(|(key, it)| Some((key.strip_prefix(prefix)?.to_owned(), it.shallow_clone())))
        .collect()
}

/// Records a result, and the gradients of a weighted sum of its finite elements.
fn record(found: &mut Tensors, name: &str, y: Tensor, inputs: &[Tensor]) -> Result<()> {
    if y.requires_grad() {
        let weights = Tensor::arange(y.numel())?.to_dtype(y.dtype())?.cos()?;
        let weights = (weights.view(y.shape())?).masked_fill(&y.isfinite()?.logical_not()?, 0)?;
        let grads = autograd::grad_with([&y], inputs, |o| {
            o.grad_outputs([&weights])
                .retain_graph(true)
                .materialize_grads(true)
        })?;
        for (index, grad) in grads.into_iter().enumerate() {
            found.insert(format!("{name}.grad.{index}"), grad);
        }
    }
    found.insert(name.into(), y);
    Ok(())
}

/// Records a result unless there is no formula for it.
fn record_known(found: &mut Tensors, name: &str, y: Result<Tensor>, x: &[Tensor]) -> Result<()> {
    match y {
        Err(error) if error.kind() == ErrorKind::NotImplemented => Ok(()),
        y => record(found, name, y?, x),
    }
}

fn observe(d: &dyn Distribution, x: &[Tensor], expected: &Tensors) -> Result<Tensors> {
    let mut found = Tensors::new();
    found.insert("batch_shape".into(), Tensor::from_slice(&d.batch_shape())?);
    found.insert("event_shape".into(), Tensor::from_slice(&d.event_shape())?);
    manual_seed(1)?;
    for (name, shape) in [("one", &[][..]), ("many", &[5, 4])] {
        let key = |what| format!("{name}.{what}");
        record(&mut found, &key("sample"), d.sample_shaped(shape)?, x)?;
        record_known(&mut found, &key("rsample"), d.rsample_shaped(shape), x)?;
        assert_eq!(d.has_rsample(), found.contains_key(&key("rsample")));
        let mut value = expected[&key("sample")].clone();
        let mut inputs = Vec::from_iter(x.iter().map(Tensor::shallow_clone));
        if value.dtype().is_floating_point() {
            value = value.with_grad()?;
            inputs.push(value.shallow_clone());
        }
        record(&mut found, &key("log_prob"), d.log_prob(&value)?, &inputs)?;
    }
    record_known(&mut found, "entropy", d.entropy(), x)?;
    record_known(&mut found, "mean", d.mean(), x)?;
    record_known(&mut found, "variance", d.variance(), x)?;
    record_known(&mut found, "stddev", d.stddev(), x)?;
    Ok(found)
}

fn divergence(p: &dyn Distribution, q: &dyn Distribution, x: &[Tensor]) -> Result<Tensors> {
    let mut found = Tensors::new();
    match kl_divergence(p, q) {
        Err(error) if error.kind() == ErrorKind::Value => {}
        kl => record_known(&mut found, "kl", kl, x)?,
    }
    Ok(found)
}

fn differences(found: &Tensors, expected: &Tensors, tolerance: f64) -> Result<Vec<String>> {
    if !found.keys().eq(expected.keys()) {
        return Ok(vec![format!(
            "has {:?}, not {:?}",
            found.keys(),
            expected.keys()
        )]);
    }
    let mut differences = Vec::new();
    for ((key, ours), theirs) in found.iter().zip(expected.values()) {
        let mut agrees = ours.shape() == theirs.shape() && ours.dtype() == theirs.dtype();
        if agrees && key.ends_with("sample") {
            agrees =
                ours.allclose_with(theirs, |o| o.rtol(tolerance / 10.).atol(tolerance / 100.))?;
        } else if agrees {
            let close = ours.isclose_with(theirs, |o| {
                o.rtol(tolerance).atol(tolerance / 10.).equal_nan(true)
            })?;
            agrees = match key.contains(".grad.") && !key.starts_with("stddev") {
                // Where PyTorch's gradient is NaN, ours must be finite, but for the root of 0.
                true => theirs.isnan()?.where_cond(&ours.isfinite()?, &close)?,
                false => close,
            }
            .all()?
            .item()?;
        }
        if !agrees {
            differences.push(format!("{key} is {ours}, not {theirs}"));
        }
    }
    Ok(differences)
}
