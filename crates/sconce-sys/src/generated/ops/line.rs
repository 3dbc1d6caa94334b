// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `linear(Tensor input, Tensor weight, Tensor? bias=None) -> Tensor`
pub static linear: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("linear");

/// `linear.out(Tensor input, Tensor weight, Tensor? bias=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static linear_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("linear.out");

/// `linear_backward(Tensor self, Tensor grad_output, Tensor weight, bool[3] output_mask) -> (Tensor, Tensor, Tensor)`
pub static linear_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Slice<bool>,
        *mut Tuple3<OptionalHandle, OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("linear_backward");

/// `linear_backward.out(Tensor self, Tensor grad_output, Tensor weight, bool[3] output_mask, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))`
pub static linear_backward_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Slice<bool>,
        TensorMut,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("linear_backward.out");

/// `linspace(Scalar start, Scalar end, int steps, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static linspace: Function<
    unsafe extern "C" fn(
        Scalar,
        Scalar,
        i64,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("linspace");

/// `linspace.Scalar_Tensor(Scalar start, Tensor end, int steps, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static linspace_Scalar_Tensor: Function<
    unsafe extern "C" fn(
        Scalar,
        TensorRef,
        i64,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("linspace.Scalar_Tensor");

/// `linspace.Tensor_Scalar(Tensor start, Scalar end, int steps, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static linspace_Tensor_Scalar: Function<
    unsafe extern "C" fn(
        TensorRef,
        Scalar,
        i64,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("linspace.Tensor_Scalar");

/// `linspace.Tensor_Tensor(Tensor start, Tensor end, int steps, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static linspace_Tensor_Tensor: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        i64,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("linspace.Tensor_Tensor");

/// `linspace.Scalar_Tensor_out(Scalar start, Tensor end, int steps, *, Tensor(a!) out) -> Tensor(a!)`
pub static linspace_Scalar_Tensor_out: Function<
    unsafe extern "C" fn(Scalar, TensorRef, i64, TensorMut, *mut ()) -> Status,
> = Function::op("linspace.Scalar_Tensor_out");

/// `linspace.Tensor_Scalar_out(Tensor start, Scalar end, int steps, *, Tensor(a!) out) -> Tensor(a!)`
pub static linspace_Tensor_Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, i64, TensorMut, *mut ()) -> Status,
> = Function::op("linspace.Tensor_Scalar_out");

/// `linspace.Tensor_Tensor_out(Tensor start, Tensor end, int steps, *, Tensor(a!) out) -> Tensor(a!)`
pub static linspace_Tensor_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, i64, TensorMut, *mut ()) -> Status,
> = Function::op("linspace.Tensor_Tensor_out");

/// `linspace.out(Scalar start, Scalar end, int steps, *, Tensor(a!) out) -> Tensor(a!)`
pub static linspace_out: Function<
    unsafe extern "C" fn(Scalar, Scalar, i64, TensorMut, *mut ()) -> Status,
> = Function::op("linspace.out");

/// `_local_scalar_dense(Tensor self) -> Scalar`
pub static _local_scalar_dense: Function<
    unsafe extern "C" fn(TensorRef, *mut Scalar) -> Status,
> = Function::op("_local_scalar_dense");

/// `log(Tensor self) -> Tensor`
pub static log: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("log");

/// `log_(Tensor(a!) self) -> Tensor(a!)`
pub static log_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "log_",
);

/// `log.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static log_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("log.out");

/// `log10(Tensor self) -> Tensor`
pub static log10: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("log10");

/// `log10_(Tensor(a!) self) -> Tensor(a!)`
pub static log10_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "log10_",
);

/// `log10.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static log10_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("log10.out");

/// `log1p(Tensor self) -> Tensor`
pub static log1p: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("log1p");

/// `log1p_(Tensor(a!) self) -> Tensor(a!)`
pub static log1p_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "log1p_",
);

