// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_fused_adam(Tensor[] self, Tensor[] grads, Tensor[] exp_avgs, Tensor[] exp_avg_sqs, Tensor[] max_exp_avg_sqs, Tensor[] state_steps, *, float lr, float beta1, float beta2, float weight_decay, float eps, bool amsgrad, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None) -> (Tensor[] self_out, Tensor[] grads_out, Tensor[] exp_avgs_out, Tensor[] exp_avg_sqs_out, Tensor[] max_exp_avg_sqs_out)`
pub static _fused_adam: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        f64,
        f64,
        f64,
        f64,
        f64,
        bool,
        bool,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        *mut Tuple5<HandleList, HandleList, HandleList, HandleList, HandleList>,
    ) -> Status,
> = Function::op("_fused_adam");

/// `_fused_adam.tensor_lr(Tensor[] self, Tensor[] grads, Tensor[] exp_avgs, Tensor[] exp_avg_sqs, Tensor[] max_exp_avg_sqs, Tensor[] state_steps, *, Tensor lr, float beta1, float beta2, float weight_decay, float eps, bool amsgrad, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None) -> (Tensor[] self_out, Tensor[] grads_out, Tensor[] exp_avgs_out, Tensor[] exp_avg_sqs_out, Tensor[] max_exp_avg_sqs_out)`
pub static _fused_adam_tensor_lr: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        TensorRef,
        f64,
        f64,
        f64,
        f64,
        bool,
        bool,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        *mut Tuple5<HandleList, HandleList, HandleList, HandleList, HandleList>,
    ) -> Status,
> = Function::op("_fused_adam.tensor_lr");

/// `_fused_adam_(Tensor(a!)[] self, Tensor(b!)[] grads, Tensor(c!)[] exp_avgs, Tensor(d!)[] exp_avg_sqs, Tensor(e!)[] max_exp_avg_sqs, Tensor[] state_steps, *, float lr, float beta1, float beta2, float weight_decay, float eps, bool amsgrad, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None) -> ()`
pub static _fused_adam_: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        f64,
        f64,
        f64,
        f64,
        f64,
        bool,
        bool,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        *mut (),
    ) -> Status,
> = Function::op("_fused_adam_");

/// `_fused_adam_.tensor_lr(Tensor(a!)[] self, Tensor(b!)[] grads, Tensor(c!)[] exp_avgs, Tensor(d!)[] exp_avg_sqs, Tensor(e!)[] max_exp_avg_sqs, Tensor[] state_steps, *, Tensor lr, float beta1, float beta2, float weight_decay, float eps, bool amsgrad, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None) -> ()`
pub static _fused_adam__tensor_lr: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        TensorRef,
        f64,
        f64,
        f64,
        f64,
        bool,
        bool,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        *mut (),
    ) -> Status,
> = Function::op("_fused_adam_.tensor_lr");

/// `_fused_adam.out(Tensor[] self, Tensor(b!)[] grads, Tensor(c!)[] exp_avgs, Tensor(d!)[] exp_avg_sqs, Tensor(e!)[] max_exp_avg_sqs, Tensor[] state_steps, *, float lr, float beta1, float beta2, float weight_decay, float eps, bool amsgrad, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None, Tensor(a!)[] out) -> ()`
pub static _fused_adam_out: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        f64,
        f64,
        f64,
        f64,
        f64,
        bool,
        bool,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Slice<Handle>,
        *mut (),
    ) -> Status,
> = Function::op("_fused_adam.out");

/// `_fused_adam.tensor_lr_out(Tensor[] self, Tensor(b!)[] grads, Tensor(c!)[] exp_avgs, Tensor(d!)[] exp_avg_sqs, Tensor(e!)[] max_exp_avg_sqs, Tensor[] state_steps, *, Tensor lr, float beta1, float beta2, float weight_decay, float eps, bool amsgrad, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None, Tensor(a!)[] out) -> ()`
pub static _fused_adam_tensor_lr_out: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        TensorRef,
        f64,
        f64,
        f64,
        f64,
        bool,
        bool,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Slice<Handle>,
        *mut (),
    ) -> Status,
> = Function::op("_fused_adam.tensor_lr_out");

