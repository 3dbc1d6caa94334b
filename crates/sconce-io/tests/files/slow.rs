//! What needs a compiler, the network or gigabytes. `tests/suites/files` runs these.

use std::path::Path;
use std::{env, fs, thread};

use sconce_core::{DType, Device, Tensor};
use sconce_core::{call, call_with, load_library};
use sconce_io::{StateDict, Value, aoti, jit, load, save};

use crate::describe::{loosely, refused};
use crate::oracle::{ask, path};

#[test]
#[ignore = "compiles a model"]
fn a_compiled_package_runs() {
    ask("models.compile_package", "model.pt2");
    // SAFETY: Python has just compiled it, and the suite runs one test at a time.
    let model = unsafe { aoti::Model::load_with(path("model.pt2"), |o| o.runners(2)) }.unwrap();
    let case = load(path("model.pt2.case.pt")).unwrap();
    let [x, y, first, second] = [0, 1, 2, 3].map(|i| case[i].as_tensor().unwrap());
    let serve = || {
        let outputs = model.run([x, y]).unwrap();
        assert_eq!(outputs.len(), 2);
        for (ours, pythons) in outputs.iter().zip([first, second]) {
            assert_eq!(ours.shape(), pythons.shape());
            assert!(ours.must_allclose_with(pythons, |o| o.atol(1e-5)));
        }
    };
    thread::scope(|scope| (0..4).for_each(|_| drop(scope.spawn(serve))));

    refused(model.run([x]), &["takes 2 inputs, but 1"]);
    refused(model.run([&x.must_to(DType::F64), y]), &["dtype"]);
    refused(model.run([x, &Tensor::must_ones([1])]), &["dim"]);
    assert!(model.run([&x.must_to(Device::Meta), y]).is_err());
    serve();
    refused(load(path("model.pt2")), &["aoti::Model::load"]);
    // SAFETY: Python has just compiled the first, and the others are no compiled packages.
    unsafe {
        refused(
            aoti::Model::load(path("model.pt2.apart.pt2")),
            &["package_constants_in_so"],
        );
        refused(
            aoti::Model::load(path("model.pt2.exported.pt2")),
            &["export::Program::load"],
        );
        refused(aoti::Model::load(path("script.pt")), &["jit::Module::load"]);
    }
}

#[test]
#[ignore = "compiles models"]
fn a_package_refuses_other_dimensions_and_tied_sizes_that_differ() {
    ask("models.compile_tied_packages", "tied");
    for name in ["tied.False.pt2", "tied.True.pt2"] {
        // SAFETY: Python has just compiled it, and the suite runs one test at a time.
        let model = unsafe { aoti::Model::load(path(name)) }.unwrap();
        let run = |shapes: [&[i64]; 3]| model.run(shapes.map(Tensor::must_ones));
        let sum = run([&[4, 5], &[4, 5], &[4]]).unwrap();
        assert_eq!(sum[0].must_to_vec::<f32>(), [2.; 20]);

        refused(
            run([&[4, 5, 1], &[4, 5], &[4]]),
            &["input 0", "2 dimensions"],
        );
        refused(run([&[4, 5], &[4], &[4]]), &["input 1", "2 dimensions"]);
        refused(run([&[4, 5], &[4, 5], &[]]), &["input 2"]);
        refused(run([&[4, 5], &[4, 5], &[3]]), &["input 2", "ties"]);
        for other in [[2, 5], [4, 2], [5, 4], [50, 5]] {
            assert!(run([&[4, 5], &other, &[4]]).is_err(), "{name}: {other:?}");
        }
        let expanded = Tensor::must_ones([5]).must_expand([4, 5]);
        assert!(
            model
                .run([&sum[0], &expanded, &Tensor::must_ones([4])])
                .is_err(),
            "{name}"
        );
    }
}