/// `log1p.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static log1p_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("log1p.out");

/// `log2(Tensor self) -> Tensor`
pub static log2: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("log2");

/// `log2_(Tensor(a!) self) -> Tensor(a!)`
pub static log2_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "log2_",
);

/// `log2.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static log2_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("log2.out");

/// `log_normal(Tensor self, float mean=1, float std=2, *, Generator? generator=None) -> Tensor`
pub static log_normal: Function<
    unsafe extern "C" fn(
        TensorRef,
        f64,
        f64,
        Maybe<Generator>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("log_normal");

/// `log_normal_(Tensor(a!) self, float mean=1, float std=2, *, Generator? generator=None) -> Tensor(a!)`
pub static log_normal_: Function<
    unsafe extern "C" fn(TensorMut, f64, f64, Maybe<Generator>, *mut ()) -> Status,
> = Function::op("log_normal_");

/// `log_normal.out(Tensor self, float mean=1, float std=2, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)`
pub static log_normal_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        f64,
        f64,
        Maybe<Generator>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("log_normal.out");

/// `log_sigmoid(Tensor self) -> Tensor`
pub static log_sigmoid: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("log_sigmoid");

/// `log_sigmoid.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static log_sigmoid_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("log_sigmoid.out");

/// `log_sigmoid_backward(Tensor grad_output, Tensor self, Tensor buffer) -> Tensor`
pub static log_sigmoid_backward: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("log_sigmoid_backward");

/// `log_sigmoid_backward.grad_input(Tensor grad_output, Tensor self, Tensor buffer, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static log_sigmoid_backward_grad_input: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("log_sigmoid_backward.grad_input");

/// `log_sigmoid_forward(Tensor self) -> (Tensor output, Tensor buffer)`
pub static log_sigmoid_forward: Function<
    unsafe extern "C" fn(
        TensorRef,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("log_sigmoid_forward");

/// `log_sigmoid_forward.output(Tensor self, *, Tensor(a!) output, Tensor(b!) buffer) -> (Tensor(a!), Tensor(b!))`
pub static log_sigmoid_forward_output: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, TensorMut, *mut ()) -> Status,
> = Function::op("log_sigmoid_forward.output");

/// `_log_softmax(Tensor self, int dim, bool half_to_float) -> Tensor`
pub static _log_softmax: Function<
    unsafe extern "C" fn(TensorRef, i64, bool, *mut OptionalHandle) -> Status,
> = Function::op("_log_softmax");

/// `_log_softmax.out(Tensor self, int dim, bool half_to_float, *, Tensor(a!) out) -> Tensor(a!)`
pub static _log_softmax_out: Function<
    unsafe extern "C" fn(TensorRef, i64, bool, TensorMut, *mut ()) -> Status,
> = Function::op("_log_softmax.out");

/// `log_softmax.int(Tensor self, int dim, ScalarType? dtype=None) -> Tensor`
pub static log_softmax_int: Function<
    unsafe extern "C" fn(TensorRef, i64, Maybe<Code>, *mut OptionalHandle) -> Status,
> = Function::op("log_softmax.int");

/// `log_softmax.int_out(Tensor self, int dim, ScalarType? dtype=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static log_softmax_int_out: Function<
    unsafe extern "C" fn(TensorRef, i64, Maybe<Code>, TensorMut, *mut ()) -> Status,
> = Function::op("log_softmax.int_out");

/// `_log_softmax_backward_data(Tensor grad_output, Tensor output, int dim, ScalarType input_dtype) -> Tensor`
pub static _log_softmax_backward_data: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, i64, Code, *mut OptionalHandle) -> Status,
> = Function::op("_log_softmax_backward_data");

/// `_log_softmax_backward_data.out(Tensor grad_output, Tensor output, int dim, ScalarType input_dtype, *, Tensor(a!) out) -> Tensor(a!)`
pub static _log_softmax_backward_data_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, i64, Code, TensorMut, *mut ()) -> Status,
> = Function::op("_log_softmax_backward_data.out");

