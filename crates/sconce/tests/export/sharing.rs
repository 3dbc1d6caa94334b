//! Forks, pools and state dicts: what programs share, and what each has to itself.

use std::cell::Cell;

use sconce::export::{Precision, WeightPool};
use sconce::optim::{Optimizer, SGD};
use sconce::{ErrorKind, StateDict, memory};

use super::*;

/// The result of `work`, with the bytes of tensors that it has added in the end and at its peak.
fn measured<T>(work: impl FnOnce() -> Result<T>) -> Result<(T, f64, f64)> {
    let before = memory::stats()?.live_bytes as f64;
    memory::reset_peak()?;
    let (result, after) = (work()?, memory::stats()?);
    Ok((
        result,
        after.live_bytes as f64 - before,
        after.peak_bytes as f64 - before,
    ))
}

fn first(program: &Program, x: &Tensor) -> Tensor {
    program.run([x]).unwrap().remove(0)
}

fn zeroed(state: &StateDict) -> StateDict {
    state
        .iter()
        .map(|(key, it)| (key, it.must_zeros_like()))
        .collect()
}

#[test]
fn a_fork_costs_only_what_the_program_writes() {
    alone(served, &[], |folder| {
        for program in ["cached", "unrecorded"].map(|name| load(folder, name)) {
            for program in [&program.optimize()?, &program] {
                let (fork, added, _) = measured(|| program.fork())?;
                assert_eq!(added, 4. * (2. * 512. + 1.));
                let x = Tensor::randn([1, 512])?;
                let answers = [first(program, &x), first(program, &x)];
                assert!(!answers[0].equal(&answers[1])? && first(&fork, &x).equal(&answers[0])?);
                assert!(first(&fork.fork()?, &x).equal(&answers[1])?);
            }
        }
        Ok(())
    });
}

#[test]
fn loading_weights_changes_no_other_program() -> Result<()> {
    let (pool, x) = (WeightPool::new(), Tensor::randn([2, 256])?);
    let pooled = || Program::load_with(served().join("wide.pt2"), Device::Cpu, |o| o.pool(&pool));
    let parent = load(served(), "wide");
    let mut programs = vec![parent.fork()?, pooled()?, parent.fork()?, pooled()?];
    let optimized = [parent.fork()?.into_optimized()?, pooled()?.optimize()?];
    let (wanted, zeros) = (first(&parent, &x), zeroed(&parent.state_dict()));
    programs.insert(1, parent);
    while let Some(mut program) = programs.pop() {
        program.load_state_dict(&zeros)?;
        assert!(!first(&program, &x).any()?.item::<bool>()?);
        for other in programs.iter().chain(&optimized) {
            assert_close(
                &first(other, &x).into(),
                &(&wanted).into(),
                1e-5,
                "another program",
            );
        }
    }
    Ok(())
}

#[test]
fn a_pool_ties_no_small_weights_that_only_happen_to_be_equal() -> Result<()> {
    let pool = WeightPool::new();
    let load = |name| Program::load_with(served().join(name), Device::Cpu, |o| o.pool(&pool));
    let (other, mut program) = (load("prefill.pt2")?, load("decode.pt2")?);
    let (before, mut state) = (program.state_dict(), program.state_dict().clone());
    assert_ne!(
        before["norms.0.weight"].storage()?,
        before["norms.1.weight"].storage()?
    );
    state.insert("norms.0.weight", Tensor::full([256], 3.)?);
    program.load_state_dict(&state)?;
    let after = program.state_dict();
    assert!(after.iter().all(|(key, it)| it.must_equal(&state[key])));
    assert_eq!(
        other.state_dict()["head.weight"].storage()?,
        after["table.weight"].storage()?
    );
    Ok(())
}

