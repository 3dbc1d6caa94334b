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
        TensorsMut,
        TensorsMut,
        TensorsMut,
        TensorsMut,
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
        TensorsMut,
        TensorsMut,
        TensorsMut,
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
        TensorsMut,
        TensorsMut,
        TensorsMut,
        f64,
        f64,
        f64,
        f64,
        bool,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        TensorsMut,
        *mut (),
    ) -> Status,
> = Function::op("_fused_adagrad.out").effect(Effect::Outputs);

/// `_fused_adagrad.tensor_lr_out(Tensor[] self, Tensor(b!)[] grads, Tensor(c!)[] state_sums, Tensor[] state_steps, *, Tensor lr, float lr_decay, float weight_decay, float eps, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None, Tensor(a!)[] out) -> ()`
pub static _fused_adagrad_tensor_lr_out: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        TensorsMut,
        TensorsMut,
        Slice<Handle>,
        TensorRef,
        f64,
        f64,
        f64,
        bool,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        TensorsMut,
        *mut (),
    ) -> Status,
> = Function::op("_fused_adagrad.tensor_lr_out").effect(Effect::Outputs);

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
        TensorsMut,
        TensorsMut,
        TensorsMut,
        TensorsMut,
        TensorsMut,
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
        TensorsMut,
        TensorsMut,
        TensorsMut,
        TensorsMut,
        TensorsMut,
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
        TensorsMut,
        TensorsMut,
        TensorsMut,
        TensorsMut,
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
        TensorsMut,
        *mut (),
    ) -> Status,
> = Function::op("_fused_adam.out").effect(Effect::Outputs);

/// `_fused_adam.tensor_lr_out(Tensor[] self, Tensor(b!)[] grads, Tensor(c!)[] exp_avgs, Tensor(d!)[] exp_avg_sqs, Tensor(e!)[] max_exp_avg_sqs, Tensor[] state_steps, *, Tensor lr, float beta1, float beta2, float weight_decay, float eps, bool amsgrad, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None, Tensor(a!)[] out) -> ()`
pub static _fused_adam_tensor_lr_out: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        TensorsMut,
        TensorsMut,
        TensorsMut,
        TensorsMut,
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
        TensorsMut,
        *mut (),
    ) -> Status,
> = Function::op("_fused_adam.tensor_lr_out").effect(Effect::Outputs);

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
        TensorsMut,
        TensorsMut,
        TensorsMut,
        TensorsMut,
        TensorsMut,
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
        TensorsMut,
        TensorsMut,
        TensorsMut,
        TensorsMut,
        TensorsMut,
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
        TensorsMut,
        TensorsMut,
        TensorsMut,
        TensorsMut,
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
        TensorsMut,
        *mut (),
    ) -> Status,
> = Function::op("_fused_adamw.out").effect(Effect::Outputs);

/// `_fused_adamw.tensor_lr_out(Tensor[] self, Tensor(b!)[] grads, Tensor(c!)[] exp_avgs, Tensor(d!)[] exp_avg_sqs, Tensor(e!)[] max_exp_avg_sqs, Tensor[] state_steps, *, Tensor lr, float beta1, float beta2, float weight_decay, float eps, bool amsgrad, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None, Tensor(a!)[] out) -> ()`
pub static _fused_adamw_tensor_lr_out: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        TensorsMut,
        TensorsMut,
        TensorsMut,
        TensorsMut,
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
        TensorsMut,
        *mut (),
    ) -> Status,
> = Function::op("_fused_adamw.tensor_lr_out").effect(Effect::Outputs);

