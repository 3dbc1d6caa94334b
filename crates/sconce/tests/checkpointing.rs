//! Activation checkpointing. It seeds the global generator, so the tests run one at a time.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use sconce::autograd::{self, checkpoint_scope};
use sconce::prelude::*;
use sconce::{Generator, nn};

static SERIAL: Mutex<()> = Mutex::new(());

/// All that a step leaves: gradients, running statistics, and the next random number.
fn step(depth: usize, second_order: bool) -> Result<Vec<Tensor>> {
    sconce::manual_seed(0)?;
    let block = nn::Sequential::new()
        .append(nn::Linear::new(4, 4)?)
        .append(nn::BatchNorm1d::new(4)?)
        .append(nn::Dropout::new()?)
        .append(nn::Tanh::new()?);
    block.parameters()[0].register_hook(|grad| Ok(Some(grad * 3)))?;
    let (x, block) = (Tensor::randn([6, 4])?.with_grad()?, &block);
    checkpoint_scope(|scope| {
        let once =
            move |x: &[Tensor]| scope.checkpoint(x, block.parameters(), |x| block.forward(&x[0]));
        let mut y = x.sin()?;
        for _ in 0..3 {
            y = match depth {
                0 => block.forward(&y)?,
                1 => once(&[y])?,
                _ => scope.checkpoint([&y], block.parameters(), once)?,
            };
        }
        let mut loss = y.square()?.sum()?;
        if second_order {
            loss = autograd::grad_with([&loss], [&x], |o| o.create_graph(true))?[0]
                .square()?
                .sum()?;
        }
        loss.backward()
    })?;
    let grads = block
        .parameters()
        .into_iter()
        .chain([x])
        .map(|it| it.grad().unwrap());
    Ok(grads
        .chain(block.buffers())
        .chain([Tensor::rand([])?])
        .collect())
}

#[test]
fn a_step_is_the_same_with_it() -> Result<()> {
    let _serial = SERIAL.lock();
    for second_order in [false, true] {
        for depth in [1, 2] {
            for (n, (found, wanted)) in step(depth, second_order)?
                .iter()
                .zip(step(0, second_order)?)
                .enumerate()
            {
                assert!(
                    found.allclose_with(&wanted, |o| o.rtol(1e-3).atol(1e-4))?,
                    "{depth}, {second_order}, {n}: {found} is not {wanted}"
                );
            }
        }
    }
    Ok(())
}

#[test]
fn the_activations_are_not_kept() -> Result<()> {
    let _serial = SERIAL.lock();
    let x = Tensor::ones([1000])?.with_grad()?;
    let live = || sconce::memory::stats().unwrap().live_bytes;
    checkpoint_scope(|scope| {
        let before = live();
        let y = scope.checkpoint([&x], Vec::<Tensor>::new(), |x| {
            (0..50).try_fold(x[0].sin()?, |x, _| x.sin())
        })?;
        assert!(live() - before < 3 * 4000, "{}", live() - before);
        y.sum()?.backward()
    })
}

#[test]
fn what_would_give_wrong_gradients_is_an_error() -> Result<()> {
    let _serial = SERIAL.lock();
    let (x, w) = (Tensor::ones([2])?, Tensor::ones([2])?.with_grad()?);
    let (doubled, none) = (&w * 2, Vec::<Tensor>::new());
    let message = |result: Result<Tensor>| result.unwrap_err().to_string();
    let late = checkpoint_scope(|scope| {
        assert!(message(scope.checkpoint([&x], &none, |x| x[0].mul(&w))).contains("not among"));
        assert!(
            message(scope.checkpoint([&x], [&w], |x| x[0].mul(&doubled))).contains("not among")
        );
        assert!(
            message(scope.checkpoint([&x], [&w], |x| x[0].shallow_clone().mul_scalar_(1)?.mul(&w)))
                .contains("in place")
        );

        // `doubled` comes from `w`, and its gradient must get there once.
        let y = scope.checkpoint([&x], [&w, &doubled, &w], |_| w.mul(&doubled))?;
        assert_eq!(
            autograd::grad([y.sum()?], [&w])?[0].to_vec::<f32>()?,
            [4., 4.]
        );
        scope.checkpoint([&w], &none, |x| Ok(x[0].shallow_clone()))
    })?;
    assert!(
        late.sum()?
            .backward()
            .unwrap_err()
            .to_string()
            .contains("scope has ended")
    );
    Ok(())
}

