// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `batch_norm(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, bool training, float momentum, float eps, bool cudnn_enabled) -> Tensor`
pub static batch_norm: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        bool,
        f64,
        f64,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("batch_norm");

/// `batch_norm_backward(Tensor grad_out, Tensor input, Tensor weight, Tensor? running_mean, Tensor? running_var, Tensor? save_mean, Tensor? save_var, bool update, float eps, bool[3] output_mask, Tensor reserve) -> (Tensor, Tensor, Tensor)`
pub static batch_norm_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        bool,
        f64,
        Slice<bool>,
        TensorRef,
        *mut Tuple3<OptionalHandle, OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("batch_norm_backward");

/// `batch_norm_backward_elemt(Tensor grad_out, Tensor input, Tensor mean, Tensor invstd, Tensor? weight, Tensor sum_dy, Tensor sum_dy_xmu, Tensor count) -> Tensor`
pub static batch_norm_backward_elemt: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        TensorRef,
        TensorRef,
        TensorRef,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("batch_norm_backward_elemt");

/// `batch_norm_backward_elemt.out(Tensor grad_out, Tensor input, Tensor mean, Tensor invstd, Tensor? weight, Tensor sum_dy, Tensor sum_dy_xmu, Tensor count, *, Tensor(a!) out) -> Tensor(a!)`
pub static batch_norm_backward_elemt_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("batch_norm_backward_elemt.out").effect(Effect::Outputs);

/// `batch_norm_backward_reduce(Tensor grad_out, Tensor input, Tensor mean, Tensor invstd, Tensor? weight, bool input_g, bool weight_g, bool bias_g) -> (Tensor, Tensor, Tensor, Tensor)`
pub static batch_norm_backward_reduce: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        bool,
        bool,
        bool,
        *mut Tuple4<OptionalHandle, OptionalHandle, OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("batch_norm_backward_reduce");

/// `batch_norm_backward_reduce.out(Tensor grad_out, Tensor input, Tensor mean, Tensor invstd, Tensor? weight, bool input_g, bool weight_g, bool bias_g, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2, Tensor(d!) out3) -> (Tensor(a!), Tensor(b!), Tensor(c!), Tensor(d!))`
pub static batch_norm_backward_reduce_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        bool,
        bool,
        bool,
        TensorMut,
        TensorMut,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("batch_norm_backward_reduce.out").effect(Effect::Outputs);

/// `batch_norm_elemt(Tensor input, Tensor? weight, Tensor? bias, Tensor mean, Tensor invstd, float eps) -> Tensor`
pub static batch_norm_elemt: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        TensorRef,
        TensorRef,
        f64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("batch_norm_elemt");

/// `batch_norm_elemt.out(Tensor input, Tensor? weight, Tensor? bias, Tensor mean, Tensor invstd, float eps, *, Tensor(a!) out) -> Tensor(a!)`
pub static batch_norm_elemt_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        TensorRef,
        TensorRef,
        f64,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("batch_norm_elemt.out").effect(Effect::Outputs);

/// `batch_norm_gather_stats(Tensor input, Tensor mean, Tensor invstd, Tensor? running_mean, Tensor? running_var, float momentum, float eps, int count) -> (Tensor, Tensor)`
pub static batch_norm_gather_stats: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        f64,
        f64,
        i64,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("batch_norm_gather_stats");

/// `batch_norm_gather_stats.out(Tensor input, Tensor mean, Tensor invstd, Tensor? running_mean, Tensor? running_var, float momentum, float eps, int count, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`
pub static batch_norm_gather_stats_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        f64,
        f64,
        i64,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("batch_norm_gather_stats.out").effect(Effect::Outputs);

/// `batch_norm_gather_stats_with_counts(Tensor input, Tensor mean, Tensor invstd, Tensor? running_mean, Tensor? running_var, float momentum, float eps, Tensor counts) -> (Tensor, Tensor)`
pub static batch_norm_gather_stats_with_counts: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        f64,
        f64,
        TensorRef,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("batch_norm_gather_stats_with_counts");

/// `batch_norm_gather_stats_with_counts.out(Tensor input, Tensor mean, Tensor invstd, Tensor? running_mean, Tensor? running_var, float momentum, float eps, Tensor counts, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`
pub static batch_norm_gather_stats_with_counts_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        f64,
        f64,
        TensorRef,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("batch_norm_gather_stats_with_counts.out").effect(Effect::Outputs);

