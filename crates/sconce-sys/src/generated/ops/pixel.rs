// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `pixel_shuffle(Tensor self, int upscale_factor) -> Tensor`
pub static pixel_shuffle: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("pixel_shuffle");

/// `pixel_shuffle.out(Tensor self, int upscale_factor, *, Tensor(a!) out) -> Tensor(a!)`
pub static pixel_shuffle_out: Function<
    unsafe extern "C" fn(TensorRef, i64, TensorMut, *mut ()) -> Status,
> = Function::op("pixel_shuffle.out").effect(Effect::Outputs);

/// `pixel_unshuffle(Tensor self, int downscale_factor) -> Tensor`
pub static pixel_unshuffle: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("pixel_unshuffle");

/// `pixel_unshuffle.out(Tensor self, int downscale_factor, *, Tensor(a!) out) -> Tensor(a!)`
pub static pixel_unshuffle_out: Function<
    unsafe extern "C" fn(TensorRef, i64, TensorMut, *mut ()) -> Status,
> = Function::op("pixel_unshuffle.out").effect(Effect::Outputs);
