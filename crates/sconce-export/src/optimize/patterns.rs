//! The calls that the passes look for. Only here does the optimizer know an operator by its name.

use sconce_core::{Result, Value};

use crate::graph::{Arg, Node, Operator};
use crate::kernels::{Activation, Geometry};

/// A linear layer or a convolution of pictures.
pub struct Product<'a> {
    pub input: &'a Arg,
    pub weight: &'a Arg,
    pub bias: &'a Arg,
    /// Whether the weight has a row for each feature of the input.
    pub is_transposed: bool,
    pub geometry: Option<Geometry>,
}

/// An error is why a call that looks like one is none.
pub fn product(node: &Node) -> Option<Result<Product<'_>, &'static str>> {
    let is_one = |name| node.arg(name).and_then(Arg::float) == Some(1.);
    let (input, weight, bias, is_transposed, geometry) = match (node.aten(), &node.args[..]) {
        ("linear", [input, weight, bias]) => (input, weight, bias, false, None),
        ("mm" | "matmul", [input, weight]) => (input, weight, &Arg::NONE, true, None),
        ("addmm", [bias, input, weight, ..]) if is_one("alpha") && is_one("beta") => {
            (input, weight, bias, true, None)
        }
        ("addmm", _) => return Some(Err("no layer: it has an `alpha` or a `beta`")),
        ("conv2d" | "convolution", [input, weight, bias, ..]) => match geometry(node) {
            None => {
                return Some(Err(
                    "no layer: it is transposed, or its geometry is not two-dimensional and fixed",
                ));
            }
            geometry => (input, weight, bias, false, geometry),
        },
        _ => return None,
    };
    Some(Ok(Product {
        input,
        weight,
        bias,
        is_transposed,
        geometry,
    }))
}

fn geometry(node: &Node) -> Option<Geometry> {
    let pair = |name| match node.arg(name)?.constant()?.as_slice()? {
        [both] => Some([both.as_int()?; 2]),
        [height, width] => Some([height.as_int()?, width.as_int()?]),
        _ => None,
    };
    node.arg("transposed")
        .is_none_or(Arg::is_false)
        .then_some(Geometry {
            stride: pair("stride")?,
            padding: pair("padding")?,
            dilation: pair("dilation")?,
            groups: node.arg("groups")?.int()?,
        })
}

/// A batch norm that uses its running statistics.
pub struct BatchNorm<'a> {
    pub gain: Option<&'a Arg>,
    pub shift: Option<&'a Arg>,
    pub mean: &'a Arg,
    pub variance: &'a Arg,
    pub eps: f64,
}

pub fn batch_norm(node: &Node) -> Option<BatchNorm<'_>> {
    let is_fixed = match node.aten() {
        "batch_norm" => node.is_inactive(),
        name => name == "_native_batch_norm_legit_no_training",
    };
    let optional = |name| {
        node.arg(name)
            .filter(|it| !matches!(it, Arg::Const(Value::None)))
    };
    is_fixed.then_some(BatchNorm {
        gain: optional("weight"),
        shift: optional("bias"),
        mean: node.arg("running_mean")?,
        variance: node.arg("running_var")?,
        eps: node.arg("eps")?.float()?,
    })
}

/// The two terms.
pub fn sum(node: &Node) -> Option<[&Arg; 2]> {
    match (node.aten(), &node.args[..]) {
        ("add.Tensor", [a, b, alpha]) if alpha.float() == Some(1.) => Some([a, b]),
        _ => None,
    }
}

pub fn activation(node: &Node) -> Option<Activation> {
    let number = |name| {
        node.arg(name)?
            .float()
            .filter(|&it| (it as f32).is_finite())
    };
    Some(match node.aten() {
        "relu" => Activation::Relu,
        "gelu" => match node.arg("approximate")?.constant()?.as_str()? {
            "none" => Activation::Gelu { is_tanh: false },
            "tanh" => Activation::Gelu { is_tanh: true },
            _ => return None,
        },
        "silu" => Activation::Silu,
        "hardswish" => Activation::Hardswish,
        "sigmoid" => Activation::Sigmoid,
        "tanh" => Activation::Tanh,
        "relu6" => Activation::Clamp(0., 6.),
        "hardtanh" => {
            let (min, max) = (number("min_val")?, number("max_val")?);
            (min <= max).then_some(Activation::Clamp(min, max))?
        }
        "leaky_relu" => Activation::LeakyRelu(number("negative_slope")?),
        _ => return None,
    })
}

/// Whether it checks only what the check of the inputs implies.
pub fn is_implied_check(node: &Node) -> bool {
    node.aten() == "_assert_tensor_metadata"
}

/// For a `view`, the `reshape` with the same arguments, which copies where the view would fail.
pub fn relaxed(node: &Node) -> Option<Result<Operator>> {
    Some(Operator::find(match node.aten() {
        "view" | "_unsafe_view" => "aten::reshape",
        "view_as" => "aten::reshape_as",
        _ => return None,
    }))
}
