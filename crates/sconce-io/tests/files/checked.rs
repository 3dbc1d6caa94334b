//! Scripts and calls by name have the checks of `Tensor`'s methods, and mean what they do in Python.

use sconce_core::{Device, Error, ErrorKind, Result, Tensor};
use sconce_io::Value;
use sconce_io::jit::Module;

use crate::describe::{loosely, refused};
use crate::oracle::{ask, path};

fn load(name: &str) -> Module {
    Module::load(path(name), Device::Cpu).unwrap()
}

#[track_caller]
fn assert_same_error(result: Result<Value>, expected: &Error, what: &str) {
    let error = result.expect_err(what);
    assert_eq!(error.kind(), expected.kind(), "{what}: {error}");
    assert!(
        error.message().contains(expected.message()),
        "{what}: {error}"
    );
}

fn weight_and_indices() -> [Tensor; 2] {
    [Tensor::must_ones([5, 2]), Tensor::must_arange(5)]
}

/// Offsets that would crash libtorch, each with the method's error.
fn bad_offsets() -> [(Value, Error); 2] {
    let [weight, indices] = weight_and_indices();
    [&[0i64, -1_000_000_000, 4][..], &[]].map(|offsets| {
        let offsets = Tensor::from_slice(offsets).unwrap();
        let error = weight.embedding_bag(&indices, &offsets).unwrap_err();
        (offsets.into(), error)
    })
}

#[track_caller]
fn assert_checked(module: &Module, method: &str) {
    // The interpreter optimizes a method after its first calls.
    for _ in 0..4 {
        let sums = module.call(method, &[Tensor::must_new([0i64, 2, 4]).into()]);
        let sums = sums.unwrap().as_tensor().unwrap().must_to_vec::<f32>();
        assert_eq!(sums, [2., 2., 2., 2., 1., 1.], "{method}");
        for (offsets, expected) in bad_offsets() {
            assert_same_error(module.call(method, &[offsets]), &expected, method);
        }
    }
}

const WAYS: [&str; 8] = [
    "forward",
    "in_blocks",
    "forked",
    "by_interface",
    "by_class",
    "entered",
    "hooked.forward",
    "restored.forward",
];

#[test]
fn every_way_to_an_operator_is_checked() {
    let module = load("ways.pt");
    WAYS.iter()
        .for_each(|method| assert_checked(&module, method));
    for _ in 0..4 {
        assert_same_error(
            module.call("constant", &[]),
            &bad_offsets()[0].1,
            "constant",
        );
    }
    assert_checked(&load("bags-frozen.pt"), "forward");
    assert_checked(&load("bags-traced.pt"), "forward");
}

#[test]
fn a_save_writes_libtorchs_operators_and_leaves_the_checks() {
    let module = load("ways.pt");
    assert_checked(&module, "forward");
    module.save(path("ways-again.pt")).unwrap();
    WAYS.iter()
        .for_each(|method| assert_checked(&module, method));
    assert_checked(&load("ways-again.pt"), "forked");
    let in_python = |file: &str| {
        let calls = WAYS.map(|method| format!("m.{method}(torch.tensor([0, 3]))"));
        ask(
            "evaluate",
            &format!("(lambda m: [{}])(jit_load('{file}'))", calls.join(", ")),
        )
    };
    assert_eq!(in_python("ways-again.pt"), in_python("ways.pt"));
}

#[test]
fn a_call_by_name_is_checked() {
    for (offsets, expected) in bad_offsets() {
        let [weight, indices] = weight_and_indices().map(Value::from);
        for name in ["aten::embedding_bag", "aten::_embedding_bag"] {
            let arguments = [weight.clone(), indices.clone(), offsets.clone()];
            // SAFETY: the operators have checks.
            assert_same_error(
                unsafe { sconce_core::call(name, &arguments) },
                &expected,
                name,
            );
        }
    }
}

#[test]
fn a_traced_ctc_loss_refuses_a_target_out_of_range() {
    let (log_probs, targets) = (
        Tensor::must_zeros([4, 1, 3]),
        Tensor::must_new([[1i64, 1_000_000_000]]),
    );
    let expected = log_probs.ctc_loss_ints(&targets, [4], [2]).unwrap_err();
    assert_eq!(expected.kind(), ErrorKind::Index);
    assert_same_error(
        load("ctc.pt").forward(&[(&targets).into()]),
        &expected,
        "the trace",
    );
    let arguments = [
        log_probs.into(),
        targets.into(),
        vec![4].into(),
        vec![2].into(),
    ];
    // SAFETY: the operator has checks.
    let by_name = unsafe { sconce_core::call("aten::ctc_loss", &arguments) };
    assert_same_error(by_name, &expected, "by name");
}

#[test]
fn a_scripts_own_integer_division_cannot_stop_the_process() {
    let module = load("ways.pt");
    let divide = |a: i64, b: i64| module.call("remainder", &[a.into(), b.into()]);
    assert_eq!(
        loosely(divide(-7, 2).unwrap()),
        ask("evaluate", "(-7 % 2, -7 // 2)")
    );
    refused(divide(7, 0), &["divided by zero"]);
    refused(divide(i64::MIN, -1), &["64 bits"]);
}

