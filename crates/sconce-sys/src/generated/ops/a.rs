// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `abs(Tensor self) -> Tensor`
pub static abs: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("abs");

/// `abs_(Tensor(a!) self) -> Tensor(a!)`
pub static abs_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "abs_",
);

/// `abs.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static abs_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("abs.out");

/// `absolute(Tensor self) -> Tensor`
pub static absolute: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("absolute");

/// `absolute_(Tensor(a!) self) -> Tensor(a!)`
pub static absolute_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "absolute_",
);

/// `absolute.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static absolute_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("absolute.out");

/// `acos(Tensor self) -> Tensor`
pub static acos: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("acos");

/// `acos_(Tensor(a!) self) -> Tensor(a!)`
pub static acos_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "acos_",
);

/// `acos.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static acos_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("acos.out");

/// `acosh(Tensor self) -> Tensor`
pub static acosh: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("acosh");

/// `acosh_(Tensor(a!) self) -> Tensor(a!)`
pub static acosh_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "acosh_",
);

/// `acosh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static acosh_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("acosh.out");

/// `adaptive_avg_pool1d(Tensor self, int[1] output_size) -> Tensor`
pub static adaptive_avg_pool1d: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("adaptive_avg_pool1d");

/// `adaptive_avg_pool1d.out(Tensor self, int[1] output_size, *, Tensor(a!) out) -> Tensor(a!)`
pub static adaptive_avg_pool1d_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("adaptive_avg_pool1d.out");

/// `_adaptive_avg_pool2d(Tensor self, SymInt[2] output_size) -> Tensor`
pub static _adaptive_avg_pool2d: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("_adaptive_avg_pool2d");

/// `_adaptive_avg_pool2d.out(Tensor self, SymInt[2] output_size, *, Tensor(a!) out) -> Tensor(a!)`
pub static _adaptive_avg_pool2d_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("_adaptive_avg_pool2d.out");

/// `adaptive_avg_pool2d(Tensor self, SymInt[2] output_size) -> Tensor`
pub static adaptive_avg_pool2d: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("adaptive_avg_pool2d");

/// `adaptive_avg_pool2d.out(Tensor self, SymInt[2] output_size, *, Tensor(a!) out) -> Tensor(a!)`
pub static adaptive_avg_pool2d_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("adaptive_avg_pool2d.out");

/// `_adaptive_avg_pool2d_backward(Tensor grad_output, Tensor self) -> Tensor`
pub static _adaptive_avg_pool2d_backward: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_adaptive_avg_pool2d_backward");

/// `_adaptive_avg_pool2d_backward.out(Tensor grad_output, Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static _adaptive_avg_pool2d_backward_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("_adaptive_avg_pool2d_backward.out");

/// `_adaptive_avg_pool3d(Tensor self, SymInt[3] output_size) -> Tensor`
pub static _adaptive_avg_pool3d: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("_adaptive_avg_pool3d");

/// `_adaptive_avg_pool3d.out(Tensor self, SymInt[3] output_size, *, Tensor(a!) out) -> Tensor(a!)`
pub static _adaptive_avg_pool3d_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("_adaptive_avg_pool3d.out");

/// `adaptive_avg_pool3d(Tensor self, SymInt[3] output_size) -> Tensor`
pub static adaptive_avg_pool3d: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("adaptive_avg_pool3d");

/// `adaptive_avg_pool3d.out(Tensor self, SymInt[3] output_size, *, Tensor(a!) out) -> Tensor(a!)`
pub static adaptive_avg_pool3d_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("adaptive_avg_pool3d.out");

/// `_adaptive_avg_pool3d_backward(Tensor grad_output, Tensor self) -> Tensor`
pub static _adaptive_avg_pool3d_backward: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_adaptive_avg_pool3d_backward");

/// `_adaptive_avg_pool3d_backward.out(Tensor grad_output, Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static _adaptive_avg_pool3d_backward_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("_adaptive_avg_pool3d_backward.out");

/// `adaptive_avg_pool3d_backward.grad_input(Tensor grad_output, Tensor self, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static adaptive_avg_pool3d_backward_grad_input: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("adaptive_avg_pool3d_backward.grad_input");

