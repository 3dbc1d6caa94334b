// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `quantize_per_channel(Tensor self, Tensor scales, Tensor zero_points, int axis, ScalarType dtype) -> Tensor`
pub static quantize_per_channel: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        Code,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("quantize_per_channel");

/// `quantize_per_channel.out(Tensor self, Tensor scales, Tensor zero_points, int axis, ScalarType dtype, *, Tensor(a!) out) -> Tensor(a!)`
pub static quantize_per_channel_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        Code,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("quantize_per_channel.out").effect(Effect::Outputs);

/// `quantize_per_tensor(Tensor self, float scale, int zero_point, ScalarType dtype) -> Tensor`
pub static quantize_per_tensor: Function<
    unsafe extern "C" fn(TensorRef, f64, i64, Code, *mut OptionalHandle) -> Status,
> = Function::op("quantize_per_tensor");

/// `quantize_per_tensor.tensor_qparams(Tensor self, Tensor scale, Tensor zero_point, ScalarType dtype) -> Tensor`
pub static quantize_per_tensor_tensor_qparams: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Code,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("quantize_per_tensor.tensor_qparams");

/// `quantize_per_tensor.tensors(Tensor[] tensors, Tensor scales, Tensor zero_points, ScalarType dtype) -> Tensor[]`
pub static quantize_per_tensor_tensors: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        TensorRef,
        TensorRef,
        Code,
        *mut HandleList,
    ) -> Status,
> = Function::op("quantize_per_tensor.tensors");

/// `quantize_per_tensor.out(Tensor self, float scale, int zero_point, ScalarType dtype, *, Tensor(a!) out) -> Tensor(a!)`
pub static quantize_per_tensor_out: Function<
    unsafe extern "C" fn(TensorRef, f64, i64, Code, TensorMut, *mut ()) -> Status,
> = Function::op("quantize_per_tensor.out").effect(Effect::Outputs);

/// `quantize_per_tensor.tensor_qparams_out(Tensor self, Tensor scale, Tensor zero_point, ScalarType dtype, *, Tensor(a!) out) -> Tensor(a!)`
pub static quantize_per_tensor_tensor_qparams_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Code,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("quantize_per_tensor.tensor_qparams_out").effect(Effect::Outputs);

/// `quantize_per_tensor.tensors_out(Tensor[] tensors, Tensor scales, Tensor zero_points, ScalarType dtype, *, Tensor(a!)[] out) -> ()`
pub static quantize_per_tensor_tensors_out: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        TensorRef,
        TensorRef,
        Code,
        TensorsMut,
        *mut (),
    ) -> Status,
> = Function::op("quantize_per_tensor.tensors_out").effect(Effect::Outputs);

/// `quantize_per_tensor_dynamic(Tensor self, ScalarType dtype, bool reduce_range) -> Tensor`
pub static quantize_per_tensor_dynamic: Function<
    unsafe extern "C" fn(TensorRef, Code, bool, *mut OptionalHandle) -> Status,
> = Function::op("quantize_per_tensor_dynamic");

/// `quantize_per_tensor_dynamic.out(Tensor self, ScalarType dtype, bool reduce_range, *, Tensor(a!) out) -> Tensor(a!)`
pub static quantize_per_tensor_dynamic_out: Function<
    unsafe extern "C" fn(TensorRef, Code, bool, TensorMut, *mut ()) -> Status,
> = Function::op("quantize_per_tensor_dynamic.out").effect(Effect::Outputs);

/// `_quantize_tensor(Tensor input, *, int[] dim, int scaling_type, ScalarType qdata_dtype, int scaling_algorithm, int swizzle_type, bool scaling_type_use_square_block_size=False) -> Tensor[]`
pub static _quantize_tensor: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        i64,
        Code,
        i64,
        i64,
        bool,
        *mut HandleList,
    ) -> Status,
> = Function::op("_quantize_tensor").only(&[Span::ALL.since(2, 16)]);

/// `_quantize_tensor_dual(Tensor input, *, int[] dim, int scaling_type, ScalarType qdata_dtype, int scaling_algorithm, int swizzle_type, bool scaling_type_use_square_block_size=False) -> Tensor[]`
pub static _quantize_tensor_dual: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        i64,
        Code,
        i64,
        i64,
        bool,
        *mut HandleList,
    ) -> Status,
> = Function::op("_quantize_tensor_dual").only(&[Span::ALL.since(2, 16)]);