#[test]
#[ignore = "compiles C++"]
fn custom_operators_run_and_libtorch_agrees_on_archives() {
    ask("models.compile_library", "own.so");
    let x = Tensor::must_arange(3.);
    let file = |name| Value::from(path(name).to_str().unwrap());
    // SAFETY: the library is `custom.cpp`, whose operators take any arguments.
    unsafe {
        load_library(path("own.so")).unwrap();
        let scaled = call_with("own::scale", &[(&x).into()], &[("by", 3.into())]).unwrap();
        assert_eq!(
            scaled.as_tensor().unwrap().must_to_vec::<f32>(),
            [0., 3., 6.]
        );

        call(
            "own::write",
            &[file("cpp-one.pt"), (&x).into(), false.into()],
        )
        .unwrap();
        assert_eq!(loosely(load(path("cpp-one.pt")).unwrap()), loosely(&x));
        call(
            "own::write",
            &[file("cpp-named.pt"), (&x).into(), true.into()],
        )
        .unwrap();
        let named = StateDict::from_iter([("head.bias", x.must_neg()), ("body.weight", x.clone())]);
        assert_eq!(
            loosely(load(path("cpp-named.pt")).unwrap()),
            loosely(&named)
        );

        named.save(path("for-cpp.ot")).unwrap();
        let read = call("own::read", &[file("for-cpp.ot"), "body.weight".into()]).unwrap();
        assert_eq!(loosely(read), loosely(&x));
    }
    let script = jit::Module::load(path("own.so.script.pt"), Device::Cpu).unwrap();
    let doubled = script.forward(&[x.into()]).unwrap();
    assert_eq!(
        doubled.as_tensor().unwrap().must_to_vec::<f32>(),
        [0., 2., 4.]
    );

    let script = jit::Module::load(path("own.so.opaque.pt"), Device::Cpu).unwrap();
    let x = [Value::from(Tensor::must_ones([2]).with_grad().unwrap())];
    // SAFETY: as above.
    let by_name = unsafe { call("own::opaque", &x) };
    for result in [by_name, script.forward(&x), script.call("in_place", &x)] {
        let total = result.unwrap().as_tensor().unwrap().must_sum();
        refused(total.backward(), &["has no gradient"]);
    }
}

/// The wheel is a CUDA build, so it needs parts of PyTorch that the downloaded libtorch lacks. The
/// suite runs this with each of the two.
#[test]
#[ignore = "needs the packages of the suite `models`"]
fn torchvisions_library_runs_or_is_refused_with_the_remedy() {
    let library =
        Path::new(&env::var_os("SCONCE_TEST_PACKAGES").unwrap()).join("torchvision/_C_stable.so");
    // SAFETY: it is built for this release of PyTorch.
    let loaded = unsafe { load_library(library) };
    if env::var_os("LIBTORCH").is_none() {
        refused(loaded, &["_cuda.so", "set LIBTORCH"]);
        return;
    }
    loaded.unwrap();
    // The first two overlap by 81 / 119.
    let boxes = Tensor::must_new([
        [0f32, 0., 10., 10.],
        [1., 1., 11., 11.],
        [50., 50., 60., 60.],
    ]);
    let scores = Tensor::must_new([0.5f32, 0.9, 0.1]);
    // SAFETY: the operator checks its arguments.
    let kept = unsafe {
        call(
            "torchvision::nms",
            &[boxes.into(), scores.into(), 0.5.into()],
        )
    };
    assert_eq!(
        kept.unwrap().as_tensor().unwrap().must_to_vec::<i64>(),
        [1, 2]
    );
}

#[test]
#[ignore = "imports much of PyTorch"]
fn a_shard_of_a_distributed_checkpoint_is_called_that() {
    ask("write_distributed", "distributed");
    refused(
        load(path("distributed/__0_0.distcp")),
        &["`.distcp` shard", "dcp_to_torch"],
    );
}

#[test]
#[ignore = "writes files of over 4 GiB"]
fn files_over_4_gib_work() {
    let ends = ask("write_huge", "huge.pt");
    let our_ends = |state: &StateDict| {
        let tail = state["huge"].must_slice(0, -4, None);
        loosely(Value::tuple([
            state["huge"].numel().into(),
            tail.into(),
            Value::from(&state["z"]),
        ]))
    };
    let mut state = StateDict::load(path("huge.pt")).unwrap();
    for name in ["huge.pt", "huge.safetensors", "huge.npz"] {
        assert_eq!(our_ends(&state), ends, "before {name}");
        save(state, path(name)).unwrap();
        assert_eq!(ask("read_huge", name), ends, "{name} in Python");
        state = StateDict::load(path(name)).unwrap();
        fs::remove_file(path(name)).unwrap();
    }
    assert_eq!(our_ends(&state), ends);
}

#[cfg(feature = "hub")]
#[test]
#[ignore = "downloads 600 MB"]
fn real_weights_equal_pythons() {
    for model in ["timm/resnet18.a1_in1k", "openai-community/gpt2"] {
        let file = sconce_io::hub::weights(model).unwrap();
        let weights = StateDict::load(&file).unwrap();
        assert!(weights.len() > 100);
        // An old file's header is not in the order of its data, which Python follows.
        let mut sorted = Vec::from_iter(weights);
        sorted.sort_by(|a, b| a.0.cmp(&b.0));
        let pythons = format!("dict(sorted(safetensors.torch.load_file({file:?}).items()))");
        crate::describe::assert_same(
            &loosely(StateDict::from_iter(sorted)),
            &ask("evaluate", &pythons),
            model,
        );
    }
}
