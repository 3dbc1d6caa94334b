// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `svd(Tensor self, bool some=True, bool compute_uv=True) -> (Tensor U, Tensor S, Tensor V)`
pub static svd: Function<
    unsafe extern "C" fn(
        TensorRef,
        bool,
        bool,
        *mut Tuple3<OptionalHandle, OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("svd");

/// `svd.U(Tensor self, bool some=True, bool compute_uv=True, *, Tensor(a!) U, Tensor(b!) S, Tensor(c!) V) -> (Tensor(a!) U, Tensor(b!) S, Tensor(c!) V)`
pub static svd_U: Function<
    unsafe extern "C" fn(
        TensorRef,
        bool,
        bool,
        TensorMut,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("svd.U").effect(Effect::Outputs);
