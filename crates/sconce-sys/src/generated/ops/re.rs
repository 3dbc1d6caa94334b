// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `real(Tensor(a) self) -> Tensor(a)`
pub static real: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("real");

/// `reciprocal(Tensor self) -> Tensor`
pub static reciprocal: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("reciprocal");

/// `reciprocal_(Tensor(a!) self) -> Tensor(a!)`
pub static reciprocal_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "reciprocal_",
);

/// `reciprocal.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static reciprocal_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("reciprocal.out");

/// `reflection_pad1d(Tensor self, SymInt[2] padding) -> Tensor`
pub static reflection_pad1d: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("reflection_pad1d");

/// `reflection_pad1d.out(Tensor self, SymInt[2] padding, *, Tensor(a!) out) -> Tensor(a!)`
pub static reflection_pad1d_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("reflection_pad1d.out");

/// `reflection_pad1d_backward(Tensor grad_output, Tensor self, SymInt[2] padding) -> Tensor`
pub static reflection_pad1d_backward: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("reflection_pad1d_backward");

/// `reflection_pad1d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[2] padding, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static reflection_pad1d_backward_grad_input: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("reflection_pad1d_backward.grad_input");

/// `reflection_pad2d(Tensor self, SymInt[4] padding) -> Tensor`
pub static reflection_pad2d: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("reflection_pad2d");

/// `reflection_pad2d.out(Tensor self, SymInt[4] padding, *, Tensor(a!) out) -> Tensor(a!)`
pub static reflection_pad2d_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("reflection_pad2d.out");

/// `reflection_pad2d_backward(Tensor grad_output, Tensor self, SymInt[4] padding) -> Tensor`
pub static reflection_pad2d_backward: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("reflection_pad2d_backward");

/// `reflection_pad2d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[4] padding, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static reflection_pad2d_backward_grad_input: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("reflection_pad2d_backward.grad_input");

/// `reflection_pad3d(Tensor self, SymInt[6] padding) -> Tensor`
pub static reflection_pad3d: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("reflection_pad3d");

/// `reflection_pad3d.out(Tensor self, SymInt[6] padding, *, Tensor(a!) out) -> Tensor(a!)`
pub static reflection_pad3d_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("reflection_pad3d.out");

/// `reflection_pad3d_backward(Tensor grad_output, Tensor self, SymInt[6] padding) -> Tensor`
pub static reflection_pad3d_backward: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("reflection_pad3d_backward");

/// `reflection_pad3d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[6] padding, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static reflection_pad3d_backward_grad_input: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("reflection_pad3d_backward.grad_input");

/// `relu(Tensor self) -> Tensor`
pub static relu: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("relu");

/// `relu_(Tensor(a!) self) -> Tensor(a!)`
pub static relu_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "relu_",
);

/// `relu.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static relu_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("relu.out");

/// `relu6(Tensor self) -> Tensor`
pub static relu6: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("relu6");

/// `relu6_(Tensor(a!) self) -> Tensor(a!)`
pub static relu6_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "relu6_",
);

/// `remainder.Scalar(Tensor self, Scalar other) -> Tensor`
pub static remainder_Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("remainder.Scalar");

