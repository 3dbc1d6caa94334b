//! What a tensor lock must cover. `src/locks/` implements the locks.

use crate::abi::Handle;

/// What a call does to a tensor.
#[repr(i32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// It only reads it.
    Read,
    /// It writes its elements. If autograd records that, it counts as `Reallocate`.
    Write,
    /// It may change its shape or its autograd state.
    Reshape,
    /// It may change all of that, its memory, and the autograd state of its base.
    Reallocate,
    /// The same, for a tensor whose handle other threads may have borrowed.
    Grow,
}

/// A tensor of a call. It must be alive, and but for `Read` and `Grow` the handle must be one that no
/// other thread can use.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct Use {
    /// The tensor.
    pub tensor: Handle,
    /// What is done to it.
    pub access: Access,
}

/// What a lock is for, beyond its list of tensors.
#[repr(i32)]
#[derive(Clone, Copy, Debug)]
pub enum Role {
    /// Nothing is locked, so the thread may wait for anything.
    Unlocked,
    /// One op. Inside a pass it is a part of that.
    Call,
    /// A pass, such as a script's run, which may read and write the elements of any tensor.
    Pass,
    /// A pass that adds to gradients.
    Backward,
    /// Work during which no other thread may run a pass.
    BlockPasses,
}

/// What a write can change in other tensors, which other threads may be using.
#[repr(i32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    /// The tensor has no alias.
    Nothing,
    /// The elements of its aliases.
    Elements,
    /// Their shapes, memory or graphs too.
    Structure,
    /// Those of tensors that are not known to be aliases.
    Everything,
}

functions! {
    /// The reach of a use. The thread must hold the tensor.
    fn locks_reach(tensor: Handle, access: Access) -> Reach;
    /// Whether autograd records an op that is given this tensor.
    fn locks_is_recorded(tensor: Handle) -> bool;
    /// The reach of a backward pass, beyond elements. The thread must be in a pass.
    fn locks_backward_reach() -> Reach;
}
