// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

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
    unsafe extern "C" fn(TensorsMut, TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("_amp_foreach_non_finite_check_and_unscale_");

/// `_amp_foreach_non_finite_check_and_unscale.out(Tensor[] self, Tensor(b!) found_inf, Tensor inv_scale, *, Tensor(a!)[] out) -> ()`
pub static _amp_foreach_non_finite_check_and_unscale_out: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        TensorMut,
        TensorRef,
        TensorsMut,
        *mut (),
    ) -> Status,
> = Function::op("_amp_foreach_non_finite_check_and_unscale.out")
    .effect(Effect::Outputs);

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
> = Function::op("_amp_update_scale.out").effect(Effect::Outputs);