/// `adaptive_max_pool1d(Tensor self, int[1] output_size) -> (Tensor, Tensor)`
pub static adaptive_max_pool1d: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("adaptive_max_pool1d");

/// `adaptive_max_pool2d(Tensor self, int[2] output_size) -> (Tensor, Tensor)`
pub static adaptive_max_pool2d: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("adaptive_max_pool2d");

/// `adaptive_max_pool2d.out(Tensor self, int[2] output_size, *, Tensor(a!) out, Tensor(b!) indices) -> (Tensor(a!), Tensor(b!))`
pub static adaptive_max_pool2d_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, TensorMut, TensorMut, *mut ()) -> Status,
> = Function::op("adaptive_max_pool2d.out");

/// `adaptive_max_pool2d_backward(Tensor grad_output, Tensor self, Tensor indices) -> Tensor`
pub static adaptive_max_pool2d_backward: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("adaptive_max_pool2d_backward");

/// `adaptive_max_pool2d_backward.grad_input(Tensor grad_output, Tensor self, Tensor indices, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static adaptive_max_pool2d_backward_grad_input: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("adaptive_max_pool2d_backward.grad_input");

/// `adaptive_max_pool3d(Tensor self, int[3] output_size) -> (Tensor, Tensor)`
pub static adaptive_max_pool3d: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("adaptive_max_pool3d");

/// `adaptive_max_pool3d.out(Tensor self, int[3] output_size, *, Tensor(a!) out, Tensor(b!) indices) -> (Tensor(a!), Tensor(b!))`
pub static adaptive_max_pool3d_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, TensorMut, TensorMut, *mut ()) -> Status,
> = Function::op("adaptive_max_pool3d.out");

/// `adaptive_max_pool3d_backward(Tensor grad_output, Tensor self, Tensor indices) -> Tensor`
pub static adaptive_max_pool3d_backward: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("adaptive_max_pool3d_backward");

/// `adaptive_max_pool3d_backward.grad_input(Tensor grad_output, Tensor self, Tensor indices, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static adaptive_max_pool3d_backward_grad_input: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("adaptive_max_pool3d_backward.grad_input");

/// `add.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor`
pub static add_Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("add.Scalar");

/// `add.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor`
pub static add_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("add.Tensor");

/// `add_.Scalar(Tensor(a!) self, Scalar other, Scalar alpha=1) -> Tensor(a!)`
pub static add__Scalar: Function<
    unsafe extern "C" fn(TensorMut, Scalar, Scalar, *mut ()) -> Status,
> = Function::op("add_.Scalar");

/// `add_.Tensor(Tensor(a!) self, Tensor other, *, Scalar alpha=1) -> Tensor(a!)`
pub static add__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, Scalar, *mut ()) -> Status,
> = Function::op("add_.Tensor");

/// `add.Scalar_out(Tensor self, Scalar other, Scalar alpha=1, *, Tensor(a!) out) -> Tensor(a!)`
pub static add_Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("add.Scalar_out");

/// `add.out(Tensor self, Tensor other, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`
pub static add_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("add.out");

/// `_add_batch_dim(Tensor self, int batch_dim, int level) -> Tensor`
pub static _add_batch_dim: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, *mut OptionalHandle) -> Status,
> = Function::op("_add_batch_dim");

/// `_add_relu.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor`
pub static _add_relu_Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("_add_relu.Scalar");

/// `_add_relu.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor`
pub static _add_relu_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("_add_relu.Tensor");

/// `_add_relu_.Scalar(Tensor(a!) self, Scalar other, Scalar alpha=1) -> Tensor(a!)`
pub static _add_relu__Scalar: Function<
    unsafe extern "C" fn(TensorMut, Scalar, Scalar, *mut ()) -> Status,
> = Function::op("_add_relu_.Scalar");

/// `_add_relu_.Tensor(Tensor(a!) self, Tensor other, *, Scalar alpha=1) -> Tensor(a!)`
pub static _add_relu__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, Scalar, *mut ()) -> Status,
> = Function::op("_add_relu_.Tensor");

/// `_add_relu.Scalar_out(Tensor self, Scalar other, Scalar alpha=1, *, Tensor(a!) out) -> Tensor(a!)`
pub static _add_relu_Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("_add_relu.Scalar_out");

/// `_add_relu.out(Tensor self, Tensor other, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`
pub static _add_relu_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("_add_relu.out");