/// `_fused_dropout(Tensor self, float p, Generator? generator=None) -> (Tensor, Tensor)`
pub static _fused_dropout: Function<
    unsafe extern "C" fn(
        TensorRef,
        f64,
        Maybe<Generator>,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_fused_dropout");

/// `_fused_dropout.out(Tensor self, float p, Generator? generator=None, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`
pub static _fused_dropout_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        f64,
        Maybe<Generator>,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_fused_dropout.out").effect(Effect::Outputs);

/// `fused_moving_avg_obs_fake_quant(Tensor self, Tensor observer_on, Tensor fake_quant_on, Tensor(a!) running_min, Tensor(b!) running_max, Tensor(c!) scale, Tensor(d!) zero_point, float averaging_const, int quant_min, int quant_max, int ch_axis, bool per_row_fake_quant=False, bool symmetric_quant=False) -> Tensor`
pub static fused_moving_avg_obs_fake_quant: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorMut,
        TensorMut,
        TensorMut,
        TensorMut,
        f64,
        i64,
        i64,
        i64,
        bool,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("fused_moving_avg_obs_fake_quant").effect(Effect::Reallocates);

/// `_fused_moving_avg_obs_fq_helper(Tensor self, Tensor observer_on, Tensor fake_quant_on, Tensor(a!) running_min, Tensor(b!) running_max, Tensor(c!) scale, Tensor(d!) zero_point, float averaging_const, int quant_min, int quant_max, int ch_axis, bool per_row_fake_quant=False, bool symmetric_quant=False) -> (Tensor output, Tensor mask)`
pub static _fused_moving_avg_obs_fq_helper: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorMut,
        TensorMut,
        TensorMut,
        TensorMut,
        f64,
        i64,
        i64,
        i64,
        bool,
        bool,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_fused_moving_avg_obs_fq_helper").effect(Effect::Reallocates);

/// `_fused_moving_avg_obs_fq_helper.out(Tensor self, Tensor observer_on, Tensor fake_quant_on, Tensor(a!) running_min, Tensor(b!) running_max, Tensor(c!) scale, Tensor(d!) zero_point, float averaging_const, int quant_min, int quant_max, int ch_axis, bool per_row_fake_quant=False, bool symmetric_quant=False, *, Tensor(e!) out0, Tensor(f!) out1) -> (Tensor(e!), Tensor(f!))`
pub static _fused_moving_avg_obs_fq_helper_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorMut,
        TensorMut,
        TensorMut,
        TensorMut,
        f64,
        i64,
        i64,
        i64,
        bool,
        bool,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_fused_moving_avg_obs_fq_helper.out").effect(Effect::Outputs);

/// `_fused_moving_avg_obs_fq_helper_functional(Tensor self, Tensor observer_on, Tensor fake_quant_on, Tensor running_min, Tensor running_max, Tensor scale, Tensor zero_point, float averaging_const, int quant_min, int quant_max, int ch_axis, bool per_row_fake_quant=False, bool symmetric_quant=False) -> (Tensor output, Tensor mask, Tensor running_min_out, Tensor running_max_out, Tensor scale_out, Tensor zero_point_out)`
pub static _fused_moving_avg_obs_fq_helper_functional: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        f64,
        i64,
        i64,
        i64,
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
> = Function::op("_fused_moving_avg_obs_fq_helper_functional");

/// `_fused_rms_norm(Tensor input, int[] normalized_shape, Tensor? weight, float? eps) -> (Tensor, Tensor)`
pub static _fused_rms_norm: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Maybe<TensorRef>,
        Maybe<f64>,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_fused_rms_norm");

/// `_fused_rms_norm_backward(Tensor grad_out, Tensor input, int[] normalized_shape, Tensor rstd, Tensor? weight, bool[2] output_mask) -> (Tensor, Tensor)`
pub static _fused_rms_norm_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<i64>,
        TensorRef,
        Maybe<TensorRef>,
        Slice<bool>,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_fused_rms_norm_backward");

/// `_fused_sdp_choice(Tensor query, Tensor key, Tensor value, Tensor? attn_mask=None, float dropout_p=0.0, bool is_causal=False, *, float? scale=None, bool enable_gqa=False) -> int`
pub static _fused_sdp_choice: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        f64,
        bool,
        Maybe<f64>,
        bool,
        *mut i64,
    ) -> Status,
> = Function::op("_fused_sdp_choice");