/// `logaddexp(Tensor self, Tensor other) -> Tensor`
pub static logaddexp: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("logaddexp");

/// `logaddexp.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static logaddexp_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("logaddexp.out");

/// `logaddexp2(Tensor self, Tensor other) -> Tensor`
pub static logaddexp2: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("logaddexp2");

/// `logaddexp2.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static logaddexp2_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("logaddexp2.out");

/// `_logcumsumexp(Tensor self, int dim) -> Tensor`
pub static _logcumsumexp: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("_logcumsumexp");

/// `_logcumsumexp.out(Tensor self, int dim, *, Tensor(a!) out) -> Tensor(a!)`
pub static _logcumsumexp_out: Function<
    unsafe extern "C" fn(TensorRef, i64, TensorMut, *mut ()) -> Status,
> = Function::op("_logcumsumexp.out");

/// `logcumsumexp(Tensor self, int dim) -> Tensor`
pub static logcumsumexp: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("logcumsumexp");

/// `logcumsumexp.out(Tensor self, int dim, *, Tensor(a!) out) -> Tensor(a!)`
pub static logcumsumexp_out: Function<
    unsafe extern "C" fn(TensorRef, i64, TensorMut, *mut ()) -> Status,
> = Function::op("logcumsumexp.out");

/// `logdet(Tensor self) -> Tensor`
pub static logdet: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("logdet");

/// `logical_and(Tensor self, Tensor other) -> Tensor`
pub static logical_and: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("logical_and");

/// `logical_and_(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static logical_and_: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("logical_and_");

/// `logical_and.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static logical_and_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("logical_and.out");

/// `logical_not(Tensor self) -> Tensor`
pub static logical_not: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("logical_not");

/// `logical_not_(Tensor(a!) self) -> Tensor(a!)`
pub static logical_not_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "logical_not_",
);

/// `logical_not.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static logical_not_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("logical_not.out");

/// `logical_or(Tensor self, Tensor other) -> Tensor`
pub static logical_or: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("logical_or");

/// `logical_or_(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static logical_or_: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("logical_or_");

/// `logical_or.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static logical_or_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("logical_or.out");

/// `logical_xor(Tensor self, Tensor other) -> Tensor`
pub static logical_xor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("logical_xor");

/// `logical_xor_(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static logical_xor_: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("logical_xor_");

/// `logical_xor.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static logical_xor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("logical_xor.out");

/// `logit(Tensor self, float? eps=None) -> Tensor`
pub static logit: Function<
    unsafe extern "C" fn(TensorRef, Maybe<f64>, *mut OptionalHandle) -> Status,
> = Function::op("logit");

/// `logit_(Tensor(a!) self, float? eps=None) -> Tensor(a!)`
pub static logit_: Function<
    unsafe extern "C" fn(TensorMut, Maybe<f64>, *mut ()) -> Status,
> = Function::op("logit_");

/// `logit.out(Tensor self, float? eps=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static logit_out: Function<
    unsafe extern "C" fn(TensorRef, Maybe<f64>, TensorMut, *mut ()) -> Status,
> = Function::op("logit.out");

/// `logit_backward(Tensor grad_output, Tensor self, float? eps=None) -> Tensor`
pub static logit_backward: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Maybe<f64>, *mut OptionalHandle) -> Status,
> = Function::op("logit_backward");

/// `logit_backward.grad_input(Tensor grad_output, Tensor self, float? eps=None, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static logit_backward_grad_input: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Maybe<f64>, TensorMut, *mut ()) -> Status,
> = Function::op("logit_backward.grad_input");

