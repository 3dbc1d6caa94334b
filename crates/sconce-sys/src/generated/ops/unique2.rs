// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_unique2(Tensor self, bool sorted=True, bool return_inverse=False, bool return_counts=False) -> (Tensor, Tensor, Tensor)`
pub static _unique2: Function<
    unsafe extern "C" fn(
        TensorRef,
        bool,
        bool,
        bool,
        *mut Tuple3<OptionalHandle, OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_unique2");

/// `_unique2.out(Tensor self, bool sorted=True, bool return_inverse=False, bool return_counts=False, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))`
pub static _unique2_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        bool,
        bool,
        bool,
        TensorMut,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_unique2.out").effect(Effect::Outputs);