/// `remainder.Scalar_Tensor(Scalar self, Tensor other) -> Tensor`
pub static remainder_Scalar_Tensor: Function<
    unsafe extern "C" fn(Scalar, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("remainder.Scalar_Tensor");

/// `remainder.Tensor(Tensor self, Tensor other) -> Tensor`
pub static remainder_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("remainder.Tensor");

/// `remainder_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
pub static remainder__Scalar: Function<
    unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status,
> = Function::op("remainder_.Scalar");

/// `remainder_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static remainder__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("remainder_.Tensor");

/// `remainder.Scalar_Tensor_out(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static remainder_Scalar_Tensor_out: Function<
    unsafe extern "C" fn(Scalar, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("remainder.Scalar_Tensor_out");

/// `remainder.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
pub static remainder_Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("remainder.Scalar_out");

/// `remainder.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static remainder_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("remainder.Tensor_out");

/// `_remove_batch_dim(Tensor self, int level, SymInt batch_size, int out_dim) -> Tensor`
pub static _remove_batch_dim: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, i64, *mut OptionalHandle) -> Status,
> = Function::op("_remove_batch_dim");

/// `renorm(Tensor self, Scalar p, int dim, Scalar maxnorm) -> Tensor`
pub static renorm: Function<
    unsafe extern "C" fn(TensorRef, Scalar, i64, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("renorm");

/// `renorm_(Tensor(a!) self, Scalar p, int dim, Scalar maxnorm) -> Tensor(a!)`
pub static renorm_: Function<
    unsafe extern "C" fn(TensorMut, Scalar, i64, Scalar, *mut ()) -> Status,
> = Function::op("renorm_");

/// `renorm.out(Tensor self, Scalar p, int dim, Scalar maxnorm, *, Tensor(a!) out) -> Tensor(a!)`
pub static renorm_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, i64, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("renorm.out");

/// `repeat(Tensor self, SymInt[] repeats) -> Tensor`
pub static repeat: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("repeat");

/// `repeat.out(Tensor self, SymInt[] repeats, *, Tensor(a!) out) -> Tensor(a!)`
pub static repeat_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("repeat.out");

/// `repeat_interleave.Tensor(Tensor repeats, *, SymInt? output_size=None) -> Tensor`
pub static repeat_interleave_Tensor: Function<
    unsafe extern "C" fn(TensorRef, Maybe<i64>, *mut OptionalHandle) -> Status,
> = Function::op("repeat_interleave.Tensor");

/// `repeat_interleave.self_Tensor(Tensor self, Tensor repeats, int? dim=None, *, SymInt? output_size=None) -> Tensor`
pub static repeat_interleave_self_Tensor: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<i64>,
        Maybe<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("repeat_interleave.self_Tensor");

/// `repeat_interleave.self_int(Tensor self, SymInt repeats, int? dim=None, *, SymInt? output_size=None) -> Tensor`
pub static repeat_interleave_self_int: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        Maybe<i64>,
        Maybe<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("repeat_interleave.self_int");

/// `repeat_interleave.Tensor_out(Tensor repeats, *, SymInt? output_size=None, Tensor(a!) out) -> Tensor(a!)`
pub static repeat_interleave_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, Maybe<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("repeat_interleave.Tensor_out");

/// `replication_pad1d(Tensor self, SymInt[2] padding) -> Tensor`
pub static replication_pad1d: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("replication_pad1d");

/// `replication_pad1d.out(Tensor self, SymInt[2] padding, *, Tensor(a!) out) -> Tensor(a!)`
pub static replication_pad1d_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("replication_pad1d.out");

/// `replication_pad1d_backward(Tensor grad_output, Tensor self, SymInt[2] padding) -> Tensor`
pub static replication_pad1d_backward: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("replication_pad1d_backward");

/// `replication_pad1d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[2] padding, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static replication_pad1d_backward_grad_input: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("replication_pad1d_backward.grad_input");

/// `replication_pad2d(Tensor self, SymInt[4] padding) -> Tensor`
pub static replication_pad2d: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("replication_pad2d");

/// `replication_pad2d.out(Tensor self, SymInt[4] padding, *, Tensor(a!) out) -> Tensor(a!)`
pub static replication_pad2d_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("replication_pad2d.out");

/// `replication_pad2d_backward(Tensor grad_output, Tensor self, SymInt[4] padding) -> Tensor`
pub static replication_pad2d_backward: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("replication_pad2d_backward");

/// `replication_pad2d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[4] padding, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static replication_pad2d_backward_grad_input: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("replication_pad2d_backward.grad_input");

/// `replication_pad3d(Tensor self, SymInt[6] padding) -> Tensor`
pub static replication_pad3d: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("replication_pad3d");

/// `replication_pad3d.out(Tensor self, SymInt[6] padding, *, Tensor(a!) out) -> Tensor(a!)`
pub static replication_pad3d_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("replication_pad3d.out");

/// `replication_pad3d_backward(Tensor grad_output, Tensor self, SymInt[6] padding) -> Tensor`
pub static replication_pad3d_backward: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("replication_pad3d_backward");

/// `replication_pad3d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[6] padding, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static replication_pad3d_backward_grad_input: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("replication_pad3d_backward.grad_input");

/// `requires_grad_(Tensor(a!) self, bool requires_grad=True) -> Tensor(a!)`
pub static requires_grad_: Function<
    unsafe extern "C" fn(TensorMut, bool, *mut ()) -> Status,
> = Function::op("requires_grad_");

/// `reshape(Tensor(a) self, SymInt[] shape) -> Tensor(a)`
pub static reshape: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("reshape");

/// `_reshape_alias(Tensor(a) self, SymInt[] size, SymInt[] stride) -> Tensor(a)`
pub static _reshape_alias: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_reshape_alias");

/// `_reshape_alias_copy(Tensor self, SymInt[] size, SymInt[] stride) -> Tensor`
pub static _reshape_alias_copy: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_reshape_alias_copy");

/// `_reshape_alias_copy.out(Tensor self, SymInt[] size, SymInt[] stride, *, Tensor(a!) out) -> Tensor(a!)`
pub static _reshape_alias_copy_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("_reshape_alias_copy.out");

/// `reshape_as(Tensor(a) self, Tensor other) -> Tensor(a)`
pub static reshape_as: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("reshape_as");

/// `_reshape_copy(Tensor self, SymInt[] size) -> Tensor`
pub static _reshape_copy: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("_reshape_copy");

/// `_reshape_from_tensor(Tensor self, Tensor shape) -> Tensor`
pub static _reshape_from_tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_reshape_from_tensor");

/// `resize(Tensor self, SymInt[] size, *, MemoryFormat? memory_format=None) -> Tensor`
pub static resize: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Maybe<Code>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("resize");

/// `resize_(Tensor(a!) self, SymInt[] size, *, MemoryFormat? memory_format=None) -> Tensor(a!)`
pub static resize_: Function<
    unsafe extern "C" fn(TensorMut, Slice<i64>, Maybe<Code>, *mut ()) -> Status,
> = Function::op("resize_");

/// `resize.out(Tensor self, SymInt[] size, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)`
pub static resize_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Maybe<Code>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("resize.out");

/// `resize_as(Tensor self, Tensor the_template, *, MemoryFormat? memory_format=None) -> Tensor`
pub static resize_as: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<Code>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("resize_as");

/// `resize_as_(Tensor(a!) self, Tensor the_template, *, MemoryFormat? memory_format=None) -> Tensor(a!)`
pub static resize_as_: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, Maybe<Code>, *mut ()) -> Status,
> = Function::op("resize_as_");

/// `resize_as.out(Tensor self, Tensor the_template, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)`
pub static resize_as_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Maybe<Code>, TensorMut, *mut ()) -> Status,
> = Function::op("resize_as.out");