/// `addbmm(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) -> Tensor`
pub static addbmm: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Scalar,
        Scalar,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("addbmm");

/// `addbmm_(Tensor(a!) self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) -> Tensor(a!)`
pub static addbmm_: Function<
    unsafe extern "C" fn(
        TensorMut,
        TensorRef,
        TensorRef,
        Scalar,
        Scalar,
        *mut (),
    ) -> Status,
> = Function::op("addbmm_");

/// `addbmm.out(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`
pub static addbmm_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Scalar,
        Scalar,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("addbmm.out");

/// `addcdiv(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor`
pub static addcdiv: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Scalar,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("addcdiv");

/// `addcdiv_(Tensor(a!) self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor(a!)`
pub static addcdiv_: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, TensorRef, Scalar, *mut ()) -> Status,
> = Function::op("addcdiv_");

/// `addcdiv.out(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1, Tensor(a!) out) -> Tensor(a!)`
pub static addcdiv_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Scalar,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("addcdiv.out");

/// `addcmul(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor`
pub static addcmul: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Scalar,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("addcmul");

/// `addcmul_(Tensor(a!) self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor(a!)`
pub static addcmul_: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, TensorRef, Scalar, *mut ()) -> Status,
> = Function::op("addcmul_");

/// `addcmul.out(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1, Tensor(a!) out) -> Tensor(a!)`
pub static addcmul_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Scalar,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("addcmul.out");

/// `addmm(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor`
pub static addmm: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Scalar,
        Scalar,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("addmm");

/// `addmm.dtype(Tensor self, Tensor mat1, Tensor mat2, ScalarType out_dtype, *, Scalar beta=1, Scalar alpha=1) -> Tensor`
pub static addmm_dtype: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Code,
        Scalar,
        Scalar,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("addmm.dtype");

/// `addmm_(Tensor(a!) self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor(a!)`
pub static addmm_: Function<
    unsafe extern "C" fn(
        TensorMut,
        TensorRef,
        TensorRef,
        Scalar,
        Scalar,
        *mut (),
    ) -> Status,
> = Function::op("addmm_");

/// `addmm.dtype_out(Tensor self, Tensor mat1, Tensor mat2, ScalarType out_dtype, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`
pub static addmm_dtype_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Code,
        Scalar,
        Scalar,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("addmm.dtype_out");

/// `addmm.out(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`
pub static addmm_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Scalar,
        Scalar,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("addmm.out");

/// `_addmm_activation(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1, bool use_gelu=False) -> Tensor`
pub static _addmm_activation: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Scalar,
        Scalar,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_addmm_activation");

/// `_addmm_activation.out(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1, bool use_gelu=False, Tensor(a!) out) -> Tensor(a!)`
pub static _addmm_activation_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Scalar,
        Scalar,
        bool,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_addmm_activation.out");

/// `addmv(Tensor self, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1) -> Tensor`
pub static addmv: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Scalar,
        Scalar,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("addmv");

/// `addmv_(Tensor(a!) self, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1) -> Tensor(a!)`
pub static addmv_: Function<
    unsafe extern "C" fn(
        TensorMut,
        TensorRef,
        TensorRef,
        Scalar,
        Scalar,
        *mut (),
    ) -> Status,
> = Function::op("addmv_");

/// `addmv.out(Tensor self, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`
pub static addmv_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Scalar,
        Scalar,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("addmv.out");

/// `addr(Tensor self, Tensor vec1, Tensor vec2, *, Scalar beta=1, Scalar alpha=1) -> Tensor`
pub static addr: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Scalar,
        Scalar,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("addr");

/// `addr_(Tensor(a!) self, Tensor vec1, Tensor vec2, *, Scalar beta=1, Scalar alpha=1) -> Tensor(a!)`
pub static addr_: Function<
    unsafe extern "C" fn(
        TensorMut,
        TensorRef,
        TensorRef,
        Scalar,
        Scalar,
        *mut (),
    ) -> Status,
> = Function::op("addr_");

/// `addr.out(Tensor self, Tensor vec1, Tensor vec2, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`
pub static addr_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Scalar,
        Scalar,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("addr.out");

/// `adjoint(Tensor(a) self) -> Tensor(a)`
pub static adjoint: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("adjoint");

