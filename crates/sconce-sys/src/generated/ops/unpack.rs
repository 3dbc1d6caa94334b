// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_unpack_dual(Tensor(a) dual, int level) -> (Tensor(a) primal, Tensor tangent)`
pub static _unpack_dual: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_unpack_dual");