/// `logspace(Scalar start, Scalar end, int steps, float base=10.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static logspace: Function<
    unsafe extern "C" fn(
        Scalar,
        Scalar,
        i64,
        f64,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("logspace");

/// `logspace.Scalar_Tensor(Scalar start, Tensor end, int steps, float base=10.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static logspace_Scalar_Tensor: Function<
    unsafe extern "C" fn(
        Scalar,
        TensorRef,
        i64,
        f64,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("logspace.Scalar_Tensor");

/// `logspace.Tensor_Scalar(Tensor start, Scalar end, int steps, float base=10.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static logspace_Tensor_Scalar: Function<
    unsafe extern "C" fn(
        TensorRef,
        Scalar,
        i64,
        f64,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("logspace.Tensor_Scalar");

/// `logspace.Tensor_Tensor(Tensor start, Tensor end, int steps, float base=10.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static logspace_Tensor_Tensor: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        i64,
        f64,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("logspace.Tensor_Tensor");

/// `logspace.Scalar_Tensor_out(Scalar start, Tensor end, int steps, float base=10.0, *, Tensor(a!) out) -> Tensor(a!)`
pub static logspace_Scalar_Tensor_out: Function<
    unsafe extern "C" fn(Scalar, TensorRef, i64, f64, TensorMut, *mut ()) -> Status,
> = Function::op("logspace.Scalar_Tensor_out");

/// `logspace.Tensor_Scalar_out(Tensor start, Scalar end, int steps, float base=10.0, *, Tensor(a!) out) -> Tensor(a!)`
pub static logspace_Tensor_Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, i64, f64, TensorMut, *mut ()) -> Status,
> = Function::op("logspace.Tensor_Scalar_out");

/// `logspace.Tensor_Tensor_out(Tensor start, Tensor end, int steps, float base=10.0, *, Tensor(a!) out) -> Tensor(a!)`
pub static logspace_Tensor_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, i64, f64, TensorMut, *mut ()) -> Status,
> = Function::op("logspace.Tensor_Tensor_out");

/// `logspace.out(Scalar start, Scalar end, int steps, float base=10.0, *, Tensor(a!) out) -> Tensor(a!)`
pub static logspace_out: Function<
    unsafe extern "C" fn(Scalar, Scalar, i64, f64, TensorMut, *mut ()) -> Status,
> = Function::op("logspace.out");

/// `logsumexp(Tensor self, int[1] dim, bool keepdim=False) -> Tensor`
pub static logsumexp: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, bool, *mut OptionalHandle) -> Status,
> = Function::op("logsumexp");

/// `logsumexp.out(Tensor self, int[1] dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`
pub static logsumexp_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, bool, TensorMut, *mut ()) -> Status,
> = Function::op("logsumexp.out");

/// `__lshift__.Scalar(Tensor self, Scalar other) -> Tensor`
pub static __lshift___Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("__lshift__.Scalar");

/// `__lshift__.Tensor(Tensor self, Tensor other) -> Tensor`
pub static __lshift___Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("__lshift__.Tensor");

/// `__ilshift__.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
pub static __ilshift___Scalar: Function<
    unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status,
> = Function::op("__ilshift__.Scalar");

/// `__ilshift__.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static __ilshift___Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("__ilshift__.Tensor");

/// `__lshift__.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
pub static __lshift___Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("__lshift__.Scalar_out");

/// `__lshift__.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static __lshift___Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("__lshift__.Tensor_out");

/// `lstm.data(Tensor data, Tensor batch_sizes, Tensor[] hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional) -> (Tensor, Tensor, Tensor)`
pub static lstm_data: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<Handle>,
        Slice<Handle>,
        bool,
        i64,
        f64,
        bool,
        bool,
        *mut Tuple3<OptionalHandle, OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("lstm.data");

/// `lstm.input(Tensor input, Tensor[] hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor, Tensor)`
pub static lstm_input: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<Handle>,
        Slice<Handle>,
        bool,
        i64,
        f64,
        bool,
        bool,
        bool,
        *mut Tuple3<OptionalHandle, OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("lstm.input");

