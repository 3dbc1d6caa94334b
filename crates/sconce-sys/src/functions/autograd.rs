//! Gradients, and the hooks and functions that autograd calls in Rust.

use std::ffi::c_void;

use super::{Owner, Sink};
use crate::abi::{Handle, HandleList, Maybe, OptionalHandle, Slice, Status, TensorRef};

/// An `AutogradContext*`, valid during a callback. A hook gets null.
pub type AutogradContext = *mut c_void;

/// Where a callback puts its answer, with [`reply_tensors`] or [`reply_error`].
pub type Reply = *mut c_void;

/// A function that autograd calls with the value of an [`Owner`] and with borrowed tensors.
pub type Callback = unsafe extern "C" fn(*mut c_void, AutogradContext, Slice<Handle>, Reply);

/// Where the error of a callback goes, once it has come through autograd.
#[repr(C)]
#[derive(Debug)]
pub struct Recovery {
    /// The first argument of `fill`.
    pub slot: *mut c_void,
    /// Called with a pointer to the value that was given to [`reply_error`].
    pub fill: unsafe extern "C" fn(slot: *mut c_void, error: *mut c_void),
}

functions! {
    /// Whether operators on the tensor are recorded.
    fn autograd_requires_grad(tensor: TensorRef) -> bool;
    /// Makes an owning handle to its gradient, if it has one.
    fn autograd_get_grad(tensor: TensorRef) -> OptionalHandle;
    /// How many writes to it and its aliases autograd has counted, or -1 if it counts none.
    fn autograd_version(tensor: TensorRef) -> i64;
    /// Counts one more.
    fn autograd_note_write(tensor: TensorRef);
    /// Replaces or removes its gradient.
    fn autograd_set_grad(tensor: TensorRef, grad: Maybe<TensorRef>, results: *mut ()) -> Status;
    /// The name of the node that made it; nothing for a leaf.
    fn autograd_grad_fn_name(tensor: TensorRef, name: Sink, results: *mut ()) -> Status;
    /// Adds gradients to `inputs`, or to all leaves if there are none.
    fn autograd_backward(
        outputs: Slice<Handle>,
        gradients: Slice<Handle>,
        inputs: Slice<Handle>,
        retain_graph: bool,
        create_graph: bool,
        recovery: Recovery,
        results: *mut (),
    ) -> Status;
    /// Returns the gradients of `inputs`; null for an unused one.
    fn autograd_grad(
        outputs: Slice<Handle>,
        gradients: Slice<Handle>,
        inputs: Slice<Handle>,
        retain_graph: bool,
        create_graph: bool,
        recovery: Recovery,
        results: *mut HandleList,
    ) -> Status;
    /// The state that `callback` is called with for each gradient of the tensor, which is `fresh`
    /// if there is none yet. It may reply with a gradient to use instead.
    fn autograd_hooks(tensor: TensorRef, fresh: Owner, callback: Callback, state: *mut *mut c_void) -> Status;
    /// Makes another tensor for the same data, to be the output of a function.
    fn autograd_output(tensor: TensorRef, output: *mut OptionalHandle) -> Status;
    /// Calls `forward` once, and records a node that calls `backward`.
    fn autograd_apply(
        inputs: Slice<Handle>,
        function: Owner,
        forward: Callback,
        backward: Callback,
        recovery: Recovery,
        results: *mut HandleList,
    ) -> Status;
    /// Tells autograd what a `forward` did.
    fn context_record(
        context: AutogradContext,
        reply: Reply,
        saved: Slice<Handle>,
        dirty: Slice<Handle>,
        non_differentiable: Slice<Handle>,
        results: *mut (),
    ) -> Status;
    /// The saved tensors, unless they were freed or changed.
    fn context_saved(context: AutogradContext, results: *mut HandleList) -> Status;
    /// Whether the running pass needs the gradient of an input, which must exist.
    fn context_needs_grad(context: AutogradContext, input: usize, results: *mut i64) -> Status;
    /// Answers with borrowed tensors.
    fn reply_tensors(reply: Reply, tensors: Slice<OptionalHandle>);
    /// Answers with an error.
    fn reply_error(reply: Reply, message: Slice<u8>, error: Owner);
}