/// `affine_grid_generator(Tensor theta, SymInt[] size, bool align_corners) -> Tensor`
pub static affine_grid_generator: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, bool, *mut OptionalHandle) -> Status,
> = Function::op("affine_grid_generator");

/// `affine_grid_generator.out(Tensor theta, SymInt[] size, bool align_corners, *, Tensor(a!) out) -> Tensor(a!)`
pub static affine_grid_generator_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, bool, TensorMut, *mut ()) -> Status,
> = Function::op("affine_grid_generator.out");

/// `affine_grid_generator_backward(Tensor grad, SymInt[] size, bool align_corners) -> Tensor`
pub static affine_grid_generator_backward: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, bool, *mut OptionalHandle) -> Status,
> = Function::op("affine_grid_generator_backward");

/// `alias(Tensor(a) self) -> Tensor(a)`
pub static alias: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("alias");

/// `alias_copy(Tensor self) -> Tensor`
pub static alias_copy: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("alias_copy");

/// `alias_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static alias_copy_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("alias_copy.out");

/// `all(Tensor self) -> Tensor`
pub static all: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("all");

/// `all.dim(Tensor self, int dim, bool keepdim=False) -> Tensor`
pub static all_dim: Function<
    unsafe extern "C" fn(TensorRef, i64, bool, *mut OptionalHandle) -> Status,
> = Function::op("all.dim");

/// `all.dims(Tensor self, int[]? dim=None, bool keepdim=False) -> Tensor`
pub static all_dims: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("all.dims");

/// `all.all_out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static all_all_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("all.all_out");

/// `all.dims_out(Tensor self, int[]? dim=None, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`
pub static all_dims_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        bool,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("all.dims_out");

/// `all.out(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`
pub static all_out: Function<
    unsafe extern "C" fn(TensorRef, i64, bool, TensorMut, *mut ()) -> Status,
> = Function::op("all.out");

/// `allclose(Tensor self, Tensor other, float rtol=1e-05, float atol=1e-08, bool equal_nan=False) -> bool`
pub static allclose: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, f64, f64, bool, *mut i64) -> Status,
> = Function::op("allclose");

/// `alpha_dropout(Tensor input, float p, bool train) -> Tensor`
pub static alpha_dropout: Function<
    unsafe extern "C" fn(TensorRef, f64, bool, *mut OptionalHandle) -> Status,
> = Function::op("alpha_dropout");

/// `alpha_dropout_(Tensor(a!) self, float p, bool train) -> Tensor(a!)`
pub static alpha_dropout_: Function<
    unsafe extern "C" fn(TensorMut, f64, bool, *mut ()) -> Status,
> = Function::op("alpha_dropout_");

/// `amax(Tensor self, int[1] dim=[], bool keepdim=False) -> Tensor`
pub static amax: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, bool, *mut OptionalHandle) -> Status,
> = Function::op("amax");

/// `amax.out(Tensor self, int[1] dim=[], bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`
pub static amax_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, bool, TensorMut, *mut ()) -> Status,
> = Function::op("amax.out");

/// `amin(Tensor self, int[1] dim=[], bool keepdim=False) -> Tensor`
pub static amin: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, bool, *mut OptionalHandle) -> Status,
> = Function::op("amin");

/// `amin.out(Tensor self, int[1] dim=[], bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`
pub static amin_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, bool, TensorMut, *mut ()) -> Status,
> = Function::op("amin.out");

/// `_aminmax(Tensor self) -> (Tensor, Tensor)`
pub static _aminmax: Function<
    unsafe extern "C" fn(
        TensorRef,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_aminmax");

/// `_aminmax.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor, Tensor)`
pub static _aminmax_dim: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        bool,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_aminmax.dim");

/// `_aminmax.dim_out(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`
pub static _aminmax_dim_out: Function<
    unsafe extern "C" fn(TensorRef, i64, bool, TensorMut, TensorMut, *mut ()) -> Status,
> = Function::op("_aminmax.dim_out");

/// `_aminmax.out(Tensor self, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`
pub static _aminmax_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, TensorMut, *mut ()) -> Status,
> = Function::op("_aminmax.out");