#[test]
fn a_number_that_is_no_dtype_is_refused() {
    let (module, x) = (load("builtins.pt"), Tensor::must_ones([2]));
    for code in [-1, -5, 100, i64::MAX] {
        let arguments = [(&x).into(), code.into()];
        refused(module.call("forward", &arguments), &["is not a dtype"]);
        refused(module.call("made", &arguments), &["is not a dtype"]);
        // SAFETY: its arguments are checked.
        refused(
            unsafe { sconce_core::call("aten::to.dtype", &arguments) },
            &["is not a dtype"],
        );
    }
    let made = module.call("made", &[x.into(), 7.into()]).unwrap();
    assert_eq!(made.as_tensor().unwrap().must_to_vec::<f64>(), [2.]);
}

#[test]
fn the_interpreters_own_operators_neither_hang_nor_crash() {
    let module = load("builtins.pt");
    for (method, python) in [
        ("count", "count('b')"),
        ("replace", "replace('b', 'x')"),
        ("rsplit", "rsplit('b')"),
    ] {
        let found = module.call(method, &["abc".into(), "b".into()]).unwrap();
        assert_eq!(loosely(found), ask("evaluate", &format!("'abc'.{python}")));
        refused(
            module.call(method, &["abc".into(), "".into()]),
            &["must not be empty"],
        );
    }
    assert_eq!(
        module
            .call("widen", &["a".into(), (-1).into()])
            .unwrap()
            .as_str(),
        Some("aaaa")
    );
    assert_eq!(
        module
            .call("gcd", &[12.into(), 18.into()])
            .unwrap()
            .as_int(),
        Some(6)
    );
    refused(
        module.call("gcd", &[i64::MIN.into(), (-1).into()]),
        &["64 bits"],
    );
}

#[test]
fn quantized_layers_refuse_misshapen_requests() {
    let module = load("quantized-layers.pt");
    let recur = |method, shapes: [&[i64]; 3]| {
        module.call(method, &shapes.map(|it| Tensor::must_ones(it).into()))
    };
    assert!(recur("steps", [&[7, 3, 3], &[1, 3, 4], &[1, 3, 4]]).is_ok());
    refused(
        recur("steps", [&[5, 2, 3], &[3, 2, 4], &[1, 2, 4]]),
        &["a state must"],
    );
    refused(
        recur("steps", [&[5, 2, 3], &[1, 2, 4], &[0, 2, 4]]),
        &["a state must"],
    );
    assert!(recur("step", [&[3, 3], &[3, 4], &[3, 4]]).is_ok());
    refused(
        recur("step", [&[2, 3], &[1, 2, 4], &[2, 4]]),
        &["a state must"],
    );

    let bags = |indices: i64, offsets: &[i64], weights: i64| {
        let tensors = [
            Tensor::must_arange(indices),
            Tensor::from_slice(offsets).unwrap(),
            Tensor::must_ones([weights]),
        ];
        module.call("bags", &tensors.map(Value::from))
    };
    assert!(bags(5, &[0, 1, 5], 5).is_ok());
    refused(bags(0, &[0, 2], 0), &["`offsets` must ascend"]);
    refused(bags(4, &[0, 2, 4], 1), &["`per_sample_weights`"]);
}

#[test]
fn the_checks_change_no_result() {
    let (module, x) = (
        load("meaning.pt"),
        Tensor::must_arange(6.).must_reshape([3, 2]),
    );
    for method in [
        "broadcast_loss",
        "draws_twice",
        "normalizes_twice",
        "writes_to_views",
        "has_dead_code",
        "casts",
        "gradient",
    ] {
        let pythons = format!("jit_load('meaning.pt').{method}(torch.arange(6.).reshape(3, 2))");
        let pythons = ask("evaluate", &pythons);
        for _ in 0..4 {
            assert_eq!(
                loosely(module.call(method, &[(&x).into()]).unwrap()),
                pythons,
                "{method}"
            );
        }
    }
    // Only the method has the policy.
    let (input, target) = (x.must_narrow(1, 0, 1), x.must_select(1, 0));
    refused(input.mse_loss(&target), &["broadcast"]);
    // SAFETY: the operator checks its arguments.
    unsafe { sconce_core::call("aten::mse_loss", &[input.into(), target.into()]) }.unwrap();
}

#[test]
fn a_write_to_an_argument_is_kept_or_is_an_error() {
    let module = load("counting.pt");
    let mut counter = [module.call("start", &[]).unwrap()];
    let lost = refused(module.forward(&counter), &["`counter`", "call_mut"]);
    assert_eq!(lost, ErrorKind::Value);
    let counts = [(); 3].map(|()| module.call_mut("forward", &mut counter).unwrap().as_int());
    assert_eq!(counts, [Some(1), Some(2), Some(3)]);
    let returned = module.call("returning", &counter).unwrap();
    assert_eq!(returned[0]["count"].as_int(), Some(4));

    let nested = Value::tuple([Value::list([vec![1]]), 2.into()]);
    let named = Value::dict([("a", 1.into())]);
    for (method, argument, after) in [
        ("append", nested, "([[1, 2]], 2)"),
        ("assign", named, "{'a': 2}"),
    ] {
        let mut arguments = [1.into(), argument];
        refused(
            module.call(method, &arguments),
            &["has changed its argument `n"],
        );
        module.call_mut(method, &mut arguments).unwrap();
        // The first has not become a float.
        assert_eq!(
            loosely(Value::tuple(arguments)),
            ask("evaluate", &format!("(1, {after})"))
        );
    }

    // A tensor is no copy, and a NaN has not changed.
    let tensor = Tensor::must_zeros([1]);
    module
        .call("read", &[vec![f64::NAN].into(), Value::list([&tensor])])
        .unwrap();
    assert_eq!(tensor.must_to_vec::<f32>(), [1.]);
}
