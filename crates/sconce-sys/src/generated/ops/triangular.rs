// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `triangular_solve(Tensor self, Tensor A, bool upper=True, bool transpose=False, bool unitriangular=False) -> (Tensor solution, Tensor cloned_coefficient)`
pub static triangular_solve: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        bool,
        bool,
        bool,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("triangular_solve");

/// `triangular_solve.X(Tensor self, Tensor A, bool upper=True, bool transpose=False, bool unitriangular=False, *, Tensor(a!) X, Tensor(b!) M) -> (Tensor(a!) solution, Tensor(b!) cloned_coefficient)`
pub static triangular_solve_X: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        bool,
        bool,
        bool,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("triangular_solve.X").effect(Effect::Outputs);