/// `_fused_sgd(Tensor[] self, Tensor[] grads, Tensor[] momentum_buffer_list, *, float weight_decay, float momentum, float lr, float dampening, bool nesterov, bool maximize, bool is_first_step, Tensor? grad_scale=None, Tensor? found_inf=None) -> (Tensor[] self_out, Tensor[] grads_out, Tensor[] momentum_buffer_list_out)`
pub static _fused_sgd: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        f64,
        f64,
        f64,
        f64,
        bool,
        bool,
        bool,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        *mut Tuple3<HandleList, HandleList, HandleList>,
    ) -> Status,
> = Function::op("_fused_sgd");

/// `_fused_sgd.tensor_lr(Tensor[] self, Tensor[] grads, Tensor[] momentum_buffer_list, *, float weight_decay, float momentum, Tensor lr, float dampening, bool nesterov, bool maximize, bool is_first_step, Tensor? grad_scale=None, Tensor? found_inf=None) -> (Tensor[] self_out, Tensor[] grads_out, Tensor[] momentum_buffer_list_out)`
pub static _fused_sgd_tensor_lr: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        f64,
        f64,
        TensorRef,
        f64,
        bool,
        bool,
        bool,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        *mut Tuple3<HandleList, HandleList, HandleList>,
    ) -> Status,
> = Function::op("_fused_sgd.tensor_lr");

/// `_fused_sgd_(Tensor(a!)[] self, Tensor(b!)[] grads, Tensor(c!)[] momentum_buffer_list, *, float weight_decay, float momentum, float lr, float dampening, bool nesterov, bool maximize, bool is_first_step, Tensor? grad_scale=None, Tensor? found_inf=None) -> ()`
pub static _fused_sgd_: Function<
    unsafe extern "C" fn(
        TensorsMut,
        TensorsMut,
        TensorsMut,
        f64,
        f64,
        f64,
        f64,
        bool,
        bool,
        bool,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        *mut (),
    ) -> Status,
> = Function::op("_fused_sgd_");

/// `_fused_sgd_.tensor_lr(Tensor(a!)[] self, Tensor(b!)[] grads, Tensor(c!)[] momentum_buffer_list, *, float weight_decay, float momentum, Tensor lr, float dampening, bool nesterov, bool maximize, bool is_first_step, Tensor? grad_scale=None, Tensor? found_inf=None) -> ()`
pub static _fused_sgd__tensor_lr: Function<
    unsafe extern "C" fn(
        TensorsMut,
        TensorsMut,
        TensorsMut,
        f64,
        f64,
        TensorRef,
        f64,
        bool,
        bool,
        bool,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        *mut (),
    ) -> Status,
> = Function::op("_fused_sgd_.tensor_lr");

/// `_fused_sgd.out(Tensor[] self, Tensor(b!)[] grads, Tensor(c!)[] momentum_buffer_list, *, float weight_decay, float momentum, float lr, float dampening, bool nesterov, bool maximize, bool is_first_step, Tensor? grad_scale=None, Tensor? found_inf=None, Tensor(a!)[] out) -> ()`
pub static _fused_sgd_out: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        TensorsMut,
        TensorsMut,
        f64,
        f64,
        f64,
        f64,
        bool,
        bool,
        bool,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        TensorsMut,
        *mut (),
    ) -> Status,
> = Function::op("_fused_sgd.out").effect(Effect::Outputs);

/// `_fused_sgd.tensor_lr_out(Tensor[] self, Tensor(b!)[] grads, Tensor(c!)[] momentum_buffer_list, *, float weight_decay, float momentum, Tensor lr, float dampening, bool nesterov, bool maximize, bool is_first_step, Tensor? grad_scale=None, Tensor? found_inf=None, Tensor(a!)[] out) -> ()`
pub static _fused_sgd_tensor_lr_out: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        TensorsMut,
        TensorsMut,
        f64,
        f64,
        TensorRef,
        f64,
        bool,
        bool,
        bool,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        TensorsMut,
        *mut (),
    ) -> Status,
> = Function::op("_fused_sgd.tensor_lr_out").effect(Effect::Outputs);
