// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `kaiser_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static kaiser_window: Function<
    unsafe extern "C" fn(
        i64,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("kaiser_window");

/// `kaiser_window.beta(int window_length, bool periodic, float beta, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static kaiser_window_beta: Function<
    unsafe extern "C" fn(
        i64,
        bool,
        f64,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("kaiser_window.beta");

/// `kaiser_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static kaiser_window_periodic: Function<
    unsafe extern "C" fn(
        i64,
        bool,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("kaiser_window.periodic");

/// `kaiser_window.beta_out(int window_length, bool periodic, float beta, *, Tensor(a!) out) -> Tensor(a!)`
pub static kaiser_window_beta_out: Function<
    unsafe extern "C" fn(i64, bool, f64, TensorMut, *mut ()) -> Status,
> = Function::op("kaiser_window.beta_out");

/// `kaiser_window.out(int window_length, *, Tensor(a!) out) -> Tensor(a!)`
pub static kaiser_window_out: Function<
    unsafe extern "C" fn(i64, TensorMut, *mut ()) -> Status,
> = Function::op("kaiser_window.out");

/// `kaiser_window.periodic_out(int window_length, bool periodic, *, Tensor(a!) out) -> Tensor(a!)`
pub static kaiser_window_periodic_out: Function<
    unsafe extern "C" fn(i64, bool, TensorMut, *mut ()) -> Status,
> = Function::op("kaiser_window.periodic_out");

/// `kl_div(Tensor self, Tensor target, int reduction=Mean, *, bool log_target=False) -> Tensor`
pub static kl_div: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Code, bool, *mut OptionalHandle) -> Status,
> = Function::op("kl_div");

/// `kron(Tensor self, Tensor other) -> Tensor`
pub static kron: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("kron");

/// `kron.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static kron_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("kron.out");

/// `kthvalue(Tensor self, SymInt k, int dim=-1, bool keepdim=False) -> (Tensor values, Tensor indices)`
pub static kthvalue: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        i64,
        bool,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("kthvalue");

/// `kthvalue.values(Tensor self, SymInt k, int dim=-1, bool keepdim=False, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)`
pub static kthvalue_values: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        i64,
        bool,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("kthvalue.values");

/// `l1_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor`
pub static l1_loss: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Code, *mut OptionalHandle) -> Status,
> = Function::op("l1_loss");

/// `layer_norm(Tensor input, SymInt[] normalized_shape, Tensor? weight=None, Tensor? bias=None, float eps=1e-05, bool cudnn_enable=True) -> Tensor`
pub static layer_norm: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        f64,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("layer_norm");

/// `_lazy_clone(Tensor self) -> Tensor`
pub static _lazy_clone: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_lazy_clone");

/// `lcm(Tensor self, Tensor other) -> Tensor`
pub static lcm: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("lcm");

/// `lcm_(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static lcm_: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("lcm_");

/// `lcm.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static lcm_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("lcm.out");

/// `ldexp.Tensor(Tensor self, Tensor other) -> Tensor`
pub static ldexp_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("ldexp.Tensor");

/// `ldexp_(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static ldexp_: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("ldexp_");

/// `ldexp.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static ldexp_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("ldexp.out");

/// `le.Scalar(Tensor self, Scalar other) -> Tensor`
pub static le_Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("le.Scalar");

/// `le.Tensor(Tensor self, Tensor other) -> Tensor`
pub static le_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("le.Tensor");

/// `le_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
pub static le__Scalar: Function<
    unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status,
> = Function::op("le_.Scalar");

/// `le_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static le__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("le_.Tensor");

/// `le.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
pub static le_Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("le.Scalar_out");

/// `le.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static le_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("le.Tensor_out");

/// `leaky_relu(Tensor self, Scalar negative_slope=0.01) -> Tensor`
pub static leaky_relu: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("leaky_relu");

/// `leaky_relu_(Tensor(a!) self, Scalar negative_slope=0.01) -> Tensor(a!)`
pub static leaky_relu_: Function<
    unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status,
> = Function::op("leaky_relu_");

/// `leaky_relu.out(Tensor self, Scalar negative_slope=0.01, *, Tensor(a!) out) -> Tensor(a!)`
pub static leaky_relu_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("leaky_relu.out");

/// `leaky_relu_backward(Tensor grad_output, Tensor self, Scalar negative_slope, bool self_is_result) -> Tensor`
pub static leaky_relu_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Scalar,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("leaky_relu_backward");

/// `leaky_relu_backward.grad_input(Tensor grad_output, Tensor self, Scalar negative_slope, bool self_is_result, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static leaky_relu_backward_grad_input: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Scalar,
        bool,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("leaky_relu_backward.grad_input");

/// `lerp.Scalar(Tensor self, Tensor end, Scalar weight) -> Tensor`
pub static lerp_Scalar: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("lerp.Scalar");

/// `lerp.Tensor(Tensor self, Tensor end, Tensor weight) -> Tensor`
pub static lerp_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("lerp.Tensor");

/// `lerp_.Scalar(Tensor(a!) self, Tensor end, Scalar weight) -> Tensor(a!)`
pub static lerp__Scalar: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, Scalar, *mut ()) -> Status,
> = Function::op("lerp_.Scalar");

