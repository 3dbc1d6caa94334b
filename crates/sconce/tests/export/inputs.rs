//! A wrong input is an error that names it and the rule. One that only lies otherwise in memory is right.

use sconce::ErrorKind;
use sconce::export::Size;

use super::*;

fn assert_refused<T: std::fmt::Debug>(result: Result<T>, words: &str) {
    let error = result.expect_err(words);
    assert!(
        error.kind() == ErrorKind::Value && error.to_string().contains(words),
        "{error:?} lacks: {words}"
    );
}

#[test]
fn sizes_and_guards_are_checked() {
    let cases: &[(&str, &[&[i64]], &str)] = &[
        ("mlp", &[], "takes 1 tensors, but 0 were given"),
        ("mlp", &[&[64]], "`input` must be float32 [s"),
        (
            "mlp",
            &[&[2, 63]],
            "`input` has the size 63 in dimension 1, which must be 64",
        ),
        (
            "ranges",
            &[&[5], &[2, 2]],
            "`odd` has the size 5 in dimension 0, which must be at least 7",
        ),
        (
            "ranges",
            &[&[41], &[21, 21]],
            "`x` has the size 21 in dimension 0, which must be at most 20",
        ),
        (
            "ranges",
            &[&[10], &[4, 4]],
            " + 1 = 9, since dimension 0 of `x`",
        ),
        (
            "ranges",
            &[&[9], &[4, 5]],
            "`x` has the size 5 in dimension 1",
        ),
        (
            "guarded",
            &[&[8], &[4, 5]],
            "(x.size()[0] % 3) == 0\n  input `x`: float32 [8]",
        ),
        ("guarded", &[&[12], &[2, 5]], "input `y`: float32 [2, 5]"),
    ];
    for (name, shapes, words) in cases {
        let inputs = Vec::from_iter(shapes.iter().map(|&shape| Tensor::must_ones(shape)));
        assert_refused(load(small(), name).run(&inputs), words);
        assert_refused(load(small(), name).optimize().unwrap().run(&inputs), words);
    }
    for name in ["paths", "paths-strict"] {
        for (wrong, input) in [
            (1, "pair['high']"),
            (2, "record['kept']"),
            (3, "rest_0"),
            (4, "mask"),
        ] {
            let inputs =
                Vec::from_iter((0..5).map(|n| Tensor::must_ones([if n == wrong { 7 } else { 9 }])));
            assert_refused(
                load(small(), name).run(&inputs),
                &format!("input `{input}`: float32 [7]"),
            );
        }
    }
}

#[test]
fn dtypes_devices_and_data_are_checked() -> Result<()> {
    let (mlp, x) = (load(small(), "mlp"), Tensor::ones([2, 64])?);
    assert_refused(mlp.run([x.to(DType::F64)?]), "but is float64 [2, 64]");
    assert_refused(mlp.run([x.to(Device::Meta)?]), "`input` must be on cpu");
    assert_refused(mlp.run([x.to_sparse()?]), "must be a dense tensor");
    let too_many = load(small(), "dependent").run([Tensor::ones([3])?, Tensor::new(4i64)?]);
    assert!(
        too_many
            .unwrap_err()
            .to_string()
            .contains("assertion failed")
    );
    assert_refused(
        load(small(), "writes").run([x.narrow(1, 0, 2)?, x.select(1, 1)?]),
        "`total` is written to",
    );
    Ok(())
}

#[test]
fn arguments_are_checked() -> Result<()> {
    let (program, call) = (
        load(small(), "structure"),
        recorded(small(), "structure")["calls"][0].clone(),
    );
    let (args, options) = (call["args"].as_slice().unwrap(), || {
        ("options", call["kwargs"]["options"].clone())
    });
    let with = |name, value: Value| {
        program.call_with(args, &[options(), ("times", 7.into()), (name, value)])
    };
    assert_refused(
        with("scale", 0.25.into()),
        "`scale` must be 0.5, as in the export",
    );
    assert_refused(with("label", "b".into()), "`label` must be \"a\"");
    assert_refused(with("other", 1.into()), "`other` is not among");
    assert_refused(with("x", 1.into()), "`x` is given twice");
    assert_refused(program.call_with(args, &[options()]), "`times` is missing");
    assert_refused(
        program.call_with(args, &[options(), ("times", 1.5.into())]),
        "must be an integer",
    );
    assert_refused(
        program.call(&[args[0].clone(), Value::list([1])]),
        "`pair` must be a list or tuple of 2",
    );
    assert_refused(
        program.call(&vec![Value::None; 3]),
        "3 arguments were given by position",
    );
    assert_refused(program.run(tensors(&call["inputs"])), "`times` is a number");

    let by_name = [
        ("pair", args[1].clone()),
        ("times", 7.into()),
        options(),
        ("x", args[0].clone()),
    ];
    assert_close(
        &program.call_with(&[], &by_name)?,
        &call["result"],
        0.,
        "by name",
    );
    Ok(())
}

#[test]
fn a_program_tells_its_inputs() {
    let program = load(small(), "structure");
    let names = Vec::from_iter(program.inputs().iter().map(|input| input.name()));
    assert_eq!(names, ["x", "pair[0]", "pair[1]", "options['gain']"]);
    assert_eq!(program.inputs()[2].to_string(), "pair[1]: float32 [3]");
    let ranges = load(small(), "ranges");
    let [
        Size::Dynamic {
            formula: n,
            min: 3,
            max: Some(20),
        },
        _,
    ] = ranges.inputs()[1].sizes()
    else {
        panic!("{ranges:?}");
    };
    assert_eq!(
        ranges.inputs()[0].sizes(),
        [Size::Dynamic {
            formula: format!("2*{n} + 1"),
            min: 7,
            max: Some(41)
        }]
    );
}

#[test]
fn other_strides_give_the_same_results_and_writes() -> Result<()> {
    let transposed = Tensor::randn([4, 3])?.t()?;
    for name in ["viewed", "viewed-decomposed"] {
        assert!(
            load(small(), name).run([&transposed])?[0].equal(&(transposed.flatten(0, -1)? * 2))?
        );
    }
    for name in ["writes", "writes-decomposed"] {
        let matrix = Tensor::zeros([2, 2])?;
        load(small(), name).run([Tensor::ones([3, 2])?, matrix.select(1, 1)?])?;
        assert_eq!(matrix.to_vec::<f32>()?, [0., 3., 0., 3.]);
    }
    Ok(())
}
