// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `lu_solve(Tensor self, Tensor LU_data, Tensor LU_pivots) -> Tensor`
pub static lu_solve: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("lu_solve");

/// `lu_solve.out(Tensor self, Tensor LU_data, Tensor LU_pivots, *, Tensor(a!) out) -> Tensor(a!)`
pub static lu_solve_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("lu_solve.out").effect(Effect::Outputs);

/// `lu_unpack(Tensor LU_data, Tensor LU_pivots, bool unpack_data=True, bool unpack_pivots=True) -> (Tensor P, Tensor L, Tensor U)`
pub static lu_unpack: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        bool,
        bool,
        *mut Tuple3<OptionalHandle, OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("lu_unpack");

/// `lu_unpack.out(Tensor LU_data, Tensor LU_pivots, bool unpack_data=True, bool unpack_pivots=True, *, Tensor(a!) P, Tensor(b!) L, Tensor(c!) U) -> (Tensor(a!) P, Tensor(b!) L, Tensor(c!) U)`
pub static lu_unpack_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        bool,
        bool,
        TensorMut,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("lu_unpack.out").effect(Effect::Outputs);

/// `_lu_with_info(Tensor self, bool pivot=True, bool check_errors=True) -> (Tensor LU, Tensor pivots, Tensor info)`
pub static _lu_with_info: Function<
    unsafe extern "C" fn(
        TensorRef,
        bool,
        bool,
        *mut Tuple3<OptionalHandle, OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_lu_with_info");
