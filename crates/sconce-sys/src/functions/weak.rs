//! Weak handles to tensors.

use crate::abi::{Handle, OptionalHandle, TensorRef};

functions! {
    /// Adds a weak owner, which keeps the handle valid but not the tensor's data.
    fn weak_retain(tensor: TensorRef);
    /// Adds another weak owner.
    fn weak_clone(handle: Handle);
    /// Gives up a weak owner.
    fn weak_release(handle: Handle);
    /// How many owners the tensor has.
    fn weak_owners(handle: Handle) -> usize;
    /// Makes an owning handle, if the tensor is still alive.
    fn weak_upgrade(handle: Handle) -> OptionalHandle;
}
