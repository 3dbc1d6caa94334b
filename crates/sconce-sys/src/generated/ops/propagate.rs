// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_propagate_xla_data(Tensor input, Tensor output) -> ()`
pub static _propagate_xla_data: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut ()) -> Status,
> = Function::op("_propagate_xla_data");