/// `resize_as_sparse(Tensor self, Tensor the_template) -> Tensor`
pub static resize_as_sparse: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("resize_as_sparse");

/// `resize_as_sparse_(Tensor(a!) self, Tensor the_template) -> Tensor(a!)`
pub static resize_as_sparse_: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("resize_as_sparse_");

/// `resize_as_sparse.out(Tensor self, Tensor the_template, *, Tensor(a!) out) -> Tensor(a!)`
pub static resize_as_sparse_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("resize_as_sparse.out");

/// `_resize_output(Tensor self, SymInt[] size, Device device) -> Tensor`
pub static _resize_output: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, Device, *mut OptionalHandle) -> Status,
> = Function::op("_resize_output");

/// `_resize_output_(Tensor(a!) self, SymInt[] size, Device device) -> Tensor(a!)`
pub static _resize_output_: Function<
    unsafe extern "C" fn(TensorMut, Slice<i64>, Device, *mut ()) -> Status,
> = Function::op("_resize_output_");

/// `_resize_output.out(Tensor self, SymInt[] size, Device device, *, Tensor(a!) out) -> Tensor(a!)`
pub static _resize_output_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, Device, TensorMut, *mut ()) -> Status,
> = Function::op("_resize_output.out");

/// `resolve_conj(Tensor(a) self) -> Tensor(a)`
pub static resolve_conj: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("resolve_conj");

/// `resolve_neg(Tensor(a) self) -> Tensor(a)`
pub static resolve_neg: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("resolve_neg");

/// `result_type.Scalar(Tensor tensor, Scalar other) -> ScalarType`
pub static result_type_Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut Code) -> Status,
> = Function::op("result_type.Scalar");

/// `result_type.Scalar_Scalar(Scalar scalar1, Scalar scalar2) -> ScalarType`
pub static result_type_Scalar_Scalar: Function<
    unsafe extern "C" fn(Scalar, Scalar, *mut Code) -> Status,
> = Function::op("result_type.Scalar_Scalar");

