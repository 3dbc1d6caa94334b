//! On random graphs, the optimized program equals the plain one.
//!
//! `SCONCE_TEST_GRAPHS=1000..21000` chooses other seeds than those of the short pass.

mod draw;
mod model;

use sconce::export::{Precision, Program};
use sconce::prelude::*;

use draw::Drawing;

const CALLS: usize = 3;

/// What each call returns and leaves in its inputs, up to the first that fails.
fn observe(program: &Program, calls: &[Vec<Tensor>]) -> (Vec<Tensor>, Option<sconce::Error>) {
    let mut seen = Vec::new();
    for inputs in calls.iter().cloned() {
        match program.run(&inputs) {
            Ok(outputs) => seen.extend(outputs.into_iter().chain(inputs)),
            Err(error) => return (seen, Some(error)),
        }
    }
    (seen, None)
}

fn largest(x: &Tensor) -> f64 {
    match x.numel() {
        0 => 0.,
        _ => x.must_abs().must_max().must_item(),
    }
}

/// As a share of the largest finite element of `wanted`, or of 1. It is infinite unless the elements
/// that are not finite are the same.
fn difference(found: &Tensor, wanted: &Tensor) -> f64 {
    let [found, wanted] = [found, wanted].map(|it| it.must_to_dense().must_to(DType::F64));
    let is_odd = wanted
        .must_isfinite()
        .must_logical_and(&found.must_isfinite())
        .must_logical_not();
    let [a, b] = [&found, &wanted].map(|it| it.must_masked_select(&is_odd));
    if !a.must_allclose_with(&b, |o| o.equal_nan(true)) {
        return f64::INFINITY;
    }
    let [found, wanted] = [found, wanted].map(|it| it.must_masked_fill(&is_odd, 0));
    largest(&(found - &wanted)) / largest(&wanted).max(1.)
}

#[derive(Debug, Default)]
struct Tally {
    compared: usize,
    /// Those whose plain results change as much if the weights and inputs are rounded otherwise.
    unstable: usize,
    fused: usize,
    mismatches: Vec<u64>,
}

fn compare(seed: u64, tally: &mut Tally) -> Result<()> {
    let mut drawing = Drawing::new(seed);
    let file = drawing.model.file();
    let load = || Program::from_bytes(&file, Device::Cpu);
    let mut calls = Vec::from_iter((0..CALLS).map(|_| drawing.inputs()));
    calls.retain(|inputs| {
        observe(&load().unwrap(), std::slice::from_ref(inputs))
            .1
            .is_none()
    });
    let (wanted, None) = observe(&load()?, &calls) else {
        return Ok(());
    };
    tally.compared += usize::from(!calls.is_empty());

    let run = |program: &Program| {
        let (found, error) = observe(program, &calls);
        let form = |all: &[Tensor]| Vec::from_iter(all.iter().map(|it| (it.dtype(), it.shape())));
        match error {
            None if form(&found) == form(&wanted) => Ok(found),
            _ => Err(sconce::Error::other(format!(
                "{error:?}, {found:?} from\n{program}"
            ))),
        }
    };
    let precision = [Precision::BF16, Precision::Int8][seed as usize % 2];
    run(&load()?.optimize_with(|o| o.precision(precision))?)?;
    let optimized = match seed % 4 {
        0 => load()?.into_optimized()?,
        _ => load()?.optimize()?,
    };
    tally.fused += usize::from(optimized.to_string().contains(", Relu>"));
    let differences =
        |found: &[Tensor]| Vec::from_iter(found.iter().zip(&wanted).map(|(a, b)| difference(a, b)));
    let mut left = differences(&run(&optimized)?);
    left.iter_mut()
        .filter(|it| **it <= 1e-4)
        .for_each(|it| *it = 0.);
    let is_unstable = left.iter().any(|&it| it > 0.);

    // A few units in the last place of float32.
    let disturb = |x: &Tensor| x * (drawing.randn(&x.shape()) * 4e-7 + 1.).must_to(x.dtype());
    for _ in 0..50 {
        if left.iter().all(|&it| it == 0.) {
            tally.unstable += usize::from(is_unstable);
            return Ok(());
        }
        let program = load()?;
        for weight in program.state_dict().values() {
            // An expanded one cannot be written.
            let _ = weight.shallow_clone().copy_(&disturb(weight));
        }
        let calls = Vec::from_iter(
            calls
                .iter()
                .map(|it| Vec::from_iter(it.iter().map(disturb))),
        );
        for (left, noise) in left
            .iter_mut()
            .zip(differences(&observe(&program, &calls).0))
        {
            if *left <= 4. * noise {
                *left = 0.;
            }
        }
    }
    Err(sconce::Error::other(format!(
        "it differs by {left:?}\n{}\n{optimized}",
        load()?
    )))
}

#[test]
fn optimizing_changes_no_result() {
    // Threads that spin between so many tiny calls would be very slow beside other tests.
    let printed = super::alone(
        || ".".as_ref(),
        &[("OMP_WAIT_POLICY", "PASSIVE")],
        |_| {
            compare_all();
            Ok(())
        },
    );
    print!("{}", printed.unwrap_or_default());
}

fn compare_all() {
    let seeds = std::env::var("SCONCE_TEST_GRAPHS").unwrap_or("0..400".into());
    let (first, end) = seeds.split_once("..").expect("a range such as 0..400");
    let seeds = first.parse::<u64>().unwrap()..end.parse().unwrap();
    let (count, mut tally) = (seeds.clone().count(), Tally::default());
    for seed in seeds {
        if let Err(error) = compare(seed, &mut tally) {
            println!("graph {seed}: {error}\n");
            tally.mismatches.push(seed);
        }
    }
    println!("{tally:?}");
    assert_eq!(tally.mismatches, [0; 0]);
    assert!(
        tally.compared >= count * 9 / 10
            && tally.unstable <= count / 20
            && tally.fused >= count / 50
    );
}
