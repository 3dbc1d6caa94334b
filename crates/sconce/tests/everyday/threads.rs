//! Tensors that threads share.

use std::sync::Barrier;
use std::thread;

use sconce::Generator;
use sconce::autograd::grad;
use sconce::prelude::*;

use crate::exact;

/// Inference, a gradient, a view and an error, all on the shared weights.
fn work(weights: &Tensor, seed: u64) -> Result<Vec<String>> {
    let rng = Generator::seeded(seed)?;
    let mut results = Vec::new();
    for round in 0..20 {
        let x = Tensor::randn_with([4, 16], |o| o.generator(&rng))?;
        results.push(exact(&sconce::inference_mode(|| {
            x.matmul(weights)?.softmax(-1)
        })?));
        results.push(exact(
            &grad([x.matmul(weights)?.tanh()?.sum()?], [weights])?[0],
        ));
        results.push(weights.i((round % 16, ..4))?.to_string());
        results.push(weights.select(0, 16 + round).unwrap_err().to_string());
    }
    Ok(results)
}

#[test]
fn eight_threads_get_the_results_of_one() -> Result<()> {
    let rng = Generator::seeded(0)?;
    let weights = Tensor::randn_with([16, 16], |o| o.generator(&rng))?.with_grad()?;
    let (weights, start) = (&weights, &Barrier::new(8));
    let together: Vec<_> = thread::scope(|scope| {
        let spawn = |seed| {
            scope.spawn(move || {
                start.wait();
                work(weights, seed)
            })
        };
        let threads: Vec<_> = (0..8).map(spawn).collect();
        threads
            .into_iter()
            .map(|thread| thread.join().unwrap())
            .collect()
    });
    for (seed, results) in (0..).zip(together) {
        assert_eq!(results?, work(weights, seed)?);
    }
    Ok(())
}
