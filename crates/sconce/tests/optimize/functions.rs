//! Each element-wise function equals libtorch's over all of float32's range.

use sconce::export::Program;
use sconce::prelude::*;

use super::model::Arg::{self, Float, Text};
use super::model::Model;

/// Even steps around zero, both signs of each magnitude, and the numbers that are not finite.
fn arguments() -> Result<Tensor> {
    let magnitudes = Tensor::logspace(-37., 12., 2000)?;
    let odd = Tensor::new([
        0.,
        -0.,
        88.5,
        -88.5,
        -100.,
        f32::NEG_INFINITY,
        f32::NAN,
        3e38,
        f32::INFINITY,
    ])?;
    Tensor::cat(
        [
            Tensor::linspace(-20., 20., 8001)?,
            magnitudes.neg()?,
            magnitudes,
            odd,
        ],
        0,
    )
}

#[test]
fn each_function_keeps_its_digits_and_its_infinities() -> Result<()> {
    let plain = "relu relu6 silu hardswish hardsigmoid sigmoid tanh abs neg sqrt rsqrt exp square reciprocal gelu";
    let mut calls = Vec::from_iter(plain.split(' ').map(|name| (name, Vec::new())));
    calls.push(("gelu", vec![("approximate", Text("tanh"))]));
    calls.push(("pow.Tensor_Scalar", vec![("exponent", Float(3.))]));
    for number in [0., -2.5] {
        calls.push(("leaky_relu", vec![("negative_slope", Float(number))]));
        calls.extend(["min", "max"].map(|it| ("clamp", vec![(it, Float(number))])));
        let names = [
            "add.Scalar",
            "sub.Scalar",
            "rsub.Scalar",
            "mul.Scalar",
            "div.Scalar",
        ];
        calls.extend(names.map(|name| (name, vec![("other", Float(number))])));
    }
    let all = arguments()?;
    for (name, mut args) in calls {
        let mut model = Model::new([2, 3]);
        args.push(("self", Arg::Tensor(model.input(&[0], DType::F32))));
        model.outputs = Vec::from_iter(model.call(name, &args));
        let program = Program::from_bytes(&model.file(), Device::Cpu)?;
        let optimized = program.optimize()?;
        assert!(
            optimized.to_string().contains("sconce::pointwise"),
            "{optimized}"
        );
        // With the last two, GELU is left to libtorch.
        for x in [all.i(..-2)?, all.shallow_clone()] {
            let [found, wanted] =
                [&optimized, &program].map(|it| it.run([&x]).unwrap()[0].must_to_vec::<f32>());
            for ((found, wanted), x) in found.into_iter().zip(wanted).zip(x.to_vec::<f32>()?) {
                // libtorch's GELU takes one plus a number near minus one, and so has few digits below zero.
                let slack = if name == "gelu" {
                    4e-7 * x.abs().min(6.)
                } else {
                    1e-42
                };
                let is_close =
                    wanted.is_finite() && (found - wanted).abs() <= 1e-6 * wanted.abs() + slack;
                let keeps_sign =
                    name != "tanh" || found.is_sign_negative() == wanted.is_sign_negative();
                let is_close = is_close && keeps_sign;
                let is_same =
                    (found == wanted && keeps_sign) || (found.is_nan() && wanted.is_nan());
                assert!(
                    is_same || is_close,
                    "{name}({x}) is {found}, and not {wanted}"
                );
            }
        }
    }
    Ok(())
}

#[test]
fn a_norm_that_overflows_does_not_hide_it() -> Result<()> {
    let mut model = Model::new([2, 3]);
    let args = [
        ("input", Arg::Tensor(model.input(&[0, 768], DType::F32))),
        ("normalized_shape", Arg::Ints(vec![768])),
    ];
    model.outputs = Vec::from_iter(model.call("layer_norm", &args));
    let (program, x) = (
        Program::from_bytes(&model.file(), Device::Cpu)?,
        Tensor::randn([4, 768])? * 1e25,
    );
    let (found, wanted) = (program.optimize()?.run([&x])?, program.run([&x])?);
    assert!(found[0].allclose_with(&wanted[0], |o| o.equal_nan(true))?);
    Ok(())
}
