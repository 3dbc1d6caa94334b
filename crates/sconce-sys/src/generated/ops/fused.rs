// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_fused_adagrad(Tensor[] self, Tensor[] grads, Tensor[] state_sums, Tensor[] state_steps, *, float lr, float lr_decay, float weight_decay, float eps, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None) -> (Tensor[] self_out, Tensor[] grads_out, Tensor[] state_sums_out, Tensor[] state_steps_out)`
pub static _fused_adagrad: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        f64,
        f64,
        f64,
        f64,
        bool,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        *mut Tuple4<HandleList, HandleList, HandleList, HandleList>,
    ) -> Status,
> = Function::op("_fused_adagrad");

/// `_fused_adagrad.tensor_lr(Tensor[] self, Tensor[] grads, Tensor[] state_sums, Tensor[] state_steps, *, Tensor lr, float lr_decay, float weight_decay, float eps, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None) -> (Tensor[] self_out, Tensor[] grads_out, Tensor[] state_sums_out)`
pub static _fused_adagrad_tensor_lr: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        TensorRef,
        f64,
        f64,
        f64,
        bool,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        *mut Tuple3<HandleList, HandleList, HandleList>,
    ) -> Status,
> = Function::op("_fused_adagrad.tensor_lr");

/// `_fused_adagrad_(Tensor(a!)[] self, Tensor(b!)[] grads, Tensor(c!)[] state_sums, Tensor(d!)[] state_steps, *, float lr, float lr_decay, float weight_decay, float eps, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None) -> ()`
pub static _fused_adagrad_: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        f64,
        f64,
        f64,
        f64,
        bool,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        *mut (),
    ) -> Status,
> = Function::op("_fused_adagrad_");

/// `_fused_adagrad_.tensor_lr(Tensor(a!)[] self, Tensor(b!)[] grads, Tensor(c!)[] state_sums, Tensor[] state_steps, *, Tensor lr, float lr_decay, float weight_decay, float eps, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None) -> ()`
pub static _fused_adagrad__tensor_lr: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        TensorRef,
        f64,
        f64,
        f64,
        bool,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        *mut (),
    ) -> Status,
> = Function::op("_fused_adagrad_.tensor_lr");

/// `_fused_adagrad.out(Tensor[] self, Tensor(b!)[] grads, Tensor(c!)[] state_sums, Tensor(d!)[] state_steps, *, float lr, float lr_decay, float weight_decay, float eps, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None, Tensor(a!)[] out) -> ()`
pub static _fused_adagrad_out: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        f64,
        f64,
        f64,
        f64,
        bool,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Slice<Handle>,
        *mut (),
    ) -> Status,
> = Function::op("_fused_adagrad.out");

/// `_fused_adagrad.tensor_lr_out(Tensor[] self, Tensor(b!)[] grads, Tensor(c!)[] state_sums, Tensor[] state_steps, *, Tensor lr, float lr_decay, float weight_decay, float eps, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None, Tensor(a!)[] out) -> ()`
pub static _fused_adagrad_tensor_lr_out: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        TensorRef,
        f64,
        f64,
        f64,
        bool,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Slice<Handle>,
        *mut (),
    ) -> Status,
> = Function::op("_fused_adagrad.tensor_lr_out");