/// `lerp_.Tensor(Tensor(a!) self, Tensor end, Tensor weight) -> Tensor(a!)`
pub static lerp__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, TensorRef, *mut ()) -> Status,
> = Function::op("lerp_.Tensor");

/// `lerp.Scalar_out(Tensor self, Tensor end, Scalar weight, *, Tensor(a!) out) -> Tensor(a!)`
pub static lerp_Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("lerp.Scalar_out");

/// `lerp.Tensor_out(Tensor self, Tensor end, Tensor weight, *, Tensor(a!) out) -> Tensor(a!)`
pub static lerp_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("lerp.Tensor_out");

/// `less.Scalar(Tensor self, Scalar other) -> Tensor`
pub static less_Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("less.Scalar");

/// `less.Tensor(Tensor self, Tensor other) -> Tensor`
pub static less_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("less.Tensor");

/// `less_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
pub static less__Scalar: Function<
    unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status,
> = Function::op("less_.Scalar");

/// `less_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static less__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("less_.Tensor");

/// `less.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
pub static less_Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("less.Scalar_out");

/// `less.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static less_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("less.Tensor_out");

/// `less_equal.Scalar(Tensor self, Scalar other) -> Tensor`
pub static less_equal_Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("less_equal.Scalar");

/// `less_equal.Tensor(Tensor self, Tensor other) -> Tensor`
pub static less_equal_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("less_equal.Tensor");

/// `less_equal_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
pub static less_equal__Scalar: Function<
    unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status,
> = Function::op("less_equal_.Scalar");

/// `less_equal_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static less_equal__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("less_equal_.Tensor");

/// `less_equal.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
pub static less_equal_Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("less_equal.Scalar_out");

/// `less_equal.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static less_equal_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("less_equal.Tensor_out");

/// `lgamma(Tensor self) -> Tensor`
pub static lgamma: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("lgamma");

/// `lgamma_(Tensor(a!) self) -> Tensor(a!)`
pub static lgamma_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "lgamma_",
);

/// `lgamma.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static lgamma_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("lgamma.out");

/// `lift(Tensor self) -> Tensor`
pub static lift: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("lift");

/// `lift.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static lift_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("lift.out");

/// `lift_fresh(Tensor(a) self) -> Tensor(a)`
pub static lift_fresh: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("lift_fresh");

/// `lift_fresh_copy(Tensor self) -> Tensor`
pub static lift_fresh_copy: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("lift_fresh_copy");

/// `lift_fresh_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static lift_fresh_copy_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("lift_fresh_copy.out");
