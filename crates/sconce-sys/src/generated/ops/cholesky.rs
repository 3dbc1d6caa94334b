// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `cholesky(Tensor self, bool upper=False) -> Tensor`
pub static cholesky: Function<
    unsafe extern "C" fn(TensorRef, bool, *mut OptionalHandle) -> Status,
> = Function::op("cholesky").only(&[Span::ALL.until(2, 13)]);

/// `cholesky.out(Tensor self, bool upper=False, *, Tensor(a!) out) -> Tensor(a!)`
pub static cholesky_out: Function<
    unsafe extern "C" fn(TensorRef, bool, TensorMut, *mut ()) -> Status,
> = Function::op("cholesky.out").effect(Effect::Outputs).only(&[Span::ALL.until(2, 13)]);

/// `cholesky_inverse(Tensor self, bool upper=False) -> Tensor`
pub static cholesky_inverse: Function<
    unsafe extern "C" fn(TensorRef, bool, *mut OptionalHandle) -> Status,
> = Function::op("cholesky_inverse");

/// `cholesky_inverse.out(Tensor self, bool upper=False, *, Tensor(a!) out) -> Tensor(a!)`
pub static cholesky_inverse_out: Function<
    unsafe extern "C" fn(TensorRef, bool, TensorMut, *mut ()) -> Status,
> = Function::op("cholesky_inverse.out").effect(Effect::Outputs);

/// `cholesky_solve(Tensor self, Tensor input2, bool upper=False) -> Tensor`
pub static cholesky_solve: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, bool, *mut OptionalHandle) -> Status,
> = Function::op("cholesky_solve");

/// `cholesky_solve.out(Tensor self, Tensor input2, bool upper=False, *, Tensor(a!) out) -> Tensor(a!)`
pub static cholesky_solve_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, bool, TensorMut, *mut ()) -> Status,
> = Function::op("cholesky_solve.out").effect(Effect::Outputs);

/// `_cholesky_solve_helper(Tensor self, Tensor A, bool upper) -> Tensor`
pub static _cholesky_solve_helper: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, bool, *mut OptionalHandle) -> Status,
> = Function::op("_cholesky_solve_helper");

/// `_cholesky_solve_helper.out(Tensor self, Tensor A, bool upper, *, Tensor(a!) out) -> Tensor(a!)`
pub static _cholesky_solve_helper_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, bool, TensorMut, *mut ()) -> Status,
> = Function::op("_cholesky_solve_helper.out").effect(Effect::Outputs);