/// `lstm_cell(Tensor input, Tensor[] hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor? b_hh=None) -> (Tensor, Tensor)`
pub static lstm_cell: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<Handle>,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("lstm_cell");

/// `_lstm_mps(Tensor input, Tensor[] hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor, Tensor, Tensor, Tensor, Tensor)`
pub static _lstm_mps: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<Handle>,
        Slice<Handle>,
        bool,
        i64,
        f64,
        bool,
        bool,
        bool,
        *mut Tuple6<
            OptionalHandle,
            OptionalHandle,
            OptionalHandle,
            OptionalHandle,
            OptionalHandle,
            OptionalHandle,
        >,
    ) -> Status,
> = Function::op("_lstm_mps");

/// `_lstm_mps.out(Tensor input, Tensor[] hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2, Tensor(d!) out3, Tensor(e!) out4, Tensor(f!) out5) -> (Tensor(a!), Tensor(b!), Tensor(c!), Tensor(d!), Tensor(e!), Tensor(f!))`
pub static _lstm_mps_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<Handle>,
        Slice<Handle>,
        bool,
        i64,
        f64,
        bool,
        bool,
        bool,
        TensorMut,
        TensorMut,
        TensorMut,
        TensorMut,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_lstm_mps.out");

/// `lstm_mps_backward(Tensor? grad_y, Tensor? grad_hy, Tensor? grad_cy, Tensor z_state, Tensor cell_state_fwd, Tensor input, Tensor layersOutputs, Tensor[] hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor[], Tensor[])`
pub static lstm_mps_backward: Function<
    unsafe extern "C" fn(
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        Slice<Handle>,
        Slice<Handle>,
        bool,
        i64,
        f64,
        bool,
        bool,
        bool,
        *mut Tuple3<OptionalHandle, HandleList, HandleList>,
    ) -> Status,
> = Function::op("lstm_mps_backward");

/// `lstm_mps_backward.out(Tensor? grad_y, Tensor? grad_hy, Tensor? grad_cy, Tensor z_state, Tensor cell_state_fwd, Tensor input, Tensor layersOutputs, Tensor[] hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first, *, Tensor(a!) out0, Tensor(b!)[] out1, Tensor(c!)[] out2) -> ()`
pub static lstm_mps_backward_out: Function<
    unsafe extern "C" fn(
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        Slice<Handle>,
        Slice<Handle>,
        bool,
        i64,
        f64,
        bool,
        bool,
        bool,
        TensorMut,
        Slice<Handle>,
        Slice<Handle>,
        *mut (),
    ) -> Status,
> = Function::op("lstm_mps_backward.out");

/// `lt.Scalar(Tensor self, Scalar other) -> Tensor`
pub static lt_Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("lt.Scalar");

/// `lt.Tensor(Tensor self, Tensor other) -> Tensor`
pub static lt_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("lt.Tensor");

/// `lt_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
pub static lt__Scalar: Function<
    unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status,
> = Function::op("lt_.Scalar");

/// `lt_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static lt__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("lt_.Tensor");

/// `lt.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
pub static lt_Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("lt.Scalar_out");

/// `lt.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static lt_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("lt.Tensor_out");

/// `lu_solve(Tensor self, Tensor LU_data, Tensor LU_pivots) -> Tensor`
pub static lu_solve: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("lu_solve");

/// `lu_solve.out(Tensor self, Tensor LU_data, Tensor LU_pivots, *, Tensor(a!) out) -> Tensor(a!)`
pub static lu_solve_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("lu_solve.out");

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
> = Function::op("lu_unpack.out");

/// `_lu_with_info(Tensor self, bool pivot=True, bool check_errors=True) -> (Tensor LU, Tensor pivots, Tensor info)`
pub static _lu_with_info: Function<
    unsafe extern "C" fn(
        TensorRef,
        bool,
        bool,
        *mut Tuple3<OptionalHandle, OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_lu_with_info");
