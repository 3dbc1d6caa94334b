// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `isin.Scalar_Tensor(Scalar element, Tensor test_elements, *, bool assume_unique=False, bool invert=False) -> Tensor`
pub static isin_Scalar_Tensor: Function<
    unsafe extern "C" fn(Scalar, TensorRef, bool, bool, *mut OptionalHandle) -> Status,
> = Function::op("isin.Scalar_Tensor");

/// `isin.Tensor_Scalar(Tensor elements, Scalar test_element, *, bool assume_unique=False, bool invert=False) -> Tensor`
pub static isin_Tensor_Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, bool, bool, *mut OptionalHandle) -> Status,
> = Function::op("isin.Tensor_Scalar");

/// `isin.Tensor_Tensor(Tensor elements, Tensor test_elements, *, bool assume_unique=False, bool invert=False) -> Tensor`
pub static isin_Tensor_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, bool, bool, *mut OptionalHandle) -> Status,
> = Function::op("isin.Tensor_Tensor");

/// `isin.Scalar_Tensor_out(Scalar element, Tensor test_elements, *, bool assume_unique=False, bool invert=False, Tensor(a!) out) -> Tensor(a!)`
pub static isin_Scalar_Tensor_out: Function<
    unsafe extern "C" fn(Scalar, TensorRef, bool, bool, TensorMut, *mut ()) -> Status,
> = Function::op("isin.Scalar_Tensor_out").effect(Effect::Outputs);

/// `isin.Tensor_Scalar_out(Tensor elements, Scalar test_element, *, bool assume_unique=False, bool invert=False, Tensor(a!) out) -> Tensor(a!)`
pub static isin_Tensor_Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, bool, bool, TensorMut, *mut ()) -> Status,
> = Function::op("isin.Tensor_Scalar_out").effect(Effect::Outputs);

/// `isin.Tensor_Tensor_out(Tensor elements, Tensor test_elements, *, bool assume_unique=False, bool invert=False, Tensor(a!) out) -> Tensor(a!)`
pub static isin_Tensor_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, bool, bool, TensorMut, *mut ()) -> Status,
> = Function::op("isin.Tensor_Tensor_out").effect(Effect::Outputs);