/// `_fused_adamw(Tensor[] self, Tensor[] grads, Tensor[] exp_avgs, Tensor[] exp_avg_sqs, Tensor[] max_exp_avg_sqs, Tensor[] state_steps, *, float lr, float beta1, float beta2, float weight_decay, float eps, bool amsgrad, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None) -> (Tensor[] self_out, Tensor[] grads_out, Tensor[] exp_avgs_out, Tensor[] exp_avg_sqs_out, Tensor[] max_exp_avg_sqs_out)`
pub static _fused_adamw: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        f64,
        f64,
        f64,
        f64,
        f64,
        bool,
        bool,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        *mut Tuple5<HandleList, HandleList, HandleList, HandleList, HandleList>,
    ) -> Status,
> = Function::op("_fused_adamw");

/// `_fused_adamw.tensor_lr(Tensor[] self, Tensor[] grads, Tensor[] exp_avgs, Tensor[] exp_avg_sqs, Tensor[] max_exp_avg_sqs, Tensor[] state_steps, *, Tensor lr, float beta1, float beta2, float weight_decay, float eps, bool amsgrad, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None) -> (Tensor[] self_out, Tensor[] grads_out, Tensor[] exp_avgs_out, Tensor[] exp_avg_sqs_out, Tensor[] max_exp_avg_sqs_out)`
pub static _fused_adamw_tensor_lr: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        TensorRef,
        f64,
        f64,
        f64,
        f64,
        bool,
        bool,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        *mut Tuple5<HandleList, HandleList, HandleList, HandleList, HandleList>,
    ) -> Status,
> = Function::op("_fused_adamw.tensor_lr");

/// `_fused_adamw_(Tensor(a!)[] self, Tensor(b!)[] grads, Tensor(c!)[] exp_avgs, Tensor(d!)[] exp_avg_sqs, Tensor(e!)[] max_exp_avg_sqs, Tensor[] state_steps, *, float lr, float beta1, float beta2, float weight_decay, float eps, bool amsgrad, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None) -> ()`
pub static _fused_adamw_: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        f64,
        f64,
        f64,
        f64,
        f64,
        bool,
        bool,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        *mut (),
    ) -> Status,
> = Function::op("_fused_adamw_");

/// `_fused_adamw_.tensor_lr(Tensor(a!)[] self, Tensor(b!)[] grads, Tensor(c!)[] exp_avgs, Tensor(d!)[] exp_avg_sqs, Tensor(e!)[] max_exp_avg_sqs, Tensor[] state_steps, *, Tensor lr, float beta1, float beta2, float weight_decay, float eps, bool amsgrad, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None) -> ()`
pub static _fused_adamw__tensor_lr: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        TensorRef,
        f64,
        f64,
        f64,
        f64,
        bool,
        bool,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        *mut (),
    ) -> Status,
> = Function::op("_fused_adamw_.tensor_lr");

/// `_fused_adamw.out(Tensor[] self, Tensor(b!)[] grads, Tensor(c!)[] exp_avgs, Tensor(d!)[] exp_avg_sqs, Tensor(e!)[] max_exp_avg_sqs, Tensor[] state_steps, *, float lr, float beta1, float beta2, float weight_decay, float eps, bool amsgrad, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None, Tensor(a!)[] out) -> ()`
pub static _fused_adamw_out: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        f64,
        f64,
        f64,
        f64,
        f64,
        bool,
        bool,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Slice<Handle>,
        *mut (),
    ) -> Status,
> = Function::op("_fused_adamw.out");

/// `_fused_adamw.tensor_lr_out(Tensor[] self, Tensor(b!)[] grads, Tensor(c!)[] exp_avgs, Tensor(d!)[] exp_avg_sqs, Tensor(e!)[] max_exp_avg_sqs, Tensor[] state_steps, *, Tensor lr, float beta1, float beta2, float weight_decay, float eps, bool amsgrad, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None, Tensor(a!)[] out) -> ()`
pub static _fused_adamw_tensor_lr_out: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        TensorRef,
        f64,
        f64,
        f64,
        f64,
        bool,
        bool,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Slice<Handle>,
        *mut (),
    ) -> Status,
> = Function::op("_fused_adamw.tensor_lr_out");