#[test]
fn a_pool_holds_equal_weights_once() {
    alone(served, &[], |folder| {
        let (_, weights, _) = measured(|| Ok(load(folder, "decode")))?;
        let precisions = [None, Some(Precision::F32), Some(Precision::Int8)];
        for (precision, is_one_file) in precisions
            .into_iter()
            .flat_map(|it| [(it, false), (it, true)])
        {
            let pool = WeightPool::new();
            let load = |name: &str| {
                let program = match is_one_file {
                    true => Program::load_with(folder.join("both.pt2"), Device::Cpu, |o| {
                        o.pool(&pool).model(name)
                    }),
                    false => {
                        Program::load_with(folder.join(format!("{name}.pt2")), Device::Cpu, |o| {
                            o.pool(&pool)
                        })
                    }
                }?;
                match precision {
                    Some(precision) => program.optimize_with(|o| o.precision(precision)),
                    None => Ok(program),
                }
            };
            let (programs, held, _) = measured(|| Ok([load("prefill")?, load("decode")?]))?;
            assert!(
                held < 1.03 * weights,
                "{held} of {weights} in {precision:?}"
            );
            let tolerance = if precision == Some(Precision::Int8) {
                0.05
            } else {
                1e-5
            };
            for (program, name) in programs.iter().zip(["prefill", "decode"]) {
                assert_runs(program, &recorded(folder, name), tolerance, name);
            }
            let before = memory::stats()?.live_bytes;
            drop(programs);
            assert!((before - memory::stats()?.live_bytes) as f64 >= held);
        }
        Ok(())
    });
}

#[test]
fn an_archive_of_several_names_its_programs() {
    let file = served().join("both.pt2");
    for error in [
        Program::load(&file, Device::Cpu),
        Program::load_with(&file, Device::Cpu, |o| o.model("other")),
    ] {
        let error = error.unwrap_err().to_string();
        assert!(
            error.contains("`prefill`") && error.contains("`decode`"),
            "{error}"
        );
    }
}

#[test]
fn optimizing_a_program_away_takes_little_more_than_its_weights() {
    alone(served, &[], |folder| {
        for name in ["deep", "normed", "lopsided", "decode", "reused"] {
            for (precision, tolerance) in [
                (Precision::F32, 1e-4),
                (Precision::BF16, 0.05),
                (Precision::Int8, 0.05),
            ] {
                let (program, weights, _) = measured(|| Ok(load(folder, name)))?;
                let (optimized, _, peak) =
                    measured(|| program.into_optimized_with(|o| o.precision(precision)))?;
                // The others have one weight of over half of all, which is there in both precisions for a moment.
                let is_bounded = precision == Precision::F32 || ["deep", "normed"].contains(&name);
                assert!(
                    peak < 0.3 * weights || !is_bounded,
                    "{peak} over {weights} for {name} in {precision:?}"
                );
                assert_runs(&optimized, &recorded(folder, name), tolerance, name);
            }
        }
        Ok(())
    });
}

#[test]
fn a_state_dict_is_no_snapshot_unless_it_is_cloned() -> Result<()> {
    for mut program in [
        load(served(), "cached"),
        load(served(), "cached").optimize()?,
    ] {
        let (shared, snapshot, x) = (
            program.state_dict(),
            program.state_dict().clone(),
            Tensor::ones([1, 512])?,
        );
        let fresh = first(&program, &x);
        let error = program.load_state_dict(&shared).unwrap_err().to_string();
        assert!(
            error.contains("`cache` has changed with the program") && error.contains("clone()"),
            "{error}"
        );
        program.load_state_dict(&snapshot)?;
        assert!(first(&program, &x).equal(&fresh)?);
    }
    Ok(())
}

#[test]
fn a_value_that_does_not_fit_loads_nothing() -> Result<()> {
    let (mut program, record) = (load(served(), "half"), recorded(served(), "half"));
    let complex = Tensor::ones([4])?.to(DType::ComplexF32)?;
    for (value, words) in [
        (Tensor::full([4], 1e5)?, "inf in float16"),
        (complex, "does not convert"),
    ] {
        let mut state = zeroed(&program.state_dict());
        state.insert("2.bias", value);
        let error = program.load_state_dict(&state).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
        assert_runs(&program, &record, 0., words);
    }
    Ok(())
}

#[test]
fn a_cache_keeps_no_graph_of_an_earlier_call() {
    alone(served, &[], |folder| {
        let program = load(folder, "cached");
        let call = || {
            let x = Tensor::randn([1, 512])?.with_grad()?;
            first(&program, &x).sum()?.backward()?;
            assert!(x.grad().unwrap().any()?.item::<bool>()?);
            Ok(())
        };
        call()?;
        assert_eq!(measured(|| (0..1000).try_for_each(|_| call()))?.1, 0.);
        Ok(())
    });
}