/// `_batch_norm_impl_index(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, bool training, float momentum, float eps, bool cudnn_enabled) -> (Tensor, Tensor, Tensor, Tensor, int)`
pub static _batch_norm_impl_index: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        bool,
        f64,
        f64,
        bool,
        *mut Tuple5<OptionalHandle, OptionalHandle, OptionalHandle, OptionalHandle, i64>,
    ) -> Status,
> = Function::op("_batch_norm_impl_index");

/// `_batch_norm_impl_index_backward(int impl_index, Tensor input, Tensor grad_output, Tensor? weight, Tensor? running_mean, Tensor? running_var, Tensor? save_mean, Tensor? save_var_transform, bool train, float eps, bool[3] output_mask, Tensor reservedSpace) -> (Tensor, Tensor, Tensor)`
pub static _batch_norm_impl_index_backward: Function<
    unsafe extern "C" fn(
        i64,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        bool,
        f64,
        Slice<bool>,
        TensorRef,
        *mut Tuple3<OptionalHandle, OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_batch_norm_impl_index_backward");

/// `_batch_norm_no_update(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, float momentum, float eps) -> (Tensor, Tensor, Tensor, Tensor)`
pub static _batch_norm_no_update: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        f64,
        f64,
        *mut Tuple4<OptionalHandle, OptionalHandle, OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_batch_norm_no_update");

/// `_batch_norm_no_update.out(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, float momentum, float eps, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2, Tensor(d!) out3) -> (Tensor(a!), Tensor(b!), Tensor(c!), Tensor(d!))`
pub static _batch_norm_no_update_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        f64,
        f64,
        TensorMut,
        TensorMut,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_batch_norm_no_update.out").effect(Effect::Outputs);

/// `batch_norm_stats(Tensor input, float eps) -> (Tensor, Tensor)`
pub static batch_norm_stats: Function<
    unsafe extern "C" fn(
        TensorRef,
        f64,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("batch_norm_stats");

/// `batch_norm_stats.out(Tensor input, float eps, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`
pub static batch_norm_stats_out: Function<
    unsafe extern "C" fn(TensorRef, f64, TensorMut, TensorMut, *mut ()) -> Status,
> = Function::op("batch_norm_stats.out").effect(Effect::Outputs);

/// `batch_norm_update_stats(Tensor input, Tensor? running_mean, Tensor? running_var, float momentum) -> (Tensor, Tensor)`
pub static batch_norm_update_stats: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        f64,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("batch_norm_update_stats");

/// `batch_norm_update_stats.out(Tensor input, Tensor? running_mean, Tensor? running_var, float momentum, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`
pub static batch_norm_update_stats_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        f64,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("batch_norm_update_stats.out").effect(Effect::Outputs);

/// `_batch_norm_with_update(Tensor input, Tensor? weight, Tensor? bias, Tensor(a!) running_mean, Tensor(b!) running_var, float momentum, float eps) -> (Tensor, Tensor, Tensor, Tensor)`
pub static _batch_norm_with_update: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        TensorMut,
        TensorMut,
        f64,
        f64,
        *mut Tuple4<OptionalHandle, OptionalHandle, OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_batch_norm_with_update");

/// `_batch_norm_with_update.out(Tensor input, Tensor? weight, Tensor? bias, Tensor(a!) running_mean, Tensor(b!) running_var, float momentum, float eps, *, Tensor(d!) out, Tensor(e!) save_mean, Tensor(f!) save_invstd, Tensor(g!) reserve) -> (Tensor(d!), Tensor(e!), Tensor(f!), Tensor(g!))`
pub static _batch_norm_with_update_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        TensorMut,
        TensorMut,
        f64,
        f64,
        TensorMut,
        TensorMut,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_batch_norm_with_update.out").effect(Effect::Outputs);

/// `_batch_norm_with_update_functional(Tensor input, Tensor? weight, Tensor? bias, Tensor running_mean, Tensor running_var, float momentum, float eps) -> (Tensor, Tensor, Tensor, Tensor, Tensor running_mean_out, Tensor running_var_out)`
pub static _batch_norm_with_update_functional: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        TensorRef,
        TensorRef,
        f64,
        f64,
        *mut Tuple6<
            OptionalHandle,
            OptionalHandle,
            OptionalHandle,
            OptionalHandle,
            OptionalHandle,
            OptionalHandle,
        >,
    ) -> Status,
> = Function::op("_batch_norm_with_update_functional");
