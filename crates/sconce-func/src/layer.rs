//! One layer of functorch's, which a thread is in while a transform runs its function.

use std::cell::Cell;
use std::marker::PhantomData;

use sconce_core::call::{call, ready, run};
use sconce_core::modes::{higher_order, outside_inference_mode};
use sconce_core::raw::Raw;
use sconce_core::{
    Result, Tensor, enable_grad, is_grad_enabled, is_inference_mode_enabled, no_grad,
};
use sconce_sys::functions;

use crate::ffi::{self, Kind};

/// A layer that the thread is in. The methods act on the innermost layer, so a transform must not pass this on to another.
pub struct Layer {
    was_in_grad: bool,
    thread_bound: PhantomData<*const ()>,
}

thread_local! {
    static IS_IN_GRAD: Cell<bool> = const { Cell::new(false) };
}

/// Runs `work` where derivatives can be taken, which they cannot in inference mode.
pub fn differentiably<T>(work: impl FnOnce() -> T) -> T {
    if is_inference_mode_enabled() {
        outside_inference_mode(work)
    } else {
        work()
    }
}

impl Layer {
    /// Runs `work` in a new layer, which ends however `work` does. So does any mode that it has entered.
    pub fn around<T>(
        kind: Kind,
        batch_size: i64,
        work: impl FnOnce(&Self) -> Result<T>,
    ) -> Result<T> {
        let (connect, unwrap_once) = (
            ready(&functions::transforms_connect)?,
            ready(&ffi::func_unwrap_once)?,
        );
        // SAFETY: both are loaded, and `unwrap_once` is the function that `connect` asks for.
        unsafe { connect.loaded()(unwrap_once.loaded()) };
        // SAFETY: the arguments are plain values.
        unsafe { run(&ffi::func_enter, (kind, batch_size)) }?;
        let is_grad = matches!(kind, Kind::Grad);
        let layer = Self {
            was_in_grad: IS_IN_GRAD.replace(IS_IN_GRAD.get() || is_grad),
            thread_bound: PhantomData,
        };
        let work = || match matches!(kind, Kind::Jvp) || is_grad && layer.was_in_grad {
            true => higher_order(|| work(&layer)),
            false => work(&layer),
        };
        if is_grad || is_grad_enabled() {
            enable_grad(work)
        } else {
            no_grad(work)
        }
    }

    /// `dim` must be one of the input's, with the layer's size.
    pub fn batch(&self, input: &Tensor, dim: i64) -> Result<Tensor> {
        // SAFETY: the thread is in this layer, and the tensor outlives the call.
        unsafe { call(&ffi::func_batch, (input.raw(), dim)) }
    }

    /// With the batch first.
    pub fn unbatch(&self, output: &Tensor) -> Result<Tensor> {
        // SAFETY: as in `batch`.
        unsafe { call(&ffi::func_unbatch, (output.raw(),)) }
    }

    pub fn track(&self, input: &Tensor) -> Result<Tensor> {
        // SAFETY: as in `batch`.
        unsafe { call(&ffi::func_track, (input.raw(),)) }
    }

    pub fn untrack(&self, output: &Tensor) -> Result<Tensor> {
        // SAFETY: as in `batch`.
        unsafe { call(&ffi::func_untrack, (output.raw(),)) }
    }

    pub fn make_dual(&self, input: &Tensor, tangent: &Tensor) -> Result<Tensor> {
        // SAFETY: as in `batch`.
        unsafe { call(&ffi::func_make_dual, (input.raw(), tangent.raw())) }
    }

    pub fn unpack_dual(&self, output: &Tensor) -> Result<(Tensor, Tensor)> {
        // SAFETY: as in `batch`.
        let part =
            |wants_tangent| unsafe { call(&ffi::func_unpack_dual, (output.raw(), wants_tangent)) };
        Ok((part(false)?, part(true)?))
    }
}

impl Drop for Layer {
    fn drop(&mut self) {
        IS_IN_GRAD.set(self.was_in_grad);
        // SAFETY: the thread is in this layer, and has left those within it. That cannot fail.
        let _ = unsafe { run(&ffi::func_leave, ()) };
    }
}