/// With ones for `x`, the gradient of the sum of `x * noise` is that product, whatever the noise.
fn gradient_is_of_the_same_noise(
    block: impl Fn(&Tensor) -> Result<Tensor> + Send + Sync,
) -> Result<Tensor> {
    let x = Tensor::ones([64])?.with_grad()?;
    checkpoint_scope(|scope| {
        let y = scope.checkpoint([&x], Vec::<Tensor>::new(), |x| block(&x[0]))?;
        for _ in 0..2 {
            let grads = autograd::grad_with([y.sum()?], [&x], |o| o.retain_graph(true))?;
            assert_eq!(grads[0].to_vec::<f32>()?, y.to_vec::<f32>()?);
        }
        Ok(y)
    })
}

#[test]
fn a_block_may_have_a_generator_or_seed_one() -> Result<()> {
    let _serial = SERIAL.lock();
    let [own, twin] = [3, 3].map(|seed| Generator::seeded(seed).unwrap());
    let noise = |generator| Tensor::randn_with([64], |o| o.generator(generator));
    for _ in 0..2 {
        let y = gradient_is_of_the_same_noise(|x| x.mul(&noise(&own)?))?;
        assert!(y.equal(&noise(&twin)?)?);
    }

    let seeding = |x: &Tensor| {
        let y = x.dropout(0.5, true)?;
        sconce::manual_seed(5)?;
        y.dropout(0.5, true)
    };
    sconce::manual_seed(1)?;
    let wanted = (seeding(&Tensor::ones([64])?)?, Tensor::rand([4])?);
    sconce::manual_seed(1)?;
    assert!(gradient_is_of_the_same_noise(seeding)?.equal(&wanted.0)?);
    assert!(Tensor::rand([4])?.equal(&wanted.1)?);
    Ok(())
}

#[test]
fn another_thread_may_draw_during_either_run() -> Result<()> {
    let _serial = SERIAL.lock();
    let theirs = Mutex::new(Vec::new());
    let their_draw = || {
        let drawn = std::thread::spawn(|| Tensor::must_rand([64]));
        theirs.lock().unwrap().push(drawn.join().unwrap());
    };
    sconce::manual_seed(2)?;
    let y = gradient_is_of_the_same_noise(|x| {
        their_draw();
        x.mul(&Tensor::rand([64])?)
    })?;
    their_draw();

    // Between them the threads have had each number of the stream once.
    let mut drawn = theirs.into_inner().unwrap();
    drawn.insert(1, y);
    sconce::manual_seed(2)?;
    for part in drawn {
        assert!(part.equal(&Tensor::rand([64])?)?);
    }
    Ok(())
}

#[test]
fn two_trainers_have_dropout_in_their_blocks() {
    let _serial = SERIAL.lock();
    let block = |x: &Tensor| x.dropout(0.5, true)?.dropout(0.5, true);
    let train = || (0..3000).try_for_each(|_| gradient_is_of_the_same_noise(block).map(drop));
    std::thread::scope(|scope| {
        for trainer in [scope.spawn(train), scope.spawn(train)] {
            trainer.join().unwrap().unwrap();
        }
    });
}

#[test]
fn a_block_that_draws_otherwise_in_its_second_run_is_an_error() {
    let _serial = SERIAL.lock();
    for at_first in [true, false] {
        let training = AtomicBool::new(at_first);
        let block = |x: &Tensor| x.dropout(0.5, training.fetch_not(Ordering::Relaxed));
        let error = gradient_is_of_the_same_noise(block).unwrap_err();
        assert!(error.to_string().contains("other random operators"));
    }
}

#[test]
fn a_block_whose_mask_another_thread_draws_is_an_error() {
    let _serial = SERIAL.lock();
    let block = |x: &Tensor| {
        let shape = x.shape();
        let mask = std::thread::spawn(|| Tensor::rand(shape)?.round());
        x.mul(&mask.join().unwrap()?)?.mul_scalar(0.001)?.add(x)
    };
    let error = gradient_is_of_the_same_noise(block).unwrap_err();
    assert!(error.to_string().contains("another result"), "{error}");
}

#[test]
fn under_autocast_a_block_shares_no_cast_with_the_outside() -> Result<()> {
    let _serial = SERIAL.lock();
    let x = Tensor::ones([1, 1])?;
    let w = (&x * 2).with_grad()?;
    let block = |x: &[Tensor]| x[0].mm(&w)?.mm(&w);
    let _guard = sconce::autocast_guard(Device::Cpu, DType::BF16)?;
    checkpoint_scope(|scope| {
        let y = scope.checkpoint([&x], [&w], block)?.mm(&w)?;
        let y = scope.checkpoint([&y], [&w], block)?.mm(&w)?;
        y.sum()?.backward()
    })?;
    assert_eq!(w.grad().unwrap().item::<f32>()?, 6. * 32.);
    Ok(())
}