/// `result_type.Scalar_Tensor(Scalar scalar, Tensor tensor) -> ScalarType`
pub static result_type_Scalar_Tensor: Function<
    unsafe extern "C" fn(Scalar, TensorRef, *mut Code) -> Status,
> = Function::op("result_type.Scalar_Tensor");

/// `result_type.Tensor(Tensor tensor, Tensor other) -> ScalarType`
pub static result_type_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut Code) -> Status,
> = Function::op("result_type.Tensor");

/// `retain_grad(Tensor(a!) self) -> ()`
pub static retain_grad: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "retain_grad",
);

/// `retains_grad(Tensor self) -> bool`
pub static retains_grad: Function<unsafe extern "C" fn(TensorRef, *mut i64) -> Status> = Function::op(
    "retains_grad",
);

/// `rms_norm(Tensor input, SymInt[] normalized_shape, Tensor? weight=None, float? eps=None) -> Tensor`
pub static rms_norm: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Maybe<TensorRef>,
        Maybe<f64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("rms_norm");

/// `rnn_relu.data(Tensor data, Tensor batch_sizes, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional) -> (Tensor, Tensor)`
pub static rnn_relu_data: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Slice<Handle>,
        bool,
        i64,
        f64,
        bool,
        bool,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("rnn_relu.data");

/// `rnn_relu.input(Tensor input, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor)`
pub static rnn_relu_input: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<Handle>,
        bool,
        i64,
        f64,
        bool,
        bool,
        bool,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("rnn_relu.input");

/// `rnn_relu_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor? b_hh=None) -> Tensor`
pub static rnn_relu_cell: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("rnn_relu_cell");

/// `rnn_tanh.data(Tensor data, Tensor batch_sizes, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional) -> (Tensor, Tensor)`
pub static rnn_tanh_data: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Slice<Handle>,
        bool,
        i64,
        f64,
        bool,
        bool,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("rnn_tanh.data");

/// `rnn_tanh.input(Tensor input, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor)`
pub static rnn_tanh_input: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<Handle>,
        bool,
        i64,
        f64,
        bool,
        bool,
        bool,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("rnn_tanh.input");

/// `rnn_tanh_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor? b_hh=None) -> Tensor`
pub static rnn_tanh_cell: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("rnn_tanh_cell");

/// `roll(Tensor self, SymInt[1] shifts, int[1] dims=[]) -> Tensor`
pub static roll: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("roll");

/// `roll.out(Tensor self, SymInt[1] shifts, int[1] dims=[], *, Tensor(a!) out) -> Tensor(a!)`
pub static roll_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("roll.out");

/// `rot90(Tensor self, int k=1, int[] dims=[0,1]) -> Tensor`
pub static rot90: Function<
    unsafe extern "C" fn(TensorRef, i64, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("rot90");

/// `rot90.out(Tensor self, int k=1, int[] dims=[0,1], *, Tensor(a!) out) -> Tensor(a!)`
pub static rot90_out: Function<
    unsafe extern "C" fn(TensorRef, i64, Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("rot90.out");

/// `round(Tensor self) -> Tensor`
pub static round: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("round");

/// `round.decimals(Tensor self, *, int decimals) -> Tensor`
pub static round_decimals: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("round.decimals");

/// `round_(Tensor(a!) self) -> Tensor(a!)`
pub static round_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "round_",
);

/// `round_.decimals(Tensor(a!) self, *, int decimals) -> Tensor(a!)`
pub static round__decimals: Function<
    unsafe extern "C" fn(TensorMut, i64, *mut ()) -> Status,
> = Function::op("round_.decimals");

/// `round.decimals_out(Tensor self, *, int decimals, Tensor(a!) out) -> Tensor(a!)`
pub static round_decimals_out: Function<
    unsafe extern "C" fn(TensorRef, i64, TensorMut, *mut ()) -> Status,
> = Function::op("round.decimals_out");

/// `round.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static round_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("round.out");

/// `row_indices(Tensor(a) self) -> Tensor(a)`
pub static row_indices: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("row_indices");

/// `row_indices_copy(Tensor self) -> Tensor`
pub static row_indices_copy: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("row_indices_copy");

/// `row_indices_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static row_indices_copy_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("row_indices_copy.out");

/// `row_stack(Tensor[] tensors) -> Tensor`
pub static row_stack: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut OptionalHandle) -> Status,
> = Function::op("row_stack");

