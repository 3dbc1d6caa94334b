//! Results, writes and state are those of the eager model.

use sconce::StateDict;
use sconce::export::Precision;

use super::*;

#[test]
fn each_kind_of_graph_gives_what_eager_gives() {
    for name in FLAT {
        let (record, tolerance) = (
            recorded(small(), name),
            if name.ends_with("decomposed") {
                1e-5
            } else {
                0.
            },
        );
        let program = load(small(), name);
        assert_runs(&program, &record, tolerance, name);
        let state = StateDict::try_from(&record["state"]).unwrap();
        assert_eq!(program.state_dict().len(), state.len(), "{name}");
        for (key, tensor) in state.iter() {
            assert_close(
                &(&program.state_dict()[key]).into(),
                &tensor.into(),
                0.,
                key,
            );
        }
        assert_calls(&load(small(), name), &record, tolerance, name);
    }
    assert_calls(
        &load(small(), "structure"),
        &recorded(small(), "structure"),
        0.,
        "structure",
    );
}

#[test]
#[ignore = "the suite `models` runs it"]
fn architectures_give_what_eager_gives() -> Result<()> {
    let (folder, mut count) = (export("architectures"), 0);
    for file in std::fs::read_dir(&folder)? {
        let file = file?.file_name();
        let Some(name) = file.to_str().unwrap().strip_suffix(".pt2") else {
            continue;
        };
        let record = recorded(&folder, name);
        let program = load(&folder, name);
        for (precision, tolerance) in [
            (Precision::F32, 1e-4),
            (Precision::BF16, 0.05),
            (Precision::Int8, 0.1),
        ] {
            let optimized = program.optimize_with(|o| o.precision(precision))?;
            assert_runs(
                &optimized,
                &record,
                tolerance,
                &format!("{name} in {precision:?}"),
            );
        }
        assert_calls(&program, &record, 1e-5, name);
        count += 1;
    }
    assert!(count >= 20);
    Ok(())
}

#[test]
#[ignore = "the suite `models` runs it"]
fn a_loaded_library_gives_its_operators() -> Result<()> {
    let folder = export("library");
    // SAFETY: it is built for this release, and calls only checked operators.
    unsafe { sconce::load_library(folder.join("library.so")) }?;
    for name in ["library", "library-decomposed"] {
        assert_runs(&load(&folder, name), &recorded(&folder, name), 0., name);
        assert_runs(
            &load(&folder, name).optimize()?,
            &recorded(&folder, name),
            0.,
            name,
        );
    }
    Ok(())
}

#[test]
fn calls_that_write_the_buffers_run_one_at_a_time() -> Result<()> {
    for program in [
        load(small(), "writes"),
        load(small(), "writes-decomposed"),
        load(small(), "writes").optimize()?,
    ] {
        let count = || {
            program
                .run([Tensor::must_ones([2, 2]), Tensor::must_ones([2])])
                .unwrap()[1]
                .must_item::<f32>() as i32
        };
        let mut counts: Vec<_> = std::thread::scope(|scope| {
            let threads = [(); 4].map(|()| scope.spawn(|| [(); 50].map(|()| count())));
            threads
                .into_iter()
                .flat_map(|thread| thread.join().unwrap())
                .collect()
        });
        counts.sort_unstable();
        assert_eq!(counts, Vec::from_iter(1..=200));
    }
    Ok(())
}

#[test]
fn a_write_to_an_output_leaves_the_program_alone() -> Result<()> {
    for program in [load(small(), "tied"), load(small(), "tied").optimize()?] {
        for mut output in program.run([Tensor::new([0i64, 1, 2])?])? {
            output.fill_(9)?;
        }
        assert_runs(&program, &recorded(small(), "tied"), 1e-6, "tied");
    }
    Ok(())
}

#[test]
fn a_state_dict_loads_whole_or_not_at_all() -> Result<()> {
    let (mut program, record) = (load(small(), "tied"), recorded(small(), "tied"));
    let mut optimized = program.optimize()?;
    let zeros = || {
        StateDict::from_iter(
            StateDict::try_from(&record["state"])
                .unwrap()
                .iter()
                .map(|(key, it)| (key, it.must_zeros_like())),
        )
    };
    for (key, tensor, words) in [
        ("extra", Some(Tensor::zeros([1])?), "unexpected: `extra`"),
        ("column", None, "missing: `column`"),
        (
            "column",
            Some(Tensor::zeros([1])?),
            "`column` has the shape [1]",
        ),
        ("head.weight", Some(Tensor::ones([5, 4])?), "is tied to"),
    ] {
        let mut state = zeros();
        drop(match tensor {
            Some(tensor) => state.insert(key, tensor),
            None => state.remove(key),
        });
        let error = program.load_state_dict(&state).unwrap_err();
        assert!(error.to_string().contains(words), "{error}");
        assert_runs(&program, &record, 0., words);
    }
    let mut state = zeros();
    state.remove("head.weight");
    program.load_state_dict(&state)?;
    assert_eq!(
        program.run([Tensor::new([0i64, 1, 2])?])?[0].to_vec::<f32>()?,
        [0.; 15]
    );

    assert_runs(&optimized, &record, 1e-6, "the optimized copy");
    assert!(
        optimized
            .load_state_dict(&state)
            .unwrap_err()
            .to_string()
            .contains("before `optimize`")
    );
    assert!(optimized.optimize().is_err());
    Ok(())
}

#[test]
fn the_callers_modes_change_no_result() -> Result<()> {
    for name in ["mlp", "writes"] {
        let (program, record) = (
            sconce::inference_mode(|| load(small(), name)),
            recorded(small(), name),
        );
        let _autocast = sconce::autocast_guard(Device::Cpu, DType::BF16)?;
        let optimized = sconce::inference_mode(|| program.optimize())?;
        assert_runs(&program, &record, 0., name);
        sconce::inference_mode(|| assert_runs(&optimized, &record, 1e-5, name));
    }
    Ok(())
}

#[test]
fn gradients_reach_the_inputs() -> Result<()> {
    let (program, mut x) = (load(small(), "viewed"), Tensor::ones([3, 4])?);
    program.run([&*x.requires_grad_()?])?[0].sum()?.backward()?;
    assert_eq!(x.grad().unwrap().to_vec::<f32>()?, [2.; 12]);
    Ok(())
}

#[test]
fn it_loads_onto_another_device() -> Result<()> {
    let program = Program::load(small().join("projection.pt2"), Device::Meta)?;
    for program in [&program, &program.optimize()?] {
        let outputs = program.run([Tensor::empty_with([3, 64], |o| o.device(Device::Meta))?])?;
        assert_eq!(format!("{outputs:?}"), "[Tensor(float32 [3, 4] on meta)]");
    }
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn programs_run_on_a_gpu() -> Result<()> {
    let gpu = Device::Cuda(0);
    let folder = &crate::export("moved");
    for name in ["mlp", "convolution", "block", "control", "split"] {
        let loaded = || Program::load(folder.join(format!("{name}.pt2")), gpu);
        for program in [loaded()?, loaded()?.optimize()?] {
            for call in recorded(folder, name)["calls"].as_slice().unwrap() {
                let inputs = tensors(&call["inputs"]);
                let outputs =
                    program.run(Vec::from_iter(inputs.iter().map(|it| it.must_to(gpu))))?;
                assert!(outputs.iter().all(|it| it.device() == gpu));
                let outputs = Vec::from_iter(outputs.iter().map(|it| it.must_to(Device::Cpu)));
                // cuDNN may use TF32.
                assert_close(&outputs.into(), &call["outputs"], 5e-3, name);
            }
        }
    }
    Ok(())
}
