//! L-BFGS, whose step takes a closure.

use sconce_core::{Complex, Error, Result, Tensor, Value};
use sconce_nn::optim::{LBFGS, LineSearch, Optimizer};

use crate::support::{RECORDED, assert_fails, python, scratch};

/// The counterpart of `run_lbfgs` in `oracle.py`. It compares each step, and returns the checkpoint after the last.
fn follow(name: &str, saved: Option<&Value>, steps: std::ops::Range<usize>) -> Result<Value> {
    let start = Value::list([
        Tensor::new([-1.2f32, 1., 0.5])?.to(sconce_core::DType::F64)?,
        Tensor::new([[Complex::new(f64::from(0.3f32), 2.)]])?,
    ]);
    let start = saved.map_or(&start, |it| &it["params"]).clone();
    let [a, b] = [0, 1].map(|n| Tensor::try_from(&start[n]).unwrap().must_with_grad());
    let mut lbfgs = LBFGS::new_with([&a, &b], |o| {
        let wolfe = o
            .clone()
            .line_search_fn(LineSearch::StrongWolfe)
            .max_iter(4)
            .max_eval(40);
        match name {
            "plain" => o.lr(0.3).max_iter(4),
            "wolfe" => wolfe.max_iter(5).max_eval(20).history_size(3),
            "wild" => wolfe.lr(30.).maximize(true),
            _ => wolfe.lr(0.001),
        }
    })?;
    saved.map_or(Ok(()), |it| lbfgs.load_state_dict(&it["optimizer"]))?;
    for step in steps {
        let loss = lbfgs.step_with(|| {
            let (head, tail) = (a.i(..-1)?, a.i(1..)?);
            let valley = 5 * (tail - head.square()?).square()? + (1 - head).square()?;
            Ok((valley.sum()? + (&b - a.i(0)?).abs()?.square()?.sum()?)
                * if name == "wild" { -1 } else { 1 })
        })?;
        let expected = &RECORDED["lbfgs"][name][step];
        for (found, wanted) in [
            (&loss, &expected["loss"]),
            (&a, &expected["params"][0]),
            (&b, &expected["params"][1]),
        ] {
            let wanted = Tensor::try_from(wanted)?;
            assert!(
                found.allclose_with(&wanted, |o| o.rtol(1e-7).atol(1e-7))?,
                "{name}, step {step}: {found} is not {wanted}"
            );
        }
        for key in ["func_evals", "n_iter"] {
            assert_eq!(
                lbfgs.state_dict()?["state"][0][key].as_int(),
                expected["optimizer"]["state"][0][key].as_int()
            );
        }
    }
    Ok(Value::dict([
        ("params", Value::list([a.detach()?, b.detach()?])),
        ("optimizer", lbfgs.state_dict()?),
    ]))
}

#[test]
fn it_follows_pytorch_and_resumes_on_both_sides() -> Result<()> {
    let mut checkpoints = Vec::new();
    for name in ["plain", "wolfe", "wild", "timid"] {
        follow(name, None, 0..6)?;
        follow(name, Some(&RECORDED["lbfgs"][name][2]), 3..6)?;
        let saved = follow(name, None, 0..3)?;
        follow(name, Some(&saved), 3..6)?;
        checkpoints.push((name, saved));
    }
    let file = scratch("lbfgs.pt");
    sconce_io::save(Value::dict(checkpoints), &file)?;
    python("lbfgs", &file);
    Ok(std::fs::remove_file(file)?)
}

#[test]
fn a_failure_in_the_line_search_leaves_the_parameters() -> Result<()> {
    let (x, mut calls) = (Tensor::new([3f64, -4.])?.with_grad()?, 0);
    let mut lbfgs = LBFGS::new_with([&x], |o| o.line_search_fn(LineSearch::StrongWolfe))?;
    let failing = || {
        calls += 1;
        if calls == 2 {
            Err(Error::other("no data"))
        } else {
            x.square()?.sum()
        }
    };
    assert_fails(lbfgs.step_with(failing), "no data");
    assert_fails(lbfgs.step(), "`step_with`");
    assert_fails(lbfgs.step_with(|| x.sqrt()?.sum()), "not finite");
    assert_eq!(x.to_vec::<f64>()?, [3., -4.]);
    assert_eq!(lbfgs.step_with(|| x.square()?.sum())?.item::<f64>()?, 25.);
    assert!(x.abs()?.max()?.item::<f64>()? < 1e-6);
    assert_fails(LBFGS::new([&x, &Tensor::ones([1])?]), "one dtype");
    Ok(())
}

#[test]
fn another_thread_cannot_save_in_the_middle_of_a_step() -> Result<()> {
    let x = Tensor::new([3f64, -4.])?.with_grad()?;
    let save = |x: &Tensor| sconce_io::save_to(x.detach()?, std::io::sink(), Default::default());
    let elsewhere = |x| std::thread::scope(|scope| scope.spawn(|| save(x)).join().unwrap());
    let other = x.clone();
    LBFGS::new([&x])?.step_with(|| {
        assert_fails(elsewhere(&x), "changed a tensor");
        elsewhere(&other).and(save(&x))?;
        x.square()?.sum()
    })?;
    elsewhere(&x)
}