/// `row_stack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)`
pub static row_stack_out: Function<
    unsafe extern "C" fn(Slice<Handle>, TensorMut, *mut ()) -> Status,
> = Function::op("row_stack.out");

/// `_rowwise_prune(Tensor weight, Tensor mask, ScalarType compressed_indices_dtype) -> (Tensor, Tensor)`
pub static _rowwise_prune: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Code,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_rowwise_prune");

/// `rrelu(Tensor self, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=False, Generator? generator=None) -> Tensor`
pub static rrelu: Function<
    unsafe extern "C" fn(
        TensorRef,
        Scalar,
        Scalar,
        bool,
        Maybe<Generator>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("rrelu");

/// `rrelu_(Tensor(a!) self, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=False, Generator? generator=None) -> Tensor(a!)`
pub static rrelu_: Function<
    unsafe extern "C" fn(
        TensorMut,
        Scalar,
        Scalar,
        bool,
        Maybe<Generator>,
        *mut (),
    ) -> Status,
> = Function::op("rrelu_");

/// `rrelu_with_noise(Tensor self, Tensor(b!) noise, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=False, Generator? generator=None) -> Tensor`
pub static rrelu_with_noise: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorMut,
        Scalar,
        Scalar,
        bool,
        Maybe<Generator>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("rrelu_with_noise");

/// `rrelu_with_noise_(Tensor(a!) self, Tensor(b!) noise, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=False, Generator? generator=None) -> Tensor(a!)`
pub static rrelu_with_noise_: Function<
    unsafe extern "C" fn(
        TensorMut,
        TensorMut,
        Scalar,
        Scalar,
        bool,
        Maybe<Generator>,
        *mut (),
    ) -> Status,
> = Function::op("rrelu_with_noise_");

/// `rrelu_with_noise.out(Tensor self, Tensor(b!) noise, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=False, Generator? generator=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static rrelu_with_noise_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorMut,
        Scalar,
        Scalar,
        bool,
        Maybe<Generator>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("rrelu_with_noise.out");

/// `rrelu_with_noise_backward(Tensor grad_output, Tensor self, Tensor noise, Scalar lower, Scalar upper, bool training, bool self_is_result) -> Tensor`
pub static rrelu_with_noise_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Scalar,
        Scalar,
        bool,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("rrelu_with_noise_backward");

/// `rrelu_with_noise_backward.out(Tensor grad_output, Tensor self, Tensor noise, Scalar lower, Scalar upper, bool training, bool self_is_result, *, Tensor(a!) out) -> Tensor(a!)`
pub static rrelu_with_noise_backward_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Scalar,
        Scalar,
        bool,
        bool,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("rrelu_with_noise_backward.out");

/// `rrelu_with_noise_functional(Tensor self, Tensor noise, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=False, Generator? generator=None) -> (Tensor, Tensor noise_out)`
pub static rrelu_with_noise_functional: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Scalar,
        Scalar,
        bool,
        Maybe<Generator>,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("rrelu_with_noise_functional");

/// `__rshift__.Scalar(Tensor self, Scalar other) -> Tensor`
pub static __rshift___Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("__rshift__.Scalar");

/// `__rshift__.Tensor(Tensor self, Tensor other) -> Tensor`
pub static __rshift___Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("__rshift__.Tensor");

/// `__irshift__.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
pub static __irshift___Scalar: Function<
    unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status,
> = Function::op("__irshift__.Scalar");

/// `__irshift__.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static __irshift___Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("__irshift__.Tensor");

/// `__rshift__.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
pub static __rshift___Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("__rshift__.Scalar_out");

/// `__rshift__.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static __rshift___Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("__rshift__.Tensor_out");

/// `rsqrt(Tensor self) -> Tensor`
pub static rsqrt: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("rsqrt");

/// `rsqrt_(Tensor(a!) self) -> Tensor(a!)`
pub static rsqrt_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "rsqrt_",
);

/// `rsqrt.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static rsqrt_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("rsqrt.out");

/// `rsub.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor`
pub static rsub_Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("rsub.Scalar");

/// `rsub.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor`
pub static rsub_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("rsub.Tensor");

/// `rsub.Scalar_out(Tensor self, Scalar other, Scalar alpha=1, *, Tensor(a!) out) -> Tensor(a!)`
pub static rsub_Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("rsub.Scalar_out");

/// `rsub.Tensor_out(Tensor self, Tensor other, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`
pub static rsub_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("rsub.Tensor_out");
