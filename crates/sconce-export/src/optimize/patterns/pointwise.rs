//! The calls that compute each element by itself.

use sconce_core::Value;
use sconce_simd::{Binary, Step, Unary};

use crate::graph::{Arg, Node};
use crate::kernels::Activation;

/// A constant that float32 can hold.
pub(super) fn number(node: &Node, name: &str) -> Option<f64> {
    (node.arg(name)?.float()).filter(|&it| (it as f32).is_finite())
}

pub fn activation(node: &Node) -> Option<Activation> {
    Some(match node.aten() {
        "relu" => Activation::Relu,
        "gelu" => match node.arg("approximate")?.constant()?.as_str()? {
            "none" => Activation::Gelu { is_tanh: false },
            "tanh" => Activation::Gelu { is_tanh: true },
            _ => return None,
        },
        "silu" => Activation::Silu,
        "hardswish" => Activation::Hardswish,
        "hardsigmoid" => Activation::Hardsigmoid,
        "sigmoid" => Activation::Sigmoid,
        "tanh" => Activation::Tanh,
        "relu6" => Activation::Clamp(0., 6.),
        "hardtanh" => {
            let (min, max) = (number(node, "min_val")?, number(node, "max_val")?);
            (min <= max).then_some(Activation::Clamp(min, max))?
        }
        "leaky_relu" => Activation::LeakyRelu(number(node, "negative_slope")?),
        _ => return None,
    })
}

/// The call as a step of a chain, whose operands are the numbers of the graph's values.
pub fn step(node: &Node) -> Option<Step> {
    let (x, name) = (node.input()?, node.aten());
    if node.arg("alpha").is_some_and(|it| it.float() != Some(1.)) {
        return None;
    }
    if let Some(other) = node.arg("other").and_then(Arg::id) {
        let function = match name {
            "add.Tensor" => Binary::Add,
            "sub.Tensor" => Binary::Sub,
            "mul.Tensor" => Binary::Mul,
            "div.Tensor" => Binary::Div,
            "maximum" => Binary::Maximum,
            "minimum" => Binary::Minimum,
            _ => return None,
        };
        return Some(Step::Binary(function, [x, other]));
    }
    let other = || Some(number(node, "other")? as f32);
    let bound = |name, none: f32| match node.arg(name) {
        None | Some(Arg::Const(Value::None)) => Some(none),
        _ => Some(number(node, name)? as f32),
    };
    // Adding a negative zero changes no number.
    let function = match name {
        "add.Tensor" | "add.Scalar" => Unary::Affine(1., other()?),
        "sub.Tensor" | "sub.Scalar" => Unary::Affine(1., -other()?),
        "rsub.Scalar" => Unary::Affine(-1., other()?),
        "mul.Tensor" | "mul.Scalar" => Unary::Affine(other()?, -0.),
        "div.Tensor" | "div.Scalar" => Unary::DivideBy(other()?),
        "neg" => Unary::Affine(-1., -0.),
        "abs" => Unary::Abs,
        "exp" => Unary::Exp,
        "sqrt" => Unary::Sqrt,
        "rsqrt" => Unary::Rsqrt,
        "square" => Unary::Square,
        "reciprocal" => Unary::Reciprocal,
        "pow.Tensor_Scalar" => match number(node, "exponent")? {
            2. => Unary::Square,
            3. => Unary::Cube,
            _ => return None,
        },
        "clamp" | "clamp_min" | "clamp_max" => {
            let (min, max) = (
                bound("min", f32::NEG_INFINITY)?,
                bound("max", f32::INFINITY)?,
            );
            (min <= max).then_some(Unary::Clamp(min, max))?
        }
        _ => activation(node)?.unary(),
    };
    Some(Step::Unary(function, x))
}
