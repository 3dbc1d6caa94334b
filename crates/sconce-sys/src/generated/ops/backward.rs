// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_backward(Tensor self, Tensor[] inputs, Tensor? gradient=None, bool? retain_graph=None, bool create_graph=False) -> ()`
pub static _backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<Handle>,
        Maybe<TensorRef>,
        Maybe<bool>,
        bool,
        *mut (),
    ) -> Status,
> = Function::op("_backward");