#[test]
fn fine_tuning_gives_pytorchs_weights_and_leaves_forks_alone() -> Result<()> {
    let (program, tokens) = (load(served(), "tuned"), Tensor::new([0i64, 3, 1])?);
    let earlier = program.fork()?;
    let mut optimizer = SGD::new_with(program.parameters()?, |o| o.lr(0.1))?;
    let (later, optimized) = (program.fork()?, program.optimize()?);
    for _ in 0..3 {
        optimizer.zero_grad()?;
        first(&program, &tokens).square()?.mean()?.backward()?;
        optimizer.step()?;
    }
    let wanted = StateDict::load(served().join("tuned-after.pt"))?;
    for (key, found) in program.state_dict().iter() {
        assert_close(&found.into(), &(&wanted[key]).into(), 1e-6, key);
    }
    assert_eq!(program.named_parameters()?.len(), 4);
    for other in [&earlier, &later, &optimized] {
        assert_runs(other, &recorded(served(), "tuned"), 1e-6, "another program");
    }
    assert!(
        optimized
            .parameters()
            .unwrap_err()
            .to_string()
            .contains("optimize it afterwards")
    );
    Ok(())
}

#[test]
fn a_call_that_is_cancelled_before_any_node_changes_nothing() -> Result<()> {
    for name in ["writes", "writes-decomposed", "control"] {
        let (program, record) = (load(small(), name), recorded(small(), name));
        for program in [&program.optimize()?, &program] {
            let call = &record["calls"][0];
            for nodes in 0.. {
                let (asked, inputs) = (Cell::new(0), tensors(&call["inputs"].clone()));
                let should_stop = || asked.replace(asked.get() + 1) == nodes;
                let Err(error) = program.cancel_if(&should_stop).run(&inputs).map(|outputs| {
                    assert_close(&outputs.into(), &call["outputs"], 1e-6, name);
                }) else {
                    assert!(nodes > 5);
                    break;
                };
                assert_eq!(error.kind(), ErrorKind::Cancelled);
                assert_close(&inputs.into(), &call["inputs"], 0., name);
            }
        }
    }
    Ok(())
}

#[test]
fn whatever_ends_a_cancellable_call_its_buffers_are_restored() -> Result<()> {
    let (program, asked) = (load(small(), "writes"), Cell::new(0));
    let inputs = [Tensor::ones([2, 2])?, Tensor::ones([2])?];
    let count = || program.state_dict()["count"].must_item::<f32>();
    let panics = || {
        assert!(
            program
                .fork()
                .unwrap_err()
                .to_string()
                .contains("in the middle of a call")
        );
        asked.set(count() as i32);
        assert_eq!(count(), 0., "a panic that is meant");
        false
    };
    let run = std::panic::AssertUnwindSafe(|| program.cancel_if(&panics).run(&inputs));
    assert!(std::panic::catch_unwind(run).is_err());
    assert_eq!((asked.get(), count()), (1, 0.));

    let error = program
        .run([&inputs[0], &Tensor::ones([1])?.expand([2])?])
        .unwrap_err();
    assert!(
        error
            .to_string()
            .contains("`total` is written to, so it must not be expanded"),
        "{error}"
    );
    assert_eq!(program.run(&inputs)?[1].item::<f32>()?, 1.);
    Ok(())
}

#[test]
fn outputs_are_described() {
    let described = |name| {
        Vec::from_iter(
            load(small(), name)
                .outputs()
                .iter()
                .map(ToString::to_string),
        )
    };
    let batch = load(small(), "mlp").inputs()[0].sizes()[0].clone();
    assert_eq!(described("mlp"), [format!("output: float32 [{batch}, 4]")]);
    assert_eq!(load(small(), "mlp").outputs()[0].sizes()[0], batch);
    assert_eq!(
        described("structure")[1..],
        [
            "output['rest'][0]['low']: float32 []",
            "output['rest'][0]['high']: float32 [3]"
        ]
    );
}
