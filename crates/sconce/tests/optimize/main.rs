//! On random graphs, the optimized program equals the plain one.
//!
//! `SCONCE_TEST_GRAPHS=1000..21000` chooses other seeds than those of the short pass. Each processor that oneDNN's
//! variables can stand for gets a part of them.

mod draw;
mod functions;
mod model;

use std::ops::Range;

use sconce::export::{Precision, Program};
use sconce::prelude::*;

use draw::Drawing;

const CALLS: usize = 3;
/// What must occur in the optimized graphs.
const PARTS: [&str; 10] = [
    "float32, Relu>",
    "sconce::pointwise",
    "sconce::layer_norm",
    "sconce::rms_norm",
    "sconce::group_norm",
    "sconce::channel_means",
    "sconce::max_pool",
    "sconce::attention",
    "sconce::rotary",
    "Lstm<",
];
const PROCESSORS: [(&str, &str); 5] = [
    ("ONEDNN_MAX_CPU_ISA", "DEFAULT"),
    ("ONEDNN_MAX_CPU_ISA", "AVX512_CORE"),
    ("ONEDNN_MAX_CPU_ISA", "AVX2_VNNI"),
    ("ONEDNN_MAX_CPU_ISA", "AVX2"),
    ("SCONCE_SIMD", "off"),
];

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
    /// For each of `PARTS`, the optimized graphs that have it.
    having: [usize; PARTS.len()],
    mismatches: Vec<u64>,
}

impl Tally {
    fn count(&mut self, optimized: &Program) {
        let graph = optimized.to_string();
        for (count, part) in self.having.iter_mut().zip(PARTS) {
            *count += usize::from(graph.contains(part));
        }
    }
}

/// One large node, in each precision.
fn compare_large(seed: u64, tally: &mut Tally) -> Result<()> {
    let mut drawing = Drawing::large(seed);
    let (file, inputs) = (drawing.model.file(), [drawing.inputs()]);
    let load = || Program::from_bytes(&file, Device::Cpu);
    let (wanted, None) = observe(&load()?, &inputs) else {
        return Ok(());
    };
    tally.compared += 1;
    for (precision, tolerance) in [
        (Precision::F32, 2e-5),
        (Precision::BF16, 0.03),
        (Precision::Int8, 0.05),
    ] {
        let optimized = load()?.into_optimized_with(|o| o.precision(precision))?;
        tally.count(&optimized);
        let (found, error) = observe(&optimized, &inputs);
        let differences = Vec::from_iter(found.iter().zip(&wanted).map(|(a, b)| difference(a, b)));
        if error.is_some() || differences.iter().any(|&it| it > tolerance) {
            let message = format!(
                "{error:?} in {precision:?} for {inputs:?}, and it differs by {differences:?}"
            );
            return Err(sconce::Error::other(format!(
                "{message}\n{}\n{optimized}",
                load()?
            )));
        }
    }
    Ok(())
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
    tally.count(&optimized);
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
    on_each_processor(compare, 0..1000);
}

#[test]
fn large_nodes_keep_their_results_in_each_precision() {
    on_each_processor(compare_large, 0..450);
}

fn on_each_processor(compare: fn(u64, &mut Tally) -> Result<()>, mut seeds: Range<u64>) {
    if let Ok(range) = std::env::var("SCONCE_TEST_GRAPHS") {
        let (first, end) = range.split_once("..").expect("a range such as 0..400");
        seeds = first.parse().unwrap()..end.parse().unwrap();
    }
    if std::env::var_os("SCONCE_TEST_CHILD").is_some() {
        return compare_all(compare, seeds);
    }
    let (count, mut failed) = (
        (seeds.end - seeds.start) / PROCESSORS.len() as u64,
        Vec::new(),
    );
    let mut missing = PARTS.to_vec();
    for (variable, first) in PROCESSORS.into_iter().zip(seeds.step_by(count as usize)) {
        let seeds = format!("{first}..{}", first + count);
        // Threads that spin between so many tiny calls would be very slow beside other tests.
        let variables = [
            variable,
            ("OMP_WAIT_POLICY", "PASSIVE"),
            ("SCONCE_TEST_CHILD", "1"),
            ("SCONCE_TEST_GRAPHS", &seeds),
        ];
        let output = sconce_test::this_test().envs(variables).output().unwrap();
        let [printed, errors] =
            [&output.stdout, &output.stderr].map(|it| String::from_utf8_lossy(it));
        println!("{variable:?}: {}{printed}{errors}", output.status);
        failed.extend((!printed.contains("1 passed")).then_some(variable));
        missing.retain(|part| !printed.contains(&format!("met {part}")));
    }
    assert_eq!((failed, missing), (vec![], vec![]));
}

fn compare_all(compare: fn(u64, &mut Tally) -> Result<()>, seeds: Range<u64>) {
    sconce::set_warning_handler(|_| ());
    let (count, mut tally) = (seeds.clone().count(), Tally::default());
    for seed in seeds {
        if let Err(error) = compare(seed, &mut tally) {
            println!("graph {seed}: {error}\n");
            tally.mismatches.push(seed);
        }
    }
    println!("{tally:?}");
    assert_eq!(tally.mismatches, [0; 0]);
    assert!(tally.compared >= count * 9 / 10 && tally.unstable <= count / 20);
    assert!(tally.having[0] >= count / 100);
    for (part, _) in PARTS.iter().zip(tally.having).filter(|it| it.1 > 0) {
        println!("met {part}");
    }
}