/// `aminmax(Tensor self, *, int? dim=None, bool keepdim=False) -> (Tensor min, Tensor max)`
pub static aminmax: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<i64>,
        bool,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("aminmax");

/// `aminmax.out(Tensor self, *, int? dim=None, bool keepdim=False, Tensor(a!) min, Tensor(b!) max) -> (Tensor(a!) min, Tensor(b!) max)`
pub static aminmax_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<i64>,
        bool,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("aminmax.out");

/// `_amp_foreach_non_finite_check_and_unscale(Tensor[] self, Tensor found_inf, Tensor inv_scale) -> (Tensor[] self_out, Tensor found_inf_out)`
pub static _amp_foreach_non_finite_check_and_unscale: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        TensorRef,
        TensorRef,
        *mut Tuple2<HandleList, OptionalHandle>,
    ) -> Status,
> = Function::op("_amp_foreach_non_finite_check_and_unscale");

/// `_amp_foreach_non_finite_check_and_unscale_(Tensor(a!)[] self, Tensor(b!) found_inf, Tensor inv_scale) -> ()`
pub static _amp_foreach_non_finite_check_and_unscale_: Function<
    unsafe extern "C" fn(Slice<Handle>, TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("_amp_foreach_non_finite_check_and_unscale_");

/// `_amp_foreach_non_finite_check_and_unscale.out(Tensor[] self, Tensor(b!) found_inf, Tensor inv_scale, *, Tensor(a!)[] out) -> ()`
pub static _amp_foreach_non_finite_check_and_unscale_out: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        TensorMut,
        TensorRef,
        Slice<Handle>,
        *mut (),
    ) -> Status,
> = Function::op("_amp_foreach_non_finite_check_and_unscale.out");

/// `_amp_update_scale(Tensor self, Tensor growth_tracker, Tensor found_inf, float scale_growth_factor, float scale_backoff_factor, int growth_interval) -> (Tensor, Tensor growth_tracker_out)`
pub static _amp_update_scale: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        f64,
        f64,
        i64,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_amp_update_scale");

/// `_amp_update_scale_(Tensor(a!) self, Tensor(b!) growth_tracker, Tensor found_inf, float scale_growth_factor, float scale_backoff_factor, int growth_interval) -> Tensor(a!)`
pub static _amp_update_scale_: Function<
    unsafe extern "C" fn(
        TensorMut,
        TensorMut,
        TensorRef,
        f64,
        f64,
        i64,
        *mut (),
    ) -> Status,
> = Function::op("_amp_update_scale_");

/// `_amp_update_scale.out(Tensor self, Tensor(b!) growth_tracker, Tensor found_inf, float scale_growth_factor, float scale_backoff_factor, int growth_interval, *, Tensor(a!) out) -> Tensor(a!)`
pub static _amp_update_scale_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorMut,
        TensorRef,
        f64,
        f64,
        i64,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_amp_update_scale.out");

/// `__and__.Scalar(Tensor self, Scalar other) -> Tensor`
pub static __and___Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("__and__.Scalar");

/// `__and__.Tensor(Tensor self, Tensor other) -> Tensor`
pub static __and___Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("__and__.Tensor");

/// `__iand__.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
pub static __iand___Scalar: Function<
    unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status,
> = Function::op("__iand__.Scalar");

/// `__iand__.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static __iand___Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("__iand__.Tensor");

/// `angle(Tensor self) -> Tensor`
pub static angle: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("angle");

/// `angle.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static angle_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("angle.out");

/// `any(Tensor self) -> Tensor`
pub static any: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("any");

/// `any.dim(Tensor self, int dim, bool keepdim=False) -> Tensor`
pub static any_dim: Function<
    unsafe extern "C" fn(TensorRef, i64, bool, *mut OptionalHandle) -> Status,
> = Function::op("any.dim");

/// `any.dims(Tensor self, int[]? dim=None, bool keepdim=False) -> Tensor`
pub static any_dims: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("any.dims");

/// `any.all_out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static any_all_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("any.all_out");

/// `any.dims_out(Tensor self, int[]? dim=None, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`
pub static any_dims_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        bool,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("any.dims_out");

/// `any.out(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`
pub static any_out: Function<
    unsafe extern "C" fn(TensorRef, i64, bool, TensorMut, *mut ()) -> Status,
> = Function::op("any.out");
