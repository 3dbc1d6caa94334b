//! The calls that the passes look for. Only here does the optimizer know an operator by its name.

mod layers;
mod pointwise;
mod routines;

use sconce_core::{Result, Value};

use crate::graph::{Arg, Graph, Node, Operator};
pub use layers::{Product, Recurrence, product, recurrence};
pub use pointwise::{activation, step};
pub use routines::{Found, routine};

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

/// Whether it is a conversion or a view that changes nothing.
pub fn changes_nothing(graph: &Graph, node: &Node) -> bool {
    let may_copy = || {
        node.arg("copy").is_some_and(|it| !it.is_false())
            || node
                .arg("memory_format")
                .is_some_and(|it| !matches!(it, Arg::Const(Value::None)))
    };
    let is_candidate = match node.aten() {
        "to.dtype" | "to.device" | "to.dtype_layout" | "type_as" => !may_copy(),
        name => matches!(
            name,
            "view" | "reshape" | "_unsafe_view" | "expand" | "slice.Tensor"
        ),
    };
    let [from, to] = [node.input(), node.result()].map(|id| graph.meta(id?));
    is_candidate && from.is_some_and(|it| it.is_strided && it.strides.is_some()) && from == to
}

/// The parts of a `cat`, and the dimension that it joins them along.
pub fn concatenation<'a>(graph: &Graph, node: &'a Node) -> Option<(&'a [Arg], i64)> {
    let ("cat", [Arg::List(parts), dim]) = (node.aten(), &node.args[..]) else {
        return None;
    };
    let rank = graph.meta(node.result()?)?.sizes.len();
    Some((parts, dim.int()?.checked_rem_euclid(rank as i64)?))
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
