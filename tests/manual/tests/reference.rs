//! The examples in the API reference of `sconce-core`, which `build.rs` collects.

use sconce::prelude::*;

type Example = (&'static str, fn() -> Result<()>);

#[allow(clippy::approx_constant, reason = "these are PyTorch's results")]
const EXAMPLES: &[Example] = include!(concat!(env!("OUT_DIR"), "/reference.rs"));

/// They run in turn, because some seed the global generator.
#[test]
fn every_example_holds() {
    assert!(EXAMPLES.len() > 150);
    for (place, example) in EXAMPLES {
        println!("{place}");
        example().unwrap();
    }
}

#[test]
fn the_results_in_the_ops_file_are_those_of_pytorch() {
    let output = sconce_test::python().arg("examples.py").output().unwrap();
    let [count, errors] =
        [&output.stdout, &output.stderr].map(|text| String::from_utf8_lossy(text));
    assert!(output.status.success(), "{errors}");
    assert!(count.trim().parse::<usize>().unwrap() > 150);
}
