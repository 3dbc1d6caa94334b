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
#[cfg(target_os = "linux")]
fn a_thread_local_may_train_in_its_destructor() {
    use std::cell::OnceCell;
    use std::sync::mpsc::{self, Sender};

    fn gradient() -> Result<f32> {
        let weight = Tensor::ones([8, 8, 3, 3])?.with_grad()?;
        let y = Tensor::ones([2, 8, 10, 10])?.conv2d(&weight, None)?;
        y.sum()?.backward()?;
        weight.grad().unwrap().max()?.item()
    }

    struct Flush(Sender<Result<f32>>);

    impl Drop for Flush {
        fn drop(&mut self) {
            self.0.send(gradient()).unwrap();
        }
    }

    thread_local!(static FLUSH: OnceCell<Flush> = const { OnceCell::new() });
    let (sender, flushed) = mpsc::channel();
    let work = move || {
        Tensor::ones([1])?;
        FLUSH.with(|flush| flush.set(Flush(sender)).ok());
        gradient()
    };
    assert_eq!(thread::spawn(work).join().unwrap().unwrap(), 128.);
    assert_eq!(flushed.recv().unwrap().unwrap(), 128.);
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
